"""The four French suit signs.

Each has a colour value that nothing else uses, which the program replaces for its four-colour option.
"""

from functools import partial

from assets.cards.shapes import shape
from assets.drawing.kit import Painter, Points, curve

COLOURS = {"H": "#cc2b27", "D": "#cc2b28", "S": "#21160e", "C": "#21160d"}
RIGHT_HALVES = {
    "H": "0,-30! 9,-49 28,-58 48,-49 56,-24 46,6 20,35 0,64!",
    "D": "0,-68! 23,-32 53,0! 23,32 0,68!",
    "S": "0,-66! 18,-40 44,-14 55,12 48,35 30,43 14,37 4,23! 8,46 21,64! 0,64!",
    "C": "0,-64 19,-56 26,-37 21,-21 13,-11! 32,-17 51,-8 58,12 51,32 32,40 15,34 4,19! 8,45 22,64! 0,64!",
}


def outline(suit: str) -> Points:
    """The sign about the origin, at most 116 wide and 136 high."""
    words = RIGHT_HALVES[suit].split()
    return curve(" ".join(words + [f"-{word}" for word in words[-2:0:-1]]), closed=True)


def pip(suit: str, centre: complex, scale: float = 1) -> str:
    """A negative scale stands it on its head."""
    return shape([centre + scale * z for z in outline(suit)], COLOURS[suit])


def corner_pip(p: Painter, suit: str) -> None:
    """A court's sign, where the index tab hides it wholly."""
    p.flat([92 + 106j + 0.92 * z for z in outline(suit)], COLOURS[suit])


def sign(suit: str) -> str:
    points = outline(suit)
    top, bottom = min(z.imag for z in points), max(z.imag for z in points)
    scale = 126 / (bottom - top)
    drawing = pip(suit, complex(64, 1 - top * scale), scale)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{drawing}</svg>\n'


PICTURES = {f"packs/vienna/sign-{suit}": partial(sign, suit) for suit in COLOURS}
