"""Searching text without regard to case or accents, so that "misere" finds "Misère"."""

import re
import unicodedata

_STROKED = str.maketrans("đ’", "d'")


def find_all(text: str, sought: str) -> list[tuple[int, int]]:
    """The start and end of each occurrence of `sought`."""
    wanted = " ".join(folded(sought).split())
    return [found.span() for found in re.finditer(re.escape(wanted), folded(text))] if wanted else []


def folded(text: str) -> str:
    """Lower case and without accents, one letter for one, so that offsets stay valid."""
    return "".join(unicodedata.normalize("NFKD", letter)[0].lower()[0] for letter in text).translate(_STROKED)
