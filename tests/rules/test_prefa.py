"""Greek Prefa. North is forehand, and payments run by seat and end with the pot's."""

import pytest

from tests.rules.scripted_deals import ALL_PASS, choices, match_of, paid, said, told

WON = "bid:6S pass pass discard"


def game(contract, calls):
    return f"{WON} declare:{contract} {calls}"


@pytest.mark.parametrize(
    ("calls", "tricks", "payments"),
    [
        (game("6H", "start play play"), "6/3/1", (30, 15, 5, -50)),
        (game("6H", "start play play"), "7/1/2", (35, -45, 10, 0)),
        (game("6H", "start play play"), "5/3/2", (-75, 15, 10, 50)),
        (game("7S", "start play play"), "10/0/0", (210, -140, -70, 0)),
        ("bid:6S bid:6C bid:6D hold pass bid:6H hold pass discard concede", "10/0/0", (-160, 30, 30, 100)),
        (game("6H", "start play play"), "4/3/3", (-160, 30, 30, 100)),
        (game("6N", "start home home"), "10/0/0", (60, 0, 0, -60)),
        (game("9N", "start play play"), "9/0/1", (90, 0, 10, -100)),
        (game("10N", "start play play"), "10/0/0", (100, 0, 0, -100)),
        (game("7H", "start home play home"), "9/0/1", (63, 0, -63, 0)),  # alone, the second has the first's quota
        (game("6H", "start play home invite"), "6/3/1", (30, 20, 0, -50)),
        (game("6H", "start home invite"), "7/1/2", (35, 0, -35, 0)),
        (game("6H", "start home play invite"), "7/2/1", (35, -35, 0, 0)),
        (game("6H", "aces home home"), "10/0/0", (100, -25, -25, -50)),
        (game("8H", "aces play home invite"), "7/2/1", (-204, 74, 50, 80)),
    ],
)
def test_payments(calls, tricks, payments):
    assert paid(told("prefa", calls, tricks)) == payments


@pytest.mark.parametrize(
    ("calls", "open_calls"),
    [
        ("", "pass bid:6S if-left"),
        ("pass", "pass bid:6S if-left"),
        ("pass pass", "pass bid:6S"),
        ("if-left", "pass bid:6S"),
        ("bid:6S bid:6C", "pass bid:6D"),
        ("bid:6S bid:6C bid:6D", "pass hold"),
        ("bid:6S bid:6C bid:6D pass", "pass hold"),
        ("bid:6S bid:6C pass hold", "pass bid:6D"),
        (game("6S", "start play"), "play home"),
        (game("6S", "start play home"), "alone invite"),
        (game("6S", "start home"), "play home invite"),
        (game("6S", "start home play"), "home invite"),
    ],
)
def test_the_calls_that_are_open(calls, open_calls):
    assert choices(told("prefa", calls)) == set(open_calls.split())


def test_if_left_has_the_talon_only_if_both_others_pass():
    assert told("prefa", "if-left pass pass").deal.table.declarer == 0
    assert told("prefa", "if-left pass bid:6S").deal.table.declarer == 2


def test_only_four_aces_in_the_hand_can_be_announced():
    assert choices(told("prefa", game("6H", ""), "6/2/2")) == {"start"}
    assert choices(told("prefa", game("6H", ""))) == {"start", "aces"}
    assert choices(told("prefa four_aces=no", game("6H", ""))) == {"play", "home"}


def test_three_passes():
    assert paid(told("prefa", ALL_PASS)) == (0, 0, 0, 0)
    assert paid(told("prefa polles=yes players=4", ALL_PASS, "2/3/5")) == (0, -10, -30, 0, 40)


def test_a_low_pot_caps_the_price_and_is_never_refilled():
    match = told(match_of("prefa deals=5", pot=38), game("6H", "start home home"))
    assert (paid(match), match.standing.pot, match.over) == ((30, 0, 0, -30), 8, True)


def test_the_talon_is_not_shown():
    assert said(told("prefa"), "bid:6S pass pass").deal.view(1).talon is None
