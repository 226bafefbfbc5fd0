"""Summaries of the history's records, and a cache of them that can always be made again."""

import json
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prefgui.bots.reputations import with_reputations
from prefgui.game import disk
from prefgui.game.lineage import fingerprints
from prefgui.game.statistics import SeatSummary, Summary, repeated_deals, summarise
from prefgui.records import BadRecord, load
from prefgui.rules import Message

# A line's checksum starts from its format, so a program ignores the lines of any format that it does not know.
CACHE_FORMAT = 2
WITHOUT_FINGERPRINTS = 1  # the format of 1.0.0, whose counts of mistakes still hold


class Damaged(NamedTuple):
    file: str
    cause: Message
    names: tuple[str, ...] = ()  # for the seats that the cause speaks of


class Listing(NamedTuple):
    summaries: dict[str, Summary]  # those in the cache whose files have not changed
    unread: int  # how many records are new or changed


class Cache:
    """Summaries, a line each, of which the last for a file counts. A line that fails its checksum is ignored."""

    def __init__(self, history: Path) -> None:
        self.path = history / "summaries.cache"
        self.summaries: dict[str, Summary] = {}
        try:
            lines = self.path.read_bytes().split(b"\n")[1:]
        except OSError:
            lines = []
        self._lines = len(lines)
        for line in lines:
            checksum, _, data = line.partition(b" ")
            if checksum == _checksum(data) or checksum == _checksum(data, WITHOUT_FINGERPRINTS):
                summary = Summary(*json.loads(data))
                seats = tuple(SeatSummary(*seat) for seat in summary.seats)
                self.summaries[summary.file] = summary._replace(seats=seats, fingerprints=tuple(summary.fingerprints))

    def add(self, summary: Summary) -> None:
        self.summaries[summary.file] = summary
        with suppress(OSError), self.path.open("a", encoding="ascii", newline="\n") as file:
            file.write(_line(summary))

    def keep_only(self, stamps: dict[str, str]) -> None:
        """Forget the files that have gone or changed, and drop the lines that are out of date."""
        self.summaries = {file: each for file, each in self.summaries.items() if stamps.get(file) == each.stamp}
        if self._lines != len(self.summaries):
            with suppress(OSError):
                disk.write_atomically(self.path, "".join(map(_line, self.summaries.values())), flush=False)


def _checksum(data: bytes, cache_format: int = CACHE_FORMAT) -> bytes:
    return b"%08x" % zlib.crc32(data, cache_format)


def _line(summary: Summary) -> str:
    """The line break comes first, so that a line cut short by a crash spoils no other."""
    data = json.dumps(summary, separators=(",", ":"))
    return f"\n{_checksum(data.encode()).decode()} {data}"


def stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size}"


def _files(history: Path) -> dict[str, os.stat_result]:
    found = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(history) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith(".pref") and entry.is_file():
                    found[entry.name] = entry.stat()
    return found


def survey(history: Path) -> Iterator[Listing | Summary | Damaged]:
    """A job for the worker: the listing; then, newest first, every record that the cache lacks; then, once more, each
    record whose share of repeated deals has changed."""
    try:
        files = _files(history)
    except OSError as error:
        yield Damaged(str(history), Message("it cannot be read: {cause}", cause=disk.cause(error)))
        return
    cache = Cache(history)
    cache.keep_only({file: stamp(status) for file, status in files.items()})
    current = {file for file, summary in cache.summaries.items() if len(summary.fingerprints) == summary.deals}
    unread = sorted(files.keys() - current, reverse=True)

    def read(file: str, repeated: int) -> Summary | Damaged:
        try:
            record = load(history / file)
        except BadRecord as bad:
            return Damaged(file, bad.reason, bad.names)
        old = cache.summaries.get(file)
        if old and old.repeated == repeated:
            summary = old._replace(fingerprints=fingerprints(record))
        else:
            summary = summarise(record, file, stamp(files[file]), files[file].st_mtime, repeated)
        cache.add(summary)
        return summary

    yield Listing(dict(cache.summaries), len(unread))
    for file in unread:
        yield read(file, 0)
    for file, repeated in repeated_deals(cache.summaries.values()).items():
        if repeated != cache.summaries[file].repeated:
            yield read(file, repeated)


def count_mistakes(history: Path, summaries: Sequence[Summary]) -> Iterator[Summary]:
    """A job for the worker: review each record's remaining deals, and yield its updated summary after each one."""
    from prefgui.coach import review  # only the worker needs the coach

    cache = Cache(history)
    for summary in summaries:
        try:
            record = load(history / summary.file)
        except BadRecord:
            continue  # gone or damaged since the survey: the next one will say so
        for settled in record.match.settled[summary.reviewed : summary.deals]:
            deal = with_reputations(settled.deal, record.players)
            judged = record.chosen_moves(summary.reviewed), record.hinted_moves(summary.reviewed)
            seats = tuple(
                own._replace(judged=own.judged + 1, mistakes=own.mistakes + review.mistakes(deal, seat, *judged))
                if not own.bot and deal.has_cards and seat in deal.table.active
                else own
                for seat, own in enumerate(summary.seats)
            )
            summary = summary._replace(seats=seats, reviewed=summary.reviewed + 1)
            cache.add(summary)
            yield summary
