"""The four Obers, whose sign stands high."""

from assets.cards.tell import faces
from assets.cards.tell.dress import (
    FAIR,
    FUR,
    HIGH,
    IRON,
    STEEL,
    belt,
    chain,
    feather,
    finish,
    fur,
    locks,
    puff,
    ruff,
    slashes,
)
from assets.cards.tell.hands import Hand, arm, palm, pointing, resting
from assets.cards.tell.signs import acorn, bell, heart, leaf
from assets.drawing.body import curl, man, mouth_and_moustache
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
    between,
    curve,
    oval,
    ribbon,
    scalloped,
)
from assets.drawing.ornaments import braid, jewel, pearls, sprigs


def crossbow(p: Painter) -> None:
    """Upright, gripped at the origin."""
    p.line("-92,-138 0,-84! 92,-138", 6, taper=(1, 1))
    p.line("-92,-138 0,-84! 92,-138", 2.4, WHITE, taper=(1, 1))
    p.part("-14,130! -10,0 -13,-90 -9,-190! 9,-190! 13,-90 10,0 14,130!", BROWN, 6, 90)
    p.line("0,-186 0,-92", 3, WHITE, taper=(1, 1))
    p.part(ribbon("-100,-144 -88,-139 -52,-160 0,-172 52,-160 88,-139 100,-144", (5, 10, 15, 10, 5)), STEEL, 4, 0)
    p.part(ribbon("-7,-188 -17,-208 0,-222 17,-208 7,-188", (5, 5)), STEEL, rim=1.6)
    for height in (-182, -172, -162):
        p.part(ribbon(f"-13,{height} 13,{height}", (7, 7)), GOLD, rim=1.4)
    jewel(p, -84j, 7, STEEL)


