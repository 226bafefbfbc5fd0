"""A language's .po file, kept in step with the source."""

from collections.abc import Mapping
from pathlib import Path

import polib

from assets.translations.sources import Key, Source

_TWO = "(n != 1)"
_SLAVIC = "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)"
PLURALS = {"de": (2, _TWO), "hu": (2, _TWO), "hr": (3, _SLAVIC), "sr": (3, _SLAVIC), "ru": (3, _SLAVIC)}


def read(path: Path) -> dict[Key, str]:
    entries = polib.pofile(str(path), encoding="utf-8") if path.exists() else ()
    return {(each.msgctxt or "", each.msgid): each.msgstr for each in entries if each.msgstr and not each.obsolete}


def write(path: Path, sources: Mapping[Key, Source], translations: Mapping[Key, str]) -> None:
    """Writes an entry for every message in `sources`, and drops all others."""
    language, po = path.stem, polib.POFile(wrapwidth=0)
    count, rule = PLURALS[language]
    po.header = "The texts of prefgui, model-translated. docs/translating.md describes the templates."
    po.metadata = {
        "Project-Id-Version": "prefgui",
        "Last-Translator": "model-translated",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals={count}; plural={rule};",
    }
    for key, source in sources.items():
        po.append(
            polib.POEntry(
                msgctxt=source.context or None,
                msgid=source.text,
                msgstr=translations.get(key, ""),
                occurrences=[(file, "") for file in source.files],
            )
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".new")
    unfinished.write_text(str(po), encoding="utf-8", newline="\n")
    unfinished.replace(path)
