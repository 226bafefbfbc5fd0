"""The running totals on a paper sheet, each with the deal and the entries behind it."""

from collections import defaultdict
from typing import NamedTuple

from prefgui.rules import Account, Entry, Match, Message, Standing
from prefgui.rules.ledger import Amount
from prefgui.ui.scoresheet.pages import deal_heading
from prefgui.words import Words
from prefgui.words.scores import parties, sum_of


class Place(NamedTuple):
    """Where on the sheet a total runs."""

    account: Account
    seat: int
    other: int | None = None


class Figure(NamedTuple):
    place: Place
    deal: int
    total: Amount
    entries: tuple[Entry, ...]
    spent: int | None = None  # for a refa mark: the deal that it doubled

    @property
    def before(self) -> Amount:
        return self.total - sum(entry.amount for entry in self.entries)

    @property
    def is_refa(self) -> bool:
        return self.entries[0].account is Account.MARKS


Figures = dict[Place, list[Figure]]


def _total(standing: Standing, place: Place) -> Amount:
    if place.other is not None:
        return standing.against[place.seat][place.other]
    columns = {Account.BULE: standing.bule, Account.PULYA: standing.pulya, Account.GORA: standing.gora}
    return columns[place.account][place.seat]


def figures(match: Match) -> Figures:
    """A figure for each total that a deal changes. Refa marks stand among the bule, and the oldest is spent first."""
    found: Figures = defaultdict(list)
    unspent: dict[int, list[int]] = defaultdict(list)
    for index, settled in enumerate(match.settled):
        written: dict[Place, list[Entry]] = defaultdict(list)
        for entry in settled.entries:
            if entry.account is not Account.MARKS:
                written[Place(entry.account, entry.seat, entry.other)].append(entry)
                continue
            place = Place(Account.BULE, entry.seat)
            column, marks = found[place], unspent[entry.seat]
            if entry.amount > 0:
                marks.append(len(column))
                column.append(Figure(place, index, settled.standing.marks[entry.seat], (entry,)))
            elif marks:
                oldest = marks.pop(0)
                column[oldest] = column[oldest]._replace(spent=index)
        for place, entries in written.items():
            if sum(entry.amount for entry in entries):
                found[place].append(Figure(place, index, _total(settled.standing, place), tuple(entries)))
    return dict(found)


def trace(figure: Figure, match: Match, words: Words) -> list[str]:
    """The deal, the place with its old and new total, and the reasons."""
    told = [
        deal_heading(figure.deal, match.settled[figure.deal].deal.table, words),
        f"{words(parties(figure.entries[0]))}  {words.number(figure.before)} → {words.number(figure.total)}",
        *(f"{words(sum_of(entry))}  {words(entry.reason)}" for entry in figure.entries),
    ]
    if figure.spent is not None:
        told.append(words(Message("Spent in deal {number}", number=figure.spent + 1)))
    return told
