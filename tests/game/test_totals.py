from dataclasses import replace
from fractions import Fraction

import pytest

from prefgui.game.totals import pot_reckoning, running_totals, score_text, totals_by_deal
from prefgui.rules import VARIANTS, Account, Match, preset
from prefgui.words import Words
from tests.records.matches import played

WITH_POT = [name for name in VARIANTS if preset(name).has_pot]
SEATS = [(name, 3) for name in WITH_POT] + [(name, 4) for name in WITH_POT]


def paid(entries, seat):
    units = [entry for entry in entries if entry.account is Account.UNITS]
    return sum(e.amount for e in units if e.seat == seat) - sum(e.amount for e in units if e.other == seat)


def check(match):
    seats, totals = range(match.rules.players), totals_by_deal(match)
    assert totals[0] == (0,) * len(seats)
    for number, settled in enumerate(match.settled, 1):
        assert totals[number] == running_totals(match, number)
        assert all(total.denominator == 1 for total in totals[number])
        assert [totals[number][s] - totals[number - 1][s] for s in seats] == [paid(settled.entries, s) for s in seats]
        stopped = replace(match, settled=match.settled[:number], standing=settled.standing)
        parts = pot_reckoning(stopped)
        assert parts.from_deals == totals[number]
        assert tuple(map(sum, zip(*parts, strict=True))) == stopped.results


@pytest.mark.parametrize(("variant", "players"), SEATS)
def test_the_total_moves_by_the_deals_payments_and_the_final_lines_add_up(variant, players):
    for number in (1, 2):
        check(played(variant, 10, number, players=players).match)


@pytest.mark.parametrize("players", [3, 4])
def test_a_refill_is_a_stake_and_leaves_the_total_alone(players):
    matches = [played("austrian", 6, number, players=players, stake=1).match for number in range(1, 25)]
    refilled = [match for match in matches if any(settled.refill for settled in match.settled)]
    assert refilled
    for match in refilled:
        check(match)
        assert all(stake < -1 for stake in pot_reckoning(match).stakes)


def test_the_dealers_ante_is_part_of_the_deal():
    assert not any(pot_reckoning(played("viennese").match).stakes)


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name not in WITH_POT])
def test_without_a_pot_the_total_is_the_result(variant):
    match = played(variant).match
    assert running_totals(match) == totals_by_deal(match)[-1] == match.results
    assert running_totals(Match.start(match.rules)) == (0, 0, 0)


def test_a_score_is_signed_and_quarters_are_exact():
    scores = (Fraction(7), 0, Fraction(-290, 3), Fraction(291, 4))
    assert [score_text(score, Words()) for score in scores] == ["+7", "0", "−96.7", "+72.75"]
