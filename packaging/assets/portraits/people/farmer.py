"""The farmer: from the Balkans, in a yellow kerchief, an embroidered waistcoat and a necklace of ducats."""

from assets.drawing.kit import GOLD, GREEN, INK, RED, WHITE, Painter, along, oval
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-48,-70 -58,-42 -61,-16 -60,1 -65,24 -59,50 -45,72 -30,86 -12,90 12,84 42,63 58,35 63,5 63,-34 50,-70 0,-86",
    faces.SNUB,
    iris="#6a7a34",
    brow_colour="#4a2c1c",
    brow=4.4,
    skin="#efc497",
    lashes=True,
    lips="#c8564a",
    mouth_y=57,
    mouth_size=1.08,
    rosy=True,
    wrinkles=("38,4 44,3 49,1", "37,8 43,11 47,14"),
)


def draw(p: Painter, mood: Mood) -> None:
    yellow, dark = "#f3c230", "#54341f"
    with head(p, mood, 2):
        m.cloth(p, "70,10! 108,4 142,24! 118,40 84,32", yellow, "84,18 104,18 124,24", depth=5)
        m.cloth(p, "70,20! 106,44 122,88! 90,74 70,46", yellow, "80,34 96,52 108,72", depth=5)
    FACE.neck(p, "-23,60! -24,104 -36,124! 2,170! 62,116! 45,92 45,30!")
    m.linen(p, "-32,110! -70,124 -120,142 -156,220! 174,220! 138,134 90,114 54,100! 38,128 2,144 -24,132")
    m.band(p, "-35,112 -26,136 2,148 40,132 57,102", 10, RED)
    m.zigzag(p, "-35,112 -26,136 2,148 40,132 57,102", 25, 2.8, WHITE)
    for vest, edge in (
        ("-50,116! -96,132! -100,210! -34,210! -48,164", "-53,119 -51,164 -38,210"),
        ("72,106! 114,122! 116,210! 44,210! 66,160", "75,109 69,160 48,210"),
    ):
        m.cloth(p, vest, "#35282a")
        m.band(p, edge, 7, GOLD)
    for place in (-74 + 142j, -72 + 162j, 94 + 132j, 88 + 154j):
        m.flower(p, place, 8, RED)
    for place, _ in along("-36,146 0,167 52,142", 6):
        p.part(oval(place, 9), GOLD, rim=1.4)
        p.part(oval(place, 5), "#d9a028", rim=0.8)
    with head(p, mood, 2):
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        m.hair(
            p,
            "-14,-60! -36,-46 -54,-28 -61,6! -72,-34 -52,-76 -12,-86!",
            dark,
            "-14,-60 -48,-36 -62,2",
            "-12,-84 -54,-70 -70,-24",
            count=4,
        )
        m.hair(
            p,
            "-14,-60! 16,-46 42,-28 56,10! 76,0 56,-74 -12,-86!",
            dark,
            "-14,-60 38,-34 57,8",
            "-12,-84 50,-68 72,0",
            count=5,
        )
        FACE.ear(p, 63 + 20j, 0.85)
        m.button(p, 62 + 43j, 6)
        FACE.brows(p, mood)
        scarf = "-69,-28! -74,-64 -50,-100 2,-116 56,-102 88,-60 94,-10 82,22! 62,-22 30,-58 -14,-73 -50,-60"
        m.cloth(p, scarf, yellow, depth=11)
        for place in m.scatter(scarf, 19, 7):
            m.flower(p, place, 4.6, RED, WHITE)
        m.band(p, "-68,-28 -50,-60 -14,-73 30,-58 62,-22 80,20", 8, RED)
        m.zigzag(p, "-68,-28 -50,-60 -14,-73 30,-58 62,-22 80,20", 44, 2, WHITE)
        m.cloth(p, oval(87 + 20j, 12, 14), yellow, "82,10 88,20 86,31", depth=4)
        for heading in (-20 - 22j, -30 + 4j):
            m.leaf(p, -70 - 36j, heading * 1.15, GREEN, 1.5)
        m.flower(p, -72 - 34j, 18, RED, INK, 1.5)


PORTRAIT = Portrait(draw, "#b4d490", centre=12 + 30j, radius=156)
