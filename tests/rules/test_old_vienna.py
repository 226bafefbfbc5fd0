"""The rules of 1829. Figures run by seat, then the pot."""

import pytest

from tests.rules.scripted_deals import ALL_PASS, choices, match_of, paid, said, told

SUITS = {"declare:clubs", "declare:spades", "declare:diamonds", "declare:hearts"}


@pytest.mark.parametrize(
    ("suit", "tricks", "payments"),
    [
        ("diamonds", "6/2/2", (18, 6, 6, -30)),
        ("diamonds", "7/2/1", (21, 6, -27, 0)),
        ("diamonds", "5/3/2", (-45, 9, 6, 30)),
        ("hearts", "5/4/1", (-60, 16, -36, 80)),
    ],
)
def test_the_books_four_examples(suit, tricks, payments):
    assert paid(told("austrian-1829", f"bid:3 pass pass take discard declare:{suit} play play", tricks)) == payments


def test_two_defenders_who_fail_each_pay_the_declarers_tricks():
    assert paid(told("austrian-1829", "bid:2 pass pass declare:spades play play", "8/1/1")) == (32, -16, -16, 0)


def test_both_defenders_go_home():
    assert paid(told("austrian-1829", "bid:2 pass pass declare:spades home home")) == (20, 0, 0, -20)


def test_the_winner_takes_the_talon_or_declares_from_the_hand():
    assert choices(told("austrian-1829")) == {"pass", "bid:1", "bid:2", "bid:3", "bid:4"}
    assert choices(told("austrian-1829", "bid:3 pass pass")) == {"take", "declare:diamonds", "declare:hearts"}


def test_forehand_has_a_second_chance_and_may_name_any_suit():
    assert choices(told("austrian-1829", ALL_PASS)) == {"take", "pass"}
    match = told("austrian-1829", f"{ALL_PASS} take")
    assert "concede" not in choices(match)
    assert choices(said(match, "discard:7H,8H")) == SUITS


def test_rearhand_exchanges_without_a_bete():
    match = told("austrian-1829", f"{ALL_PASS} pass discard declare:clubs home home")
    assert paid(match) == (0, 0, 10, -10)


def test_rearhand_gives_the_talon_up_for_a_bete():
    match = told("austrian-1829", f"{ALL_PASS} pass concede")
    assert paid(match) == (0, 0, -10, 10)
    assert (match.latest.table.declarer, match.latest.table.contract) == (2, None)


def test_by_the_pot_a_bete_is_ten_units():
    assert paid(told(match_of("austrian-1829 unit=pot", pot=25), f"{ALL_PASS} pass concede")) == (0, 0, -40, 40)
