"""The translations: one gettext file a language, in resources/translations."""

import gettext
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from prefgui.places import RESOURCES
from prefgui.words.cyrillic import in_cyrillic

SERBIAN_CYRILLIC = "sr_Cyrl"  # it has no file: it is made from "sr"
LANGUAGES = {
    "en": "English", "de": "Deutsch", "hu": "Magyar", "hr": "Hrvatski", "sr": "Srpski", SERBIAN_CYRILLIC: "Српски",
    "ru": "Русский",
}  # fmt: skip


@dataclass(frozen=True)
class Catalogue:
    templates: Mapping[tuple[str, str], str]  # by context and English template
    plural: Callable[[int], int]  # which of a field's forms a number takes
    decimal_sign: str = "."


@cache
def catalogue(language: str) -> Catalogue:
    if language == SERBIAN_CYRILLIC:
        latin = catalogue("sr")
        return replace(latin, templates={key: in_cyrillic(text, key[1]) for key, text in latin.templates.items()})
    path = RESOURCES / "translations" / f"{language}.po"
    if not path.exists():
        return Catalogue({}, lambda number: int(number != 1))
    import polib  # only now: English needs no file

    entries = polib.pofile(str(path))
    rule = re.search(r"plural=([^;]+)", entries.metadata["Plural-Forms"])
    assert rule is not None
    templates = {(entry.msgctxt or "", entry.msgid): entry.msgstr for entry in entries if entry.msgstr}
    return Catalogue(templates, gettext.c2py(rule[1]), ",")


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that we have among `preferred` ("de-AT") and the environment's, else English."""
    named = (os.environ.get(variable, "") for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((code for code in map(_code, (*preferred, *named)) if code in LANGUAGES), "en")


def _code(name: str) -> str:
    """Serbian is in Cyrillic unless the name says Latin, as "sr-Latn" and "sr_RS@latin" do."""
    code, *rest = re.split(r"[-_.@]", name.partition(":")[0].lower())
    return SERBIAN_CYRILLIC if code == "sr" and not {"latn", "latin"}.intersection(rest) else code
