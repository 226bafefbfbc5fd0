"""The Jack of hearts: a fair, beardless page in red and white, with the lance of Vienna."""

from assets.cards.vienna.dress import FAIR, belt, plume, slashes, stripes
from assets.cards.vienna.faces import Face, mirrored, mouth, neck, three_quarter
from assets.cards.vienna.hands import forearm, gripping_arm, resting_hand
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import lance
from assets.drawing.body import lock
from assets.drawing.kit import BLUE, GOLD, INK, RED, WHITE, Painter, curve, ribbon, scalloped
from assets.drawing.ornaments import braid, jewel, pearls

FACE = Face(
    skull="-48,-80 -57,-44 -62,-16 -58,1 -61,20 -56,46 -47,72 -39,93 -21,101 4,95 40,72 55,42 61,6 62,-34 50,-76 0,-92",
    nose="-29,-11 -27,1 -32,17 -39,31 -40,37 -36,42 -28,43",
    brows=("-11,-15 4,-20 22,-20 37,-13", "-30,-14 -42,-19 -53,-19 -61,-14"),
    iris=BLUE,
    brow_weight=4.4,
    eye_size=1.03,
    gaze=-3,
    creases=("-28,90 -22,87 -14,89",),
)


def head(p: Painter) -> None:
    p.part("-60,-56 -80,-4 -82,50 -56,76 70,84 100,60 96,-4 72,-56", FAIR, 10)
    for tress in ("-62,-40 -74,0 -74,36 -64,72",):
        lock(p, tress, 22, FAIR)
    neck(p, 34)
    three_quarter(p, FACE)
    mouth(p, -23 + 63j, smile=1.5, size=0.92)
    for tress in ("76,-44 92,0 96,44 80,84", "60,-48 76,0 80,44 64,84", "46,-52 58,-8 62,36 50,76"):
        lock(p, tress, 25, FAIR)
    p.part("-62,-66! 60,-66! 54,-22! 36,-36 28,-32! 10,-39 0,-33! -18,-40 -28,-34! -44,-38 -62,-24!", FAIR, 3, rim=1.6)
    p.strands("-56,-64 -60,-44 -60,-26", "52,-64 54,-44 52,-24", 20, 1.3)
    plume(p, "10,-100 44,-152 98,-166 146,-136", 44, WHITE)
    p.part(
        "-60,-60! -104,-84 -104,-120 -50,-152 20,-152 66,-120 78,-52!",
        RED,
        18,
        20,
        folds=("-62,-76 -82,-100 -74,-128", "-26,-88 -30,-118 -10,-144", "20,-96 30,-120 22,-144"),
    )
    p.part("-88,-50! -60,-76 -10,-82! -6,-60! -50,-54", INK, 5)
    p.part("-24,-56! 10,-86 58,-112 108,-118! 102,-70 84,-26! 36,-50", INK, 5)
    for edge in ("-88,-50 -60,-76 -4,-82", "-24,-57 10,-86 58,-112 108,-118"):
        p.part(ribbon(edge, (6, 9, 6)), GOLD, rim=1.5)
    jewel(p, 62 - 76j, 13, BLUE)


def jack_of_hearts() -> str:
    p = Painter()
    with p.at(320):
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part(
                    "96,380! 196,370! 232,440 252,510! 96,510!",
                    BLUE,
                    15,
                    folds=("146,420 152,460 146,494", "180,410 196,450 196,492"),
                )
        p.part(mirrored("0,276 60,280 112,300! 118,380 98,460 104,510! 0,510"), WHITE, 16, 80)
        stripes(p, "-108,300 -114,380 -96,460 -100,505", "108,300 114,380 96,460 100,505", 5, RED)
        belt(p, "-100,462 0,472 100,462", 24, INK)
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part("96,294! 146,296 188,326 204,366 198,386! 152,400 110,394! 104,340", RED, 16, 30)
                slashes(p, "110,304 118,346 122,388", "144,304 182,340 186,380", 4, WHITE)
                braid(p, "108,398 152,404 202,388", 15, 5)
    with p.at(316 + 178j, 0.84, -2):
        head(p)
        p.part("-28,120! 10,130 52,110! 96,132! 70,176 8,192 -50,176 -74,138!", WHITE, 5)
        p.strands("-26,126 -62,150", "52,118 86,146", 3, 1.3)
        p.strands("-18,130 -40,174", "42,124 62,174", 9, 1.3)
        p.part(ribbon("-76,134 -52,176 8,194 72,176 98,128", (24, 24)), INK, 4)
        pearls(p, "-73,144 -52,176 8,194 72,176 95,138", 11, 4, GOLD)
        p.part(scalloped("-28,113 10,122 52,103", 9, 5) + curve("52,114 10,132 -28,122"), WHITE, rim=1.5)
        braid(p, "-29,124 10,133 54,114", 13, 5)
    with p.at(466 + 134j):
        lance(p)
    with p.at(466 + 400j, 0.96, 0):
        gripping_arm(p, 76 + 96j, BLUE)
    with p.at(254 + 412j, 0.94, -28, flip=True):
        resting_hand(p)
        forearm(p, 62 + 0j, 146 + 4j, BLUE)
    corner_pip(p, "H")
    return p.svg()


PICTURES = {"packs/vienna/JH": jack_of_hearts}
