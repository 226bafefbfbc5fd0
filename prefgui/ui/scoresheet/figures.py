"""The running totals on a paper sheet, each with the deal and the entries behind it."""

from collections import defaultdict
from typing import NamedTuple

from prefgui.rules import Account, Entry, Match, Message, Standing
from prefgui.rules.ledger import Amount
from prefgui.ui.scoresheet.tables import deal_heading
from prefgui.words import Words
from prefgui.words.scores import parties, sum_of


class SheetField(NamedTuple):
    """The part of the sheet for one total: a seat's account, against `other` for whists and supe."""

    account: Account
    seat: int
    other: int | None = None


class SheetFigure(NamedTuple):
    """A total as it was written after a deal, with the entries that changed it."""

    field: SheetField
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


FiguresByField = dict[SheetField, list[SheetFigure]]


def _total(standing: Standing, field: SheetField) -> Amount:
    if field.other is not None:
        return standing.against[field.seat][field.other]
    columns = {Account.BULE: standing.bule, Account.PULYA: standing.pulya, Account.GORA: standing.gora}
    return columns[field.account][field.seat]


def figures(match: Match) -> FiguresByField:
    """A figure for each total that a deal changes. Refa marks stand among the bule, and the oldest is spent first."""
    found: FiguresByField = defaultdict(list)
    unspent: dict[int, list[int]] = defaultdict(list)
    for index, settled in enumerate(match.settled):
        written: dict[SheetField, list[Entry]] = defaultdict(list)
        for entry in settled.entries:
            if entry.account is not Account.MARKS:
                written[SheetField(entry.account, entry.seat, entry.other)].append(entry)
                continue
            field = SheetField(Account.BULE, entry.seat)
            column, marks = found[field], unspent[entry.seat]
            if entry.amount > 0:
                marks.append(len(column))
                column.append(SheetFigure(field, index, settled.standing.marks[entry.seat], (entry,)))
            elif marks:
                oldest = marks.pop(0)
                column[oldest] = column[oldest]._replace(spent=index)
        for field, entries in written.items():
            if sum(entry.amount for entry in entries):
                found[field].append(SheetFigure(field, index, _total(settled.standing, field), tuple(entries)))
    return dict(found)


def trace(figure: SheetFigure, match: Match, words: Words) -> list[str]:
    """The deal, the place with its old and new total, and the reasons."""
    lines = [
        deal_heading(figure.deal, match.settled[figure.deal].deal.table, words),
        f"{words(parties(figure.entries[0]))}  {words.number(figure.before)} → {words.number(figure.total)}",
        *(f"{words(sum_of(entry))}  {words(entry.reason)}" for entry in figure.entries),
    ]
    if figure.spent is not None:
        lines.append(words(Message("Spent in deal {number}", number=figure.spent + 1)))
    return lines
