"""A JSON file with a list of entries, which several running copies may change."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from filelock import FileLock

from prefgui.game import disk, folders
from prefgui.rules import Message

FORMAT = 1
LOCK_TIMEOUT = 2  # seconds to wait for another running copy


class StoredEntry(Protocol):
    @property
    def key(self) -> object:
        """What tells it from the file's other entries."""

    def to_json(self) -> dict[str, Any]: ...

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """Raises `LookupError`, `TypeError` or `ValueError`."""


_E = TypeVar("_E", bound=StoredEntry)
_T = TypeVar("_T")


def folder() -> Path:
    return folders.data_folder() / "practice"


def typed(value: object, kind: type[_T]) -> _T:
    """For `from_json`. Raises `TypeError`."""
    if type(value) is not kind:
        raise TypeError(value)
    return value


def number(value: object, least: float = -1e12) -> float:
    """For `from_json`. Raises `ValueError`."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= 1e12:
        raise ValueError(value)
    return value


class EntryFile(Generic[_E]):
    """It never raises: `troubles` says what went wrong. Entries that cannot be read are passed over, and stay."""

    def __init__(self, name: str, kind: type[_E]) -> None:
        self.path, self._kind = folder() / name, kind
        self.troubles: list[Message] = []

    def read(self) -> list[_E]:
        stored = self._load(may_set_aside=False)
        if stored is None:  # perhaps damaged, which only the holder of the lock may act on
            self.update(lambda _: [])
            return []
        return [entry for entry in self._parsed(stored) if entry is not None]

    def update(self, change: Callable[[dict[object, _E]], list[_E]], remove: object = None) -> bool:
        """`change` is given the entries by key, and returns those to add or replace. `remove` is a key."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_TIMEOUT):
                stored = self._load(may_set_aside=True)
                if stored is None or stored["format"] > FORMAT:
                    return False
                rows, parsed = stored["entries"], self._parsed(stored)
                places = {entry.key: place for place, entry in enumerate(parsed) if entry is not None}
                changed = change({entry.key: entry for entry in parsed if entry is not None})
                for entry in changed:
                    if entry.key in places:
                        rows[places[entry.key]] |= entry.to_json()
                    else:
                        rows.append(entry.to_json())
                if remove in places:
                    del rows[places[remove]]
                if changed or remove in places:
                    disk.remove_temporaries(self.path)
                    disk.write_atomically(self.path, _text(stored))
        except OSError as error:
            self._tell(Message("Your practice could not be saved: {cause}.", cause=disk.cause(error)))
            return False
        return True

    def _load(self, may_set_aside: bool) -> dict[str, Any] | None:
        """None when there is a file that must not be overwritten."""
        empty = {"format": FORMAT, "entries": []}
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return empty
        except OSError as error:
            cause = disk.cause(error)
            self._tell(Message("{path} could not be read: {cause}.", path=str(self.path), cause=cause))
            return None
        except (ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict) and type(stored.get("format")) is int:
            if stored["format"] > FORMAT:
                self._tell(Message("{path} comes from a newer prefgui, so it is left alone.", path=str(self.path)))
                return stored | {"entries": []}
            if isinstance(stored.get("entries"), list):
                return stored
        if not may_set_aside:
            return None
        kept = disk.set_aside(self.path)
        self._tell(Message("A file of your practice was damaged. It has been kept as {path}.", path=str(kept)))
        return empty

    def _parsed(self, stored: dict[str, Any]) -> list[_E | None]:
        entries: list[_E | None] = []
        for row in stored["entries"]:
            try:
                entries.append(self._kind.from_json(typed(row, dict)))
            except (LookupError, TypeError, ValueError):
                entries.append(None)
        if unreadable := entries.count(None):
            self._tell(Message("Entries of {path} that could not be read: {n}.", path=str(self.path), n=unreadable))
        return entries

    def _tell(self, trouble: Message) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)


def _text(stored: dict[str, Any]) -> str:
    """An entry to a line."""
    head = json.dumps({key: value for key, value in stored.items() if key != "entries"})
    rows = ",\n".join(map(json.dumps, stored["entries"]))
    return f'{head[:-1]}, "entries": [\n{rows}\n]}}\n'
