"""The boy: red-haired and freckled, in a sailor suit."""

from assets.drawing.kit import GOLD, RED, WHITE, Painter, oval
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-48,-72 -59,-42 -61,-16 -59,2 -62,24 -57,50 -44,70 -28,81 -10,83 14,79 44,60 58,32 62,2 63,-34 50,-72 0,-88",
    faces.BUTTON,
    iris="#7a5a2c",
    brow_colour="#d8702c",
    brow=4.4,
    skin="#fadab8",
    eye_size=1.12,
    eye_opening=1.15,
    mouth_y=52,
    mouth_size=0.95,
    hollows=(),
)
FRECKLES = (14 + 22j, 23 + 26j, 31 + 20j, 18 + 32j, 36 + 29j, 28 + 35j, -38 + 22j, -47 + 20j, -43 + 29j, -51 + 28j)


def draw(p: Painter, mood: Mood) -> None:
    navy, ginger = "#30508e", "#e07c30"
    m.cloth(p, m.NARROW_SHOULDERS, navy)
    FACE.neck(p, "-17,50! -17,88 -26,104! 2,150! 48,98! 35,80 36,30!")
    vest = "-24,104! 4,113 44,98! 2,160!"
    m.linen(p, vest)
    m.stripes(p, vest, "-24,112 4,121 44,106", "-24,134 4,141 44,130", 3, 4, navy)
    m.linen(p, "-21,92! -50,104 -76,120! -44,142 0,156! -18,126")
    m.linen(p, "39,84! 68,98 96,114! 56,140 0,156! 30,122")
    for stripe in (
        "-66,118 -40,136 -10,147",
        "85,112 52,134 14,147",
        "-57,113 -36,129 -16,138",
        "75,107 48,127 23,138",
    ):
        p.line(stripe, 2.6, navy, taper=(1, 1))
    m.bow(p, 156j, 0.6, 0, RED)
    with head(p, mood, 3):
        FACE.ear(p, -63 + 14j, 0.95, flip=True)
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        for place in FRECKLES:
            p.flat(oval(place, 1.5), "#c07440")
        fringe = (
            "-58,-78! -70,-56 -84,-46! -71,-42! -71,-22 -62,-2! -57,-26 -47,-47! -48,-36! -32,-43 -20,-56! -23,-43! "
            "-4,-46 10,-57! 8,-46! 24,-49 36,-57! 45,-36 50,-12 50,12! 60,-2 75,4! 78,-14! 88,-16! 78,-32 70,-66!"
        )
        m.hair(
            p,
            fringe,
            ginger,
            "-50,-78 -66,-52 -84,-44",
            "-34,-78 -56,-50 -63,-2",
            "0,-78 -16,-54 -48,-34",
            "44,-78 32,-56 4,-42",
            "44,-70 46,-34 51,12",
            "68,-66 76,-30 80,0",
            count=4,
        )
        FACE.ear(p, 67 + 15j, 1.15)
        FACE.brows(p, mood)
        with p.at(6 - 68j, degrees=9):
            m.cloth(p, "62,-4! 92,4 116,30! 102,28! 102,42! 84,18 62,8!", navy, depth=4)
            p.part("-60,-12! -80,-28 -60,-47 0,-55 62,-45 86,-22 66,-2!", WHITE, 14, 10, rim=2, ink="#78829a")
            m.cloth(p, "-62,-18! 0,-26 68,-10! 66,12! 0,-3 -62,4!", navy, depth=4)
            with p.at(-16 - 14j):
                for stroke in ("0,-8 0,7", "-4,-4 4,-4", "-8,1 -5,6 0,8 5,6 8,1"):
                    p.line(stroke, 2.2, GOLD, taper=(1, 1))


PORTRAIT = Portrait(draw, "#9cccec", centre=6 + 19j, radius=156)
