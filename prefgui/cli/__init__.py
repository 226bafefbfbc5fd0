"""The command line. Each command is a module with a `main(arguments)`, imported only when it is asked for."""

import importlib
import sys

from prefgui.cli import streams, wildcards

COMMANDS = {
    "replay": "check records and print their scores",
    "solve": "the result of a deal with all cards known",
    "hint": "advice for the seat to move",
    "arena": "play computer opponents against each other",
    "sheet": "draw a pack's contact sheet",
}
_READING_FILES = ("window", "replay", "solve", "hint")


def main() -> int:
    streams.prepare()
    if getattr(sys, "frozen", False):
        importlib.import_module("multiprocessing").freeze_support()
    arguments = sys.argv[1:]
    if arguments == ["--worker"]:
        from prefgui.game.worker import serve

        return serve()
    try:
        return _run(arguments)
    except streams.OutputError as error:
        if not error.reader_left:
            print(f"prefgui: the output cannot be written: {error.strerror}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str]) -> int:
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "window"
    if command in _READING_FILES:
        arguments = wildcards.expanded(arguments)
    try:
        status: int = importlib.import_module(f"prefgui.cli.{command}").main(arguments)
    finally:
        sys.stdout.flush()  # left to Python's exit, a failure would print a traceback
    return status
