"""The little people and beasts of the numbered cards. All face left and stand on the origin."""

from collections.abc import Sequence
from dataclasses import dataclass

from assets.cards.tell.scenery import BARK, SLATE
from assets.drawing.kit import BROWN, GOLD, INK, RED, SKIN, WHITE, Curve, Painter, along, curve, oval, ribbon, scalloped


@dataclass(frozen=True)
class Dress:
    coat: str
    sleeves: str
    hose: str
    hair: str = BROWN
    hat: str = ""
    beard: bool = False
    gown: bool = False  # a long skirt, in the colour of the hose


def limb(p: Painter, spine: Curve, widths: Sequence[float], colour: str) -> None:
    """Left open at its root, so that it grows out of the body."""
    outline = ribbon(spine, widths)
    p.part(outline, colour, 3.5, 30, rim=0)
    p.line(outline, 2, taper=(0.2, 1, 1, 1, 1, 1, 1, 0.2))


def head(p: Painter, dress: Dress) -> None:
    """In profile, 34 high, about the origin."""
    p.part("-5,8! 8,6! 9,24! -5,24!", SKIN, rim=1.3)
    p.part("-11,-12 -13,-4! -18,4! -13,6! -13,12 -9,17 2,14 12,4 12,-10 0,-17", SKIN, rim=1.4)
    p.blush(-4 + 6j, 8)
    p.part("-13,-10! -6,-18 8,-18 16,-6 17,8 19,15! 8,15! 4,2 0,-7", dress.hair, rim=1.3)
    p.strands("2,-12 8,0 10,13", "8,-15 14,-4 16,12", 3, 1)
    if dress.gown:
        p.part(oval(19 - 6j, 8), dress.hair, rim=1.3)
        p.part("-8,-17! 2,-23 16,-17 20,-4 14,8! 8,-8", RED, rim=1.3)
    if dress.beard:
        p.part("-14,8! -7,8 3,2! 5,13 -4,22 -15,26! -14,16", dress.hair, rim=1.3)
    p.flat(oval(-7.5 - 2j, 1.7))
    p.line("-12,-6 -7,-6.5 -3,-4.5", 1.6)
    p.line("-13,10.5 -7,11", 1.5)
    if dress.hat:
        p.part("6,-20! 14,-34 32,-36! 24,-25", WHITE, rim=1.2)
        p.part("-14,-12! -10,-25 4,-29 15,-20 17,-8!", dress.hat, 3, rim=1.4)
        p.part("-24,-11! -6,-17 20,-12 22,-5! 2,-9", dress.hat, rim=1.4)


def arm(p: Painter, spine: str, colour: str) -> None:
    wrist, heading = along(spine, 2)[-1]
    with p.at(wrist, heading):
        p.part("-2,-4 4,-5 7,-8! 9,-4 13,-1 11,4 4,5 -2,4", SKIN, rim=1.3)
    limb(p, spine, (21, 20, 15, 11), colour)
    with p.at(wrist, heading):
        p.part("-4,-6! 1,-6! 1,6! -4,6!", WHITE, rim=1.1)


def leg(p: Painter, spine: str, colour: str) -> None:
    limb(p, spine, (27, 23, 15, 18, 10), colour)
    with p.at(curve(spine)[-1]):
        p.part("-8,-14! 8,-14! 6,-3 8,8! -19,8! -16,3 -6,-2", BARK, rim=1.4)


def person(
    p: Painter,
    dress: Dress,
    arms: tuple[str, str],
    legs: Sequence[str] = ("-6,-92 -14,-50 -14,-8", "8,-92 10,-50 20,-8"),
    child: bool = False,
) -> None:
    """190 high, with shoulders at y=-144. The far arm and leg come first."""
    arm(p, arms[0], dress.sleeves)
    if dress.gown:
        p.part(
            "-14,-112! -26,-64 -33,-2! 0,1 38,-2! 29,-66 14,-112!",
            dress.hose,
            8,
            85,
            rim=1.7,
            folds=("10,-90 18,-46 20,-6",),
        )
        p.part("-14,-110! -26,-64 -29,-26! 0,-24! 2,-110!", WHITE, 3, 85, rim=1.3)
    else:
        for spine in legs:
            leg(p, spine, dress.hose)
        p.part("-18,-112! -28,-76! 0,-71 30,-77! 18,-112!", dress.coat, 5, 85, rim=1.6)
        p.strands("-8,-104 -14,-74", "9,-104 16,-74", 4, 1.5)
    p.part("-7,-155! -21,-146 -24,-128 -18,-108! 18,-108! 23,-132 22,-147 9,-156!", dress.coat, 6, 85, rim=1.7)
    p.part("-19,-113! 19,-113! 20,-106! -20,-106!", INK)
    p.flat("-10,-113! -3,-113! -3,-106! -10,-106!", GOLD)
    for y in (-140, -131, -122):
        p.flat(oval(complex(-10, y), 1.7))
    with p.at(-1 - 182j, 1.55) if child else p.at(-1 - 173j, 1.08):
        head(p, dress)
    p.part("-6,-155! 10,-157! 14,-149! -2,-146 -10,-149!", WHITE, rim=1.2)
    arm(p, arms[1], dress.sleeves)


