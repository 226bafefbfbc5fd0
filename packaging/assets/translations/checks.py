"""What can be wrong with a translation."""

import re
from collections.abc import Iterator, Mapping

from assets.translations.sources import Key, Kind, Source, fields
from prefgui.words.templates import AS_ASKED, GENDER, Field, forms, pieces

GENDERS = ("m", "f", "n", "p")
_SUITS = ("suit", "German suit")
_CONTEXTS = {  # of the nouns that can fill a field
    Kind.NUMBER: (),
    Kind.TEXT: (),
    Kind.WHO: ("seat",),
    Kind.CARD: ("card",),
    Kind.RANK: ("rank",),
    Kind.SUIT: _SUITS,
    Kind.CONTRACT: ("contract", *_SUITS),
    Kind.TALON: ("talon",),
    Kind.MOVE: ("card", "contract", *_SUITS),
    Kind.UNKNOWN: ("card", "rank", "contract", *_SUITS),
}
NOUNS = frozenset(context for contexts in _CONTEXTS.values() for context in contexts)


class Checker:
    def __init__(self, sources: Mapping[Key, Source], translations: Mapping[Key, str], plurals: int) -> None:
        self._plurals = plurals
        self._nouns = [(source, translations.get(key, "")) for key, source in sources.items() if key[0] in NOUNS]

    def faults(self, source: Source, translation: str) -> list[str]:
        if not translation.strip():
            return ["it is not translated"]
        try:
            return list(dict.fromkeys(self._faults(source, translation)))
        except ValueError as error:
            return [f"the braces are wrong: {error}"]

    def _faults(self, source: Source, translation: str) -> Iterator[str]:
        english = list(fields(forms(source.text)[""]))
        wanted = {field.name for field in english} - {"talon"}
        for name, text in forms(translation).items():
            if name == GENDER:
                if text not in GENDERS:
                    yield f"a gender is one of {', '.join(GENDERS)}"
                continue
            used = list(fields(text))
            names = {field.name for field in used} - {"talon"}
            yield from (f"{{{each}}} is missing" for each in sorted(wanted - names))
            yield from (f"there is no {{{each}}} here" for each in sorted(names - wanted))
            yield from (f"{{{each}}} is never shown" for each in sorted((_shown(english) & names) - _shown(used)))
            if _has_outside("|", text) and not _has_outside("|", forms(source.text)[""]):
                yield "a bar outside braces must begin a form, as in |acc="
            if _has_outside("#", text) and not _has_outside("#", source.text):
                yield "# means something only inside a choice"
            for field in used:
                yield from self._field_faults(source, field, english)
        if re.search(r"&\w", source.text) and len(re.findall(r"&\w", translation)) != 1:
            yield "one letter must have an & before it, as the menu's key"

    def _field_faults(self, source: Source, field: Field, english: list[Field]) -> Iterator[str]:
        kind, originals = source.kind(field.name), [each for each in english if each.name == field.name]
        if field.conversion not in ("", "c", "a", "A"):
            yield f"there is no !{field.conversion}"
        if not field.choices and (field.form == "+") != any(each.form == "+" for each in originals):
            yield f"{{{field.name}}} must have :+ just where the English has"
        if field.genders:
            yield from (f"there is no gender {each}" for each in field.genders if each not in GENDERS)
            yield from self._lacking(kind, field.name, GENDER)
        elif field.choices:
            counts = {Kind.NUMBER: {self._plurals}, Kind.UNKNOWN: {2, self._plurals}}.get(kind, {2})
            if len(field.choices) not in counts:
                needed = " or ".join(map(str, sorted(counts)))
                yield f"{{{field.name}}} needs {needed} choices, not {len(field.choices)}"
        elif not re.fullmatch(r"\w*|[+*]", field.form):
            yield f"“{field.form}” is neither a form nor a choice with bars"
        elif field.form not in ("", "+", AS_ASKED):
            yield from self._lacking(kind, field.name, field.form)

    def _lacking(self, kind: Kind, name: str, form: str) -> Iterator[str]:
        if not _CONTEXTS[kind] or (kind is Kind.WHO and form == GENDER):
            yield f"{{{name}}} cannot have the form “{form}”"
            return
        lacking = [
            forms(noun.text)[""]
            for noun, translation in self._nouns
            if noun.context in _CONTEXTS[kind] and form not in forms(translation)
        ]
        if lacking:
            yield f"{{{name}}} needs the form “{form}”, which these lack: {', '.join(lacking)}"


def _shown(used: list[Field]) -> set[str]:
    """The fields whose values appear, and do not merely choose."""
    return {
        field.name for field in used if not field.choices or any(_has_outside("#", each) for each in field.choices)
    } - {"talon"}


def _has_outside(sign: str, text: str) -> bool:
    return any(isinstance(piece, str) and sign in piece for piece in pieces(text))
