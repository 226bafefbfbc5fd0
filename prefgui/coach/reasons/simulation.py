"""Sentences from the simulation's figures: which moves are equal, by how much the others lose, and the chance."""

from typing import NamedTuple

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.coach.conventions import breach
from prefgui.coach.phrases import move_phrase, percent
from prefgui.rules import Call, Card, Message, Move, View

_STAYING_OUT = (Call.PASS, Call.HOME, Call.HALF, Call.CONCEDE)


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


def score_gap(advice: Advice, rival: Move) -> Message:
    return Message(
        "In the simulation this scores {gain} more on average than {rival}.",
        gain=costs.rounded(advice.values[advice.move] - advice.values[rival]),
        rival=move_phrase(rival),
    )


def chance_of_call(view: View, advice: Advice, rival: Move | None = None) -> list[Message]:
    """The chance of the contract or quota that a call takes on or turns down; with none, its lead over `rival`."""
    table, chances = view.table, advice.chances
    said, declaring = [] if rival is None else [score_gap(advice, rival)], table.declarer in (None, view.seat)
    if advice.move in chances and advice.move not in _STAYING_OUT:
        n = percent(chances[advice.move])
        if table.declarer is None:
            return [Message("If you win the auction, your chance of making the contract is about {n}%.", n=n)]
        return [_of_contract(n) if declaring else Message("Your chance of making your quota is about {n}%.", n=n)]
    others = [move for move in chances if move not in _STAYING_OUT]
    if not others:
        return said
    other = max(others, key=advice.values.__getitem__)
    move, n = move_phrase(other), percent(chances[other])
    if declaring:
        turned_down = Message("After {move}, your chance of making the contract would be about {n}%.", move=move, n=n)
    else:
        turned_down = Message("After {move}, your chance of making your quota would be about {n}%.", move=move, n=n)
    if other != rival:
        return [turned_down]
    gain = costs.rounded(advice.values[advice.move] - advice.values[other])
    return [turned_down, Message("In the simulation that scores {loss} less on average.", loss=gain)]


def _of_contract(n: int) -> Message:
    return Message("Your chance of making the contract is about {n}%.", n=n)
