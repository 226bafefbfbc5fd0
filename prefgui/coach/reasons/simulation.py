"""Which moves are as good as the advised one, and which are worse."""

from typing import NamedTuple

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.coach.conventions import breach
from prefgui.rules import Card, Move, View


class MoveRanking(NamedTuple):
    """The other moves that were weighed, the best first."""

    better: tuple[Move, ...]  # in value, but not advised: they break a convention, or the bots' manners in the auction
    equal: tuple[Move, ...]
    worse: tuple[Move, ...]

    @staticmethod
    def of(view: View, advice: Advice) -> "MoveRanking":
        margin, own = costs.EQUAL * costs.swing(view), advice.values[advice.move]
        groups: tuple[list[Move], ...] = [], [], []
        for move, value in sorted(advice.values.items(), key=lambda item: -item[1]):
            if move != advice.move:
                passed_over = value > own + margin and (not isinstance(move, Card) or breach(view, move))
                groups[0 if passed_over else 1 if value >= own - margin else 2].append(move)
        return MoveRanking(*map(tuple, groups))
