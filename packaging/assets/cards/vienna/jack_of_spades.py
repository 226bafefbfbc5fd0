"""The Jack of spades: a square-jawed veteran in a breastplate, his halberd shouldered."""

from assets.cards.vienna.dress import CHESTNUT, SABLE, STEEL, plume, slashes
from assets.cards.vienna.faces import Face, ear, mirrored, mouth, neck, three_quarter
from assets.cards.vienna.hands import gripping_arm
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import halberd
from assets.drawing.body import lock
from assets.drawing.kit import BLUE, GOLD, INK, RED, WHITE, Painter, between, curve, ribbon, scalloped
from assets.drawing.ornaments import braid, jewel, pearls

FACE = Face(
    skull="-52,-76 -61,-42 -67,-14 -61,1 -66,22 -62,50 -58,78 -50,100 -26,107 "
    "8,103 48,84 62,52 66,8 65,-34 52,-74 0,-88",
    nose="-30,-9 -28,1 -37,13 -39,24 -47,36 -43,46 -31,48",
    brows=("-14,-8 2,-15 22,-18 40,-12", "-30,-8 -44,-14 -57,-17 -67,-12"),
    iris=BLUE,
    brow_weight=8,
    eye_size=0.92,
    gaze=-4,
    hollows=("56,24 50,66 16,92 26,54", "-12,-8 32,-10 32,-3 0,-5", "-44,84 -6,86 -12,92 -40,91"),
    creases=(
        "-2,10 10,14 25,9",
        "-53,10 -45,13 -37,9",
        "-22,-22 -21,-9",
        "-5,34 8,46 14,60",
        "-28,94 -28,104",
        "32,2 42,6",
        "32,-2 42,-3",
    ),
)


def head(p: Painter) -> None:
    p.part("-66,-50 -74,-10 -68,20 60,64 86,40 88,-10 72,-50", SABLE, 6)
    neck(p, 44)
    three_quarter(p, FACE)
    mouth(p, -26 + 71j, smile=-2)
    for tress in ("76,-40 84,-4 80,28 84,60", "52,-46 58,-16 54,14 48,48"):
        lock(p, tress, 22, CHESTNUT)
    ear(p, 68 + 18j, 1.05)
    p.part("-28,52! -10,51 8,60 16,80 14,102! 2,84 -8,69 -28,64!", CHESTNUT, 2, rim=1.6)
    p.part("-29,52! -44,52 -59,61 -67,80 -66,100! -56,82 -46,68 -29,64!", CHESTNUT, 2, rim=1.6)
    p.strands("-26,54 -6,55 10,70 14,94", "-26,62 -8,66 3,80 12,96", 4, 1.2)
    p.strands("-31,54 -48,57 -62,72 -66,94", "-31,62 -46,66 -56,78 -64,94", 3, 1.2)
    plume(p, "20,-100 -20,-156 -84,-166 -136,-128", 44, RED)
    plume(p, "20,-100 50,-150 96,-166 140,-150", 36, WHITE)
    p.part(
        "-66,-52! -104,-68 -98,-104 -30,-134 50,-136 116,-108 124,-74 80,-44!",
        BLUE,
        16,
        20,
        folds=("-70,-80 -62,-104 -34,-124", "0,-92 6,-112 22,-130", "70,-84 76,-104 70,-126"),
    )
    p.part("34,-40! 38,-80! 80,-80 120,-56! 104,-30 82,-16!", INK, 5)
    p.part("-70,-34! -96,-58! -50,-84 26,-86! 30,-42! -22,-46", INK, 5)
    for edge in ("-94,-57 -50,-82 24,-84! 28,-44", "38,-42 38,-80! 80,-80 120,-56"):
        p.line(edge, 4, GOLD, taper=(1, 1))
    p.line("12,-62 32,-66 54,-58", 7, RED, taper=(1, 1))
    jewel(p, -30 - 64j, 9, RED)


def jack_of_spades() -> str:
    p = Painter()
    with p.at(320):
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part("116,400! 216,390! 240,450 246,510! 116,510!", BLUE, 16)
                slashes(p, "140,430 144,466 140,505", "206,420 218,462 214,505", 3, GOLD)
                p.part("96,286! 160,294 208,332 228,384 218,410! 166,424 116,414!", BLUE, 18, 30)
                slashes(p, "126,304 134,356 134,408", "164,304 206,350 208,400", 4, GOLD, 13)
                braid(p, "116,418 166,426 222,410", 15, 5, RED, GOLD)
        p.part(mirrored("0,270 60,272 114,290! 104,330 126,376! 116,440 104,470! 0,486"), STEEL, 24, 80)
        for flute in between("-84,340 -92,400 -70,464", "84,340 92,400 70,464", 8):
            p.line(flute, 2)
            p.line([z - 4 for z in flute], 3.4, WHITE)
        for edge in ("-110,292 -100,332 -122,376", "110,292 100,332 122,376"):
            braid(p, edge, 15, 5)
        p.part("-106,462! 0,474 106,462! 116,510! -116,510!", INK, 4)
        pearls(p, "-94,480 0,486 94,480", 11, 4, GOLD)
        p.part(
            ribbon("-84,286 -30,370 40,430 110,456", (40, 50, 44)),
            RED,
            9,
            folds=("-84,300 -30,378 60,444", "-66,304 -16,370 80,436"),
        )
    with p.at(318 + 176j, 0.84, 2):
        head(p)
        p.part("-44,116! 10,128 64,100! 104,130! 70,170 6,184 -50,172 -76,140!", INK, 5)
        braid(p, "-74,142 -48,170 6,182 68,168 102,132", 15, 10)
        p.part(scalloped("-42,112 10,122 64,94", 9, 5) + curve("68,108 10,136 -46,124"), WHITE, 2, rim=1.6)
        pearls(p, "-40,146 8,156 66,134", 6, 4, GOLD)
    with p.at(512 + 190j, degrees=19, flip=True):
        halberd(p, "horned", GOLD)
    with p.at(440 + 400j, 1.02, 19):
        gripping_arm(p, 118 + 58j, BLUE)
    corner_pip(p, "S")
    return p.svg()


PICTURES = {"packs/vienna/JS": jack_of_spades}
