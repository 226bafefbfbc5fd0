"""The King of clubs: stout, full-faced and fork-bearded, in green, with sceptre and orb."""

from assets.cards.vienna.dress import CHESTNUT, chain, gems, net
from assets.cards.vienna.faces import PALE_LIP, full_face, full_mouth, mirrored
from assets.cards.vienna.hands import cupped_hand, forearm, gripping_arm
from assets.cards.vienna.plants import leaf
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import staff_of_state
from assets.drawing.body import curl, lock
from assets.drawing.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, SEPIA, SKIN, WHITE, Painter, curve, oval, ribbon
from assets.drawing.ornaments import acanthus, braid, ermine, jewel, pearls, sprigs


def crown(p: Painter) -> None:
    """A mitre crown: two chased shells, and an arch between them."""
    p.part("-60,-80! -70,-215! 70,-215! 60,-80!", RED, 16, 80)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part("20,-84! 28,-140 52,-190 84,-222! 112,-176 108,-124 74,-76!", GOLD, 12)
            p.part("40,-104! 46,-142 62,-174 82,-196! 96,-166 92,-130 72,-100!", GREEN, 8)
            pearls(p, "27,-104 35,-142 56,-184 82,-212", 11, 4.4)
            pearls(p, "90,-202 105,-170 101,-128 84,-98", 10, 4.4)
            jewel(p, 72 - 154j, 9, RED)
    p.part(ribbon("0,-100 0,-215", (22, 22)), GOLD, 3)
    gems(p, "0,-158 0,-202", 3, 6, (BLUE, RED))
    for foot, size, lean in ((-58 - 76j, 0.85, -20), (58 - 76j, 0.85, 20), (-84j, 1.05, 0)):
        with p.at(foot, size, lean):
            acanthus(p)
    p.part("-74,-40! 0,-50 74,-40! 80,-76! 0,-87 -80,-76!", GOLD, 9, 90)
    gems(p, "-60,-61 0,-69 60,-61", 5, 8.5, (BLUE, RED))
    pearls(p, "-74,-40 0,-49 74,-40", 17, 4.4)


def head(p: Painter) -> None:
    p.part(mirrored("0,-60 74,-48 92,0 94,56 60,90 0,96"), CHESTNUT, 10)
    full_face(p, "0,-86 50,-72 65,-30 67,10 69,44 56,84 0,108", BROWN, brow=7, nose=16, shade=SEPIA, gaze=-2)
    p.line("-30,-33 0,-36 30,-33", 1.3, SEPIA)
    p.part(mirrored("0,58 30,56 52,50 68,26! 78,66 70,116 46,164! 20,146 0,124"), CHESTNUT, 9)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            for i, centre in enumerate((76 - 26j, 86 - 2j, 74 + 14j, 90 + 28j, 82 + 54j)):
                curl(p, centre, 15, CHESTNUT, 70 * i)
            for tress in (
                "68,44 70,80 64,112 62,146",
                "50,58 54,96 48,130 52,168",
                "30,70 34,104 32,138 42,176",
                "10,80 12,106 18,134 30,162",
            ):
                lock(p, tress, 24, CHESTNUT)
    p.flat("-22,62! 0,56 22,62! 14,78 0,82 -14,78", SKIN)
    full_mouth(p, 66j, PALE_LIP)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part("0,50! 16,48 34,56 48,66 64,62! 54,77 34,74 16,63 0,60!", CHESTNUT, 2, rim=1.6)
            p.strands("2,52 18,52 38,62 58,67", "2,58 18,61 34,70 54,74", 4, 1.2)
    crown(p)


def orb(p: Painter) -> None:
    p.part("-6,-36! -4,-56! -19,-52! -19,-72! -4,-68! -9,-86! 9,-86! 4,-68! 19,-72! 19,-52! 4,-56! 6,-36!", GOLD, 4)
    p.part(oval(0j, 42), BLUE, 14)
    p.part(ribbon("0,-42 -2,-20 -2,2", (13, 14)), GOLD, 2, rim=1.7)
    p.part(ribbon("-42,-6 0,0 42,-6", (13, 13)), GOLD, 2, rim=1.7)
    pearls(p, "-35,-5 0,0 35,-5", 7, 3)
    p.line("-32,-17 -26,-27 -16,-33", 4, WHITE)
    p.part(oval(-62j, 4.5), RED, rim=1.3)


def pine_cone(p: Painter) -> None:
    p.part(mirrored("0,-84 15,-60 22,-30 14,-6 0,0"), GOLD, 7)
    net(p, ("-4,-76 -21,-32 -12,-6", "4,-76 21,-32 12,-6"), 4, width=1.8)
    p.part(oval(-86j, 7), WHITE, 2, rim=1.8)
    for lean in (-48, 48, 0):
        leaf(p, 0j, lean, 32, GOLD)


def king_of_clubs() -> str:
    p = Painter()
    with p.at(320):
        p.part(
            mirrored("0,262 100,272 190,304 250,370 274,450 276,510! 0,510"),
            GREEN,
            26,
            70,
            folds=(
                "-214,376 -238,430 -246,490",
                "214,376 238,430 246,490",
                "-170,400 -176,450 -172,494",
                "170,400 176,450 172,494",
            ),
        )
        p.part(mirrored("0,290 70,290! 100,400 110,510! 0,510"), RED, 20, 80)
        for x in (-52, 52):
            sprigs(p, f"{x},426 {x * 1.1},478", 3, GOLD)
        braid(p, "0,380 0,506", 26, 5)
        for flip in (False, True):
            with p.at(0j, flip=flip):
                braid(p, "236,364 262,440 266,505", 18, 7)
                p.part("74,380! 108,380! 134,510! 96,510!", WHITE, 6)
                ermine(p, "100,428 112,474", 2)
        cape = "226,340 170,380 90,396 0,400 -90,396 -170,380 -226,340"
        p.part(curve("-226,340 -180,298 -90,268 0,260 90,268 180,298 226,340") + curve(cape), INK, 8)
        braid(p, cape, 24, 18)
        for row in ("-186,328 -150,310 -122,326 -92,358", "186,328 150,310 122,326 92,358"):
            sprigs(p, row, 4, GOLD)
        chain(p, "-110,280 -72,338 0,366 72,338 110,280", 25)
    with p.at(320 + 198j, 0.82):
        head(p)
    with p.at(170 + 404j, degrees=4):
        with p.at(-216j):
            staff_of_state(p, RED, 280)
            pine_cone(p)
        with p.at(0j, flip=True):
            gripping_arm(p, 104 + 86j, RED)
    with p.at(472 + 408j, 1.02):
        with p.at(-36j):
            orb(p)
        cupped_hand(p)
        forearm(p, 58 + 22j, 102 + 86j, RED)
    corner_pip(p, "C")
    return p.svg()


PICTURES = {"packs/vienna/KC": king_of_clubs}
