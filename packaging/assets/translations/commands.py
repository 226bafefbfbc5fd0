"""Keeps resources/translations in step with the messages in the source. See docs/translating.md."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from assets.translations import files
from assets.translations.checks import NOUNS, Checker
from assets.translations.sources import BY_NAME, Key, Kind, NotLiteral, Source, extract

ROOT = Path(__file__).resolve().parents[3]


class Language:
    def __init__(self, code: str, root: Path, sources: dict[Key, Source]) -> None:
        self.code, self.sources = code, sources
        self.path = root / "resources" / "translations" / f"{code}.po"
        self.translations = files.read(self.path)

    @property
    def missing(self) -> list[Source]:
        """The nouns first, since the rest ask for their forms."""
        left = (source for key, source in self.sources.items() if key not in self.translations)
        return sorted(left, key=lambda source: source.context not in NOUNS)

    def faults(self, offered: dict[Key, str]) -> dict[Key, list[str]]:
        """What would be wrong with each offered translation, if all were accepted."""
        checker = Checker(self.sources, self.translations | offered, files.PLURALS[self.code][0])
        found = {key: checker.faults(self.sources[key], text) for key, text in offered.items()}
        return {key: faults for key, faults in found.items() if faults}

    def save(self) -> None:
        files.write(self.path, self.sources, self.translations)

    def tally(self) -> str:
        return f"{self.code}: {len(self.sources) - len(self.missing)} translated, {len(self.missing)} missing"


def listing(sources: Iterable[Source], translations: dict[Key, str]) -> Iterable[str]:
    file = ""
    for source in sources:
        if source.files[0] != file:
            file = source.files[0]
            yield f"# {file}"
        notes = [f"[{source.context}]"] if source.context else []
        notes += [_hint(source, name) for name in source.kinds if not _is_plain(source, name)]
        translation = translations.get((source.context, source.text))
        columns = (source.id, source.text, " ".join(notes), f"=> {translation}" if translation else "")
        yield "\t".join(filter(None, columns)).replace("\n", "\\n")


def _is_plain(source: Source, name: str) -> bool:
    """Whether the field's name already says what fills it, so that the listing needs no note."""
    kind = source.kind(name)
    return name == source.expressions[name] if kind is Kind.UNKNOWN else name in BY_NAME.get(kind, "talon").split()


def _hint(source: Source, name: str) -> str:
    kind = source.kind(name)
    return f"{name}=`{source.expressions[name][:32]}`" if kind is Kind.UNKNOWN else f"{name}={kind}"


def fill(language: Language, lines: Iterable[str]) -> list[str]:
    """Saves the valid lines, and returns a complaint for each of the others."""
    keys = {source.id: key for key, source in language.sources.items()}
    offered, complaints = {}, []
    for number, line in enumerate(lines, 1):
        name, *text = line.split(maxsplit=1) or ["#"]
        if name in keys and text and "\t" not in text[0].strip():
            offered[keys[name]] = text[0].strip().replace("\\n", "\n")
        elif name in keys:
            complaints.append(f"line {number}: {name} must be followed by a tab and the translation alone")
        elif not name.startswith("#"):
            complaints.append(f"line {number}: no message has the id {name}")
    while bad := language.faults(offered):  # a noun that is refused takes its forms with it
        complaints += _complaints(language, bad)
        offered = {key: text for key, text in offered.items() if key not in bad}
    language.translations |= offered
    language.save()
    return complaints


def check(language: Language) -> list[str]:
    return _complaints(language, language.faults({key: language.translations.get(key, "") for key in language.sources}))


def _complaints(language: Language, bad: dict[Key, list[str]]) -> list[str]:
    return [f"{language.sources[key].id}\t{key[1][:50]!r}: {'; '.join(faults)}" for key, faults in bad.items()]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m assets.translations", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("merge", help="add new messages to every language's file, and drop those that are gone")
    helps = {
        "missing": "list the messages that are not translated",
        "show": "list the messages, with their translations, whose text, context or file has a word",
        "fill": "check and take lines of id<TAB>translation",
        "check": "check a whole language",
    }
    for name, text in helps.items():
        commands.add_parser(name, help=text).add_argument("language", choices=files.PLURALS)
    commands.choices["missing"].add_argument("--limit", type=int, metavar="N")
    commands.choices["show"].add_argument("word", nargs="?", default="")
    commands.choices["fill"].add_argument("file", type=Path)
    return parser


def _run(asked: argparse.Namespace, root: Path) -> list[str]:
    """Returns the complaints."""
    sources, complaints = extract(root / "prefgui"), []
    for code in files.PLURALS if asked.command == "merge" else (asked.language,):
        language = Language(code, root, sources)
        match asked.command:
            case "merge":
                language.save()
            case "missing":
                print(*listing(language.missing[: asked.limit], {}), sep="\n")
            case "show":
                chosen = (
                    source
                    for key, source in sources.items()
                    if asked.word.lower() in " ".join((*key, *source.files, language.translations.get(key, ""))).lower()
                )
                print(*listing(chosen, language.translations), sep="\n")
            case "fill":
                complaints = fill(language, asked.file.read_text(encoding="utf-8-sig").splitlines())
            case "check":
                complaints = check(language)
        print(f"# {language.tally()}")
    return complaints


def main(arguments: Sequence[str] | None = None, root: Path = ROOT) -> int:
    try:
        complaints = _run(_parser().parse_args(arguments), root)
    except (NotLiteral, OSError, SyntaxError, UnicodeError) as error:
        complaints = [str(error)]
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return int(bool(complaints))
