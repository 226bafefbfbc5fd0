"""Making a question of a position, from the view of the seat to move."""

from collections.abc import Mapping
from dataclasses import replace

from prefgui.bots import Advice, bot_named
from prefgui.coach import costs, discards
from prefgui.coach.practice.question import Question
from prefgui.rules import Bid, Deal, Discard, Move, View

RIGHT = 0.06  # of the swing: an answer that costs no more than this counts as right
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
    tolerance = RIGHT
    if mistake is not None:
        if cost.get(mistake, 0) <= costs.SLIP:
            return None
        tolerance = min(RIGHT, cost[mistake] / 2)
    right = right_moves(view, advice, tolerance)
    if len(right) == len(view.legal):
        return None
    agreed = all(cost[each.move] <= costs.SLIP for each in samples if each.move in cost)
    # Among the many discards and bids, some lie near any line that is drawn.
    borderline = any(
        costs.SLIP < lost <= costs.MISTAKE for move, lost in cost.items() if not isinstance(move, Discard | Bid)
    )
    return Question(deal, advice, right, agreed and not borderline and max(cost.values()) > costs.MISTAKE)


def right_moves(view: View, advice: Advice, tolerance: float = RIGHT) -> frozenset[Move]:
    cost = _costs(view, advice, costs.swing(view))
    return frozenset(move for move in view.legal if cost.get(move, 0) <= tolerance)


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
