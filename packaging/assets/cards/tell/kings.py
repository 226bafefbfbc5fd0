"""The four Kings, on horseback."""

from assets.cards.tell import faces, horses
from assets.cards.tell.dress import FAIR, GREY, HIGH, SABLE, belt, chain, finish, locks, puff, ruff
from assets.cards.tell.hands import Hand, arm, resting
from assets.cards.tell.signs import acorn, bell, heart, leaf
from assets.drawing.body import curl
from assets.drawing.kit import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    INK,
    RED,
    SKIN,
    WHITE,
    Painter,
    along,
    curve,
    oval,
    ribbon,
    scalloped,
)
from assets.drawing.ornaments import acanthus, braid, ermine, jewel, pearls, sceptre, sprigs


def _circlet(p: Painter, stone: str, half: float = 70) -> None:
    p.part(f"{4 - half},-42! -4,-50 {half + 2},-38! {half + 6},-70! -4,-82 {-half},-74!", GOLD, 8, 90)
    for point, _ in along(f"{18 - half},-60 -4,-66 {half - 12},-56", 4):
        jewel(p, point, 8, stone)


def _staff(p: Painter, colour: str) -> None:
    """A sceptre's rod, gripped at the origin, to carry a head at 0,-236."""
    p.part(ribbon("0,70 0,-236", (15, 13)), colour, 4, 90)
    for height in (62j, -70j, -130j, -190j, -230j):
        p.part(oval(height, 13, 7), GOLD, 2)


def _cross_sceptre(p: Painter) -> None:
    _staff(p, INK)
    with p.at(-273j):
        for turn in (1, 1j, -1, -1j):
            with p.at(0j, turn):
                p.part("-5,0! -8,-22 -18,-42! 0,-38 18,-42! 8,-22 5,0!", GOLD, 4)
    jewel(p, -273j, 10, RED)


def _tulip_sceptre(p: Painter) -> None:
    _staff(p, GOLD)
    p.part("-14,-262! -16,-296 0,-326! 16,-296 14,-262!", GOLD, 5, folds=("0,-270 0,-312",))
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.part(
                "0,-236! 20,-246 27,-272 28,-294 40,-308! 16,-300 4,-278 0,-256!",
                GOLD,
                5,
                folds=("8,-248 17,-270 21,-292",),
            )
    jewel(p, -248j, 7, GREEN)


def _sun_sceptre(p: Painter) -> None:
    _staff(p, GOLD)
    for ray in range(10):
        with p.at(-274j, degrees=36 * ray):
            p.part("-9,-14! 0,-44! 9,-14!", GOLD, 4, rim=1.6)
    jewel(p, -274j, 14, BLUE)


