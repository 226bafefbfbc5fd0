"""Records going in and out of the window: files and the clipboard."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from stat import S_ISREG

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from prefgui import records
from prefgui.game import disk
from prefgui.game.draft import diagram_text
from prefgui.records import Record
from prefgui.records.diagram import looks_like_diagram, read_diagram
from prefgui.rules import Match, Message, Refusal
from prefgui.ui.common import dialogs
from prefgui.ui.common.job_runner import QUICK_RECORD, JobRunner
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.table_controller import TableController
from prefgui.words import Words

MOST_WARNINGS = 6  # in the box itself; its details have them all


class RecordFiles(QObject):
    warned = Signal(object)  # a Message
    refused = Signal(str)  # why something could not be opened
    diagram_pasted = Signal(object)  # a Diagram, which names no dealer and no calls, and so is for the editor

    def __init__(self, window: QWidget, controller: TableController, matches: MatchController) -> None:
        super().__init__(window)
        self._window, self._controller, self._matches = window, controller, matches
        self.runner = JobRunner(self, timeout=120_000)

    @property
    def _words(self) -> Words:
        return self._controller.table.words

    @property
    def _kind(self) -> str:
        return f"{self._words(Message('Préférence records'))} (*.pref)"

    def choose_and_open(self) -> None:
        kinds = f"{self._kind};;{self._words(Message('All files'))} (*)"
        dialogs.choose_file(self._window, self._words(Message("Open a match")), kinds, self.open)

    def open(self, path: Path, then: Callable[[Record], object] | None = None) -> None:
        try:
            quick = S_ISREG((facts := path.stat()).st_mode) and facts.st_size <= QUICK_RECORD
        except OSError:
            quick = True

        def opened(record: Record) -> None:
            if then:
                then(record)
            self._show_warnings(record, Message("{file} is open, but parts of it were unclear:", file=path.name))

        self._read(path, quick, lambda record: self._matches.open_record(record, lambda: opened(record)))

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not looks_like_diagram(text):
            self._read(text, len(text) <= QUICK_RECORD, self._pasted)
            return
        try:
            self.diagram_pasted.emit(read_diagram(text))
        except Refusal as refusal:
            self.refused.emit(self._words(Message("The clipboard holds no deal: {cause}.", cause=refusal.reason)))

    def save_as(self) -> None:
        """Of the game on the table."""
        self.ask_consent(lambda: self._choose_file(self._controller.game.record, self.save))

    def save_match_as(self, then: Callable[[], object]) -> None:
        """Of the match, even while another game is on the table. `then` is called only if it has been saved."""
        match = self._matches.match

        def save(path: Path) -> None:
            if self.save(path, match.record):
                then()

        self.ask_consent(lambda: self._choose_file(match.record, save), len(match.people) > 1 and not match.over)

    def save(self, path: Path, record: Record | None = None) -> bool:
        record = record or self.record
        saved = self.write(path, records.write(record))
        if saved and record is self._matches.match.record:
            self._matches.store.exported(record)
        return saved

    def write(self, path: Path, text: str) -> bool:
        """Write a file that the player chose, or tell them why not."""
        try:
            disk.write_atomically(path, text, make_folder=False)
        except OSError as error:
            self.warned.emit(Message("{file} could not be saved: {cause}.", file=path.name, cause=disk.cause(error)))
            return False
        return True

    def _choose_file(self, record: Record, then: Callable[[Path], object]) -> None:
        date = record.date[:10] if re.fullmatch(r"[0-9-]{4,}", record.date[:10]) else "match"
        name, title = f"{record.match.rules.variant}-{date}.pref", self._words(Message("Save the match"))
        dialogs.choose_new_file(self._window, title, self._kind, name, then)

    def copy(self) -> None:
        self.ask_consent(lambda: QGuiApplication.clipboard().setText(records.write(self._deal_record())))

    def copy_diagram(self) -> None:
        """Of the hands as they were dealt."""
        deal, words = self._controller.game.deal, replace(self._words, listener=None)
        text = diagram_text(deal.as_dealt, deal.table.dealer, words)
        self.ask_consent(lambda: QGuiApplication.clipboard().setText(text))

    def show_number(self) -> None:
        text = Message(
            "This is match number {number}. Anyone who asks for it under Players gets the same cards.",
            number=str(self._matches.match.record.number),
        )
        shared = len(self._matches.match.people) > 1 and not self._matches.match.over
        self.ask_consent(lambda: dialogs.inform(self._window, self._words, text), shared)

    def ask_consent(self, then: Callable[[], object], shared: bool | None = None) -> None:
        """Before something that would show every hand to one of several people."""
        if shared is None:
            shared = self._controller.screen.shared and not self._controller.game.over
        if shared:
            self._controller.cover()
            question = Message("This gives away everyone’s cards. Does the whole table agree?")
            dialogs.confirm(
                self._window, self._words, question, Message("Everyone agrees"), then, Message("Keep them hidden")
            )
        else:
            then()

    @property
    def record(self) -> Record:
        game = self._controller.game
        return self._deal_record() if game.practice else game.record

    def _deal_record(self) -> Record:
        game = self._controller.game
        return Record(Match.of_deal(game.deal), game.record.players)

    def _pasted(self, record: Record) -> None:
        """One deal is played or looked at on the side; more are a match."""
        warn = partial(self._show_warnings, record, Message("The pasted text is open, but parts of it were unclear:"))
        if len(record.match.deals) == 1:
            self._matches.open_deal(record)
            warn()
        else:
            self._matches.open_record(record, warn)

    def _show_warnings(self, record: Record, heading: Message) -> None:
        if record.warnings:
            lines = [f"• {self._words(warning)}" for warning in record.warnings]
            box = dialogs.inform(self._window, self._words, heading)
            box.setText(
                "\n\n".join([box.text(), "\n".join(lines[:MOST_WARNINGS])]) + "\n…" * (len(lines) > MOST_WARNINGS)
            )
            if len(lines) > MOST_WARNINGS:
                box.setDetailedText("\n".join(lines))

    def _read(self, source: Path | str, quick: bool, then: Callable[[Record], object]) -> None:
        def done(found: Record | tuple[Message, tuple[str, ...]]) -> None:
            if isinstance(found, Record):
                then(found)
                return
            reason, names = found
            words = replace(self._words, names=names, listener=None)
            if isinstance(source, Path):
                self.refused.emit(words(Message("{file} cannot be opened: {cause}.", file=source.name, cause=reason)))
            else:
                self.refused.emit(words(Message("The clipboard holds no deal: {cause}.", cause=reason)))

        if quick:
            self.runner.cancel()
            done(records.attempt(source))
        else:
            self.runner.run(
                records.attempt, source, done=done, failed=lambda cause: done((Message("{cause}", cause=cause), ()))
            )
