"""The King of hearts: old and grey, in ermine, with sceptre and scroll."""

from assets.cards.vienna.dress import (
    GREY,
)
from assets.cards.vienna.suits import corner_pip
from assets.drawing.body import curl, fist, lock, man, mouth_and_moustache
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import acanthus, braid, ermine, jewel, pearls, sceptre, sprigs

PARCHMENT = "#f0d888"


def large_crown(p: Painter, cap: str) -> None:
    """In head coordinates. It flares like a bucket and runs off the top of the frame."""
    p.part(
        "-62,-70! -92,-130 -96,-190 -50,-235 60,-235 106,-190 100,-130 70,-66!",
        cap,
        20,
        80,
        folds=("-40,-100 -54,-160 -44,-215", "40,-100 56,-160 48,-215"),
    )
    for arch in ("-72,-110 -104,-170 -100,-225", "78,-108 112,-170 108,-225", "-8,-120 -10,-170 -8,-225"):
        p.part(ribbon(arch, (20, 24)), GOLD, 3)
        pearls(p, arch, 9, 6)
    for foot, size, lean in ((-66 - 78j, 1.15, -24), (72 - 74j, 1.15, 24), (-8 - 84j, 1.4, 0)):
        with p.at(foot, size, lean):
            acanthus(p)
    for spike in ("-42,-82 -52,-140", "32,-82 44,-140"):
        p.part(ribbon(spike, (18, 7, 4)), GOLD, 2)
        p.part(oval(curve(spike)[-1], 8), WHITE, rim=1.6)
    p.part("-66,-42! -10,-52 72,-38! 80,-76! -10,-90 -74,-80!", GOLD, 9, 90)
    pearls(p, "-72,-80 -10,-89 78,-76", 17, 4.4)
    p.part(ribbon("-68,-43 -10,-52 74,-39", (7, 7)), GOLD, rim=1.6)
    for (point, _), colour in zip(along("-56,-63 -10,-69 60,-60", 5), (GREEN, RED, BLUE, RED, GREEN), strict=True):
        jewel(p, point, 8, colour)


def king_of_hearts() -> str:
    p = Painter()
    p.part(
        "36,510! 48,430 84,366 160,320 250,286 340,266 430,286 510,320 570,366 598,440 604,510!",
        RED,
        26,
        70,
        folds=(
            "110,372 84,404 66,456",
            "130,380 112,404 104,430",
            "560,390 574,440 576,490",
            "190,380 176,430 180,490",
            "470,380 480,430 476,490",
        ),
    )
    p.part("255,290! 425,290! 420,510! 255,510!", INK)
    for column in ("300,396 298,456", "376,396 378,456"):
        sprigs(p, column, 3, GOLD)
    braid(p, "338,340 338,476", 28, 5)
    p.part("262,468! 338,476 414,468! 414,510! 262,510!", GOLD, 5)
    for point, _ in along("292,485 338,489 384,485", 3):
        jewel(p, point, 8, RED)
    for flip in (False, True):
        with p.at(338, flip=flip):
            braid(p, "112,360 116,430 128,505", 20, 6)
            p.part("56,330! 100,340! 104,430 116,510! 66,510! 60,420", WHITE, 7, 85)
            ermine(p, "82,402 84,440 90,472", 3)
            hem = scalloped("232,366 186,384 120,384 48,352", 15, 4)
            p.part(curve("40,254 100,270 166,298 210,330 232,366") + hem, WHITE, 11, 70)
            ermine(p, "112,296 150,306 186,326", 3)
            ermine(p, "84,338 128,352 172,354 208,348", 4)
    chain = "250,284 262,340 296,374 338,384 382,374 416,340 430,284"
    p.part(ribbon(chain, (13, 13)), GOLD, 2)
    for i, (point, _) in enumerate(along(chain, 13)):
        jewel(p, point, 7.5, (RED, GREEN)[i % 2])
    jewel(p, 338 + 398j, 14, RED)
    with p.at(338 + 196j, 0.82):
        p.part("-66,-50 -84,10 -84,70 -40,100 70,104 106,70 98,0 76,-50", GREY, 12)
        for tress in ("-62,-46 -76,-10 -74,24 -88,60", "74,-46 92,-10 92,24 108,66"):
            lock(p, tress, 24, GREY)
        for centre in (-86 + 62j, -72 + 82j, 104 + 64j, 90 + 88j):
            curl(p, centre, 15, GREY)
        man(p, BLUE, brow=6.5, frown=1, hook=5, gaze=3)
        for tress in ("64,-46 76,-10 74,24 88,66", "50,-50 60,-16 58,16 70,56"):
            lock(p, tress, 24, GREY)
        curl(p, 78 + 58j, 15, GREY)
        p.part("-61,36! -50,58 -24,60 14,62 40,46 54,16! 64,50 60,92 40,134 -20,176! -58,130 -68,80", GREY, 10)
        for tress in (
            "56,40 56,74 60,100 42,128",
            "-60,56 -64,86 -56,110 -58,136",
            "38,56 40,88 36,118 22,152",
            "-46,72 -48,104 -40,132 -42,160",
            "16,68 18,100 12,134 -2,172",
            "-4,78 -2,110 -12,146 -12,180",
            "-26,80 -28,112 -22,146 -28,184",
        ):
            lock(p, tress, 25, GREY)
        mouth_and_moustache(p, GREY)
        large_crown(p, RED)
    with p.at(520 + 420j, degrees=5):
        sceptre(p)
        with p.at(0j, 1, -5):
            fist(p)
    p.part("566,410! 590,404 606,440 604,510! 548,510! 566,470", BLUE, 12, folds=("590,450 584,476 570,494",))
    p.part(scalloped("558,460 566,434 564,404", 5, 5) + curve("578,402 582,434 572,468"), WHITE, 2)
    with p.at(166 + 424j, degrees=-24):
        p.part("-14,62! -27,-150! 27,-150! 14,62!", PARCHMENT, 9, 90, folds=("10,-148 6,-40 3,56",))
        p.part(oval(-150j, 27, 10), PARCHMENT, 4)
        p.line("25,-150 4,-157 -16,-152 -6,-145 10,-148 0,-151", 2.2)
        p.part(ribbon("-23,-92 0,-87 23,-92", (11, 11)), GREEN, 2, rim=1.5)
        jewel(p, -4 - 86j, 9, RED)
        with p.at(0j, 0.94, flip=True):
            fist(p)
    p.part(
        "110,440! 76,444 46,466 36,510! 130,510! 128,484!",
        BLUE,
        14,
        folds=("92,458 68,472 56,494", "108,478 94,486 86,498"),
    )
    braid(p, "102,436 114,464 126,492", 18, 3)
    corner_pip(p, "H")
    return p.svg()


PICTURES = {"packs/vienna/KH": king_of_hearts}