def _marksman(p: Painter) -> None:
    p.part(
        "90,510! 94,410 170,310 260,272 420,270 496,290 540,360 566,440 550,510!",
        GREEN,
        18,
        folds=("130,400 116,450 112,494", "520,450 526,474 526,496"),
    )
    p.part(
        "296,250! 232,282 218,360 244,440 240,510! 440,510! 434,440 460,360 450,282 384,250!",
        GOLD,
        24,
        80,
        folds=("262,410 270,430 276,446", "412,404 404,428 398,446", "270,476 264,496", "410,476 418,496"),
    )
    for first, second in (
        ("262,312 256,350 268,396", "306,322 304,360 308,404"),
        ("366,322 368,360 364,404", "416,312 422,350 406,396"),
    ):
        for slash in between(first, second, 3):
            p.part(ribbon(slash, (1, 11, 11, 1)), RED, 2, rim=1.5)
    braid(p, "336,290 334,370 336,450", 20, 7, GREEN, GOLD)
    baldric = "262,268 310,360 402,452"
    p.part(ribbon(baldric, (26, 26)), INK, 3)
    pearls(p, baldric, 12, 5, GOLD)
    p.part("240,442! 336,452 436,442! 438,468! 336,478 238,468!", BROWN, 5)
    p.part("320,446! 352,446! 352,484! 320,484!", GOLD, 2)
    p.part("328,454! 344,454! 344,476! 328,476!", BROWN)
    bow, arrow = Hand(204 + 428j, -17, flip=True), Hand(428 + 414j, 8)
    arm(p, 196 + 330j, 122 + 444j, bow, RED, (76, 62, 46))
    arm(p, 486 + 330j, 530 + 436j, arrow, RED, (76, 62, 46))
    for flip in (False, True):
        with p.at(340, flip=flip):
            p.part("92,276! 140,274 180,300 196,340 188,368! 150,382 108,376! 98,330", GOLD, 16, 30)
            for slash in between("106,288 112,330 120,370", "136,282 178,318 180,362", 4):
                p.part(ribbon(slash, (1, 11, 11, 1)), RED, 2, rim=1.5)
            braid(p, "108,380 150,384 192,368", 15, 5, GREEN, GOLD)
    p.part("308,210! 306,266 340,286 380,262 382,190!", SKIN, 8, ink=SEPIA)
    p.part(curve("300,244 338,268 388,238") + scalloped("410,262 384,292 338,304 296,292 274,264", 12, 6), WHITE, 5)
    p.strands("300,248 280,268", "334,270 334,302", 6)
    p.strands("344,270 344,302", "388,242 404,266", 7)
    with p.at(338 + 158j, 0.8, 3):
        p.part("-60,-56 -76,-10 -72,40 -40,60 60,78 92,54 96,-4 76,-56", BROWN, 10)
        for centre in (-72 + 2j, -70 + 28j, 90 + 20j, 86 + 48j, 70 + 68j):
            curl(p, centre, 14, BROWN)
        man(p, BROWN, brow=7, frown=5, hook=1, gaze=-4)
        for tress in ("70,-50 84,-24 80,2 90,26", "48,-54 62,-26 58,0 64,24"):
            locks(p, 24, BROWN, tress)
        p.part("58,4 68,-4 76,6 72,26 62,38 56,30", SKIN, 3, ink=SEPIA, rim=1.7)
        p.line("62,10 68,4 70,14 64,26", 1.5)
        p.part("-60,40! -50,60 -24,60 14,62 40,46 52,4! 60,40 54,80 26,114 -26,136! -54,104 -62,70", BROWN, 8)
        for tress in (
            "52,30 50,58 50,78 36,102",
            "-56,58 -58,78 -52,96 -48,116",
            "34,56 34,80 26,100 12,122",
            "12,68 14,90 4,114 -8,134",
            "-40,74 -42,96 -36,116 -36,134",
            "-16,80 -14,100 -22,120 -22,144",
        ):
            locks(p, 22, BROWN, tress)
        mouth_and_moustache(p, BROWN)
        feather(p, "40,-96 84,-132 132,-128 160,-92 160,-52", 38, WHITE)
        p.part(
            "-76,-60 -104,-88 -66,-124 10,-134 86,-112 126,-66 90,-40",
            RED,
            14,
            20,
            folds=(
                "-66,-76 -72,-98 -50,-118",
                "-14,-84 -10,-108 10,-126",
                "40,-76 56,-92 60,-112",
                "84,-58 100,-70 100,-90",
            ),
        )
        p.part(scalloped("-90,-62 -20,-82 40,-74 106,-42", 7, 8) + curve("92,-20 40,-38 -20,-45 -74,-38"), INK, 6, 90)
        for slash in between("-68,-64 -62,-46", "84,-48 78,-32", 8):
            p.line([z - 10j * (1 - (z.real / 80) ** 2) for z in slash], 8, GOLD)
        jewel(p, 66 - 74j, 11, GREEN)
    with bow.frame(p), p.at(-6j, 1.16):
        crossbow(p)
    bow.draw(p)
    with arrow.frame(p), p.at(0j, 1.16):
        p.part("0,-150! 15,-170! 15,-232! 0,-216! -15,-232! -15,-170!", BLUE, 4, rim=1.7)
        for side in (-14, 14):
            p.strands(f"0,-158 {side},-176", f"0,-208 {side},-226", 8)
        p.part(ribbon("0,44 0,-226", (7, 7)), WHITE, 2, rim=1.7)
        p.part("0,76! 10,40! 0,46! -10,40!", STEEL, 2, rim=1.7)
    arrow.draw(p)


def wilhelm_tell() -> str:
    """With his crossbow and the second arrow. He faces right, so that the bow is clear of the index."""
    p = Painter()
    with p.at(640, flip=True):
        _marksman(p)
    return finish(p, acorn, HIGH, "Wilhelm Tell")


