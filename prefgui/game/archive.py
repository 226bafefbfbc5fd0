"""The history: a folder with a record for each finished or abandoned match."""

import hashlib
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from prefgui.game import disk, folders
from prefgui.game.lineage import continues
from prefgui.records import BadRecord, Record, load, write

LOCK_TIMEOUT = 2  # seconds to wait for another running copy that is storing a match


def folder() -> Path:
    return folders.data_folder() / "history"


def store(record: Record, undone: Record | None = None) -> Path:
    """Make sure that the history has the record's finished deals, and return the file that does. Raises `OSError`.

    A file of the same match is replaced only if the record continues it, or if it is the record `undone`, whose last
    deal the player has taken back. If the match went another way in it, the record gets a file beside it.
    """
    text, stem = write(record), _stem(record)
    with suppress(OSError):
        if (path := folder() / f"{stem}.pref").read_bytes() == text.encode(errors="replace"):
            return path  # found without the lock, which a read-only home would refuse
    folder().mkdir(parents=True, exist_ok=True)
    with FileLock(folder().with_suffix(".lock"), timeout=LOCK_TIMEOUT):
        stored = _stored(stem)
        for path, old in stored.items():
            if continues(old, record) and (old != undone or old == record):
                return path
        for path, old in stored.items():
            if continues(record, old) or old == undone:
                with suppress(disk.ProtectedFile):
                    disk.write_atomically(path, text)
                    return path
        names = (folder() / (f"{stem}-{branch}.pref" if branch > 1 else f"{stem}.pref") for branch in count(1))
        path = next(name for name in names if not name.exists())
        disk.write_atomically(path, text)
        return path


def _stem(record: Record) -> str:
    """How the names of a match's files begin: with the date, so that they sort by age."""
    identity = f"{record.date} {record.number}" if record.date or record.number is not None else write(record)
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:12]
    began = "-".join(re.findall(r"[0-9]+", record.date[:19])) or "0"
    return f"{began}-{digest}"


def _stored(stem: str) -> dict[Path, Record]:
    """The match's files. One that cannot be read is left out, and so is never replaced."""
    found = {}
    for path in sorted(folder().glob(f"{stem}*.pref")):
        with suppress(BadRecord):
            found[path] = load(path)
    return found
