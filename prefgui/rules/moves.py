"""Moves: a card, a plain call, or a call that names something."""

from dataclasses import dataclass
from enum import Enum

from prefgui.rules.cards import Card
from prefgui.rules.contracts import MISERE, Contract, Strain


class Call(Enum):
    PASS = "pass"
    HOLD = "hold"
    TAKE = "take"
    PLAY = "play"
    HOME = "home"
    INVITE = "invite"
    ALONE = "alone"
    CONTRA = "contra"
    RECONTRA = "recontra"
    ACCEPT = "accept"
    START = "start"
    CONCEDE = "concede"
    NO_ACES = "no-aces"
    WHIST = "whist"
    HALF = "half"
    OPEN = "open"
    CLOSED = "closed"
    LOOK_FIRST = "look:1"
    LOOK_SECOND = "look:2"
    IF_LEFT = "if-left"
    ACES = "aces"


@dataclass(frozen=True, slots=True)
class Bid:
    """A rung of the ladder."""

    contract: Contract
    hand: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    amount: int


@dataclass(frozen=True, slots=True)
class Discard:
    """Two cards laid away. In the table's public history the set is empty."""

    cards: frozenset[Card] = frozenset()

    @staticmethod
    def of(*cards: Card) -> "Discard":
        return Discard(frozenset(cards))


@dataclass(frozen=True, slots=True)
class Declare:
    contract: Contract


Move = Card | Call | Bid | Offer | Discard | Declare

# The two Russian bids without the talon. The nine names no suit: its contract is the lowest that may be declared.
HAND_MISERE = Bid(MISERE, hand=True)
HAND_NINE = Bid(Contract(Strain.SPADES, 9), hand=True)
