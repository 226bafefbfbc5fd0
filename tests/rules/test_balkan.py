"""The Hungarian, West Balkan and Danube Swabian games. North declares; figures run North, East, South, pot."""

import pytest

from tests.rules.scripted_deals import ALL_PASS, choices, match_of, paid, said, told

DIAMONDS = "bid:2 pass pass discard declare:diamonds"
MISERE = "bid:2 pass pass discard declare:misere"


@pytest.mark.parametrize(
    ("options", "calls", "tricks", "payments"),
    [
        ("", f"{DIAMONDS} play play start", "6/2/2", (36, 12, 12, -60)),
        ("", f"{DIAMONDS} play play start", "5/4/1", (-90, 24, -24, 90)),
        ("", f"{DIAMONDS} play play start", "6/3/1", (36, 18, -24, -30)),
        ("quota=joint", f"{DIAMONDS} play play start", "6/3/1", (36, 18, 6, -60)),
        ("quota=joint", f"{DIAMONDS} play play start", "7/2/1", (42, 12, -24, -30)),
        ("", f"{DIAMONDS} play home invite start", "7/2/1", (42, -12, 0, -30)),
        ("", "hand:3 pass pass declare:diamonds home home", "10/0/0", (80, 0, 0, -80)),
        ("", f"{DIAMONDS} play play concede", "10/0/0", (-96, 18, 18, 60)),
        ("concede=tricks", f"{DIAMONDS} home play alone concede", "10/0/0", (-30, 0, 30, 0)),
        ("contra=1", f"{DIAMONDS} contra", "6/2/2", (72, -12, 0, -60)),
        ("contra=2", f"{DIAMONDS} play contra accept", "5/3/2", (-180, 0, 60, 120)),
        ("contra=2", f"{DIAMONDS} play home contra recontra", "5/3/2", (-360, 120, 0, 240)),
        ("contra=4", f"{DIAMONDS} home contra recontra contra recontra", "5/3/2", (-1440, 0, 480, 960)),
        ("", MISERE, "0/5/5", (120, 0, 0, -120)),
        ("", MISERE, "1/5/4", (-120, 0, 0, 120)),
        ("misere_pay=yes", MISERE, "1/5/4", (-240, 60, 60, 120)),
        ("misere_pay=yes contra=1", f"{MISERE} play contra", "1/5/4", (-360, 0, 120, 240)),
        ("contra=1", f"{MISERE} contra", "0/5/5", (240, 0, 0, -240)),
        ("misere_pay=yes", "bid:7 pass pass discard declare:slam", "9/1/0", (-140, 0, 0, 140)),
        ("top=sans", "bid:7 pass pass discard declare:sans play play start", "6/2/2", (84, 28, 28, -140)),
        ("top=sans_slam", "bid:8 pass pass discard declare:slam", "10/0/0", (160, 0, 0, -160)),
        ("top=sans_uno_slam", "bid:8 pass pass discard declare:uno", "1/5/4", (160, 0, 0, -160)),
        ("top=sans_uno_slam", "bid:8 pass pass discard declare:uno", "0/5/5", (-160, 0, 0, 160)),
        ("top=sans_uno_slam", "bid:8 pass pass discard declare:uno", "2/4/4", (-160, 0, 0, 160)),
    ],
)
def test_what_a_balkan_deal_pays(options, calls, tricks, payments):
    assert paid(told(f"balkan {options}", calls, tricks)) == payments


def test_contra_is_said_only_in_place_of_a_defenders_call():
    match = told("croatian", DIAMONDS)
    assert choices(match) == {"play", "home", "contra"}
    assert choices(said(match, "play home")) == {"alone", "invite", "contra"}
    assert choices(said(match, "contra")) == {"accept", "recontra"}
    assert choices(said(match, "play play")) == {"start", "concede"}
    assert choices(told("croatian", MISERE)) == {"play", "contra"}
    assert choices(told("croatian invite=no", f"{DIAMONDS} play home")) == {"start", "concede"}


def test_only_the_first_thrown_in_deals_give_marks_and_only_to_active_seats():
    match = "croatian players=4"
    for _ in range(3):
        match = told(match, ALL_PASS)
    assert match.standing.marks == (1, 2, 2, 1)


@pytest.mark.parametrize(
    ("calls", "payments"), [("home home", (120, 0, 0, -120)), ("play play concede", (-192, 36, 36, 120))]
)
def test_a_mark_doubles_the_next_declaration_and_is_spent(calls, payments):
    match = told(match_of("croatian", marks=(2, 1, 1)), f"{DIAMONDS} {calls}")
    assert paid(match) == payments
    assert match.standing.marks == (1, 1, 1)


@pytest.mark.parametrize(
    ("options", "calls", "tricks", "payments"),
    [
        ("", f"{DIAMONDS} play play", "8/1/1", (10, -5, -5, 0)),
        ("", f"{DIAMONDS} play play", "4/3/3", (-10, 5, 5, 0)),
        ("", "bid:2 pass pass discard declare:spades play play", "6/2/2", (-6, 3, 3, 0)),
        ("", "hand:2 pass pass declare:spades play play", "8/1/1", (4, -2, -2, 0)),
        ("", f"{DIAMONDS} contra recontra contra accept", "6/2/2", (18, -12, -6, 0)),
        ("contra=1", f"{DIAMONDS} play contra", "6/2/2", (9, -3, -6, 0)),
        ("contra=0", DIAMONDS, "6/2/2", (6, -3, -3, 0)),
        ("", f"{MISERE} play play", "3/4/3", (-12, 6, 6, 0)),
    ],
)
def test_danube_defenders_each_settle_with_the_declarer(options, calls, tricks, payments):
    assert paid(told(f"danube {options}", calls, tricks)) == payments


def test_a_pair_in_the_talon_pays_the_dealer_undoubled_even_in_a_hand_game():
    calls = "hand:6 pass pass declare:misere contra accept play"
    assert paid(told("danube players=4", calls, "0/5/5", talon="7S 7D")) == (16, -12, -6, 2, 0)
