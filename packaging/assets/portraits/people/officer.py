"""The officer: a hussar in light blue, with a shako and a waxed moustache."""

import cmath

from assets.drawing.kit import GOLD, INK, RED, WHITE, Painter
from assets.drawing.ornaments import braid, jewel
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import CROWS_FEET, Face, Mood, head, moustache
from assets.portraits.materials import BLACK
from assets.portraits.medallion import Portrait

FACE = Face(
    "-50,-72 -58,-42 -62,-16 -58,1 -61,20 -57,52 -50,80 -36,99 -14,103 12,99 46,78 58,44 62,5 63,-34 52,-72 0,-88",
    faces.STRAIGHT,
    iris="#4c7cac",
    brow_colour="#8a5226",
    brow=6,
    eye_size=1.02,
    eye_opening=0.88,
    mouth_y=70,
    mouth_size=1.02,
    gasps=True,
    wrinkles=CROWS_FEET[:2],
    hollows=(faces.UNDER_BROW, faces.UNDER_CHEEKBONE, "-62,-50 50,-50 50,-32 0,-33 -62,-28"),
)


def draw(p: Painter, mood: Mood) -> None:
    blue, chestnut = "#66a0d0", "#9a5c2a"
    m.cloth(p, m.BROAD_SHOULDERS, blue)
    for y in (153, 169):
        for end in (-64, 76):
            m.band(p, f"0,{y} {end / 2},{y + 1} {end},{y - 5}", 7, GOLD)
            m.flower(p, complex(end, y - 5), 8, GOLD, blue, 1.3)
        m.button(p, complex(0, y), 6.5)
    braid(p, "-56,104 -90,113 -128,130", 14, 4)
    braid(p, "72,90 108,103 146,120", 14, 4)
    m.cloth(p, "-38,86! -42,124! -2,141 61,116! 56,60!", RED, depth=6)
    m.band(p, "-42,124 -2,140 62,115", 6, GOLD)
    p.line("-4,100 -3,138", 2, taper=(1, 1))
    for place in (16 + 123j, 38 + 114j, -24 + 122j):
        p.part([place + cmath.rect(3.2 if k % 2 else 7.5, k * cmath.pi / 6) for k in range(12)], WHITE, rim=0)
    with head(p, mood, 2):
        FACE.draw(p, mood)
        m.hair(
            p,
            "40,-50! 48,-18 48,8 41,30! 55,28! 60,2 70,6! 74,-22 71,-50!",
            chestnut,
            "44,-46 48,-10 46,30",
            "70,-46 68,-20 66,2",
        )
        FACE.ear(p)
        FACE.mouth(p, mood)
        moustache(
            p,
            mood,
            48,
            chestnut,
            "0,0! 14,-3 32,4 50,4 62,-6 64,-20! 70,-4 60,13 38,20 14,16 0,11!",
            "0,1 30,5 54,4 65,-14",
            "0,10 34,19 60,11 68,-6",
        )
        FACE.brows(p, mood)
        m.cloth(p, "-64,-52! -61,-94 -56,-122! 4,-130 62,-119! 68,-90 73,-36! 10,-56", blue, depth=22, grain=85)
        m.band(p, "-56,-116 4,-123 63,-113", 11, GOLD)
        m.zigzag(p, "-56,-116 4,-123 63,-113", 26, 2.6, INK)
        m.band(p, "-65,-60 -14,-68 30,-62 73,-43", 13, BLACK)
        p.part("-66,-56! -80,-42 -70,-36 -22,-44 20,-44 50,-48! 16,-60 -20,-63", "#2a2428", 4, rim=1.8)
        p.line("-68,-45 -46,-52 -18,-54", 3, "#8a8894")
        m.band(p, "-64,-62 -14,-69 28,-63 54,-53", 4.5, GOLD)
        m.button(p, 56 - 52j, 5.5)
        m.band(p, "-19,-100 -20,-74", 9, GOLD)
        m.button(p, -20 - 79j, 5.5)
        jewel(p, -19 - 104j, 10, BLACK)


PORTRAIT = Portrait(draw, "#ecc890", looks_right=True, centre=4 + 22j, radius=164)
