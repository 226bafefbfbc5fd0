"""`prefgui replay`: check records and print their scores."""

import gc
from collections.abc import Iterator, Sequence

from prefgui.cli.per_file import FileReport, file_parser, report_each_file
from prefgui.records import Record
from prefgui.records.notation import spell_contract, spell_move
from prefgui.rules import Book, Deal, Entry, Match, Standing, variant_of
from prefgui.rules.ledger import Amount
from prefgui.words import Words
from prefgui.words.scores import entry_line, headline


def main(arguments: list[str]) -> int:
    gc.set_threshold(100_000)  # a replay makes no cycles, and looking for them would take a third of its time
    return report_each_file(file_parser("replay").parse_intermixed_args(arguments), _replay)


def _replay(record: Record, words: Words) -> FileReport:
    match = record.match
    deals = [_deal(settled.deal, settled.entries) for settled in match.settled]
    deal, rules = match.deal, match.rules
    facts = {
        "variant": rules.variant,
        "players": record.names,
        "deals": [*deals, _deal(deal, ())] if deal else deals,
        "to_move": _seat(deal.table.turn) if deal else None,
        "legal": [spell_move(move, rules) for move in deal.legal_moves()] if deal else [],
        "over": record.over,
        **_totals(match),
        "results": [round(float(result), 2) for result in match.results],
        "warnings": [words(warning) for warning in record.warnings],
    }
    return FileReport(facts, _summary(record, words))


def _seat(seat: int | None) -> int | None:
    return None if seat is None else seat + 1


def _deal(deal: Deal, entries: Sequence[Entry]) -> dict[str, object]:
    table = deal.table
    facts: dict[str, object] = {
        "finished": deal.finished,
        "declarer": _seat(table.declarer),
        "contract": spell_contract(table.contract) if table.contract else None,
        "tricks": table.won,
    }
    if table.agreed:
        facts["agreed"] = True
    if not deal.has_cards:
        facts["cardless"] = True
    if table.rules.book is Book.POT:
        change = Standing.blank(table.rules.players).post(entries)
        facts |= {"payments": change.units, "pot": change.pot} if deal.finished else {"payments": None, "pot": None}
    return facts


def _totals(match: Match) -> dict[str, object]:
    def number(amount: Amount) -> float:
        return int(amount) if amount == int(amount) else float(amount)

    standing = match.standing
    against = [list(map(number, row)) for row in standing.against]
    if match.rules.book is Book.BULE:
        return {"sheet": {"bule": standing.bule, "supe": against}}
    if match.rules.book is Book.PULYA:
        return {"sheet": {"pulya": standing.pulya, "gora": standing.gora, "whists": against}}
    return {"balances": standing.units, "pot": standing.pot}


def _summary(record: Record, words: Words) -> Iterator[str]:
    match = record.match
    yield words(variant_of(match.rules).title)
    for number, settled in enumerate(match.settled, 1):
        tricks = "/".join(map(str, settled.deal.table.won))
        yield f"Deal {number}: {words(headline(settled.deal.table))} (tricks {tricks})"
        yield from (f"  {words(entry_line(entry))}" for entry in (*settled.entries, *settled.refill))
    if match.deal and match.deal.table.turn is not None:
        legal = " ".join(spell_move(move, match.rules) for move in match.deal.legal_moves())
        yield f"Deal {len(match.settled) + 1}: {words.name(match.deal.table.turn)} to move: {legal}"
    results = (
        f"{words.name(seat)} {words.number(match.results[seat], signed=True)}" for seat in match.rules.live_seats
    )
    yield f"{'Final results' if record.over else 'Results so far'}: {', '.join(results)}"
