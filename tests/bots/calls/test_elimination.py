"""Layouts are spent where the choice is in doubt."""

from random import Random

import pytest

from prefgui.bots.calls import choose_call
from prefgui.bots.calls.elimination import CallSearch, Effort
from prefgui.bots.calls.natural import OFF_THE_BOOK, CallPreference
from prefgui.bots.calls.prices import Expectation
from prefgui.rules import Call
from tests.bots.calls.views import view_of

USUAL, MOST = 40, 160
VIEW = view_of("balkan", "KH QH 9H 8H KS 8S 7S QD 7D 9C")
BID = VIEW.legal[1]


def tried(lead, in_batches, fewest=USUAL // 2):
    """How many layouts are tried when the bid is ahead by `lead` swings, give or take a swing in each."""
    preference, luck, count = CallPreference(VIEW), Random(1), 0
    search = CallSearch(VIEW, Random(0), Effort(fewest, USUAL, MOST), preference)

    def attempt(move, _):
        nonlocal count
        count += move is Call.PASS
        return Expectation(0 if move is Call.PASS else preference.swing * (lead + luck.choice((-1, 1))), 1, 1)

    def weigh(layouts):
        return {move: Expectation(sum(attempt(move, 0).gain for _ in layouts) / len(layouts)) for move in moves}

    moves = [Call.PASS, BID]
    results = search.compare_in_batches(weigh) if in_batches else search.compare(moves, lambda cards: cards, attempt)
    assert results[BID].gain - results[Call.PASS].gain == pytest.approx(lead * preference.swing, abs=preference.swing)
    return count


@pytest.mark.parametrize("in_batches", [False, True])
def test_a_clear_call_takes_few_layouts_and_a_close_one_many(in_batches):
    assert tried(-3, in_batches) < USUAL
    assert 2 * USUAL <= tried(-3, in_batches, fewest=2 * USUAL) < MOST
    assert 3 * USUAL < tried(OFF_THE_BOOK, in_batches) <= MOST


def test_a_seed_repeats_however_many_layouts_are_added():
    first, again = (choose_call(VIEW, Random(3), 8, effort=4) for _ in range(2))
    assert first == again
