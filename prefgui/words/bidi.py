"""Users' text that is written from right to left, inside our left-to-right sentences."""

import re
import unicodedata

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_ISOLATE_CONTROLS = re.compile("[\u2066-\u2069]")
_ALREADY_ISOLATED = re.compile("\u2068[^\u2066-\u2069]*\u2069")
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}  # Unicode's bidirectional classes


def isolated(text: str) -> str:
    """Text that keeps its direction to itself when it is joined to other text. Left-to-right text is unchanged.

    Without this, "A → B" with two Hebrew names is displayed with the names swapped and the arrow as it was.
    """
    if text.isascii() or _REORDERING.isdisjoint(map(unicodedata.bidirectional, _ALREADY_ISOLATED.sub("", text))):
        return text
    return _FIRST_STRONG_ISOLATE + _ISOLATE_CONTROLS.sub("", text) + _POP_ISOLATE
