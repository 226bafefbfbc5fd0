"""Writing a record."""

from collections.abc import Iterator
from itertools import groupby

from prefgui.records.notation import spell_cards, spell_move, spell_options
from prefgui.records.record import FORMAT, Record, tidy_name
from prefgui.records.stated_results import agreement_lines, cardless_lines
from prefgui.rules import Deal, Phase


class Scribe:
    """Writes a growing record again and again, without spelling out its finished deals each time."""

    def __init__(self) -> None:
        self._written: dict[int, tuple[Deal, str]] = {}

    def write(self, record: Record) -> str:
        parts, played_out = ["\n".join(_header(record)) + "\n"], dict(record.played_out)
        hinted: dict[int, str] = {}
        for index, place in sorted(record.hinted):
            hinted[index] = f"{hinted.get(index, 'hinted:')} {place + 1}"
        for index, deal in enumerate(record.match.deals):
            if index not in self._written or self._written[index][0] is not deal:
                self._written[index] = deal, "\n".join(_deal(deal)) + "\n"
            assisted = "assisted: yes\n" if index in record.assisted else ""
            claimed = f"claimed: {played_out[index]}\n" if index in played_out else ""
            hints = f"{hinted[index]}\n" if index in hinted else ""
            parts.append(f"deal {index + 1}\n{assisted}{claimed}{hints}{self._written[index][1]}")
        return "\n".join(parts)


def write(record: Record) -> str:
    return Scribe().write(record)


def _header(record: Record) -> Iterator[str]:
    rules = record.match.rules
    stated = any(deal.cardless or deal.table.agreed for deal in record.match.deals)
    keys = [("format", str(FORMAT if stated else 1)), ("variant", rules.variant), ("options", spell_options(rules))]
    keys += [(f"player {seat}", tidy_name(player.name)) for seat, player in enumerate(record.players, 1)]
    keys += [(f"bot {seat}", player.bot) for seat, player in enumerate(record.players, 1)]
    keys += [(f"temperament {seat}", player.temperament) for seat, player in enumerate(record.players, 1)]
    keys += [("number", "" if record.number is None else str(record.number)), ("date", record.date)]
    keys += [("real table", "yes" if record.real_table else ""), ("last lap at", record.last_lap_at)]
    keys += [("last deal", str(record.match.last_deal or ""))]
    keys += [("stopped", "yes" if record.stopped else ""), *record.notes]
    return (f"{key}: {value}" for key, value in keys if value)


def _deal(deal: Deal) -> Iterator[str]:
    table, cards = deal.table, deal.as_dealt
    yield f"dealer: {table.dealer + 1}"
    if deal.cardless:
        yield from cardless_lines(deal.cardless)
        return
    yield from (f"hand {seat}: {spell_cards(hand)}" for seat, hand in enumerate(cards.hands, 1) if hand)
    yield f"talon: {spell_cards(cards.talon)}"
    for _, run in groupby(zip(table.history, deal.moves, strict=True), key=lambda pair: _line_group(pair[0].phase)):
        yield "moves: " + " ".join(spell_move(move, table.rules) for _, move in run)
    if table.agreed:
        yield from agreement_lines(table)


def _line_group(phase: Phase) -> Phase:
    """Moves are written on three lines: the auction, the calls after it, and the cards."""
    return phase if phase in (Phase.AUCTION, Phase.PLAY) else Phase.DECLARATION
