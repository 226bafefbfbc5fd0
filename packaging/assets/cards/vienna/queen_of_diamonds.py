"""The Queen of diamonds: fair, in a standing lace collar, sniffing a rose."""

from assets.cards.vienna.dress import (
    FAIR,
)
from assets.cards.vienna.plants import rose
from assets.cards.vienna.suits import corner_pip
from assets.drawing.body import ROSE, curl, lock, pinch, woman
from assets.drawing.kit import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    RED,
    SEPIA,
    SKIN,
    WHITE,
    Painter,
    along,
    between,
    curve,
    ribbon,
    scalloped,
)
from assets.drawing.ornaments import acanthus, braid, jewel, pearls, sprigs


def queen_of_diamonds() -> str:
    p = Painter()
    p.part(
        "390,96! 436,124 466,196 496,270 548,330 560,400! 400,400!",
        WHITE,
        10,
        70,
        folds=("424,140 446,220 486,300", "440,150 474,250 530,336"),
    )
    braid(p, "406,96 442,134 468,198 498,270 548,334 560,380", 14, 14)
    p.part(
        "44,510! 62,430 118,356 220,316 470,316 546,346 584,424 596,510!",
        BLUE,
        22,
        folds=("124,372 90,426 74,490", "566,420 576,456 578,494"),
    )
    braid(p, "190,330 122,358 66,430 50,505", 17, 8)
    braid(p, "530,338 556,362 582,426 590,505", 17, 8)
    for flip in (False, True):
        with p.at(350, flip=flip):
            inner, outer = "74,330 56,300 26,270", "132,304 128,252 84,212"
            p.part(scalloped("60,200 104,222 130,260 132,306", 9, 7) + curve("74,336 20,280"), WHITE, 5)
            for (root, _), (tip, _) in zip(along(inner, 9), along(outer, 9), strict=True):
                p.line([root + (tip - root) * k / 8 for k in range(8)], 1.3)
            pearls(p, "70,212 100,230 120,262 123,300", 9, 2.6)
    p.part(
        "322,230! 322,276 304,298 254,316! 250,400! 450,400! 448,316! 402,296 384,268 388,210!",
        SKIN,
        9,
        40,
        ink=ROSE,
        hollows=("322,250 388,226 384,256 346,280 322,276",),
    )
    for bone in ("296,318 320,320 338,326", "356,326 376,319 404,318", "346,352 345,364 347,378"):
        p.line(bone, 1.4, SEPIA)
    pearls(p, "321,284 346,298 388,280", 9, 4.6)
    jewel(p, 346 + 312j, 7.5, BLUE)
    p.part("246,318! 276,356 346,376 422,356 454,318! 466,390 440,460 436,510! 264,510! 260,460 236,390", INK)
    for column in ("272,396 286,440 292,478", "424,396 410,440 404,478"):
        sprigs(p, column, 4, GOLD)
    p.part("298,370! 396,370! 374,440 358,510! 336,510! 320,440", GOLD, 8, 85)
    for i, (point, _) in enumerate(along("347,408 347,476", 3)):
        jewel(p, point, 10 - i, (BLUE, RED)[i % 2])
    for edge in ("298,376 320,440 334,500", "396,376 374,440 360,500"):
        pearls(p, edge, 14, 4.4)
    neckline = "248,316 278,352 346,370 420,352 452,316"
    p.part(scalloped([z - 9j for z in curve(neckline)], 20, 6) + curve(neckline)[::-1], WHITE, rim=1.4)
    braid(p, [z + 7j for z in curve(neckline)], 19, 10)
    for flip in (False, True):
        with p.at(350, flip=flip):
            p.part(
                "112,410! 190,400! 204,460 200,510! 112,510!",
                GREEN,
                14,
                folds=("140,440 150,470 146,494", "170,436 182,466 178,492"),
            )
            p.part("100,312! 146,308 188,334 208,376 196,416! 150,430 108,420! 98,370", RED, 17, 30)
            for slash in between("108,322 112,370 118,416", "140,316 190,356 188,408", 4):
                p.part(ribbon(slash, (2, 13, 13, 2)), WHITE, 2, rim=1.5)
            braid(p, "106,424 150,432 200,418", 17, 5)
    with p.at(350 + 182j, 0.8, -4):
        p.part("-56,-70 -72,-30 -70,20 -50,50 60,70 92,30 94,-30 66,-86 0,-104", FAIR, 12)
        woman(p, BLUE)
        p.part("-24,-66! -40,-50 -56,-28 -62,0! -74,-28 -66,-68 -30,-94!", FAIR, 4, rim=1.6)
        p.strands("-26,-68 -44,-48 -58,-26 -62,-4", "-32,-90 -62,-68 -72,-34 -64,-6", 6)
        p.part("-24,-66! 0,-50 30,-38 48,-12 58,22! 84,16 92,-30 70,-80 20,-100 -30,-94!", FAIR, 9, rim=1.6)
        p.strands("-22,-67 2,-51 32,-38 50,-10 60,20", "-24,-94 24,-96 68,-76 88,-30 80,16", 14)
        for tress in (
            "84,-10 98,30 92,70 108,110 104,150",
            "70,0 82,40 76,80 90,120 84,164",
            "58,4 64,40 58,76 70,112 62,150",
        ):
            lock(p, tress, 24, FAIR)
        for centre in (104 + 128j, 84 + 148j, 62 + 134j):
            curl(p, centre, 13, FAIR, centre.real * 9)
        curl(p, 70 + 8j, 16, FAIR, 40)
        curl(p, 84 - 14j, 14, FAIR, 120)
        p.part(
            "-54,-96! -84,-150 -88,-210! 108,-210! 102,-150 72,-92!",
            BLUE,
            16,
            80,
            folds=("-24,-130 -32,-170 -30,-200", "38,-130 48,-170 46,-200"),
        )
        for arch in ("-62,-116 -84,-156 -88,-205", "80,-112 102,-156 108,-205", "6,-130 7,-170 8,-205"):
            p.part(ribbon(arch, (15, 17)), GOLD, 3)
            pearls(p, arch, 8, 5)
        for foot, size, lean in ((-46 - 98j, 0.95, -24), (62 - 94j, 0.95, 26), (5 - 106j, 1.05, 0)):
            with p.at(foot, size, lean):
                acanthus(p)
        p.part("-54,-76! 4,-86 70,-70! 74,-98! 4,-112 -58,-102!", GOLD, 7, 90)
        pearls(p, "-54,-76 4,-85 70,-70", 15, 4.4)
        for (point, _), colour in zip(along("-42,-93 4,-100 58,-89", 4), (RED, GREEN, RED, GREEN), strict=True):
            jewel(p, point, 6.5, colour)
    p.part(ribbon("268,236 240,290 216,392", (5, 5)), GREEN, rim=1.4)
    for turn in (-58, 66):
        with p.at(246 + 276j, degrees=turn):
            p.part("0,0! -11,-20 0,-46! 11,-20", GREEN, 3, rim=1.6, folds=("0,-2 0,-40",))
    with p.at(278 + 216j, 0.95, 20):
        rose(p)
    with p.at(226 + 358j, 0.92, -38, flip=True):
        pinch(p)
    p.part(
        "160,388! 190,424! 176,470 160,510! 84,510! 104,448",
        GREEN,
        16,
        20,
        folds=("154,420 126,456 112,492", "172,442 156,470 140,492"),
    )
    p.part(scalloped("160,378 182,390 196,418", 6, 6) + curve("186,428 168,406 152,390"), WHITE, 2, rim=1.5)
    braid(p, "146,392 168,408 186,436", 16, 3)
    corner_pip(p, "D")
    return p.svg()


PICTURES = {"packs/vienna/QD": queen_of_diamonds}
