import json
import subprocess
import sys
from pathlib import Path

import pytest

from prefgui.cli import replay
from prefgui.records import Record, write
from tests.records.sample import CLEAN, edited
from tests.rules.scripted_deals import ALL_PASS, told


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Replay texts, saved as 1.pref, 2.pref and on."""
    monkeypatch.chdir(tmp_path)

    def run(*texts, flags=("--json",)):
        names = [f"{number}.pref" for number in range(1, len(texts) + 1)]
        for name, text in zip(names, texts, strict=True):
            Path(name).write_text(text, encoding="utf-8")
        return replay.main([*flags, *names]), *capsys.readouterr()

    return run


@pytest.fixture
def facts(run):
    return lambda match: json.loads(run(write(Record.of(match)))[1])


def test_a_pot_game_with_an_unfinished_deal(run):
    status, out, err = run(CLEAN)
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "file": "1.pref",
        "variant": "austrian",
        "players": ["Jürgen", "East", "Zoë"],
        "deals": [
            {"finished": True, "declarer": 1, "contract": "hearts", "tricks": [6, 2, 2], "payments": [6, 4, 0],
             "pot": -10},
            {"finished": False, "declarer": None, "contract": None, "tricks": [0, 0, 0], "payments": None, "pot": None},
        ],
        "to_move": 1,
        "legal": ["pass", "hand:2", "hand:3", "hand:4"],
        "over": False,
        "balances": [-94, -96, -100],
        "pot": 290,
        "results": [2.67, 0.67, -3.33],
        "warnings": [],
    }  # fmt: skip


def test_a_deals_payments_leave_refills_out_and_the_totals_have_them(facts):
    found = facts(told("austrian stake=1", "hand:4 pass pass declare:hearts home home"))
    assert (found["deals"][0]["payments"], found["deals"][0]["pot"]) == ([10, 0, 0], -10)
    assert (found["balances"], found["pot"], found["to_move"], found["legal"]) == ([6, -4, -4], 2, None, [])


def test_an_unfinished_deals_ante_does_not_count(facts):
    found = facts(told("viennese", "bid:1"))
    assert (found["balances"], found["pot"]) == ([0, 0, 0], 0)


def test_thrown_in_serbian_spades_keep_declarer_and_contract(facts):
    found = facts(told("serbian deals=1", "bid:2 pass pass discard declare:spades play play accept accept"))
    assert found["deals"] == [{"finished": True, "declarer": 1, "contract": "spades", "tricks": [0, 0, 0]}]
    assert found["sheet"] == {"bule": [100] * 3, "supe": [[0] * 3] * 3}
    assert found["over"] and not {"balances", "pot"} & set(found)


def test_a_russian_sheet(facts):
    found = facts(told(told("rostov", ALL_PASS, "0/4/6"), "bid:7H pass pass discard concede"))
    assert [(deal["declarer"], deal["contract"]) for deal in found["deals"]] == [(None, "raspasy"), (2, "7H")]
    assert found["sheet"] == {"pulya": [1, 0, 0], "gora": [0, 12, 0], "whists": [[0, 20, 30], [0, 0, 0], [0, 0, 0]]}
    assert found["results"] == [96.67, -103.33, 6.67]


def test_a_match_that_the_players_stopped_is_over(run):
    assert json.loads(run("variant: austrian\nstopped: yes")[1])["over"]


def test_a_bad_file_gets_its_own_line_and_the_rest_are_done(run):
    status, out, err = run(CLEAN, edited("AH 8H", "AH 9D"), CLEAN)
    first, second, third = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert second == {"file": "2.pref", "error": "line 16: 9D is not allowed: East must follow hearts"}
    assert third == first | {"file": "3.pref"}


def test_for_a_person(run):
    status, out, err = run("", CLEAN, flags=())
    assert (status, err) == (1, "1.pref: the file is empty\n")
    assert out.splitlines() == [
        "2.pref: Austrian",
        "Deal 1: Jürgen makes hearts (tricks 6/2/2)",
        "  Pot → Jürgen 10 (Contract made with 6 tricks)",
        "  Jürgen → East 4 (4 tricks in defence)",
        "Deal 2: Jürgen to move: pass hand:2 hand:3 hand:4",
        "Results so far: Jürgen +2.67, East +0.67, Zoë −3.33",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdin")
def test_the_command_reads_a_pipe_prints_to_any_terminal_and_never_imports_qt(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-X", "importtime", "-m", "prefgui", "replay", "/dev/stdin"]
    done = subprocess.run(
        command, input=CLEAN.encode(), capture_output=True, cwd=Path(__file__).parents[2], timeout=120
    )
    assert done.returncode == 0
    assert b"makes hearts" in done.stdout
    assert b"prefgui.records" in done.stderr and b"PySide6" not in done.stderr


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_right_to_left_name_is_printed_without_direction_marks(run, flags):
    _, out, err = run(edited("Jürgen", "דוד"), edited("AH 8H", "AH 9D").replace("East", "דוד"), flags=flags)
    printed = str([json.loads(line) for line in out.splitlines()]) if flags else out + err
    assert "דוד must follow" in printed and "\u2068" not in printed


def test_in_an_open_whist_the_passer_is_to_move_though_the_whister_chooses(run):
    deal = edited("austrian\noptions: invite=yes", "sochi").split("moves:")[0]
    found = json.loads(run(deal + "moves: bid:6H pass pass discard:7D,7C declare:6H pass whist open AH")[1])
    assert (found["to_move"], sorted(found["legal"])) == (2, ["8H", "JH"])
