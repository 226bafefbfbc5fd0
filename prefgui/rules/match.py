"""A match: deal after deal, with the score carried between them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from prefgui.rules.deal import Deal, IllegalMove, Misdeal
from prefgui.rules.ledger import Entry, Standing
from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Move
from prefgui.rules.options import MOST_DEALS, Rules
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring import books, score
from prefgui.rules.table import Cards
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
        return Outcome.of_cards(self.deal.table, self.deal.cards)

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

    @staticmethod
    def start(rules: Rules) -> "Match":
        return Match(rules, books.opening(rules))

    @staticmethod
    def of_deal(deal: Deal) -> "Match":
        """The deal replayed as the first of a new match.

        Its moves stay legal there: what a match carries over can forbid moves, but never allows more.
        """
        match = Match.start(deal.table.rules).dealt(deal.table.dealer, deal.as_dealt)
        for move in deal.moves:
            match = match.apply(move)
        return match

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
        if self.over:
            raise Misdeal(Message("the match has already ended"))
        if self.deal:
            raise Misdeal(Message("the deal before is not finished"))
        if self.settled and dealer != self.next_dealer:
            raise Misdeal(Message("it is the turn of {who} to deal", who=Who(self.next_dealer)))
        return replace(self, deal=Deal.dealt(self.rules, dealer, cards, self.standing))

    def apply(self, move: Move) -> "Match":
        """After a move, and the settlement if it ends the deal. Raises `IllegalMove`."""
        if self.deal is None:
            raise IllegalMove(Message("the deal is over"))
        deal, rules = self.deal.apply(move), self.rules
        outcome = deal.outcome
        if outcome is None:
            return Match(rules, self.standing, self.settled, deal, self.over)
        entries = score(outcome)
        standing = books.standing_after(outcome, entries)
        over = len(self.settled) + 1 >= (rules.deals or MOST_DEALS) or books.ends_match(rules, standing)
        refill = () if over else books.refill(rules, standing)
        standing = standing.post(refill)
        return Match(rules, standing, (*self.settled, Settled(deal, entries, refill, standing)), None, over)
