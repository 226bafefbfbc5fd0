"""Heads and arms for the four seasons. A head looks left, with its eyes at y=0, as in assets.drawing.body."""

from collections.abc import Callable

from assets.drawing.body import LIP, ROSE, eye, fist
from assets.drawing.kit import GOLD, INK, SEPIA, SKIN, WHITE, Painter, Points, curve, ribbon, scalloped, unit
from assets.drawing.ornaments import braid


def girl(p: Painter, iris: str) -> None:
    """Round-cheeked, snub-nosed and smiling."""
    p.part(
        "-46,-78 -57,-44 -60,-16 -59,2 -63,26 -57,50 -43,72 -30,85 -14,88 12,82 40,63 56,34 61,2 62,-34 50,-76 0,-92",
        SKIN,
        8,
        65,
        ink=ROSE,
        rim=1.9,
        hollows=("-14,-8 -5,-12 -8,4 -13,20 -18,8",),
    )
    p.blush(20 + 32j, 34)
    p.blush(-48 + 32j, 16)
    with p.at(13 + 2j, 1.16):
        eye(p, iris, -2, 3.6)
    with p.at(-41 + 2j, 0.92, flip=True):
        eye(p, iris, 1, 4)
    p.line("-7,-19 8,-25 25,-24 38,-15", 2.6, SEPIA, taper=(0.6, 1, 0.7, 0.1))
    p.line("-29,-18 -41,-24 -52,-22 -58,-16", 2.5, SEPIA, taper=(0.6, 1, 0.7, 0.1))
    p.line("-24,0 -26,15 -33,27 -33,34 -25,37", 2.1, taper=(0.1, 0.6, 1, 1, 0.6))
    p.line("-24,36 -19,34 -14,35", 2.8)
    p.line("-13,27 -9,31 -12,36", 1.5)
    p.flat("-37,51! -29,50 -24,49 -21,51! -16,49 -9,50 2,50! -7,60 -20,64 -31,60", LIP)
    p.line("-40,49 -31,54 -21,56 -9,55 1,51 5,47", 2.2)
    p.line("-25,60 -15,60", 2, "#f0a090")
    p.line("-26,71 -18,71 -10,70", 1.4, SEPIA)


def youth(p: Painter, iris: str) -> None:
    """Beardless, square in the jaw, and grinning."""
    p.part(
        "-50,-80 -59,-44 -63,-15 -59,2 -62,22 -56,50 -47,76 -40,95 -22,101 2,97 42,72 56,46 62,8 64,-34 52,-76 0,-92",
        SKIN,
        10,
        65,
        ink=SEPIA,
        hollows=("-15,-10 0,-13 -7,3 -12,26 -20,22 -20,6", "-36,46 -14,45 -16,50 -32,51"),
    )
    p.blush(20 + 32j, 32)
    p.blush(-50 + 30j, 13)
    with p.at(11, 1.04):
        eye(p, iris, -4, 3.8)
    with p.at(-44, 0.82, flip=True):
        eye(p, iris, 3.5, 4.2)
    p.line("-11,-18 5,-23 23,-23 38,-14", 5.5, taper=(0.7, 1, 0.8, 0.1))
    p.line("-30,-18 -43,-23 -55,-21 -62,-14", 5, taper=(0.7, 1, 0.8, 0.2))
    p.line("-29,-12 -27,1 -32,17 -40,31 -40,39 -30,44", 2.6, taper=(0.2, 0.7, 1, 1, 0.6))
    p.line("-29,43 -22,40 -15,41", 3.2)
    p.line("-14,30 -8,35 -11,42", 1.8)
    p.flat("-38,63! -22,66 -2,61! -10,71 -22,74 -33,71", "#dd9578")
    p.line("-42,59 -33,63 -22,64 -8,62 4,56", 2.8)
    p.line("2,51 7,55 8,62", 1.6)
    p.line("-32,76 -22,77 -11,75", 2.2)
    p.line("-24,88 -23,93 -24,98", 1.3, SEPIA)


