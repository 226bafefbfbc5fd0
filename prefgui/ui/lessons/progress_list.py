"""A panel that lists lessons or puzzles, with a tick on those that are done."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout

from prefgui.rules import Message
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words import Words

_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class Item(NamedTuple):
    text: str
    name: str  # in full
    done: bool
    begin: Callable[[], None]


class Section(NamedTuple):
    heading: Message
    items: Sequence[Item]
    columns: int


class ProgressList(Panel):
    def __init__(
        self, title: Message, sections: Sequence[Section], words: Words, others: Sequence[Choice] = ()
    ) -> None:
        """`others` are buttons that lead to other lists."""
        super().__init__(words(title), passing=True, width=680)
        self._words = words
        self._rows: list[list[Button]] = []
        items = [item for section in sections for item in section.items]
        progress = words(Message("{done} of {all} done", done=sum(item.done for item in items), all=len(items)))
        self.setAccessibleDescription(progress)
        self.body.addWidget(label(progress, "faded"))
        for section in sections:
            self._add(section)
        row = [self.add_button(other.text, other.action) for other in others if other.action]
        row.append(self.add_button(words(Message("Close")), self.dismissed.emit))
        if upcoming := next((item for item in items if not item.done), None):
            text = Message("Continue") if any(item.done for item in items) else Message("Start")
            row.append(self.add_button(words(text), upcoming.begin, main=True))
            row[-1].setAccessibleDescription(upcoming.name)
        self._rows.append(row)
        for button in self.stops:
            button.installEventFilter(self)

    def lay_on(self, table: TableView) -> None:
        table.close_panels(*(panel for panel in table.panels if isinstance(panel, ProgressList)))
        table.show_panel(self)

    def _add(self, section: Section) -> None:
        grid = QGridLayout()
        grid.setSpacing(5)
        for place, item in enumerate(section.items):
            row, column = divmod(place, section.columns)
            button = Button(f"✓ {item.text}" if item.done else item.text, item.begin)
            button.setProperty("compact", section.columns > 4)
            button.setAccessibleName(self._words(Message("{name}, done", name=item.name)) if item.done else item.name)
            button.setToolTip(tooltip(item.name))
            button.setProperty("done", item.done)
            if column == 0:
                self._rows.append([])
            self._rows[-1].append(button)
            self.stops.append(button)
            grid.addWidget(button, row, column)
        for column in range(section.columns):
            grid.setColumnStretch(column, 1)
        self.body.addSpacing(4)
        self.body.addWidget(label(self._words(section.heading), "strong"))
        self.body.addLayout(grid)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move about the rows."""
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and isinstance(watched, Button)):
            return False
        if event.key() not in _STEPS:
            return False
        down, across = _STEPS[Qt.Key(event.key())]
        here = next(place for place, row in enumerate(self._rows) if watched in row)
        row = self._rows[(here + down) % len(self._rows)]
        column = min(self._rows[here].index(watched), len(row) - 1)
        row[(column + across) % len(row)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click that misses a button does not close the list."""
        event.accept()