def king_of_acorns() -> str:
    """A fair man in his prime, on a chestnut."""
    p = Painter()
    grip = Hand(388 + 424j, -22, size=0.8)
    p.part(
        "300,510! 290,330 330,256 410,228 490,250 550,310 584,410 596,510!",
        RED,
        24,
        folds=("548,350 566,420 572,490", "526,430 538,466 540,496"),
    )
    p.part("350,250! 460,250! 470,400 490,510! 320,510! 330,380", GREEN, 20, 80)
    p.part("340,462! 484,462! 490,510! 330,510!", INK, 3)
    pearls(p, "378,479 472,479", 6, 5, GOLD)
    for column in ("362,330 358,390", "428,330 430,390"):
        sprigs(p, column, 3, GOLD)
    braid(p, "396,290 394,400 396,462", 22, 7)
    arm(p, 504 + 320j, 522 + 420j, grip, BLUE)
    p.part(
        curve("280,304 312,256 400,222 492,246 548,302") + scalloped("548,302 480,322 396,310 330,322 280,304", 18, 4),
        WHITE,
        10,
    )
    ermine(p, "446,292 478,296 514,292", 3)
    ermine(p, "462,262 490,268", 2)
    for point, _ in along("350,246 366,286 396,300 428,284 444,246", 9):
        jewel(p, point, 6.5, RED)
    with p.at(400 + 164j, 0.72, -3):
        p.part("-62,-50 -78,10 -72,70 -30,96 70,100 100,66 94,0 72,-50", FAIR, 10)
        locks(p, 22, FAIR, "-60,-46 -74,-10 -70,30 -80,70")
        faces.SOVEREIGN.draw(p, BLUE, -3, BROWN)
        locks(p, 26, FAIR, "72,-46 92,-10 88,30 102,76", "52,-50 66,-14 62,30 76,84")
        for centre in (-74 + 70j, 94 + 74j, 68 + 84j):
            curl(p, centre, 15, FAIR)
        locks(p, 22, FAIR, "-2,84 -2,108 -16,138", "-30,84 -32,108 -24,138", "-17,80 -16,112 -22,152")
        faces.mouth(p, -18 + 68j, 15, 19, 1, 6)
        locks(p, 15, FAIR, "-23,54 0,57 18,66 40,56", "-17,54 -36,57 -50,65 -68,56")
        p.part("-58,-70! -56,-120 0,-146 60,-118 66,-66!", RED, 12)
        for foot, size, lean in ((-56 - 72j, 1.1, -22), (62 - 68j, 1.1, 22), (-2 - 78j, 1.35, 0)):
            with p.at(foot, size, lean):
                acanthus(p)
        _circlet(p, GREEN)
    horses.chestnut(p)
    with grip.frame(p), p.at(-30j, 1.1):
        sceptre(p)
    grip.draw(p, GOLD)
    return finish(p, acorn, HIGH)


def king_of_hearts() -> str:
    """An old emperor under an arched crown, on a white palfrey."""
    p = Painter()
    grip = Hand(466 + 420j, 18, size=0.8)
    p.part("300,510! 300,330 340,264 420,240 500,262 560,320 588,410 598,510!", RED, 24, folds=("556,460 560,496",))
    p.part("366,260! 460,260! 462,510! 340,510!", GOLD, 16, 80)
    sprigs(p, "392,380 388,476", 4, RED)
    sprigs(p, "420,366 418,486", 5, RED)
    p.part(ribbon("372,246 346,330 344,505", (34, 50, 36)), WHITE, 8)
    ermine(p, "358,280 350,312", 2)
    p.part(ribbon("456,246 476,330 466,505", (34, 56, 40)), WHITE, 8)
    ermine(p, "468,280 478,340 466,478", 6)
    arm(p, 526 + 326j, 560 + 438j, grip, RED, (72, 64, 48))
    braid(p, "496,330 530,346 570,336", 18, 4)
    with p.at(414 + 176j, 0.72, 2):
        p.part("-64,-50 -82,10 -80,80 -30,100 70,104 102,76 94,0 72,-50", GREY, 10)
        locks(p, 22, WHITE, "-62,-46 -76,-6 -72,36 -84,84")
        faces.PATRIARCH.draw(p, BLUE, -3, WHITE)
        locks(p, 25, WHITE, "74,-46 92,-6 88,40 102,92", "54,-50 68,-14 64,30 78,88")
        p.part("-62,36! -46,60 -14,62 22,62 46,46 58,14! 66,70 52,140 -14,232! -60,150 -68,80", WHITE, 8)
        locks(
            p,
            25,
            WHITE,
            "56,36 58,84 44,130 40,172",
            "-58,54 -64,100 -54,140 -56,178",
            "36,60 38,110 20,160 18,206",
            "-40,76 -44,124 -34,170 -38,212",
        )
        locks(p, 26, WHITE, "12,76 14,126 0,176 -2,226", "-14,82 -18,134 -12,190 -20,242")
        p.flat("-32,62! -14,58 8,64! 0,76 -14,79 -26,75", SKIN)
        faces.mouth(p, -13 + 67j, 15, 18, 0, 6)
        locks(p, 18, WHITE, "-15,53 8,56 26,70 46,76", "-17,53 -36,57 -50,70 -70,74")
        p.part("-60,-70! -72,-116 -40,-146 2,-138! 44,-144 78,-112 66,-66!", RED, 12)
        for arch in ("-62,-72 -76,-116 -42,-148 2,-140", "68,-68 82,-112 46,-146 2,-140", "0,-78 2,-144"):
            p.part(ribbon(arch, (15, 13)), GOLD, 4)
            pearls(p, arch, 7, 3.6)
        p.part(
            "-3,-158! -4,-172! -14,-170! -14,-184! -4,-182! -5,-193! 9,-193! 8,-182! 18,-184! 18,-170! 8,-172! 7,-158!",
            GOLD,
            4,
        )
        p.part(oval(2 - 152j, 11), BLUE, 4)
        for foot in (-34 - 78j, 36 - 76j):
            with p.at(foot, 0.66):
                acanthus(p)
        _circlet(p, BLUE)
    horses.palfrey(p)
    with grip.frame(p):
        _cross_sceptre(p)
    grip.draw(p, GOLD)
    return finish(p, heart, HIGH)


