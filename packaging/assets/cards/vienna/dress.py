"""Collars, hair, plumes and other things that several courts wear."""

from collections.abc import Sequence
from itertools import cycle

from assets.drawing.kit import GOLD, INK, WHITE, Curve, Painter, along, between, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import jewel

STEEL, FUR, SABLE = "#b4c8d6", "#b98348", "#4a3226"
GREY, FAIR, AUBURN, CHESTNUT, RAVEN = "#e6e0d2", "#e2b35c", "#c4702e", "#94582e", "#4c4442"


def gems(p: Painter, path: Curve, count: int, size: float, colours: Sequence[str]) -> None:
    for (point, _), colour in zip(along(path, count), cycle(colours)):
        jewel(p, point, size, colour)


def chain(p: Painter, path: Curve, count: int) -> None:
    for i, (point, heading) in enumerate(along(path, count)):
        with p.at(point, heading):
            p.part(oval(0j, 9, 4 if i % 2 else 7), GOLD, rim=1.5)
            if not i % 2:
                p.flat(oval(0j, 4.5, 2.4))


def slashes(p: Painter, first: Curve, second: Curve, count: int, colour: str, width: float = 12) -> None:
    for slash in between(first, second, count):
        p.part(ribbon(slash, (1, width, width, 1)), colour, 2, rim=1.5)


def stripes(p: Painter, first: Curve, second: Curve, count: int, colour: str) -> None:
    """`count` bands from guide to guide, with bare gaps as wide between them."""
    edges = between(first, second, 2 * count)
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        p.part(left + right[::-1], colour, 3, rim=1.5)


def fur(p: Painter, spine: Curve, widths: Sequence[float], colour: str = FUR) -> None:
    outline = ribbon(spine, widths)[::-1]
    p.part(scalloped([*outline, outline[0]], len(outline) // 4, 2.6), colour, 9)
    for point, heading in along(spine, len(outline) // 6)[1:-1]:
        with p.at(point, heading):
            for across in (-0.3, -0.1, 0.1, 0.3):
                y = min(widths) * across + p.random.uniform(-4, 4)
                p.line(f"-6,{y} 1,{y + across * 5} 8,{y + across * 16}", 1.5)


def ruff(p: Painter, centre: complex, across: float, deep: float) -> None:
    """A millstone collar, seen a little from above."""
    with p.at(centre):
        top = oval(0j, across, deep)
        front = top[: len(top) // 2 + 1]
        p.part(top, WHITE, 7)
        for point, _ in along([*top, top[0]], 33):
            p.line([point * k / 10 for k in range(4, 11)], 1.4)
        p.part([z - 3j for z in front] + scalloped([z + 13j for z in front], 17, 4)[::-1], WHITE, 4)
        for point, _ in along(front, 18)[1:-1]:
            p.part(oval(point + 6j, 5.4, 10), WHITE, rim=1.5)
            p.flat(oval(point + 7j, 1.6, 5))


def plume(p: Painter, quill: Curve, width: float, colour: str) -> None:
    outline = ribbon(quill, (5, width * 0.8, width, width * 0.9, 8))
    p.part(scalloped(outline[::-1], 26, 3.5), colour, 5, rim=1.7)
    for point, heading in along(quill, 20)[2:-1]:
        with p.at(point, heading * width / 30):
            p.line("0,0 6,-5 9,-12", 1.2)
            p.line("0,0 6,5 9,12", 1.2)
    p.line(quill, 2.8)


def plait(p: Painter, spine: Curve, count: int, width: float, colour: str) -> None:
    for point, heading in along(spine, count)[::-1]:
        with p.at(point, heading * width / 30):
            for side, shift in ((1, 10), (-1, 0)):
                with p.at(shift):
                    lobe = curve("-16,9 -6,16 8,11 18,-2! 2,-2 -10,2", closed=True)
                    p.part([complex(z.real, side * z.imag) for z in lobe], colour, 3, 20, rim=1.5)
                    p.line(f"-10,{side * 10} 2,{side * 8} 13,{side}", 1.2)
                    p.line(f"-10,{side * 6} 0,{side * 3} 10,0", 1.1)


def net(p: Painter, sides: tuple[Curve, Curve], count: int, colour: str = INK, width: float = 1.5) -> None:
    """Diagonal mesh between two guides: quilting, wicker, a hairnet."""
    rows = between(*sides, 28)
    for start in range(-27, 28, round(28 / count)):
        for order in (rows, rows[::-1]):
            thread = [row[start + k] for k, row in enumerate(order) if 0 <= start + k < 28]
            if len(thread) > 2:
                p.line(thread, width, colour, taper=(1, 1))


def belt(p: Painter, path: Curve, width: float, colour: str, buckle: float = 0.5) -> None:
    p.part(ribbon(path, (width, width)), colour, 4)
    places = along(path, 13)
    for point, _ in places[1:-1]:
        p.part(oval(point, width / 7), GOLD, rim=1.2)
    point, heading = places[round(12 * buckle)]
    with p.at(point, heading * width / 24):
        p.part("-16,-17! 16,-17! 16,17! -16,17!", GOLD, 2)
        p.part("-8,-9! 8,-9! 8,9! -8,9!", colour, rim=1.5)
        p.line("-9,0 12,0", 4, GOLD, taper=(1, 1))
