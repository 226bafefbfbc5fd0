"""Pieces of Swiss landscape. Each stands on its `foot`."""

import cmath
import math

from assets.drawing.kit import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Curve,
    Painter,
    along,
    curve,
    oval,
    ribbon,
    scalloped,
)

GRASS, PINE, LIME = "#a9c064", "#35693f", "#7fac50"
SKY, LAKE, SLATE, STONE, STRAW, BARK = "#8db8d6", "#9cc6dd", "#b4c6d6", "#e2d3b2", "#ecd07a", "#74492a"


def tufts(p: Painter, path: Curve, count: int, colour: str = INK) -> None:
    for point, _ in along(path, count):
        with p.at(point + complex(p.random.uniform(-7, 7), p.random.uniform(-5, 5))):
            for blade in ("-2,0 -4,-5 -8,-8", "0,0 0,-6 -1,-11", "2,0 4,-5 8,-8"):
                p.line(blade, 1.7, colour, taper=(1, 0.8, 0.2))


def meadow(p: Painter, reach: float, colour: str = GRASS) -> None:
    """A bank of turf that runs out on the line y=0, where it meets its turned twin."""
    p.part(
        f"{-reach},8! {-reach},0! {22 - reach},-26 {-reach * 0.5},-42 0,-40 "
        f"{reach * 0.45},-46 {reach - 26},-28 {reach},0! {reach},8!",
        colour,
        3.9,
        0,
        rim=1.8,
    )
    for y in range(-32, -2, 5):
        for _ in range(round(reach / 50)):
            x = p.random.uniform(-1, 1) * (reach - 60 + y * 1.5)
            p.line(f"{x - 24},{y} {x},{y - 1} {x + 24},{y}", 1.2)
    tufts(p, f"{30 - reach},-9 {reach - 30},-9", round(reach / 24))


def sky(p: Painter, left: float, right: float, top: float, foot: float, colour: str = SKY) -> None:
    """Ruled lines that thin out toward the top and both ends."""
    for y in range(round(top), round(foot), 6):
        depth = (y - top + 4) / (foot - top)
        inset = (right - left) * (0.3 * (1 - depth) ** 3 + p.random.uniform(0, 0.04))
        p.line(f"{left + inset},{y} {right - inset},{y}", 1 + 2.6 * depth, colour, taper=(0.1, 1, 1, 1, 1, 1, 0.1))


def peak(p: Painter, foot: complex, size: float = 1, flip: bool = False, colour: str = SLATE) -> None:
    """A snow-capped mountain, 130 high."""
    with p.at(foot, size, flip=flip):
        outline = "-100,0! -66,-48! -54,-54! -32,-94! -22,-98! 0,-130! 18,-104! 28,-102! 48,-62! 60,-58! 100,0!"
        p.part(
            outline,
            colour,
            3.9,
            55,
            rim=0,
            ink="#41566b",
            hollows=("0,-128! 8,-92! -2,-66! 20,-34! 12,0! 100,0! 48,-62!",),
        )
        p.flat(
            "-40,-80! -32,-94! -22,-98! 0,-130! 18,-104! 28,-102! 38,-82! "
            "24,-90! 20,-74! 8,-92! -4,-72! -12,-88! -26,-70! -28,-84!",
            WHITE,
        )
        for ridge in ("0,-130 8,-92! -2,-66! 20,-34! 12,-6", "-32,-70 -42,-44! -36,-30! -50,-10"):
            p.line(ridge, 1.6 / size)
        p.contour(outline, 1.5)


def fir(p: Painter, foot: complex, size: float = 1, snow: bool = False) -> None:
    """100 high."""
    with p.at(foot, size):
        p.flat("-3,2! -2,-20! 2,-20! 3,2!", BARK)
        for y, w in ((-12, 26), (-32, 21), (-51, 16), (-69, 10)):
            hem = (
                f"{w},{y}! {w * 0.55},{y - 3}! {w * 0.4},{y + 3}! 0,{y - 2}! "
                f"{-w * 0.4},{y + 3}! {-w * 0.55},{y - 3}! {-w},{y}!"
            )
            p.part(f"0,{y - 33}! {w * 0.45},{y - 14} {hem} {-w * 0.45},{y - 14}", PINE, rim=1.4)
            for k in (0.2, 0.5, 0.8):
                p.line(f"{w * k * 0.3},{y - 18} {w * k},{y - 2}", 1.8)
            if snow:
                p.flat(f"0,{y - 31}! {w * 0.6},{y - 10}! 0,{y - 13}! {-w * 0.8},{y - 4}! {-w * 0.4},{y - 14}", WHITE)


