"""The few italic letters that the pack needs, as outlines."""

from assets.drawing.kit import INK, Curve, Painter, along, curve

ITALIC: dict[str, tuple[int, list[str]]] = {  # advance and pen strokes; the x-height is 20
    "W": (31, ["-1,-29 4,-32 5,-16 5,0! 20,-30! 21,0! 33,-24 38,-32"]),
    "e": (15, ["3,-9 11,-13 12,-19 6,-18 2,-8 5,0 14,-5"]),
    "f": (13, ["18,-30 14,-33 9,-26 5,-4 1,10 -5,11", "1,-19 14,-19"]),
    "g": (20, ["16,-18 9,-20 2,-11 3,-1 9,-2 14,-10", "17,-20 13,0 8,11 0,10"]),
    "i": (11, ["1,-17 6,-20! 2,-4 4,0 10,-5", "7.6,-29 6.8,-25.6"]),
    "n": (21, ["1,-17 6,-20! 1,0", "4,-11 11,-19 16,-18 13,-4 15,0 20,-5"]),
    "p": (20, ["1,-17 6,-20! -2,12", "4,-12 11,-20 17,-16 14,-4 8,0 2,-2", "-6,12 3,12"]),
    "r": (15, ["1,-17 6,-20! 1,0", "4,-10 10,-19 15,-18"]),
    "u": (21, ["1,-17 6,-20! 2,-4 5,0 13,-8", "17,-20 13,-4 15,0 20,-5"]),
}


def inscribe(p: Painter, text: str, baseline: Curve, colour: str = INK) -> None:
    """Lettering from a broad nib, as large as fills the baseline."""
    length = sum(ITALIC[letter][0] + 2 for letter in text)
    places = along(baseline, length + 1)
    scale = abs(places[1][0] - places[0][0])
    x = 0
    for letter in text:
        advance, strokes = ITALIC[letter]
        point, heading = places[x + advance // 2]
        with p.at(point, heading * scale):
            for stroke in strokes:
                for nib in (0, 1 - 0.2j, 2 - 0.4j):
                    p.line([z - advance / 2 + nib for z in curve(stroke)], 1.6, colour, taper=(1, 1))
        x += advance + 2