def hermann_gessler() -> str:
    """The bailiff, in profile, giving an order."""
    p = Painter()
    order, grip = Hand(92 + 352j, 42, pointing, size=0.92), Hand(384 + 440j, 14)
    arm(p, 238 + 316j, 184 + 440j, order, RED, (92, 70, 50))
    order.draw(p, GOLD)
    fur(p, "178,336 204,356 240,364", (24, 28, 26), FUR)
    p.part(
        "176,510! 196,400 216,300 290,258 410,250 490,290 500,400 466,510!", RED, 22, folds=("214,420 208,460 204,494",)
    )
    p.part("284,250! 400,250! 380,400 372,510! 268,510! 272,380", INK, 6)
    sprigs(p, "296,400 294,480", 3, GOLD)
    pearls(p, "326,290 320,400 320,486", 10, 5, GOLD)
    with p.at(352 + 160j, 0.84):
        faces.neck(p, 38)
    p.part("314,252! 356,256 402,226! 410,252 362,284 310,280!", WHITE, 4)
    p.strands("320,256 318,278", "398,232 406,252", 11)
    fur(p, "296,254 254,306 252,400 254,505", (34, 68, 44, 36), FUR)
    fur(p, "406,228 432,296 398,400 388,505", (34, 92, 50, 36), FUR)
    chain(p, "276,290 288,336 322,358 372,338 412,280", 14)
    jewel(p, 322 + 378j, 14, BLUE)
    arm(p, 478 + 326j, 514 + 436j, grip, RED, (88, 72, 54))
    fur(p, "446,350 490,362 540,344", (26, 30, 26), FUR)
    with grip.frame(p):
        p.part(ribbon("0,58 0,-104", (20, 20)), WHITE, 4, 90)
        for end in (-104j, -88j, 54j):
            p.part(oval(end, 15, 8), GOLD, 2)
    grip.draw(p, GOLD)
    with p.at(352 + 160j, 0.84, 3):
        faces.TYRANT.draw(p, BLUE)
        p.part("-4,-50! 2,-16 14,-6 34,30 44,66 76,72 94,44 88,-10 74,-56!", IRON, 8)
        locks(p, 22, IRON, "72,-44 84,0 84,36 98,62", "50,-44 64,0 62,40 78,74", "30,-44 44,-4 44,36 52,72")
        p.part("4,-10! 0,34 -18,66 -44,80 -62,76! -72,100 -92,134! -48,124 -4,102 24,72 24,10!", IRON, 6)
        locks(
            p, 17, IRON, "14,30 8,70 -14,96 -40,114", "-18,72 -36,98 -58,118 -78,128", "-52,82 -62,104 -76,122 -96,136"
        )
        faces.ear(p, 24 + 14j)
        p.line("-64,64 -52,64 -40,70", 2.8)
        locks(p, 13, IRON, "-70,50 -54,52 -38,62 -16,54")
        p.part(
            "60,-110! 112,-104 140,-50 146,20 172,96! 146,84! 138,110! 118,88! 104,104! 104,20 88,-50!",
            BLUE,
            10,
            10,
            folds=("104,-80 122,-20 126,70",),
        )
        p.part(
            "-50,-70! -84,-100 -78,-130 -30,-146 40,-136 90,-104 100,-70 84,-50!",
            BLUE,
            14,
            20,
            folds=(
                "-44,-88 -58,-108 -52,-130",
                "-4,-88 -10,-114 -2,-138",
                "36,-82 42,-106 38,-128",
                "70,-74 80,-88 76,-104",
            ),
        )
        p.part("-68,-44! -72,-78! 10,-80 96,-58! 92,-20! 10,-42", INK, 4)
        pearls(p, "-56,-62 10,-62 80,-43", 8, 5, GOLD)
        braid(p, "-68,-42 10,-40 92,-20", 11, 11)
        jewel(p, -30 - 84j, 13, RED)
    return finish(p, heart, HIGH, "Hermann Gessler")


