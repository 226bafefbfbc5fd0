"""The five grown men."""

import cmath

from assets.drawing.kit import GOLD, INK, RED, WHITE, Painter, along, oval, ribbon
from assets.drawing.ornaments import braid
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head, moustache
from assets.portraits.medallion import Portrait

CROWS_FEET = ("37,1 44,-3 49,-7", "38,5 45,5 51,4", "36,9 43,13 48,17")
EYE_BAGS = ("3,12 17,16 31,12", "-52,11 -41,14 -30,11")
BLACK = "#37313a"


def _coat(p: Painter, colour: str, waistcoat: str) -> None:
    """A shirt front, a waistcoat and a coat with lapels."""
    m.cloth(p, m.SHOULDERS, waistcoat)
    m.linen(p, "-30,106! -24,150 -2,184! 34,146 52,98!")
    m.cloth(p, "-32,106! -66,121 -118,141 -152,220! -20,220! -38,160", colour)
    m.cloth(p, "52,94! 88,114 136,134 170,220! 20,220! 48,156", colour)
    lapel = m.mix(colour, WHITE, 0.12)
    m.cloth(p, "-32,106! -52,116 -68,146! -54,150! -64,162! -20,220! -36,160", lapel, depth=4)
    m.cloth(p, "52,94! 72,106 90,140! 74,144! 84,158! 20,220! 46,156", lapel, depth=4)


PROFESSOR = Face(
    "-48,-88 -62,-54 -62,-18 -57,1 -60,20 -52,50 -42,78 -28,96 -12,99 10,92 38,70 54,40 62,5 69,-44 54,-92 2,-112",
    faces.HOOKED,
    iris="#5c8cb4",
    brow_colour="#efebe2",
    brow=9,
    eye_size=1,
    mouth_y=68,
    mouth_size=0.85,
    wrinkles=(*CROWS_FEET, "-42,-52 -12,-57 26,-51", "-36,-64 -10,-69 20,-64", "36,30 34,48 26,62"),
    gasps=True,
)


def professor(p: Painter, mood: Mood) -> None:
    """Bald, with white tufts, a pointed beard, a pince-nez and a frock coat."""
    white = "#efebe2"
    PROFESSOR.neck(p)
    _coat(p, BLACK, "#8a8478")
    m.linen(p, "-27,90! -30,118! 0,130 51,108! 48,76! 10,104")
    m.bow(p, 4 + 140j, 0.85, -6, "#a82a34")
    with head(p, mood):
        for spine in (
            "-54,-44 -72,-60 -80,-82",
            "-54,-30 -78,-42 -96,-58",
            "-54,-16 -76,-20 -98,-28",
            "-52,-6 -70,2 -86,0",
        ):
            m.tuft(p, spine, 21, white)
        PROFESSOR.draw(p, mood)
        p.line("-38,-80 -24,-94 -4,-99", 6, m.mix(PROFESSOR.skin, WHITE, 0.7))
        for spine in (
            *("58,-46 76,-64 82,-90", "56,-34 86,-48 104,-70", "56,-22 88,-26 112,-40"),
            *("60,-8 86,-2 110,-8", "62,8 80,22 98,24", "60,-36 54,-12 54,14"),
        ):
            m.tuft(p, spine, 23 if spine[:5] != "60,-3" else 13, white)
        PROFESSOR.ear(p, 65 + 16j, 1.05)
        m.hair(
            p,
            "-43,62! -44,90 -34,114 -22,138! 0,118 18,94 22,62! 8,78 -14,86 -34,78",
            white,
            "-44,66 -40,100 -23,136",
            "-14,84 -16,110 -22,136",
            "22,66 10,104 -21,136",
            count=5,
        )
        PROFESSOR.mouth(p, mood)
        moustache(p, mood, 49, white, "0,0! 14,-2 30,5 44,17! 28,18 12,14 0,10!", "0,1 20,1 42,16", "0,9 16,14 36,18")
        PROFESSOR.brows(p, mood)
        with p.at(7j, degrees=9) if mood is Mood.DISMAYED else p.at(0j):
            faces.spectacles(p, 20, GOLD, arm=False)
            p.line("37,8 44,50 54,96 70,126", 1.6, taper=(1, 1))


