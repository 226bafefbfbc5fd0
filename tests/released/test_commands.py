"""The commands answer as in release 1.0.0. New keys, other advice and other wording are allowed."""

import json
import re
from pathlib import Path

import pytest

from tests.released.answers import COMMAND_LINES, answer, run

RELEASED = json.loads(Path(__file__).with_name("answers-1.0.0.json").read_text(encoding="utf-8"))
FLAGS = {
    "replay": "--json",
    "solve": "--json --value-only",
    "hint": "--json --level --seed",
    "arena": "--json --variant --options --deals --seed --jobs --save",
    "sheet": "--height --indices --back",
}
FREE_TO_CHANGE = {"error", "move", "reason", "value", "chance", "mean", "ci95"}


def comparable(today, released, key=""):
    """`today` without the keys that the release lacked, and with only the type of what may change."""
    if key in FREE_TO_CHANGE:
        return [type(each) for each in today] if isinstance(today, list) else type(today)
    if key == "moves":  # their order follows the advice
        shapes = {name: type(value) for move in today for name, value in move.items() if name in released[0]}
        return sorted(move["move"] for move in today), shapes
    if key == "legal":
        return sorted(today)
    if isinstance(today, dict) and isinstance(released, dict) and key != "cards":
        return {name: comparable(today[name], released[name], name) for name in released if name in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return [comparable(*pair) for pair in zip(today, released, strict=True)]
    return json.dumps(today, sort_keys=True)  # tells 1 from 1.0 and from true


@pytest.mark.parametrize("command_line", COMMAND_LINES)
def test_the_answer_and_the_exit_status(command_line):
    released = RELEASED[command_line]
    assert comparable(answer(command_line), released) == comparable(released, released)


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_still_offered(command):
    status, out, _ = run([command, "--help"])
    assert status == 0 and set(FLAGS[command].split()) <= set(re.findall(r"--[a-z-]+", out))


def test_the_arena_saves_its_games_under_the_same_names(tmp_path):
    assert run(["arena", "--deals", "1", "--jobs", "1", "--save", str(tmp_path), "random", "beginner"])[0] == 0
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == [f"deal-1-seat-{seat}.pref" for seat in (1, 2, 3)]
    assert run(["replay", *map(str, files)])[::2] == (0, "")
