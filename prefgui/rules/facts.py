"""What a `Table` and an `Outcome` both know about a deal, and what follows from it."""

from enum import Enum, auto

from prefgui.rules.cards import Suit
from prefgui.rules.contracts import RASPASY, TRICKS, Contract, Strain
from prefgui.rules.ledger import Standing
from prefgui.rules.options import Rules
from prefgui.rules.roles import Role


class Ending(Enum):
    PLAYED = auto()
    UNOPPOSED = auto()  # made without play
    CONCEDED = auto()
    THROWN_IN = auto()


class DealFacts:
    """The base of `Table` and `Outcome`, which supply these attributes."""

    __slots__ = ()

    rules: Rules
    dealer: int
    standing: Standing
    declarer: int | None
    contract: Contract | None
    from_hand: bool
    roles: tuple[Role | None, ...]
    doublings: tuple[int, ...]
    won: tuple[int, ...]
    ending: Ending | None

    @property
    def run(self) -> int:
        """The declarer's latest tricks in a row."""
        raise NotImplementedError

    @property
    def active(self) -> tuple[int, int, int]:
        """Forehand, middlehand and rearhand."""
        seats = self.rules.players
        return (self.dealer + 1) % seats, (self.dealer + 2) % seats, (self.dealer + 3) % seats

    def after(self, seat: int) -> tuple[int, int]:
        """The other two active seats, in playing order from this one."""
        active = self.active
        place = active.index(seat)
        return active[place - 2], active[place - 1]

    @property
    def defenders(self) -> tuple[int, ...]:
        return () if self.declarer is None else self.after(self.declarer)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats whose cards are played."""
        if self.rules.dummy and self.raspasy:
            return self.bidders
        active = self.active
        return (
            tuple(seat for seat in active if self.roles[seat] is not Role.HOME) if Role.HOME in self.roles else active
        )

    @property
    def bidders(self) -> tuple[int, ...]:
        """The seats that call in the auction, in order: the active ones, without the dummy."""
        return tuple(seat for seat in self.active if seat != self.rules.dummy_seat)

    @property
    def dealer_whists(self) -> bool:
        """The dealer sat out, and has whisted for two passers."""
        return self.rules.players == 4 and self.roles[self.dealer] is Role.DEFENDER

    @property
    def whisters(self) -> tuple[int, ...]:
        """Those who defend on their own account, a whisting dealer included."""
        return (self.dealer,) if self.dealer_whists else self.with_role(Role.DEFENDER)

    def partner(self, defender: int) -> int:
        first, second = self.defenders
        return second if defender == first else first

    def with_role(self, *roles: Role) -> tuple[int, ...]:
        return tuple(seat for seat in self.defenders if self.roles[seat] in roles)

    def plays_for(self, seat: int) -> int:
        """Whose payment a seat's cards work for: its own, unless it is a guest, a passer or the dummy."""
        role = self.roles[seat]
        if role is Role.PASSER and self.dealer_whists:
            return self.dealer
        for_partner = role in (Role.GUEST, Role.PASSER) or (role is not None and seat == self.rules.dummy_seat)
        return self.partner(seat) if for_partner else seat

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def raspasy(self) -> bool:
        return self.contract == RASPASY

    @property
    def defence_tricks(self) -> int:
        return sum(self.won[seat] for seat in self.defenders)

    @property
    def in_a_row(self) -> bool:
        """The contract is the slam of six tricks running."""
        return self.rules.slam_in_a_row and self.contract is not None and self.contract.slam

    @property
    def target(self) -> int:
        """The tricks that the declarer needs: at least so many, but exactly so many in misère and uno."""
        assert self.contract is not None
        if self.contract.level:
            return self.contract.level
        if self.contract.misere:
            return 0
        if self.contract.strain is Strain.UNO:
            return 1
        if self.contract.slam:
            return 6 if self.in_a_row else TRICKS
        if self.rules.steep_targets:
            return 6 + (self.trump is Suit.SPADES) + self.from_hand
        return 6

    @property
    def exact(self) -> bool:
        """A trick over the target loses the contract."""
        return self.contract is not None and (self.contract.misere or self.contract.strain is Strain.UNO)

    @property
    def stops_when_lost(self) -> bool:
        """Play ends as soon as the contract is decided, without the remaining tricks."""
        special = self.contract is not None and not self.contract.ordinary
        return self.rules.stop_when_lost == "always" or (self.rules.stop_when_lost == "special" and special)

    @property
    def lost(self) -> bool:
        """The contract can no longer be made."""
        assert self.declarer is not None
        taken, left = self.won[self.declarer], TRICKS - sum(self.won)
        if self.exact and taken > self.target:
            return True
        return (self.run if self.in_a_row else taken) + left < self.target

    @property
    def play_is_over(self) -> bool:
        """All ten tricks are taken, or the rules stop play before the tenth."""
        if sum(self.won) == TRICKS:
            return True
        return self.stops_when_lost and (self.lost or (self.in_a_row and self.run == self.target))

    @property
    def made(self) -> bool:
        """For a finished deal."""
        if self.ending is Ending.PLAYED and self.declarer is not None:
            return not self.lost
        return self.ending is Ending.UNOPPOSED


def by_series(values: str, deal: DealFacts) -> int:
    """The entry of a list such as "6-7-8" for the number of raspasy played in a row; the last entry repeats."""
    numbers = values.split("-")
    return int(numbers[min(deal.standing.series, len(numbers) - 1)])


def refa_allowed(deal: DealFacts) -> bool:
    """Whether throwing this deal in would give refa marks."""
    return deal.standing.refas < deal.rules.refa and min(deal.standing.bule) >= 0
