"""The four Daus: the seasons. Each figure is drawn about the point between its eyes, 300 above the dividing line."""

from collections.abc import Callable
from functools import partial

from assets.cards.tell import scenery as land
from assets.cards.tell import season_figures, season_objects, small_figures
from assets.cards.tell.capitals import inscribe
from assets.cards.tell.scenery import BARK, GRASS, LIME, STRAW
from assets.cards.tell.season_figures import arm, puffed_sleeve
from assets.cards.tell.season_objects import CORNFLOWER, PINK
from assets.cards.tell.signs import SIGNS
from assets.drawing.body import curl, fist, lock, pinch, woman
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
    along,
    between,
    curve,
    oval,
    ribbon,
    scalloped,
)
from assets.drawing.ornaments import braid, pearls, sprigs

FIGURE, HEAD = 340 + 196j, 0.66
LEFT, RIGHT = -68 + 116j, 76 + 114j  # the shoulders


def _distance(p: Painter, sky: str, ground: str, hills: str, peaks: dict[int, float]) -> None:
    """Sky, mountains (their size, by place) and ground."""
    land.sky(p, -20, 660, 266, 420, sky)
    for i, (x, size) in enumerate(peaks.items()):
        land.peak(p, x + 424j, size, i % 2 == 1, hills)
    horizon = "20,404 120,396 260,412 460,410 620,392"
    p.part([20 + 510j, *curve(horizon), 620 + 510j], ground, 3.9, 0, rim=1.7)
    if ground != WHITE:
        for furrow in between(horizon, "20,492 200,496 620,490", 15)[1:]:
            for start in range(p.random.randint(0, 3), 25, 6):
                p.line(furrow[start : start + p.random.randint(3, 5)], 1.2)


def _short_sleeved(
    p: Painter, shoulder: complex, elbow: complex, grip: complex, band: str, hand: Callable[[Painter], None] = fist
) -> None:
    arm(p, shoulder, elbow, grip, hand)
    puffed_sleeve(p, shoulder, elbow, band)


def _bodice(p: Painter, colour: str, laces: str) -> None:
    p.part(scalloped("-50,100 -34,122 2,130 42,120 62,98", 12, 4) + curve("62,160 -52,160"), WHITE, 5, 90, rim=1.7)
    p.strands("-38,126 -36,152", "48,124 44,152", 12, 1.2)
    p.part("-62,96! -48,93! -40,140 2,152 48,140 58,91! 72,95! 68,160 50,236! 0,254! -44,236! -62,164", colour, 14, 80)
    p.part("-20,149! 2,152 22,149! 10,246! 0,252! -9,246!", INK if colour != INK else RED, rim=1.5)
    for k in range(5):
        y, w = 156 + 17 * k, 19 - 2.2 * k
        for side in (-1, 1):
            p.line(f"{side * w},{y} {-side * (w - 2)},{y + 16}", 2.6, laces, taper=(1, 1))
            p.part(oval(complex(side * w, y), 2.8), GOLD, rim=1)
    p.line("-54,98 -45,144 2,157 53,144 64,96", 3, laces, taper=(1, 1))


def _skirt(p: Painter, colour: str, apron: str) -> None:
    p.part(
        "-44,228! -76,262 -96,310! 104,310! 84,262 50,228!",
        colour,
        16,
        80,
        folds=("-52,250 -68,276 -76,300", "60,250 76,276 84,300"),
    )
    p.part(
        "-30,234! -44,270 -50,310! 56,310! 50,270 36,234!",
        apron,
        8,
        85,
        folds=("-18,252 -26,276 -28,300", "24,252 32,276 34,300", "2,260 2,300"),
    )


