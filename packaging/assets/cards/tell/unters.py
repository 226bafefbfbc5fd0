"""The four Unters, whose sign stands low."""

from functools import partial

from assets.cards.tell import faces
from assets.cards.tell.dress import (
    AUBURN,
    FUR,
    GREY,
    LOW,
    SABLE,
    SKY,
    STEEL,
    belt,
    feather,
    finish,
    fur,
    locks,
    puff,
    slashes,
)
from assets.cards.tell.hands import Hand, arm, gauntlet, resting
from assets.cards.tell.signs import acorn, bell, heart, leaf
from assets.drawing.kit import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    INK,
    RED,
    SEPIA,
    SKIN,
    WHITE,
    Painter,
    curve,
    oval,
    ribbon,
    scalloped,
)
from assets.drawing.ornaments import braid, jewel, pearls, sprigs


def _rolled_sleeve(p: Painter) -> None:
    p.part(
        "-36,34! -42,-6 -30,-38 0,-46 30,-38 42,-6 36,34!",
        SKY,
        12,
        20,
        folds=("-16,-24 -20,4 -14,28", "12,-26 18,2 14,28"),
    )
    p.part("-38,26 0,30 38,26 41,42 0,50 -41,42", SKY, 5, folds=("-32,34 0,41 26,36",))


def _lamb(p: Painter) -> None:
    """Lying on a forearm and looking left; the origin is the middle of its body."""
    for shank in ("-50,0 -98,8! -104,40", "-44,16 -84,28! -84,60"):
        p.part(ribbon(shank, (24, 14, 12)), WHITE, 4)
        p.part(oval(curve(shank)[-1], 7, 8), "#8a7466")
    fleece = "-72,-50 -40,-62 -16,-40 30,-42 70,-28 78,10 50,38 -10,40 -54,26 -70,-10 -72,-50"
    p.part(scalloped(fleece, 26, 5), WHITE, 11)
    for at in (-44 - 14j, -14 - 18j, 16 - 24j, 46 - 14j, -34 + 8j, -2 + 2j, 28 + 2j):
        p.line(scalloped([at + 9, at - 9], 2, 5), 1.8)
    p.line("-72,-20 -50,-24 -30,-46", 8, RED, taper=(1, 1))
    p.part("-72,-20! -62,-20! -57,-2! -77,-2!", GOLD, 2)
    with p.at(-66 - 56j):
        p.part("16,-14 6,-24 -14,-20 -28,-4 -42,10 -40,22 -24,25 4,20 20,4", WHITE, 6)
        p.part(scalloped("-18,-17 0,-25 18,-14", 4, 6) + scalloped("18,-14 0,-13 -18,-17", 3, 4), WHITE, rim=1.6)
        p.part("10,-8! 28,-12 48,2! 26,8", "#eeb0a0", 3, rim=1.9)
        p.flat(oval(-12 - 2j, 4, 3.2))
        p.flat("-43,9! -34,8! -38,15!")
        p.line("-39,19 -31,19 -24,16", 1.8)


