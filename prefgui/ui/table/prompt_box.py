"""The strip above the hand where the player is asked, told and offered choices."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QLayout, QVBoxLayout, QWidget

from prefgui.rules import Move, Suit
from prefgui.ui.common.widgets import Button, empty, label, tooltip
from prefgui.ui.packs import CardArt
from prefgui.ui.table.geometry import TableGeometry

_STEPS = {Qt.Key.Key_Left: -1 + 0j, Qt.Key.Key_Right: 1 + 0j, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}
_BORDERS = 2  # pixels
_TALL = 4  # rows of a grid; with more, the other choices stand beside it


@dataclass(frozen=True)
class Choice:
    text: str
    action: Callable[[], object] | None  # None: it keeps its place, but cannot be chosen now
    move: Move | None = None
    suit: Suit | None = None
    name: str = ""  # in full, where the text is short
    help: str = ""
    main: bool = False


@dataclass(frozen=True)
class Row:
    choices: Sequence[Choice]
    heading: str = ""


def _restyle(button: Button, name: str, value: bool) -> None:
    button.setProperty(name, value)
    button.style().unpolish(button)
    button.style().polish(button)
    button.setText(button.text() + " ")  # only a change of text makes it measure itself again
    button.setText(button.text()[:-1])


class PromptBox(QFrame):
    def __init__(self, parent: QWidget, art: CardArt) -> None:
        super().__init__(parent)
        self.setObjectName("prompts")
        self._art, self._geometry = art, TableGeometry(1024, 640)
        self.note, self.prompt = label(kind="refusal", wrap=True), label(wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._choices: dict[Button, Choice] = {}
        self._plain: list[Button] = []  # the choices that are no part of the grid
        self._replies: list[Button] = []
        self._column, self._grid, self._reply_row = QVBoxLayout(self), QGridLayout(), QHBoxLayout()
        self._row = QHBoxLayout()
        self._column.addWidget(self.note)
        self._column.addLayout(self._reply_row)
        self._prompt_row = QHBoxLayout()
        self._beside_prompt = QHBoxLayout()  # for a lone reply
        self._prompt_row.addWidget(self.prompt, 1)
        self._prompt_row.addLayout(self._beside_prompt)
        self._top_row = QHBoxLayout()  # for the plain calls over a tall grid, which leaves no room below
        self._prompt_row.addLayout(self._top_row)
        self._column.addLayout(self._prompt_row)
        centred = QHBoxLayout()  # so that a note moves no button
        centred.addStretch(1)
        centred.addLayout(self._grid)
        centred.addStretch(1)
        self._column.addLayout(centred)
        self._column.addLayout(self._row)
        self.clear()

    @property
    def buttons(self) -> list[Button]:
        """Those that can be pressed."""
        return [button for button in (*self._choices, *self._replies) if button.isEnabled()]

    def button(self, move: Move) -> Button | None:
        return next((button for button, choice in self._choices.items() if choice.move == move), None)

    def first_button(self) -> Button:
        """Where the keyboard starts: the plain calls, such as Pass, rather than the grid."""
        return next(button for button in (*self._plain, *self._replies, *self._choices) if button.isEnabled())

    def clear(self) -> None:
        self.tell("")
        self.ask("")

    def ask(self, prompt: str, choices: Sequence[Choice] = (), grid: Sequence[Row] = ()) -> None:
        self._release_focus(self._choices)
        empty(self._grid)
        empty(self._row)
        empty(self._top_row)
        self._choices.clear()
        self.prompt.setText(prompt)
        for row, (cells, heading) in enumerate((row.choices, row.heading) for row in grid):
            if heading:
                span = next((below for below, other in enumerate(grid[row + 1 :], 1) if other.heading), len(grid) - row)
                self._grid.addWidget(label(heading, "faded", wrap=span > 1), row, 0, span, 1)
            for column, choice in enumerate(cells, 1):
                button = self._button(choice, compact=True)
                self._choices[button] = choice
                self._grid.addWidget(button, row, column)
        columns = max((len(row.choices) for row in grid), default=0)
        for column in range(1, self._grid.columnCount()):
            self._grid.setColumnStretch(column, int(column <= columns))
        if len(grid) > _TALL and len(choices) <= len(grid):
            self._plain = [self._button(choice, compact=True) for choice in choices]
            for row, button in enumerate(self._plain):
                self._grid.addWidget(button, len(grid) - 1 - row, columns + 1)
        elif len(grid) == _TALL:
            self._plain = [self._button(choice) for choice in choices]
            for button in self._plain:
                self._top_row.addWidget(button)
        else:
            self._plain = self._lay_row(self._row, choices)
        self._choices |= dict(zip(self._plain, choices, strict=True))
        self.fit(self._geometry)

    def set_prompt(self, prompt: str) -> None:
        """Other words over the same choices."""
        self.prompt.setText(prompt)
        self.fit(self._geometry)

    def tell(self, note: str, replies: Sequence[Choice] = ()) -> None:
        """A short note above the question, such as why a card was refused."""
        self._release_focus(self._replies)
        empty(self._reply_row)
        empty(self._beside_prompt)
        self.note.setText(note)
        if len(replies) == 1 and self.prompt.text() and not replies[0].main:
            self._replies = [self._button(replies[0], compact=True)]
            self._beside_prompt.addWidget(self._replies[0])
        else:
            self._replies = self._lay_row(self._reply_row, replies)
        self.fit(self._geometry)

    def mark(self, moves: Collection[Move]) -> None:
        for button, choice in self._choices.items():
            _restyle(button, "hinted", choice.move is not None and choice.move in moves)

    def fit(self, geometry: TableGeometry) -> None:
        self._geometry, unit = geometry, geometry.unit
        for text in (self.note, self.prompt):
            text.setVisible(bool(text.text()))
        if not (self.note.text() or self.prompt.text() or self._choices):
            self.hide()
            return
        side, edge = round(9 * unit), round(7 * unit)
        self._column.setContentsMargins(side, edge, side, edge)
        self._column.setSpacing(round(5 * unit))
        self._grid.setSpacing(round(4 * unit))
        size = QSize(round(21 * unit), round(16 * unit))
        icons = {suit: self._icon(suit, size) for suit in {choice.suit for choice in self._choices.values()} if suit}
        for button, choice in self._choices.items():
            if choice.suit:
                button.setIcon(icons[choice.suit])
                button.setIconSize(size)
        for child in self.findChildren(QWidget):
            if child.isEnabled() or child in self._choices:
                child.ensurePolished()
                child.setVisible(not isinstance(child, QLabel) or bool(child.text()))
        for heading in self.findChildren(QLabel):
            if heading.wordWrap() and heading not in (self.note, self.prompt):
                words = heading.text().split()
                heading.setFixedWidth(max(round(62 * unit), *map(heading.fontMetrics().horizontalAdvance, words)))
        for part in self.findChildren(QLayout):
            part.invalidate()
        written = max(text.fontMetrics().horizontalAdvance(text.text()) for text in (self.note, self.prompt))
        needed = max(part.sizeHint().width() for part in (self._grid, self._row, self._reply_row))
        room = 440 * unit
        lines = math.ceil((written + 28 * unit) / room)  # of about equal length
        width = max(needed, round(min(written / lines + (28 if lines == 1 else 70) * unit, room))) + 2 * side + _BORDERS
        width += self._beside_prompt.sizeHint().width() * (not self._grid.count())
        beside_plate = round(geometry.plate(geometry.facing).right()) + edge
        left = max(
            0, min(max(round(geometry.middle.x()) - width // 2, beside_plate), round(geometry.cloth.right()) - width)
        )
        height = max(self._column.totalHeightForWidth(width), self._column.totalMinimumSize().height())
        self.setGeometry(left, max(0, round(geometry.prompt_floor) - height), width, height)
        self._column.activate()
        self.show()
        if left < beside_plate and (roomy := [each for each in self._choices if not each.property("tight")]):
            for button in roomy:  # smaller lettering, rather than cover the name plate
                _restyle(button, "tight", True)
            self.fit(geometry)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Arrow keys go to the nearest button in their direction."""
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and isinstance(watched, Button)):
            return False
        step = _STEPS.get(Qt.Key(event.key()))
        if step is None:
            return False
        here = watched.geometry().center()
        ways = {b: complex(*(b.geometry().center() - here).toTuple()) / step for b in self.buttons}
        ahead = [button for button, way in ways.items() if way.real > 4]
        if ahead:
            min(ahead, key=lambda b: ways[b].real + 3 * abs(ways[b].imag)).setFocus(Qt.FocusReason.TabFocusReason)
        elif table := self.parentWidget():
            table.keyPressEvent(event)
        return True

    def _release_focus(self, leaving: Collection[Button]) -> None:
        if any(button.hasFocus() for button in leaving) and (table := self.parentWidget()):
            table.setFocus()

    def _lay_row(self, row: QHBoxLayout, choices: Sequence[Choice]) -> list[Button]:
        buttons = [self._button(choice) for choice in choices]
        if buttons:
            row.addStretch()
            for button in buttons:
                row.addWidget(button)
            row.addStretch()
        return buttons

    def _button(self, choice: Choice, compact: bool = False) -> Button:
        button = Button(choice.text, choice.action or (lambda: None), "main" if choice.main else "")
        button.setProperty("compact", compact)
        if choice.suit and choice.text.isdigit():  # "6♠"
            button.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        button.setEnabled(choice.action is not None)
        button.setAccessibleName(choice.name or choice.text)
        button.setAccessibleDescription(choice.help)
        button.setToolTip(tooltip(choice.help))
        button.installEventFilter(self)
        return button

    def _icon(self, suit: Suit, size: QSize) -> QIcon:
        """A call that is no longer open keeps its sign, so that the ladder can still be read."""
        sign, icon = self._art.sign(suit, size.height()), QIcon()
        for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.8)):
            picture = QPixmap(size * sign.devicePixelRatio())
            picture.setDevicePixelRatio(sign.devicePixelRatio())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setOpacity(opacity)
                painter.drawPixmap((size.width() - size.height()) // 2, 0, sign)
            icon.addPixmap(picture, mode)
        return icon
