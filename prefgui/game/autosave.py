"""The autosave folder: a file, called a slot, for each match. A running copy of the program locks the one it plays."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from prefgui.game import disk, folders
from prefgui.records import Record, Scribe, load

MATCH, REAL_TABLE = "match", "table"  # the kinds of slot, with which the files' names begin
_LAST_PLAYED = {MATCH: "last-played", REAL_TABLE: "last-scored"}


def folder() -> Path:
    return folders.data_folder() / "autosave"


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"))
        self._scribe = Scribe()

    @property
    def locked(self) -> bool:
        """Whether this object holds the lock."""
        return self._lock.is_locked

    @property
    def written(self) -> int:
        """When the file was last written, in nanoseconds since 1970; 0 if there is none."""
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return 0

    def lock(self) -> bool:
        """False if another running copy has the slot. Raises `OSError` if the folder cannot be written."""
        if not self.locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                probe = self.path.with_suffix(f".{os.getpid()}.probe")
                probe.touch()  # on Windows a folder that cannot be written also gives a timeout
                disk.delete(probe)
                return False
            disk.remove_temporaries(self.path)
        return True

    def unlock(self) -> None:
        self._lock.release()

    def read(self) -> Record:
        """Raises `OSError` if the file cannot be opened, and `BadRecord` if it is damaged."""
        self.path.open("rb").close()
        return load(self.path)

    def write(self, record: Record) -> None:
        """Raises `OSError`."""
        disk.write_atomically(self.path, self._scribe.write(record), flush=False)

    def delete(self) -> None:
        with suppress(OSError):
            disk.delete(self.path)


def filled_slots(kind: str = MATCH) -> list[Slot]:
    """The most recently written first."""
    try:
        paths = [
            path for path in folder().iterdir() if re.fullmatch(rf"{kind}-[0-9]+\.pref", path.name) and path.is_file()
        ]
    except OSError:
        return []
    return sorted(map(Slot, sorted(paths)), key=lambda slot: slot.written, reverse=True)


def empty_slot(kind: str = MATCH) -> Slot:
    """A slot with no match, locked. Raises `OSError`."""
    for number in count(1):
        slot = Slot(folder() / f"{kind}-{number}.pref")
        try:
            if not slot.path.exists() and slot.lock() and not slot.path.exists():  # it may be filled in between
                break
        except OSError:
            if not slot.path.with_suffix(".lock").exists():  # or else only this lock is out of reach
                raise
        slot.unlock()
    return slot


def last_played(kind: str = MATCH) -> Path | None:
    """The slot in which a person last played. The files' times cannot tell, since computer players write them too."""
    try:
        return folder() / (folder() / _LAST_PLAYED[kind]).read_text(encoding="utf-8")
    except (OSError, ValueError):
        return None


def set_last_played(slot: Slot, kind: str = MATCH) -> None:
    if last_played(kind) != slot.path:
        with suppress(OSError):
            disk.write_atomically(folder() / _LAST_PLAYED[kind], slot.path.name, flush=False)