def kuoni() -> str:
    """The herdsman, with his crook and a lamb."""
    p = Painter()
    grip, cradle = Hand(232 + 372j, -24, flip=True, size=0.82), Hand(404 + 440j, 6, resting)
    p.part(
        "160,510! 180,400 236,290 350,258 460,288 506,380 480,510!",
        GREEN,
        18,
        folds=("204,440 192,470 190,496", "470,470 462,496"),
    )
    p.part(
        "226,510! 256,440 254,350 270,284 320,256 390,256 444,286 452,360 424,440 418,510!",
        SKY,
        8,
        80,
        folds=("336,330 334,350 336,370",),
    )
    p.part("300,262! 268,282 256,350 254,440 236,470! 316,470! 314,360", INK, 4)
    p.part("398,262! 444,284 452,360 428,440 424,470! 366,470! 378,360", INK, 4)
    braid(p, "302,264 314,360 316,456", 15, 9, RED, GOLD)
    braid(p, "396,264 378,360 366,456", 15, 9, RED, GOLD)
    sprigs(p, "282,316 282,420", 4, GOLD)
    sprigs(p, "418,310 408,350", 2, GOLD)
    for rung in ("322,372 368,394", "370,372 322,394", "324,404 364,426", "366,404 324,426"):
        p.line(rung, 3, INK, taper=(1, 1))
    p.part("236,460! 428,460! 426,510! 214,510!", GOLD, 12, folds=("270,478 262,496", "384,478 388,496"))
    belt(p, "238,454 334,464 430,454", GREEN, 338 + 464j)
    p.part("216,330! 266,352! 236,410 204,452 172,456 160,430 184,380", SKIN, 9, ink=SEPIA)
    with p.at(254 + 316j, 0.94, 28):
        _rolled_sleeve(p)
    with p.at(232 + 372j, degrees=-3):
        p.part(ribbon("0,140 0,-226", (14, 14)), BROWN, 4, 100)
        p.part(ribbon("0,-222 2,-264 10,-296 -10,-322 -38,-310 -40,-280 -28,-264", (14, 14, 13, 8)), BROWN, 4, 100)
        p.part(ribbon("0,-214 0,-228", (19, 19)), GOLD, 2)
    p.part("182,390! 164,412 158,440 174,457 196,446! 200,416!", SKIN, 5, ink=SEPIA, rim=0)
    p.line("184,389 166,410 158,440 174,457", 3, taper=(1, 1))
    p.line("198,416 194,428 186,436", 2.4, taper=(1, 0.4))
    grip.draw(p, SKIN)
    p.part("462,350! 512,332! 532,384 540,430 526,458 490,460!", SKIN, 9, ink=SEPIA)
    with p.at(464 + 320j, degrees=-24):
        _rolled_sleeve(p)
    with p.at(436 + 400j):
        _lamb(p)
    p.part("456,444! 482,436 512,422! 538,424! 538,452 516,474 484,477 454,472!", SKIN, 7, ink=SEPIA, rim=0)
    p.line("456,444 482,436 512,422", 2.4, taper=(1, 1, 0.4))
    p.line("539,420 538,452 516,474 484,477 454,472", 3.4, taper=(1, 1))
    cradle.draw(p, SKIN)
    with p.at(350 + 176j, 0.84, 5, flip=True):
        p.part("-62,-50 -76,-10 -68,24 60,60 86,40 90,-4 76,-56", BROWN, 8)
        faces.neck(p, 36)
        p.part("-34,102! 4,118 56,92! 64,112 6,142 -42,122!", RED, 5, folds=("-24,118 6,129 44,112",))
        locks(p, 20, RED, "0,134 -16,154 -20,176", "4,134 18,154 16,174")
        p.part(oval(2 + 134j, 11), RED, 3)
        faces.HERDSMAN.draw(p, BROWN, -1)
        faces.mouth(p, -23 + 65j, 17, 24, 3, 6)
        locks(p, 24, BROWN, "74,-44 90,-8 84,28 94,62", "54,-46 62,-20 56,4 50,34", "-60,-50 -72,-26 -70,4")
        faces.ear(p, 66 + 18j)
        locks(
            p,
            22,
            BROWN,
            "-30,-64 -48,-50 -56,-30",
            "-4,-66 -22,-52 -30,-32",
            "22,-64 6,-48 -2,-32",
            "44,-60 34,-44 24,-30",
        )
        p.part(
            "-68,-54! -62,-94 -24,-122 30,-122 72,-92 86,-40!",
            RED,
            14,
            20,
            folds=("4,-120 -26,-98 -36,-72", "6,-120 8,-96 8,-74", "8,-120 42,-98 54,-66"),
        )
        p.part(oval(6 - 127j, 9), GOLD, 4)
        braid(p, "-71,-54 0,-64 86,-42", 20, 7, INK, GOLD)
        with p.at(66 - 70j):  # an edelweiss
            for petal in range(8):
                with p.at(0j, degrees=45 * petal):
                    p.part("0,0! -7,-16 0,-30! 7,-16", WHITE, 2, rim=1.6)
            p.part(oval(0j, 7), GOLD, 2)
    return finish(p, heart, LOW, "Kuoni der Hirt")


