"""The back: an edelweiss in a wreath of oak, between two crossbows, on a red trellis."""

import cmath
import math

from assets.cards.tell import scenery as land
from assets.cards.tell import small_figures
from assets.cards.tell.signs import DEEP_GREEN, DEEP_RED, svg_group
from assets.drawing.kit import GOLD, GREEN, HEIGHT, INK, MIDDLE, PAPER, WHITE, WIDTH, Painter, along, oval, scalloped
from assets.drawing.ornaments import braid

FIELD = "#a82420"
ROSETTE = 320 + 250j  # where the centrepiece is drawn whole, to be moved under the seam of its halves
PANEL = "320,118! 356,166 440,222 496,340 510,495 510,520"  # its upper right edge


def _edelweiss(p: Painter) -> None:
    for degrees in range(0, 360, 36):
        land.blade(p, 0j, degrees + 18, 92, land.LIME)
    for length, offset in ((88, 0), (60, 18)):
        for degrees in sorted(range(offset, 360, 36), key=lambda turn: turn % 180):  # opposite petals overlap alike
            with p.at(0j, length / 88, degrees):
                p.part("0,0! -12,-36 -12,-62 0,-88! 12,-62 12,-36", WHITE, rim=1.7)
                p.line("0,-20 0,-72", 1.5)
                p.line("3,-22 7,-44 5,-68", 4, land.SLATE)
    for centre in (*(cmath.rect(18, math.tau * k / 6) for k in (0, 3, 1, 4, 2, 5)), 0j):
        ring = oval(centre, 8)
        p.part(scalloped([*ring, ring[0]], 8, 2.2), GOLD, rim=1.4)


def _centrepiece(centre: complex) -> Painter:
    """Unhatched: a shadow would tell which way up the card is."""
    p = Painter()
    with p.at(centre):
        p.part(oval(0j, 124), GOLD)
        p.part(oval(0j, 106), FIELD)
        for k in range(36):
            p.part(oval(cmath.rect(115, math.tau * k / 36), 4.6), WHITE, rim=1.3)
        with p.at(0j, 1.1):
            _edelweiss(p)
    return p


def _half() -> Painter:
    p = Painter()
    for flip in (False, True):
        with p.at(320, flip=flip), p.at(-320):
            p.flat(f"{PANEL}! 319,520! 319,118!", DEEP_GREEN)
    for flip in (False, True):
        with p.at(320, flip=flip), p.at(-320):
            bough = "474,500 464,380 424,276 372,222"
            for point, heading in along(bough, 8)[::-1]:
                with p.at(point, heading * 1j):
                    land.oak_leaf(p, 0j, 26, 42, GOLD)
                    land.oak_leaf(p, 0j, -38, 42, land.LIME)
            braid(p, PANEL, 20, 19)
            braid(p, "600,52 600,495", 24, 16)
            braid(p, "320,40 588,40", 24, 10)
            for degrees, length, colour in ((188, 74, land.LIME), (262, 74, land.LIME), (225, 92, GOLD)):
                land.blade(p, 576 + 64j, degrees, length, colour)
            p.part("574,28! 612,28! 612,66! 574,66!", DEEP_GREEN)
            land.flower(p, 593 + 47j, 14, WHITE)
    land.flower(p, 320 + 41j, 11, WHITE)
    with p.at(320 + 344j, 1.1):
        small_figures.crossbow(p, PAPER)
    for degrees in (-60, 0, 60):
        land.oak_leaf(p, 320 + 122j, degrees, 54, GREEN)
    land.flower(p, 320 + 122j, 19, WHITE)
    return p


def _trellis() -> str:
    """Lozenges with a quatrefoil in each, centred so that the card looks the same either way up."""
    across, down = 56, 74
    lattice, buds = [], []
    for row in range(-12, 13):
        for column in range(-10, 11):
            x, y = WIDTH / 2 + column * across / 2, MIDDLE + row * down / 2
            if abs(column) < 10 and abs(row) < 12 and (row + column) % 2:
                buds.append(f"M{x} {y - 12}q1 11 9 12q-8 1-9 12q-1-11-9-12q8-1 9-12z")
            if (row + column) % 2 == 0 and abs(column) < 10:
                ends = [end for end in (-1, 1) if abs(row + end) <= 12]
                lattice += [f"M{x} {y}l{side * across / 2} {end * down / 2}" for side in (-1, 1) for end in ends]
    return (
        f'<path d="{"".join(lattice)}" fill="none" stroke="{DEEP_RED}" stroke-width="7"/>'
        f'<path d="{"".join(buds)}" fill="{GOLD}"/>'
    )


def back() -> str:
    whole = svg_group(_centrepiece(ROSETTE)).replace('id="half"', 'id="whole"')
    rosette = svg_group(_centrepiece(complex(WIDTH / 2, MIDDLE))).replace('id="half"', 'id="rosette"')
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">
<rect x="2" y="2" width="{WIDTH - 4}" height="{HEIGHT - 4}" rx="38" fill="{PAPER}" stroke="#5c5444" stroke-width="4"/>
<rect x="28" y="28" width="{WIDTH - 56}" height="{HEIGHT - 56}" fill="{FIELD}"/>{_trellis()}
<path d="M130 {MIDDLE}H510" stroke="{DEEP_GREEN}" stroke-width="12"/>
{svg_group(_half())}<use href="#half" transform="rotate(180 {WIDTH / 2} {MIDDLE})"/>
<g transform="translate(0 {MIDDLE - ROSETTE.imag})">{whole}</g>
{rosette}<use href="#rosette" transform="rotate(180 {WIDTH / 2} {MIDDLE})"/>
<rect x="28" y="28" width="{WIDTH - 56}" height="{HEIGHT - 56}" fill="none" stroke="{INK}" stroke-width="3"/></svg>
"""


PICTURES = {"packs/tell/back": back}
