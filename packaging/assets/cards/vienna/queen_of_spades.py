"""The Queen of spades: full-faced and grave, veiled, in blue, with a basket of flowers."""

from assets.cards.vienna.dress import (
    FAIR,
    GREY,
    gems,
    net,
)
from assets.cards.vienna.faces import full_face, full_mouth, mirrored
from assets.cards.vienna.hands import forearm, resting_hand
from assets.cards.vienna.plants import daisy, leaf, rose
from assets.cards.vienna.suits import corner_pip
from assets.drawing.body import LIP, ROSE, curl
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, SKIN, WHITE, Painter, along, curve, oval, scalloped
from assets.drawing.ornaments import braid, ermine, jewel, pearls, sprigs


def crown(p: Painter) -> None:
    """Flat in front, and cut into three gables."""
    p.part("-60,-90! -84,-210! 84,-210! 60,-90!", INK, 6)
    p.part(mirrored("0,-212 34,-150! 62,-176 96,-204! 84,-140 66,-72! 0,-82"), GOLD, 12)
    p.part(mirrored("0,-184 20,-146 14,-116! 0,-116"), BLUE, 5)
    jewel(p, -142j, 10, RED)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part("32,-114! 42,-140 78,-170! 70,-134 60,-108!", BLUE, 5)
            pearls(p, "8,-198 34,-152! 62,-177 94,-202", 12, 4.6)
            jewel(p, 55 - 132j, 7, RED)
    p.part("-64,-66! 0,-76 64,-66! 71,-96! 0,-106 -71,-96!", GOLD, 7, 90)
    gems(p, "-52,-83 0,-91 52,-83", 5, 7, (GREEN, RED))


def head(p: Painter) -> None:
    p.part(mirrored("0,-90 62,-70 78,-10 72,50 40,80 0,84"), FAIR, 10)
    p.part(
        mirrored("0,60 30,60! 31,112 42,140! 0,150"), SKIN, 7, ink=ROSE, hollows=("-30,84 30,80 28,106 0,118 -28,104",)
    )
    full_face(p, "0,-86 44,-72 57,-30 57,10 50,48 30,84 0,100", BLUE, brow=3.2, nose=11, shade=ROSE, gaze=2.5)
    full_mouth(p, 63j, LIP)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part("0,-66! 18,-48 42,-36 54,-8 56,24! 76,4 76,-44 56,-76 0,-84!", GREY, 5, rim=1.6)
            p.strands("2,-66 20,-50 44,-37 57,16", "20,-78 56,-70 73,-36 68,10", 7, 1.3)
            for i, centre in enumerate((68 - 4j, 66 + 20j, 60 + 42j)):
                curl(p, centre, 13, GREY, 80 * i)
            p.part("54,56! 60,70 54,77 48,70", BLUE, 2, rim=1.5)
            p.part(
                "56,-76! 74,-44 82,10 80,70 96,130 110,176! 156,150! 122,90 108,10 96,-54 72,-86!",
                WHITE,
                8,
                folds=("82,-56 96,14 102,90 132,158",),
            )
            braid(p, "58,-72 76,-42 84,10 83,70 98,130 112,174", 12, 16)
    crown(p)


def basket(p: Painter) -> None:
    for foot, lean in ((-50 - 30j, -70), (-30 - 44j, -34), (4 - 50j, 4), (36 - 44j, 40), (52 - 30j, 76)):
        leaf(p, foot, lean, 54)
    daisy(p, -24 - 56j, 21)
    daisy(p, 26 - 58j, 19, GOLD, 6)
    daisy(p, -56 - 26j, 20, GOLD, 6)
    daisy(p, 58 - 26j, 21)
    for centre in (-20 - 24j, 24 - 24j):
        with p.at(centre, 0.82, centre.real):
            rose(p)
    p.part("-72,-6! 72,-6! 62,30 46,56! -46,56! -62,30", "#d9a350", 12)
    net(p, ("-70,-2 0,2 70,-2", "-46,54 0,56 46,54"), 7, width=1.8)
    for rim, count in (("-72,-6 0,0 72,-6", 13), ("-46,54 0,58 46,54", 9)):
        for point, heading in along(rim, count):
            with p.at(point, heading, -35):
                p.part(oval(0j, 9, 5), "#d9a350", rim=1.6)


def queen_of_spades() -> str:
    p = Painter()
    with p.at(320):
        p.part(
            mirrored("0,286 90,294 172,326 226,396 250,470 252,510! 0,510"),
            BLUE,
            24,
            folds=("-170,370 -198,430 -204,494", "170,370 198,430 204,494"),
        )
        p.part(mirrored("0,290 80,300! 100,390 80,460 84,510! 0,510"), INK)
        for flip in (False, True):
            with p.at(0j, flip=flip):
                braid(p, "104,306 168,334 218,398 241,470 243,505", 17, 13)
                sprigs(p, "142,336 168,380 176,420", 3, GOLD)
                p.part("60,292! 112,300! 138,380 122,450 126,510! 84,510! 80,450 92,380", WHITE, 7)
                ermine(p, "112,366 106,420 102,470", 3)
                sprigs(p, "46,392 40,474", 4, GOLD)
        braid(p, "0,340 0,500", 22, 7, RED, GOLD)
        pearls(p, "-66,314 -46,364 0,384 46,364 66,314", 21, 5)
        jewel(p, 392j, 12, BLUE)
    with p.at(320 + 190j, 0.82, -3):
        p.part(mirrored("0,-60 90,-40 110,80 110,150 0,150"), WHITE, 14)
        head(p)
        p.part(curve("-40,122 0,134 40,122") + scalloped("70,146 40,176 0,184 -40,176 -70,146", 11, 7), WHITE, 4)
        pearls(p, "-56,148 -34,166 0,173 34,166 56,148", 11, 2.6)
        braid(p, "-38,122 0,134 38,122", 15, 5)
    with p.at(436 + 396j):
        basket(p)
    with p.at(258 + 420j, 0.88, -26, flip=True):
        resting_hand(p, ROSE)
        forearm(p, 62 + 0j, 160 + 6j, RED, 34)
    with p.at(458 + 432j, 0.82, 16):
        resting_hand(p, ROSE)
        forearm(p, 62 + 0j, 126 + 26j, RED, 34)
    corner_pip(p, "S")
    return p.svg()


PICTURES = {"packs/vienna/QS": queen_of_spades}