def _hoofed(p: Painter, spine: str, widths: Sequence[float], colour: str) -> None:
    limb(p, spine, widths, colour)
    foot, heading = along(spine, 2)[-1]
    with p.at(foot, heading * widths[-1] / 9):
        p.flat("-1,-5! 8,-6! 8,8! -1,5!")


def horse(p: Painter, coat: str, mane: str) -> None:
    """Stepping out; the saddle is at 0,-104."""
    p.part("64,-100! 88,-98 100,-70 98,-42 108,-22! 84,-36 80,-66 72,-86", mane, 4, rim=1.5)
    _hoofed(p, "-46,-74 -78,-58! -72,-28", (24, 13, 8, 9), coat)
    _hoofed(p, "44,-74 34,-54 44,-34! 32,-7", (30, 17, 8, 9), coat)
    p.part(
        "-34,-110 0,-102 42,-108 68,-96 73,-72 58,-52 28,-55 0,-48 "
        "-36,-52 -58,-64 -66,-88 -76,-120! -88,-115 -101,-101 "
        "-112,-106 -109,-120 -97,-148 -82,-158 -58,-144",
        coat,
        10,
        30,
        rim=1.8,
        folds=("-76,-120 -76,-132 -82,-138",),
    )
    _hoofed(p, "-40,-76 -40,-36 -40,-7", (26, 13, 8, 9), coat)
    _hoofed(p, "52,-88 53,-58 68,-36! 68,-7", (38, 24, 9, 9), coat)
    p.part(
        curve("-92,-154 -78,-163 -52,-147 -28,-110") + scalloped("-28,-110 -48,-114 -62,-136 -92,-152", 7, 4),
        mane,
        3,
        rim=1.4,
    )
    p.part("-88,-153! -89,-172! -78,-156!", coat, rim=1.3)
    p.flat(oval(-94 - 137j, 2.6))
    p.flat(oval(-107 - 111j, 1.8))
    for strap in (
        "-82,-154 -86,-132 -98,-108",
        "-109,-122 -94,-112",
        "-98,-110 -66,-108 -36,-130",
        "-63,-78 -44,-84 -22,-100",
    ):
        p.line(strap, 4, RED, taper=(1, 1))


def cow(p: Painter) -> None:
    coat = "#c98548"
    p.line("72,-100 84,-80 84,-44", 4, taper=(1, 0.7))
    p.part("84,-50! 90,-36 84,-24! 79,-36", BARK, rim=1.2)
    _hoofed(p, "-46,-60 -52,-30 -52,-7", (20, 12, 9, 10), WHITE)
    _hoofed(p, "44,-66 46,-34! 38,-7", (26, 13, 9, 10), WHITE)
    p.part("20,-46 24,-32 28,-24! 32,-31! 38,-24! 42,-33 50,-48", "#eeb0a0", rim=1.3)
    p.part(
        "-76,-108 -40,-108 0,-102 50,-108 74,-102 76,-70 58,-46 10,-38 -36,-42 -60,-48 -72,-70 -86,-86",
        coat,
        10,
        40,
        rim=1.8,
    )
    for patch in (
        "-34,-106 -12,-102 -8,-84 -18,-72 -12,-56 -26,-62 -30,-82",
        "16,-100 40,-105 42,-88 30,-80 26,-62 12,-70 18,-86",
    ):
        p.flat(patch, WHITE)
    _hoofed(p, "-38,-66 -36,-32 -36,-7", (24, 13, 9, 10), coat)
    _hoofed(p, "58,-80 60,-54 70,-34! 68,-7", (32, 20, 9, 10), coat)
    p.line("-60,-108 -60,-82 -70,-62", 7, RED, taper=(1, 1))
    p.part("-77,-64! -67,-64! -62,-44! -82,-44!", GOLD, rim=1.5)
    for flip in (False, True):
        with p.at(-88 - 98j, flip=flip):
            p.part(ribbon("8,-16 22,-22 22,-38", (8, 6, 1)), WHITE, rim=1.3)
            p.part("12,-12! 26,-15 36,-9! 24,-2 13,-4!", coat, rim=1.3)
    with p.at(-88 - 98j, degrees=8):
        p.part("0,-21 15,-15 16,2 11,24 0,30 -11,24 -16,2 -15,-15", WHITE, 4, rim=1.6)
        p.part(oval(24j, 12, 8.5), "#eeb0a0", rim=1.3)
        for dot, radius in ((-9 - 1j, 2.8), (9 - 1j, 2.8), (-5 + 23j, 1.8), (5 + 23j, 1.8)):
            p.flat(oval(dot, radius))


