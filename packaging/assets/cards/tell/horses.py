"""The Kings' horses: head and neck, facing left."""

from assets.cards.tell.dress import FAIR, GREY, SABLE, feather, locks
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import braid, jewel, pearls


def strap(p: Painter, path: str, colour: str, studs: int = 7) -> None:
    p.part(ribbon(path, (11, 11)), colour, 2, rim=1.6)
    pearls(p, path, studs, 2.4, GOLD)


def _eye(p: Painter, centre: complex, degrees: float = 0, size: float = 1) -> None:
    with p.at(centre, size, degrees):
        p.flat("-15,7! -8,-6 6,-9 16,-3! 8,8 -4,10")
        p.line("-4,6 4,5 9,-1", 2.4, "#a96a35")
        p.flat(oval(-2 - 2j, 2.5), WHITE)
        p.line("-19,-1 -8,-14 13,-16", 2.4)


def _ear(p: Painter, root: complex, degrees: float, coat: str) -> None:
    with p.at(root, degrees=degrees):
        p.part("-11,4! -14,-26 0,-60! 14,-28 11,4!", coat, 5, hollows=("-4,-2 -6,-24 0,-46 6,-24",))
        p.line("-3,0 -6,-24 0,-48", 2)


def _tassels(p: Painter, path: str, count: int, colour: str) -> None:
    for point, _ in along(path, count):
        with p.at(point):
            p.part("0,-2! 6,8 7,20! -7,20! -6,8", colour, 2, rim=1.5)
            p.line("0,6 0,19", 1.4)


def chestnut(p: Painter) -> None:
    """Walking quietly, with a white blaze."""
    coat, mane = "#c98d52", "#6b4226"
    p.part(
        "180,264 236,262 292,300 330,370 356,450 372,510! 140,510! 166,462 190,412 170,330",
        coat,
        26,
        20,
        folds=("236,350 232,420 204,486", "212,410 200,446 178,484"),
    )
    for root, heading in along("190,262 240,260 294,300 330,368 352,440", 12)[::-1]:
        with p.at(root, heading**0.5):
            locks(p, 24, mane, "-10,-4 12,6 16,32 30,58")
    _ear(p, 175 + 274j, -7, coat)
    head = (
        "180,262 144,286 116,330 84,380 58,412 47,436 54,456 72,463 86,458! 90,470 106,470 118,454 "
        "134,434 160,416 194,404 217,372 220,326 206,282"
    )
    p.part(
        head,
        coat,
        14,
        120,
        folds=("160,414 150,390 160,364", "134,348 116,378 100,400"),
        hollows=("48,430 70,404 104,436 112,462 70,462",),
    )
    p.flat("146,288! 120,328 88,378 66,406! 78,402 102,370 132,326", WHITE)
    _ear(p, 196 + 280j, 4, coat)
    _eye(p, 153 + 330j)
    p.flat("60,436 62,423 73,416 77,422 69,428 67,438")
    p.line("84,459 96,448 106,436", 3)
    locks(p, 19, mane, "184,264 160,276 148,294 134,306", "186,266 172,282 168,296 156,308")
    braid(p, "166,468 240,470 330,436", 24, 7, GREEN, GOLD)
    for path in ("84,380 108,402 132,436", "208,290 186,356 148,402 110,438", "140,296 176,302 208,292"):
        strap(p, path, RED)
    p.part(ribbon("110,442 190,452 290,430 384,420", (9, 9)), RED, 2, rim=1.6)
    for boss in (204 + 296j, 110 + 440j):
        jewel(p, boss, 9, BLUE)


def palfrey(p: Painter) -> None:
    """White, on parade: the neck arched, the head drawn in, the mane plaited, a plume on the poll."""
    feather(p, "192,262 186,200 204,150 244,138 264,164", 40, BLUE)
    neck = "170,274 210,240 264,238 316,280 348,360 372,510! 168,510! 196,468 220,420 222,376 190,330"
    p.part(neck, WHITE, 24, 20, folds=("250,320 264,380 246,440", "228,350 238,390 226,432"))
    for centre in (284 + 324j, 298 + 352j, 280 + 366j, 304 + 384j, 286 + 398j, 268 + 296j):
        p.line([centre + z for z in curve("-6,-4 -5,5 3,7 8,0")], 1.8)
    for root, heading in along("200,246 262,238 314,280 346,360 358,420", 12)[::-1]:
        with p.at(root, heading):
            p.part("-14,0 -6,-12 10,-10 16,4 6,15 -8,12", FAIR, 4, rim=1.7)
            p.strands("-8,-8 4,-6 12,4", "-12,2 -4,6 4,13", 3, 1.3)
            p.part(oval(-12 + 8j, 4.5), RED, rim=1.3)
    p.part("190,468! 270,466 364,448! 374,510! 164,510!", INK, 4)
    braid(p, "190,470 270,468 364,450", 22, 7)
    _ear(p, 175 + 276j, -4, WHITE)
    head = (
        "166,266 132,288 112,330 100,378 84,420 80,448 92,468 114,470! 124,479 142,472 150,448 164,420 "
        "194,398 214,360 212,310 196,274"
    )
    p.part(
        head,
        WHITE,
        13,
        120,
        folds=("166,416 152,392 158,364", "128,358 120,388 112,410"),
        hollows=("80,440 96,420 140,444 140,474 96,468",),
    )
    _ear(p, 194 + 282j, 16, WHITE)
    _eye(p, 144 + 334j, -16)
    p.flat("90,448 89,434 98,424 104,429 97,437 98,449")
    p.line("113,470 122,458 127,442", 3)
    locks(p, 19, FAIR, "178,268 150,278 132,296 116,312", "180,270 162,286 154,300 140,312")
    for path in ("96,394 126,404 156,430", "202,292 186,356 160,406 132,444", "124,304 164,308 202,294"):
        strap(p, path, INK)
    strap(p, "134,448 220,436 320,430 456,424", BLUE, 18)
    for boss in (200 + 298j, 132 + 446j):
        jewel(p, boss, 9, RED)


