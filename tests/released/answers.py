"""Runs the commands on the records in commands/.

`python tests/released/answers.py` prints the answers as JSON. answers-1.0.0.json is that output with release 1.0.0
on the path.
"""

import contextlib
import io
import json
import os
import sys
from pathlib import Path

from prefgui.cli import main

RECORDS = Path(__file__).with_name("commands")
COMMAND_LINES = [
    *(f"replay --json {file.name}" for file in sorted(RECORDS.glob("*.pref"))),
    "replay in-play.pref --json missing.pref illegal.pref sochi.pref",
    "solve --json in-play.pref misere.pref uno.pref",
    "solve --json --value-only in-play.pref uno.pref",
    "solve --json auction.pref sochi.pref in-play.pref",
    "hint --json in-play.pref",
    "hint --json --level beginner --seed 3 auction.pref",
    "hint --json --level club in-play.pref sochi.pref",
    "arena --json --deals 2 --seed 1 --jobs 1 beginner random",
    "arena --json --variant serbian --options bule=60 --deals 1 --jobs 1 random beginner",
    "arena --json --variant skat beginner random",
    "replay in-play.pref",
    "replay illegal.pref",
    "solve in-play.pref",
    "hint --level beginner in-play.pref",
    "replay",
    "hint --level master in-play.pref",
    "arena --deals 0 beginner random",
    "--version",
]


def run(arguments):
    """The exit status, and what went to stdout and to stderr."""
    out, err, before = io.StringIO(), io.StringIO(), sys.argv
    sys.argv = ["prefgui", *arguments]
    try:
        with contextlib.chdir(RECORDS), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = main()
    except SystemExit as stop:
        status = stop.code
    finally:
        sys.argv = before
    return status, out.getvalue(), err.getvalue()


def answer(command_line):
    status, out, err = run(command_line.split())
    found = {"status": status, "stdout": bool(out), "stderr": bool(err)}
    return found | {"json": [json.loads(line) for line in out.splitlines()]} if "--json" in command_line else found


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    lines = (f"{json.dumps(line)}: {json.dumps(answer(line))}" for line in COMMAND_LINES)
    print("{\n" + ",\n".join(lines) + "\n}")