def stuessi() -> str:
    """The field warden, with his bow on his shoulder and his horn in his hand."""
    p = Painter()
    grip, hip = Hand(396 + 412j, 14), Hand(232 + 428j, 10, flip=True)
    with p.at(218 + 290j, degrees=-5):
        for lean, colour in ((-13, RED), (13, RED), (0, WHITE)):
            with p.at(lean * 0.7, degrees=lean):
                p.part(ribbon("0,0 0,-104", (5, 5)), FAIR, rim=1.5)
                p.part("0,-58! 10,-72! 10,-112! 0,-102! -10,-112! -10,-72!", colour, 4, rim=1.6)
                p.line("0,-58 0,-102", 2)
        p.part("-26,-36! 26,-36! 24,40! -24,40!", BROWN, 7)
        braid(p, "-28,-34 28,-34", 14, 3)
    arm(p, 204 + 322j, 116 + 412j, hip, BLUE, (80, 64, 46))
    p.part(
        "196,510! 206,440 190,350 206,290 280,260 360,260 436,292 448,360 436,440 444,510!",
        BLUE,
        24,
        80,
        folds=("262,390 270,420 268,446", "236,474 230,496", "400,474 408,496"),
    )
    braid(p, "318,350 318,456", 22, 4, RED, GOLD)
    belt(p, "202,456 320,468 440,456", INK, 318 + 468j)
    arm(p, 444 + 326j, 512 + 432j, grip, BLUE)
    for band in ("134,338 160,364 188,388", "452,386 484,366 512,346"):
        braid(p, band, 16, 4, RED, GOLD)
    hem = (
        "462,306! 444,340! 424,318! 408,358! 384,332! 364,372! 342,340! 318,378! 296,340! 272,372! "
        "254,332! 228,358! 214,318! 190,340! 176,306!"
    )
    p.part("176,306! 214,272 280,248 360,248 426,272 " + hem, GOLD, 12)
    sprigs(p, "206,302 270,322 318,326 366,322 432,302", 7, RED)
    for tip in (190 + 340j, 228 + 358j, 272 + 372j, 318 + 378j, 364 + 372j, 444 + 340j):
        p.part(oval(tip, 5), RED, rim=1.5)
    with p.at(314 + 168j, 0.8, -3, flip=True):
        p.part("-64,90 -70,124 -30,152 30,154 84,120 80,70", RED, 8, folds=("-50,124 -10,138 44,130",))
        p.part("-62,-50 -76,-10 -72,20 60,60 86,44 90,-4 76,-56", FAIR, 8)
        faces.YEOMAN.draw(p, BLUE, -3, BROWN)
        locks(p, 22, FAIR, "72,-50 84,-14 82,20 90,54", "52,-50 60,-26 58,-4 54,26")
        faces.ear(p, 70 + 18j)
        faces.mouth(p, -24 + 70j, 16, 22)
        locks(p, 21, BROWN, "-32,54 -2,56 18,72 26,102", "-24,54 -50,57 -64,72 -68,100")
        feather(p, "50,-70 90,-114 136,-138 176,-126", 30, RED)
        p.part(
            "-64,-56! -40,-106 4,-146 36,-162! 52,-124 76,-52!",
            GREEN,
            14,
            20,
            folds=("28,-148 22,-120 30,-94", "-8,-122 -20,-104 -22,-84"),
        )
        p.part("-122,-36! -56,-62 20,-78 104,-92! 98,-52 82,-24! 10,-42 -56,-38", INK, 6)
        braid(p, "-114,-38 -56,-59 20,-75 102,-88", 12, 13)
        jewel(p, 60 - 54j, 10, RED)
    p.line("522,72 436,500", 5.4, taper=(1, 1))
    p.line("522,72 436,500", 2, WHITE, taper=(1, 1))
    stave = "380,505 396,412 422,300 462,184 512,96 524,66 518,42"
    p.part(ribbon(stave, (19, 21, 18, 13, 7)), BROWN, 5, 100)
    for binding in (417 + 320j, 414 + 331j, 411 + 342j, 505 + 108j):
        with p.at(binding, degrees=20):
            p.part(oval(0j, 11, 5), RED, rim=1.5)
    grip.draw(p, RED)
    p.part(ribbon("176,478 204,480 226,460 234,412 246,376", (7, 13, 22, 28, 46)), WHITE, 7)
    with p.at(247 + 374j, degrees=20):
        p.part(oval(0j, 27, 11), GOLD, 3)
        p.flat(oval(-1j, 19, 5.5))
    hip.draw(p, RED)
    return finish(p, bell, HIGH, "Stüssi der Flurschütz")


