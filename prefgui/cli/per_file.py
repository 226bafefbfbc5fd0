"""What the commands that read records share: one report a file, for a person or as JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from prefgui.cli import COMMANDS, wildcards
from prefgui.records import BadRecord, Record, load
from prefgui.rules import Refusal
from prefgui.words import Words


@dataclass(frozen=True)
class FileReport:
    facts: dict[str, object]  # for --json
    lines: Iterable[str]  # for a person; not consumed with --json


def file_parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"prefgui {command}", description=COMMANDS[command].capitalize() + ".")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a .pref record; * and ? match several")
    return parser


def report_each_file(arguments: argparse.Namespace, report: Callable[[Record, Words], FileReport]) -> int:
    """`report` may raise a `Refusal`; the other files are still done. Returns the exit status."""
    status = 0
    for file in arguments.files:
        result, warnings = _report_or_error(Path(file), report)
        status |= isinstance(result, str)
        if arguments.json:
            facts = {"error": result} if isinstance(result, str) else result.facts
            print(json.dumps({"file": file, **facts, **({"warnings": warnings} if warnings else {})}), flush=True)
            continue
        for warning in warnings:
            print(f"{file}: warning: {warning}", file=sys.stderr)
        if isinstance(result, str):
            print(f"{file}: {result}", file=sys.stderr)
        else:
            print(f"{file}: " + "\n".join(result.lines), flush=True)
    return status


def _report_or_error(file: Path, report: Callable[[Record, Words], FileReport]) -> tuple[FileReport | str, list[str]]:
    """With the record's warnings."""
    if wildcards.is_pattern(str(file)):
        return "no file matches this pattern", []
    try:
        record = load(file)
    except BadRecord as bad:
        return Words(names=bad.names, for_display=False)(bad.reason), []
    words = Words(rules=record.match.rules, names=record.names, for_display=False)
    warnings = [words(warning) for warning in record.warnings]
    try:
        return report(record, words), warnings
    except Refusal as refusal:
        return words(refusal.reason), warnings
