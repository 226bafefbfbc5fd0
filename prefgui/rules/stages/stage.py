"""What every stage of a deal does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Move
from prefgui.rules.table import Cards, Phase, Table


class DealStage(ABC):
    """`begin` and `apply` return the new table. If its `turn` is None, the stage is over or was skipped."""

    phase: Phase

    @abstractmethod
    def begin(self, table: Table, cards: Cards) -> Table: ...

    @abstractmethod
    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        """What `seat`, whose turn it is, may do."""

    @abstractmethod
    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        """`table` comes with the move already in its history and the turn cleared."""

    def allows(self, table: Table, seat: int, move: Move, cards: Cards) -> bool:
        return move in self.moves(table, seat, cards)

    def objection(self, table: Table, seat: int, move: Move, cards: Cards) -> Message:
        """Why a move that is not among `moves` is refused."""
        choices = tuple(self.moves(table, seat, cards))
        return Message("the choices for {who} are {choices}", who=Who(seat), choices=choices)