def bush(p: Painter, centre: complex, radius: float, colour: str = LIME) -> None:
    ring = [centre + cmath.rect(radius * p.random.uniform(0.9, 1.08), math.tau * k / 9) for k in range(9)]
    ring = [complex(z.real, centre.imag + (z.imag - centre.imag) * 0.8) for z in ring]
    p.part(scalloped([*ring, ring[0]], 13, radius / 7), colour, 3.9, 50, rim=1.5)
    for offset in (-0.4 - 0.25j, 0.25 - 0.3j, -0.1 + 0.2j, 0.45 + 0.2j):
        at = centre + offset * radius
        p.line(scalloped([at + radius * 0.25, at - radius * 0.25], 2, radius / 8), 1.5)


def tree(p: Painter, foot: complex, size: float = 1, colour: str = LIME) -> None:
    """150 high."""
    with p.at(foot, size):
        p.part("-12,2! -6,-14 -6,-50 -20,-84! -12,-86! 0,-64! 12,-88! 19,-84! 6,-50 6,-14 13,2!", BARK, 3, 90, rim=1.5)
        for centre, radius in ((-124j, 28), (26 - 100j, 26), (-26 - 98j, 26), (2 - 94j, 22)):
            bush(p, centre, radius, colour)


def rock(p: Painter, foot: complex, size: float = 1, flip: bool = False) -> None:
    """A crag, 70 high, flat on top."""
    with p.at(foot, size, flip=flip):
        p.part(
            "-70,6! -62,-26! -52,-32! -46,-62! -20,-70! 34,-68! 46,-44! 58,-38! 72,6!",
            "#bdb09a",
            9,
            75,
            rim=1.8,
            folds=("-24,-66 -30,-38! -22,-28! -30,-2", "16,-64 22,-36! 14,-24! 22,0", "44,-40 42,-20! 50,-2"),
        )


def lake(p: Painter, reach: float, height: float) -> None:
    p.part(
        f"{-reach},8! {-reach},0! {18 - reach},{-height}! {reach - 18},{-height}! {reach},0! {reach},8!", LAKE, rim=1.5
    )
    for y in range(6 - round(height), 0, 7):
        x = 20 - reach + p.random.uniform(0, 24)
        while x < reach - 60:
            length = p.random.uniform(24, 46)
            p.line(scalloped([complex(x + length, y), complex(x, y)], 3, 2.4), 1.7, "#2c5a86")
            x += length + p.random.uniform(6, 24)


def opening(p: Painter, sill: complex, width: float, height: float, colour: str = INK) -> None:
    """A round-headed window or door."""
    with p.at(sill):
        w = width / 2
        p.part(f"{-w},0! {-w},{w - height} 0,{-height} {w},{w - height} {w},0!", colour, rim=1.4)


def wall(p: Painter, foot: complex, width: float, height: float, merlons: int = 0, colour: str = STONE) -> None:
    """Coursed stone, with battlements if it has `merlons`."""
    w = width / 2
    top = f"{-w},{-height}! {w},{-height}!"
    if merlons:
        step = width / (2 * merlons - 1)
        top = " ".join(
            f"{-w + step * (k + end)},{-height + 9 * (k % 2)}!" for k in range(2 * merlons - 1) for end in (0, 1)
        )
    with p.at(foot):
        p.part(f"{w},0! {-w},0! {top}", colour, 7, 90, rim=1.7)
        for y in range(-8, 14 - round(height), -10):
            for _ in range(round(width / 34)):
                x = p.random.uniform(3 - w, w - 16)
                p.line(f"{x},{y} {x + 13},{y}! {x + 13},{y - 6}", 1.2, taper=(0.6, 1, 0.6))


def spire(p: Painter, eaves: complex, width: float, height: float, colour: str = RED, flag: str = "") -> None:
    with p.at(eaves):
        if flag:
            p.line(f"0,{-height} 0,{-height - 24}", 2, taper=(1, 1))
            p.part(
                f"0,{-height - 24}! 12,{-height - 25} 28,{-height - 19}! 12,{-height - 14} 0,{-height - 13}!",
                flag,
                rim=1.2,
            )
        w = width / 2
        p.part(
            f"{-w},0! {-w * 0.5},{-height * 0.36} 0,{-height}! {w * 0.5},{-height * 0.36} {w},0!",
            colour,
            5,
            70,
            rim=1.7,
        )


