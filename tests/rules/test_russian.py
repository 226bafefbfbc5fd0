"""Russian Preferans. North declares: pulya and gora run by seat, and whists are those written against North."""

from fractions import Fraction

import pytest

from prefgui.rules import Card
from tests.rules.scripted_deals import ALL_PASS, against_first, choices, match_of, refusal, said, told, written

NONE = (0, 0, 0)


def game(contract, calls=""):
    return f"bid:{contract} pass pass discard declare:{contract} {calls}"


def sheet(match):
    return written(match).pulya, written(match).gora, against_first(match)


def example(number, *values):
    return pytest.param(*values, id=f"example {number}")


@pytest.mark.parametrize(
    ("table", "calls", "tricks", "pulya", "gora", "whists"),
    [
        example(10, "sochi", game("7H", "whist whist"), "5/3/2", NONE, (8, 0, 0), (20, 16)),
        example(11, "sochi", game("6D", "whist pass closed"), "7/1/2", (2, 0, 0), (0, 2, 0), (6, 0)),
        example(12, "sochi", game("8S", "whist whist"), "10/0/0", (6, 0, 0), (0, 0, 6), (0, 0)),
        example(13, "sochi", "bid:6C pass pass discard concede", "10/0/0", NONE, (6, 0, 0), (0, 0)),
        example(15, "leningrad", game("6C", "whist pass open"), "5/3/2", NONE, (4, 0, 0), (14, 14)),
        example(16, "leningrad", game("6C", "whist whist"), "7/0/3", (2, 0, 0), (0, 2, 0), (0, 12)),
        example(17, "leningrad", game("6C", "pass half pass"), "10/0/0", (2, 0, 0), NONE, (0, 8)),
        example(18, "leningrad", game("misere"), "2/4/4", NONE, (40, 0, 0), (0, 0)),
        example(19, "rostov", game("7H", "whist whist"), "6/2/2", NONE, (4, 0, 0), (18, 18)),
        ("sochi", game("9N", "pass pass"), "10/0/0", (8, 0, 0), NONE, (0, 0)),
        ("sochi", game("misere"), "0/5/5", (10, 0, 0), NONE, (0, 0)),
        ("sochi", game("7C", "pass half pass"), "10/0/0", (4, 0, 0), NONE, (0, 4)),
        ("sochi", game("6C", "pass half whist closed"), "6/1/3", (2, 0, 0), NONE, (8, 0)),
        ("sochi", game("6C", "whist pass closed"), "5/3/2", NONE, (2, 0, 0), (12, 2)),
        ("sochi whist=gentleman", game("6C", "whist pass closed"), "5/3/2", NONE, (2, 0, 0), (7, 7)),
        ("sochi whist=gentleman", game("6C", "whist pass closed"), "6/2/2", (2, 0, 0), NONE, (8, 0)),
        ("sochi", game("6C", "whist whist"), "6/4/0", (2, 0, 0), NONE, (8, 0)),
        ("sochi", game("6C", "whist whist"), "9/1/0", (2, 0, 0), (0, 2, 4), (2, 0)),
        ("sochi duty=half", game("6C", "whist whist"), "9/1/0", (2, 0, 0), (0, 1, 2), (2, 0)),
        ("sochi", game("10H"), "9/1/0", NONE, (10, 0, 0), (10, 10)),
        ("sochi", game("10H"), "10/0/0", (10, 0, 0), NONE, (0, 0)),
        ("sochi ten=whist", game("10H", "whist whist"), "10/0/0", (10, 0, 0), (0, 0, 10), (0, 0)),
        ("sochi players=4", game("7H", "whist whist"), "5/3/2", (0, 0, 0, 0), (8, 0, 0, 0), (20, 16, 8)),
    ],
)
def test_what_a_game_writes(table, calls, tricks, pulya, gora, whists):
    assert sheet(told(table, calls, tricks)) == (pulya, gora, whists)


def test_example_14_the_second_raspasy_of_a_series():
    assert sheet(told(match_of("sochi", series=1), ALL_PASS, "0/4/6")) == ((2, 0, 0), (0, 8, 12), (0, 0))


def test_example_20_rostov_raspasy_is_played_for_whists():
    entered = written(told("rostov", ALL_PASS, "0/4/6"))
    assert (entered.pulya, entered.gora, entered.against) == ((1, 0, 0), NONE, ((0, 20, 30), NONE, NONE))


def test_example_21_pulya_past_the_target_is_aid():
    match = told(match_of("sochi pulya=11", pulya=(10, 10, 8)), game("8S", "pass pass"))
    assert (match.standing.pulya, match.standing.gora) == ((11, 11, 11), (-1, 0, 0))
    assert match.standing.against[0] == (0, 10, 30)
    assert match.over


def test_example_22_the_reckoning():
    match = match_of("sochi", pulya=(14, 8, 0), gora=(12, 26, 6), against=((0, 12, 0), (22, 0, 0), (22, 4, 0)))
    assert match.results == (Fraction(184, 3), Fraction(-302, 3), Fraction(118, 3))


