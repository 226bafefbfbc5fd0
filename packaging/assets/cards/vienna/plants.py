"""Flowers, leaves and scrollwork."""

import cmath

from assets.drawing.kit import GOLD, GREEN, RED, WHITE, Curve, Painter, along, oval, ribbon


def rose(p: Painter, colour: str = RED) -> None:
    """Seen from above, 58 across."""
    for turn in range(0, 360, 72):
        with p.at(0j, degrees=turn):
            p.part("0,0! -17,-14 -14,-27 0,-29! 14,-27 17,-14", colour, 3, rim=1.7)
    p.part(oval(-1j, 16), colour, 5, rim=1.7)
    for petal in ("-15,-2 -4,8 13,4", "-9,-10 -8,0 4,2", "0,-13 10,-7 6,2", "-3,-3 -2,-8 4,-6"):
        p.line(petal, 2)


def daisy(p: Painter, centre: complex, radius: float, colour: str = WHITE, petals: int = 9) -> None:
    for k in range(petals):
        with p.at(centre, radius / 20, 360 * k / petals):
            half_width = 48 / petals
            p.part(f"0,0! {-half_width},-14 0,-21 {half_width},-14", colour, rim=1.4)
    p.part(oval(centre, radius * 0.32), GOLD, 2, rim=1.4)


def leaf(p: Painter, foot: complex, degrees: float, length: float = 46, colour: str = GREEN) -> None:
    with p.at(foot, length / 46, degrees):
        p.part("0,0! -10,-20 1,-46! 11,-20", colour, 3, rim=1.6, folds=("0,-2 0,-40",))


def oak_leaf(p: Painter, foot: complex, degrees: float, length: float = 46, colour: str = GREEN) -> None:
    with p.at(foot, length / 56, degrees):
        side = "9,-10 5,-16! 14,-19 14,-26 7,-29! 15,-36 13,-42 6,-42! 6,-52"
        edge = f"0,0! {side} 0,-57 " + " ".join(f"-{word}" for word in side.split()[::-1])
        p.part(edge, colour, 3, rim=1.6, folds=("0,-2 0,-50",))


def bough(p: Painter, stem: Curve, count: int, length: float, colour: str = GREEN, oak: bool = False) -> None:
    """Leaves in pairs, pointing to the stem's end."""
    draw = oak_leaf if oak else leaf
    p.part(ribbon(stem, (6, 3)), colour, rim=1.4)
    for i, (point, heading) in enumerate(along(stem, count)[::-1]):
        with p.at(point, heading * 1j):
            for turn in (-36, 36) if i else (0,):
                draw(p, 0j, turn, length, colour)


def volute(p: Painter, centre: complex, radius: float, degrees: float, flip: bool = False) -> None:
    """A gilt scroll that unwinds from its centre and ends `radius` away, toward `degrees`."""
    with p.at(centre, degrees=degrees, flip=flip):
        spine = [cmath.rect(radius * (0.14 + 0.86 * (k / 60) ** 1.5), (k - 60) / 6.5) for k in range(61)]
        for k in (60, 54, 48, 42):
            with p.at(spine[k], (spine[k - 1] - spine[k]) / abs(spine[k - 1] - spine[k]) * 1j):
                leaf(p, 0j, 32, radius * 0.85, GOLD)
        p.part(ribbon(spine, (5, radius / 5, radius / 4, 6)), GOLD, 3, rim=1.7)
        p.part(oval(spine[0], radius / 6), GOLD, 2, rim=1.6)
