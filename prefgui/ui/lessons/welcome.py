"""The first thing that a new player sees."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from prefgui.rules import Card, Message
from prefgui.ui.common.widgets import Button, label
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import Panel
from prefgui.words import Words

_FAN = tuple(map(Card.named, ("JC", "QD", "AH", "KS", "KH")))
_SPREAD = 13  # degrees a card


def centred(text: str, kind: str = "") -> QLabel:
    made = label(text, kind, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return made


class Fan(QWidget):
    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art, self._height = art, 0
        art.changed.connect(self.update)

    def scale(self, card_height: int) -> None:
        self._height = card_height
        self.setFixedHeight(round(card_height * 1.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, edge = self._height, CardArt.margin(self._height)
        radius = 2.1 * height
        place = QRectF(-height * ASPECT / 2, -radius, height * ASPECT, height).adjusted(-edge, -edge, edge, edge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(QPointF(self.width() / 2, radius + edge))
            painter.rotate(-_SPREAD * (len(_FAN) - 1) / 2)
            for card in _FAN:
                face = self._art.face(card, height)
                painter.drawPixmap(place, face, face.rect())
                painter.rotate(_SPREAD)


class Welcome(Panel):
    def __init__(self, art: CardArt, words: Words, teach: Callable[[], None], play: Callable[[], None]) -> None:
        super().__init__(words(Message("Welcome to Préférence")), width=520)
        self.language, self._fan = words.language, Fan(art)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        blurb = words(Message("The Viennese card game for three: name trumps, take six tricks."))
        self.setAccessibleDescription(blurb)
        ways = QGridLayout()
        ways.setHorizontalSpacing(24)
        for column, (text, detail, action, kind) in enumerate(
            (
                (Message("Teach me"), Message("Short lessons, from your very first trick."), teach, "main"),
                (Message("Play"), Message("A match against two computer players."), play, ""),
            )
        ):
            button = Button(words(text), action, kind)
            button.setAccessibleDescription(words(detail))
            self.stops.append(button)
            ways.addWidget(button, 0, column)
            ways.addWidget(centred(words(detail), "faded"), 1, column)
            ways.setColumnStretch(column, 1)
        self.body.addWidget(centred(blurb))
        self.body.addSpacing(6)
        self.body.addWidget(self._fan)
        self.body.addLayout(ways)

    def fit(self, geometry: TableGeometry) -> None:
        self._fan.scale(geometry.own_height)
        for button in self.stops:
            button.setMinimumHeight(round(44 * geometry.unit))
        super().fit(geometry)
