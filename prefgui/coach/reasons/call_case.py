"""What each kind of call has to supply for its explanation."""

from abc import ABC, abstractmethod
from functools import cached_property
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.calls.natural import CallPreference
from prefgui.bots.sampling import layouts
from prefgui.coach import costs
from prefgui.coach.principles import Principle
from prefgui.rules import Call, Deal, Message, Move, Table, View

WITHOUT_PLAY = Call.PASS, Call.HOME, Call.HALF, Call.CONCEDE  # these leave nothing to succeed in


class CallCase(ABC):
    """One decision. Every list is of whole sentences, and may be empty where there is nothing certain to say."""

    def __init__(self, view: View, advice: Advice, seed: int, level: str) -> None:
        assert view.seat is not None
        self.view, self.advice, self.seed, self.level = view, advice, seed, level
        self.table, self.rules, self.hand, self.seat = view.table, view.rules, view.hand, view.seat

    @abstractmethod
    def cause(self) -> list[Message]:
        """Why the advised move, in a few words."""

    def detail(self) -> list[Message]:
        """What is added to the cause if the first layer has room for it."""
        return []

    @abstractmethod
    def objection(self, move: Move) -> list[Message]:
        """What speaks against a move that is not advised."""

    @abstractmethod
    def count(self, move: Move) -> list[Message]: ...

    @abstractmethod
    def odds(self, move: Move) -> list[Message]: ...

    @abstractmethod
    def principle(self, move: Move) -> Principle: ...

    def chance(self, move: Move) -> float | None:
        return None if move in WITHOUT_PLAY else self.advice.chances.get(move)

    def amount(self, n: float) -> Message:
        return costs.amount(self.rules, n)

    def lead_over(self, move: Move) -> Message:
        """By how much the advised move does better on average."""
        return self.amount(costs.rounded(self.advice.values[self.advice.move] - self.advice.values[move]))

    @cached_property
    def preference(self) -> CallPreference:
        return CallPreference(self.view)

    def after(self, move: Move) -> Table:
        """The public table after a move. It is the same however the hidden cards lie."""
        return self._any_deal.apply(move).table

    def best_of(self, moves: list[Move]) -> Move | None:
        valued = [move for move in moves if move in self.advice.values]
        return max(valued, key=self.advice.values.__getitem__, default=None)

    @cached_property
    def _any_deal(self) -> Deal:
        (cards, _), *_ = layouts(self.view, Random(self.seed), 1)
        return self.view.supposing(cards)
