"""The score sheet's tables: the deals, one deal's entries, and the reckoning."""

from collections.abc import Sequence
from dataclasses import replace

from prefgui.records import Record
from prefgui.records.spreadsheet import (
    ASSISTED,
    BALANCE,
    CONTRACT,
    DEAL,
    DECLARER,
    RESULT,
    STAKES,
    TRICKS,
    Line,
    balances,
    changes,
)
from prefgui.rules import Account, Book, Ending, Match, Message, Scoring, Settled, Table, variant_of
from prefgui.rules.ledger import Amount
from prefgui.rules.scoring.common import multiplier
from prefgui.ui.common.dates import day
from prefgui.ui.common.painted_text import CENTRE, RIGHT
from prefgui.ui.common.text_grid import Cell, Column, Page
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS, POT, game_name, headline, parties, sum_of

SCORE_SHEET, ENTRIES, DEALS = Message("Score sheet"), Message("Entries"), Message("Deals")
ASSISTED_SIGN = "*"
NAME_IN_ENTRY = 14  # letters: an entry has two names and an account on one line


def title(record: Record, words: Words) -> str:
    return words(variant_of(record.match.rules).title)


def subtitle(record: Record, words: Words) -> str:
    parts = [day(record.date, words), words(Message("{n:# deal|# deals}", n=len(record.match.settled)))]
    if record.assisted:
        parts.append(f"{ASSISTED_SIGN} {words(Message('Assisted: a move was taken back'))}")
    return "  ·  ".join(filter(None, parts))


def deal_heading(index: int, table: Table, words: Words) -> str:
    return words(Message("Deal {number}: {what}", number=index + 1, what=headline(table)))


def _contract(table: Table, words: Words) -> Cell:
    told = words(headline(table))
    if table.contract is None or table.ending is Ending.THROWN_IN:
        return Cell(words(Message("Thrown in")) if table.ending is Ending.THROWN_IN else told, faded=True, told=told)
    name = words(Message("{contract!c}", contract=game_name(table)))
    sign = "" if table.declarer is None else "✓ " if table.made else "✗ "
    if table.rules.scoring in (Scoring.BALKAN, Scoring.SERBIAN) and (times := multiplier(table)) > 1:
        name, told = f"{name} ×{times}", f"{told} ×{times}"
    return Cell(sign + name, told=told)


def _tricks(table: Table, words: Words) -> Cell:
    if not table.tricks:
        return Cell(faded=True)
    counts = [str(won) if won or seat in table.playing else "–" for seat, won in enumerate(table.won)]
    told = ", ".join(f"{words.name(seat)} {count}" for seat, count in enumerate(counts))
    return Cell(" / ".join(counts), told=told)


def deals(record: Record, lines: Sequence[Line], words: Words) -> Page:
    """A row for each line. A seat's column has what the line paid it, then its balance."""
    rules = record.match.rules
    columns = [
        Column(words(DEAL), 6.5, RIGHT),
        Column(words(CONTRACT), 24, stretch=3),
        Column(words(DECLARER), 11, stretch=1),
        Column(words(TRICKS), 3.2 * rules.players + 1, CENTRE),
        *(Column(words.name(seat), 14, RIGHT, 1, ruled=True) for seat in range(rules.players)),
        *([Column(words(POT), 14, RIGHT, 1, ruled=True)] if rules.has_pot else []),
    ]

    def running(change: Amount, total: Amount) -> Cell:
        return Cell(words.number(total, places=1), words.number(change, True, 1) if change else "", faded=not change)

    def row(place: int) -> list[Cell]:
        line = lines[place]
        if line.table is None or line.deal is None:
            cells = [Cell(), Cell(words(STAKES), faded=True), Cell(), Cell()]
        else:
            number, declarer = str(line.deal + 1), line.table.declarer
            assisted = Cell(f"{ASSISTED_SIGN} {number}", told=f"{number}, {words(ASSISTED)}")
            cells = [
                assisted if line.deal in record.assisted else Cell(number, faded=True),
                _contract(line.table, words),
                Cell("" if declarer is None else words.name(declarer)),
                _tricks(line.table, words),
            ]
        cells += map(running, changes(rules, line), balances(rules, line.after))
        return [*cells, running(line.after.pot - line.before.pot, line.after.pot)][: len(columns)]

    return Page(columns, len(lines), row)


def entries(settled: Settled | None, words: Words) -> Page:
    names = (name if len(name) <= NAME_IN_ENTRY else f"{name[: NAME_IN_ENTRY - 1]}…" for name in words.names)
    words = replace(words, names=tuple(names))
    rows = [
        (Cell(words(parties(entry)), note=words(entry.reason)), Cell(words(sum_of(entry)), strong=True))
        for entry in ((*settled.entries, *settled.refill) if settled else ())
    ]
    if not rows:
        nothing = Message("Nothing is paid or written.") if settled else Message("No deal is selected.")
        return Page.of([Column(words(ENTRIES), 20, stretch=1)], [[Cell(words(nothing), faded=True)]])
    return Page.of((Column(words(ENTRIES), 20, stretch=1), Column("", 8, RIGHT)), rows)


def reckoning(match: Match, words: Words) -> Page:
    """From the totals to the results, a column to a seat. The signed rows add up to the last."""
    rules, standing, results = match.rules, match.standing, match.results
    seats = range(rules.players)

    def row(heading: Message, values: Sequence[Amount], signed: bool = True, told: str = "") -> list[Cell]:
        last = heading is RESULT
        figures = (Cell(words.number(value, signed), strong=last, faded=not signed) for value in values)
        return [Cell(words(heading), strong=last, faded=not signed, told=told), *figures]

    if rules.book is Book.POT:
        rows = [row(BALANCE, standing.units)]
        if rules.has_pot:
            rows.append(row(Message("Share of the pot"), [results[seat] - standing.units[seat] for seat in seats]))
    else:
        own = {Account.PULYA: standing.pulya, Account.GORA: standing.gora}
        own = own if rules.book is Book.PULYA else {Account.BULE: standing.bule}
        written = ACCOUNTS[Account.WHISTS if rules.book is Book.PULYA else Account.SUPE]
        converted = Message("Both, in whists") if rules.book is Book.PULYA else Message("Bule in supe")
        worth = [results[seat] - standing.net_against(seat) for seat in seats]
        rows = [
            *(row(ACCOUNTS[account], column, signed=False) for account, column in own.items()),
            row(converted, worth, told=words(method(match))),
            row(written, [sum(standing.against[seat]) for seat in seats]),
            row(
                Message("{account} against", account=written),
                [-sum(other[seat] for other in standing.against) for seat in seats],
            ),
        ]
    columns = [Column("", 17, stretch=1), *(Column(words.name(seat), 8.5, RIGHT, 1) for seat in seats)]
    return Page.of(columns, [*rows, row(RESULT, results)])


def method(match: Match) -> Message:
    """How a sheet's points become whists or supe."""
    if match.rules.book is Book.BULE:
        return Message("Each bula below the players' mean is worth 10 supe.")
    return Message(
        "Each point of pulya takes {n} off the gora. Each point of gora below the players' mean is worth 10 whists.",
        n=match.rules.sheet_weight,
    )
