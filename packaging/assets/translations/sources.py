"""Finding every `Message` in the source, and telling what fills its fields."""

import ast
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from prefgui.words.templates import Field, forms, pieces

Key = tuple[str, str]  # context and English template


class Kind(StrEnum):
    NUMBER = "number"
    WHO = "who"
    CARD = "card"
    RANK = "rank"
    SUIT = "suit"
    CONTRACT = "contract"
    TALON = "talon"
    MOVE = "move"  # a card, or a call, which has no forms
    TEXT = "text"  # comes as it is
    UNKNOWN = "?"


# By the argument's expression, which is surer; then by the field's name.
_BY_EXPRESSION = {
    Kind.WHO: r"Who\(.*",
    Kind.NUMBER: r"-?[\d.]+|(len|sum|round|abs|int|float|roughly)\(.*\)|.*\.(target|pot|count\(.*)|.* [-+*/] \w+",
    Kind.TEXT: r"(str|shown|spell)\(.*|f?'.*",
    Kind.RANK: r".*\.rank( if .*)?|Rank\.\w+|(ranks|either)\(.*",
    Kind.SUIT: r".*\.(suit|trump)|Suit\.\w+",
    Kind.CARD: r".*\.card|Card\..*|(hand_of|cards?)\(.*|cards\[.*",
    Kind.CONTRACT: r".*\.contract",
}
BY_NAME = {
    Kind.NUMBER: "n m all amount chance cost count gain level number percent pot price quota seconds target times",
    Kind.WHO: "who",
    Kind.CARD: "best card cards last winner",
    Kind.RANK: "rank ranks",
    Kind.SUIT: "suit suits trump",
    Kind.CONTRACT: "contract contracts game",
    Kind.MOVE: "move moves bid call better rival",
    Kind.TEXT: "cause file folder key name names path text title version word",
}


class NotLiteral(ValueError):
    """Messages that cannot be extracted, each with its file and line."""


@dataclass
class Source:
    context: str
    text: str
    files: list[str] = field(default_factory=list)
    kinds: dict[str, Kind] = field(default_factory=dict)
    expressions: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.context}\x04{self.text}".encode()).hexdigest()[:7]

    def kind(self, name: str) -> Kind:
        return Kind.TALON if name == "talon" else self.kinds.get(name, Kind.UNKNOWN)


def fields(text: str) -> Iterator[Field]:
    """The fields of one form of a template, including those nested in its choices."""
    for piece in pieces(text):
        if isinstance(piece, Field):
            yield piece
            for choice in piece.choices:
                yield from fields(choice)


def extract(package: Path) -> dict[Key, Source]:
    """Every message, in the order of files and lines. A template that is a single field has nothing to translate."""
    found: dict[Key, Source] = {}
    faults = []
    for path in sorted(package.rglob("*.py")):
        file = path.relative_to(package.parent).as_posix()
        for call in _calls(path):
            arguments = {keyword.arg: keyword.value for keyword in call.keywords}
            context = _literal(arguments.pop("context", ast.Constant("")))
            text = _literal(call.args[0]) if len(call.args) == 1 else None
            if text is None or context is None:
                faults.append(f"{file}:{call.lineno}: a Message needs a literal template, and context= a literal too")
            elif not re.fullmatch(r"({\w+(!c)?(:\+)?})?", text):
                source = found.setdefault((context, text), Source(context, text))
                _note(source, file, {name: ast.unparse(value) for name, value in arguments.items() if name})
    if faults:
        raise NotLiteral("\n".join(faults))
    return found


def _calls(path: Path) -> list[ast.Call]:
    text = path.read_text(encoding="utf-8")
    nodes = ast.walk(ast.parse(text, path)) if "Message" in text else ()
    calls = (node for node in nodes if isinstance(node, ast.Call))
    named = (call for call in calls if getattr(call.func, "id", getattr(call.func, "attr", "")) == "Message")
    return sorted(named, key=lambda call: (call.lineno, call.col_offset))


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _note(source: Source, file: str, expressions: dict[str, str]) -> None:
    if file not in source.files:
        source.files.append(file)
    for name, expression in expressions.items():
        if source.kind(name) is Kind.UNKNOWN:
            source.expressions[name] = expression
            source.kinds[name] = _kind(source.text, name, expression)


def _kind(text: str, name: str, expression: str) -> Kind:
    for kind, pattern in _BY_EXPRESSION.items():
        if re.fullmatch(pattern, expression):
            return kind
    for kind, names in BY_NAME.items():
        if name in names.split():
            return kind
    choices = (choice for each in fields(forms(text)[""]) if each.name == name for choice in each.choices)
    return (
        Kind.NUMBER if any(re.match(r"# (more )?(trick|card|trump|deal)", each) for each in choices) else Kind.UNKNOWN
    )
