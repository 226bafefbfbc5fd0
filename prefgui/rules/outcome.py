"""The result of a deal: all that scoring needs to know, with no cards and no moves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto

from prefgui.rules.cards import Card, Rank
from prefgui.rules.contracts import RASPASY, Contract
from prefgui.rules.facts import DealFacts, Ending
from prefgui.rules.ledger import Standing
from prefgui.rules.moves import Offer
from prefgui.rules.options import Rules
from prefgui.rules.roles import Role
from prefgui.rules.table import Cards, Table


class Bonus(Flag):
    """Facts about the cards that some tables pay for. The rules decide whether one is paid."""

    NONE = 0
    FOUR_ACES = auto()  # among the ten cards that the declarer plays with
    NO_ACES = auto()  # announced by the declarer
    PAIRED_TALON = auto()  # two cards of one rank
    ACES_ANNOUNCED = auto()
    ONE_QUICK_TRICK = auto()  # in the talon; with the next flag, three
    TWO_QUICK_TRICKS = auto()

    @staticmethod
    def for_quick_tricks(count: int) -> "Bonus":
        return Bonus(count * Bonus.ONE_QUICK_TRICK.value)

    @property
    def quick_tricks(self) -> int:
        """The talon's, from 0 to 3."""
        return (Bonus.ONE_QUICK_TRICK in self) + 2 * (Bonus.TWO_QUICK_TRICKS in self)

    @staticmethod
    def of(declarers_hand: Iterable[Card] = (), talon: Sequence[Card] | None = None) -> "Bonus":
        """The bonuses that lie in the declarer's ten cards and in the talon, as far as they are given."""
        bonuses = Bonus.NONE
        if sum(card.rank is Rank.ACE for card in declarers_hand) == 4:
            bonuses |= Bonus.FOUR_ACES
        if talon and talon[0].rank is talon[1].rank:
            bonuses |= Bonus.PAIRED_TALON
        return bonuses | Bonus.for_quick_tricks(_quick_tricks(talon)) if talon else bonuses


def _quick_tricks(talon: Sequence[Card]) -> int:
    low, high = sorted(card.rank for card in talon)
    suited = talon[0].suit is talon[1].suit
    if high is Rank.ACE:
        return 3 if low is Rank.ACE else 2 if suited and low is Rank.KING else 1
    return int(suited and (low, high) == (Rank.QUEEN, Rank.KING))


@dataclass(frozen=True, slots=True)
class Outcome(DealFacts):
    """How a deal ended, or might end. `roles`, `doublings` and `won` go by seat, a sitting dealer included."""

    rules: Rules
    dealer: int
    standing: Standing  # what the match carries into the deal
    declarer: int | None  # None in raspasy, and if nobody bid
    contract: Contract | None  # None if the deal ended before one was named
    from_hand: bool
    roles: tuple[Role | None, ...]
    doublings: tuple[int, ...]  # by the defender who began them
    won: tuple[int, ...]
    ending: Ending = Ending.PLAYED
    bonuses: Bonus = Bonus.NONE
    offers: tuple[tuple[int, int], ...] = ()  # for the widow: the seat and the amount of each
    tricks_in_a_row: int | None = None  # the declarer's, when play stopped; None if all its tricks were in a row

    @staticmethod
    def of(table: Table, bonuses: Bonus = Bonus.NONE) -> "Outcome":
        """From a public table, with the bonuses that only the cards can show.

        If the deal is not over, go on with `played` or `unplayed` to say how it ends.
        """
        offers = ((act.seat, act.move.amount) for act in table.history if isinstance(act.move, Offer))
        if table.no_aces:
            bonuses |= Bonus.NO_ACES
        if table.aces:
            bonuses |= Bonus.ACES_ANNOUNCED
        return Outcome(
            table.rules, table.dealer, table.standing, table.declarer, table.contract, table.from_hand, table.roles,
            table.doublings, table.won, table.ending or Ending.PLAYED, bonuses, tuple(offers),
            table.run if table.in_a_row else None,
        )  # fmt: skip

    @staticmethod
    def of_cards(table: Table, cards: Cards) -> "Outcome":
        """From a table and the cards as they lie now, which show the bonuses."""
        hand: list[Card] = []
        if table.declarer is not None:
            hand = [*cards.hands[table.declarer], *(card for seat, card in table.played if seat == table.declarer)]
        return Outcome.of(table, Bonus.of(hand, cards.talon))

    @staticmethod
    def sample(
        rules: Rules,
        contract: Contract,
        standing: Standing,
        *,
        from_hand: bool = False,
        roles: Sequence[Role | None] | None = None,
        doublings: Sequence[int] = (0, 0),
    ) -> "Outcome":
        """From scratch: the last seat deals and seat 0 declares (in raspasy, nobody). No trick is taken yet.

        `roles` and `doublings` are those of the defenders, seats 1 and 2. By default both defend; a dummy does not.
        """
        seats, declarer = rules.players, None if contract == RASPASY else 0
        if roles is None:
            role = None if declarer is None else Role.CATCHER if rules.is_checked(contract) else Role.DEFENDER
            roles = role, Role.PASSER if rules.dummy and role is Role.DEFENDER else role
        return Outcome(
            rules, seats - 1, standing, declarer, contract, from_hand,
            (None, *roles, None)[:seats], (0, *doublings, 0)[:seats], (0,) * seats,
        )  # fmt: skip

    def played(self, won: Sequence[int], tricks_in_a_row: int | None = None) -> "Outcome":
        """The same deal played out with these tricks, by seat. A last seat that is left out has none."""
        return Outcome(
            self.rules, self.dealer, self.standing, self.declarer, self.contract, self.from_hand, self.roles,
            self.doublings, (*won, 0)[: self.rules.players], Ending.PLAYED, self.bonuses, self.offers, tricks_in_a_row,
        )  # fmt: skip

    def unplayed(self, ending: Ending) -> "Outcome":
        """The same deal ended with no trick played."""
        return replace(self, won=(0,) * self.rules.players, ending=ending, tricks_in_a_row=None)

    @property
    def run(self) -> int:
        if self.tricks_in_a_row is not None:
            return self.tricks_in_a_row
        return 0 if self.declarer is None else self.won[self.declarer]
