"""The grandfather: white-bearded, in a lambskin hat and a sheepskin coat."""

import cmath

from assets.drawing.kit import Painter, along, ribbon
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import CROWS_FEET, EYE_BAGS, Face, Mood, head, moustache
from assets.portraits.medallion import Portrait

FACE = Face(
    "-48,-70 -58,-42 -63,-16 -60,1 -66,22 -60,52 -46,78 -30,92 -12,96 12,90 42,70 58,40 63,5 63,-34 50,-70 0,-86",
    faces.ROUND,
    iris="#6a94b0",
    brow_colour="#f0ece4",
    brow=10,
    skin="#f2cba4",
    eye_size=1.04,
    eye_opening=0.82,
    mouth_y=69,
    mouth_size=1.1,
    wrinkles=(*CROWS_FEET, *EYE_BAGS),
    shuts_eyes=True,
    rosy=True,
)


def draw(p: Painter, mood: Mood) -> None:
    white, brown, fleece = "#f6f2e8", "#a4652e", "#7e5230"
    m.cloth(p, m.BROAD_SHOULDERS, brown)
    for spine in ("-56,92 -78,140 -56,210", "60,88 92,134 70,210"):
        m.cloth(p, m.fluffy(ribbon(spine, (26, 40, 36))[::-1], 26, 3.5), fleece, depth=12)
        for place, _ in along(spine, 14):
            _fleece_curl(p, place + p.random.uniform(-11, 11), fleece)
    with head(p, mood):
        m.hair(
            p,
            "-60,-50! -52,30! -68,30 -80,22! -72,12 -73,-20",
            white,
            "-58,-46 -58,0 -62,30",
            "-68,-40 -70,0 -78,22",
            count=3,
        )
        m.hair(
            p,
            "54,-46! 76,-40 85,-10 86,18 94,32! 84,34! 78,46 56,52!",
            white,
            "58,-44 62,10 58,50",
            "76,-40 83,4 90,32",
            count=5,
        )
        FACE.draw(p, mood)
        FACE.ear(p, 66 + 12j, 1.1)
        beard = (
            "-64,24! -77,54 -82,88 -73,118! -68,109! -61,133 -44,150! -42,140! -30,156 -8,163! -11,153! 10,153 "
            "29,140! 27,132! 47,124 60,102! 56,98! 69,64 61,8! 52,34 32,52 -14,56 -48,48"
        )
        m.hair(
            p,
            beard,
            white,
            "-65,28 -78,66 -78,96 -72,118",
            "-44,54 -56,92 -50,124 -42,150",
            "-14,74 -24,106 -14,134 -9,162",
            "24,56 30,92 16,124 12,152",
            "48,40 54,78 42,108 30,138",
            "61,14 68,56 62,84 58,104",
            count=3,
        )
        FACE.mouth(p, mood)
        moustache(
            p,
            mood,
            46,
            white,
            "0,0! 16,-3 34,4 48,16 60,20! 44,27 24,22 10,16 0,13!",
            "0,1 30,4 56,20",
            "0,12 24,21 46,26",
        )
        hat = "-68,-46 -72,-82 -56,-114 0,-127 56,-115 78,-82 78,-36 40,-44 -12,-52"
        m.cloth(p, m.fluffy(hat, 38, 3.2), fleece, depth=13)
        for place in m.scatter(hat, 14, 5):
            _fleece_curl(p, place + complex(p.random.uniform(-2, 2), p.random.uniform(-2, 2)), fleece)
        FACE.brows(p, mood)


def _fleece_curl(p: Painter, centre: complex, colour: str) -> None:
    start = p.random.uniform(0, 6)
    curl = [centre + cmath.rect(5.5 - k / 3, start + k * 0.6) for k in range(9)]
    p.line(curl, 2.2, m.mix(colour, "#ffe0b0", 0.4))


PORTRAIT = Portrait(draw, "#a4c4dc", centre=4 + 24j, radius=162)
