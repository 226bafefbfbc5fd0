"""Hands and arms. A hand points left with its thumb up, and its wrist is at 62,15."""

import cmath
import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from assets.drawing.body import finger, fist
from assets.drawing.kit import GOLD, INK, SEPIA, SKIN, WHITE, Painter, curve, oval, scalloped, unit
from assets.drawing.ornaments import braid


def palm(p: Painter) -> None:
    """An open hand, seen from the inside, the fingers together and a little bent."""
    for spine in ("6,24 -16,26 -34,21", "2,13 -24,13 -47,5", "0,2 -28,0 -53,-9", "4,-9 -22,-13 -44,-22"):
        finger(p, spine, 14.5)
    p.part("68,-1! 50,-5 28,-16 -2,-17! -7,0 -4,16 2,31! 26,35 50,31 68,31!", SKIN, 5, 70, ink=SEPIA, rim=0)
    p.line("68,31 50,31 26,35 -2,33", 3.4, taper=(1, 1, 0.7))
    finger(p, "52,6 34,-13 20,-30 3,-39", 19)
    p.line("68,-1 56,-3 48,-10", 2.6, taper=(1, 1))
    for crease in ("14,-13 22,2 44,11", "2,-6 4,12 12,26", "55,4 57,14 55,26"):
        p.line(crease, 1.4, SEPIA)


def pointing(p: Painter) -> None:
    outline = (
        "68,-1! 48,-8 30,-23 10,-30 -20,-30 -56,-31 -65,-26 -58,-19 -18,-14! -26,-8 -25,0 -19,3! -23,9 -20,16 "
        "-13,17! -14,24 -8,29 14,32 34,34 50,31 68,31!"
    )
    p.part(outline, SKIN, 6, 70, ink=SEPIA)
    for gap in ("-19,-14 -4,-14 12,-12", "-19,3 -2,1 14,3", "-13,17 0,16 14,18"):
        p.line(gap, 2, taper=(1, 1, 0.1))
    for crease in ("-22,-28 -24,-23 -22,-18", "-42,-29 -43,-25 -42,-21", "24,8 36,10 46,14"):
        p.line(crease, 1.2, SEPIA)
    finger(p, "44,-2 22,-14 4,-9 -10,2", 18)


def resting(p: Painter) -> None:
    """The back of a hand that lies on something."""
    outline = (
        "68,-1! 52,-5 36,-18 20,-29 2,-34 -8,-30 -3,-23 12,-17! -12,-19 -32,-15 -45,-8 -44,-1 -36,-1! -49,4 -51,11 "
        "-38,13! -45,18 -44,24 -28,24! -32,29 -28,34 -8,32 14,34 36,35 52,31 68,31!"
    )
    p.part(outline, SKIN, 6, 70, ink=SEPIA)
    for gap in ("-38,-1 -20,-6 2,-6", "-40,13 -20,8 1,7", "-29,24 -14,20 4,20"):
        p.line(gap, 2, taper=(1, 1, 0.2))
    for crease in (
        "14,-9 30,-3 44,5",
        "12,4 28,8 42,13",
        "14,17 28,19 40,22",
        "-20,-15 -21,-12 -20,-9",
        "-22,-3 -23,1 -22,5",
    ):
        p.line(crease, 1.2, SEPIA)


def gauntlet(p: Painter, steel: str) -> None:
    """A mailed fist, closed on an upright shaft at x=0."""
    p.part("42,-14 28,-35 12,-45 -10,-46 -15,-36 14,-22", steel, 4)
    for row, reach in enumerate((-24, -29, -27, -19)):
        with p.at(complex(0, 15 * row - 25)):
            p.part(f"24,-7! {reach + 6},-8 {reach},0 {reach + 6},8 24,8!", steel, 3)
            p.line("-7,-7 -9,0 -7,7", 1.6)
    p.part("66,-4! 42,-18 16,-34! 8,-2 14,31! 40,33 66,32!", steel, 6, folds=("32,-22 25,4 30,31", "46,-14 41,8 45,31"))
    p.part("58,-5! 98,-22! 106,14 98,50! 58,34!", steel, 7)
    braid(p, "98,-22 105,14 98,50", 12, 4)
    for rivet in (17 - 18j, 15, 18 + 18j):
        p.part(oval(rivet, 3), GOLD, rim=1.2)


