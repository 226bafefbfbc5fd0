import json
import sys
from pathlib import Path

import pytest

from prefgui import cli
from prefgui.cli import window
from tests.records.sample import CLEAN


@pytest.fixture
def prefgui(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("club [2]").mkdir()
    for name in ("b.pref", "a.pref", "notes.txt", "club [2]/Győző.pref"):
        Path(name).write_text(CLEAN, encoding="utf-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["prefgui", *arguments])
        return cli.main(), [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("command", [["replay"], ["solve"], ["hint", "--level", "beginner"]])
def test_a_pattern_stands_for_the_files_that_match_it(prefgui, command):
    _, answers = prefgui(*command, "--json", "*.pref", "club [2]/Gy?z?.pref")
    assert [Path(answer["file"]).as_posix() for answer in answers] == ["a.pref", "b.pref", "club [2]/Győző.pref"]


def test_the_window_takes_a_pattern_too(prefgui, monkeypatch):
    monkeypatch.setattr(window, "main", lambda arguments: print(json.dumps(arguments)))
    assert prefgui("a.*")[1] == [["a.pref"]]


def test_a_pattern_that_matches_nothing_is_a_bad_file(prefgui):
    status, (none, one) = prefgui("replay", "--json", "*.pbn", "a.pref")
    assert (status, none) == (1, {"file": "*.pbn", "error": "no file matches this pattern"})
    assert one["variant"] == "austrian"


@pytest.mark.skipif(sys.platform == "win32", reason="no name there has a question mark")
def test_a_file_s_own_name_is_no_pattern(prefgui):
    Path("?.pref").write_text(CLEAN, encoding="utf-8")
    assert [answer["file"] for answer in prefgui("replay", "--json", "?.pref")[1]] == ["?.pref"]