def itel_reding() -> str:
    """The landamman, in a furred gown, both hands on the sword of justice."""
    p = Painter()
    upper, lower = Hand(331 + 348j, 12, size=0.82), Hand(328 + 394j, -4, flip=True, size=0.82)
    p.part(
        "160,510! 176,400 204,304 284,254 392,254 478,300 496,400 480,510!",
        RED,
        22,
        80,
        folds=("204,466 196,496", "440,460 446,496"),
    )
    p.part("286,262! 386,262! 378,510! 262,510!", INK, 4)
    for hem in ("276,330 268,420 256,505", "396,330 388,420 384,505"):
        braid(p, hem, 20, 7)
    arm(p, 222 + 334j, 198 + 420j, lower, RED, (78, 68, 46))
    arm(p, 462 + 334j, 496 + 416j, upper, RED, (78, 68, 46))
    for shoulder, lean in ((216 + 332j, 16), (470 + 330j, -22)):
        with p.at(shoulder, 1.0, lean):
            puff(p, RED, GOLD)
    fur(p, "300,238 254,276 262,322 290,362", (36, 64, 50, 20), GREY)
    fur(p, "376,238 428,276 418,320 384,352", (36, 64, 50, 20), GREY)
    with p.at(338 + 162j, 0.78, -5):
        p.part("-64,-50 -82,0 -84,52 -60,76 62,76 86,52 84,0 66,-50", AUBURN, 9)
        faces.MAGISTRATE.draw(p, BLUE, 2)
        for flip in (False, True):
            with p.at(1, flip=flip):
                locks(p, 22, AUBURN, "66,-46 82,-10 80,26 92,62", "54,-48 66,-18 64,10 66,40")
        p.part("-62,26! -46,56 -6,60 42,56 63,26! 64,80 48,142! -4,154 -54,142! -66,80", AUBURN, 8)
        for side in (-1, 1):
            with p.at(-3, flip=side < 0):
                locks(
                    p,
                    23,
                    AUBURN,
                    "58,44 60,84 50,120 52,154",
                    "38,64 40,100 32,132 34,164",
                    "13,84 16,112 10,140 13,170",
                )
        p.flat("-26,62! -5,57 18,62! 10,77 -5,80 -19,77", SKIN)
        faces.mouth(p, -5 + 68j, 18, 19, -1, 6)
        locks(p, 18, AUBURN, "-8,53 16,56 32,68 44,88", "-2,53 -26,56 -42,68 -52,88")
        feather(p, "-20,-100 -84,-142 -146,-122 -170,-56", 46, WHITE)
        with p.at(0j, degrees=7):
            p.part("-66,-56! -108,-82 -84,-122 0,-140 90,-124 122,-84 70,-54!", INK, 6)
            slashes(p, "-40,-128 -80,-102 -76,-76", "48,-130 90,-104 86,-76", 6, GOLD, 12)
            braid(p, "-72,-46 0,-58 74,-50", 22, 7, GREEN, GOLD)
            jewel(p, -48 - 56j, 13, RED)
    with p.at(321 + 477j, degrees=3.5):
        p.part("-21,-42! 21,-42! 20,32! -20,32!", WHITE, 2, 90)
        p.flat("0,-40! 19,-40! 18,32! 0,32!", STEEL)
        p.part(ribbon("0,-170 0,-46", (17, 19)), BROWN, 3)
        p.part(ribbon("-70,-38 -50,-43 0,-44 50,-43 70,-38", (10, 13, 18, 13, 10)), GOLD, 4)
        pearls(p, "-72,-38 72,-38", 2, 9, GOLD)
        jewel(p, -42j, 9, GREEN)
        jewel(p, -174j, 12, BLUE)
    lower.draw(p)
    upper.draw(p)
    return finish(p, bell, LOW, "Itel Reding")


