"""What a bot is, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from prefgui.rules import Message, Move, View


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Message | None = None  # whole sentences, to the seat as "you"
    values: Mapping[Move, float] = field(default_factory=dict)  # expected gain, for the moves that were weighed
    chances: Mapping[Move, float] = field(default_factory=dict)  # 0 to 1, of making the seat's contract or quota


class Bot(Protocol):
    """A computer player: any function, or object with a `__call__`, of this shape."""

    def __call__(self, view: View, seed: int, /) -> Advice:
        """One of `view.legal`, which is never empty. The same view and seed must give the same advice."""
