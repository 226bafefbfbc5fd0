"""Serbian in Cyrillic, made from the Latin translation. What is typed, named or foreign stays in Latin letters."""

import re

_PAIRS = {"lj": "љ", "nj": "њ", "dž": "џ"}
_SINGLES = dict(zip("abcčćdđefghijklmnoprsštuvzž", "абцчћдђефгхијклмнопрсштувзж", strict=True))
_LETTER = re.compile(r"(?<!^na)dž|(?<!^i)(?<!^ko)nj|lj|.", re.IGNORECASE)  # nadživeti, injekcija, konjunkcija

_NOT_TEXT = r"\|gender=\w+|\{\w+(?:!\w)?(?::[\w*+]*)?\}|\{\w+(?:!\w)?:(?:\w+=)?|\|\w+="  # fields, and labels of forms
_PIECE = re.compile(rf"({_NOT_TEXT})|[.\w]*\w(?:[-+=:/.*]\w+)*")
_TYPED = re.compile(r"[0-9+=:/._*]|^[A-Z]+$")  # options, moves, file names, shortcuts, abbreviations
_SYNTAX = re.compile(r"“([^”]*[0-9:=][^”]*|yes|no)”")  # a quoted line of a record
_NAMES = re.compile(
    "prefgui|Qt|Ctrl|Alt|Shift|Enter|Esc|Tab|Backspace|Delete|Home|End|Prefadoros|Complete|Hoyle|Neuestes|allgemeines"
    "|Spielbuch|Bolachen|Tippen|Preferl|Pudeln|Polacheln|Selbst|Helfen|Abermals|Farbe|Ich|habe|eine"
)


def in_cyrillic(template: str, english: str = "") -> str:
    """A translated template. Words that the `english` one has as notation are kept."""
    plain = re.sub(r"\{[^{}]*\}", " ", english)
    shared = {piece[0] for piece in _PIECE.finditer(plain)}
    quoted = {piece[0] for quote in _SYNTAX.findall(plain) for piece in _PIECE.finditer(quote)}

    def converted(piece: re.Match[str]) -> str:
        word = piece[0]
        if piece[1] or _NAMES.fullmatch(word) or word in quoted or (word in shared and _TYPED.search(word)):
            return word
        if "+" in word or any(letter.isalpha() and letter not in _SINGLES for letter in word.lower()):
            return word
        return _LETTER.sub(_letter, word)

    return _PIECE.sub(converted, template)


def _letter(found: re.Match[str]) -> str:
    latin = found[0]
    cyrillic = _PAIRS.get(latin.lower()) or _SINGLES.get(latin.lower(), latin)
    return cyrillic.upper() if latin[0].isupper() else cyrillic
