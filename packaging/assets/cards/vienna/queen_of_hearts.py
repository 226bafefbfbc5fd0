"""The Queen of hearts: young and smiling, with long plaits, in red, holding a tulip."""

from assets.cards.vienna.dress import (
    CHESTNUT,
    chain,
    net,
    plait,
)
from assets.cards.vienna.faces import Face, mirrored, mouth, three_quarter
from assets.cards.vienna.hands import forearm, ladys_grip
from assets.cards.vienna.suits import corner_pip
from assets.drawing.body import LIP, ROSE, lock
from assets.drawing.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, SKIN, WHITE, Painter, along, curve, ribbon, scalloped
from assets.drawing.ornaments import braid, ermine, jewel, pearls, sprigs

FACE = Face(
    skull="-46,-78 -57,-44 -61,-16 -59,1 -63,24 -57,48 -44,72 -32,88 -16,93 8,86 40,64 56,36 62,4 62,-34 50,-76 0,-92",
    nose="-28,-12 -25,2 -28,16 -35,27 -36,33 -32,38 -26,39",
    brows=("-8,-18 6,-24 24,-24 38,-14", "-30,-17 -41,-23 -52,-22 -59,-15"),
    iris=BROWN,
    brow_weight=2.9,
    eye_size=1.1,
    gaze=2.5,
    shade=ROSE,
)


def crown(p: Painter) -> None:
    """Flat in front: one broad jewelled plate."""
    p.part("-60,-72! -98,-206! 108,-206! 72,-66!", GOLD, 14, 80)
    for panel in (
        "-54,-104! -76,-176 -56,-196 -36,-180 -28,-108!",
        "-16,-110! -18,-182 4,-200 26,-182 22,-110!",
        "34,-108! 44,-180 66,-196 86,-176 64,-100!",
    ):
        p.part(panel, RED, 8)
    for column in ("-44,-122 -55,-172", "3,-126 4,-176", "52,-120 64,-172"):
        pearls(p, column, 2, 6)
        jewel(p, along(column, 3)[1][0], 9, GREEN)
    for edge in ("-66,-100 -96,-200", "78,-94 106,-200"):
        pearls(p, edge, 10, 5.4)
    braid(p, "-66,-82 2,-92 76,-76", 24, 6, BLUE, GOLD)
    pearls(p, "-62,-68 2,-78 72,-62", 15, 4.6)


def head(p: Painter) -> None:
    p.part("-56,-74 -76,-30 -74,24 -54,60 60,70 88,30 90,-30 68,-76 0,-96", CHESTNUT, 12)
    three_quarter(p, FACE)
    mouth(p, -21 + 57j, LIP, 4, 0.92)
    p.part("-20,-62! -40,-46 -56,-24 -62,6! -76,-24 -68,-66 -24,-86!", CHESTNUT, 4, rim=1.6)
    p.strands("-22,-64 -44,-45 -58,-22 -63,2", "-30,-82 -62,-64 -73,-30 -65,0", 6)
    p.part("-20,-62! 4,-44 34,-32 50,-4 56,34! 82,22 90,-30 70,-74 20,-90 -24,-86!", CHESTNUT, 8, rim=1.6)
    p.strands("-18,-63 6,-46 36,-32 52,-2 58,30", "-10,-84 30,-84 68,-68 86,-26 76,22", 12)
    plait(p, "68,34 66,100 56,160 58,220 50,270", 12, 34, CHESTNUT)
    for centre in (68 + 22j, 49 + 282j):
        jewel(p, centre, 12, BLUE)
    lock(p, "49,294 53,312 45,336", 26, CHESTNUT)
    crown(p)


def tulip(p: Painter) -> None:
    p.part(ribbon("2,-130 -4,-60 0,56", (7, 7)), GREEN, 2, rim=1.5)
    p.part("-2,-44! -30,-76 -40,-126! -14,-94", GREEN, 4, folds=("-4,-50 -24,-84 -36,-118",))
    p.part("-1,-50! 18,-92 46,-116! 30,-74", GREEN, 4, folds=("2,-54 22,-84 42,-110",))
    with p.at(2 - 128j, 1.1):
        p.part("0,0! -20,-30 -14,-62! 0,-54! 15,-62! 20,-30", RED, 5)
        p.part("0,0! -19,-32 0,-72! 19,-32", GOLD, 5, folds=("0,-10 0,-62",))
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part("-2,2! 20,-6 28,-32 36,-62! 12,-48 0,-24", GOLD, 5)
                p.line("6,-4 16,-24 28,-52", 7, RED)


def queen_of_hearts() -> str:
    p = Painter()
    p.part(
        "262,104! 222,130 196,200 168,280 104,350 66,430 56,510! 584,510! 566,424 510,350 420,300 330,120!",
        BLUE,
        18,
        70,
        folds=("230,170 208,250 176,316", "116,370 90,436 82,494", "528,400 552,446 558,494"),
    )
    for hem in ("264,106 225,133 200,200 172,282 108,352 72,430 63,505", "440,310 508,354 561,426 577,505"):
        braid(p, hem, 15, 16)
    with p.at(320):
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.part(
                    "84,316! 132,332 168,376 200,440 222,510! 70,510!",
                    RED,
                    18,
                    folds=("128,380 146,440 150,494", "152,380 180,440 192,494"),
                )
                p.part(ribbon("84,314 108,380 104,440 112,505", (26, 40, 36)), WHITE, 6)
                with p.at(0j, 0.8):
                    ermine(p, "130,450 134,520 138,590", 4)
                sprigs(p, "140,372 176,470", 4, GOLD)
        p.part(
            "-30,230! -28,276 -46,300 -84,316! -84,400! 84,400! 84,316! 46,300 28,276 28,230!",
            SKIN,
            8,
            40,
            ink=ROSE,
            hollows=("28,252 -30,230 -28,258 4,278 28,274",),
        )
        p.part(mirrored("0,366 60,362 70,356! 76,312! 88,318! 94,390 78,460 84,510! 0,510"), RED, 18)
        p.part(mirrored("0,368 52,366! 44,440 30,510! 0,510"), INK)
        net(p, ("-44,390 -38,440 -26,500", "44,390 38,440 26,500"), 3, GOLD, 3)
        for edge in ("-54,372 -46,440 -32,505", "54,372 46,440 32,505"):
            braid(p, edge, 14, 7)
        p.part(scalloped("-70,352 0,360 70,352", 14, 5) + curve("70,366 0,372 -70,366"), WHITE, rim=1.4)
        braid(p, "-72,368 0,378 72,368", 18, 8)
        for strap in ("-78,312 -72,376", "78,312 72,376"):
            braid(p, strap, 15, 4)
        pearls(p, "-33,282 0,298 32,284", 9, 4.4)
        chain(p, "-46,298 -26,322 0,332 26,322 46,298", 9)
        jewel(p, 338j, 9, GREEN)
    with p.at(324 + 190j, 0.86, 8, flip=True):
        plait(p, "-58,40 -68,100 -84,150 -100,210", 9, 30, CHESTNUT)
        jewel(p, -103 + 222j, 11, BLUE)
        lock(p, "-105,234 -111,254 -107,278", 24, CHESTNUT)
        head(p)
    with p.at(466 + 378j, degrees=8):
        tulip(p)
        with p.at(0j, 0.95, 16):
            ladys_grip(p)
            forearm(p, 58 + 16j, 124 + 100j, GREEN, 32)
    corner_pip(p, "H")
    return p.svg()


PICTURES = {"packs/vienna/QH": queen_of_hearts}