def test_example_23_leningrad_reckons_the_pulya_twice():
    match = match_of("leningrad", pulya=(1, 0, 0), gora=(0, 1, 0))
    assert match.results == (Fraction(50, 3), Fraction(-40, 3), Fraction(-10, 3))


@pytest.mark.parametrize(("before", "after"), [((10, 3, 7), (10, 3, 9)), ((10, 5, 5), (10, 7, 5))])
def test_aid_goes_to_the_highest_pulya_then_the_lower_seat(before, after):
    assert told(match_of("sochi", pulya=before), game("6S", "pass pass")).standing.pulya == after


def test_a_leningrad_pulya_passes_the_target_and_the_sum_ends_the_match():
    match = told(match_of("leningrad", pulya=(20, 4, 4)), game("6S", "pass pass"))
    assert (match.standing.pulya, match.over) == ((22, 4, 4), True)


@pytest.mark.parametrize(
    ("table", "prices"),
    [("sochi", [1, 2, 3, 3]), ("leningrad", [2, 4, 6, 6]), ("sochi raspasy=1-2-4", [1, 2, 4, 4]),
     ("sochi raspasy=2", [2, 2, 2, 2])],
)  # fmt: skip
def test_the_price_of_raspasy_climbs_through_a_series(table, prices):
    for price in prices:
        table = told(table, ALL_PASS, "3/3/4")
        assert sum(written(table).gora) == 10 * price


def test_only_a_made_contract_ends_a_series():
    match = match_of("sochi exit=6", series=2)
    assert told(match, "bid:6S pass pass discard concede").standing.series == 2
    assert told(match, game("6S", "whist whist"), "5/3/2").standing.series == 2
    assert told(match, game("6S", "pass pass")).standing.series == 0


@pytest.mark.parametrize(("way_out", "series", "lowest"), [("6", 3, 6), ("6-7", 0, 6), ("6-7", 3, 7), ("6-7-8", 2, 8)])
def test_a_series_raises_the_lowest_game(way_out, series, lowest):
    bids = choices(told(match_of(f"sochi exit={way_out}", series=series)))
    assert {f"bid:{lowest}S", "bid:misere"} <= bids
    assert f"bid:{lowest - 1}N" not in bids


def test_a_game_below_the_way_out_is_refused():
    assert refusal(told(match_of("sochi", series=1)), "bid:6N") == "after raspasy the lowest game is 7"


def test_in_rostov_two_who_tie_write_half_each_and_sitting_out_earns_a_point():
    entered = written(told("rostov players=4", ALL_PASS, "3/3/4"))
    assert entered.pulya == (0, 0, 0, 1)
    assert [row[2] for row in entered.against] == [10, 10, 0, 0]


def test_the_talon_opens_two_tricks_of_raspasy_and_forehand_three():
    tricks = told("sochi", ALL_PASS, "0/4/6").latest.table.tricks
    assert [trick.plays[0].card for trick in tricks[:2]] == [Card.named("8H"), Card.named("7H")]
    assert [[played.seat for played in trick.plays] for trick in tricks[:4]] == [
        [None, 0, 1, 2], [None, 0, 1, 2], [0, 1, 2], [1, 2, 0],
    ]  # fmt: skip


def test_a_turned_card_wins_only_for_a_fourth_player():
    assert told("sochi", ALL_PASS, "10/0/0", talon="AH 7H").latest.table.won == (9, 1, 0)
    assert written(told("sochi players=4", ALL_PASS, "10/0/0", talon="AH 7H")).gora == (9, 0, 0, 1)


def test_misere_stands_between_eight_and_nine_and_is_a_first_and_only_bid():
    assert "bid:misere" in choices(told("sochi", "bid:8N"))
    assert "bid:misere" not in choices(told("sochi", "bid:9S"))
    assert choices(told("sochi", "bid:misere bid:9S pass")) == {"pass"}
    assert "hold" not in choices(told("sochi", "bid:6S bid:misere pass"))
    assert refusal(told("sochi", "bid:6S bid:6C pass"), "bid:misere") == "misère must be a player's first and only bid"


def test_only_its_bidder_declares_misere_and_cannot_concede():
    assert choices(told("sochi", "bid:misere pass pass discard")) == {"declare:misere"}
    assert "declare:misere" not in choices(told("sochi", "bid:6S pass pass discard"))
    assert choices(told("sochi", "bid:10H pass pass discard")) == {"declare:10H", "declare:10N", "concede"}


def test_half_whist_follows_a_pass_against_six_or_seven():
    assert choices(told("sochi", game("7N"))) == {"whist", "pass"}
    assert choices(told("sochi", game("7N", "pass"))) == {"whist", "half", "pass"}
    assert choices(told("sochi", game("7N", "whist"))) == {"whist", "pass"}
    assert choices(told("sochi", game("8S", "pass"))) == {"whist", "pass"}


def test_stalingrad_makes_both_whist_against_six_spades_only():
    match = told("sochi stalingrad=yes", game("6S"))
    assert choices(match) == choices(said(match, "whist")) == {"whist"}
    assert choices(told("sochi stalingrad=yes", game("6C"))) == {"whist", "pass"}
