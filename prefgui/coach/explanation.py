"""What the coach has to say about one move, in layers: a short reason first, and more for a player who asks why."""

from dataclasses import dataclass

from prefgui.coach.principles import Principle
from prefgui.rules import Card, Deal, Message, Move


@dataclass(frozen=True)
class Explanation:
    """Each message is whole sentences, said to the seat as "you", and comes from the seat's view alone."""

    move: Move
    reason: Message  # for the advised move: the move and its cause; for any other: what speaks against it
    principle: Principle | None = None  # the one at work
    count: Message | None = None  # the tricks or cards that the reason rests on
    odds: Message | None = None  # the chance against the stakes
    rival: Move | None = None  # for the advised move, the likeliest alternative; for any other, the advised move
    comparison: Message | None = None  # what goes wrong with that alternative, or what the advised move does better
    close: bool = False  # the choice is a close one, and `reason` says so
    departure: Principle | None = None  # a principle that the move goes against; `reason` says why
    chance: float | None = None  # 0 to 1, that the seat reaches its aim after this move


@dataclass(frozen=True)
class PlayedLine:
    cards: tuple[Card, ...]  # to the end of the deal
    outcome: Message


@dataclass(frozen=True)
class Refutation:
    """Two ways for the deal to go on in a supposed layout, which fits what the seat knows but is not the real one."""

    start: Deal
    wrong: PlayedLine  # begins with the card asked about
    right: PlayedLine  # begins with the advised card
