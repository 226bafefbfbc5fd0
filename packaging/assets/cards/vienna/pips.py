"""Sevens to tens. With corner indices the pips are smaller, and the columns stand between the tabs."""

from functools import partial

from assets.cards.shapes import CENTRE, card
from assets.cards.vienna.suits import COLOURS, pip
from assets.drawing.kit import MIDDLE

THREE_ROWS, FOUR_ROWS = (150, 495, 840), (132, 374, 616, 858)
LAYOUTS = {  # the heights of the pips in each side column, and of those in the middle
    "7": (THREE_ROWS, (322,)),
    "8": (THREE_ROWS, (322, 668)),
    "9": (FOUR_ROWS, (495,)),
    "T": (FOUR_ROWS, (253, 737)),
}


def number(rank: str, suit: str, indexed: bool) -> str:
    sides, middle = LAYOUTS[rank]
    reach, size = (105, 1.08) if indexed else (172, 1.36)
    places = [complex(CENTRE.real + x, y) for x in (-reach, reach) for y in sides]
    places += [complex(CENTRE.real, y) for y in middle]
    return card(*(pip(suit, place, size if place.imag <= MIDDLE else -size) for place in places))


PICTURES = {
    f"packs/vienna/{rank}{suit}{ending}": partial(number, rank, suit, bool(ending))
    for rank in LAYOUTS
    for suit in COLOURS
    for ending in ("", "-indexed")
}
