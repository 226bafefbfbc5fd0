"""Making a question of a position, from the view of the seat to move."""

import math
from collections.abc import Mapping
from dataclasses import replace

from prefgui.bots import Advice, bot_named
from prefgui.coach import costs, discards
from prefgui.coach.practice.question import Question
from prefgui.rules import Bid, Deal, Discard, Move, View

# What an answer may cost and still be right, as parts of the swing.
RIGHT = 0.06
RIGHT_AMONG_MANY = costs.MISTAKE  # discards and bids: some lie near any line, so only real mistakes are wrong
SEEDS = (101, 102)  # not the review's, so that its verdict is checked


def pose(deal: Deal, mistake: Move | None = None) -> Question | None:
    """None if no answer can be called wrong, or if the player's earlier `mistake` cannot.

    Where that mistake was a small one, a right answer must cost less than half as much.
    """
    view = deal.view(deal.table.decider)
    swing = costs.swing(view)
    samples = [discards.with_every_discard(view, bot_named("expert")(view, seed), seed) for seed in SEEDS]
    advice = _averaged(*samples)
    cost = _costs(view, advice, swing)
    if mistake is not None and cost.get(mistake, 0) <= costs.SLIP:
        return None
    right = right_moves(view, advice, math.inf if mistake is None else cost[mistake] / 2)
    if len(right) == len(view.legal):
        return None
    agreed = all(cost[each.move] <= costs.SLIP for each in samples if each.move in cost)
    borderline = any(
        costs.SLIP < lost <= costs.MISTAKE for move, lost in cost.items() if not isinstance(move, Discard | Bid)
    )
    return Question(deal, advice, right, agreed and not borderline and max(cost.values()) > costs.MISTAKE)


def right_moves(view: View, advice: Advice, most: float = math.inf) -> frozenset[Move]:
    """`most` lowers what they may cost."""
    cost = _costs(view, advice, costs.swing(view))
    limits = {move: RIGHT_AMONG_MANY if isinstance(move, Discard | Bid) else RIGHT for move in view.legal}
    return frozenset(move for move, limit in limits.items() if cost.get(move, 0) <= min(limit, most))


def _costs(view: View, advice: Advice, swing: float) -> dict[Move, float]:
    return {move: (costs.cost(view, advice, move) or 0) / swing for move in advice.values} if swing else {}


def _averaged(first: Advice, second: Advice) -> Advice:
    """Its move is one that a sample advised, so the expert's regard for the conventions is kept."""
    values = _mean(first.values, second.values)
    better = max(first, second, key=lambda advice: values.get(advice.move, 0))
    return replace(better, values=values, chances=_mean(first.chances, second.chances))


def _mean(first: Mapping[Move, float], second: Mapping[Move, float]) -> dict[Move, float]:
    either = {**first, **second}
    return {move: (first.get(move, value) + value) / 2 for move, value in either.items()}