def walter_fuerst() -> str:
    """The elder of Uri, his arms crossed."""
    p = Painter()
    p.part(
        "166,510! 172,400 200,300 296,256 400,256 492,300 520,380 506,450 474,510!",
        GREEN,
        18,
        folds=("190,462 186,496",),
    )
    p.part(
        "206,510! 232,420 226,300 296,256 400,256 466,300 456,420 434,510!",
        BROWN,
        22,
        80,
        folds=("250,476 244,496", "410,474 410,496"),
    )
    p.part("304,262! 394,262! 372,510! 280,510!", INK, 4)
    pearls(p, "346,336 328,484", 7, 5, GOLD)
    braid(p, "302,290 296,400 276,505", 18, 9)
    braid(p, "396,290 390,400 372,505", 18, 9)
    p.part("204,310! 272,310! 274,380 262,440 214,456 188,430 190,370", SKY, 14, 20, folds=("206,356 222,372 246,374",))
    p.part(
        "424,310! 492,310! 508,370 510,430 484,456 436,440 422,380", SKY, 14, 160, folds=("492,352 476,366 452,368",)
    )
    p.part(
        "440,404! 484,398 510,424 494,460 440,466 360,440 290,416! 304,372! 370,388",
        SKY,
        14,
        100,
        folds=("446,406 464,418 472,440",),
    )
    Hand(252 + 368j, 16, resting, size=0.84).draw(p, GOLD)
    p.part(
        "258,412! 214,400 188,424 200,462 256,474 330,464 410,444! 400,398! 330,408",
        SKY,
        14,
        80,
        folds=("254,412 236,424 228,446", "272,414 268,434 276,456", "330,424 350,432 380,424"),
    )
    Hand(452 + 396j, -14, resting, flip=True, size=0.84).draw(p, GOLD)
    fur(p, "316,250 250,284 204,330", (40, 58, 40), FUR)
    fur(p, "384,250 446,282 492,330", (40, 58, 40), FUR)
    with p.at(350 + 166j, 0.8, 4, flip=True):
        p.part("-60,-50 -76,0 -70,60 60,90 92,70 90,0 72,-50", GREY, 9)
        faces.ELDER.draw(p, BLUE, -3, GREY)
        locks(p, 24, GREY, "70,-46 86,-6 84,36 96,80", "50,-48 62,-14 60,20 72,70")
        p.part(
            "-56,40! -48,62 -24,64 14,66 38,50 52,14! 60,60 50,120 18,186! -18,150! -48,186! -64,120 -62,70", GREY, 8
        )
        locks(
            p,
            23,
            GREY,
            "50,36 52,80 44,120 36,158",
            "-54,58 -60,100 -58,140 -60,172",
            "32,60 32,104 24,150 20,198",
            "-38,80 -42,120 -42,160 -50,200",
        )
        locks(p, 23, GREY, "10,74 10,112 2,146 4,180", "-16,84 -18,116 -22,142 -28,172")
        p.flat("-40,64! -24,60 -4,66! -11,78 -24,81 -35,77", SKIN)
        faces.mouth(p, -24 + 69j, 14, 18, -1, 6)
        locks(p, 17, GREY, "-31,56 -4,58 12,74 18,100", "-24,56 -46,60 -56,76 -60,98")
        creases = ("-28,-84 -36,-112 -26,-138", "10,-88 12,-118 10,-146", "46,-80 58,-104 52,-130")
        p.part("-60,-62! -70,-108 -46,-144 8,-156 62,-138 82,-98 72,-56!", RED, 14, 20, folds=creases)
        p.part("-68,-40! -92,-90! -46,-96 -12,-92! -4,-50!", RED, 8)
        p.part("-8,-50! 4,-94! 54,-92 104,-76! 80,-32! 40,-44", RED, 8)
        p.part(ribbon("-90,-87 -48,-93 -12,-89", (11, 11)), INK, 2)
        p.part(ribbon("4,-91 54,-89 103,-73", (11, 11)), INK, 2)
        jewel(p, -5 - 62j, 10, GREEN)
    return finish(p, leaf, LOW, "Walter Fürst")


def _pauldron(p: Painter) -> None:
    for drop in (54, 36, 18):
        with p.at(drop * 1j, 1 - drop / 300):
            p.part("-48,-10! 48,-10! 48,18! 0,30 -48,18!", STEEL, 6)
            pearls(p, "-36,13 36,13", 2, 3, GOLD)
    p.part("-52,16! -48,-24 0,-48 48,-24 52,16! 0,28", STEEL, 14, 20)
    p.line("-36,0 -30,-22 -8,-36", 6, WHITE)
    braid(p, "-52,14 0,26 52,14", 13, 6)


