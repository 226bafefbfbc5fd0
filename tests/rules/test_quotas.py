"""`tricks_needed` against the penalties that the score sheet shows."""

from random import Random

import pytest

from prefgui.rules import VARIANTS, Contract, Ending, Outcome, Role, Standing, Strain, preset, score, tricks_needed
from prefgui.rules.table import put
from prefgui.words import Words
from tests.rules.random_matches import random_play, random_rules

BOTH = (Role.DEFENDER, Role.DEFENDER)


def penalised(outcome, seat):
    def is_penalty(entry):
        if "paid by a defender who failed" in Words()(entry.reason):
            return entry.other == seat
        return entry.seat == seat and ("needed" in entry.reason.text or "short of the duty" in entry.reason.text)

    return any(map(is_penalty, score(outcome)))


def taking(table, seat, more):
    """The deal if `seat` takes so many more tricks, and the declarer the rest."""
    won = put(table.won, seat, table.won[seat] + more)
    return Outcome.of(table).played(put(won, table.declarer, won[table.declarer] + 10 - sum(won)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_tricks_needed_are_the_fewest_that_escape_the_penalty(variant):
    rng, checked = Random(variant), 0
    for _ in range(6):
        rules = random_rules(rng, variant)
        rules = rules.changed(host_penalty=10) if "host_penalty" in rules.options else rules
        rules = rules.changed(stake=300) if "stake" in rules.options else rules
        for match in random_play(rng, rules, 6):
            table = match.latest.table
            if table.trick or not table.tricks:
                continue
            for seat in table.with_role(*set(Role) - {Role.HOME}):
                needed = tricks_needed(table, seat) or 0
                for more in range(11 - len(table.tricks)):
                    assert penalised(taking(table, seat, more), seat) == (more < needed)
                    checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("variant", "level", "roles", "won", "needed"),
    [
        ("balkan", 0, BOTH, (2, 3, 1), [None, 0, 1]),
        ("croatian", 0, BOTH, (2, 3, 1), [None, 0, 0]),
        ("croatian", 0, BOTH, (2, 3, 0), [None, 0, 1]),
        ("croatian", 0, (Role.HOME, Role.DEFENDER), (2, 0, 1), [None, None, 1]),
        ("croatian", 0, (Role.HOST, Role.GUEST), (2, 1, 2), [None, 1, None]),
        ("croatian", 0, (Role.GUEST, Role.DOUBLER), (2, 3, 1), [None, None, 1]),
        ("danube", 0, BOTH, (2, 0, 0), [None, None, None]),
        ("sochi", 6, BOTH, (2, 0, 4), [None, 0, 0]),
        ("sochi", 6, (Role.PASSER, Role.DEFENDER), (2, 2, 1), [None, None, 1]),
        ("sochi", 8, BOTH, (2, 0, 0), [None, None, 1]),
        ("sochi", 8, BOTH, (2, 1, 0), [None, None, 0]),
    ],
)
def test_who_needs_how_many(variant, level, roles, won, needed):
    deal = Outcome.sample(preset(variant), Contract(Strain.HEARTS, level), Standing.blank(3), roles=roles).played(won)
    assert [tricks_needed(deal, seat) for seat in range(3)] == needed


def test_nobody_is_short_in_a_conceded_deal():
    deal = Outcome.sample(preset("austrian"), Contract(Strain.HEARTS), Standing.blank(3))
    assert tricks_needed(deal.unplayed(Ending.CONCEDED), 1) == 0


def test_guests_and_passers_play_for_the_partner():
    for roles, payers in [(BOTH, [0, 1, 2]), ((Role.HOST, Role.GUEST), [0, 1, 1]), ((Role.PASSER, BOTH[0]), [0, 2, 2])]:
        deal = Outcome.sample(preset("viennese"), Contract(Strain.HEARTS), Standing.blank(3), roles=roles)
        assert [deal.plays_for(seat) for seat in range(3)] == payers
