"""The teacher: with her hair up, round spectacles, a pencil in her bun and a lace collar."""

from assets.drawing.kit import GOLD, RED, WHITE, Painter, oval, ribbon, scalloped
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-46,-74 -55,-44 -58,-16 -56,1 -58,20 -53,50 -42,74 -28,91 -13,95 8,88 38,66 53,38 59,5 61,-34 50,-74 0,-88",
    faces.FINE,
    iris="#7a5030",
    brow_colour="#5a3620",
    brow=3.8,
    lashes=True,
    lips="#d0685a",
    mouth_y=60,
    mouth_size=0.92,
)


def draw(p: Painter, mood: Mood) -> None:
    teal, brown = "#2a9490", "#84502c"
    m.cloth(p, m.SHOULDERS, teal, "-80,130 -74,156 -76,190", "-96,138 -90,158 -90,180", "102,124 94,150 96,190")
    bib = "-24,112! -30,122! -14,200! 16,200! 50,114! 44,104!"
    m.linen(p, bib)
    m.stripes(p, bib, "-20,120 -9,200", "40,110 10,200", 6, 1.1, "#8a867e")
    for edge in ("-14,200 -23,160 -30,122", "50,114 34,160 16,200"):
        p.part(scalloped(edge, 8, 7), WHITE, rim=1.4)
    m.linen(p, "-24,80! -25,122! 6,133 48,114! 46,60!")
    m.stripes(p, "-24,80! -25,122! 6,133 48,114! 46,60!", "-18,70 -19,134", "42,60 43,134", 8, 1.1, "#8a867e")
    m.band(p, "-26,122 6,131 49,113", 9, teal)
    p.part(oval(-1 + 133j, 12, 14.5), GOLD, rim=1.6)
    p.part(oval(-1 + 133j, 7.5, 10), "#d9604c", rim=1.2)
    p.line("-4,134 -3,129 0,127", 2, WHITE)
    with head(p, mood):
        p.part(ribbon("-36,-128 74,-108", (7, 7)), RED, rim=1.5)
        p.part("-35.5,-131.5! -50,-130.5! -36.5,-124.5!", "#f0d8a8", rim=1.3)
        m.hair(
            p,
            oval(14 - 112j, 36, 25),
            brown,
            "-20,-104 -16,-134 14,-147",
            "4,-100 14,-122 44,-132",
            "30,-96 42,-106 50,-118",
            count=4,
        )
        m.hair(p, "-56,20 -70,-30 0,-60 80,-20 76,30 48,56", brown)
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        FACE.ear(p, 61 + 18j, 0.85)
        m.hair(
            p,
            "-16,-58! -40,-52 -54,-30 -58,4! -78,-12 -88,-46 -72,-86 -34,-108 12,-113 60,-102 92,-68 96,-26 "
            "78,4 56,8! 48,-22 32,-46 6,-56",
            brown,
            "-58,4 -86,-48 -30,-108",
            "-48,-40 -54,-78 -6,-112",
            "-16,-58 -14,-90 8,-114",
            "28,-48 44,-80 24,-112",
            "50,-14 76,-58 44,-108",
            "62,10 98,-44 60,-104",
            count=5,
        )
        FACE.brows(p, mood)
        p.line("52,-4 50,16 54,32 49,44", 1.8, brown)
        m.button(p, 60 + 37j, 4, teal)
        faces.spectacles(p, 22, GOLD)


PORTRAIT = Portrait(draw, "#96d2c8", centre=4 + 20j, radius=164)