def spring(p: Painter) -> None:
    """A girl with a basket of flowers, under a tree in blossom."""
    fair = "#e8bd5c"
    _distance(p, land.SKY, GRASS, land.SLATE, {500: 0.8, 200: 0.75, 120: 1.15})
    land.chapel(p, 76 + 422j, 0.72)
    for twig in season_objects.bare_tree(p, 548 + 432j, 4 - 70j, 15, 4):
        land.blade(p, twig, p.random.uniform(-120, 120), 22, LIME)
        land.flower(p, twig, 10, p.random.choice((PINK, WHITE, PINK)))
    land.tufts(p, "536,433 560,433", 4)
    land.birds(p, 236 + 204j, 446 + 186j, 474 + 206j)
    with p.at(128 + 474j, 0.86, flip=True):
        small_figures.sheep(p, grazing=True)
    for point, _ in along("46,482 240,482", 7) + along("470,478 596,474", 4):
        land.flower(p, point + p.random.uniform(-6, 4) * 1j, 7, p.random.choice((WHITE, GOLD)), RED)
    with p.at(FIGURE):
        _skirt(p, RED, WHITE)
        p.line("-158,170 -146,140 -140,104 -148,66", 4, land.PINE, taper=(1, 1))
        land.blade(p, -140 + 106j, -60, 32)
        land.blade(p, -141 + 98j, 45, 28)
        land.flower(p, -149 + 60j, 21, WHITE)
        _short_sleeved(p, LEFT, -84 + 216j, -148 + 146j, RED)
        season_figures.neck(p)
        _bodice(p, BLUE, GOLD)
        pearls(p, "-18,80 2,94 31,76", 8, 3.4, RED)
        for plait in ("-36,30 -44,80 -46,140", "44,24 52,80 46,150"):
            for i, (point, heading) in reversed(list(enumerate(along(plait, 11)))):
                with p.at(point, heading * (1 - i / 40), 28 if i % 2 else -28):
                    p.part(oval(0j, 13, 8), fair, rim=1.5)
                    p.line("-9,1 0,3 9,1", 1.2)
            end = curve(plait)[-1]
            lock(p, [end + z for z in curve("0,4 -2,20 3,36")], 15, fair)
            land.flower(p, end + 6j, 9, RED, RED)
        with p.at(6j, HEAD, 5):
            p.part("-62,-60 -74,-10 -64,46 60,56 82,10 78,-60 40,-102 -24,-102", fair, 10)
            season_figures.girl(p, BLUE)
            lock(p, "-22,-84 -50,-62 -64,-26 -68,20", 28, fair)
            lock(p, "-16,-86 30,-74 62,-36 72,20", 34, fair)
            lock(p, "-22,-76 10,-50 48,-22 62,36", 30, fair)
            for point, heading in along("-72,-52 -34,-88 26,-92 82,-44", 9):
                with p.at(point, heading):
                    land.blade(p, 0j, 35, 36)
                    land.blade(p, 0j, 125, 28, LIME)
            for (point, _), colour in zip(
                along("-66,-58 -34,-88 26,-92 78,-48", 6), (PINK, WHITE, RED, CORNFLOWER, WHITE, PINK), strict=True
            ):
                land.flower(p, point, 19, colour)
        with p.at(30 + 232j, 0.92, 4):
            season_objects.basket(p)
        _short_sleeved(p, RIGHT, 142 + 212j, 66 + 268j, RED, pinch)


