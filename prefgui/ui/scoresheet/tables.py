"""The score sheet's tables: the deals, one deal's entries, and the reckoning."""

from collections.abc import Sequence

from prefgui.game.deal_entry import only_declarer_counts
from prefgui.game.totals import running_totals, score_text, totals_by_deal
from prefgui.records import Record
from prefgui.records.spreadsheet import CONTRACT, DEAL, DECLARER, RESULT, TRICKS, ScoreRow
from prefgui.rules import Account, Book, Deal, Ending, Message, Settled, Table, Who, variant_of
from prefgui.rules.ledger import Amount
from prefgui.rules.scoring.common import multiplier
from prefgui.ui.common.dates import date_text
from prefgui.ui.common.painted_text import CENTRE, RIGHT
from prefgui.ui.common.score_lines import TOTAL, result_lines, with_short_names
from prefgui.ui.common.text_grid import Cell, Column, GridContent
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS, POT, game_name, headline, parties, sum_of

SCORE_SHEET, ENTRIES, DEALS = Message("Score sheet"), Message("Entries"), Message("Deals")
REAL_TABLE = Message("Real table")
ASSISTED_SIGN, AGREED_SIGN, CARDLESS_SIGN = "*", "=", "°"


def title(record: Record, words: Words) -> str:
    return words(variant_of(record.match.rules).title)


def subtitle(record: Record, words: Words) -> str:
    parts = [date_text(record.date, words), words(Message("{n:# deal|# deals}", n=len(record.match.settled)))]
    marks = {
        sign: meaning for index in range(len(record.match.settled)) for sign, meaning in _marks(record, index).items()
    }
    parts += [words(REAL_TABLE)] * record.real_table
    parts += [f"{sign} {words(meaning)}" for sign, meaning in marks.items()]
    return "  ·  ".join(filter(None, parts))


def deal_heading(index: int, table: Table, words: Words) -> str:
    return words(Message("Deal {number}: {what}", number=index + 1, what=headline(table)))


def _contract(table: Table, words: Words) -> Cell:
    description = words(headline(table))
    if table.contract is None or table.ending is Ending.THROWN_IN:
        return Cell(
            words(Message("Thrown in")) if table.ending is Ending.THROWN_IN else description,
            faded=True,
            description=description,
        )
    name = words(Message("{contract!c}", contract=game_name(table)))
    sign = "" if table.declarer is None else "✓ " if table.made else "✗ "
    if not table.rules.contras_are_separate and (times := multiplier(table)) > 1:
        name, description = f"{name} ×{times}", f"{description} ×{times}"
    return Cell(sign + name, description=description)


def _tricks(deal: Deal, words: Words) -> Cell:
    """Where a real table was asked for the declarer's count only, that is all that is shown."""
    table = deal.table
    if not any(table.won):
        return Cell()
    if table.declarer is not None and only_declarer_counts(deal):
        return Cell(words(Message("{n:# trick|# tricks}", n=table.won[table.declarer])))
    counts = {seat: table.won[seat] for seat in table.rules.live_seats}
    if table.rules.dummy_seat is not None and table.declarer is not None:  # the opponent plays both hands
        counts[table.partner(table.rules.dummy_seat)] = table.defence_tricks
    texts = {seat: str(won) if won or seat in table.playing else "–" for seat, won in counts.items()}
    description = ", ".join(f"{words.of(Who(seat))} {text}" for seat, text in texts.items())
    return Cell(" / ".join(texts.values()), description=description)


def _marks(record: Record, index: int) -> dict[str, Message]:
    """The signs that stand before a deal's number, and what they mean."""
    deal = record.match.settled[index].deal
    marks = {
        ASSISTED_SIGN: (index in record.assisted, Message("Assisted: a move was taken back")),
        AGREED_SIGN: (deal.table.agreed, Message("Ended by agreement")),
        CARDLESS_SIGN: (not (deal.has_cards or record.real_table), Message("Entered without cards")),
    }
    return {sign: meaning for sign, (applies, meaning) in marks.items() if applies}


