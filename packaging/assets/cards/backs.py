"""Card backs. Each is the same after a half turn, and is made of a few flat paths."""

import cmath
import math

from assets.cards.shapes import CENTRE, card, filled, stroked
from assets.drawing.kit import HEIGHT, PAPER, WIDTH, Points, curve, oval

EDGE = 34  # the paper margin
CREAM, GILT = "#f4e6c0", "#e2b54a"
PETAL = [z / 24 for z in curve("3,0! 13,-4.8 24,0! 13,4.8", closed=True)]


def panel(inset: float) -> Points:
    left, top, right, bottom = inset, inset, WIDTH - inset, HEIGHT - inset
    return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]


def within(outline: Points, inset: float) -> Points:
    """Pressed into a panel, since Qt ignores clipPath. A border hides the flattened edge."""
    return [complex(min(max(z.real, inset), WIDTH - inset), min(max(z.imag, inset), HEIGHT - inset)) for z in outline]


def flower(centre: complex, radius: float, petals: int, turn: float = 0, slim: float = 1) -> list[Points]:
    petal = [complex(z.real, z.imag * slim) for z in PETAL]
    return [[centre + z * cmath.rect(radius, turn + math.tau * k / petals) for z in petal] for k in range(petals)]


def wavy_ring(centre: complex, radius: float, swing: float, waves: int, phase: float = 0) -> Points:
    turns = (math.tau * k / (waves * 12) for k in range(waves * 12))
    return [centre + cmath.rect(radius + swing * math.cos(waves * t + phase), t) for t in turns]


def guilloche(centre: complex, radius: float, swing: float, waves: int, threads: int) -> list[Points]:
    return [wavy_ring(centre, radius, swing, waves, math.tau * k / threads) for k in range(threads)]


def grid(across: float, down: float, columns: int, rows: int, odd: bool) -> list[complex]:
    """The dark or the light squares of a chessboard about the card's centre."""
    cells = ((i, j) for i in range(-columns, columns + 1) for j in range(-rows, rows + 1))
    return [CENTRE + complex(i * across, j * down) for i, j in cells if (i + j) % 2 == odd]


def border(ground: str, ornament: str) -> str:
    """A band of beads and lozenges between two rules."""
    corners = panel(EDGE + 19)
    marks = []
    for start, end, count in zip(corners, corners[1:] + corners[:1], (24, 40, 24, 40), strict=True):
        heading = (end - start) / abs(end - start)
        for k in range(count):
            place = start + (end - start) * k / count
            marks.append([place + heading * z for z in (12, 7j, -12, -7j)] if k % 2 else oval(place, 4))
    rules = stroked([panel(EDGE + 6), panel(EDGE + 33)], ornament, 2.5)
    return stroked([corners], ground, 38) + rules + filled(marks, ornament)


def medallion(centre: complex, radius: float, ground: str, accent: str) -> str:
    return "".join(
        (
            filled([wavy_ring(centre, radius, radius * 0.035, 16)], CREAM),
            filled([wavy_ring(centre, radius * 0.95, radius * 0.035, 16)], ground),
            stroked(guilloche(centre, radius * 0.75, radius * 0.13, 16, 4), CREAM, 1.7),
            filled([oval(centre, radius * 0.58)], CREAM),
            filled(flower(centre, radius * 0.54, 8, math.pi / 8), accent),
            filled(flower(centre, radius * 0.55, 8, slim=0.8), ground),
            filled([oval(centre, radius * 0.08)], ground),
        )
    )


def damask() -> str:
    """The Vienna pack's own: crimson, in an ogee net."""
    red, dark = "#a3202a", "#6e1119"
    net = []
    for column in range(-3, 3):
        for side in (1, -1):
            heights = (k * 13 for k in range(-33, 34))
            wave = [CENTRE + complex(84 * column + 42 + side * 42 * math.cos(y * math.pi / 130), y) for y in heights]
            net.append(within(wave, EDGE + 20))
    cells = [CENTRE + complex(84 * i, 130 * j) for i in range(-3, 4) for j in range(-3, 4)]
    knots = [CENTRE + complex(84 * i + 42, 130 * j + 65) for i in range(-3, 3) for j in range(-3, 3)]
    ogees = [z + 42 for z in cells if z.real < 540]
    return card(
        filled([panel(EDGE)], red),
        stroked(net, dark, 12, closed=False),
        stroked(net, GILT, 2.6, closed=False),
        filled((petal for z in ogees for petal in flower(z, 27, 4)), CREAM),
        filled((petal for z in ogees for petal in flower(z, 17, 4, math.pi / 4)), GILT),
        filled((petal for z in knots for side in (-42, 42) for petal in flower(z + side, 17, 4)), GILT),
        border(dark, CREAM),
        medallion(CENTRE, 150, dark, GILT),
    )