OFFICER = Face(
    "-50,-72 -58,-42 -62,-16 -58,1 -61,20 -57,52 -50,80 -36,99 -14,103 12,99 46,78 58,44 62,5 63,-34 52,-72 0,-88",
    faces.STRAIGHT,
    iris="#4c7cac",
    brow_colour="#8a5226",
    brow=6,
    eye_size=1.02,
    eye_opening=0.88,
    mouth_y=68,
    mouth_size=0.95,
    wrinkles=("-16,91 -15,96 -15,101", *CROWS_FEET[:2]),
)


def officer(p: Painter, mood: Mood) -> None:
    """A hussar in light blue, with a shako and a waxed moustache."""
    blue, chestnut = "#5b9bd4", "#9a5c2a"
    m.cloth(p, m.BROAD_SHOULDERS, blue)
    for y in (150, 168):
        for end in (-64, 76):
            m.band(p, f"0,{y} {end / 2},{y + 1} {end},{y - 5}", 7, GOLD)
            m.flower(p, complex(end, y - 5), 8, GOLD, blue, 1.3)
        m.button(p, complex(0, y), 6.5)
    braid(p, "-56,104 -90,113 -128,130", 14, 4)
    braid(p, "72,90 108,103 146,120", 14, 4)
    m.cloth(p, "-36,80! -40,120! -2,136 60,112! 56,60!", RED, depth=6)
    m.band(p, "-40,120 -2,135 61,111", 6, GOLD)
    p.line("-4,100 -3,134", 2, taper=(1, 1))
    for place in (16 + 116j, 36 + 108j, -22 + 116j):
        p.part([place + cmath.rect(3.2 if k % 2 else 7.5, k * cmath.pi / 6) for k in range(12)], WHITE, rim=0)
    with head(p, mood, 2):
        OFFICER.draw(p, mood)
        m.hair(
            p, "40,-50! 46,-14 44,32! 56,28! 60,0 72,4! 72,-50!", chestnut, "44,-46 48,-10 46,30", "70,-46 68,-20 66,2"
        )
        OFFICER.ear(p)
        OFFICER.mouth(p, mood)
        moustache(
            p,
            mood,
            48,
            chestnut,
            "0,0! 14,-3 32,4 50,4 62,-6 64,-20! 70,-4 60,13 38,20 14,16 0,11!",
            "0,1 30,5 54,4 65,-14",
            "0,10 34,19 60,11 68,-6",
        )
        OFFICER.brows(p, mood)
        m.cloth(p, "-64,-52! -60,-100 -54,-134! 4,-143 62,-132! 68,-90 73,-36! 10,-56", blue, depth=13, grain=85)
        m.band(p, "-55,-128 4,-136 63,-126", 11, GOLD)
        m.zigzag(p, "-55,-128 4,-136 63,-126", 26, 2.6, INK)
        m.band(p, "-65,-60 -14,-68 30,-62 73,-43", 13, BLACK)
        p.part("-66,-56! -80,-42 -70,-36 -22,-44 20,-44 50,-48! 16,-60 -20,-63", "#2a2428", 4, rim=1.8)
        p.line("-68,-45 -46,-52 -18,-54", 3, "#8a8894")
        m.band(p, "-64,-62 -14,-69 28,-63 54,-53", 4.5, GOLD)
        m.button(p, 56 - 52j, 5.5)
        m.band(p, "-19,-106 -20,-76", 9, GOLD)
        m.button(p, -20 - 82j, 5.5)
        m.flower(p, -19 - 112j, 15, GOLD, INK, 1.5)


MERCHANT = Face(
    "-46,-70 -57,-42 -61,-16 -62,2 -73,28 -73,62 -56,92 -30,108 0,111 34,102 62,78 73,42 67,2 63,-34 50,-70 0,-86",
    faces.BULBOUS,
    iris="#5a3820",
    brow_colour="#3c3238",
    brow=9,
    skin="#efc59a",
    eye_size=1,
    mouth_y=71,
    wrinkles=(*CROWS_FEET, *EYE_BAGS, "-44,90 -16,99 20,93 36,82"),
    shuts_eyes=True,
    rosy=2,
)


