"""The list of matches that wait to be resumed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from prefgui.game.record_store import WaitingMatch
from prefgui.rules import Message, Who, variant_of
from prefgui.ui.common import controls
from prefgui.ui.common.dates import date_text
from prefgui.ui.common.painted_text import RIGHT
from prefgui.ui.common.text_grid import Cell, Column, GridContent, TextGrid
from prefgui.ui.common.widgets import label
from prefgui.words import Words


class UnfinishedMatches(QDialog):
    chosen = Signal(object)  # a WaitingMatch

    def __init__(self, parent: QWidget, words: Words, matches: Sequence[WaitingMatch]) -> None:
        super().__init__(parent)
        self._matches = matches
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(words(Message("Unfinished matches")))
        self.grid = TextGrid(lines=2)
        self.grid.setAccessibleName(self.windowTitle())
        self.grid.fill(_page(matches, replace(words, names=(), listener=None)))
        self.grid.choose(0)
        self.grid.row_opened.connect(self._resume)
        resume = controls.button(words, Message("Resume this match"), self._resume)
        some = Message("If the match on the table is unfinished, it will wait here in its turn.")
        none = Message("No other match is unfinished. One that you keep for later will wait here.")
        column = QVBoxLayout(self)
        column.addWidget(self.grid, 1)
        column.addWidget(label(words(some if matches else none), wrap=True))
        column.addLayout(controls.row(None, resume, controls.button(words, Message("Close"), self.close)))
        self.grid.setVisible(bool(matches))
        resume.setVisible(bool(matches))
        self.resize(*(820, 380) if matches else (420, 120))

    def _resume(self) -> None:
        match = self._matches[max(0, self.grid.currentIndex().row())]
        self.close()
        self.chosen.emit(match)


def _page(matches: Sequence[WaitingMatch], words: Words) -> GridContent:
    """A row for each match, with its players and their results in seat order."""
    seats = max((len(match.record.match.rules.live_seats) for match in matches), default=3)
    columns = [
        Column(words(Message("Last played")), 16),
        Column(words(Message("Variant")), 18, stretch=1),
        Column(words(Message("Deals")), 8, RIGHT),
        *(Column(words.of(Who(seat)), 14, stretch=1, ruled=True) for seat in range(seats)),
    ]
    return GridContent.of(columns, [[*_row(match, words), Cell(), Cell()][: len(columns)] for match in matches])


def _row(match: WaitingMatch, words: Words) -> list[Cell]:
    record, written = match.record, datetime.fromtimestamp(match.written / 1e9)
    words = controls.words_for(words, record)
    state = words(Message("finished", context="a match")) if record.over else ""
    state = state or (words(Message("Real table")) if record.real_table else "")
    return [
        Cell(date_text(written.isoformat(timespec="seconds"), words), note=f"{written:%H:%M}"),
        Cell(words(variant_of(record.match.rules).title), note=state),
        Cell(str(len(record.match.settled))),
        *(
            Cell(words.names[seat] or words.of(Who(seat)), note=words.number(result, True, 1), strong=not player.bot)
            for seat, (player, result) in enumerate(zip(record.players, record.match.results, strict=True))
            if seat in record.match.rules.live_seats
        ),
    ]
