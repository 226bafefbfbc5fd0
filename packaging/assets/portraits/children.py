"""The girl and the boy. A child's face is shorter below the eyes, and fills a smaller disc."""

from assets.drawing.kit import GOLD, RED, WHITE, Painter, oval, scalloped
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

NECK = "-17,50! -17,88 -26,104! 2,150! 48,98! 35,80 36,30!"

GIRL = Face(
    "-48,-72 -59,-42 -61,-16 -59,2 -63,24 -57,48 -42,67 -26,77 -10,79 14,75 42,58 57,32 62,2 63,-34 50,-72 0,-88",
    faces.BUTTON,
    iris="#4c88c0",
    brow_colour="#d8a040",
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
    rosy=2,
)


def girl(p: Painter, mood: Mood) -> None:
    """With fair plaits, a big pink bow and a round collar."""
    pink, fair = "#ee7ca0", "#f0c45c"
    m.cloth(p, m.NARROW_SHOULDERS, pink)
    for place in m.scatter(m.NARROW_SHOULDERS, 17, 5):
        p.flat(oval(place, 2.3), WHITE)
    GIRL.neck(p, "-17,50! -17,88 -22,100! 2,116! 42,94! 35,80 36,30!")
    m.linen(p, [2 + 110j, *scalloped("0,112 -10,132 -36,128 -46,108", 7, 3), -20 + 93j, -12 + 104j])
    m.linen(p, [2 + 110j, 24 + 102j, 38 + 86j, *scalloped("64,100 52,124 20,134 3,112", 8, 3)])
    for y in (122, 141):
        m.button(p, complex(2, y), 4, GOLD)
    with head(p, mood, -3):
        for spine, end in (("-60,10 -70,56 -76,98", -78 + 112j), ("68,10 80,54 88,94", 90 + 108j)):
            m.tuft(p, [end + k * 1j for k in range(0, 36, 3)], 22, fair)
            m.plait(p, spine, 6, 27, fair)
            m.bow(p, end, 0.5, -6, pink)
        GIRL.draw(p, mood)
        GIRL.mouth(p, mood)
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
        GIRL.brows(p, mood)
        m.bow(p, 40 - 94j, 1.45, 24, pink)


BOY = Face(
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
)
FRECKLES = (14 + 22j, 23 + 26j, 31 + 20j, 18 + 32j, 36 + 29j, 28 + 35j, -38 + 22j, -47 + 20j, -43 + 29j, -51 + 28j)


def boy(p: Painter, mood: Mood) -> None:
    """Red-haired and freckled, in a sailor suit."""
    navy, ginger = "#28468c", "#e07c30"
    m.cloth(p, m.NARROW_SHOULDERS, navy)
    BOY.neck(p, NECK)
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
        BOY.ear(p, -63 + 14j, 0.95, flip=True)
        for spine in (
            "-50,-56 -66,-30 -68,-4",
            "-48,-60 -70,-46 -84,-40",
            "60,-50 78,-28 90,-20",
            "58,-40 72,-14 74,4",
        ):
            m.tuft(p, spine, 22, ginger)
        BOY.draw(p, mood)
        BOY.mouth(p, mood)
        for place in FRECKLES:
            p.flat(oval(place, 1.5), "#c07440")
        m.tuft(p, "54,-60 57,-24 52,10", 20, ginger)
        BOY.ear(p, 67 + 15j, 1.15)
        for spine in (
            "32,-74 44,-50 42,-26",
            "-36,-78 -50,-58 -54,-34",
            "16,-80 24,-58 18,-38",
            "-18,-82 -26,-60 -40,-42",
            "2,-82 0,-60 -12,-40",
        ):
            m.tuft(p, spine, 25, ginger)
        BOY.brows(p, mood)
        with p.at(6 - 68j, degrees=9):
            m.cloth(p, "62,-4! 92,4 116,30! 102,28! 102,42! 84,18 62,8!", navy, depth=4)
            p.part("-60,-12! -84,-30 -62,-52 0,-61 64,-50 88,-24 66,-2!", WHITE, 11, 10, rim=2, ink="#8c94a8")
            m.cloth(p, "-62,-18! 0,-26 68,-10! 66,12! 0,-3 -62,4!", navy, depth=4)
            with p.at(-16 - 14j):
                for stroke in ("0,-8 0,7", "-4,-4 4,-4", "-8,1 -5,6 0,8 5,6 8,1"):
                    p.line(stroke, 2.2, GOLD, taper=(1, 1))


PORTRAITS = {
    "girl": Portrait(girl, "#f4bcc4", looks_right=True, centre=6 + 8j, radius=156),
    "boy": Portrait(boy, "#9cccec", centre=6 + 16j, radius=158),
}
