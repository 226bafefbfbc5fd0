"""The numbered cards of the William Tell pattern. Each half shows the whole count.

The traditional layout has its signs in side columns. The one for corner indices has them in two rows beside the
index, over a landscape that runs across the card.
"""

import cmath
import math
from functools import partial

from assets.cards.tell import scenery as land
from assets.cards.tell.capitals import inscribe
from assets.cards.tell.scenes import LIGHTS, SCENES
from assets.cards.tell.signs import SIGNS
from assets.drawing.kit import MIDDLE, RED, Painter, along, ribbon

NUMERALS = {"7": ("VII", 7), "8": ("VIII", 8), "9": ("IX", 9), "T": ("X", 10)}
FOLIAGE = {"C": land.oak_leaf, "S": land.blade}  # the suits that grow on a stem
STALK = 9 + 68j  # where their stalks end


def _stem(p: Painter, spine: str, *widths: float) -> None:
    p.part(ribbon(spine, widths), RED, rim=1.6)


def _flourish(p: Painter, suit: str) -> None:
    """A tendril that runs 96 to the right of the origin."""
    p.line("0,0 20,5 46,-3 72,-8 92,-2 92,10 81,11 81,3", 3.4, taper=(0.3, 1, 0.8, 0.5))
    for root, degrees in ((18 + 5j, 48), (40 - 1j, 116)):
        FOLIAGE.get(suit, land.blade)(p, root, degrees, 30)


def _columns(p: Painter, suit: str, count: int) -> None:
    rows = count // 2
    top, foot, size = {3: (104, 412, 0.98), 4: (92, 432, 0.84), 5: (80, 444, 0.7)}[rows]
    for flip in (False, True):
        with p.at(320, flip=flip):
            if suit in FOLIAGE:
                _branch(p, suit, [point.imag for point, _ in along(f"0,{top - 4} 0,{foot}", rows)], count % 2 == 1)
    if suit not in FOLIAGE:
        for x in (90, 550):
            for point, _ in along(f"{x},{top} {x},{foot}", rows):
                tilt = (40 if x > 320 else -40) if suit == "D" and rows > 3 else 0  # or they would join like beads
                with p.at(point, size * (1.08 if rows > 3 else 1), tilt):
                    SIGNS[suit](p)
    if count % 2:
        with p.at(320 + 200j, 0.86 if suit in FOLIAGE else size):
            SIGNS[suit](p)


def _branch(p: Painter, suit: str, heights: list[float], odd: bool) -> None:
    """One side of the bower, with a sign leaning outward at each height."""
    size, lean = (0.92 if suit == "C" else 0.86) * {3: 1.02, 4: 1, 5: 0.94}[len(heights)], 62
    if odd:
        _stem(p, "150,290 112,246 56,250 0,262", 7, 5, 5)
    for height in heights:
        centre = complex(223, height)
        stalk = centre + STALK * cmath.rect(size, math.radians(lean))
        _stem(p, f"150,{min(stalk.imag + 30, MIDDLE)} 156,{stalk.imag + 8} {stalk.real + 3},{stalk.imag - 1}", 6, 6)
        if height < 270:
            FOLIAGE[suit](p, complex(150, stalk.imag + 22), -52, 46)
        with p.at(centre, size, lean):
            SIGNS[suit](p)
    _stem(p, f"152,500 150,380 150,260 150,{heights[0] + 58}", 13, 9, 6)


def _rows(p: Painter, suit: str, count: int) -> None:
    pitch = 89 if count > 8 else 106
    size = {"C": 0.72, "S": 0.7, "D": 0.75, "H": 0.78}[suit]
    for length, y in (((count + 1) // 2, 145), (count // 2, 245)):
        places = [complex(381 + (i - (length - 1) / 2) * pitch, y) for i in range(length)]
        if suit in FOLIAGE:
            stalks = [place + STALK * size for place in places]
            knots = [knot for stalk in stalks for knot in (stalk - pitch / 2 - 3j, stalk + 1j)][1:]
            knots = [stalks[0] - 30 - 5j, *knots, stalks[-1] + 30 - 3j, complex(616, stalks[-1].imag + 4)]
            _stem(p, " ".join(f"{z.real},{z.imag}" for z in knots), 2, 5, 6, 7, 9)
        for place in places:
            with p.at(place, size * (1 if suit == "C" or count > 8 else 1.03)):
                SIGNS[suit](p)


def numbered(card: str, indexed: bool) -> str:
    rank, suit = card[0], card[1]
    numeral, count = NUMERALS[rank]
    p = Painter()
    p.random.seed(card)
    with p.at(complex(320, MIDDLE), 0.82 if indexed else 0.86 if suit in FOLIAGE else 0.98):
        SCENES[card].draw(p, LIGHTS[suit], wide=indexed)
    if indexed:
        _rows(p, suit, count)
        inscribe(p, numeral, 381 + 89j, 50, gap=0)
        for side in (-1, 1):
            with p.at(381 + side * (26 + 12 * len(numeral)) + 62j, flip=side < 0):
                _flourish(p, suit)
    else:
        _columns(p, suit, count)
        inscribe(p, numeral, 320 + 128j, 78, gap=0)
        if count % 2 == 0:
            for flip in (False, True):
                with p.at(320 + 166j, 0.9, flip=flip):
                    _flourish(p, suit)
    return p.svg(corner=22)


PICTURES = {
    f"packs/tell/{card}{ending}": partial(numbered, card, bool(ending))
    for card in SCENES
    for ending in ("", "-indexed")
}
