"""The Jack of diamonds: a gallant in profile, in a plumed hat and a red cloak, with a halberd."""

from assets.cards.vienna.dress import CHESTNUT, RAVEN, belt, net, plume, slashes
from assets.cards.vienna.faces import Profile, ear, profile
from assets.cards.vienna.hands import gripping_arm
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import halberd
from assets.drawing.body import curl, lock
from assets.drawing.kit import BLUE, BROWN, GOLD, INK, RED, WHITE, Painter, curve, ribbon, scalloped
from assets.drawing.ornaments import braid, jewel, pearls, sprigs

FACE = Profile(
    front="-46,-84 -58,-50 -65,-18 -62,-4 -72,15 -83,33 -81,41 -68,45! -70,56 -64,63! -68,69 -61,79 -66,93 -54,105",
    nostril=-69 + 40j,
    lips=-64 + 63j,
    brow="-62,-14 -46,-20 -30,-19 -16,-12",
    iris=BROWN,
    creases=("-47,11 -37,12 -27,9", "-58,82 -52,80 -48,84"),
)


def head(p: Painter) -> None:
    profile(p, FACE)
    p.part("-30,-60! -8,-34 4,-4 6,26! 20,0 44,20 50,70 84,84 104,44 96,-10 76,-60!", CHESTNUT, 8)
    for tress in (
        "-20,-56 2,-30 8,0 4,32",
        "10,-56 28,-30 44,0 48,44",
        "40,-56 60,-20 66,20 64,66",
        "66,-56 86,-20 88,20 92,60",
    ):
        lock(p, tress, 25, CHESTNUT)
    for i, centre in enumerate((98 + 30j, 94 + 60j, 72 + 76j, 54 + 56j)):
        curl(p, centre, 15, CHESTNUT, 90 * i)
    ear(p, 28 + 18j, 0.92)
    p.part("-69,47! -56,48 -44,54 -32,52 -26,42! -27,58 -42,63 -58,58 -72,56!", CHESTNUT, rim=1.5)
    p.strands("-68,49 -52,52 -40,57 -28,52", "-70,54 -56,56 -42,61 -30,57", 3, 1.1)
    plume(p, "10,-120 70,-166 130,-156 166,-104", 44, RED)
    p.part("-52,-66! -48,-130 -30,-172 20,-182 62,-164 76,-116 82,-56!", INK, 8)
    p.line("-36,-104 -32,-138 -18,-164", 5, RAVEN)
    braid(p, "-52,-88 14,-88 80,-74", 24, 6)
    p.part("-122,-56! -70,-76 10,-74 90,-60 136,-22! 80,-30 10,-44 -60,-44", INK, 5)
    p.part(ribbon("-122,-56 -60,-44 10,-44 80,-30 136,-22", (6, 9, 6)), GOLD, rim=1.6)
    plume(p, "34,-88 90,-112 144,-84 160,-20 146,20", 42, WHITE)
    jewel(p, 30 - 88j, 13, RED)


def jack_of_diamonds() -> str:
    p = Painter()
    p.part("226,290! 380,284 440,312 470,380 450,450 448,510! 220,510!", GOLD, 22, 80)
    net(p, ("250,320 250,400 250,470", "424,310 462,384 444,470"), 5)
    p.part(ribbon("380,300 408,390 400,480", (20, 20)), BLUE, 3)
    belt(p, "230,474 350,482 450,472", 26, INK, 0.7)
    p.part("420,304! 476,318 520,380 548,450 548,510! 452,510! 462,400", BLUE, 16, folds=("490,400 506,450 500,494",))
    slashes(p, "446,322 466,352 474,392", "476,330 498,358 510,390", 3, WHITE, 10)
    with p.at(330 + 180j, 0.82, flip=True):
        head(p)
    p.part(
        "276,272! 190,298 128,360 98,440 92,510! 290,510! 306,420 346,340 352,312!",
        RED,
        24,
        70,
        folds=(
            "270,320 196,366 150,440 138,494",
            "300,334 240,400 208,494",
            "312,364 274,430 258,494",
            "220,310 160,360 122,430",
        ),
    )
    p.part(ribbon("344,316 298,410 278,510", (44, 40, 40)), INK, 4)
    sprigs(p, "324,348 298,410 283,476", 5, GOLD)
    braid(p, "366,318 322,410 302,505", 13, 12)
    braid(p, "268,283 194,306 136,364 107,440 101,505", 17, 14)
    pearls(p, "392,330 408,390 402,450", 7, 4.6)
    with p.at(330 + 180j, 0.82, flip=True):
        p.part(curve("-22,126 16,130 60,112") + scalloped("104,146 66,180 14,190 -30,178 -52,156", 12, 7), WHITE, 5)
        p.strands("-18,132 -40,160", "56,120 92,148", 9, 1.2)
        pearls(p, "92,148 60,171 14,180 -26,169 -42,154", 13, 2.6)
    with p.at(528 + 192j):
        halberd(p, "crescent", BLUE)
    with p.at(528 + 392j, 0.96, flip=True):
        gripping_arm(p, 126 + 92j, BLUE)
    corner_pip(p, "D")
    return p.svg()


PICTURES = {"packs/vienna/JD": jack_of_diamonds}
