"""Cards as buttons, in rows that scale with the room. The grid is one stop for Tab, and arrows move within it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from prefgui.rules import Card
from prefgui.ui.common import style
from prefgui.ui.common.widgets import tooltip
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.words import isolated

_KEYS = Qt.Key


class GridCard(NamedTuple):
    card: Card
    name: str
    action: str  # what pressing it does
    holder: str = ""  # written across a card that has been given out


class GridButton(QAbstractButton):
    def __init__(self, grid: QWidget, art: CardArt) -> None:
        super().__init__(grid)
        self._art = art
        self.shown: GridCard | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, shown: GridCard | None) -> None:
        self.shown = shown
        self.setVisible(shown is not None)
        if shown:
            self.setAccessibleName(f"{shown.name}: {isolated(shown.holder)}" if shown.holder else shown.name)
            self.setAccessibleDescription(shown.action)
            self.setToolTip(tooltip(f"{shown.name}\n{shown.action}"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown is None:
            return
        height, edge = self.height() - 4, CardArt.margin(self.height() - 4)
        card = QRectF(2, 2, round(height * ASPECT), height)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            picture = self._art.face(self.shown.card, height)
            painter.setOpacity(0.3 if self.shown.holder else 1)
            painter.drawPixmap(card.adjusted(-edge, -edge, edge, edge), picture, picture.rect())
            painter.setOpacity(1)
            if self.shown.holder:
                letters = min(16, max(10, height // 7))
                band = QRectF(card.left() + 1, card.center().y() - letters * 0.8, card.width() - 2, letters * 1.6)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(style.GLASS)
                painter.drawRoundedRect(band, 4, 4)
                painter.setPen(QColor(style.CHALK))
                painter.setFont(style.font(letters))
                text = painter.fontMetrics().elidedText(
                    self.shown.holder, Qt.TextElideMode.ElideRight, int(band.width())
                )
                painter.drawText(band, Qt.AlignmentFlag.AlignCenter, text)
            if self.hasFocus():
                painter.setPen(QPen(QColor(style.FOCUS), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card, 5, 5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the grid handles the keys


class CardGrid(QWidget):
    card_pressed = Signal(object)

    def __init__(self, art: CardArt, rows: int, columns: int, step: float, room_for: int = 0) -> None:
        """`step` is in card widths. The cards are as large as if a row had `room_for` of them."""
        super().__init__()
        self._rows, self._columns, self._step, self._room_for = rows, columns, step, room_for or columns
        self.buttons = [GridButton(self, art) for _ in range(rows * columns)]
        self._current = 0
        for place, button in enumerate(self.buttons):
            button.clicked.connect(lambda _=False, place=place: self._press(place))
        art.changed.connect(self.update)

    def present(self, cards: Sequence[GridCard]) -> None:
        self._current = max(0, min(self._current, len(cards) - 1))
        if cards and any(button.hasFocus() for button in self.buttons):
            self.buttons[self._current].setFocus()
        for place, button in enumerate(self.buttons):
            button.present(cards[place] if place < len(cards) else None)
        self._set_tab_stop(self._current)

    def button(self, card: Card) -> GridButton:
        return next(button for button in self.buttons if button.shown and button.shown.card == card)

    def _set_tab_stop(self, current: int) -> None:
        self._current = current
        for place, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if place == current else Qt.FocusPolicy.NoFocus)

    def _press(self, place: int) -> None:
        if shown := self.buttons[place].shown:
            self.card_pressed.emit(shown.card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, here = self._columns, self._current
        count = sum(button.shown is not None for button in self.buttons)
        goals: dict[int, int] = {
            _KEYS.Key_Left: here - 1,
            _KEYS.Key_Right: here + 1,
            _KEYS.Key_Up: here - columns,
            _KEYS.Key_Down: here + columns,
            _KEYS.Key_Home: 0,
            _KEYS.Key_End: count - 1,
        }
        if event.key() in (_KEYS.Key_Space, _KEYS.Key_Return, _KEYS.Key_Enter):
            if not event.isAutoRepeat():
                self._press(here)
        elif event.key() not in goals:
            event.ignore()
        elif goals[event.key()] in range(count):
            self._set_tab_stop(goals[event.key()])
            self.buttons[self._current].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, button in enumerate(self.buttons):
            button.setGeometry(self._slot(place).toRect().adjusted(-2, -2, 2, 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        """An outline where the cards will lie."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 70), 1, Qt.PenStyle.DashLine))
            if self.buttons[-1].shown is None:
                painter.drawRoundedRect(self._slot(0).united(self._slot(len(self.buttons) - 1)), 5, 5)

    def _slot(self, place: int) -> QRectF:
        across = (self.width() - 4) / (1 + self._step * (self._room_for - 1)) / ASPECT
        height = max(20, int(min(across, self.height() / self._rows - 5)) // 3 * 3)
        pitch = min(self.height() // self._rows, height + 20)
        row, column = divmod(place, self._columns)
        return QRectF(2 + round(column * height * ASPECT * self._step), 2 + row * pitch, round(height * ASPECT), height)
