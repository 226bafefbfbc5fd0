"""Saving the score sheet as CSV, PDF or a record, a few rows at a time so that the window stays responsive."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from prefgui.game import disk
from prefgui.records import Record, write
from prefgui.records.spreadsheet import csv_lines
from prefgui.rules import Message
from prefgui.ui.common import dialogs
from prefgui.ui.scoresheet.printing import print_sheet
from prefgui.ui.scoresheet.tables import SCORE_SHEET
from prefgui.words import Words

TIME_SLICE = 0.015  # seconds of work before the event loop runs again


def _export(record: Record, words: Words, device: QIODevice) -> Iterator[None]:
    device.write("".encode("utf-8-sig"))  # without the mark, Excel garbles names outside ASCII
    for line in csv_lines(record, words):
        device.write(line.encode(errors="replace"))
        yield


def _write_record(record: Record, words: Words, device: QIODevice) -> Iterator[None]:
    device.write(write(record).encode(errors="replace"))
    yield


WRITERS = {"csv": _export, "pdf": print_sheet, "pref": _write_record}


class SheetSaver(QObject):
    began = Signal()
    ended = Signal(str)  # what to tell the player; empty after a failure, which has a box of its own

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    def ask(self, kind: str, record: Record, words: Words, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called only if the file has been saved."""
        date = "".join(char for char in record.date[:10] if char.isdigit() or char == "-")
        name = f"{'-'.join(filter(None, (record.match.rules.variant, date)))}.{kind}"
        save = partial(self.save, kind, record, words, then=then)
        dialogs.choose_new_file(self._window, words(SCORE_SHEET), f"{kind.upper()} (*.{kind})", name, save)

    def save(
        self, kind: str, record: Record, words: Words, path: Path, then: Callable[[], object] = lambda: None
    ) -> None:
        self._steps = self._saving(kind, record, words, path, then)
        self.began.emit()
        self._timer.start()

    def _work(self) -> None:
        until = time.monotonic() + TIME_SLICE
        for _ in self._steps:
            if time.monotonic() > until:
                return
        self._timer.stop()

    def _saving(
        self, kind: str, record: Record, words: Words, path: Path, then: Callable[[], object]
    ) -> Iterator[None]:
        made = QBuffer()
        made.open(QIODevice.OpenModeFlag.WriteOnly)
        yield from WRITERS[kind](record, words, made)
        try:
            disk.write_atomically(path, bytes(made.data().data()), make_folder=False)
        except OSError as error:
            failure = Message("{file} could not be saved: {cause}.", file=str(path), cause=disk.cause(error))
            dialogs.inform(self._window, words, failure)
            self.ended.emit("")
        else:
            self.ended.emit(words(Message("Saved as {file}.", file=path.name)))
            then()