def charger(p: Painter) -> None:
    """White, neighing, the head thrown up and the mane loose."""
    p.part(
        "236,236 284,252 322,312 348,400 372,510! 150,510! 168,462 198,412 210,340",
        WHITE,
        24,
        20,
        folds=("256,366 246,420 216,474", "226,384 216,420 194,456"),
    )
    for root, heading in along("252,238 286,258 318,314 340,396", 13)[::-1]:
        with p.at(root, heading**0.6):
            locks(p, 24, GREY, "-22,10 -4,-4 22,-2 44,-20")
    _tassels(p, "180,466 250,468 340,432", 8, GOLD)
    braid(p, "174,456 250,458 348,418", 24, 7, RED, GOLD)
    _ear(p, 226 + 240j, 6, WHITE)
    p.flat("60,356! 112,342! 80,374!", "#8f2a22")
    head = (
        "240,230 196,240 152,268 104,296 66,311 47,332 51,352 70,359 110,346! 90,362 74,368 78,383 "
        "100,387 126,375 160,372! 200,386 242,364 262,310 260,256"
    )
    p.part(
        head,
        WHITE,
        13,
        150,
        folds=("161,372 162,344 182,322", "160,302 134,316 112,324"),
        hollows=("47,334 66,314 94,324 92,350 54,352",),
    )
    _ear(p, 244 + 250j, 30, WHITE)
    _eye(p, 188 + 280j, 14)
    p.flat("58,337 62,326 76,319 82,325 72,331 66,340")
    locks(p, 19, GREY, "236,234 208,232 186,244 164,248", "236,238 214,248 198,256 178,258")
    for path in ("112,294 126,332 130,372", "248,262 212,310 160,334 116,342", "196,246 222,258 248,262"):
        strap(p, path, GREEN)
    p.part(ribbon("114,346 170,396 270,412 372,396", (9, 9)), GREEN, 2, rim=1.6)
    for boss in (246 + 264j, 116 + 342j):
        jewel(p, boss, 9, RED)


def bay(p: Painter) -> None:
    """A dark war horse, barded: gilt plates on its face and crest, and a scalloped breast-cloth."""
    coat = "#9c5c32"
    p.part(
        "184,258 240,250 296,282 336,356 368,510! 150,510! 176,462 200,412 190,330",
        coat,
        24,
        20,
        folds=("250,350 248,404 228,446", "222,394 214,428 198,452"),
    )
    for root, heading in along("214,264 254,268 292,302 322,372", 7)[::-1]:
        with p.at(root, heading):
            p.part("-18,-20! 2,-22 20,-19! 18,14 2,26 -16,16", GOLD, 5)
            p.part(oval(4 + 12j, 3.6), RED, rim=1.2)
    p.part(curve("168,468 250,464 348,424") + curve("370,510! 148,510"), GOLD, 10)
    p.part(curve("172,460 250,454 346,412") + scalloped("352,434 250,478 160,482", 9, 8), BLUE, 4)
    pearls(p, "180,471 250,466 340,429", 9, 3.4)
    _ear(p, 180 + 272j, -6, coat)
    head = (
        "184,258 148,278 120,320 94,370 68,408 58,434 66,456 86,463 98,459! 104,472 122,472 134,455 "
        "150,432 170,416! 200,406 226,374 230,326 214,280"
    )
    p.part(
        head,
        coat,
        13,
        120,
        folds=("170,416 160,392 168,366",),
        hollows=("58,432 78,406 114,436 122,466 80,462",),
    )
    p.flat("70,408! 60,432 66,450! 70,430 80,412!", WHITE)
    _ear(p, 204 + 278j, 10, coat)
    p.flat(oval(166 + 331j, 19, 15), "#c98d52")
    _eye(p, 166 + 332j, -10, 1.05)
    p.flat("74,441 75,427 86,419 91,426 83,432 81,443")
    p.line("70,428 78,415 92,413", 2)
    p.line("97,460 110,450 120,436", 3)
    p.part("168,262! 142,278 114,320 90,366 72,396! 100,386 126,366 144,340! 146,316 170,300!", GOLD, 6)
    pearls(p, "152,300 134,338 100,376", 6, 2.6, RED)
    locks(p, 19, SABLE, "194,258 170,262 150,276 132,282", "194,262 178,276 170,290 156,298")
    for path in ("88,388 118,404 146,434", "218,290 200,356 164,404 124,440", "156,298 188,302 218,292"):
        strap(p, path, RED)
    strap(p, "124,444 200,446 300,420 400,412", RED, 15)
    for boss in (214 + 296j, 124 + 442j):
        jewel(p, boss, 9, BLUE)
