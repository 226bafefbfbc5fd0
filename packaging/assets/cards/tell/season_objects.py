"""What the four seasons carry, and what grows around them."""

import cmath

from assets.cards.tell import scenery as land
from assets.cards.tell.scenery import BARK, LIME, SLATE, STRAW
from assets.drawing.kit import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Painter,
    along,
    between,
    curve,
    oval,
    ribbon,
    scalloped,
)

PINK, PURPLE, CORNFLOWER = "#f3a9ae", "#6d4487", "#5b8fd0"


def basket(p: Painter) -> None:
    """Heaped with flowers; the origin is the middle of its rim."""
    for degrees in range(-84, 90, 21):
        land.blade(p, cmath.rect(42, (degrees - 90) / 57.3) + degrees * 0.2, degrees, 38)
    for centre, radius, colour in (
        (-30 - 38j, 15, GOLD),
        (2 - 48j, 16, WHITE),
        (33 - 37j, 15, CORNFLOWER),
        (-52 - 13j, 15, WHITE),
        (53 - 12j, 15, PINK),
        (-12 - 22j, 18, RED),
        (20 - 14j, 17, GOLD),
        (-31 - 5j, 13, CORNFLOWER),
    ):
        land.flower(p, centre, radius, colour, RED if colour == GOLD else GOLD)
    p.part("-64,2! -56,38 -40,62! 0,66 40,62! 56,38 64,2!", "#d9a557", 10, 80)
    for row, course in enumerate(between("-61,14 0,20 61,14", "-44,54 0,59 44,54", 5)):
        p.line(scalloped(course[::-1], 7 + row % 2, 4), 1.8, taper=(1, 1))
    p.part(ribbon("-67,1 0,8 67,1", (11, 11)), STRAW, 3, rim=1.7)
    for point, _ in along("-62,2 0,8 62,2", 15):
        p.line([point - 3 + 5j, point, point + 3 - 5j], 1.7)


def ear(p: Painter, root: complex, heading: complex) -> None:
    """An ear of wheat, 40 long."""
    with p.at(root, heading):
        for x in (30, 22, 14, 6):
            for side in (-1, 1):
                p.line(f"{x},{side * 4} {x + 22},{side * 9}", 1)
        p.part(scalloped("0,0 18,-4.5 38,0 18,4.5 0,0", 9, 2.6), GOLD, rim=1.4)
        for x in (6, 14, 22):
            p.line(f"{x + 7},-5 {x},0! {x + 7},5", 1.3)


def sheaf(p: Painter) -> None:
    """Upright, tied at the origin."""
    p.part("-52,-112! 0,-124 52,-112! 28,-50 21,0 36,74! 0,80 -36,74! -21,0 -28,-50", STRAW, 10, 90)
    p.strands("-48,-112 -25,-50 -18,0 -32,74", "48,-112 25,-50 18,0 32,74", 12, 1.6)
    for arc, count, spread in (
        ("-50,-110 0,-128 50,-110", 8, 70),
        ("-40,-86 0,-100 40,-86", 6, 80),
        ("-24,-62 0,-70 24,-62", 4, 70),
    ):
        for point, _ in along(arc, count):
            ear(p, point, cmath.rect(1, -1.57 + point.real / spread + p.random.uniform(-0.1, 0.1)))
    p.part(ribbon("-24,-2 0,3 24,-2", (13, 13)), RED, 3, rim=1.6)
    land.flower(p, 24 - 56j, 12, RED, INK)
    land.flower(p, -8 - 46j, 10, CORNFLOWER)


def sickle(p: Painter) -> None:
    """Gripped at the origin, its point to the left."""
    p.part("-4,-36! 5,-36! 24,-58 26,-92 2,-118 -34,-120 -62,-98! -32,-108 -4,-103 11,-84 9,-60", SLATE, 4, rim=1.9)
    p.line("-44,-108 -6,-109 16,-86 14,-60", 2.4, WHITE)
    p.part(ribbon("0,32 0,0 0,-38", (14, 11, 12)), BROWN, 3, rim=1.7)
    p.part("-7,-40! 7,-40! 7,-31! -7,-31!", GOLD, rim=1.4)


def stook(p: Painter, foot: complex, size: float) -> None:
    with p.at(foot, size):
        p.part("-26,0! -10,-42! -19,-62! 0,-70 19,-62! 10,-42! 26,0!", GOLD, 3.9, 85, rim=1.6)
        p.strands("-14,-62 -7,-42 -20,0", "14,-62 7,-42 20,0", 6, 1.4)
        p.line("-11,-42 11,-42", 5, BARK, taper=(1, 1))


def grapes(p: Painter, stalk: complex, size: float = 1) -> None:
    with p.at(stalk, size):
        p.line("2,-14 0,10", 4, BARK, taper=(1, 1))
        for row, count in reversed(list(enumerate((3, 4, 3, 3, 2, 1)))):
            for i in range(count):
                grape(p, complex((i - (count - 1) / 2) * 13 + p.random.uniform(-1.5, 1.5), 12 + row * 11))