def sheep(p: Painter, grazing: bool = False) -> None:
    for shank in ("-22,-24 -24,0", "-13,-24 -12,0", "16,-24 18,-12 14,0", "25,-26 29,-13 27,0"):
        p.line(shank, 6, taper=(1, 0.7, 0.8))
    fleece = oval(-38j, 35, 20)
    p.part(scalloped([*fleece, fleece[0]], 16, 4), WHITE, 6, rim=1.5)
    for at in (-16 - 44j, 2 - 47j, 18 - 42j, -8 - 32j, 10 - 31j):
        p.line(scalloped([at + 6, at - 6], 2, 3), 1.3)
    with p.at(-38 - 26j if grazing else -34 - 54j, degrees=-42 if grazing else 0):
        p.part("8,-6 -2,-10 -12,-3 -20,7 -14,11 2,8", "#4a3a30", rim=1.4)
        p.part("2,-6! 12,-8 19,-2! 9,0", "#4a3a30", rim=1.2)
        p.flat(oval(-6 - 1j, 1.6), WHITE)


def deer(p: Painter, coat: str, antlers: bool) -> None:
    """A stag; without antlers it has a goat's horns and beard."""
    _hoofed(p, "-32,-70 -54,-52! -48,-24", (16, 9, 5, 6), coat)
    _hoofed(p, "34,-74 28,-54 38,-36! 28,-5", (22, 12, 5, 6), coat)
    p.part("48,-96! 64,-102! 56,-84!", WHITE, rim=1.3)
    p.part(
        "-22,-100 8,-95 38,-100 55,-88 50,-64 24,-62 -6,-55 -36,-60 -49,-84 -54,-120! "
        "-66,-121 -79,-123 -79,-131 -62,-142 "
        "-48,-146 -37,-128",
        coat,
        8,
        30,
        rim=1.7,
    )
    _hoofed(p, "-28,-76 -28,-38 -28,-5", (19, 9, 5, 6), coat)
    _hoofed(p, "38,-86 42,-58 56,-38! 56,-5", (28, 16, 6, 6), coat)
    if antlers:
        for tine in (
            "-52,-144 -38,-168 -20,-184 -16,-206",
            "-48,-152 -60,-160 -64,-170",
            "-38,-168 -44,-180 -42,-192",
            "-22,-182 -8,-186 0,-196",
            "-56,-144 -70,-168 -72,-200",
            "-68,-164 -82,-170 -88,-182",
            "-72,-180 -62,-190 -60,-202",
        ):
            p.line(tine, 5.5, BARK, taper=(1, 0.8, 0.3))
    else:
        p.part(ribbon("-56,-142 -46,-168 -22,-178 -6,-162", (11, 9, 1)), SLATE, 2, rim=1.4)
        p.flat("-74,-122! -64,-121! -69,-104!")
    p.part("-48,-140! -38,-150 -26,-150! -34,-139", coat, rim=1.3)
    p.flat(oval(-60 - 134j, 2.3))
    p.flat(oval(-78 - 128j, 2.6))


def hare(p: Painter) -> None:
    fur = "#c9a070"
    p.part(oval(34 - 12j, 8), WHITE, rim=1.3)
    for ear in ("-20,-58 -16,-78 -8,-96", "-16,-56 -4,-72 8,-86"):
        p.part(ribbon(ear, (5, 11, 9, 1)), fur, rim=1.4)
    p.part(
        "-14,-46 8,-44 28,-30 31,-8 22,0! -8,0! -6,-6 2,-7! -14,-14! -17,0! -28,0! -23,-8 -25,-28",
        fur,
        7,
        rim=1.6,
        folds=("14,-30 2,-22 4,-8",),
    )
    p.part("-12,-56 -24,-63 -36,-55 -42,-45 -32,-39 -16,-42", fur, 3, rim=1.5)
    p.flat(oval(-28 - 53j, 2.3))


def crossbow(p: Painter, cord: str = INK) -> None:
    """Upright, 150 long, held at the origin."""
    p.line("-56,-66 0,-30! 56,-66", 2.2, cord, taper=(1, 1))
    p.part("-8,56! -5,0 -7,-36 -5,-92! 5,-92! 7,-36 5,0 8,56!", BROWN, 3.5, 90, rim=1.5)
    p.part(ribbon("-62,-68 -52,-66 -30,-78 0,-84 30,-78 52,-66 62,-68", (3, 7, 10, 7, 3)), SLATE, 2, rim=1.5)
    p.line("-4,-92 -9,-104 0,-111 9,-104 4,-92", 3, cord, taper=(1, 1))
    p.part(oval(-30j, 4.5), GOLD, rim=1.2)