def summer(p: Painter) -> None:
    """A reaper with her sickle and a sheaf."""
    hair = "#6b4226"
    _distance(p, "#e9bd62", STRAW, "#b9c79c", {590: 0.9, 480: 0.6, 60: 0.7})
    land.tree(p, 76 + 412j, 0.86, GREEN)
    for foot, size in ((474 + 462j, 0.6), (520 + 470j, 0.85), (576 + 484j, 1.15)):
        season_objects.stook(p, foot, size)
    for point, _ in along("40,504 220,516", 12):
        top = point + complex(p.random.uniform(-6, 6), p.random.uniform(-42, -24))
        p.line([point, (point + top) / 2, top], 2, taper=(1, 1))
        season_objects.ear(p, top, p.random.uniform(-0.2, 0.2) - 0.85j)
    land.birds(p, 190 + 250j, 222 + 228j)
    with p.at(FIGURE, flip=True):
        _skirt(p, GREEN, BLUE)
        with p.at(-164 + 146j, 1.05, 32):
            season_objects.sickle(p)
        _short_sleeved(p, LEFT, -104 + 220j, -164 + 146j, GOLD)
        with p.at(12j, HEAD, -6):
            p.part("-130,-22 -92,-84 0,-112 100,-84 146,-6 100,30 0,10 -90,14", "#d8ad55", 14, 20)
            for ring in (1, 0.86, 0.72):
                p.line(
                    [z * ring * 0.94 - 3j for z in curve("-90,14 -130,-22 -92,-84 0,-112 100,-84 146,-6 100,30")], 1.6
                )
            p.part("-60,-50 -74,0 -60,56 60,78 90,44 80,-50", hair, 10)
        season_figures.neck(p)
        _bodice(p, RED, WHITE)
        with p.at(12j, HEAD, -6):
            woman(p, BROWN)
            lock(p, "-20,-72 -50,-52 -64,-20 -68,34", 26, hair)
            lock(p, "-18,-72 24,-54 56,-18 66,44", 36, hair)
            for centre in (78 + 36j, 66 + 62j):
                curl(p, centre, 16, hair)
            p.part(oval(53 + 46j, 6), GOLD, rim=1.5)
            p.part("-62,-80! -50,-118 4,-132 60,-116 76,-72!", STRAW, 9, 10, folds=("-50,-106 4,-118 64,-100",))
            p.part(ribbon("-62,-88 4,-100 76,-82", (18, 18)), RED, 3)
            p.part("-134,-26! -96,-72 0,-92 100,-68 148,-8! 90,-46 0,-64 -80,-52", STRAW, 5, 10)
            p.line("-118,-40 -86,-63 0,-78 94,-57 134,-24", 1.5)
            land.flower(p, 62 - 88j, 19, RED, INK)
            land.flower(p, 88 - 72j, 14, CORNFLOWER)
        with p.at(84 + 250j, 1.04, 38):
            season_objects.sheaf(p)
        _short_sleeved(p, RIGHT, 118 + 226j, 30 + 256j, GOLD)