def king_of_leaves() -> str:
    """A beardless young king in profile, his cloak flying, on a white charger."""
    p = Painter()
    grip = Hand(376 + 388j, -14, size=0.82)
    p.part(
        "430,250! 500,252 560,270 604,256! 592,330 604,400 584,450 596,510! 420,510!",
        RED,
        22,
        20,
        folds=("510,276 552,300 588,296", "536,330 566,376 590,396", "540,420 560,460 566,496"),
    )
    braid(p, "598,260 586,330 597,400 578,450 590,505", 15, 12)
    p.part(
        "400,254! 356,290 340,370 352,450 330,510! 510,510! 490,440 506,340 490,272 460,250!",
        GREEN,
        22,
        80,
        folds=("400,476 394,496", "464,476 472,496"),
    )
    p.part("396,262! 362,292 350,350 360,450! 490,450! 496,330 470,258!", INK, 4)
    chain(p, "396,276 398,318 440,346", 7)
    belt(p, "346,456 420,466 496,454", BROWN, 400 + 465j)
    arm(p, 478 + 320j, 502 + 412j, grip, GREEN, (70, 62, 44))
    with p.at(478 + 316j, 0.96, -12):
        puff(p, GREEN, GOLD)
    with p.at(434 + 168j, 0.76, 4):
        faces.neck(p, 32)
        p.part(curve("-34,112 10,116 58,92") + scalloped("84,116 30,150 -56,142", 10, 4), WHITE, 6)
        ermine(p, "-28,130 16,132 58,116", 4)
        faces.PRINCE.draw(p, BLUE)
        p.flat("-67,55! -56,57 -45,62! -55,68 -65,69! -61,62!", faces.LIP)
        p.line("-63,62 -53,62 -43,61", 2.4)
        p.part("-10,-50! -4,-10 6,30 8,72 50,92 94,74 92,0 74,-56!", BROWN, 9)
        locks(
            p,
            25,
            BROWN,
            "70,-46 86,-6 86,36 100,70",
            "46,-46 60,-6 60,40 74,84",
            "22,-46 36,-6 34,40 48,86",
            "0,-48 12,-10 12,30 22,76",
        )
        locks(p, 18, BROWN, "-40,-56 -56,-44 -62,-26", "-22,-56 -36,-42 -38,-28", "-4,-56 -14,-40 -12,-24")
        for centre in (92 + 70j, 68 + 82j, 42 + 84j, 18 + 74j):
            curl(p, centre, 14, BROWN)
        with p.at(6):
            p.part("-62,-70! -54,-116 0,-134 58,-114 70,-66!", GREEN, 10)
            rays = "-70,-72! -84,-138! -50,-94! -42,-150! -20,-98! 2,-156! 22,-96! 48,-148! 54,-92! 90,-132! 76,-68!"
            p.part(rays, GOLD, 6, 90)
            pearls(p, "-84,-140 -42,-152 2,-158 48,-150 90,-134", 5, 7)
            _circlet(p, RED)
    horses.charger(p)
    with grip.frame(p):
        _tulip_sceptre(p)
    grip.draw(p, GOLD)
    return finish(p, leaf, HIGH)