def merchant(p: Painter, mood: Mood) -> None:
    """A stout coffee merchant, in a fez and a braided jacket."""
    wine = "#962438"
    m.cloth(p, m.BROAD_SHOULDERS, wine)
    shirt = "-44,96! -40,150 -26,210! 36,210! 58,146 68,84!"
    m.cloth(p, shirt, "#f2dfa8", depth=4)
    m.stripes(p, shirt, "-36,96 -22,210", "58,90 30,210", 9, 2.6, "#4e7a48")
    braid(p, "-52,98 -48,150 -32,212", 17, 6)
    braid(p, "76,86 66,146 42,212", 17, 6)
    m.dots(p, "-70,112 -67,150 -58,186", 7, 2.6, GOLD)
    m.dots(p, "95,104 86,146 72,184", 7, 2.6, GOLD)
    m.linen(p, "-46,90! -42,116 0,132 52,116 70,76!")
    for y in (142, 160, 178):
        m.button(p, complex(1, y), 5)
    with head(p, mood, -2):
        m.hair(p, "-50,-66 -66,-44 -67,-10 -50,0", BLACK)
        MERCHANT.draw(p, mood)
        m.hair(
            p,
            "40,-66! 46,-36 54,-14 54,14! 66,2 76,0! 76,-34 62,-66!",
            BLACK,
            "44,-60 52,-24 56,10",
            "64,-62 74,-30 74,0",
        )
        MERCHANT.ear(p, 72 + 16j)
        MERCHANT.mouth(p, mood)
        moustache(
            p,
            mood,
            50,
            BLACK,
            "0,0! 16,-4 36,2 52,14 66,14! 56,25 34,24 14,17 0,13!",
            "0,1 30,1 62,15",
            "0,12 30,22 56,23",
        )
        MERCHANT.brows(p, mood)
        with p.at(4 - 58j, degrees=6):
            m.cloth(p, "-60,2! -52,-36 -42,-72! 0,-79 42,-72! 53,-36 62,2! 0,6", wine, depth=14, grain=85)
            p.part(oval(-72j, 42, 7), m.mix(wine, WHITE, 0.12), rim=1.6)
            p.line("-42,-10 -37,-34 -31,-58", 5, m.mix(wine, WHITE, 0.25))
            p.line("0,-73 34,-73 54,-60 66,-36", 3.6, taper=(1, 1))
            m.hair(p, "62,-36! 64,-8 68,18! 92,12! 82,-14 71,-38!", BLACK, "63,-34 70,16", "70,-36 90,12", count=4)
            m.button(p, 67 - 36j, 6.5)


STUDENT = Face(
    "-46,-72 -55,-42 -59,-16 -55,1 -57,20 -51,50 -42,76 -30,96 -15,100 4,94 38,68 52,38 59,5 61,-34 50,-72 0,-88",
    faces.LONG,
    iris="#6a8a58",
    brow_colour="#a87430",
    brow=5.6,
    eye_size=1.08,
    mouth_y=64,
    mouth_size=1.02,
)


def student(p: Painter, mood: Mood) -> None:
    """Fair and unkempt, in a green uniform cap and a long scarf."""
    green, fair = "#3a8a4c", "#dba64e"
    m.cloth(p, m.SHOULDERS, green, "-88,136 -80,160 -82,190", "104,126 96,154 98,190")
    for place in (-38 + 160j, -36 + 180j):
        m.button(p, place, 6)
    STUDENT.neck(p, "-23,60! -24,120! 44,116! 44,30!")
    for spine, width, count in (("44,124 52,160 48,210", 36, 9), ("-36,112 -4,130 34,123 60,98", 32, 11)):
        m.cloth(p, ribbon(spine, (width, width)), "#f2e4c0", depth=6)
        for place, heading in along(spine, count)[1::2]:
            p.line([place + 0.47j * width * heading, place - 0.47j * width * heading], 8, "#b8402c", taper=(1, 1))
    with head(p, mood, 3):
        for spine in (
            "-50,-50 -70,-30 -84,-26",
            "-50,-36 -64,-8 -76,2",
            "56,-20 72,26 66,56",
            "60,-30 84,6 92,30",
            "60,-46 84,-22 102,-14",
        ):
            m.tuft(p, spine, 24, fair)
        STUDENT.draw(p, mood)
        STUDENT.mouth(p, mood)
        m.tuft(p, "56,-54 56,-16 48,20", 20, fair)
        STUDENT.ear(p, 62 + 17j)
        for spine in (
            "34,-72 42,-48 40,-24",
            "22,-76 20,-54 6,-38",
            "4,-78 -10,-54 -32,-42",
            "-14,-78 -42,-58 -68,-46",
        ):
            m.tuft(p, spine, 25, fair)
        STUDENT.brows(p, mood)
        with p.at(6 - 66j, degrees=8):
            m.cloth(p, "-62,-16! -86,-34 -64,-58 0,-68 66,-54 92,-24 68,-2!", green, "50,-20 66,-24 76,-34", grain=10)
            p.line("-84,-36 -40,-40 30,-34 90,-22", 2.2, "#f2e4c0")
            m.cloth(p, "-63,-22! -10,-28 68,-12! 66,10! 0,-4 -62,0!", "#23502e", depth=4)
            p.part("-63,-2! -80,14 -66,20 -20,11 16,8 40,2! -8,-7", "#2a2428", 4, rim=1.8)
            p.line("-68,10 -46,3 -20,0", 3, "#8a8894")
            m.button(p, -22 - 17j, 7)


