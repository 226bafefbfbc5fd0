import json
import sys

import pytest

from prefgui.cli.arena import main
from prefgui.records import load

QUICK = ["--jobs", "1", "--deals", "4", "beginner", "random"]


def test_the_mean_is_that_of_the_saved_games(tmp_path, capsys):
    assert main(["--json", "--variant", "balkan", "--options", "contra=2", "--save", str(tmp_path), *QUICK]) == 0
    answer = json.loads(capsys.readouterr().out)
    records = [load(path) for path in sorted(tmp_path.iterdir())]
    results = [record.match.results[[player.bot for player in record.players].index("beginner")] for record in records]
    assert len(records) == 12 and all(record.match.rules.contra == 2 for record in records)
    assert answer["deals"] == 4 and answer["mean"] == pytest.approx(float(sum(results) / 12), abs=0.001)
    assert answer["ci95"][0] < answer["mean"] < answer["ci95"][1]


def test_a_seed_repeats(capsys):
    for seed in "112":
        main(["--seed", seed, *QUICK])
    first, again, other = capsys.readouterr().out.splitlines()
    assert first == again != other


def test_one_deal_has_no_interval(capsys):
    main(["--json", "--deals", "1", "beginner", "random"])
    assert json.loads(capsys.readouterr().out)["ci95"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--variant", "skat"], "no variant “skat”"), (["--options", "refa=2"], "refa does not fit austrian")],
)
def test_a_bad_table_is_refused_with_the_cause(arguments, cause, capsys):
    assert main([*arguments, *QUICK]) == 1
    assert cause in capsys.readouterr().err


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["--json", "--save", str(tmp_path / "taken"), *QUICK]) == 1
    assert "taken" in json.loads(capsys.readouterr().out)["error"]


@pytest.mark.parametrize("arguments", [["--deals", "0", "club", "club"], ["club", "master"]])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2


OWN_BOTS = """
import sys
from prefgui.bots import Advice
from prefgui.rules import Call, Card, Phase

def first(view, seed):
    assert sum(hand is not None for hand in view.hands) == 1
    return Advice(view.legal[0])

def by_number(view, seed):
    move = view.legal[0]
    return Advice(int(move) if isinstance(move, Card) else move)

def raising(view, seed):
    return 1 / 0

def exiting(view, seed):
    sys.exit(3)

def illegal(view, seed):
    return Advice(Call.WHIST)

def bare(view, seed):
    return Call.PASS

class Player:
    def __call__(self, view, seed):
        return first(view, seed)

player = Player()
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("def first(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_a_bot_of_ones_own_plays_from_its_own_cards_in_any_process(own_bots, tmp_path, capsys):
    for jobs, name in ("1", "first"), ("2", "player"), ("1", "by_number"):
        assert main(["--json", "--jobs", jobs, "--deals", "2", "--save", name, f"own_bots:{name}", "beginner"]) == 0
    assert len(set(capsys.readouterr().out.splitlines())) == 1
    assert load(tmp_path / "first" / "deal-1-seat-1.pref").players[0].bot == "own_bots:first"


@pytest.mark.parametrize(
    ("name", "jobs", "cause"),
    [
        ("nowhere:first", 1, "cannot be loaded: ModuleNotFoundError: No module named 'nowhere'"),
        ("own_bots:second", 1, "has no attribute 'second'"),
        ("broken_bots:first", 1, "SyntaxError: invalid syntax (broken_bots.py, line 1)"),
        ("own_bots:", 1, "or module:name"),
        ("./own_bots.py:first", 1, "or module:name"),
        ("own_bots:Player", 1, "is not a bot"),
        ("own_bots:sys", 1, "is not a bot"),
        ("own_bots:raising", 1, "raised ZeroDivisionError: division by zero (own_bots.py, line 15)"),
        ("own_bots:exiting", 2, "raised SystemExit: 3"),
        ("own_bots:illegal", 1, "deal 1, move 1: the bot “own_bots:illegal” chose <Call.WHIST"),
        ("own_bots:bare", 1, "not an Advice"),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause(own_bots, capsys, name, jobs, cause):
    assert main(["--json", "--jobs", str(jobs), "--deals", "2", name, "beginner"]) == 1
    error = json.loads(capsys.readouterr().out)["error"]
    assert f"“{name}”" in error and cause in error


def test_the_game_for_two_has_two_games_a_deal_and_no_bot_at_the_dummy(tmp_path, capsys):
    table = ["--variant", "sochi", "--options", "dummy=yes", "--deals", "2", "--jobs", "1"]
    assert main([*table, "--save", str(tmp_path), "beginner", "random"]) == 0
    assert capsys.readouterr().out.startswith("beginner against random, 2 deals")
    saved = [load(path) for path in tmp_path.iterdir()]
    assert len(saved) == 4 and not any(record.players[2].bot for record in saved)
