"""The aces: one large sign in an oval, each with a surround of its own."""

import cmath
import math
from collections.abc import Callable
from functools import partial

from assets.cards.shapes import CENTRE, both_ways, card, filled, stroked
from assets.cards.vienna.lettering import inscribe
from assets.cards.vienna.plants import bough, daisy, leaf, rose, volute
from assets.cards.vienna.suits import pip
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, WHITE, Painter, Points, along, oval, ribbon
from assets.drawing.ornaments import acanthus, jewel, pearls

ACROSS, UP = 166, 196  # the oval's half axes


def arc(start: float, end: float, out: float) -> Points:
    """A stretch of the oval, `out` beyond it, in degrees from the top; the origin is the card's centre."""
    turns = (math.radians(start + (end - start) * k / 40) for k in range(41))
    return [complex((ACROSS + out) * math.sin(t), -(UP + out) * math.cos(t)) for t in turns]


def coronet(p: Painter, cap: str) -> None:
    """An arched crown, 130 high, standing on the origin."""
    p.part("-44,-16! -62,-58 -40,-86 0,-84! 40,-86 62,-58 44,-16!", cap, 12)
    for hoop in ("-46,-22 -66,-60 -42,-90 0,-86", "46,-22 66,-60 42,-90 0,-86", "0,-24 0,-88"):
        p.part(ribbon(hoop, (12, 13)), GOLD, 2, rim=1.7)
        pearls(p, hoop, 9 if hoop[0] != "0" else 6, 3.6)
    for foot, lean in ((-38 - 16j, -20), (38 - 16j, 20), (-20j, 0)):
        with p.at(foot, 0.58, lean):
            acanthus(p)
    with p.at(-104j, 0.5):
        acanthus(p)
    p.part(oval(-99j, 10), BLUE if cap != BLUE else RED, 3)
    p.part("-46,2! 0,-2 46,2! 50,-20! 0,-25 -50,-20!", GOLD, 5)
    for x, colour in ((-30, GREEN), (0, RED), (30, GREEN)):
        jewel(p, complex(x, -12), 6, colour)


def roses(p: Painter) -> None:
    """With the maker's ribbon."""
    for flip in (False, True):
        with p.at(0j, flip=flip):
            bough(p, arc(86, 44, 36), 5, 48)
            for place, size in zip(arc(50, 80, 36)[::40], (0.85, 1.05), strict=True):
                with p.at(place, size):
                    rose(p)
            p.part("100,-216! 128,-204 158,-170! 160,-196! 188,-196! 158,-232 124,-252!", BLUE, 6)
    with p.at(-294j, 1.05):
        coronet(p, RED)
    p.part(ribbon("-122,-226 -64,-248 0,-256 64,-248 122,-226", (74, 74)), WHITE, 2, rim=2.6)
    inscribe(p, "prefgui", "-88,-225 -46,-236 0,-240 46,-236 88,-225")


def laurel(p: Painter) -> None:
    for flip in (False, True):
        with p.at(0j, flip=flip):
            stem = arc(86, 22, 40)
            bough(p, stem, 8, 54)
            for point, heading in along(stem, 8)[1:-1]:
                p.part(oval(point + 8 * heading, 6), GOLD, rim=1.4)
            volute(p, 48 - 258j, 36, -100, flip=True)
    with p.at(-286j, 1.05):
        coronet(p, BLUE)
    jewel(p, -236j, 14, RED)


def oak(p: Painter) -> None:
    for flip in (False, True):
        with p.at(0j, flip=flip):
            bough(p, arc(86, 24, 40), 6, 62, oak=True)
            for place in arc(48, 78, 40)[::20]:
                daisy(p, place, 15, BLUE, 5)
            volute(p, 48 - 258j, 36, -100, flip=True)
    with p.at(-286j, 1.05):
        coronet(p, GREEN)
    jewel(p, -236j, 14, BLUE)


def scrolls(p: Painter) -> None:
    for flip in (False, True):
        with p.at(0j, flip=flip):
            for degrees, radius in ((79, 34), (58, 38), (36, 36)):
                volute(p, arc(degrees, degrees, 36)[0], radius, degrees + 10)
            volute(p, 48 - 258j, 36, -100, flip=True)
            leaf(p, cmath.rect(216, -1.3), 40, 44, BLUE)
    with p.at(-286j, 1.05):
        coronet(p, RED)
    jewel(p, -236j, 14, GREEN)


def ace(suit: str, surround: Callable[[Painter], None]) -> str:
    p = Painter()
    with p.at(CENTRE):
        surround(p)
    rings = [
        stroked([oval(CENTRE, ACROSS - inset, UP - inset)], colour, width)
        for inset, colour, width in ((0, INK, 19), (0, GOLD, 14), (17, INK, 1.5))
    ]
    beads = filled((oval(CENTRE + z, 2.8) for z, _ in along(arc(0, 180, 0) + arc(180, 360, 0), 73)[1:]), INK)
    return card(both_ways(p), *rings, beads, pip(suit, CENTRE + SINK[suit] * 1j, 2.05))


SINK = {"H": 10, "D": 0, "S": -10, "C": -8}  # so that each sign looks centred
SURROUNDS = {"H": roses, "S": laurel, "C": oak, "D": scrolls}
PICTURES = {f"packs/vienna/A{suit}": partial(ace, suit, surround) for suit, surround in SURROUNDS.items()}
