"""The score sheet line by line, and as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from prefgui.records.record import Record
from prefgui.rules import Account, Book, Match, Message, Rules, Standing, Table, Who
from prefgui.rules.ledger import Amount
from prefgui.rules.scoring import books
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS, POT, entry_line, game_name, headline

DEAL, CONTRACT, DECLARER, TRICKS = Message("Deal"), Message("Contract"), Message("Declarer"), Message("Tricks")
RESULT, BALANCE, STAKES, ASSISTED = Message("Result"), Message("Balance"), Message("Stakes"), Message("Assisted")
_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class ScoreRow(NamedTuple):
    """A deal, or the stakes paid after it. The opening stakes follow no deal."""

    deal: int | None
    table: Table | None  # None for stakes
    before: Standing
    after: Standing


def score_rows(match: Match) -> list[ScoreRow]:
    opening = match.settled[0].deal.table.standing if match.settled else match.standing
    found = [ScoreRow(None, None, Standing.blank(match.rules.players), opening)] if opening.pot else []
    for index, settled in enumerate(match.settled):
        table = settled.deal.table
        after = table.standing.post(settled.entries) if settled.refill else settled.standing
        found.append(ScoreRow(index, table, table.standing, after))
        if settled.refill:
            found.append(ScoreRow(index, None, after, settled.standing))
    return found


def balances(rules: Rules, standing: Standing) -> Sequence[Amount]:
    """Each seat's running total: its units in a pot game, or else its result so far."""
    return standing.units if rules.book is Book.POT else books.results(rules, standing)


def changes(rules: Rules, line: ScoreRow) -> list[Amount]:
    return [new - old for new, old in zip(balances(rules, line.after), balances(rules, line.before), strict=True)]


def csv_lines(record: Record, words: Words) -> Iterator[str]:
    """Text is quoted and numbers are not; text that a spreadsheet would take for a formula gets an apostrophe."""
    words = replace(words, for_display=False)
    for row in _csv_rows(record, words):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(_cell(value, words) for value in row)
        yield text.getvalue()


def _cell(value: object, words: Words) -> object:
    if isinstance(value, Amount):
        return int(value) if value == int(value) else round(float(value), 4)
    text = words.of(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text


def _heading(seat: int, account: Message) -> Message:
    return Message("{who}: {account}", who=Who(seat), account=account)


def _totals(rules: Rules, standing: Standing) -> Iterator[tuple[Message, Amount]]:
    """The running totals that this kind of sheet keeps, each with its heading."""
    seats = rules.live_seats
    if rules.book is Book.POT:
        yield from ((_heading(seat, BALANCE), standing.units[seat]) for seat in seats)
        if rules.has_pot:
            yield POT, standing.pot
        return
    own = {Account.PULYA: standing.pulya, Account.GORA: standing.gora}
    own, written = (own, Account.WHISTS) if rules.book is Book.PULYA else ({Account.BULE: standing.bule}, Account.SUPE)
    for seat in seats:
        yield from ((_heading(seat, ACCOUNTS[account]), column[seat]) for account, column in own.items())
        for other in (other for other in seats if other != seat):
            heading = Message(
                "{who}: {account} against {other}", who=Who(seat), account=ACCOUNTS[written], other=Who(other)
            )
            yield heading, standing.against[seat][other]


def _csv_rows(record: Record, words: Words) -> Iterator[list[object]]:
    match, rules = record.match, record.match.rules
    seats, live = range(rules.players), rules.live_seats
    headings: list[object] = [DEAL, CONTRACT, DECLARER, Message("Outcome"), ASSISTED]
    headings += [*(_heading(seat, TRICKS) for seat in seats), *(_heading(seat, Message("This deal")) for seat in live)]
    headings += [heading for heading, _ in _totals(rules, match.standing)]
    yield [*headings, *(_heading(seat, RESULT) for seat in live), Message("Entries")]
    for line in score_rows(match):
        table, entries = line.table, ""
        if table is None or line.deal is None:
            row: list[object] = ["", "", "", STAKES, "", *("" for _ in seats)]
        else:
            row = [
                line.deal + 1,
                game_name(table) if table.contract else "",
                "" if table.declarer is None else Who(table.declarer),
                headline(table),
                ASSISTED if line.deal in record.assisted else "",
                *(table.won[seat] if any(table.won) else "" for seat in seats),
            ]
            entries = "; ".join(words(entry_line(entry)) for entry in match.settled[line.deal].entries)
        totals = (total for _, total in _totals(rules, line.after))
        changed, results = changes(rules, line), books.results(rules, line.after)
        yield [*row, *(changed[seat] for seat in live), *totals, *(results[seat] for seat in live), entries]
