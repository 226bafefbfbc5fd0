"""A match: deal after deal, with the score carried between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from prefgui.rules.cardless import CardlessDeal
from prefgui.rules.deal import Deal, IllegalMove, Misdeal
from prefgui.rules.ledger import Entry, Standing
from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Move
from prefgui.rules.options import MOST_DEALS, Rules
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring import books, score
from prefgui.rules.table import Cards
from prefgui.rules.totals import ImpossibleTricks
from prefgui.rules.traits import Book


@dataclass(frozen=True, slots=True)
class Settled:
    """A finished deal as the score sheet has it."""

    deal: Deal
    entries: tuple[Entry, ...]
    refill: tuple[Entry, ...]
    standing: Standing  # afterwards, the refill included

    @property
    def outcome(self) -> Outcome:
        """What was scored."""
        outcome = self.deal.outcome
        assert outcome is not None
        return outcome

    @property
    def changes(self) -> tuple[Fraction, ...]:
        """What the deal brought each seat: units (with no share of the pot), or on a sheet the change in its result."""
        rules, before = self.deal.table.rules, self.deal.table.standing
        if rules.book is Book.POT:
            return tuple(map(Fraction, Standing.blank(rules.players).post(self.entries).units))
        results = zip(books.results(rules, self.standing), books.results(rules, before), strict=True)
        return tuple(new - old for new, old in results)


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    standing: Standing
    settled: tuple[Settled, ...] = ()
    deal: Deal | None = None  # the unfinished one
    over: bool = False
    last_deal: int | None = None  # counted from 1; set when the time of a timed match is up

    @staticmethod
    def start(rules: Rules) -> "Match":
        return Match(rules, books.opening(rules))

    @staticmethod
    def of_deal(deal: Deal) -> "Match":
        """The deal replayed as the first of a new match.

        Its moves stay legal there: what a match carries over can forbid moves, but never allows more.
        """
        return Match.start(deal.table.rules).repeated(deal)

    @property
    def deals(self) -> tuple[Deal, ...]:
        finished = tuple(settled.deal for settled in self.settled)
        return (*finished, self.deal) if self.deal else finished

    @property
    def latest(self) -> Deal | None:
        """The deal on the table, finished or not."""
        return self.deal or (self.settled[-1].deal if self.settled else None)

    @property
    def next_dealer(self) -> int:
        """The last seat deals first, so that the first is forehand."""
        seats = self.rules.players
        return (self.settled[-1].deal.table.dealer + 1) % seats if self.settled else seats - 1

    @property
    def results(self) -> tuple[Fraction, ...]:
        """Each seat's result if the match ended now."""
        return books.results(self.rules, self.standing)

    def dealt(self, dealer: int, cards: Cards) -> "Match":
        """With a new deal on the table. Raises `Misdeal`."""
        self._check_may_deal(dealer)
        return self._with_deal(Deal.dealt(self.rules, dealer, cards, self.standing))

    def scored(self, told: CardlessDeal) -> "Match":
        """With a deal without cards settled. Raises `Misdeal` or `ImpossibleDeal`."""
        self._check_may_deal(told.dealer)
        return self._with_deal(Deal.without_cards(self.rules, told, self.standing))

    def apply(self, move: Move) -> "Match":
        """After a move, and the settlement if it ends the deal. Raises `IllegalMove`."""
        if self.deal is None:
            raise IllegalMove(Message("the deal is over"))
        return self._with_deal(self.deal.apply(move))

    def agree(self, totals: Sequence[int], six_in_a_row: bool | None = None) -> "Match":
        """With the deal in play settled at these final tricks, by seat. Raises `ImpossibleTricks`."""
        if self.deal is None:
            raise ImpossibleTricks(Message("the deal is over"))
        return self._with_deal(self.deal.agree(totals, six_in_a_row))

    def repeated(self, deal: Deal) -> "Match":
        """With another match's deal played again here, move for move. Raises a `Refusal` if it does not fit."""
        if deal.cardless:
            return self.scored(deal.cardless)
        match, table = self.dealt(deal.table.dealer, deal.as_dealt), deal.table
        for move in deal.moves:
            match = match.apply(move)
        return match.agree(table.won, table.made if table.in_a_row else None) if table.agreed else match

    def before(self, index: int) -> "Match":
        """As it stood before the deal with this index was dealt."""
        deals = self.deals
        if index >= len(deals):
            return self
        return Match(self.rules, deals[index].table.standing, self.settled[:index], last_deal=self.last_deal)

    def with_last_lap(self) -> "Match":
        """Time is up: the lap that the next deal belongs to is the last, so that all deal equally often."""
        if self.over or self.last_deal:
            return self
        seats = self.rules.players
        return replace(self, last_deal=min((len(self.deals) // seats + 1) * seats, MOST_DEALS))

    def _check_may_deal(self, dealer: int) -> None:
        if self.over:
            raise Misdeal(Message("the match has already ended"))
        if self.deal:
            raise Misdeal(Message("the deal before is not finished"))
        if self.settled and dealer != self.next_dealer:
            raise Misdeal(Message("it is the turn of {who} to deal", who=Who(self.next_dealer)))

    def _with_deal(self, deal: Deal) -> "Match":
        """With this as its latest deal, which is settled if it is finished."""
        rules, outcome = self.rules, deal.outcome
        if outcome is None:
            return Match(rules, self.standing, self.settled, deal, self.over, self.last_deal)
        entries = score(outcome)
        standing = books.standing_after(outcome, entries)
        most = min(rules.deals or MOST_DEALS, self.last_deal or MOST_DEALS)
        over = len(self.settled) + 1 >= most or books.ends_match(rules, standing)
        refill = () if over else books.refill(rules, standing)
        standing = standing.post(refill)
        settled = (*self.settled, Settled(deal, entries, refill, standing))
        return Match(rules, standing, settled, None, over, self.last_deal)
