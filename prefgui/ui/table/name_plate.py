"""A seat's plate: the portrait, the name and running total, the role, and the tricks against the target."""

import cmath
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from prefgui.rules import Suit
from prefgui.ui.common import style
from prefgui.ui.table.geometry import PLATE
from prefgui.ui.table.labels import LEFT, RIGHT, TableLabel

PORTRAIT = 59  # its diameter, in label units
_GOOD, _BAD = "#86d98b", "#ff8f7d"


@dataclass(frozen=True)
class TrickTally:
    taken: int
    target: int  # 0 if there is none to reach
    text: str  # "3 of 6"
    going_well: bool | None = None  # None while it is open


@dataclass(frozen=True)
class PlateText:
    name: str
    role: str
    total: str = ""
    level: str = ""
    manner: str = ""  # a computer player's temperament, in words
    stars: tuple[int, int] = (0, 0)  # the level, and the number of levels
    tally: TrickTally | None = None
    to_move: bool = False
    absent: bool = False
    declarer: bool = False
    marks: int = 0
    voids: tuple[Suit, ...] = ()
    portrait_right: bool = False
    has_player: bool = True  # the dummy has none, and so no portrait

    @property
    def kind(self) -> str:
        return ", ".join(filter(None, (self.level, self.manner)))


class NamePlate(TableLabel):
    shown: PlateText | None = None

    def present(self, text: PlateText, face: QImage | None, area: QRectF, unit: float) -> None:
        self.shown = text
        canvas = self._canvas((text, face and face.cacheKey()), area, unit)
        if canvas is None:
            return
        width, height = PLATE
        left, right = (13.0, width - 71.0) if text.portrait_right else (71.0, width - 13.0)
        body = QRectF(1.5 if text.portrait_right else 26, 2, width - 27.5, height - 4)
        if not text.has_player:
            body = QRectF(59.5 if text.portrait_right else 1.5, 2, width - 61, height - 4)
            left, right = body.left() + 11.5, body.right() - 11.5
        with self._begin(canvas) as painter:
            painter.setBrush(QColor(style.PLATE))
            painter.setPen(QPen(QColor(style.GOLD), 2) if text.to_move else QPen(QColor(255, 255, 255, 34), 1))
            painter.drawRoundedRect(body, 12, 12)
            if text.has_player:
                self._portrait(painter, text, face, QPointF(width - 32 if text.portrait_right else 32, height / 2))
            painter.setOpacity(0.62 if text.absent else 1)
            total = self._write(painter, QRectF(right - 64, 5, 64, 20), text.total, 15, style.CHALK, RIGHT, True)
            name = QRectF(left, 5, right - left - total - 6, 20)
            self._write(painter, name, text.name, 15, style.CHALK, LEFT, True, True)
            role = QRectF(left, 24, self._tokens(painter, text, right) - left, 16)
            self._write(painter, role, text.role, 12, style.GOLD if text.declarer else style.MUTED, LEFT, text.declarer)
            foot = QRectF(left, 41, right - left, 17)
            if text.tally:
                self._tally(painter, text.tally, foot)
            else:
                painter.setFont(style.font(10.1))
                fits = painter.fontMetrics().horizontalAdvance(text.kind) <= foot.width()
                kind = text.kind if fits or not text.manner else text.manner.capitalize()  # the stars show the level
                self._write(painter, foot, kind, 12, style.ON_WOOD, LEFT)
        self.setPixmap(canvas)

    def _portrait(self, painter: QPainter, text: PlateText, face: QImage | None, centre: QPointF) -> None:
        radius = PORTRAIT / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#e6d9b8"))
        painter.drawEllipse(centre, radius, radius)
        if face:
            painter.drawImage(QRectF(centre.x() - radius, centre.y() - radius, PORTRAIT, PORTRAIT), face)
        painter.setBrush(QColor(12, 26, 18, 130 if text.absent else 0))
        painter.setPen(QPen(QColor(style.GOLD), 3.4) if text.to_move else QPen(QColor("#a8853f"), 2))
        painter.drawEllipse(centre, radius + 0.5, radius + 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        earned, levels = text.stars
        if levels:
            painter.setBrush(QColor(style.PLATE))
            painter.drawRoundedRect(QRectF(centre.x() - 5 * levels - 2, 52.5, 10 * levels + 4, 11.5), 5.5, 5.5)
        for star in range(levels):
            middle = complex(centre.x() + 10 * star - 5 * (levels - 1), 58.5)
            tips = (middle + cmath.rect(2 if tip % 2 else 4.7, cmath.pi * (tip / 5 - 0.5)) for tip in range(10))
            painter.setBrush(QColor(style.GOLD if star < earned else "#55625a"))
            painter.drawPolygon(QPolygonF([QPointF(tip.real, tip.imag) for tip in tips]))

    def _tally(self, painter: QPainter, tally: TrickTally, area: QRectF) -> None:
        """A box for each trick needed, filled when it is taken."""
        colour = {None: style.GOLD, True: _GOOD, False: _BAD}[tally.going_well]
        ink = style.CHALK if tally.going_well is None else colour
        room = area.width() - 6 - self._write(painter, area, tally.text, 13, ink, RIGHT, True)
        boxes = max(tally.taken, tally.target)
        step = min(14.0, room / max(1, boxes))
        for box in range(boxes):
            painter.setBrush(QColor(colour) if box < tally.taken else Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colour if box < tally.taken else "#93a398"), 1.1))
            extra = 2 if box >= tally.target > 0 else 0  # an overtrick is a smaller box
            painter.drawRoundedRect(
                QRectF(area.left() + box * step + 1, 42.5 + 2 * extra, step - 4, 14 - 2 * extra), 2, 2
            )
        painter.setPen(Qt.PenStyle.NoPen)

    def _tokens(self, painter: QPainter, text: PlateText, right: float) -> float:
        """Refa marks as the triangles that players draw, and the suits that the seat is known to lack."""
        if text.marks > 1:
            right -= 2 + self._write(painter, QRectF(right - 30, 24, 30, 16), f"×{text.marks}", 12, style.GOLD, RIGHT)
        if text.marks:
            painter.setPen(QPen(QColor(style.GOLD), 1.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(QPolygonF([QPointF(right - 13, 38), QPointF(right - 6.5, 27), QPointF(right, 38)]))
            painter.setPen(Qt.PenStyle.NoPen)
            right -= 17
        for suit in text.voids:
            self._sign(painter, suit, QPointF(right - 7, 32.5), 10)
            painter.setPen(QPen(QColor(style.INK), 1.3))
            painter.drawLine(QPointF(right - 12, 37.5), QPointF(right - 2, 27.5))
            painter.setPen(Qt.PenStyle.NoPen)
            right -= 16
        return right