def lattice() -> str:
    """Blue trellis, with a flower in each opening."""
    blue, dark = "#27569a", "#16335f"
    across, down = 50, 61
    openings = grid(across, down, 5, 7, odd=False)

    def lozenges(size: float) -> list[Points]:
        corners = (across, down * 1j, -across, -down * 1j)
        return [within([z + size * corner for corner in corners], EDGE + 20) for z in openings]

    inner = grid(across, down, 4, 6, odd=False)
    knots = grid(across, down, 4, 6, odd=True)
    return card(
        filled([panel(EDGE)], dark),
        filled(lozenges(0.9), PAPER),
        filled(lozenges(0.8), blue),
        filled((petal for z in inner for petal in flower(z, 25, 4, slim=1.2)), PAPER),
        filled((oval(z + cmath.rect(15, math.pi * k / 4), 2.8) for z in inner for k in (1, 3, 5, 7)), PAPER),
        filled((oval(z, 11) for z in knots), dark),
        filled((oval(z, 6) for z in knots), PAPER),
        border(dark, PAPER),
    )


def rosette() -> str:
    """Engine-turned gold on plum."""
    plum, dark = "#5a2a6c", "#371646"
    ends = (CENTRE - 322j, CENTRE + 322j)
    corners = [CENTRE + complex(x, y) for x in (-188, 188) for y in (-362, 362)]
    flanks = [CENTRE + complex(x, y) for x in (-180, 180) for y in (-240, 240)]
    ripples = [within(wavy_ring(CENTRE, radius, 6, 24), EDGE + 20) for radius in range(260, 510, 24)]
    return card(
        filled([panel(EDGE)], plum),
        stroked(ripples, "#8a56a0", 2.4),
        filled([oval(CENTRE, 240), *(oval(z, 46) for z in corners)], dark),
        stroked(guilloche(CENTRE, 190, 44, 12, 8), GILT, 2.2),
        medallion(CENTRE, 138, plum, GILT),
        *(medallion(z, 76, dark, GILT) for z in ends),
        filled((petal for z in corners for petal in flower(z, 40, 12, slim=0.7)), GILT),
        filled((petal for z in flanks for petal in flower(z, 24, 4)), CREAM),
        border(dark, GILT),
    )


def tartan() -> str:
    """Amber, with brown bands and a red overcheck."""
    amber, brown, red = "#dca431", "#33200f", "#b3261e"
    sett = ((0, 7, red, 0.9), (88, 40, brown, 0.55), (50, 14, brown, 0.55), (126, 14, brown, 0.55), (88, 4, CREAM, 0.8))
    inset = EDGE + 4
    stripes = []
    for offset, width, colour, opacity in sett:
        for heading in (1, 1j):
            corners = (-600j - width / 2, -600j + width / 2, 600j + width / 2, 600j - width / 2)
            bands = [within([CENTRE + heading * (176 * k + offset + z) for z in corners], inset) for k in range(-3, 3)]
            stripes.append(f'<g fill-opacity="{opacity}">{filled(bands, colour)}</g>')
    twill = []
    for k in range(-72, 73):  # threads at 45 degrees, from edge to edge
        x, y = WIDTH / 2 - inset, HEIGHT / 2 - inset
        first, last = max(-x, 10 * k - y), min(x, 10 * k + y)
        twill.append([CENTRE + complex(u, 10 * k - u) for u in (first, last)])
    return card(
        filled([panel(EDGE)], amber),
        *stripes,
        f'<g stroke-opacity=".22">{stroked(twill, amber, 2.6, closed=False)}</g>',
        stroked([panel(EDGE + 5)], brown, 10),
    )


PICTURES = {"packs/vienna/back": damask, "backs/lattice": lattice, "backs/rosette": rosette, "backs/tartan": tartan}
