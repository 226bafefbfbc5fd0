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

_KEYS = Qt.Key


class Face(NamedTuple):
    card: Card
    name: str
    action: str  # what pressing it does
    holder: str = ""  # written across a card that has been given out


class CardKey(QAbstractButton):
    def __init__(self, grid: QWidget, art: CardArt) -> None:
        super().__init__(grid)
        self._art = art
        self.face: Face | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, face: Face | None) -> None:
        self.face = face
        self.setVisible(face is not None)
        if face:
            self.setAccessibleName(f"{face.name}: {face.holder}" if face.holder else face.name)
            self.setAccessibleDescription(face.action)
            self.setToolTip(tooltip(f"{face.name}\n{face.action}"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face is None:
            return
        height, edge = self.height() - 4, CardArt.margin(self.height() - 4)
        card = QRectF(2, 2, round(height * ASPECT), height)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            picture = self._art.face(self.face.card, height)
            painter.setOpacity(0.3 if self.face.holder else 1)
            painter.drawPixmap(card.adjusted(-edge, -edge, edge, edge), picture, picture.rect())
            painter.setOpacity(1)
            if self.face.holder:
                band = QRectF(card.left() + 2, card.center().y() - 10, card.width() - 4, 20)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(style.GLASS)
                painter.drawRoundedRect(band, 4, 4)
                painter.setPen(QColor(style.CHALK))
                painter.setFont(style.font(12))
                text = painter.fontMetrics().elidedText(
                    self.face.holder, Qt.TextElideMode.ElideRight, int(band.width())
                )
                painter.drawText(band, Qt.AlignmentFlag.AlignCenter, text)
            if self.hasFocus():
                painter.setPen(QPen(QColor(style.FOCUS), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card, 5, 5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the grid's


class CardGrid(QWidget):
    card_pressed = Signal(object)

    def __init__(self, art: CardArt, rows: int, columns: int, step: float, room_for: int = 0) -> None:
        """`step` is in card widths. The cards are as large as if a row had `room_for` of them."""
        super().__init__()
        self._rows, self._columns, self._step, self._room_for = rows, columns, step, room_for or columns
        self.keys = [CardKey(self, art) for _ in range(rows * columns)]
        self._current = 0
        for place, key in enumerate(self.keys):
            key.clicked.connect(lambda _=False, place=place: self._press(place))
        art.changed.connect(self.update)

    def present(self, faces: Sequence[Face]) -> None:
        self._current = max(0, min(self._current, len(faces) - 1))
        if faces and any(key.hasFocus() for key in self.keys):
            self.keys[self._current].setFocus()
        for place, key in enumerate(self.keys):
            key.present(faces[place] if place < len(faces) else None)
        self._rove(self._current)

    def key(self, card: Card) -> CardKey:
        return next(key for key in self.keys if key.face and key.face.card == card)

    def _rove(self, current: int) -> None:
        self._current = current
        for place, key in enumerate(self.keys):
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if place == current else Qt.FocusPolicy.NoFocus)

    def _press(self, place: int) -> None:
        if face := self.keys[place].face:
            self.card_pressed.emit(face.card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, here = self._columns, self._current
        count = sum(key.face is not None for key in self.keys)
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
            self._rove(goals[event.key()])
            self.keys[self._current].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, key in enumerate(self.keys):
            key.setGeometry(self._slot(place).toRect().adjusted(-2, -2, 2, 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        """An outline where the cards will lie."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 70), 1, Qt.PenStyle.DashLine))
            if self.keys[-1].face is None:
                painter.drawRoundedRect(self._slot(0).united(self._slot(len(self.keys) - 1)), 5, 5)

    def _slot(self, place: int) -> QRectF:
        across = (self.width() - 4) / (1 + self._step * (self._room_for - 1)) / ASPECT
        height = max(20, int(min(across, self.height() / self._rows - 5)) // 3 * 3)
        pitch = min(self.height() // self._rows, height + 20)
        row, column = divmod(place, self._columns)
        return QRectF(2 + round(column * height * ASPECT * self._step), 2 + row * pitch, round(height * ASPECT), height)
