"""The grandmother: at the dacha, in a flowered red headscarf and a knitted shawl."""

from assets.drawing.kit import GOLD, RED, WHITE, Painter, along, curve
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-46,-66 -57,-40 -60,-14 -60,2 -66,26 -62,52 -48,74 -32,90 -12,95 12,90 42,72 60,42 64,5 62,-34 50,-68 0,-84",
    faces.ROUND,
    iris="#5c8cb4",
    brow_colour="#d8d2c6",
    brow=3.6,
    skin="#f6d6b4",
    eye_size=1,
    eye_opening=0.85,
    lips="#d07f6e",
    mouth_y=62,
    wrinkles=(
        *("37,1 44,-3 49,-7", "38,5 45,5 51,4", "36,9 43,13 48,17", "3,11 17,15 31,11", "-52,10 -41,14 -30,10"),
        *("6,38 17,48 22,64", "-38,42 -44,52 -43,64", "-30,84 -14,87 4,83", "-32,-36 -12,-39 14,-36"),
    ),
    shuts_eyes=True,
    rosy=True,
)


def draw(p: Painter, mood: Mood) -> None:
    silver, wool = "#e9e5dc", "#4a4450"
    m.cloth(p, m.BROAD_SHOULDERS, wool)
    for place in m.scatter(m.BROAD_SHOULDERS, 17, 6):
        if abs(place - 20j) < 180 and place.imag > 105:
            p.line([place - 3.5 - 2j, place + 2j, place + 3.5 - 2j], 2, "#b9b0b8", taper=(0.6, 1, 0.6))
    with head(p, mood, -2):
        m.cloth(
            p,
            "-4,-112 56,-100 92,-52 100,10 96,62 112,104! 60,118 -10,116 -58,90 -82,36 -84,-30 -60,-90",
            RED,
            "86,50 70,90 30,112",
        )
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        m.hair(
            p,
            "-14,-62! -34,-48 -52,-34 -62,-8! -72,-40 -50,-80 -12,-88!",
            silver,
            "-14,-62 -46,-40 -62,-10",
            "-12,-86 -54,-74 -72,-34",
            count=4,
        )
        m.hair(
            p,
            "-14,-62! 14,-48 42,-34 60,4! 74,-30 50,-80 -12,-88!",
            silver,
            "-14,-62 38,-38 60,0",
            "-12,-86 48,-78 74,-26",
            count=5,
        )
        FACE.brows(p, mood)
        hem = "-14,104 -48,84 -69,46 -71,-6 -58,-54 -14,-80 40,-64 66,-14 67,40 42,82 -6,104"
        outer = curve("-6,114 52,98 90,50 98,-10 82,-72 44,-106 -10,-116 -58,-96 -84,-40 -86,30 -64,86 -14,114")
        m.cloth(p, curve(hem) + outer, RED, depth=7)
        m.band(p, hem, 8, GOLD)
        m.dots(p, hem, 44, 1.6, RED)
        for i, (place, heading) in enumerate(along("-68,-60 -44,-90 -4,-99 46,-85 76,-42 83,14 66,68", 10)):
            m.leaf(p, place, heading * 19, "#2f6a3c")
            m.flower(p, place, 7 if i < 2 else 10, WHITE if i % 2 else GOLD, GOLD if i % 2 else WHITE)
        m.cloth(p, "-14,108! -42,116 -62,140 -68,166! -40,156 -18,134", RED, "-18,116 -38,132 -52,150", depth=5)
        m.cloth(p, "-6,108! 22,116 44,140 50,172! 20,160 -2,136", RED, "0,118 20,134 34,154", depth=5)
        m.flower(p, -38 + 146j, 6, WHITE)
        m.flower(p, 18 + 148j, 6, WHITE)
        m.cloth(p, "-22,104 -8,99 5,106 3,122 -10,127 -23,120", RED, "-13,103 -14,113 -10,123", depth=4)


PORTRAIT = Portrait(draw, "#e9c98a", looks_right=True, centre=6 + 28j, radius=154)
