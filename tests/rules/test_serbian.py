"""The Serbian club game. North declares: bule run North, East, South, and supe East, South."""

import pytest

from prefgui.rules import Ending
from tests.rules.scripted_deals import ALL_PASS, against_first, choices, match_of, said, told, written

CLUBS = "bid:2 pass pass discard declare:clubs"
SPADES = "bid:2 pass pass discard declare:spades"
BETL = "hand:6 pass pass declare:misere"
BOTH = "play play accept accept"


def sheet(match):
    return written(match).bule, against_first(match)


@pytest.mark.parametrize(
    ("options", "calls", "tricks", "bule", "supe"),
    [
        pytest.param("", f"{CLUBS} {BOTH}", "6/2/2", (-10, 0, 0), (20, 20), id="example 1"),
        pytest.param("", f"{CLUBS} {BOTH}", "5/3/2", (10, 0, 0), (30, 20), id="example 2"),
        pytest.param("", f"{CLUBS} {BOTH}", "6/3/1", (-10, 0, 0), (30, 10), id="example 3"),
        pytest.param("quota=each", f"{CLUBS} {BOTH}", "6/3/1", (-10, 0, 10), (30, 10), id="example 3, each"),
        pytest.param("", f"{CLUBS} play home invite", "7/2/1", (-10, 10, 0), (30, 0), id="example 4"),
        pytest.param("", f"{CLUBS} play play contra accept", "6/3/1", (-20, 20, 0), (80, 0), id="example 5"),
        pytest.param("", f"{BETL} accept accept", "1/5/4", (14, 0, 0), (70, 70), id="example 7"),
        ("", f"{CLUBS} {BOTH}", "8/1/1", (-10, 10, 10), (10, 10)),
        ("", f"{CLUBS} home play alone", "9/0/1", (-10, 0, 10), (0, 10)),
        ("", f"{CLUBS} home home", "10/0/0", (-10, 0, 0), (0, 0)),
        ("contra=0", f"{CLUBS} play play", "6/2/2", (-10, 0, 0), (20, 20)),
        ("", f"{BETL} accept accept", "0/5/5", (-14, 0, 0), (0, 0)),
        ("", f"{BETL} accept contra accept", "0/5/5", (-28, 0, 28), (0, 0)),
        ("", f"{BETL} accept contra accept", "1/5/4", (28, 0, 0), (0, 140)),
        ("", f"{CLUBS} home play contra recontra contra recontra", "5/3/2", (160, 0, 0), (0, 800)),
        ("", f"{SPADES} play play contra accept", "5/3/2", (8, 0, 0), (40, 0)),
        ("spades=play", f"{SPADES} {BOTH}", "6/2/2", (-4, 0, 0), (8, 8)),
        ("refa=0", f"{SPADES} {BOTH}", "6/2/2", (-4, 0, 0), (0, 0)),
    ],
)
def test_what_a_deal_writes(options, calls, tricks, bule, supe):
    assert sheet(told(f"serbian {options}", calls, tricks)) == (bule, supe)


def test_example_6_hand_spades_with_recontra_and_a_mark():
    calls = "hand:2 pass pass declare:spades play play contra recontra accept"
    match = told(match_of("serbian", marks=(1, 1, 1)), calls, "5/3/2")
    assert sheet(match) == ((48, 0, 0), (240, 0))
    assert match.standing.marks == (0, 1, 1)


def test_example_8_the_last_deal_is_worth_the_bule_that_are_left():
    match = told(match_of("serbian", bule=(2, 2, 2)), f"{CLUBS} {BOTH}", "6/2/2")
    assert sheet(match) == ((-6, 0, 0), (12, 12))
    assert match.over


def test_example_9_the_reckoning():
    match = match_of("serbian", bule=(-10, 5, 5), against=((0, 30, 10), (0, 0, 0), (0, 0, 0)))
    assert match.results == (140, -80, -60)


def test_a_failed_defender_keeps_the_last_deal_at_its_full_worth():
    match = told(match_of("serbian", bule=(2, 2, 2)), f"{CLUBS} {BOTH}", "7/2/1")
    assert sheet(match) == ((-10, 0, 10), (20, 10))
    assert not match.over


def test_everyone_starts_with_the_tables_bule():
    assert match_of("serbian bule=30 players=4").standing.bule == (30, 30, 30, 30)


def test_a_fresh_bid_is_held_and_a_held_one_is_raised():
    match = told("serbian", "bid:2 bid:3 bid:4")
    assert choices(match) == {"pass", "hold"}
    assert choices(said(match, "hold")) == {"pass", "bid:5"}
    assert choices(said(match, "hold bid:5")) == {"pass", "hold"}, "rearhand too may say moje"
    assert choices(told("serbian", "bid:2")) == {"pass", "bid:3", *(f"hand:{number}" for number in range(2, 8))}
    assert choices(told("serbian", "bid:2 hand:2 pass")) == {"pass"}
    assert "hold" in choices(told("serbian", "hand:2 hand:3 pass"))


def test_undoubled_spades_is_thrown_in_and_spends_no_mark():
    match = told(match_of("serbian", marks=(1, 0, 0)), f"{SPADES} play home invite")
    assert match.latest.table.ending is Ending.THROWN_IN
    assert match.standing.marks == (2, 1, 1)
    assert sheet(match) == ((0, 0, 0), (0, 0))


@pytest.mark.parametrize(
    ("standing", "marks"), [({}, (1, 1, 1)), ({"refas": 2}, (0, 0, 0)), ({"bule": (-2, 50, 50)}, (0, 0, 0))]
)
def test_no_refa_past_the_allowance_or_while_bule_are_negative(standing, marks):
    assert told(match_of("serbian", **standing), ALL_PASS).standing.marks == marks


def test_play_stops_at_the_defenders_fifth_trick():
    assert told("serbian", f"{CLUBS} {BOTH}", "2312233111").latest.table.won == (1, 3, 2)


@pytest.mark.parametrize(
    ("calls", "leader"),
    [
        (f"pass bid:2 pass discard declare:clubs {BOTH}", 0),
        (f"bid:2 pass pass discard declare:sans {BOTH}", 2),
        ("bid:2 pass pass discard declare:sans play home alone", 1),
    ],
)
def test_forehand_leads_but_in_sans_the_second_defender(calls, leader):
    assert told("serbian", calls).latest.table.played[0].seat == leader
