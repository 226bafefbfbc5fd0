"""The professor: bald, with white tufts, a pointed beard, a pince-nez and a frock coat."""

from assets.drawing.kit import GOLD, WHITE, Painter
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import CROWS_FEET, Face, Mood, head, moustache
from assets.portraits.materials import BLACK
from assets.portraits.medallion import Portrait

FACE = Face(
    "-48,-88 -62,-54 -62,-18 -57,1 -60,20 -52,50 -42,78 -28,96 -12,99 10,92 38,70 54,40 62,5 69,-44 54,-92 2,-112",
    faces.HOOKED,
    iris="#5c8cb4",
    brow_colour="#dcd8d2",
    brow=8.5,
    eye_size=1.08,
    mouth_y=68,
    mouth_size=1.02,
    wrinkles=(*CROWS_FEET, "-42,-52 -12,-57 26,-51", "-36,-64 -10,-69 20,-64"),
    gasps=True,
    shuts_eyes=True,
    hollows=(faces.UNDER_BROW, faces.UNDER_CHEEKBONE),
)


def _coat(p: Painter, colour: str, waistcoat: str) -> None:
    """A shirt front, a waistcoat and a coat with lapels."""
    m.cloth(p, m.SHOULDERS, waistcoat)
    m.linen(p, "-30,106! -24,150 -2,184! 34,146 52,98!")
    m.cloth(p, "-32,106! -66,121 -118,141 -152,220! -20,220! -38,160", colour)
    m.cloth(p, "52,94! 88,114 136,134 170,220! 20,220! 48,156", colour)
    lapel = m.mix(colour, WHITE, 0.12)
    m.cloth(p, "-32,106! -52,116 -68,146! -54,150! -64,162! -20,220! -36,160", lapel, depth=4)
    m.cloth(p, "52,94! 72,106 90,140! 74,144! 84,158! 20,220! 46,156", lapel, depth=4)


def draw(p: Painter, mood: Mood) -> None:
    white = "#efebe2"
    FACE.neck(p)
    _coat(p, BLACK, "#8a8478")
    m.linen(p, "-28,96! -31,122! 2,136 51,112! 48,84! 14,112")
    m.linen(p, "8,114! 4,136! 30,130!")
    m.bow(p, 6 + 146j, 0.85, -6, "#b02c34")
    with head(p, mood):
        far = "-60,-66! -48,24! -62,30 -76,22 -78,10! -85,-2 -80,-18! -80,-36 -69,-50"
        m.hair(
            p, far, white, "-56,-60 -58,-10 -56,28", "-60,-62 -68,-24 -70,4 -76,20", "-62,-60 -77,-38 -79,-18", count=4
        )
        FACE.draw(p, mood)
        p.line("-38,-80 -24,-94 -4,-99", 6, m.mix(FACE.skin, WHITE, 0.7))
        near = (
            "63,-70! 72,-54 86,-42 90,-24! 98,-8 93,10! 95,28 82,40! 72,52 54,50! 56,8! 48,20! 49,-6 45,-22! "
            "52,-20! 50,-42! 57,-38! 56,-58! 62,-52!"
        )
        m.hair(
            p,
            near,
            white,
            "46,-30 52,-4 49,20",
            "52,-48 68,-12 68,24 60,50",
            "58,-60 76,-26 84,8 82,40",
            "64,-68 84,-40 95,-8 93,10",
            count=4,
        )
        for wisp in ("2,-108 0,-120 8,-129", "8,-108 12,-118 22,-121", "-4,-108 -10,-118 -8,-126"):
            p.line(wisp, 1.7)
        FACE.ear(p, 65 + 16j, 1.05)
        m.hair(
            p,
            "-43,62! -44,90 -36,110 -24,130! -2,116 18,94 22,62! 8,78 -14,86 -34,78",
            white,
            "-44,66 -40,100 -23,136",
            "-14,84 -16,110 -22,136",
            "22,66 10,104 -21,136",
            count=5,
        )
        FACE.mouth(p, mood)
        moustache(p, mood, 49, white, "0,0! 14,-2 30,5 44,17! 28,18 12,14 0,10!", "0,1 20,1 42,16", "0,9 16,14 36,18")
        FACE.brows(p, mood)
        with p.at(7j, degrees=9) if mood is Mood.DISMAYED else p.at(0j):
            faces.spectacles(p, 21.5, GOLD, arm=False)


PORTRAIT = Portrait(draw, "#b8bc98", centre=6 + 30j, radius=156)
