"""What the courts wear, and the finish that their cards share."""

from collections.abc import Callable

from assets.cards.tell.lettering import caption
from assets.drawing.kit import GOLD, WHITE, Curve, Painter, along, between, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import braid

STEEL, SKY, FAIR, GREY, SABLE, FUR = "#a9c3d4", "#7fb0d2", "#dca956", "#d9d6cc", "#54423a", "#b98a56"
IRON, AUBURN = "#8c8379", "#b9692f"  # hair
HIGH, LOW = 92 + 116j, 92 + 408j  # a King's or an Ober's sign, and an Unter's


def finish(p: Painter, sign: Callable[[Painter], None], place: complex, name: str = "") -> str:
    with p.at(place):
        sign(p)
    with p.at(577 + 52j, 0.82, 90):
        caption(p, name)
    return p.svg(corner=22)


def feather(p: Painter, quill: str, width: float, colour: str) -> None:
    outline = ribbon(quill, (5, width * 0.8, width, width * 0.8, 4))
    p.part(scalloped(outline[::-1], 30, 2.5), colour, 4, rim=1.6)
    for point, heading in along(quill, 20)[2:-3]:
        with p.at(point, heading * width / 30):
            p.line("0,0 6,-5 10,-11", 1.1)
            p.line("0,0 6,5 10,11", 1.1)
    p.line(quill, 2.6)


def locks(p: Painter, width: float, colour: str, *spines: str) -> None:
    """Tresses, left open at the root so that they grow out of what lies beneath."""
    for spine in spines:
        outline = ribbon(spine, (width * 0.35, width, width * 0.85, 1))
        half = len(outline) // 2
        p.part(outline, colour, 3, 20, rim=0)
        p.line(outline, 2, taper=(0.3, 1, 1, 1, 1, 1, 0.3))
        p.strands(outline[:half], outline[: half - 1 : -1], round(width / 4) + 1, 1.2)


def slashes(p: Painter, first: str, second: str, count: int, colour: str, width: float = 11) -> None:
    """Cuts in a doublet, with the lining showing through."""
    for slash in between(first, second, count):
        p.part(ribbon(slash, (1, width, width, 1)), colour, 2, rim=1.5)


def puff(p: Painter, cloth: str, lining: str, band: str = GOLD) -> None:
    """A slashed shoulder, centred on the origin, for an arm that hangs straight down."""
    p.part("-36,40! -50,4 -38,-34 0,-48 38,-34 50,4 36,40!", cloth, 14, 30)
    slashes(p, "-22,-34 -38,0 -28,36", "22,-34 38,0 28,36", 4, lining)
    braid(p, "-41,40 0,47 41,40", 15, 4, band)


def fur(p: Painter, spine: str, widths: tuple[float, ...], colour: str) -> None:
    """A band of fur, its hairs lying along the spine."""
    outline = ribbon(spine, widths)
    p.part(scalloped([*outline[::-1], outline[-1]], len(outline) // 4, 3), colour, 8, rim=1.8)
    half = len(outline) // 2
    for row in between(outline[:half], outline[: half - 1 : -1], round(max(widths) / 8) + 2)[1:-1]:
        for point, heading in along(row, half // 5)[:-1]:
            with p.at(point + heading * p.random.uniform(0, 8), heading, p.random.uniform(-25, 25)):
                p.line("0,0 5,1.5 11,0", 1.7)


def ruff(p: Painter, neckline: str, edge: str, count: int) -> None:
    """Both curves run from left to right."""
    p.part(curve(neckline) + scalloped(curve(edge)[::-1], count, 6), WHITE, 5)
    for pleat in zip(along(neckline, count + 1), along(edge, count + 1), strict=True):
        (top, _), (bottom, _) = pleat
        p.line([top + (bottom - top) * k / 6 for k in range(7)], 1.7, taper=(0.2, 0.7, 1))


def belt(p: Painter, path: str, colour: str, buckle: complex) -> None:
    p.part(ribbon(path, (26, 26)), colour, 4)
    for point, _ in along(path, 11)[1:-1]:
        p.part(oval(point, 3.6), GOLD, rim=1.2)
    with p.at(buckle):
        p.part("-17,-18! 17,-18! 17,18! -17,18!", GOLD, 2)
        p.part("-9,-10! 9,-10! 9,10! -9,10!", colour)
        p.line("-9,0 14,0", 4, GOLD, taper=(1, 0.6))


def chain(p: Painter, path: Curve, count: int) -> None:
    for point, heading in along(path, count):
        with p.at(point, heading):
            p.part(oval(0j, 9, 6.5), GOLD, rim=1.6)
            p.line("-5,0 5,0", 3.4)
