"""Every command that reads a record passes its warnings on."""

import json

import pytest

from prefgui.cli import hint, replay, solve
from tests.records.sample import CLEAN

IN_PLAY = CLEAN[: CLEAN.index(" AS 7S TS")] + "\n"
WARNING = "line 17: “trick 3: AS 7S TS” has no effect: did you mean “moves:”?"
COMMANDS = pytest.mark.parametrize("command", [replay, solve, hint], ids=["replay", "solve", "hint"])


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.pref"
    path.write_text(IN_PLAY + "trick 3: AS 7S TS\n", encoding="utf-8")
    return path


@COMMANDS
def test_a_person_gets_them_on_stderr_and_the_status_is_0(command, file, capsys):
    assert command.main([str(file)]) == 0
    out, err = capsys.readouterr()
    assert err == f"{file}: warning: {WARNING}\n"
    assert "Jürgen" in out and "trick 3:" not in out


@COMMANDS
def test_json_holds_them_for_that_file_alone(command, file, capsys):
    clean = file.with_name("clean.pref")
    clean.write_text(IN_PLAY, encoding="utf-8")
    assert command.main(["--json", str(file), str(clean)]) == 0
    out, err = capsys.readouterr()
    assert ([json.loads(line).get("warnings", []) for line in out.splitlines()], err) == ([[WARNING], []], "")


def test_they_come_with_an_error_that_they_explain(file, capsys):
    file.write_text(IN_PLAY.replace("moves:", "move:"), encoding="utf-8")
    assert solve.main(["--json", str(file)]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["error"], len(answer["warnings"])) == ("the play of the cards has not begun", 3)
