"""Of cards that are worth about the same, the hint advises the one with the clearest reason."""

import pytest

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.coach.hints import as_hinted, blunder, explained
from prefgui.rules import Card
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import typed

pytestmark = pytest.mark.skipif(not COMPILED, reason="the playouts are too slow uncompiled")
HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"
LOSER, TOP_TRUMP = Card.named("7C"), Card.named("AH")


def leading_a_loser(gain):
    """The declarer's first lead, with values by which a losing club gains this part of the swing over a top trump."""
    view = typed("austrian", HANDS, "7S TC", "bid:4 pass pass discard:7D,8D declare:hearts play play start").view(0)
    losses = {card: 0 if card == LOSER else gain if card.suit == TOP_TRUMP.suit else 0.5 for card in view.legal}
    return view, Advice(LOSER, None, {card: -loss * costs.swing(view) for card, loss in losses.items()})


def test_within_the_noise_the_hint_the_warning_and_the_review_go_by_the_taught_card():
    view, advice = leading_a_loser(0.02)
    hint = explained(view, advice, 0, "expert")
    assert hint.move == hint.explanation.move == as_hinted(view, advice, 0).move == TOP_TRUMP
    assert Words()(hint.reason).startswith("Draw trumps") and hint.explanation.close
    assert costs.cost(view, hint, LOSER) == 0 and blunder(view, hint, LOSER) is None


def test_a_clearly_better_card_stays_and_the_plan_does_not_promise_what_it_gives_up():
    view, advice = leading_a_loser(0.1)
    hint = explained(view, advice, 0, "expert")
    assert hint.move == LOSER and "Do not draw trumps yet" in Words()(hint.reason)
    assert "ace of spades" in Words()(hint.reason) and "once you have drawn trumps" not in Words()(hint.plan.text)
