"""Scoring a deal from its outcome alone."""

from dataclasses import replace
from random import Random

import pytest

from prefgui.rules import RASPASY, VARIANTS, Bonus, Contract, Ending, Match, Outcome, Role, Strain, preset, score
from prefgui.rules.scoring import books, net_gains
from tests.rules.random_matches import random_play, random_rules

HEARTS = Contract(Strain.HEARTS)


def sample(variant, contract, **options):
    rules = preset(variant).changed(**options)
    return Outcome.sample(rules, contract, Match.start(rules).standing)


def units(outcome):
    return replace(outcome.standing, units=(0, 0, 0)).post(score(outcome)).units


def test_a_deal_is_scored_without_cards():
    assert units(sample("austrian-1829", HEARTS).played((5, 4, 1))) == (-60, 16, -36)
    assert units(sample("austrian", HEARTS).unplayed(Ending.CONCEDED)) == (-26, 3, 3)
    raspasy = sample("sochi", RASPASY).played((0, 4, 6))
    assert raspasy.standing.post(score(raspasy)).gora == (0, 4, 6)


def test_a_bonus_is_paid_only_where_the_rules_have_it():
    for paid, expected in (False, (6, 2, 2)), (True, (26, -8, -8)):
        made = sample("austrian", HEARTS, four_aces=paid).played((6, 2, 2))
        assert units(replace(made, bonuses=Bonus.FOUR_ACES | Bonus.PAIRED_TALON)) == expected


def test_the_short_slam_needs_its_six_tricks_in_a_row():
    slam = sample("illustrated-short", Contract(Strain.SLAM))
    assert slam.played((6, 2, 2)).made
    assert not slam.played((6, 2, 2), tricks_in_a_row=3).made


def test_a_checked_game_has_catchers():
    assert sample("sochi", Contract(Strain.HEARTS, 10)).roles == (None, Role.CATCHER, Role.CATCHER)
    assert sample("leningrad", Contract(Strain.HEARTS, 10)).roles == (None, Role.DEFENDER, Role.DEFENDER)


@pytest.mark.parametrize("variant", VARIANTS)
def test_net_gains_are_the_change_in_the_results(variant):
    rng = Random(variant)
    rules = random_rules(rng, variant)
    *_, match = random_play(rng, rules, 8)
    assert match.settled
    for settled in match.settled:
        before = books.results(rules, settled.outcome.standing)
        after = books.results(rules, settled.standing)
        assert net_gains(settled.outcome) == tuple(new - old for new, old in zip(after, before, strict=True))
