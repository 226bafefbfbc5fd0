"""What the kept records say of each player: contracts, defences, results and mistakes."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from prefgui.game.lineage import fingerprints
from prefgui.records import Record
from prefgui.rules import Ending, Role, Table, tricks_needed
from prefgui.rules.scoring import books


class Identity(NamedTuple):
    """A player from match to match. One without a name is known by the seat, unless the only person there."""

    name: str
    bot: str
    seat: int | None = None


class SeatSummary(NamedTuple):
    """One seat in one match."""

    name: str
    bot: str
    result: float
    declared: int
    made: int
    defended: int
    held: int
    judged: int = 0  # the deals in which this seat's mistakes have been counted
    mistakes: int = 0
    repeated_result: float = 0  # the part of the result that comes from repeated deals


class Summary(NamedTuple):
    """One record."""

    file: str
    stamp: str  # changes when the file does
    date: str
    began: float  # seconds since 1970
    variant: str
    deals: int
    seats: tuple[SeatSummary, ...]
    reviewed: int = 0  # deals gone through for mistakes, from the first
    fingerprints: tuple[str, ...] = ()  # of the deals
    repeated: int = 0  # deals, from the first, that another record has too, and that are counted there
    real_table: bool = False

    @property
    def players(self) -> tuple[Identity, ...]:
        alone = sum(not each.bot for each in self.seats) == 1
        return tuple(
            Identity(each.name, each.bot, None if each.name or (alone and not each.bot) else seat)
            for seat, each in enumerate(self.seats)
        )

    @property
    def unreviewed(self) -> int:
        """Only people's mistakes are counted, and a real table's deals have no cards to judge."""
        if self.real_table:
            return 0
        return self.deals - self.reviewed if any(not seat.bot for seat in self.seats) else 0


class Tally(NamedTuple):
    """One player over some matches."""

    matches: int = 0
    won: int = 0  # a shared first place counts, unless everyone shares it
    result: float = 0
    declared: int = 0
    made: int = 0
    defended: int = 0
    held: int = 0
    judged: int = 0
    mistakes: int = 0


def declared(table: Table, seat: int) -> bool:
    return table.declarer == seat and table.contract is not None and table.ending is not Ending.THROWN_IN


def defended(table: Table, seat: int) -> bool:
    """Whether the seat defended on its own account, so not as a guest or a passer."""
    answers = table.roles[seat] in (Role.DEFENDER, Role.HOST, Role.DOUBLER, Role.CATCHER)
    return answers and table.ending in (Ending.PLAYED, Ending.CONCEDED)


def held(table: Table, seat: int) -> bool:
    """A defence holds if it escapes the penalty for too few tricks; where there is none, if the contract fails."""
    if table.ending is Ending.CONCEDED or all(tricks_needed(table, each) is None for each in (*table.defenders, seat)):
        return not table.made
    return not tricks_needed(table, seat)


def summarise(record: Record, file: str, stamp: str, written: float, repeated: int = 0) -> Summary:
    """`written` dates a record that does not say when it began. The first `repeated` deals are not counted."""
    match = record.match
    tables = [settled.deal.table for settled in match.settled[repeated:]]
    before = books.results(match.rules, match.settled[repeated - 1].standing) if repeated else [0] * match.rules.players
    seats = []
    for seat in match.rules.live_seats:
        player, result = record.players[seat], match.results[seat]
        contracts = [table.made for table in tables if declared(table, seat)]
        defences = [held(table, seat) for table in tables if defended(table, seat)]
        counts = len(contracts), sum(contracts), len(defences), sum(defences)
        seats.append(SeatSummary(player.name, player.bot, float(result), *counts, repeated_result=float(before[seat])))
    try:
        date, began = record.date, datetime.fromisoformat(record.date).timestamp()
    except (ValueError, OverflowError, OSError):
        date, began = datetime.fromtimestamp(written).isoformat(timespec="seconds"), written
    variant, deals = match.rules.variant, len(match.settled)
    prints = fingerprints(record)
    return Summary(
        file, stamp, date, began, variant, deals, tuple(seats), repeated, prints, repeated, record.real_table
    )


def repeated_deals(summaries: Iterable[Summary]) -> dict[str, int]:
    """For each file, how many of its deals are counted in another. Deals that several share count in the longest."""
    seen: set[str] = set()
    repeated = {}
    for summary in sorted(summaries, key=lambda summary: (-summary.deals, len(summary.file), summary.file)):
        repeated[summary.file] = len(seen.intersection(summary.fingerprints))
        seen.update(summary.fingerprints)
    return repeated


def tally(summaries: Iterable[Summary], who: Identity) -> Tally:
    """A record that only repeats another's deals is left out."""
    rows = []
    for summary in summaries:
        if who in (players := summary.players) and not 0 < summary.deals == summary.repeated:
            own = summary.seats[players.index(who)]
            results = [seat.result for seat in summary.seats]
            won = own.result == max(results) > min(results)
            counts = own.declared, own.made, own.defended, own.held, own.judged, own.mistakes
            rows.append(Tally(1, int(won), own.result - own.repeated_result, *counts))
    return Tally(*map(sum, zip(*rows, strict=True)))


def periods(summaries: Sequence[Summary], most: int) -> list[Sequence[Summary]]:
    """Runs of equally many matches, in the order given; the first may be short."""
    length = -(-len(summaries) // most) or 1
    return [summaries[max(0, end - length) : end] for end in range(len(summaries), 0, -length)][::-1]
