"""Comparing and quoting what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_SIGNS = str.maketrans("♣♧♠♤♦♢♥♡è–‐‑−", "ccssddhhe----", "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")
# Cyrillic Т is absent: it looks like the ten's letter, but is the Russian ace's.
_LOOK_ALIKES = str.maketrans("авекмнорсухіјѕ", "abekmhopcyxijs")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LONGEST_EXCERPT = 40
_LEAST_LIKENESS = 0.75  # one slip in a word of four letters


def normalised(text: str) -> str:
    """In lower case, with ordinary spaces, and letters for suit signs."""
    if text.isascii():
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())


def in_latin(word: str) -> str:
    """A normalised word with Latin letters for the Cyrillic ones that look like them, if that leaves no others."""
    if word.isascii():
        return word
    latin = word.translate(_LOOK_ALIKES)
    return latin if latin.isascii() else word


def cyrillic_letter(word: str) -> str:
    """The first one, or ""."""
    found = _CYRILLIC.search(word)
    return found[0] if found else ""


def excerpt(text: str) -> str:
    """Short and printable enough to be quoted in a message."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_EXCERPT])
    return printable + "…" * (len(text) > _LONGEST_EXCERPT)


def whole_number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,18}", word) else None


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is probably a slip for."""
    return next(iter(difflib.get_close_matches(word[:_LONGEST_EXCERPT], list(known), 1, _LEAST_LIKENESS)), None)
