"""The lady: a Viennese in violet, with a plumed hat and pearls."""

from assets.drawing.kit import GOLD, GREEN, WHITE, Painter, curve, scalloped
from assets.drawing.ornaments import jewel, pearls
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-46,-72 -56,-42 -59,-16 -57,1 -59,22 -53,48 -41,70 -28,86 -12,90 10,83 38,62 54,36 60,5 62,-34 50,-72 0,-88",
    faces.FINE,
    iris="#4f8a68",
    brow_colour="#8a4020",
    brow=3.2,
    skin="#fbe3c8",
    eye_opening=0.88,
    lashes=True,
    lips="#c8363c",
    mouth_y=58,
    mouth_size=0.9,
    gasps=True,
)


def draw(p: Painter, mood: Mood) -> None:
    violet, auburn = "#84509c", "#b85c2a"
    with head(p, mood, 2):
        m.cloth(p, "-140,-34 -96,-84 0,-112 100,-116 152,-92 138,-52 70,-20 -60,-6 -122,-12", "#4c2862", grain=-20)
        m.hair(
            p,
            "-60,-70 -82,-30 -76,10 -52,34 40,62 76,48 94,6 88,-50 40,-90",
            auburn,
            "-50,-60 -78,-16 -56,34",
            "0,-70 0,0 0,50",
            "60,-70 92,-4 62,60",
        )
    FACE.neck(p, "-20,60! -19,104 -34,126! -60,200! 80,200! 64,118! 42,94 44,30!")
    for sleeve, folds in (
        ("-60,130! -92,122 -124,140 -140,200! -70,210!", ("-72,134 -92,146 -102,170",)),
        ("80,122! 112,114 144,134 160,200! 90,210!", ("92,126 112,138 120,160",)),
    ):
        m.cloth(p, sleeve, violet, *folds)
    m.cloth(p, "-32,122! -74,132! -84,220! 104,220! 94,124! 54,112! 42,142 0,160 -28,148", violet)
    neckline = "-32,120 -28,146 0,158 40,141 55,110"
    m.linen(p, curve(neckline) + scalloped("76,116 58,154 0,178 -44,160 -52,124", 15, 4.5))
    m.dots(p, "68,120 52,151 0,172 -39,156 -46,128", 15, 2.1, violet)
    m.band(p, neckline, 5, GOLD)
    for row in (0, 8):
        pearls(p, [z + row * 1j + 6j for z in curve("-19,103 4,111 26,106 43,94")], 9, 4.2)
    jewel(p, -1 + 130j, 6.5, violet)
    with head(p, mood, 2):
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        m.hair(
            p,
            "-18,-62! -38,-48 -54,-28 -60,0! -74,-16 -76,-48 -52,-78 -16,-84!",
            auburn,
            "-18,-62 -48,-38 -61,-2",
            "-20,-84 -72,-56 -72,-12",
            count=4,
        )
        m.hair(
            p,
            "-24,-64! 4,-50 32,-40 48,-16 56,20! 76,18 88,-14 82,-58 50,-90 -14,-88!",
            auburn,
            "-22,-64 34,-42 58,18",
            "0,-92 76,-62 82,10",
            count=7,
        )
        for place, radius in ((80 + 28j, 11), (74 + 46j, 10), (70 + 10j, 12), (54 + 4j, 8), (-64 - 6j, 8)):
            m.ringlet(p, place, radius, auburn)
        FACE.brows(p, mood)
        p.line("57,22 57,36", 2.4, GOLD, taper=(1, 1))
        m.button(p, 57 + 42j, 6.5, WHITE)
        m.cloth(p, "-68,-84! -66,-116 -20,-134 40,-136 62,-104!", violet, grain=80)
        m.cloth(
            p, "-142,-32! -112,-72 -50,-100 30,-112 100,-108 124,-92! 70,-88 0,-76 -76,-54", violet, depth=12, grain=-15
        )
        p.line("-138,-35 -76,-58 0,-80 70,-92 118,-94", 2.2, GOLD)
        m.plume(p, "-30,-104 22,-121 74,-111 110,-74 114,-30", (6, 28, 36, 30, 10), WHITE)
        for heading in (-30 + 6j, 30 - 8j):
            m.leaf(p, complex(-46, -98) + heading * 0.8, heading, GREEN, 1.5)
        m.rose(p, -62 - 96j, 19, "#ee8fa0")
        m.rose(p, -32 - 108j, 21, "#e0566c")


PORTRAIT = Portrait(draw, "#c9a6dc", centre=4 + 18j, radius=168)
