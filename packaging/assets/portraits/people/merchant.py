"""The merchant: a stout coffee merchant, in a fez and a braided jacket."""

from assets.drawing.kit import GOLD, WHITE, Painter, oval
from assets.drawing.ornaments import braid
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import CROWS_FEET, EYE_BAGS, Face, Mood, head, moustache
from assets.portraits.materials import BLACK
from assets.portraits.medallion import Portrait

FACE = Face(
    "-46,-70 -57,-42 -61,-16 -62,2 -72,28 -70,60 -54,90 -30,108 0,111 34,102 62,78 73,42 67,2 63,-34 50,-70 0,-86",
    faces.BULBOUS,
    iris="#5a3820",
    brow_colour="#3c3238",
    brow=8,
    skin="#efc59a",
    eye_size=1.05,
    eye_opening=0.88,
    mouth_y=72,
    gasps=True,
    wrinkles=(*CROWS_FEET, *EYE_BAGS, "-44,90 -16,99 20,93 36,82"),
    shuts_eyes=True,
    rosy=True,
    hollows=(faces.UNDER_BROW, "-50,92 -16,101 22,95 44,80 30,100 -16,110"),
)


def draw(p: Painter, mood: Mood) -> None:
    wine = "#a02c3c"
    m.cloth(p, m.BROAD_SHOULDERS, wine)
    shirt = "-44,96! -40,150 -26,210! 36,210! 58,146 68,84!"
    m.cloth(p, shirt, "#f2dfa8", depth=4)
    m.stripes(p, shirt, "-36,96 -22,210", "58,90 30,210", 9, 2.6, "#4e7a48")
    braid(p, "-52,98 -48,150 -32,212", 17, 6)
    braid(p, "76,86 66,146 42,212", 17, 6)
    m.dots(p, "-70,112 -67,150 -58,186", 7, 2.6, GOLD)
    m.dots(p, "95,104 86,146 72,184", 7, 2.6, GOLD)
    m.linen(p, "-46,96! -42,122! 0,136! 0,110!")
    m.linen(p, "68,82! 58,116! 30,130 2,136! 0,110!")
    for y in (146, 162, 178):
        m.button(p, complex(1, y), 5)
    with head(p, mood, -2):
        m.hair(p, "-48,-66 -60,-54 -66,-30 -62,-4 -50,0", BLACK)
        FACE.draw(p, mood)
        m.hair(
            p,
            "46,-56! 48,-38 56,-22 57,-4 55,14! 66,2 74,2! 73,-26 65,-52!",
            BLACK,
            "44,-60 52,-24 56,10",
            "64,-62 74,-30 74,0",
        )
        FACE.ear(p, 72 + 16j)
        FACE.mouth(p, mood)
        moustache(
            p,
            mood,
            50,
            BLACK,
            "0,0! 16,-4 36,2 52,14 66,14! 56,25 34,24 14,17 0,13!",
            "0,1 30,1 62,15",
            "0,12 30,22 56,23",
        )
        FACE.brows(p, mood)
        with p.at(4 - 55j, degrees=6):
            m.cloth(p, "-60,2! -52,-36 -43,-64! 0,-70 43,-64! 53,-36 62,2! 0,6", wine, depth=20, grain=85)
            p.part(oval(-64j, 43, 7), m.mix(wine, WHITE, 0.12), rim=1.6)
            p.line("-42,-10 -37,-30 -32,-50", 5, m.mix(wine, WHITE, 0.25))
            p.line("0,-65 34,-65 55,-55 66,-36", 3.6, taper=(1, 1))
            m.hair(p, "62,-36! 64,-8 68,18! 92,12! 82,-14 71,-38!", BLACK, "63,-34 70,16", "70,-36 90,12", count=4)
            m.button(p, 67 - 36j, 6.5)


PORTRAIT = Portrait(draw, "#ecc46c", centre=4 + 24j, radius=162)
