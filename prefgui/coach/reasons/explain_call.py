"""The explanation of a call, a discard or a declaration."""

from prefgui.bots.advice import Advice
from prefgui.coach import discards
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import join_sentences
from prefgui.coach.reasons.calls import hand_facts, why_call
from prefgui.coach.reasons.simulation import MoveRanking
from prefgui.rules import Move, View


def explain_call(view: View, advice: Advice, move: Move, seed: int, level: str) -> Explanation:
    """`move` is the advised move or any other legal one. `advice` has values."""
    contract = discards.planned_contract(view, move, seed, level)
    if move == advice.move:
        said = why_call(view, advice, MoveRanking.of(view, advice), contract)
    else:
        said = hand_facts(view, move, [advice.move], contract)
    return Explanation(move, join_sentences(said), chance=advice.chances.get(move))