def rudolf_harras() -> str:
    """The bailiff's master of horse, in plate, his sword drawn."""
    p = Painter()
    grip = Hand(262 + 420j, -9, partial(gauntlet, steel=STEEL), flip=True, size=0.8)
    hip = Hand(414 + 452j, -24, partial(gauntlet, steel=STEEL), size=0.74)
    p.part("170,510! 184,400 240,296 360,262 480,290 520,380 500,450 470,510!", GREEN, 18, folds=("200,460 198,496",))
    p.part("256,460! 428,460! 420,510! 220,510!", STEEL, 8)
    p.part("310,254! 266,284 250,356 262,420 272,462! 340,476 420,462! 448,370 450,284 400,254!", INK, 6)
    braid(p, "344,296 328,370 338,468", 15, 8)
    sprigs(p, "420,366 372,426", 3, GOLD)
    p.part(ribbon("432,280 378,366 280,448", (28, 34, 28)), RED, 8, folds=("424,290 376,364 300,428",))
    belt(p, "262,458 340,470 430,458", BROWN, 334 + 470j)
    arm(p, 466 + 330j, 530 + 408j, hip, STEEL, (66, 54, 40))
    hip.draw(p, None)
    p.part("508,410! 520,384 544,384 566,414! 542,436 520,432", STEEL, 8)
    jewel(p, 534 + 410j, 9, RED)
    arm(p, 244 + 330j, 186 + 428j, grip, STEEL, (66, 54, 40))
    for lame in ("186,378 208,394 234,400", "176,396 196,410 220,416"):
        p.line(lame, 2.4, taper=(1, 1))
    with p.at(250 + 316j, 0.9, 22):
        _pauldron(p)
    with p.at(464 + 312j, 1.0, -28):
        _pauldron(p)
    with p.at(362 + 176j, 0.8, -2):
        feather(p, "60,-84 120,-88 166,-46 174,16 156,56", 44, GOLD)
        feather(p, "30,-104 80,-142 150,-138 200,-100 216,-46", 48, RED)
        p.part("-52,90! 70,70! 92,130! 20,166 -66,140!", STEEL, 8, folds=("-58,120 14,142 82,106",))
        braid(p, "-68,138 14,164 94,128", 15, 8)
        p.part("-66,-40! -74,20 -60,80! 80,90 112,84! 92,40 92,-40!", INK, 4)
        faces.SOLDIER.draw(p, BLUE, -4)
        faces.mouth(p, -26 + 70j, 16, 21, -3, 5)
        locks(p, 19, SABLE, "-34,52 -4,56 20,56 38,36", "-26,52 -52,57 -72,55 -86,36")
        p.part("84,-30! 92,36 116,80! 84,84 60,70!", STEEL, 7)
        p.part("46,-34! 88,-30! 84,30 62,78 30,102! 42,60 50,16", STEEL, 9)
        pearls(p, "58,-10 58,34 46,78", 5, 3.2, GOLD)
        p.part("-68,-30! -64,-84 -22,-122 36,-122 82,-84 92,-24! 10,-44", STEEL, 16, 20)
        braid(p, "-20,-124 36,-126 84,-88 96,-40", 13, 9)
        p.part(
            "76,-30! 10,-48 -70,-40! -84,-56 -124,-88! -76,-98 -44,-130! 20,-100", STEEL, 9, 150
        )  # the visor, raised
        p.line("-120,-87 -30,-76 66,-38", 2.6)
        p.line("-66,-98 -30,-98 10,-82", 7, taper=(0.6, 1, 0.3))
        for breath in (-72 - 66j, -56 - 63j, -40 - 62j, -24 - 61j, -8 - 59j):
            p.line([breath + complex(k / 3, k) for k in range(-6, 7, 2)], 4)
        braid(p, "-72,-38 10,-45 76,-28", 11, 9)
        jewel(p, 74 - 34j, 12, RED)
    with grip.frame(p):
        p.part("-16,-54! -14,-390! 0,-432! 14,-390! 16,-54!", "#dbe6ea", 5, 90)
        p.line("0,-60 0,-400", 2.2)
        p.part(ribbon("0,-50 0,44", (17, 15)), INK, 2)
        p.part(ribbon("-62,-70 -44,-58 0,-56 44,-54 62,-42", (9, 12, 16, 12, 9)), GOLD, 4)
        jewel(p, 48j, 11, RED)
    grip.draw(p, None)
    return finish(p, acorn, LOW, "Rudolf Harras")
