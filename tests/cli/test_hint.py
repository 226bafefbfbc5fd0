import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from prefgui.cli import hint
from prefgui.solver import COMPILED

DEAL = """format: 1
variant: austrian
player 1: North
deal 1
dealer: 3
hand 1: AH KH QH JH 9H AS KS 8D 7D 7C
hand 2: TH 8H QS JS TS AD KD 9D 9C 8C
hand 3: 7H 9S 8S QD JD TD AC KC QC JC
talon: 7S TC
moves: """
SWAPPED = DEAL.replace("AD KD", "AC KC", 1).replace("TD AC KC", "TD AD KD")
LEAD = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


@pytest.fixture
def record(tmp_path):
    def written(moves, name="a.pref", deal=DEAL):
        (tmp_path / name).write_text(deal + moves, encoding="utf-8")
        return str(tmp_path / name)

    return written


def answers(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
def test_the_move_its_reason_and_every_legal_move_with_its_value(record, capsys):
    file = record(LEAD)
    assert hint.main(["--json", file]) == 0
    (answer,) = answers(capsys)
    assert (answer["file"], answer["move"]) == (file, "AH") and "Draw trumps" in answer["reason"]
    assert answer["plan"].startswith("You need 6 tricks.") and "Sure: the ace, king" in answer["plan"]
    assert answer["moves"][0]["move"] == "AH" and len(answer["moves"]) == 10
    assert all(isinstance(each["value"], float) and 0 <= each["chance"] <= 1 for each in answer["moves"])


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize("moves", ["", "bid:4 pass pass", LEAD])
def test_a_seed_gives_the_same_advice_wherever_the_hidden_cards_lie(record, capsys, level, moves):
    files = [record(moves), record(moves, "b.pref", SWAPPED)]
    assert SWAPPED != DEAL and hint.main(["--json", "--level", level, "--seed", "3", *files]) == 0
    first, second = answers(capsys)
    assert first | {"file": ""} == second | {"file": ""} and first["reason"]


def test_a_level_without_values_still_lists_the_moves(record, capsys):
    assert hint.main(["--json", "--level", "beginner", record(LEAD + " AH")]) == 0
    assert sorted(answers(capsys)[0]["moves"], key=str) == [{"move": "8H"}, {"move": "TH"}]


def test_for_a_person(record, capsys):
    assert hint.main([record("bid:4 pass pass discard:7D,8D")]) == 0
    assert "North: declare:hearts\n  Declare hearts. The rules leave you no other call." in capsys.readouterr().out


def test_bad_files_are_reported_and_the_rest_are_done(record, capsys, tmp_path):
    over = record("hand:4 pass pass declare:hearts home home", "over.pref")
    files = [str(tmp_path / "missing.pref"), record(LEAD + " AD", "illegal.pref"), over, record(LEAD)]
    assert hint.main(["--json", "--level", "beginner", *files]) == 1
    missing, illegal, finished, good = found = answers(capsys)
    assert [answer["file"] for answer in found] == files and "error" in missing and "move" in good
    assert "line 10" in illegal["error"] and finished["error"] == "no deal is in play"


def test_an_unknown_level_names_the_levels(record, capsys):
    with pytest.raises(SystemExit):
        hint.main(["--level", "all-seeing", record(LEAD)])
    assert "expert" in capsys.readouterr().err


def test_processes_of_their_own_agree_and_load_no_qt(record):
    script = "import sys; from prefgui.cli import main; sys.exit(main() or 'PySide6' in sys.modules)"
    command = [sys.executable, "-c", script, "hint", "--json", "--seed", "-1", record("bid:4 pass pass")]
    first, second = (
        subprocess.run(
            command,
            capture_output=True,
            text=True,
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": salt},
        )
        for salt in "12"
    )
    assert (first.returncode, first.stderr) == (0, "") and first.stdout == second.stdout


def test_in_an_open_whist_the_whister_is_advised_on_the_passers_card(record, capsys):
    deal = DEAL.replace("austrian", "sochi").replace("North", "North\nplayer 2: Passer\nplayer 3: Whister")
    file = record("bid:6H pass pass discard:7D,8D declare:6H pass whist open AH", deal=deal)
    assert hint.main(["--level", "beginner", file]) == 0
    assert capsys.readouterr().out.startswith((f"{file}: Whister: 8H\n", f"{file}: Whister: TH\n"))


def test_the_seed_and_the_level_reach_the_adviser(record, monkeypatch):
    asked, real = [], hint.hint
    monkeypatch.setattr(hint, "hint", lambda view, *choices: asked.append(choices) or real(view, 0, "beginner"))
    assert hint.main(["--seed", "7", "--level", "club", record(LEAD)]) == hint.main([record(LEAD)]) == 0
    assert asked == [(7, "club"), (0, "expert")]