GRANDFATHER = Face(
    "-48,-70 -58,-42 -63,-16 -60,1 -66,22 -60,52 -46,78 -30,92 -12,96 12,90 42,70 58,40 63,5 63,-34 50,-70 0,-86",
    faces.ROUND,
    iris="#6a94b0",
    brow_colour="#f6f2e8",
    brow=11,
    skin="#f2cba4",
    eye_size=0.98,
    eye_opening=0.82,
    mouth_y=68,
    wrinkles=(*CROWS_FEET, *EYE_BAGS),
    shuts_eyes=True,
    rosy=2,
)


def grandfather(p: Painter, mood: Mood) -> None:
    """White-bearded, in a lambskin hat and a sheepskin coat."""
    white, brown, fleece = "#f6f2e8", "#a4652e", "#6e4628"
    m.cloth(p, m.BROAD_SHOULDERS, brown)
    for spine in ("-56,92 -78,140 -56,210", "72,78 96,132 70,210"):
        m.cloth(p, m.fluffy(ribbon(spine, (26, 40, 36))[::-1], 26, 3.5), fleece, depth=6)
        for place, _ in along(spine, 9):
            _fleece_curl(p, place + p.random.uniform(-8, 8), fleece)
    with head(p, mood):
        for spine in ("-54,-44 -72,-14 -80,10", "62,-44 84,-10 92,18", "62,-20 78,20 80,46"):
            m.tuft(p, spine, 24, white)
        GRANDFATHER.draw(p, mood)
        GRANDFATHER.ear(p, 66 + 12j, 1.1)
        beard = (
            "-64,26! -74,62 -72,98 -64,124! -56,118! -48,148! -38,142! -20,172! -4,152! 8,160! 24,136! 36,138! "
            "48,110! 58,108! 66,66 60,8! 50,34 30,52 -14,56 -48,50"
        )
        m.hair(
            p,
            beard,
            white,
            "-66,30 -72,84 -60,126",
            "-40,54 -44,104 -36,148",
            "-12,70 -10,120 -19,170",
            "26,54 26,100 8,158",
            "60,14 62,74 40,134",
            count=4,
        )
        if mood is Mood.CALM:
            p.flat("-34,62 -14,58 10,62 2,78 -14,82 -28,78", GRANDFATHER.skin)
        GRANDFATHER.mouth(p, mood)
        moustache(
            p,
            mood,
            46,
            white,
            "0,0! 16,-3 34,4 48,16 60,20! 44,27 24,22 10,16 0,13!",
            "0,1 30,4 56,20",
            "0,12 24,21 46,26",
        )
        hat = "-68,-46 -70,-84 -54,-122 0,-138 54,-124 76,-84 78,-36 40,-44 -12,-52"
        m.cloth(p, m.fluffy(hat, 38, 3.2), fleece, depth=13)
        for place in m.scatter(hat, 14, 5):
            _fleece_curl(p, place + complex(p.random.uniform(-2, 2), p.random.uniform(-2, 2)), fleece)
        GRANDFATHER.brows(p, mood)


def _fleece_curl(p: Painter, centre: complex, colour: str) -> None:
    start = p.random.uniform(0, 6)
    curl = [centre + cmath.rect(5.5 - k / 3, start + k * 0.6) for k in range(9)]
    p.line(curl, 2.2, m.mix(colour, "#ffe0b0", 0.4))


PORTRAITS = {
    "professor": Portrait(professor, "#d8c8a0", centre=6 + 24j, radius=164),
    "officer": Portrait(officer, "#ecc890", looks_right=True, centre=4 + 16j, radius=172),
    "merchant": Portrait(merchant, "#ecc46c", centre=4 + 18j),
    "student": Portrait(student, "#c8d8a0", looks_right=True, centre=6 + 18j, radius=168),
    "grandfather": Portrait(grandfather, "#a4c4dc", centre=4 + 18j),
}
