"""The Russian house agreements, the game for two, and the Serbian double fall. North is forehand."""

import pytest

from prefgui.rules import BadOption, Bonus, Card
from prefgui.words import Words
from tests.rules.scripted_deals import ALL_PASS, choices, match_of, rules_of, said, told, written
from tests.rules.test_russian import NONE, game, sheet

FOUR = "leningrad players=4 dealer_whists=yes"
TWO = "sochi dummy=yes"


def against_dummy(contract, calls=""):
    return f"bid:{contract} pass discard declare:{contract} {calls}"


@pytest.mark.parametrize(
    ("table", "calls", "tricks", "pulya", "gora", "whists"),
    [
        ("sochi give_up=two", "bid:7C pass pass discard concede", "10/0/0", NONE, (8, 0, 0), (0, 0)),
        ("sochi half_whist=both", game("6C", "whist pass half"), "10/0/0", (2, 0, 0), NONE, (4, 0)),
        ("sochi amnesty=yes raspasy_talon=closed", ALL_PASS, "2/3/5", NONE, (0, 1, 3), (0, 0)),
        ("sochi raspasy_talon=closed players=4", ALL_PASS, "2/3/5", (0, 0, 0, 1), (2, 3, 5, 0), NONE),
        ("sochi no_talon=yes", "hand:9 pass pass declare:10H", "9/1/0", NONE, (10, 0, 0), (10, 10)),
        (FOUR, game("6C", "pass pass look:1 pass"), "10/0/0", (2, 0, 0, 0), (0, 0, 0, 0), NONE),
        (FOUR, game("6C", "pass pass look:2 whist open"), "5/3/2", (0, 0, 0, 0), (4, 0, 0, 0), (4, 4, 24)),
        (FOUR, game("6C", "pass pass look:2 whist closed"), "7/1/2", (2, 0, 0, 0), (0, 0, 0, 2), (0, 0, 12)),
        ("leningrad dummy=yes", against_dummy("6C", "whist"), "5/3/2", NONE, (4, 0, 0), (28, 0)),
        (TWO, against_dummy("6C", "whist"), "7/1/2", (2, 0, 0), (0, 2, 0), (6, 0)),
        (TWO, "pass pass", "0/10/0", (1, 0, 0), (0, 10, 0), (0, 0)),
        ("rostov dummy=yes", "pass pass", "5/5/0", NONE, NONE, (0, 0)),
    ],
)
def test_the_sheet(table, calls, tricks, pulya, gora, whists):
    assert sheet(told(table, calls, tricks)) == (pulya, gora, whists)


@pytest.mark.parametrize(
    ("table", "calls", "open_calls"),
    [
        ("sochi half_whist=no", game("6C", "pass"), "whist pass"),
        ("sochi half_whist=both", game("7C", "whist pass"), "open closed half"),
        ("sochi half_whist=both", game("8C", "whist pass"), "open closed"),
        ("sochi half_whist=both", game("6C", "pass whist"), "open closed"),
        ("sochi half_whist=both", game("6C", "pass half whist"), "open closed"),
        ("sochi no_talon=yes", "bid:misere bid:9S pass", "pass hand:misere"),
        ("sochi no_talon=yes", "hand:misere hand:9 pass", "pass"),
        ("sochi no_talon=yes", "hand:misere pass pass", "declare:misere"),
        (FOUR, game("6C", "pass pass"), "pass look:1 look:2"),
        (FOUR, game("6C", "pass pass look:1"), "pass whist"),
        (TWO, against_dummy("6C"), "whist pass"),
    ],
)
def test_the_calls_that_are_open(table, calls, open_calls):
    assert choices(told(table, calls)) == set(open_calls.split())


def test_what_is_not_open():
    assert "concede" not in choices(told("sochi give_up=no", "bid:6S pass pass discard"))
    assert "concede" not in choices(told("sochi no_talon=yes", "hand:9 pass pass"))
    assert "hold" in choices(told("sochi no_talon=yes", "bid:6S hand:9 pass"))
    assert not {"hold", "hand:misere"} & choices(told("sochi no_talon=yes", "bid:6S hand:misere pass"))
    assert told(FOUR, game("6C", "pass half pass")).deal is None


@pytest.mark.parametrize(
    ("talon", "tricks"), [("AS 7H", 1), ("AS KH", 1), ("KS QS", 1), ("KS QH", 0), ("AS KS", 2), ("AS AH", 3)]
)
def test_quick_tricks(talon, tricks):
    assert Bonus.of(talon=tuple(map(Card.named, talon.split()))).quick_tricks == tricks


@pytest.mark.parametrize(
    ("table", "calls", "whists"),
    [
        ("sochi", game("7C", "pass pass"), (6, 6)),
        ("sochi players=4", game("7C", "pass pass"), (0, 0, 12)),
        (TWO, against_dummy("7C", "pass"), (12, 0)),
        ("sochi", "bid:7C pass pass discard concede", (0, 0)),
    ],
)
def test_pay_for_two_aces_in_the_talon(table, calls, whists):
    assert sheet(told(f"{table} talon_pay=yes", calls, talon="AS AH"))[2] == whists


def test_the_dealer_sees_one_hand_and_plays_it():
    deal = told(FOUR, game("6C", "pass pass look:2")).deal
    assert [[hand is not None for hand in deal.view(seat).hands[:3]] for seat in (3, 1)] == [[0, 0, 1], [0, 1, 0]]
    closed = said(told(FOUR, game("6C", "pass pass look:2 whist")), "closed").deal.table
    opened = said(told(FOUR, game("6C", "pass pass look:2 whist")), "open").deal.table
    assert [[table.played_by(seat) for seat in range(3)] for table in (closed, opened)] == [[0, 1, 3], [0, 3, 3]]


def test_the_dummy_is_seen_only_when_a_defence_is_faced():
    called = told(TWO, against_dummy("6C"))
    for match in (called, said(called, "whist"), said(told(TWO), "pass pass")):
        assert [match.deal.view(seat).hands[2] for seat in (0, 1, 2, None)] == [None] * 4
    led = said(called, "whist AC").deal
    assert led.view(0).hands[2] == led.cards.hands[2] and led.table.played_by(2) == 1


def test_two_pulyas_end_the_match_and_the_dummy_gets_nothing():
    match = told(match_of(f"{TWO} pulya=4", pulya=(3, 2, 0), gora=(0, 6, 0)), against_dummy("7C", "pass"))
    assert (match.standing.pulya, match.standing.gora, match.over) == ((4, 4, 0), (-1, 6, 0), True)
    assert match.results == (55, -55, 0)


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ("sochi dummy=yes players=4", "dummy=yes is the game for two, and does not go with players=4"),
        ("rostov amnesty=yes", "the option amnesty does not fit rostov"),
        ("rostov raspasy_talon=closed", "the option raspasy_talon does not fit rostov"),
    ],
)
def test_options_that_do_not_fit_are_named(table, error):
    with pytest.raises(BadOption) as bad:
        rules_of(table)
    assert Words()(bad.value.reason) == error


@pytest.mark.parametrize(("bule", "cost"), [((3, 3, 3), 20), ((4, 3, 3), 10)])
def test_a_double_fall(bule, cost):
    calls = "bid:2 pass pass discard declare:clubs play play accept accept"
    change = written(told(match_of("serbian double_fall=yes", bule=bule), calls, "5/3/2"))
    assert (change.bule, change.against[1][0]) == ((cost, 0, 0), 30)
