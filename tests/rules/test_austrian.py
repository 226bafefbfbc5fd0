"""Modern Austrian and Illustrated payments. North declares; figures run North, East, South, pot."""

import pytest

from tests.rules.scripted_deals import ALL_PASS, choices, match_of, paid, refusal, said, told

DIAMONDS = "bid:3 pass pass discard declare:diamonds"
PREFERENCE = "hand:4 pass pass declare:hearts"
NO_ACES_MADE, NO_ACES_FAILED = "2121313111", "2121313112"


@pytest.mark.parametrize(
    ("options", "calls", "tricks", "payments"),
    [
        ("", "play play start", "6/2/2", (6, 2, 2, -10)),
        ("", "play play start", "5/3/2", (-25, 3, 2, 20)),
        ("", "play play start", "7/2/1", (8, 2, -10, 0)),
        ("", "play play start", "5/4/1", (-24, 4, -10, 30)),
        ("", "play home start", "7/3/0", (7, 3, 0, -10)),
        ("", "home play start", "9/0/1", (10, 0, -10, 0)),
        ("", "home home", "10/0/0", (10, 0, 0, -10)),
        ("drop=no", "start", "10/0/0", (10, -10, -10, 10)),
        ("invite=yes", "play home alone start", "8/2/0", (8, 2, 0, -10)),
        ("invite=yes", "play home invite start", "6/1/3", (6, 4, 0, -10)),
        ("invite=yes", "home play invite start", "7/0/3", (10, 0, -10, 0)),
        ("invite=yes host_penalty=1", "play home invite start", "7/3/0", (10, -1, 0, -9)),
        ("invite=yes host_penalty=1", "play play start", "7/2/1", (8, 2, -10, 0)),
        ("", "play play concede", "10/0/0", (-26, 3, 3, 20)),
        ("", "home play concede", "10/0/0", (-25, 0, 5, 20)),
        ("invite=yes", "play home invite concede", "10/0/0", (-25, 5, 0, 20)),
        ("concede=tricks", "play play concede", "10/0/0", (-6, 3, 3, 0)),
        ("concede=no", "play play", "6/2/2", (6, 2, 2, -10)),
        ("trick_pay=dealer", "play play start", "5/3/2", (-20, 1, -1, 20)),
        ("trick_pay=dealer invite=yes", "play home invite start", "6/2/2", (10, 1, -1, -10)),
        ("unit=suit", "play play start", "7/2/1", (24, 6, -30, 0)),
        ("unit=suit", "play play concede", "10/0/0", (-78, 9, 9, 60)),
    ],
)
def test_what_a_suit_contract_pays(options, calls, tricks, payments):
    assert paid(told(f"austrian {options}", f"{DIAMONDS} {calls}", tricks)) == payments


def test_a_dealer_who_sits_out_still_pays_what_the_dealer_pays():
    assert paid(told("austrian players=4 trick_pay=dealer", f"{DIAMONDS} play play start", "6/2/2")) == (
        10, 1, 1, -2, -10,
    )  # fmt: skip


def test_the_pot_sets_the_unit_after_the_dealers_ante():
    match = told(match_of("austrian unit=pot", pot=67), f"{DIAMONDS} play play start", "6/2/2")
    assert paid(match) == (42, 14, 4, -60)


def test_the_pot_counts_for_its_limit_at_most():
    match = told(match_of("viennese", pot=500), f"{DIAMONDS} play play start", "6/2/2")
    assert paid(match) == (30, 10, 0, -40)


def test_the_ante_is_paid_for_a_deal_that_is_thrown_in():
    assert paid(told("viennese", ALL_PASS)) == (0, 0, -10, 10)


