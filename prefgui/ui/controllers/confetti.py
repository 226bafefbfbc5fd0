"""A short burst of confetti over a panel."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

DURATION = 2600  # milliseconds
PIECES = 90
COLOURS = ("#e0b030", "#f1d06b", "#c8402f", "#2f8f57", "#2f6fb5")
DRAG = 6.0  # how quickly a piece loses the speed of the throw
FADES_FROM = 0.7  # of the duration


class _Piece(NamedTuple):
    """Distances are shares of the panel's width and height."""

    across: float
    up: float
    fall: float
    spin: float  # turns in the whole duration
    colour: QColor


class Confetti(QWidget):
    """Lets clicks through, and deletes itself when it has fallen or is hidden."""

    def __init__(self, panel: QWidget, source: QWidget) -> None:
        """The pieces fly from the middle of `source`, which lies within `panel`."""
        super().__init__(panel)
        self._panel, self._source = panel, source
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        rng = random.Random()
        self._pieces = [
            _Piece(
                across=rng.uniform(-0.07, 0.9),
                up=rng.uniform(-0.12, 0.3),
                fall=rng.uniform(0.35, 0.8),
                spin=rng.uniform(1, 3) * rng.choice((-1, 1)),
                colour=QColor(rng.choice(COLOURS)),
            )
            for _ in range(PIECES)
        ]
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=DURATION)
        self.animation.valueChanged.connect(self._advance)
        self.animation.finished.connect(self.hide)

    def start(self) -> None:
        self._advance()
        self.show()
        if self.isVisible():
            self.animation.start()

    def _advance(self) -> None:
        self.setGeometry(self._panel.rect())
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.animation.currentTime() / DURATION
        origin = QPointF(self._source.mapTo(self._panel, self._source.rect().center()))
        thrown, size = 1 - math.exp(-DRAG * time), self.width() / 170
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, (1 - time) / (1 - FADES_FROM)))
            for piece in self._pieces:
                turn = piece.spin * time * math.tau
                x = piece.across * thrown + 0.008 * math.sin(turn)
                y = piece.fall * time**1.5 - piece.up * thrown
                painter.save()
                painter.translate(origin + QPointF(x * self.width(), y * self.height()))
                painter.rotate(math.degrees(turn / 2))
                painter.scale(1, math.cos(turn * 1.5))
                painter.fillRect(QRectF(-size, -size * 0.55, 2 * size, size * 1.1), piece.colour)
                painter.restore()
