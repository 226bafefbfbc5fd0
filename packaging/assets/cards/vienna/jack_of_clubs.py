"""The Jack of clubs: a curly-haired huntsman in green, with a halberd and a horn."""

from assets.cards.vienna.dress import AUBURN, belt, net, plume, slashes
from assets.cards.vienna.faces import Face, mirrored, mouth, neck, three_quarter
from assets.cards.vienna.hands import gripping_arm
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import halberd
from assets.drawing.body import ROSE, curl
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import braid, jewel

FACE = Face(
    skull="-48,-78 -58,-44 -63,-15 -59,1 -62,21 -56,48 -47,75 -39,95 -21,101 4,95 40,72 56,42 62,4 64,-34 52,-74 0,-88",
    nose="-29,-12 -27,2 -32,17 -40,31 -41,38 -36,43 -28,43",
    brows=("-11,-15 4,-20 22,-21 38,-13", "-30,-15 -42,-20 -54,-19 -62,-13"),
    iris=GREEN,
    brow_weight=5.4,
    eye_size=1.04,
    gaze=-3,
    shade=ROSE,
)


def head(p: Painter) -> None:
    p.part("-64,-56 -76,-10 -70,26 60,60 90,36 92,-10 72,-56", AUBURN, 8)
    for centre in (-72 - 26j, -74 - 2j, -72 + 20j):
        curl(p, centre, 14, AUBURN, centre.imag * 9)
    neck(p, 35)
    three_quarter(p, FACE)
    mouth(p, -23 + 63j, smile=2)
    for i, centre in enumerate(
        (86 + 36j, 62 + 48j, 84 + 60j, 64 + 72j, 56 - 20j, -50 - 48j, -28 - 52j, -4 - 52j, 20 - 49j, 42 - 40j)
    ):
        curl(p, centre, 14, AUBURN, 67 * i)
    plume(p, "20,-96 76,-146 128,-160 178,-150", 34, RED)
    p.part(
        "-72,-60! -58,-112 -12,-160 40,-186! 66,-140 86,-56!",
        GREEN,
        18,
        40,
        folds=("-30,-92 -8,-130 30,-172", "30,-112 40,-140 42,-174"),
    )
    p.part("54,-62! 94,-56! 96,-8 88,24 72,32 58,14", GREEN, 9)
    braid(p, "92,-50 93,-6 86,22 73,27 62,12 59,-50", 11, 11)
    p.part("-122,-48! -60,-78 10,-98 70,-122 112,-126! 112,-80 94,-42! 30,-58 -44,-58", INK, 6)
    braid(p, "-100,-57 -58,-78 10,-98 70,-121 112,-125", 13, 13)
    jewel(p, 70 - 82j, 12, RED)


def horn(p: Painter) -> None:
    """Held at the origin, its mouth uppermost."""
    p.part(ribbon("-44,58 -14,42 0,0 14,-56 62,-100", (9, 14, 22, 32, 48)), GOLD, 8)
    braid(p, "12,-83 36,-57", 13, 2, RED, GOLD)
    p.part(ribbon("-36,56 -52,61", (12, 15)), GOLD, 2)
    with p.at(63 - 101j, degrees=52):
        p.part(oval(0j, 29, 12), GOLD, 3)
        p.flat(oval(0j, 21, 6))


def jack_of_clubs() -> str:
    p = Painter()
    with p.at(320):
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part("110,400! 206,390! 226,450 226,510! 104,510!", BLUE, 16, folds=("186,430 196,466 192,494",))
                p.part("90,304! 156,318 204,354 220,398! 166,420 110,420!", RED, 18)
                slashes(p, "122,330 126,370 126,412", "162,328 194,358 204,394", 4, WHITE, 14)
                braid(p, "110,422 166,422 222,398", 16, 6)
        p.part(
            mirrored("0,290 60,296 116,316! 128,390 116,460 122,510! 0,510"),
            GREEN,
            22,
            80,
            folds=("-76,410 -68,440 -72,460", "76,410 68,440 72,460"),
        )
        p.part("-20,320! 36,320! 28,510! -12,510!", WHITE, 4)
        net(p, ("-18,350 -12,456", "34,350 28,456"), 2, RED, 3.4)
        for edge in ("-26,330 -18,505", "42,330 34,505"):
            braid(p, edge, 14, 8)
        belt(p, "-120,480 0,486 120,480", 26, INK)
    with p.at(326 + 190j, 0.84, -3, flip=True):
        dags = "176,168 110,204 4,216 -100,204 -166,168"
        p.part(
            curve("-166,168 -104,126 0,106 110,124 176,168") + scalloped(dags, 9, 20),
            GOLD,
            14,
            folds=("-60,150 -84,196", "70,150 96,196", "4,170 4,212"),
        )
        for point, _ in along(dags, 19)[1::2]:
            p.part(oval(point + 4j, 6), RED, rim=1.4)
        head(p)
        p.part(
            "-26,112! 8,126 48,104! 68,116 72,140 44,166 4,174 -34,160 -48,132",
            GOLD,
            8,
            20,
            folds=("-38,132 -6,150 30,146 60,124",),
        )
        jewel(p, -2 + 170j, 9, BLUE)
    with p.at(494 + 196j, degrees=6, flip=True):
        halberd(p, "axe", RED)
    with p.at(473 + 398j, 0.96, 6):
        gripping_arm(p, 84 + 90j, BLUE)
    with p.at(176 + 400j, 0.94, 0, flip=True):
        horn(p)
        gripping_arm(p, 72 + 96j, BLUE)
    corner_pip(p, "C")
    return p.svg()


PICTURES = {"packs/vienna/JC": jack_of_clubs}