@dataclass(frozen=True)
class Hand:
    centre: complex
    degrees: float = 0
    shape: Callable[[Painter], None] = fist
    flip: bool = False
    size: float = 0.86

    @property
    def wrist(self) -> complex:
        return self.centre + cmath.rect(self.size, math.radians(self.degrees)) * complex(-64 if self.flip else 64, 15)

    def frame(self, p: Painter) -> AbstractContextManager[None]:
        """The hand's own coordinates, for drawing what it holds."""
        return p.at(self.centre, self.size, self.degrees, self.flip)

    def draw(self, p: Painter, cuff: str | None = WHITE) -> None:
        """A white cuff is a frill, SKIN leaves the wrist bare, and any other colour is a braid."""
        with self.frame(p):
            self.shape(p)
            if cuff == WHITE:
                p.part(scalloped("58,43 60,15 58,-13", 5, 4) + curve("74,-13 78,15 74,43"), WHITE, 2, rim=1.7)
                p.strands("62,-6 74,-6", "62,36 74,36", 6, 1.3)
            elif cuff == SKIN:
                p.flat("60,1! 74,1! 74,29! 60,29!", SKIN)
            elif cuff:
                braid(p, "66,-14 70,15 66,44", 20, 3, cuff, INK if cuff == GOLD else GOLD)


def _spline(*knots: complex, corners: tuple[int, ...] = ()) -> str:
    return " ".join(f"{z.real:.1f},{z.imag:.1f}{'!' * (i in corners)}" for i, z in enumerate(knots))


def arm(
    p: Painter,
    shoulder: complex,
    elbow: complex,
    hand: Hand,
    colour: str,
    widths: tuple[float, float, float] = (80, 68, 46),
) -> None:
    """A bent arm from the shoulder to the wrist, in a sleeve creased at the crook."""
    wrist = hand.wrist
    down, out = unit(elbow - shoulder), unit(wrist - elbow)
    inward = 1j if (out / down).imag > 0 else -1j
    upper, lower, bisector = down * inward, out * inward, unit(out - down)
    top, bend, end = (width / 2 for width in widths)
    crook = elbow + bisector * bend / max(0.62, (bisector / upper).real)
    biceps, forearm = (shoulder + elbow) / 2, elbow + (wrist - elbow) * 0.45
    outline = _spline(
        shoulder - down * top * 0.9,
        shoulder - upper * top,
        biceps - upper * (top + bend) * 0.54,
        elbow - upper * bend - down * 6,
        elbow - bisector * bend * 1.06,
        forearm - lower * (bend * 0.75 + end * 0.35),
        wrist - lower * end,
        wrist + lower * end,
        (crook + wrist + lower * end) / 2 + lower * 3,
        crook,
        (crook + shoulder + upper * top) / 2 + upper * 3,
        shoulder + upper * top * 0.9,
        corners=(6, 7, 9),
    )
    folds = [
        _spline(crook, crook - out * bend * 0.6 + down * 3, crook - out * bend * 1.2),
        _spline(crook - down * 14, crook - down * 16 - upper * bend * 0.6, crook - down * 34 - upper * bend * 1.3),
        _spline(crook + out * 8, crook + out * 8 - lower * bend * 0.6, crook + out * 22 - lower * bend * 1.2),
        _spline(shoulder + upper * 8, (shoulder + biceps) / 2, biceps - upper * 10),
    ]
    p.part(outline, colour, 14, math.degrees(cmath.phase(down)) + 70, folds=folds)