def autumn(p: Painter) -> None:
    """A youth at the wine vat."""
    hair, russet = "#8a4f26", "#d9822f"
    _distance(p, land.SKY, "#c9b765", "#c4b8cf", {480: 0.85, 180: 1.0})
    land.wall(p, 112 + 412j, 56, 34, 4)
    land.wall(p, 76 + 412j, 28, 62)
    land.spire(p, 76 + 350j, 38, 32)
    p.part(ribbon("572,490 574,220", (8, 7)), STRAW, 2, rim=1.6)
    p.part(ribbon("556,492 582,440 560,380 586,320 564,262 578,222", (13, 9, 4)), BARK, 3, rim=1.6)
    for stalk in (562 + 300j, 588 + 372j):
        season_objects.grapes(p, stalk, 0.78)
    for i, centre in enumerate((586 + 222j, 556 + 246j, 594 + 278j, 562 + 292j, 586 + 362j, 544 + 404j, 548 + 446j)):
        season_objects.vine_leaf(p, centre, 0.95, p.random.uniform(-70, 70), (GREEN, russet, LIME)[i % 3])
    with p.at(FIGURE):
        p.part("-62,230! -72,310! 84,310! 72,230!", BLUE, 14, 80, folds=("36,262 50,280 54,300", "4,270 6,300"))
        with p.at(-158 + 144j, degrees=-12):
            p.part(ribbon("0,90 0,-84", (15, 12)), BROWN, 4, 90, rim=1.7)
            p.part(oval(-86j, 9), BROWN, 4, rim=1.7)
        arm(p, -72 + 120j, -96 + 204j, -158 + 144j, sleeve=RED, size=0.7)
        with p.at(160 + 116j, degrees=-8):
            season_objects.goblet(p)
        arm(p, 80 + 120j, 128 + 212j, 166 + 120j, sleeve=RED, size=0.7)
        p.part("-22,50! -24,100! 34,100! 32,30!", SKIN, 6, 30, ink=SEPIA)
        p.part("-26,80! 0,118! 36,74! 70,88! 60,250! -54,250! -60,92!", WHITE, 8, 85, folds=("0,118 -2,190 0,244",))
        p.part("-36,82! -72,96! -62,170 -64,252! -18,262! -16,180 -32,124", GREEN, 12, 80)
        p.part("46,78! 82,94! 72,170 74,252! 18,262! 16,180 42,124", GREEN, 14, 80, folds=("44,222 60,228 72,222",))
        braid(p, "-36,86 -33,124 -18,180 -20,260", 11, 9)
        braid(p, "46,82 43,124 19,180 20,260", 11, 9)
        p.part(ribbon("-66,246 4,254 76,246", (22, 22)), INK, 5, 0)
        p.part("-26,76! 2,92 36,68! 42,82 2,110 -30,90!", RED, 4, rim=1.7)
        for end in ("0,102 -12,120 -12,142", "2,102 14,118 12,138"):
            p.part(ribbon(end, (8, 16, 2)), RED, 3, rim=1.6)
        with p.at(10j, 0.7, -4):
            p.part("-64,-60 -76,-10 -62,30 56,56 86,20 82,-60 40,-104 -24,-104", hair, 10)
            season_figures.youth(p, GREEN)
            p.part("56,4 66,-4 75,6 71,26 61,38 54,30", SKIN, 3, ink=SEPIA, rim=1.7)
            p.line("60,10 66,4 68,14 62,26", 1.5)
            for point, _ in along("-70,-20 -58,-56 -10,-60 44,-44 58,-18", 9) + along("84,30 88,-10 72,-48", 4):
                curl(p, point, 15, hair, p.random.uniform(0, 360))
            p.part(
                "-74,-62! -60,-106 10,-128 76,-104 104,-56 88,-38! 20,-72",
                RED,
                12,
                20,
                folds=("20,-116 54,-96 74,-66",),
            )
            p.part(ribbon("-74,-64 -10,-78 50,-64 90,-40", (15, 15)), INK, 3)
            season_objects.vine_leaf(p, 62 - 78j, 1.35, 30, LIME)
            season_objects.vine_leaf(p, 30 - 88j, 1.05, -30, russet)
    with p.at(166 + 420j):
        season_objects.vat(p)