def ulrich_rudenz() -> str:
    """The young squire, pleading with one hand out and the other on his breast."""
    p = Painter()
    plea, vow = Hand(100 + 366j, 24, palm, size=0.92), Hand(384 + 384j, 26, resting)
    p.part(
        "150,510! 196,400 250,296 360,262 470,284 520,350 512,440 490,510!",
        RED,
        18,
        folds=("210,440 196,470 190,496", "474,470 470,496"),
    )
    arm(p, 266 + 322j, 222 + 424j, plea, GREEN, (66, 60, 44))
    plea.draw(p)
    p.part(
        "320,254! 270,284 256,360 272,440 250,510! 432,510! 428,440 458,360 450,284 396,254!",
        GREEN,
        22,
        80,
        folds=("286,474 278,496", "400,474 406,496"),
    )
    p.part("312,270! 400,270! 374,370 344,452! 320,370", INK, 4)
    for rung in between("316,312 392,312", "336,420 356,420", 6):
        p.line(rung, 3.4, GOLD, taper=(1, 1))
    braid(p, "306,272 316,370 342,456", 14, 9)
    braid(p, "406,272 378,370 346,456", 14, 9)
    slashes(p, "280,340 280,380 292,428", "296,340 300,384 312,432", 2, WHITE, 9)
    belt(p, "266,448 344,464 432,448", BROWN, 344 + 464j)
    arm(p, 458 + 326j, 508 + 434j, vow, GREEN, (66, 62, 44))
    for shoulder, lean in ((258 + 318j, 24), (464 + 316j, -24)):
        with p.at(shoulder, degrees=lean):
            puff(p, GREEN, WHITE)
    vow.draw(p)
    with p.at(358 + 172j, 0.8, 6):
        p.part("-60,-50 -78,10 -78,64 -40,84 60,92 98,70 94,0 72,-50", FAIR, 10)
        faces.neck(p, 32)
        ruff(p, "-30,112 8,126 54,100", "-52,134 -26,156 16,162 58,148 80,118", 13)
        locks(p, 22, FAIR, "-58,-46 -72,-6 -70,30 -78,68")
        faces.YOUTH.draw(p, BLUE, -3)
        faces.mouth(p, -23 + 62j, 14, 20, 1.5)
        locks(p, 26, FAIR, "72,-46 90,-10 86,30 100,70", "50,-50 64,-14 60,30 74,80")
        locks(
            p,
            20,
            FAIR,
            "-30,-66 -48,-48 -58,-26",
            "-20,-66 -22,-48 -34,-32",
            "2,-66 6,-48 -4,-32",
            "24,-64 38,-42 52,-20",
        )
        for centre in (-74 + 66j, 94 + 66j, 68 + 78j):
            curl(p, centre, 15, FAIR)
        feather(p, "40,-88 104,-104 166,-72 186,-10 170,30", 42, RED)
        feather(p, "10,-92 50,-138 120,-144 178,-118 206,-78", 44, WHITE)
        p.part("-70,-50 -104,-76 -72,-112 0,-124 76,-102 108,-56 80,-36 10,-58", INK, 6)
        slashes(p, "-68,-102 -82,-84 -78,-70", "72,-90 86,-72 86,-56", 7, GREEN, 10)
        braid(p, "-68,-50 0,-62 80,-42", 15, 8)
        jewel(p, 30 - 104j, 11, RED)
    return finish(p, leaf, HIGH, "Ulrich Rudenz")
