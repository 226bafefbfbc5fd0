"""The Queen of clubs: in profile, her dark hair in a net, in green, looking into a mirror."""

from assets.cards.vienna.dress import (
    RAVEN,
    gems,
    net,
    plait,
    slashes,
)
from assets.cards.vienna.faces import Profile, ear, mirrored, profile
from assets.cards.vienna.hands import forearm, ladys_grip
from assets.cards.vienna.plants import daisy
from assets.cards.vienna.suits import corner_pip
from assets.drawing.body import LIP, ROSE, curl
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, SKIN, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import acanthus, braid, jewel, pearls, sprigs

FACE = Profile(
    front="-40,-84 -55,-52 -61,-22 -59,-4 -65,13 -76,29 -74,37 -64,42! -67,53 -61,59! -65,66 -58,74 -60,86 -50,97",
    nostril=-65 + 38j,
    lips=-61 + 60j,
    brow="-57,-17 -44,-22 -28,-21 -14,-12",
    iris=GREEN,
    brow_weight=3,
    lip_colour=LIP,
    shade=ROSE,
    throat="-28,97 -14,101 -9,122 -14,150! 62,150! 50,110 52,66",
    jaw="-26,96 -4,86 14,68 22,48",
)


def crown(p: Painter) -> None:
    p.part(
        "-38,-90! -62,-140 -56,-206! 96,-206! 100,-130 72,-70!",
        RED,
        16,
        80,
        folds=("0,-120 -8,-160 -4,-200", "44,-112 54,-160 50,-200"),
    )
    for point, _ in along("-38,-96 18,-94 72,-76", 4):
        with p.at(point, degrees=(point.real - 10) / 3.4):
            p.part("-19,6! -6,-24 -4,-62! 4,-62! 6,-24 19,6!", GOLD, 3)
            daisy(p, -74j, 21, GOLD, 6)
            p.part(oval(-74j, 7), BLUE, rim=1.4)
            p.part(oval(-102j, 6), WHITE, rim=1.4)
    p.part("-50,-72! 14,-68 78,-48! 86,-78! 18,-96 -52,-100!", GOLD, 7, 90)
    gems(p, "-38,-86 16,-82 68,-67", 4, 7, (GREEN, RED))
    pearls(p, "-50,-72 14,-68 78,-48", 15, 4.4)


def head(p: Painter) -> None:
    profile(p, FACE)
    p.part("70,-50 116,-34 136,14 122,62 82,78 52,50", RAVEN, 10)
    net(p, ("72,-46 60,10 62,60", "112,-34 134,14 112,68"), 4, GOLD, 3)
    pearls(p, "80,-52 117,-34 136,14 122,62 82,78", 17, 4.6)
    p.part("-54,-68! -36,-50 -10,-36 8,-8 24,6 46,34 62,52! 78,10 80,-50 20,-80", RAVEN, 8, rim=1.8)
    p.strands("-48,-66 -10,-42 12,-10 40,16 62,44", "20,-66 50,-52 70,-26 74,6 66,40", 9, 1.4, "#a89c94")
    ear(p, 24 + 20j, 0.8)
    for centre in (-46 - 58j, -26 - 48j, -6 - 36j, 8 - 18j):
        curl(p, centre, 12, RAVEN, centre.real * 5)
    plait(p, "52,-52 66,-6 62,48", 6, 24, RAVEN)
    p.part(oval(22 + 40j, 4), GOLD, rim=1.3)
    p.part("22,44! 29,58 22,66 15,58", WHITE, 2, rim=1.5)
    crown(p)


def mirror(p: Painter) -> None:
    p.part(ribbon("0,-70 0,54", (11, 13)), GOLD, 4, 90)
    for height in (-56j, 54j):
        p.part(oval(height, 11, 7), GOLD, 2)
    rim = oval(-128j, 42, 58)
    with p.at(-182j, 0.5):
        acanthus(p)
    p.part(scalloped([*rim, rim[0]], 18, 6), GOLD, 5)
    p.part(oval(-128j, 31, 47), "#cfe2ea", 7, 130, ink=BLUE)
    for gleam in ("-20,-126 6,-162", "-18,-108 16,-154"):
        p.line(gleam, 6, WHITE)
    jewel(p, -70j, 7, RED)


def queen_of_clubs() -> str:
    p = Painter()
    with p.at(320):
        p.part(mirrored("0,350 130,338 216,380 256,450 266,510! 0,510"), BLUE, 20)
        for flip in (False, True):
            with p.at(0j, flip=flip):
                braid(p, "150,350 210,386 247,450 257,505", 17, 9)
    with p.at(336):
        fan = "0,300 30,236 104,206 160,236 164,296 108,344"
        p.part(scalloped(fan, 18, 7), WHITE, 6)
        for tip, _ in along(fan, 19)[3:-1]:
            p.line([60 + 330j + (tip - 60 - 330j) * k / 10 for k in range(11)], 1.3)
        pearls(p, "70,222 106,218 150,242 153,292 122,324", 14, 3.2, GOLD)
    with p.at(320):
        for flip in (False, True):
            with p.at(0j, flip=flip):
                p.flat("60,400! 130,400! 130,510! 60,510!")
                p.part("112,410! 196,404! 210,460 210,510! 118,510!", RED, 14)
                slashes(p, "134,436 136,470 138,520", "182,428 190,466 190,520", 3, WHITE, 9)
                p.part("90,328! 146,336 188,368 204,408! 154,428 100,424!", GREEN, 17, 30)
                slashes(p, "116,344 118,380 118,418", "148,344 178,372 188,404", 4, GOLD)
                braid(p, "98,428 154,431 207,411", 17, 6)
    with p.at(342 + 192j, 0.88, -3):
        head(p)
    p.part("334,296! 314,314 244,332! 250,390! 400,390! 420,330! 388,304!", SKIN, 3, 40, ink=ROSE, rim=0)
    p.line("338,290 332,304 306,318 244,332", 2.4, taper=(1, 1))
    p.line("390,284 396,310 424,330", 2.4, taper=(1, 1))
    pearls(p, "335,300 360,308 391,294", 8, 4.4)
    pearls(p, "322,312 322,338 344,348 376,338 398,314", 15, 4.2)
    with p.at(320):
        p.part(mirrored("0,380 60,370 92,328! 114,340! 110,410 84,470 80,510! 0,510"), GREEN, 20)
        p.part(mirrored("0,380 50,376! 38,440 24,510! 0,510"), INK)
        gems(p, "0,416 0,474", 3, 8.5, (RED, BLUE))
        for flip in (False, True):
            with p.at(0j, flip=flip):
                braid(p, "52,384 40,440 27,505", 14, 7)
                sprigs(p, "80,404 60,476", 3, GOLD)
        p.part(scalloped("-84,326 -56,360 0,370 56,360 84,326", 22, 5) + curve("94,334 0,384 -94,334"), WHITE, rim=1.4)
        braid(p, "-98,326 -62,372 0,385 62,372 98,326", 18, 12)
    with p.at(202 + 380j, 1.0, 3):
        mirror(p)
        with p.at(0j, 0.92, -24, flip=True):
            ladys_grip(p)
            forearm(p, 58 + 16j, 122 + 84j, RED, 32)
    corner_pip(p, "C")
    return p.svg()


PICTURES = {"packs/vienna/QC": queen_of_clubs}
