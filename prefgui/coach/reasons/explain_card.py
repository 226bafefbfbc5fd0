"""The explanation of a card."""

from prefgui.bots.advice import Advice
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import join_sentences
from prefgui.coach.reasons.cards import objection, why_card
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.coach.reasons.simulation import MoveRanking, chance_of_card, score_gap
from prefgui.rules import Card, View


def explain_card(view: View, advice: Advice, card: Card, seed: int) -> Explanation:
    """`card` is the advised card or any other legal one. `advice` has values."""
    assert isinstance(advice.move, Card)
    if card == advice.move:
        reason = join_sentences([*why_card(view, advice, MoveRanking.of(view, advice)), *chance_of_card(view, advice)])
    else:
        reason = objection(PlayFacts(view), advice.move, [card]) or score_gap(advice, card)
    return Explanation(card, reason, chance=advice.chances.get(card))