@pytest.mark.parametrize(
    ("options", "calls", "tricks", "payments"),
    [
        ("", f"{PREFERENCE} play play start", "6/2/2", (6, 2, 2, -10)),
        ("preference_bonus=yes", f"{PREFERENCE} play play start", "6/2/2", (26, -8, -8, -10)),
        ("preference_bonus=yes", f"{PREFERENCE} play home start", "5/5/0", (-45, 15, 10, 20)),
        ("preference_bonus=yes", f"{PREFERENCE} home home", "10/0/0", (30, -10, -10, -10)),
        ("preference_bonus=yes unit=suit", f"{PREFERENCE} home home", "10/0/0", (120, -40, -40, -40)),
        ("preference_bonus=yes", f"{PREFERENCE} play play concede", "10/0/0", (-26, 3, 3, 20)),
        ("preference_bonus=yes", "bid:4 pass pass discard declare:hearts home home", "10/0/0", (10, 0, 0, -10)),
        ("four_aces=yes", f"{DIAMONDS} play play start", "1212131311", (26, -8, -8, -10)),
        ("four_aces=yes", f"{DIAMONDS} play play start", "1212131312", (-25, 3, 2, 20)),
        ("four_aces=yes", f"{DIAMONDS} play play start", "6/2/2", (6, 2, 2, -10)),
        ("four_aces=yes", f"{DIAMONDS} home home", "10/0/0", (30, -10, -10, -10)),
        ("four_aces=yes", "bid:3 pass pass discard:AC,7D declare:diamonds home home", "10/0/0", (10, 0, 0, -10)),
        ("no_aces=yes", f"{DIAMONDS} play play no-aces", NO_ACES_MADE, (26, -8, -8, -10)),
        ("no_aces=yes", f"{DIAMONDS} play play no-aces", NO_ACES_FAILED, (-45, 13, 12, 20)),
        ("no_aces=yes", f"{DIAMONDS} play play start", NO_ACES_MADE, (6, 2, 2, -10)),
    ],
)
def test_the_bonuses(options, calls, tricks, payments):
    assert paid(told(f"austrian {options}", calls, tricks)) == payments


def test_an_ace_laid_away_still_bars_no_aces():
    calls = "bid:3 pass pass discard:AD,7D declare:diamonds play play"
    assert choices(told("austrian no_aces=yes concede=no", calls, "1121313121")) == {"start"}


def test_a_preference_has_to_be_bid():
    match = told("austrian", "hand:2 pass pass")
    assert choices(match) == {"declare:spades", "declare:diamonds"}
    assert refusal(match, "declare:hearts") == "a Préférence has to be bid in the auction"
    assert refusal(match, "declare:clubs") == "it is below the bid, Hand spades"


@pytest.mark.parametrize(
    ("calls", "tricks", "payments"),
    [
        ("bid:5 pass pass discard declare:misere", "0/5/5", (20, -10, -10, 0)),
        ("hand:5 pass pass declare:misere", "1/5/4", (-40, 20, 20, 0)),
        ("bid:1 pass pass discard declare:slam", "10/0/0", (40, -20, -20, 0)),
        ("bid:7 pass pass discard declare:open-misere", "0/5/5", (60, -30, -30, 0)),
        ("hand:8 pass pass declare:open-slam", "9/1/0", (-160, 80, 80, 0)),
    ],
)
def test_special_contracts_are_paid_between_the_players(calls, tricks, payments):
    assert paid(told("illustrated no_aces=yes four_aces=yes", calls, tricks)) == payments


@pytest.mark.parametrize(
    ("variant", "contract", "winners", "won", "made"),
    [
        ("illustrated", "misere", "2312222222", (1, 1, 1), False),
        ("illustrated", "slam", "1112111111", (3, 1, 0), False),
        ("illustrated-short", "slam", "1211111122", (7, 1, 0), True),
        ("illustrated-short", "slam", "2222111111", (6, 4, 0), True),
        ("illustrated-short", "slam", "1111211111", (4, 1, 0), False),
    ],
)
def test_play_stops_when_a_special_contract_is_decided(variant, contract, winners, won, made):
    table = told(variant, f"hand:5 pass pass declare:{contract}", winners).latest.table
    assert (table.won, table.made) == (won, made)


def test_open_contracts_top_the_ladder_and_the_short_game_has_none():
    match = told("illustrated", "hand:6")
    assert choices(match) == {"pass", "bid:7", "bid:8", "hand:7", "hand:8"}
    assert choices(said(match, "bid:8")) == {"pass", "hand:7", "hand:8"}
    assert choices(told("illustrated-short", "hand:6")) == {"pass"}