def deals(record: Record, rows: Sequence[ScoreRow], words: Words) -> GridContent:
    """A seat's column has what each deal paid it, then its running total. Stakes change only the pot's column."""
    rules, totals = record.match.rules, totals_by_deal(record.match)
    columns = [
        Column(words(DEAL), 6.5, RIGHT),
        Column(words(CONTRACT), 24, stretch=3),
        Column(words(DECLARER), 11, stretch=1),
        Column(words(TRICKS), max(11, 3.2 * len(rules.live_seats) + 1), CENTRE),
        *(Column(words.name(seat), 14, RIGHT, 1, ruled=True) for seat in rules.live_seats),
        *([Column(words(POT), 14, RIGHT, 1, ruled=True)] if rules.has_pot else []),
    ]

    def running(before: Amount, after: Amount, text: str) -> Cell:
        changed = after != before
        return Cell(text, score_text(after - before, words) if changed else "", strong=changed, faded=not changed)

    def cells(index: int) -> list[Cell]:
        deal, table, before, after = rows[index]
        pot = [running(before.pot, after.pot, words.number(after.pot))] if rules.has_pot else []
        if table is None or deal is None:
            stakes = Message("Stakes: {n} each", n=(after.pot - before.pot) // rules.players)
            return [Cell(), Cell(words(stakes), faded=True), *[Cell()] * (2 + len(rules.live_seats)), *pot]
        number, marks, (old, new) = str(deal + 1), _marks(record, deal), totals[deal : deal + 2]
        marked = Cell(f"{''.join(marks)} {number}", description=", ".join([number, *map(words, marks.values())]))
        return [
            marked if marks else Cell(number, faded=True),
            _contract(table, words),
            Cell("" if table.declarer is None else words.name(table.declarer)),
            _tricks(record.match.settled[deal].deal, words),
            *(running(old[seat], new[seat], score_text(new[seat], words)) for seat in rules.live_seats),
            *pot,
        ]

    return GridContent(columns, len(rows), cells)


def narrow_deals(record: Record, rows: Sequence[ScoreRow], words: Words) -> GridContent:
    """The deals in two lines each: the declarer and tricks under the contract, and each change under its total."""
    wide = deals(record, rows, words)
    columns = [
        Column("", 5, RIGHT),
        Column(words(CONTRACT), 22, stretch=3),
        *(column._replace(width=8.5) for column in wide.columns[4:]),
    ]

    def cells(index: int) -> list[Cell]:
        number, contract, declarer, tricks, *totals = wide.row(index)
        note = "  ·  ".join(filter(None, (words.of(declarer.text), tricks.text)))
        totals = [total._replace(change="", note=total.change, description=total.full_text) for total in totals]
        return [number, contract._replace(note=note), *totals]

    return GridContent(columns, wide.rows, cells)


def entries(settled: Settled | None, words: Words) -> GridContent:
    words = with_short_names(words)
    rows = [
        (Cell(words(parties(entry)), note=words(entry.reason)), Cell(words(sum_of(entry)), strong=True))
        for entry in ((*settled.entries, *settled.refill) if settled else ())
    ]
    if not rows:
        nothing = Message("Nothing is paid or written.") if settled else Message("No deal is selected.")
        return GridContent.of([Column(words(ENTRIES), 20, stretch=1)], [[Cell(words(nothing), faded=True)]])
    return GridContent.of((Column(words(ENTRIES), 20, stretch=1), Column("", 8, RIGHT)), rows)


def reckoning(record: Record, words: Words) -> GridContent:
    """A column for each seat. The signed rows add up to the last: the running total, or at the end the result."""
    match = record.match
    rules, standing, seats = match.rules, match.standing, match.rules.live_seats
    last, results = (RESULT, match.results) if record.over else (TOTAL, running_totals(match))

    def row(heading: Message, values: Sequence[Amount], signed: bool = True, description: str = "") -> list[Cell]:
        strong = heading is last
        texts = (score_text(value, words) if signed else words.number(value) for value in values[: len(seats)])
        return [
            Cell(words(heading), strong=strong, faded=not signed, description=description),
            *(Cell(text, strong=strong, faded=not signed) for text in texts),
        ]

    if rules.book is Book.POT:
        rows = [row(*line) for line in result_lines(match)] if record.over else []
    else:
        own = {Account.PULYA: standing.pulya, Account.GORA: standing.gora}
        own = own if rules.book is Book.PULYA else {Account.BULE: standing.bule}
        written = ACCOUNTS[Account.WHISTS if rules.book is Book.PULYA else Account.SUPE]
        converted = Message("Both, in whists") if rules.book is Book.PULYA else Message("Bule in supe")
        worth = [results[seat] - standing.net_against(seat) for seat in seats]
        rows = [
            *(row(ACCOUNTS[account], column, signed=False) for account, column in own.items()),
            row(converted, worth, description=explanation(record, words)),
            row(written, [sum(standing.against[seat]) for seat in seats]),
            row(
                Message("{account} against", account=written),
                [-sum(other[seat] for other in standing.against) for seat in seats],
            ),
        ]
    columns = [Column("", 17, stretch=1), *(Column(words.name(seat), 8.5, RIGHT, 1) for seat in seats)]
    return GridContent.of(columns, [*rows, row(last, results)])


def explanation(record: Record, words: Words) -> str:
    """How the reckoning is made; empty where it is a plain sum."""
    rules = record.match.rules
    if rules.book is Book.BULE:
        return words(Message("Each bula below the players' mean is worth 10 supe."))
    if rules.book is Book.PULYA:
        method = Message(
            "Each point of pulya takes {n} off the gora. "
            "Each point of gora below the players' mean is worth 10 whists.",
            n=rules.sheet_weight,
        )
        return words(method)
    if not rules.has_pot:
        return ""
    if record.over:
        return words(Message("The pot of {pot} is shared equally.", pot=record.match.standing.pot))
    return words(Message("The total is what the deals have paid. The pot is settled when the match ends."))
