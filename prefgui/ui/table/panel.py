"""A sheet of paper on the table, and the banner for notices."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from prefgui.rules import Card
from prefgui.ui.common.widgets import Button, label
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.geometry import TableGeometry
from prefgui.words import Words


def _left_edge(geometry: TableGeometry, width: int) -> int:
    """Centred on the cloth if there is room beside the coach's column, and otherwise on the whole table."""
    room = round(geometry.cloth.width())
    return ((room if width < room else geometry.width) - width) // 2


class CardRow(QWidget):
    """Face-up cards, side by side or overlapping. `size` is their height on the 1024 x 640 table."""

    def __init__(self, art: CardArt, words: Words, cards: Sequence[Card], size: float = 84, step: float = 0.52) -> None:
        super().__init__()
        self._art, self._cards, self._size, self._step = art, cards, size, step
        self.setAccessibleName(words.of(tuple(cards)))
        self.scale(1)
        art.changed.connect(self.update)

    def scale(self, unit: float) -> None:
        self._height = round(self._size * unit)
        edge, width = 2 * CardArt.margin(self._height), self._height * ASPECT
        self.setFixedSize(QSize(round(width * (1 + self._step * (len(self._cards) - 1))) + edge, self._height + edge))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, edge = self._height * ASPECT, 2 * CardArt.margin(self._height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, card in enumerate(self._cards):
                face = self._art.face(card, self._height)
                place = QRectF(round(index * width * self._step), 0, round(width) + edge, self._height + edge)
                painter.drawPixmap(place, face, face.rect())


class Panel(QFrame):
    """A title, a `body` that scrolls if it must, and a row of buttons. A `passing` one goes at a click beside it."""

    dismissed = Signal()

    def __init__(self, title: str, passing: bool = False, width: int = 420) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.passing, self._least_width = passing, width
        self.stops: list[QWidget] = []
        self.setAccessibleName(title)
        self.title = label(title, "title", wrap=True)
        self._page = QWidget()
        self._page.setObjectName("page")
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(0, 0, 0, 0)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(self._page)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.viewport().setObjectName("port")
        self._buttons = QHBoxLayout()
        self._buttons.addStretch()
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.title)
        self._column.addWidget(self._scroll, 1)
        self._column.addLayout(self._buttons)

    def add_button(self, text: str, action: Callable[[], object], main: bool = False) -> Button:
        button = Button(text, action, "main" if main else "")
        self._buttons.addWidget(button)
        self.stops.append(button)
        return button

    def take_focus(self) -> None:
        if self.stops:
            main = (button for button in self.stops if button.property("kind") == "main")
            next(main, self.stops[-1]).setFocus(Qt.FocusReason.TabFocusReason)

    def fit(self, geometry: TableGeometry) -> None:
        unit = geometry.unit
        edge, gap = round(18 * unit), round(10 * unit)
        self._column.setContentsMargins(edge, edge - gap // 2, edge, edge - gap // 2)
        self._column.setSpacing(gap)
        for row in self.findChildren(CardRow):
            row.scale(unit)
        for child in self.findChildren(QWidget):
            child.ensurePolished()
        for part in self.findChildren(QLayout):
            part.invalidate()
        wanted = max(round(self._least_width * unit), self.body.minimumSize().width(), self._buttons.sizeHint().width())
        inner = min(wanted, geometry.width - 2 * edge - 2 * gap)
        body = self.body.totalHeightForWidth(inner) if self.body.hasHeightForWidth() else self.body.sizeHint().height()
        height = self.title.heightForWidth(inner) + body + self._buttons.sizeHint().height() + gap + 2 * edge + 6
        room = geometry.height - 2 * gap
        width = inner + 2 * edge + 4 + (self._scroll.verticalScrollBar().sizeHint().width() if height > room else 0)
        height = min(height, room)
        top = max(gap, min(round(geometry.middle.y() - height / 2), (geometry.height - height) // 2))
        self.setGeometry(
            _left_edge(geometry, width),
            top if height < geometry.height * 0.6 else (geometry.height - height) // 2,
            width,
            height,
        )
        self._column.activate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self._scroll.verticalScrollBar()
        pages = (event.key() == Qt.Key.Key_PageDown) - (event.key() == Qt.Key.Key_PageUp)
        bar.setValue(bar.value() + pages * bar.pageStep())
        event.setAccepted(bool(pages))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.passing:
            self.dismissed.emit()


class Notice(QFrame):
    """Plain word of something that went wrong. It does not stop the game."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self._geometry = TableGeometry(1024, 640)
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.close_button = Button("×", self.dismiss)
        self._fading = QTimer(self, singleShot=True, interval=15_000)
        self._fading.timeout.connect(self.dismiss)
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.text, 1)
        self._row.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignTop)
        self.hide()

    @property
    def stops(self) -> list[Button]:
        return [] if self.isHidden() else [self.close_button]

    def say(self, text: str, passing: bool = False) -> None:
        """After the last two notices that are still up. A `passing` one goes by itself, if no other is waiting."""
        if passing and (self.isHidden() or self._fading.isActive()):
            self._fading.start()
        else:
            self._fading.stop()
        lines = [line for line in self.text.text().split("\n") if line and line != text]
        self.text.setText("\n".join([*lines[-2:], text]))
        self.show()
        self.raise_()
        self.fit(self._geometry)

    def outdate(self) -> None:
        """Whatever a passing notice was about has been overtaken."""
        if self._fading.isActive():
            self.dismiss()

    def dismiss(self) -> None:
        if self.close_button.hasFocus() and (table := self.parentWidget()):
            table.setFocus()
        self._fading.stop()
        self.text.clear()
        self.hide()

    def fit(self, geometry: TableGeometry) -> None:
        self._geometry, width = geometry, round(min(720 * geometry.unit, geometry.cloth.width() - 24))
        self.text.ensurePolished()
        self.setGeometry(
            _left_edge(geometry, width), round(8 * geometry.unit), width, self._row.totalHeightForWidth(width)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
