import pytest

from prefgui.rules import Ending
from tests.rules.scripted_deals import ALL_PASS, choices, refusal, told

HANDS = "hand:1 hand:2 hand:3 hand:4"


@pytest.mark.parametrize(
    ("options", "calls", "open_calls"),
    [
        ("", "", f"pass bid:1 bid:2 bid:3 bid:4 {HANDS}"),
        ("", "bid:2", f"pass bid:3 bid:4 {HANDS}"),
        ("", "hand:4", "pass"),
        ("bidding=step", "bid:1", f"pass bid:2 {HANDS}"),
        ("", "bid:1 bid:3 pass", "pass hold bid:4"),
        ("", "bid:1 bid:3 pass hold", "pass bid:4"),
        ("", "pass bid:1 bid:3", "pass hold bid:4"),
        ("hold=forehand", "pass bid:1 bid:3", "pass bid:4"),
        ("hold=forehand", "bid:1 pass bid:3", "pass hold bid:4"),
        ("hold=none", "bid:1 pass bid:3", "pass bid:4"),
        ("", "bid:1 hand:3 pass", "pass"),
        ("late_hand=yes", "bid:1 hand:3 pass", "pass hold hand:4"),
        ("", "hand:1 hand:3 pass", "pass hold hand:4"),
        ("bidding=step", "pass pass", f"bid:1 {HANDS}"),
        ("bidding=step all_pass=redeal", "pass pass", f"pass bid:1 {HANDS}"),
    ],
)
def test_the_calls_that_are_open(options, calls, open_calls):
    assert choices(told(f"austrian {options}", calls)) == set(open_calls.split())


def test_a_seat_that_has_passed_is_skipped_and_the_holder_declares():
    table = told("austrian", "bid:1 pass bid:2 hold pass").deal.table
    assert [act.seat for act in table.history] == [0, 1, 2, 0, 2]
    assert table.declarer == 0


def test_the_declarer_is_unknown_until_the_last_pass():
    assert told("austrian", "hand:4 pass").deal.table.declarer is None


def test_with_four_players_rearhand_and_not_the_dealer_has_to_bid():
    match = told("austrian players=4", "pass pass")
    assert match.deal.table.turn == 2
    assert "pass" not in choices(match)


def test_three_passes_throw_the_deal_in():
    assert told("balkan", ALL_PASS).latest.table.ending is Ending.THROWN_IN


def test_any_two_of_twelve_cards_may_be_laid_away():
    assert len(choices(told("austrian", "bid:1 pass pass"))) == 66


@pytest.mark.parametrize(
    ("table", "calls", "move", "cause"),
    [
        ("austrian", "pass pass", "pass", "South must bid, since the other two have passed"),
        ("austrian", "bid:1", "hold", "East has no right to hold here"),
        ("austrian", "bid:3", "bid:2", "it is not above the standing bid, Diamonds"),
        ("austrian", "bid:1 bid:2 pass", "hand:1", "North has already bid for the talon"),
        ("croatian", "bid:2", "bid:5", "bids go one step at a time, and the next is Diamonds"),
        ("serbian", "bid:2 bid:3 pass", "bid:4", "the choices for North are Dalje and Moje"),
        ("austrian", "bid:4 pass pass", "declare:hearts", "North must lay two cards away"),
        ("austrian", "bid:4 pass pass", "discard:7H,KH", "North does not hold the king of hearts"),
        ("austrian", "hand:4 pass pass declare:hearts", "contra", "the choices for East are Defend and Go home"),
        ("austrian", "hand:4 pass pass declare:hearts home home", "start", "the deal is over"),
    ],
)
def test_a_refusal_says_why(table, calls, move, cause):
    assert refusal(told(table, calls), move) == cause
