"""`prefgui solve`: the result of a deal with all cards known."""

from collections.abc import Mapping
from functools import partial

from prefgui.cli.per_file import FileReport, file_parser, report_each_file
from prefgui.records import Record
from prefgui.rules import Card, Message
from prefgui.solver import deals, raspasy
from prefgui.words import Words


def main(arguments: list[str]) -> int:
    options = file_parser("solve")
    options.add_argument("--value-only", action="store_true", help="leave out the result after each card")
    parsed = options.parse_args(arguments)
    return report_each_file(parsed, partial(_solve, each_card=not parsed.value_only))


def _solve(record: Record, words: Words, each_card: bool) -> FileReport:
    deal = record.match.deal
    if deal is None:
        raise deals.Unsolvable(Message("no deal is in play"))
    table = deal.table
    value: int
    cards: Mapping[Card, int] = {}
    counted = deals.seats(table)[0] if deals.two_sided(table) else table.turn
    assert counted is not None
    fewest: dict[int, int] = {}
    if table.raspasy:
        fewest = {seat: raspasy.fewest_tricks(deal, seat) for seat in raspasy.counted_seats(table)}
        key, value = "tricks", fewest[counted]
        if each_card:
            cards = raspasy.fewest_tricks_by_card(deal, counted)
    elif deals.made_or_not(table):
        key, value = "made", deals.made(deal)
        if each_card:
            cards = deals.made_by_card(deal)
    else:
        key, value = "tricks", deals.tricks(deal)
        if each_card:
            cards = deals.tricks_by_card(deal)

    def outcome(result: int) -> str:
        if key == "made":
            return "makes the contract" if result else "fails"
        return f"takes {result} {'trick' if result == 1 else 'tricks'}"

    assert table.turn is not None
    name = words.name(counted)
    lines = [f"with all cards known, {name} {outcome(value)}"]
    if fewest:
        each = ", ".join(f"{words.name(seat)} {tricks}" for seat, tricks in fewest.items())
        lines = [f"with all cards known, the fewest tricks that each can be sure of: {each}"]
    for result in sorted(set(cards.values()), reverse=not fewest):
        group = " ".join(repr(card) for card in reversed(list(cards)) if cards[card] == result)
        lines.append(f"  {words.name(table.turn)} plays {group}: {name} {outcome(result)}")
    facts: dict[str, object] = {key: value}
    if fewest:
        facts |= {"seat": counted + 1, "fewest": [fewest.get(seat) for seat in range(table.rules.players)]}
    if each_card:
        facts["cards"] = {repr(card): result for card, result in cards.items()}
    return FileReport(facts, lines)
