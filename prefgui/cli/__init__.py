"""The command line. Each command is a module with a `main(arguments)`, imported only when it is asked for."""

import importlib
import io
import os
import sys

COMMANDS = {
    "replay": "check records and print their scores",
    "solve": "the result of a deal with all cards known",
    "hint": "advice for the seat to move",
    "arena": "play computer opponents against each other",
    "sheet": "draw a pack's contact sheet",
}


def main() -> int:
    if getattr(sys, "frozen", False):
        importlib.import_module("multiprocessing").freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments == ["--worker"]:
        from prefgui.game.worker import serve

        return serve()
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "window"
    try:
        status: int = importlib.import_module(f"prefgui.cli.{command}").main(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # else Python complains again as it exits
        return 1
    except KeyboardInterrupt:
        return 130
    return status
