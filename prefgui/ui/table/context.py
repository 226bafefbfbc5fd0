"""What the table shows that is no part of a view. All of it is public."""

from dataclasses import dataclass
from fractions import Fraction

from prefgui.records import Player
from prefgui.rules import Entry, Message


@dataclass(frozen=True)
class Payment:
    """How the deal on the table was settled."""

    entries: tuple[Entry, ...]
    totals: tuple[Fraction, ...]  # afterwards
    pot: int


@dataclass(frozen=True)
class DealContext:
    players: tuple[Player, ...] = ()
    deal_number: int = 0  # 0 outside a match
    title: Message | None = None  # in place of the deal's number
    assisted: bool = False
    portraits: tuple[str, ...] = ()  # by seat
    totals: tuple[Fraction, ...] = ()  # each seat's running figure before this deal; empty where no score is kept
    payment: Payment | None = None
    last_lap_at: str = ""  # the time of day, in a timed match whose time is not up
    last_deal: int | None = None  # its number, once that time is up
