"""Hair, cloth and trinkets for the portraits."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from PIL import ImageColor

from assets.drawing.kit import GOLD, INK, WHITE, Curve, Painter, Points, along, between, curve, oval, ribbon, scalloped

BLACK = "#37313a"
SHOULDERS = "-30,106! -66,123 -116,143 -152,200! -150,230! 170,230! 168,190! 134,136 88,116 50,96!"
NARROW_SHOULDERS = "-24,96! -54,112 -92,128 -122,200! -120,230! 140,230! 138,190! 110,124 72,106 42,88!"
BROAD_SHOULDERS = "-40,92! -84,106 -136,128 -170,200! -160,230! 180,230! 184,180! 150,116 104,96 58,78!"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved towards `other` by `share`, from 0 to 1."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def _inside(point: complex, outline: Points) -> bool:
    crossings = sum(
        point.real < a.real + (b - a).real * (point - a).imag / (b - a).imag
        for a, b in pairwise([*outline, outline[0]])
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return crossings % 2 == 1


def _runs_within(line: Points, outline: Points) -> Iterator[Points]:
    for inside, group in groupby(line, lambda point: _inside(point, outline)):
        if inside and len(run := list(group)) > 2:
            yield run


def hair(p: Painter, outline: Curve, colour: str, *guides: Curve, count: int = 6, rim: float = 1.9) -> None:
    """A mass of hair, combed along the guides, with `count` strands between each pair of them."""
    edge = curve(outline, closed=True)
    p.part(edge, colour, 9, 20, rim=0, ink=mix(colour, INK, 0.7))
    for first, second in pairwise(guides):
        for i, strand in enumerate(between(first, second, 2 * count + 1)[:-1]):
            for run in _runs_within(strand, edge):
                if i % 2:
                    shine = run[len(run) // 4 + p.random.randint(0, 2) : len(run) * 2 // 3 + p.random.randint(0, 2)]
                    if len(shine) > 2:
                        p.line(shine, 2.2, mix(colour, WHITE, 0.3))
                elif i == 0:
                    p.line(run, 2, mix(colour, INK, 0.85))
                else:
                    skip = p.random.randint(0, len(run) // 4)
                    p.line(run[skip:] if i % 4 else run[: len(run) - skip], 1.3, mix(colour, INK, 0.7))
    if rim:
        p.contour(edge, rim)


def ringlet(p: Painter, centre: complex, radius: float, colour: str) -> None:
    start = p.random.uniform(0, math.tau)
    p.part(oval(centre, radius), colour, rim=1.6)
    for turn, ink in ((0, mix(colour, INK, 0.8)), (3.1, mix(colour, WHITE, 0.3))):
        p.line([centre + cmath.rect(radius * (0.9 - k / 24), start + turn + k / 3) for k in range(18)], 1.7, ink)


def plait(p: Painter, spine: Curve, count: int, width: float, colour: str) -> None:
    for point, heading in along(spine, count)[::-1]:
        for side, shift in ((1, 10), (-1, 0)):
            with p.at(point, heading * width / 30), p.at(shift):
                lobe = curve("-16,9 -6,16 8,11 18,-2! 2,-2 -10,2", closed=True)
                p.part([complex(z.real, side * z.imag) for z in lobe], colour, 4, rim=1.7, ink=mix(colour, INK, 0.5))
                p.line(f"-10,{side * 10} 2,{side * 8} 13,{side}", 1.3, mix(colour, INK, 0.7))
                p.line(f"-10,{side * 6} 0,{side * 4} 8,{side}", 1.8, mix(colour, WHITE, 0.35))


def cloth(p: Painter, outline: Curve, colour: str, *folds: Curve, depth: float = 17, grain: float = 60) -> None:
    p.part(outline, colour, depth, grain, folds=folds, rim=2.2, ink=INK if depth >= 12 else mix(colour, INK, 0.8))


def linen(p: Painter, outline: Curve, *folds: Curve) -> None:
    p.part(outline, WHITE, 7, folds=folds, rim=1.8, ink="#7c7870")


def band(p: Painter, spine: Curve, width: float, colour: str) -> None:
    p.part(ribbon(spine, (width, width)), colour, rim=1.5)


def stripes(p: Painter, outline: Curve, first: Curve, second: Curve, count: int, width: float, colour: str) -> None:
    for stripe in between(first, second, count):
        for run in _runs_within(stripe, curve(outline, closed=True)):
            p.line(run, width, colour, taper=(1, 1))


def scatter(outline: Curve, spacing: float, margin: float) -> Points:
    """Places for a pattern: staggered rows within the outline, `margin` clear of its edge."""
    edge = curve(outline, closed=True)
    steps = range(-int(200 / spacing), int(220 / spacing))
    grid = (spacing * complex(column + row % 2 / 2, row * 0.87) for row in steps for column in steps)
    return [z for z in grid if _inside(z, edge) and min(abs(z - point) for point in edge) > margin]


def fluffy(outline: Curve, count: int, height: float) -> Points:
    """A clockwise outline with a bumpy edge: fur, feathers, lace."""
    edge = curve(outline, closed=True)
    return scalloped([*edge, edge[0]], count, height)


def dots(p: Painter, path: Curve, count: int, radius: float, colour: str) -> None:
    for point, _ in along(path, count):
        p.flat(oval(point, radius), colour)


def zigzag(p: Painter, path: Curve, count: int, height: float, colour: str) -> None:
    corners = [point + 1j * heading * height * (-1) ** i for i, (point, heading) in enumerate(along(path, count))]
    for start, end in pairwise(corners):
        p.line([start, end], 1.9, colour, taper=(1, 1))


def flower(p: Painter, centre: complex, radius: float, colour: str, middle: str = GOLD, rim: float = 0) -> None:
    p.part(fluffy(oval(centre, radius * 0.62), 6, radius * 0.42), colour, rim=rim)
    p.part(oval(centre, radius * 0.33), middle, rim=rim)


def leaf(p: Painter, root: complex, heading: complex, colour: str, rim: float = 0) -> None:
    """`heading` runs from the root to the tip."""
    p.part([root + heading * z / 20 for z in curve("0,0! 9,-5 20,0! 9,5", closed=True)], colour, rim=rim)


def rose(p: Painter, centre: complex, radius: float, colour: str) -> None:
    with p.at(centre, radius / 20):
        p.part(fluffy(oval(0j, 16), 6, 5), colour, 4, rim=1.9, ink=mix(colour, INK, 0.5))
        p.part(fluffy(oval(-1j, 9.5), 4, 4), mix(colour, WHITE, 0.15), rim=1.5)
        p.line([cmath.rect(8 - k / 2.4, k / 2) - 1j for k in range(17)], 1.7)


def button(p: Painter, centre: complex, radius: float, colour: str = GOLD) -> None:
    p.part(oval(centre, radius), colour, rim=1.3)
    p.flat(oval(centre - radius * (0.3 + 0.3j), radius * 0.3), WHITE)


def bow(p: Painter, centre: complex, scale: float, degrees: float, colour: str) -> None:
    """80 wide at scale 1."""
    for flip in (False, True):
        with p.at(centre, scale, degrees, flip):
            p.part(
                "3,-5! 18,-16 36,-20 41,-4 37,16 20,13 3,5!",
                colour,
                4 + 4 * scale,
                rim=1.9 / scale,
                ink=mix(colour, INK, 0.55),
            )
            p.line("5,-2 15,-6 27,-8", 1.8 / scale)
            p.line("5,2 14,4 24,4", 1.6 / scale)
    with p.at(centre, scale, degrees):
        p.part("-6,-8 6,-8 7,7 -6,8", colour, rim=1.8 / scale)


def plume(p: Painter, quill: Curve, widths: Sequence[float], colour: str) -> None:
    """An ostrich feather: overlapping barbs that curl away from the quill."""
    shade = mix(colour, INK, 0.5)
    p.part(ribbon(quill, [width * 0.8 for width in widths]), colour, 6, rim=0, ink=shade)
    places = along(quill, 21)
    for i, (point, heading) in reversed(list(enumerate(places[:-1]))):
        size = widths[round(i / 20 * (len(widths) - 1))] / 2 + max(widths) / 2
        for side in (-1, 1):
            with p.at(point, heading * size / 40):
                barb = curve("-4,0! 2,12 11,22 20,24 20,17 13,10 9,0!", closed=True)
                p.part([complex(z.real, side * z.imag) for z in barb], colour, rim=0)
                p.line([complex(z.real, side * z.imag) for z in barb[1:-6]], 1.5, taper=(0, 0.7, 1.2, 1, 0))
                p.line(f"2,{2 * side} 8,{12 * side} 16,{20 * side}", 0.9, shade)
    p.line(quill, 2, shade)
