import json
import subprocess
import sys
from pathlib import Path

import pytest

from prefgui.cli import solve

DEAL = """format: 1
variant: balkan
options: top=sans_uno_slam drop=no concede=no
player 1: North
deal 1
dealer: 3
hand 1: AH KH QH JH TH 9H AS KS 8C 7C
hand 2: 8H QS JS TS AD KD QD AC KC QC
hand 3: 7H 9S 8S 7S JD TD 9D JC TC 9C
talon: 8D 7D
moves: """
HEARTS = "hand:4 pass pass declare:hearts"


@pytest.fixture
def record(tmp_path):
    def written(moves, name="a.pref"):
        (tmp_path / name).write_text(DEAL + moves, encoding="utf-8")
        return str(tmp_path / name)

    return written


def test_the_total_and_that_after_each_card(record, capsys):
    file = record(HEARTS + " AH 8H 7H 7C")
    assert solve.main(["--json", file]) == 0
    assert json.loads(capsys.readouterr().out) == {"file": file, "tricks": 8, "cards": {"AC": 8, "KC": 8, "QC": 8}}


def test_value_only(record, capsys):
    file = record(HEARTS)
    assert solve.main(["--json", "--value-only", file]) == 0
    assert json.loads(capsys.readouterr().out) == {"file": file, "tricks": 8}


def test_uno_is_made_or_not(record, capsys):
    assert solve.main(["--json", record("hand:8 pass pass declare:uno AH 8H 7H KH")]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["made"] is False and "tricks" not in answer
    assert answer["cards"]["AC"] is False


def test_for_a_person(record, capsys):
    assert solve.main([record(HEARTS + " AH 8H 7H 7C")]) == 0
    assert "plays AC KC QC: North takes 8 tricks" in capsys.readouterr().out


@pytest.mark.parametrize(("moves", "cause"), [("hand:4", "has not begun"), ("pass pass pass", "no deal is in play")])
def test_a_deal_not_in_play_is_an_error_and_the_rest_are_done(record, capsys, moves, cause):
    assert solve.main(["--json", record(moves), record(HEARTS, "b.pref")]) == 1
    refused, solved = map(json.loads, capsys.readouterr().out.splitlines())
    assert cause in refused["error"]
    assert solved["tricks"] == 8


def test_a_process_of_its_own_ends_cleanly_and_without_qt(record):
    script = "import sys; from prefgui.cli import main; sys.exit(main() or 'PySide6' in sys.modules)"
    command = [sys.executable, "-c", script, "solve", record(HEARTS)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (done.returncode, done.stderr) == (0, "")


def test_a_raspasy_is_solved_in_the_game_for_two(tmp_path, capsys):
    hands = "AC KC QC JC AS KS QS JS AD KD", "TC 9C 8C 7C TS 9S 8S 7S 8D 7D", "QD JD TD 9D AH KH QH JH TH 9H"
    lines = ["variant: sochi", "options: dummy=yes", "deal 1", "dealer: 1"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    path = tmp_path / "two.pref"
    path.write_text("\n".join([*lines, "talon: 8H 7H", "moves: pass pass"]))
    assert solve.main(["--json", "--value-only", str(path)]) == 0
    assert json.loads(capsys.readouterr().out) == {"file": str(path), "tricks": 0, "seat": 2, "fewest": [10, 0, None]}


def test_a_raspasy_of_three_gives_every_seats_fewest_and_the_cards_of_the_seat_to_move(tmp_path, capsys):
    hands = "AC 7C 9S 8S 7S 9D 8D 7D 8H 7H", "KC QC JC AS KS QS AD KD AH KH", "TC 9C JS TS QD JD TD QH JH TH"
    lines = ["variant: sochi", "player 1: Ann", "deal 1", "dealer: 3"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    path = tmp_path / "three.pref"
    path.write_text("\n".join([*lines, "talon: 9H 8C", "moves: pass pass pass 8H AH QH"]))
    assert solve.main(["--json", str(path)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["seat"], found["tricks"], found["cards"]) == (1, 1, {"7C": 1, "AC": 1})
    assert found["fewest"][0] == 1 and found["fewest"][1] >= 8
    assert solve.main([str(path)]) == 0
    assert "the fewest tricks that each can be sure of: Ann 1, " in capsys.readouterr().out