def king_of_bells() -> str:
    """A stout, black-bearded king with a hand at his belt, on a barded bay."""
    p = Painter()
    rest, grip = Hand(456 + 444j, -22, resting, size=0.8), Hand(382 + 404j, -14, flip=True, size=0.8)
    p.part("290,510! 284,330 326,264 410,240 500,258 560,310 588,410 596,510!", RED, 24, folds=("566,440 572,496",))
    braid(p, "540,296 578,400 586,505", 16, 10)
    p.part("366,270! 456,270! 476,400 470,510! 346,510! 346,400", GREEN, 16, 80)
    pearls(p, "410,320 412,420", 5, 5.5, GOLD)
    braid(p, "364,300 348,400 346,505", 20, 8)
    braid(p, "458,300 476,400 470,505", 20, 8)
    belt(p, "346,466 412,476 474,466", INK, 412 + 475j)
    arm(p, 314 + 330j, 290 + 420j, grip, BLUE, (70, 62, 46))
    arm(p, 504 + 322j, 548 + 408j, rest, BLUE, (78, 66, 46))
    rest.draw(p)
    p.part(
        curve("290,306 326,256 410,230 494,254 528,300") + scalloped("528,300 480,330 410,338 340,330 290,306", 14, 6),
        GOLD,
        12,
    )
    braid(p, "296,300 342,322 410,330 478,322 522,296", 16, 11, INK, GOLD)
    sprigs(p, "490,280 472,300", 2, RED)
    with p.at(410 + 170j, 0.74, 3):
        ruff(p, "-60,60 0,84 60,60", "-100,84 -82,132 0,164 82,132 100,84", 17)
        for centre in (-74 - 24j, -78 + 2j, -76 + 28j, 76 - 24j, 80 + 2j, 78 + 28j):
            curl(p, centre, 17, SABLE, centre.imag * 7)
        faces.STOUT.draw(p, BROWN, -1)
        p.part(
            curve("-70,16 -56,52 -8,56 50,52 70,16") + scalloped("76,40 62,104 -6,140 -66,104 -76,40", 13, 5), SABLE, 8
        )
        for row, count in (("-62,62 -46,104 -6,122 40,104 60,62", 9), ("-40,78 -6,98 30,78", 4)):
            for point, heading in along(row, count):
                curl(p, point, 12, SABLE, heading.imag * 90)
        p.flat("-30,58! -8,52 16,58! 8,74 -8,78 -23,73", SKIN)
        faces.mouth(p, -8 + 63j, 18, 20, 3)
        locks(p, 17, SABLE, "-7,48 14,51 34,54 52,38", "-9,48 -28,51 -46,54 -62,38")
        p.part("-64,-70! -68,-116 0,-140 70,-114 68,-66!", BLUE, 12)
        for foot, lean in ((-66 - 70j, -26), (70 - 66j, 26), (-34 - 78j, -11), (38 - 76j, 11), (2 - 80j, 0)):
            with p.at(foot, degrees=lean):
                p.part("-19,4! -8,-16 -5,-42! 5,-42! 8,-16 19,4!", GOLD, 4)
                for lobe in (-10 - 46j, 10 - 46j, -61j):
                    p.part(oval(lobe, 9), GOLD, 4, rim=1.7)
                p.part(oval(-48j, 4.5), RED, rim=1.3)
        _circlet(p, RED, 74)
    horses.bay(p)
    with grip.frame(p), p.at(-22j, 1.1, 7):
        _sun_sceptre(p)
    grip.draw(p)
    return finish(p, bell, HIGH)