def grape(p: Painter, centre: complex) -> None:
    p.part(oval(centre, 7.6), PURPLE, rim=1.4)
    p.flat(oval(centre - 2.4 - 2.4j, 2), "#d9c3e6")


def vine_leaf(p: Painter, centre: complex, size: float, degrees: float, colour: str = GREEN) -> None:
    half = curve("0,-26! 6,-18! 10,-18! 7,-8! 16,-15! 25,-14! 22,-6! 24,-2! 14,3! 21,10! 15,13! 13,19! 0,10!")
    with p.at(centre, size, degrees):
        p.part(half + [-z.conjugate() for z in half[-2:0:-1]], colour, rim=1.5)
        for tip in ("0,-22", "20,-11", "-20,-11", "14,11", "-14,11"):
            p.line(f"0,7 {tip}", 1.5, taper=(1, 0.3))


def vat(p: Painter) -> None:
    """Brimming with grapes; the origin is the middle of its mouth."""
    p.part(oval(0j, 112, 20), BARK, 4)
    for y, reach in ((-26, 40), (-16, 72), (-6, 92), (4, 98), (13, 74)):
        for x in range(-reach, reach + 1, 13):
            grape(p, complex(x + p.random.uniform(-2, 2), y + p.random.uniform(-3, 3)))
    p.part("-114,0! -70,16 0,21 70,16 114,0! 104,120! -104,120!", "#c58a4a", 20, 90)
    for stave in between("-96,9 -88,120", "96,9 88,120", 8):
        p.line([z + 12j * (1 - (z.real / 100) ** 2) for z in stave], 2, taper=(1, 1))
    for y in (12, 44):
        hoop = f"{y / 12 - 114},{y} -70,{y + 16} 0,{y + 21} 70,{y + 16} {114 - y / 12},{y}"
        p.part(ribbon(hoop, (9, 9)), "#66707a", 2, rim=1.6)
        for rivet, _ in along(hoop, 11)[1:-1]:
            p.flat(oval(rivet, 2.2), SLATE)
    vine_leaf(p, -84 + 6j, 0.95, -130, LIME)


def goblet(p: Painter) -> None:
    """Held by its stem, at the origin."""
    p.part("-4,-30! 4,-30! 5,24 22,38! -22,38! -5,24", GOLD, 4, rim=1.7)
    p.part(
        "-27,-76! -24,-46 0,-26 24,-46 27,-76!",
        GOLD,
        8,
        90,
        rim=1.9,
        folds=("-12,-52 -8,-38 -3,-30", "12,-52 8,-38 3,-30"),
    )
    p.part(oval(-76j, 27, 7), "#8c1f3a", rim=1.9)
    p.line(scalloped("25,-60 0,-56 -25,-60", 5, 4), 1.6, taper=(1, 1))


def faggot(p: Painter) -> None:
    """A bundle of sticks along the x axis."""
    for y in (-34, 34, -24, 24, -13, 13, -3, 5):
        end = p.random.uniform(120, 152)
        colour = p.random.choice((BROWN, BARK, "#c39058"))
        p.line(f"{end - 44},{y * 1.15} {end - 20},{y * 1.5 - 8} {end + 4},{y * 1.7 - 18}", 5, taper=(1, 0.8, 0.3))
        p.part(
            ribbon(f"-110,{y * 1.2} 0,{y * 0.85} 70,{y + p.random.uniform(-3, 3)} {end},{y * 1.35}", (13, 13, 10)),
            colour,
            3,
            0,
            rim=1.7,
        )
        p.part(oval(complex(end, y * 1.35), 3.5, 5), STRAW, rim=1.3)
    for x in (52, 61):
        p.part(ribbon(f"{x},-41 {x + 6},0 {x},41", (8, 8)), STRAW, 2, rim=1.5)


def bare_tree(
    p: Painter, root: complex, heading: complex, width: float, forks: int, snow: bool = False
) -> list[complex]:
    """A bough and all that grows from it. Returns the ends of the twigs."""
    tip = root + heading
    bend = root + heading * (0.5 + p.random.uniform(-0.1, 0.1) * 1j)
    spine = curve(" ".join(f"{z.real},{z.imag}" for z in (root, bend, tip)))
    if snow:
        p.line([z - 1.5 - 2.5j for z in spine], width + 1, WHITE, taper=(1, 0.7))
    p.line(spine, width, "#3d2a1c", taper=(1, 0.68))
    if not forks:
        return [tip]
    turns = (p.random.uniform(-0.62, -0.3), p.random.uniform(0.3, 0.62))
    twigs = [
        bare_tree(p, tip, heading * cmath.rect(p.random.uniform(0.66, 0.8), turn), width * 0.66, forks - 1, snow)
        for turn in turns
    ]
    return [tip, *twigs[0], *twigs[1]] if forks < 3 else [*twigs[0], *twigs[1]]
