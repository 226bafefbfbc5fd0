"""The public side of a deal: what everyone at the table has seen and heard. It holds no hidden card."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from prefgui.rules.cards import Card, Hand
from prefgui.rules.contracts import Contract
from prefgui.rules.facts import DealFacts, Ending
from prefgui.rules.ledger import Standing
from prefgui.rules.moves import Bid, Move
from prefgui.rules.options import Rules
from prefgui.rules.roles import Role

_T = TypeVar("_T")


class Phase(Enum):
    AUCTION = auto()
    OFFERS = auto()
    EXCHANGE = auto()
    DECLARATION = auto()
    DEFENCE = auto()
    DOUBLING = auto()
    LAST_WORD = auto()
    PLAY = auto()
    FINISHED = auto()

    @property
    def bidding(self) -> bool:
        """The auction, or the offers for the widow that follow it."""
        return self in (Phase.AUCTION, Phase.OFFERS)


class Act(NamedTuple):
    """A move in the deal's history."""

    seat: int
    move: Move
    phase: Phase


class Played(NamedTuple):
    seat: int | None  # None: a turned talon card that belongs to nobody
    card: Card


class Trick(NamedTuple):
    plays: tuple[Played, ...]
    winner: int


class Cards(NamedTuple):
    """The private side of a deal."""

    hands: tuple[Hand, ...]  # by seat, as they are now; empty for a dealer who sits out
    talon: Hand  # as dealt, taken up or not
    discard: Hand = ()


@dataclass(frozen=True)  # no slots, so that `copying.replace` is quick
class Table(DealFacts):
    """A deal in progress, or finished, as an onlooker knows it. Tuples of one value a player go by seat."""

    rules: Rules
    dealer: int
    standing: Standing  # before this deal
    roles: tuple[Role | None, ...]
    doublings: tuple[int, ...]  # by the defender who began them
    stood: tuple[Bid | None, ...]  # the rung that each seat last bid or held
    won: tuple[int, ...]
    history: tuple[Act, ...] = ()
    step: int = -1  # in rules.steps
    phase: Phase = Phase.AUCTION
    turn: int | None = None  # whose call or card is due; see also `decider`
    bid: Bid | None = None
    bidder: int | None = None  # who has the standing bid or offer
    offer: int = 0
    declarer: int | None = None
    contract: Contract | None = None
    from_hand: bool = False
    talon_taken: bool = False
    no_aces: bool = False
    open_defence: bool = False
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Played, ...] = ()
    ending: Ending | None = None
    aces: bool = False  # the declarer has announced all four
    looked_at: int | None = None  # the defender whose hand the sitting dealer has seen
    agreed: bool = False  # play stopped by agreement: `won` has the agreed totals, `tricks` only those played
    stated_run: int | None = None  # the declarer's tricks in a row, where the last tricks were not played
    reputations: tuple[str, ...] = ()  # "careful", "bold" or empty, if any is known; only the bots read them

    @staticmethod
    def laid(rules: Rules, dealer: int, standing: Standing) -> "Table":
        """The table before the first stage has begun."""
        seats = rules.players
        return Table(rules, dealer, standing, (None,) * seats, (0,) * seats, (None,) * seats, (0,) * seats)

    def acts(self, phase: Phase) -> tuple[Act, ...]:
        return tuple(act for act in self.history if act.phase is phase)

    @property
    def decider(self) -> int | None:
        """Who chooses the move that is due."""
        return self.played_by(self.turn) if self.turn is not None and self.phase is Phase.PLAY else self.turn

    def played_by(self, seat: int) -> int:
        """Who chooses a seat's cards: an open whister plays both hands, and a whisting dealer the hand it saw."""
        return self.plays_for(seat) if self.open_defence or seat == self.looked_at else seat

    @property
    def winning(self) -> Played | None:
        """The card that heads the trick so far. A turned talon card that is nobody's only names the suit."""
        best = None
        for played in self.trick:
            if played.seat is None:
                continue
            if best is None:
                best = played if played.card.suit == self.trick[0].card.suit else None
            elif played.card.beats(best.card, self.trump):
                best = played
        return best

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return (*(played for trick in self.tricks for played in trick.plays), *self.trick)

    @property
    def own_accounts(self) -> bool:
        """Each defender plays for their own tricks, so the conventions between them apply."""
        both = len(self.with_role(Role.DEFENDER)) == 2
        return both and self.contract is not None and self.contract.ordinary and not any(self.doublings)

    @property
    def overtaking_barred(self) -> bool:
        """Leaving the partner's trick alone is a rule in this deal, not just a custom."""
        return self.rules.no_overtake == "binding" and self.own_accounts

    @property
    def run(self) -> int:
        """The declarer's latest tricks in a row."""
        if self.stated_run is not None:
            return self.stated_run
        breaks = (i for i, trick in enumerate(reversed(self.tricks)) if trick.winner != self.declarer)
        return next(breaks, len(self.tricks))

    def faced(self, owner: int, viewer: int | None) -> bool:
        """Whether `viewer` (None: an onlooker) sees the cards of `owner`."""
        if self.phase is Phase.FINISHED or (owner == viewer and owner != self.rules.dummy_seat):
            return True
        if owner == self.looked_at and viewer == self.dealer:
            return True
        if self.phase is not Phase.PLAY or self.declarer is None or self.contract is None:
            return False
        if self.contract.open:
            return owner == self.declarer or viewer in self.defenders
        awaiting_lead = self.turn == self.declarer and not self.trick and not self.tricks
        return self.open_defence and owner in self.defenders and not awaiting_lead


def put(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    """The same by-seat tuple with one seat's value changed."""
    return (*values[:seat], value, *values[seat + 1 :])
