"""A deck or a folder of scans is imported once, in a separate process, into a cached zip file of pictures.

A process, because QSvgRenderer holds the GIL, and because a big deck or scan needs more memory than the game.
"""

import hashlib
import io
import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Event
from zipfile import BadZipFile, ZipFile

from prefgui.game import disk, folders
from prefgui.rules import Message, Refusal
from prefgui.ui.packs.look import CardSide, stem

CACHE_VERSION = 4  # raise it when the import changes, to outdate the caches
CACHED_PACKS = 20  # packs in the cache

PackSource = Path | dict[CardSide, Path]  # a deck's SVG, or the scans


class ImportCancelled(Exception):
    """Another pack was chosen, or the window closed, before the import ended."""


def cache_folder() -> Path:
    return folders.cache_folder() / "packs"


def imported_pictures(source: PackSource, cancelled: Event) -> ZipFile:
    """The pictures, named by `stem`. They stay in memory only if the cache cannot be written."""
    path = cache_folder() / f"{_fingerprint(source)}.zip"
    if archive := _cached(path):
        return archive
    pictures = _import_in_process(source, cancelled)
    _store(path, pictures)
    return _cached(path) or ZipFile(io.BytesIO(pictures))


def _fingerprint(source: PackSource) -> str:
    facts: list[object] = [CACHE_VERSION, source]
    for file in [source] if isinstance(source, Path) else source.values():
        try:
            status = file.stat()
        except OSError:
            raise Refusal(Message("the image {file} is broken or cannot be read", file=str(file))) from None
        facts += status.st_size, status.st_mtime_ns
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]


def _cached(path: Path) -> ZipFile | None:
    with suppress(OSError, BadZipFile, EOFError, NotImplementedError):
        archive = ZipFile(path)
        if archive.testzip() is None:
            with suppress(OSError):
                path.touch()
            return archive
        archive.close()  # or Windows would not let it be replaced
    return None


def _store(path: Path, pictures: bytes) -> None:
    with suppress(OSError):
        disk.write_atomically(path, pictures, flush=False)
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-CACHED_PACKS]:
            old.unlink()


def _import_in_process(source: PackSource, cancelled: Event) -> bytes:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_import, args=(source, theirs), daemon=True)
    with ours:
        try:
            with theirs:
                process.start()
            while not ours.poll(0.05):
                if cancelled.is_set():
                    raise ImportCancelled
            if reason := ours.recv():
                raise Refusal(reason)
            return ours.recv_bytes()
        except (EOFError, OSError):
            place = source if isinstance(source, Path) else next(iter(source.values())).parent
            raise Refusal(Message("the cards in {place} could not be read", place=str(place))) from None
        finally:
            if process.pid is not None:
                process.kill()
                process.join()


def _import(source: PackSource, answer: Connection) -> None:
    """Sends the reason for a refusal, or else None and then the zip file."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from prefgui.ui.packs import deck_import, scan_import  # pillow stays out of the game's own process

    out, reason = io.BytesIO(), None
    try:
        with ZipFile(out, "w") as archive:
            pictures = (
                deck_import.card_pictures(source) if isinstance(source, Path) else scan_import.card_pictures(source)
            )
            for side, picture in pictures:
                archive.writestr(stem(side), picture)
    except Refusal as refusal:
        reason = refusal.reason
    with suppress(BrokenPipeError):  # the game has ended meanwhile
        answer.send(reason)
        answer.send_bytes(out.getvalue())
