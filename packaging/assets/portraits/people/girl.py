"""The girl: with fair plaits, a big pink bow and a round collar."""

from assets.drawing.kit import GOLD, WHITE, Painter, oval, scalloped
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-48,-72 -59,-42 -61,-16 -59,2 -63,24 -57,48 -42,67 -26,77 -10,79 14,75 42,58 57,32 62,2 63,-34 50,-72 0,-88",
    faces.BUTTON,
    iris="#4c88c0",
    brow_colour="#f0a848",
    brow=3.2,
    skin="#fce2c6",
    eye_size=1.18,
    eye_opening=1.2,
    lashes=True,
    lips="#e27a70",
    mouth_y=50,
    mouth_size=0.8,
    shuts_eyes=True,
    gasps=True,
    rosy=True,
    hollows=(),
)


def draw(p: Painter, mood: Mood) -> None:
    pink, fair = "#ea86a0", "#f0c45c"
    m.cloth(p, m.NARROW_SHOULDERS, pink)
    for place in m.scatter(m.NARROW_SHOULDERS, 17, 5):
        p.flat(oval(place, 2.3), WHITE)
    FACE.neck(p, "-17,50! -17,88 -22,100! 2,116! 42,94! 35,80 36,30!")
    m.linen(p, [2 + 110j, *scalloped("0,112 -10,132 -36,128 -46,108", 7, 3), -20 + 93j, -12 + 104j])
    m.linen(p, [2 + 110j, 24 + 102j, 38 + 86j, *scalloped("64,100 52,124 20,134 3,112", 8, 3)])
    for y in (122, 141):
        m.button(p, complex(2, y), 4, GOLD)
    with head(p, mood, -3):
        for spine, end in (("-60,10 -70,56 -76,98", -78 + 112j), ("68,10 80,54 88,94", 90 + 108j)):
            with p.at(end):
                m.hair(
                    p,
                    "-7,-6! -13,14 -9,30! -5,24! 1,36! 5,25! 12,29! 13,12 7,-6!",
                    fair,
                    "-6,0 -11,14 -8,30",
                    "6,0 12,14 11,30",
                    count=3,
                )
            m.plait(p, spine, 6, 27, fair)
            m.bow(p, end, 0.5, -6, pink)
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        m.hair(
            p,
            "-16,-66! -34,-46 -52,-28 -60,16! -74,-10 -74,-54 -48,-92 -6,-104!",
            fair,
            "-16,-66 -50,-32 -61,12",
            "-6,-102 -66,-66 -70,-2",
            count=6,
        )
        m.hair(
            p,
            "-16,-66! 10,-46 40,-28 58,24! 80,4 84,-46 52,-92 -6,-104!",
            fair,
            "-16,-66 38,-32 59,20",
            "-6,-102 70,-70 78,4",
            count=8,
        )
        FACE.brows(p, mood)
        m.bow(p, 44 - 80j, 1.3, 28, pink)


PORTRAIT = Portrait(draw, "#f4bcc4", looks_right=True, centre=6 + 14j, radius=150)