def crone(p: Painter, iris: str) -> None:
    """Hook-nosed and hollow-cheeked, with a jutting chin."""
    p.part(
        "-48,-78 -58,-44 -63,-15 -58,2 -63,22 -53,46 -47,66 -48,86 "
        "-36,99 -14,96 14,84 40,68 55,40 61,5 62,-34 50,-76 0,-92",
        "#f0d2b0",
        12,
        65,
        ink=SEPIA,
        hollows=("-17,-10 4,-15 32,-11 32,-4 4,-8 -8,3 -12,22 -9,34 -20,26 -21,6", "48,26 40,56 16,68 22,42"),
    )
    p.blush(14 + 28j, 22)
    with p.at(11, 0.92):
        eye(p, iris, -3, 4.4)
    with p.at(-44, 0.74, flip=True):
        eye(p, iris, 2, 4.6)
    p.line("-11,-22 4,-21 22,-17 36,-8", 4, "#6f675e")
    p.line("-31,-22 -44,-19 -60,-11", 3.8, "#6f675e")
    p.flat("-28,0! -38,12 -49,30 -50,46 -42,52 -28,47! -24,20", "#f0d2b0")
    p.blush(-41 + 40j, 13)
    p.line("-29,-12 -29,0 -38,12 -49,30 -50,46 -42,52 -30,48", 2.8, taper=(0.2, 0.8, 1, 1, 0.6))
    p.line("-32,48 -24,43 -16,45", 3.4)
    p.line("-17,31 -10,37 -14,46", 2)
    p.line("-43,65 -34,68 -22,68 -10,68 0,64", 2.8)
    p.line("-35,78 -24,76 -12,79", 2)
    for wrinkle in (
        "-4,10 10,16 27,10",
        "0,20 14,24 30,18",
        "-55,9 -48,13 -42,11",
        "-7,36 5,50 8,68 2,82",
        "18,46 20,62 12,80",
        "30,-2 42,-5",
        "30,3 43,5",
        "29,7 39,14",
        "-48,-32 -20,-35 22,-30",
        "-46,-41 -18,-44 20,-40",
        "-21,-26 -20,-10",
        "-30,56 -31,64",
        "-21,55 -21,64",
        "-12,56 -11,63",
    ):
        p.line(wrinkle, 1.7, SEPIA)


def neck(p: Painter, ink: str = ROSE) -> None:
    """With the bare shoulders beneath it, for a head drawn at two thirds."""
    p.part("-19,40! -19,70 -32,84 -62,96! -40,150! 52,150! 72,94! 42,80 30,62 31,20!", SKIN, 6, 30, ink=ink, rim=1.9)
    p.line("-30,100 -14,100 -4,105", 1.3, SEPIA)
    p.line("8,105 20,99 40,98", 1.3, SEPIA)


def _through(*points: complex, corner: int = -1) -> Points:
    return curve(" ".join(f"{z.real},{z.imag}{'!' * (i == corner)}" for i, z in enumerate(points)))


def arm(
    p: Painter,
    shoulder: complex,
    elbow: complex,
    grip: complex,
    hand: Callable[[Painter], None] = fist,
    sleeve: str = "",
    size: float = 0.6,
) -> None:
    """Bent at the elbow, with the hand at `grip`: bare, or in a long cuffed `sleeve`."""
    back = unit(elbow - grip)
    flip = back.real < 0
    turn = size * (-back if flip else back)
    with p.at(grip, turn, flip=flip):
        hand(p)
    wrist = grip + turn * complex(-58 if flip else 58, 14 if hand is fist else 4)
    down, forth = unit(elbow - shoulder), unit(wrist - elbow)
    point = unit(down - forth)
    side = 1j if (point / down).imag > 0 else -1j
    girth, slim = (25, 14) if sleeve else (18, 10.5 if hand is fist else 8)
    crook = elbow - point * girth * 0.8 / abs((point / down).imag)
    swell = (elbow + wrist) / 2
    outer = _through(
        shoulder + side * down * girth,
        (shoulder + elbow) / 2 + side * down * girth,
        elbow + point * girth,
        swell + side * forth * girth * 0.86,
        wrist + side * forth * slim,
    )
    inner = _through(shoulder - side * down * girth, crook, wrist - side * forth * slim, corner=1)
    if sleeve:
        creases = [
            _through(crook, crook + point * 12 + shift * 0.6, crook + point * 26 + shift)
            for shift in (-12 * down, 12 * forth)
        ]
        cap = [shoulder - side * down * girth * side ** (-k / 8) for k in range(1, 16)]
        p.part(outer + inner[::-1] + cap, sleeve, 12, 20, folds=creases)
        p.part(ribbon([wrist + side * forth * k for k in (-15, 0, 15)], (10, 10)), WHITE, 2, rim=1.6)
    else:
        p.part(outer + inner[::-1], SKIN, 6, 60, ink=SEPIA, rim=0)
        p.line(outer, 3, taper=(1, 1, 0.8))
        p.line(inner, 2.4, taper=(1, 1))
        p.line(_through(crook, crook + point * 6, crook + point * 11 + forth * 3), 1.6)


def puffed_sleeve(p: Painter, shoulder: complex, elbow: complex, band: str) -> None:
    """Goes on over a bare arm."""
    with p.at(shoulder, unit(elbow - shoulder) / 1j):
        p.part(scalloped("24,68 0,73 -24,68", 6, 4) + curve("-22,54 22,54"), WHITE, 2, rim=1.6)
        p.part("-21,56! -33,36 -30,2 -12,-19 12,-19 30,2 33,36 21,56!", WHITE, 8, 80)
        p.strands("-12,-14 -24,22 -16,54", "12,-14 24,22 16,54", 5, 1.8)
        braid(p, "-23,56 0,59 23,56", 11, 3, band, INK if band == GOLD else WHITE)
