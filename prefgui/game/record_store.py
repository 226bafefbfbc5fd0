"""Keeps matches so that no played deal is lost: the current one, those that wait, and the history."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from prefgui.game import archive, autosave, disk
from prefgui.game.autosave import Slot
from prefgui.game.game import Progress, progress
from prefgui.records import BadRecord, Record
from prefgui.rules import Message


class UnsavedPlay(Exception):
    """Going on would lose play that no file holds, so the player has to be asked."""


class WaitingMatch(NamedTuple):
    """A match in the autosave folder that no running copy is playing."""

    path: Path
    record: Record  # unfinished, unless the history could not take it
    written: int  # nanoseconds since 1970


class RecordStore(ABC):
    """One match is the current one. Call `save` whenever it changes, and show what `take_problems` returns.

    A match leaves its slot only when the history has its finished deals, or when nothing was played in it.
    """

    def __init__(self, kind: str) -> None:
        """`kind` is that of the autosave's slots. Stores of different kinds leave each other's matches alone."""
        self.failure: Message | str = ""  # why the last autosave failed
        self._kind = kind
        self._problems: list[Message] = []
        self._known: dict[Path, WaitingMatch] = {}  # so that a slot is replayed again only when it has changed

    @property
    @abstractmethod
    def record(self) -> Record:
        """Of the current match."""

    @abstractmethod
    def _load(self, record: Record) -> None:
        """Make a record that was read from a slot the current match."""

    def _track(self, slot: Slot | None = None, written: int = 0, chosen: bool = False) -> None:
        """Call it when another match has become the current one."""
        self._slot = slot
        self._written = written  # the slot's time when it was read
        self._chosen = chosen  # by the player, so it is the one to come back even before a move is made
        self._autosaved = progress(self.record)
        self._saved: Progress | None = self._autosaved if slot else None  # in the slot, or in the history
        self._exported: Progress | None = None
        self._archived: Record | None = None

    def _resume_latest(self) -> bool:
        """False if there is no match to resume."""
        if latest := self._take_latest():
            slot, found = latest
            self._load(found.record)
            self._track(slot, found.written)
        return latest is not None

    @property
    def unsaved(self) -> bool:
        """Whether something has been played in the current match that no file holds."""
        now = progress(self.record)
        return now.begun and now not in (self._saved, self._exported)

    @property
    def failure_report(self) -> Message:
        return Message(
            "The match cannot be saved automatically: {cause}. Use Save As to keep it elsewhere.", cause=self.failure
        )

    def take_problems(self) -> list[Message]:
        """What has gone wrong since the last call, for the player. An autosave that keeps failing is reported once."""
        problems, self._problems = self._problems, []
        return problems

    def save(self) -> None:
        """Autosave the current match, and put it into the history if it is over."""
        record, now = self.record, progress(self.record)
        try:
            slot = self._writable_slot()
            slot.write(record)
        except OSError as error:
            self._report_failure(disk.cause(error))
        else:
            if self._chosen or (_has_people(record) and now != self._autosaved):
                autosave.set_last_played(slot, self._kind)
            self._saved = self._autosaved = now
            self._chosen, self.failure = False, ""
        if record.over and record is not self._archived and self._archive(record, undone=self._archived):
            self._archived, self._saved = record, now

    def exported(self, record: Record) -> None:
        """The player has saved this record to a file of their own."""
        self._exported = progress(record)

    def waiting(self) -> list[WaitingMatch]:
        """The other matches that can be resumed, the latest first."""
        found = []
        for slot in autosave.filled_slots(self._kind):
            if not (self._slot and slot.path == self._slot.path) and (match := self._open(slot)):
                slot.unlock()
                found.append(match)
        return [match for match in found if progress(match.record).begun]

    def resume(self, match: WaitingMatch, discard: bool = False) -> None:
        """Make a waiting match the current one, which waits in its turn. Raises `UnsavedPlay` as `start` does."""
        slot = Slot(match.path)
        found = self._open(slot)
        if found is None:
            self._problems.append(Message("That match is open in another window, or its file has gone."))
            return
        try:
            self._put_away(abandon=False, discard=discard)
        except UnsavedPlay:
            slot.unlock()
            raise
        self._load(found.record)
        self._track(slot, found.written, chosen=True)
        self.save()

    def close(self) -> None:
        """Free the slot. The match comes back at the next start, unless another copy has since played on in its own."""
        at_stake = _has_people(self.record) and _unfinished(self.record)
        if self._slot and self._slot.locked and at_stake and not self._other_match_played_last():
            autosave.set_last_played(self._slot, self._kind)
        if self._slot:
            self._slot.unlock()

    def _take_latest(self) -> tuple[Slot, WaitingMatch] | None:
        """The slot that was last played in; failing that, the latest unfinished match; failing that, any."""
        last = autosave.last_played(self._kind)
        free = [(slot, match) for slot in autosave.filled_slots(self._kind) if (match := self._open(slot))]
        free.sort(key=lambda pair: (pair[0].path != last, not _unfinished(pair[1].record)))
        for slot, match in free[1:]:
            if slot.locked and self._retire(match.record, abandon=False):
                slot.delete()
            slot.unlock()
        return free[0] if free else None

    def _open(self, slot: Slot) -> WaitingMatch | None:
        """A slot's match, with the slot locked unless the folder is read-only. None if another copy is playing it."""
        with suppress(OSError):
            if not slot.lock():
                return None
        known, written = self._known.get(slot.path), slot.written
        try:
            if known is None or known.written != written:
                known = self._known[slot.path] = WaitingMatch(slot.path, slot.read(), written)
            return known
        except FileNotFoundError:
            pass
        except OSError as error:
            self._report_unreadable(slot.path, disk.cause(error))
        except BadRecord as bad:
            path = slot.path
            with suppress(OSError):
                path = disk.set_aside(path)
            self._report_unreadable(path, bad.reason)
        slot.unlock()
        return None

    def _writable_slot(self) -> Slot:
        """A slot that was read without its lock is ours only if nobody has written it since. Raises `OSError`."""
        slot = self._slot
        if slot and not slot.locked:
            with suppress(OSError):
                if slot.lock() and slot.written != self._written:
                    slot.unlock()
        if not (slot and slot.locked):
            slot = self._slot = autosave.empty_slot(self._kind)
        self._known.pop(slot.path, None)
        return slot

    def _put_away(self, abandon: bool, discard: bool) -> None:
        retired = self._retire(self.record, abandon, undone=self._archived)
        if not retired:
            self.save()
            if self.unsaved and not discard:
                raise UnsavedPlay
            if (abandon or self.record.over) and not self.unsaved and not self.failure:
                self._problems.append(Message("You have a match waiting under “Unfinished matches”."))
        if self._slot:
            if retired and self._slot.locked:
                self._slot.delete()
            self._slot.unlock()

    def _retire(self, record: Record, abandon: bool, undone: Record | None = None) -> bool:
        """Put a match into the history if it is over or abandoned. True if it needs its slot no longer."""
        if record.over:
            return record is undone or self._archive(record, undone)
        if abandon and record.match.settled:
            return self._archive(replace(record, match=replace(record.match, deal=None), stopped=True))
        return abandon or not progress(record).begun

    def _archive(self, record: Record, undone: Record | None = None) -> bool:
        try:
            archive.store(record, undone)
        except OSError as error:
            problem = Message("The match could not be kept in the history: {cause}.", cause=disk.cause(error))
            if problem not in self._problems:
                self._problems.append(problem)
            return False
        return True

    def _other_match_played_last(self) -> bool:
        last = autosave.last_played(self._kind)
        if last is None or (self._slot and last == self._slot.path):
            return False
        try:
            return _unfinished(Slot(last).read())
        except (OSError, ValueError):
            return False

    def _report_failure(self, cause: Message | str) -> None:
        if cause != self.failure:
            self.failure = cause
            self._problems.append(self.failure_report)

    def _report_unreadable(self, path: Path, cause: Message | str) -> None:
        self._problems.append(
            Message(
                "The match in progress could not be resumed ({cause}). Its file has been kept as {path}.",
                cause=cause,
                path=str(path),
            )
        )


def _unfinished(record: Record) -> bool:
    return progress(record).begun and not record.over


def _has_people(record: Record) -> bool:
    return any(not record.players[seat].bot for seat in record.match.rules.live_seats)
