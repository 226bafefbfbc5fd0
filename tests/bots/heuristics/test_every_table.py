"""Whatever the table and however the others play, the advice is legal and reasoned."""

import random

import pytest

from prefgui.bots.heuristics import advise
from prefgui.rules import VARIANTS, Match, preset, shuffled
from prefgui.words import Words
from tests.bots.tables import CLUB_TABLES, any_rules


def positions(rules, number, rng, wildness):
    """Every position of a deal in which some calls and cards are chosen at random."""
    match = Match.start(rules)
    dealer = number % rules.players
    deal = match.dealt(dealer, shuffled(7, number, rules.players, dealer)).deal
    while not deal.finished:
        view = deal.view(deal.table.decider)
        advice = advise(view)
        yield deal, view, advice
        deal = deal.apply(rng.choice(view.legal) if rng.random() < wildness else advice.move)


@pytest.mark.parametrize("variant", [*VARIANTS, *CLUB_TABLES])
def test_every_move_is_legal_and_has_a_reason(variant):
    rng = random.Random(variant)
    for number in range(10):
        rules = CLUB_TABLES.get(variant) or (any_rules(variant, rng) if number % 2 else preset(variant))
        for _, view, advice in positions(rules, number, rng, wildness=(0, 0.15, 0.5)[number % 3]):
            assert advice.move in view.legal
            text = Words(german_suits=True, rules=rules, listener=view.seat)(advice.reason)
            assert text[0].isupper() and text.endswith(".") and "{" not in text
            assert not any(word in text for word in ("club", "spade", "diamond", "queen", "jack"))


def test_a_seat_with_nothing_to_decide_is_refused():
    deal = Match.start(preset("austrian")).dealt(2, shuffled(1, 1, 3, 2)).deal
    with pytest.raises(ValueError, match="nothing to decide"):
        advise(deal.view(1))