def chapel(p: Painter, foot: complex, size: float = 1) -> None:
    with p.at(foot, size):
        p.part("-10,0! -10,-36! 56,-36! 56,0!", WHITE, 3, 90, rim=1.5)
        p.part("-14,-34! -8,-60! 46,-60! 62,-34!", RED, 3, 60, rim=1.5)
        p.part("-34,0! -34,-76! -6,-76! -6,0!", WHITE, 3, 90, rim=1.5)
        p.part("-38,-76! -26,-96 -20,-132! -14,-96 -2,-76!", RED, 3, 70, rim=1.5)
        for sill in (-20 - 54j, -20 + 0j, 12 - 11j, 36 - 11j):
            opening(p, sill, 8, 16)


def chalet(p: Painter, foot: complex, size: float = 1, roof: str = RED) -> None:
    """Gable to the front, 150 high."""
    with p.at(foot, size):
        p.part("30,-120! 30,-152! 46,-152! 46,-110!", STONE, 3, rim=1.5)
        p.part("-70,0! -70,-44! 70,-44! 70,0!", WHITE, 5, 90, rim=1.7)
        p.part("-70,-44! -70,-96! 0,-138! 70,-96! 70,-44!", "#cf9552", 5, 0, rim=1.7)
        for y in range(-124, -48, 8):
            w = min(70, (138 + y) * 1.6)
            p.line(f"{-w},{y} {w},{y}", 1.1, taper=(1, 1))
        for centre in (-42 - 80j, -80j, 42 - 80j, -110j, -42 - 22j, 42 - 22j):
            with p.at(centre):
                p.part("-15,-8! 15,-8! 15,8! -15,8!", GREEN, rim=1.1)
                p.flat("-8,-8! 8,-8! 8,8! -8,8!")
                p.line("0,-7 0,7", 1.6, GOLD, taper=(1, 1))
                p.line("-7,0 7,0", 1.6, GOLD, taper=(1, 1))
        p.part("-80,-42! -80,-62! 80,-62! 80,-42!", BROWN, 3, rim=1.5)
        for x in range(-72, 80, 9):
            p.flat(oval(x - 52j, 1.8, 6))
        opening(p, 0j, 22, 34, BROWN)
        p.part("-94,-80! -96,-92! 0,-152! 96,-92! 94,-80! 0,-136!", roof, 4, rim=1.7)


def fence(p: Painter, path: Curve, posts: int, height: float = 30) -> None:
    for share in (0.35, 0.75):
        p.part(ribbon([z - 1j * height * share for z in curve(path)], (4.5, 4.5)), STRAW, rim=1.2)
    for point, _ in along(path, posts):
        p.part(ribbon([point, point - 0.5j * height, point - 1j * height], (6, 5)), BROWN, rim=1.2)


def birds(p: Painter, *places: complex) -> None:
    for place in places:
        with p.at(place, degrees=p.random.uniform(-18, 18)):
            p.line("-13,-2 -6,-5 0,1", 2.6)
            p.line("0,1 6,-6 14,-5", 2.6)


def flower(p: Painter, centre: complex, radius: float, colour: str, eye: str = GOLD) -> None:
    ring = [centre + cmath.rect(radius * 0.62, math.tau * k / 20 + centre.real) for k in range(21)]
    p.part(scalloped(ring, 5, radius * 0.5), colour, rim=1.3)
    p.part(oval(centre, radius * 0.3), eye, rim=1.1)


def blade(p: Painter, root: complex, degrees: float, length: float, colour: str = GREEN) -> None:
    """A plain pointed leaf; at 0 degrees it points up."""
    with p.at(root, length / 40, degrees):
        p.part("0,0! -9,-14 -6,-29 0,-40! 7,-28 9,-14", colour, rim=1.3)
        p.line("0,0 0,-34", 1.6)


def oak_leaf(p: Painter, root: complex, degrees: float, length: float, colour: str = GREEN) -> None:
    with p.at(root, length / 44, degrees):
        p.part(scalloped("0,0 -9,-22 0,-42 9,-22 0,0", 9, 4.4), colour, rim=1.5)
        p.line("0,0 0,-40", 1.9)
        for y in (-12, -22):
            p.line(f"-8,{y - 8} 0,{y}! 8,{y - 8}", 1.3)
