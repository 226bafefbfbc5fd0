"""The American games. Figures run by seat, then the pot."""

import pytest

from prefgui.rules import Card
from tests.rules.scripted_deals import ALL_PASS, choices, paid, said, told

OFFERS = f"{ALL_PASS} offer:2 pass offer:5"


@pytest.mark.parametrize(
    ("options", "tricks", "payments"),
    [
        ("", "6/3/1", (6, 3, 1, -10)),
        ("", "5/3/2", (-10, 3, 2, 5)),
        ("penalty=4", "5/3/2", (-4, 3, 2, -1)),
        ("unit=suit", "6/3/1", (18, 9, 3, -30)),
        ("unit=suit", "5/3/2", (-30, 9, 6, 15)),
    ],
)
def test_every_trick_draws_from_the_pot(options, tricks, payments):
    assert paid(told(f"american {options}", "bid:3 pass pass", tricks)) == payments


def test_each_seat_has_one_call_and_the_bid_is_the_contract():
    assert choices(told("american", "bid:2")) == {"pass", "bid:3", "bid:4"}
    table = told("american", "bid:1 pass bid:2", "2/2/6").latest.table
    assert (table.declarer, table.trump.name, table.talon_taken) == (2, "CLUBS", False)


def test_offers_rise_to_ten_and_six_passes_throw_the_deal_in():
    assert choices(told("american", f"{ALL_PASS} offer:8")) == {"pass", "offer:9", "offer:10"}
    assert paid(told("american", f"{ALL_PASS} {ALL_PASS}")) == (0, 0, 0, 0)


def test_the_highest_offer_is_paid_as_it_stands():
    assert paid(told("american unit=suit", f"{OFFERS} discard declare:clubs", "2/2/6")) == (4, 4, 7, -15)


def test_in_the_uspcc_game_the_widow_comes_after_the_discard_and_every_offer_is_paid():
    match = told("american-uspcc", OFFERS, "2/2/6")
    assert len(match.deal.view(2).hand) == 10
    assert match.deal.view(2).talon is None
    match = said(match, "discard:AD,JD declare:hearts")
    assert Card.named("7H") in match.deal.view(2).hands[2]
    while match.deal:
        match = match.apply(match.deal.legal_moves()[0])
    offers = [(entry.seat, entry.amount) for entry in match.settled[0].entries if "Offer" in entry.reason.text]
    assert offers == [(0, -2), (2, -5)]