def winter(p: Painter) -> None:
    """An old woman bringing sticks home through the snow."""
    shawl, grey = RED, "#d5d2cb"
    _distance(p, "#7f9db8", WHITE, "#d5e0ea", {520: 0.8, 56: 1.15, 170: 0.9})
    for drift in (
        "40,462 110,450 190,464",
        "60,484 150,474 230,486",
        "500,446 560,436 606,444",
        "520,478 560,468 606,474",
    ):
        for drop in (0, 4j, 8j):
            p.line([z + drop for z in curve(drift)], 2.2, land.SKY)
    land.chalet(p, 98 + 436j, 0.56, WHITE)
    p.line("119,348 114,334 126,320 120,304 134,288", 7, "#8d8d90")
    land.fir(p, 166 + 436j, 0.8, snow=True)
    season_objects.bare_tree(p, 570 + 452j, -2 - 66j, 14, 4, snow=True)
    p.part("536,460! 552,450 572,446 590,450 606,460!", WHITE, rim=0)
    p.line("536,460 552,450 572,446 590,450 606,460", 2)
    for _ in range(70):
        flake = complex(p.random.uniform(40, 600), p.random.uniform(150, 390))
        if flake.real > 164 or flake.imag > 272:
            p.flat(oval(flake, 3.8), land.SKY)
            p.flat(oval(flake - 0.4 - 0.4j, 2.8), WHITE)
    with p.at(FIGURE + 12 + 10j):
        with p.at(72 + 108j, 1.0, -33):
            season_objects.faggot(p)
        p.part(
            "-56,190! -76,250 -84,300! 140,300! 130,230 104,170!",
            "#54606e",
            20,
            80,
            folds=("90,230 108,262 114,290", "60,250 68,290"),
        )
        p.part("-54,220! -66,300! 40,300! 30,220!", BLUE, 10, 85, folds=("-30,240 -36,286", "4,240 8,286"))
        p.part(ribbon("-166,300 -160,220 -160,150 -152,104 -136,92", (11, 12, 14)), BARK, 4, rim=1.7)
        arm(p, -44 + 110j, -70 + 200j, -160 + 170j, sleeve=BROWN)
        p.part("-30,50! -64,86 -70,150 -58,230! 110,230! 124,150 104,80 50,34!", BROWN, 20, 80)
        arm(p, 96 + 120j, 108 + 222j, 14 + 208j, sleeve=BROWN)
        hem = "128,164 84,176 36,170 -16,196 -50,166 -80,134"
        for point, _ in along(hem, 34):
            p.line([point - 4j, point + 6j, point + 16j + p.random.uniform(-3, 3)], 3.2, taper=(1, 1, 0.4))
        p.part(
            curve("-80,134 -66,84 -30,50 50,30 104,70 126,120 128,164") + curve(hem),
            shawl,
            18,
            30,
            folds=("70,70 40,124 -10,168", "100,96 76,140 40,158", "-52,92 -42,134 -20,166"),
        )
        braid(p, "124,156 84,168 36,162 -16,186 -46,160 -76,128", 14, 12, GOLD)
        p.part(ribbon("88,56 56,112 20,186", (9, 9)), STRAW, 2, rim=1.5)
        with p.at(-16 + 6j, HEAD, -9):
            p.part(
                "-66,-70 -82,-10 -70,60 -30,112 50,104 100,50 108,-30 70,-98 0,-114",
                GREEN,
                16,
                30,
                folds=("76,-60 90,0 74,64",),
            )
            season_figures.crone(p, BLUE)
            lock(p, "-20,-66 -48,-52 -62,-24 -66,8", 22, grey)
            lock(p, "-18,-66 20,-56 48,-28 58,14", 26, grey)
            edge = "-44,102 -72,50 -76,-20 -56,-70 -6,-82 46,-58 68,0 56,62 -4,108"
            p.part("-70,-50! -50,-96 10,-114 70,-96! 60,-40! 0,-72", GREEN, 8, rim=0)
            p.line("-74,-40 -50,-96 10,-114 70,-97", 4, taper=(1, 1))
            p.part(ribbon(edge, (10, 17, 20, 20, 12)), GREEN, 4)
            pearls(p, edge, 20, 3, WHITE)
            sprigs(p, "30,-96 78,-56 88,10 70,72", 5, GOLD)
            for end in ("-24,110 -50,130 -62,160", "-20,110 -4,136 2,166"):
                p.part(ribbon(end, (12, 26, 2)), GREEN, 4, rim=1.8)
            p.part(oval(-22 + 110j, 14, 11), GREEN, 4, rim=1.8)


SEASONS: dict[str, tuple[str, Callable[[Painter], None]]] = {
    "H": ("FRÜHLING", spring),
    "D": ("SOMMER", summer),
    "S": ("HERBST", autumn),
    "C": ("WINTER", winter),
}


def daus(suit: str, indexed: bool) -> str:
    """For corner indices the left sign and the name move over."""
    name, season = SEASONS[suit]
    p = Painter()
    season(p)
    left, right, size = (212 + 104j, 548 + 104j, 0.92) if indexed else (104 + 112j, 536 + 112j, 1.14)
    for centre, lean in ((left, -16), (right, 16)):
        with p.at(centre, size, lean):
            SIGNS[suit](p)
    inscribe(p, name, (left + right).real / 2 + 84j, (28 if len(name) > 6 else 32) * (1 if indexed else 1.2))
    return p.svg(corner=22)


PICTURES = {
    f"packs/tell/A{suit}{ending}": partial(daus, suit, bool(ending)) for suit in SEASONS for ending in ("", "-indexed")
}
