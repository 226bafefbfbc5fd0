"""The King of spades: lean and dark, in armour and ruff, wearing the maker's sash."""

from assets.cards.vienna.dress import GREY, RAVEN, STEEL, gems, ruff, slashes
from assets.cards.vienna.faces import Face, ear, mirrored, mouth, three_quarter
from assets.cards.vienna.hands import gripping_arm
from assets.cards.vienna.lettering import inscribe
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import staff_of_state
from assets.drawing.body import lock
from assets.drawing.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, WHITE, Painter, along, oval, ribbon
from assets.drawing.ornaments import braid, ermine, jewel, pearls, sprigs

FACE = Face(
    skull="-46,-84 -56,-46 -63,-16 -57,0 -62,18 -53,44 -47,76 -39,104 -22,114 "
    "0,106 34,80 50,48 58,8 60,-36 50,-80 0,-96",
    nose="-29,-10 -28,2 -35,16 -42,32 -47,45 -41,51 -31,51",
    brows=("-13,-10 4,-19 22,-23 38,-13", "-30,-10 -43,-18 -55,-21 -63,-14"),
    iris=BROWN,
    brow_weight=6,
    eye_size=0.96,
    gaze=2,
    hollows=("50,14 42,46 22,64 28,40", "-12,-10 30,-14 30,-5 0,-6"),
    creases=(
        "-2,11 10,15 25,10",
        "-52,10 -45,13 -37,9",
        "-21,-24 -20,-10",
        "-44,-33 -18,-35 14,-34",
    ),
)


def crown(p: Painter) -> None:
    """High hoops over a green cap, rising from an ermine brim."""
    p.part("-56,-70! -100,-124 -104,-176 -60,-214 70,-214 112,-176 108,-124 64,-66!", GREEN, 18, 80)
    for hoop in (
        "-56,-90 -102,-132 -104,-180 -66,-216",
        "64,-88 110,-130 112,-180 74,-216",
        "-24,-96 -44,-150 -30,-216",
        "26,-96 48,-150 36,-216",
    ):
        braid(p, hoop, 20, 6)
    for point, _ in along("-58,-100 0,-110 66,-98", 5):
        with p.at(point, degrees=point.real / 4):
            p.part(
                "-13,12! -4,-8! -13,-6! -13,-24! -4,-21! -8,-34! 8,-34! 4,-21! 13,-24! 13,-6! 4,-8! 13,12!",
                GOLD,
                3,
                rim=1.8,
            )
            p.part(oval(-15j, 4), RED, rim=1.2)
    p.part("-66,-66! 0,-74 72,-62! 76,-92! 0,-104 -70,-96!", GOLD, 7, 90)
    gems(p, "-54,-84 0,-90 60,-80", 5, 7.5, (RED, BLUE))
    p.part("-66,-42 0,-48 70,-36 79,-52 72,-66 0,-77 -66,-71 -74,-57", WHITE, 6)
    with p.at(0j, 0.8):
        ermine(p, "-64,-74 0,-80 70,-68", 5)


def head(p: Painter) -> None:
    p.part("-60,-50 -72,-6 -68,50 -30,70 60,80 86,50 88,-4 70,-50", RAVEN, 8)
    three_quarter(p, FACE)
    for tress in ("66,-44 80,-10 76,26 86,66", "50,-46 58,-24 54,0 52,30"):
        lock(p, tress, 22, RAVEN)
    ear(p, 64 + 18j)
    mouth(p, -25 + 72j, smile=-1, size=0.9)
    p.part("-34,86! -24,84 -12,86! -6,100 6,102! -10,130 -34,160! -44,126 -42,102!", RAVEN, 4, rim=1.7)
    p.strands("-36,96 -39,124 -34,152", "-8,102 -16,126 -31,152", 5, 1.2, GREY)
    p.part("-28,55! -12,54 4,60 20,56 28,42! 27,62 8,71 -10,67 -28,64!", RAVEN, 2, rim=1.6)
    p.part("-29,55! -42,56 -54,61 -66,56 -73,43! -73,62 -57,71 -42,67 -29,64!", RAVEN, 2, rim=1.6)
    for gloss in ("-24,58 -8,60 8,65 22,58", "-33,59 -46,62 -58,65 -68,58"):
        p.line(gloss, 1.3, GREY)
    crown(p)


def pauldron(p: Painter) -> None:
    """In overlapping plates, over a slashed sleeve."""
    p.part("110,390! 204,376! 232,440 236,510! 112,510!", RED, 18, 80)
    slashes(p, "134,410 136,460 134,505", "196,396 216,450 218,505", 4, GOLD)
    with p.at(146 + 346j, degrees=-20):
        for drop in (44, 22):
            with p.at(drop * 1j, 1 - drop / 400):
                p.part("-54,0! 54,0! 56,26! 0,38 -56,26!", STEEL, 7)
                pearls(p, "-44,20 0,30 44,20", 3, 3, GOLD)
        p.part("-58,22! -52,-22 0,-46 52,-22 58,22! 0,34", STEEL, 14, 30)
        p.line("-38,4 -32,-18 -10,-32", 7, WHITE)
        braid(p, "-58,20 0,32 58,20", 14, 6)


def lily(p: Painter) -> None:
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part("0,-4! 14,-20 28,-18! 38,-32 30,-48 14,-44 2,-24!", GOLD, 4)
    p.part(mirrored("0,-88 14,-58 5,-22 4,-2! 0,-2"), GOLD, 5, folds=("0,-76 0,-24",))
    jewel(p, -20j, 7, GREEN)


def king_of_spades() -> str:
    p = Painter()
    with p.at(320):
        p.part(mirrored("0,270 110,290 210,340 264,420 280,510! 0,510"), BLUE, 24, 70)
        p.part(mirrored("0,280 70,282 112,304! 126,380 108,460 116,510! 0,510"), INK, 8)
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part(ribbon("170,326 222,366 254,430 266,505", (20, 30, 30)), WHITE, 6)
                with p.at(0j, 0.8):
                    ermine(p, "290,474 318,540 329,594", 4)
                braid(p, "66,310 74,400 56,500", 14, 10)
                sprigs(p, "34,350 28,470", 4, GOLD)
                pauldron(p)
        braid(p, "0,320 0,500", 16, 10)
    sash = "250,286 274,354 334,424 400,470 426,520"
    p.part(ribbon(sash, (62, 80, 78, 60)), RED, 6)
    p.part(ribbon(sash, (46, 64, 62, 44)), WHITE, 2, rim=1.6)
    inscribe(p, "prefgui", "257,353 285,395 330,438 380,475")
    with p.at(322 + 188j, 0.86, -3, flip=True):
        ruff(p, 4 + 104j, 106, 42)
        head(p)
    with p.at(476 + 408j, degrees=10):
        with p.at(-226j):
            staff_of_state(p, INK, 290)
            lily(p)
        gripping_arm(p, 98 + 84j, RED)
    corner_pip(p, "S")
    return p.svg()


PICTURES = {"packs/vienna/KS": king_of_spades}
