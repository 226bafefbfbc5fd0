"""What stands on the table beside the cards: name plates, speech bubbles, the plaque and the memory aid."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QLabel, QWidget

from prefgui.rules import Suit
from prefgui.ui.common import style
from prefgui.ui.packs import CardArt

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class TableLabel(QLabel):
    """Drawn once into a pixmap, in measures of the 1024 x 640 table. A label, so that screen readers find it."""

    def __init__(self, parent: QWidget, art: CardArt) -> None:
        super().__init__(parent)
        self._art, self._unit = art, 1.0
        self._drawn: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def _canvas(self, facts: object, area: QRectF, unit: float) -> QPixmap | None:
        """A blank picture, or None if the one that is showing still holds."""
        rect, ratio = area.toRect(), self.devicePixelRatioF()
        self.setGeometry(rect)
        self.show()
        wanted = facts, rect.size(), ratio, self._art.look
        if wanted == self._drawn:
            return None
        self._drawn, self._unit = wanted, unit
        canvas = QPixmap(rect.size() * ratio)
        canvas.setDevicePixelRatio(ratio)
        canvas.fill(Qt.GlobalColor.transparent)
        return canvas

    def _begin(self, canvas: QPixmap) -> QPainter:
        painter = QPainter(canvas)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self._unit, self._unit)
        painter.setPen(Qt.PenStyle.NoPen)
        return painter

    @staticmethod
    def _write(
        painter: QPainter, box: QRectF, text: str, size: float, colour: str, align: Qt.AlignmentFlag, bold: bool = False
    ) -> float:
        """Shrinks a little, then elides, to fit. Returns the width used."""
        for pixels in (size, size * 0.9, size * 0.8):
            painter.setFont(style.font(pixels, bold))
            if painter.fontMetrics().horizontalAdvance(text) <= box.width():
                break
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) + 1)
        painter.setPen(QColor(colour))
        painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)
        painter.setPen(Qt.PenStyle.NoPen)
        return painter.fontMetrics().horizontalAdvance(text)

    def _sign(self, painter: QPainter, suit: Suit, centre: QPointF, size: float, disc: bool = True) -> None:
        if disc:
            painter.setBrush(QColor(style.PAPER))
            painter.drawEllipse(centre, size * 0.72, size * 0.72)
        sign = self._art.sign(suit, round(size * self._unit))
        painter.drawPixmap(QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size), sign, sign.rect())


@dataclass(frozen=True)
class SeatFacts:
    name: str
    role: str
    score: str
    tricks: str  # "3/6"
    to_move: bool
    absent: bool
    declarer: bool
    marks: int
    voids: tuple[Suit, ...]


class NamePlate(TableLabel):
    def present(self, facts: SeatFacts, area: QRectF, unit: float) -> None:
        canvas = self._canvas(facts, area, unit)
        if canvas is None:
            return
        with self._begin(canvas) as painter:
            painter.setOpacity(0.6 if facts.absent else 1)
            painter.setBrush(style.GLASS)
            if facts.to_move:
                painter.setPen(QPen(QColor(style.GOLD), 2.4))
            painter.drawRoundedRect(QRectF(1.5, 1.5, 223, 49), 9, 9)
            painter.setPen(Qt.PenStyle.NoPen)
            left, right = 12.0, 215.0
            if facts.tricks:
                right -= 8 + self._write(painter, QRectF(139, 4, 76, 44), facts.tricks, 22, style.CHALK, RIGHT, True)
            if facts.to_move:
                painter.setBrush(QColor(style.GOLD))
                painter.drawPolygon(QPolygonF([QPointF(11, 11), QPointF(20, 16.5), QPointF(11, 22)]))
                left += 13
            score = self._write(painter, QRectF(right - 64, 6, 64, 21), facts.score, 13, style.MUTED, RIGHT)
            self._write(painter, QRectF(left, 5, right - score - 6 - left, 22), facts.name, 15, style.CHALK, LEFT, True)
            right = self._tokens(painter, facts, right)
            colour = style.GOLD if facts.declarer else style.MUTED
            self._write(painter, QRectF(12, 27, right - 12, 19), facts.role, 13, colour, LEFT, facts.declarer)
        self.setPixmap(canvas)

    def _tokens(self, painter: QPainter, facts: SeatFacts, right: float) -> float:
        """Refa marks as the triangles that players draw, and the suits that the seat is known to lack."""
        if facts.marks > 1:
            right -= 2 + self._write(painter, QRectF(right - 30, 27, 30, 19), f"×{facts.marks}", 12, style.GOLD, RIGHT)
        if facts.marks:
            painter.setPen(QPen(QColor(style.GOLD), 1.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(QPolygonF([QPointF(right - 14, 42), QPointF(right - 7, 30), QPointF(right, 42)]))
            painter.setPen(Qt.PenStyle.NoPen)
            right -= 18
        for suit in facts.voids:
            self._sign(painter, suit, QPointF(right - 8, 37), 11.5)
            painter.setPen(QPen(QColor(style.INK), 1.4))
            painter.drawLine(QPointF(right - 14, 43), QPointF(right - 2, 31))
            painter.setPen(Qt.PenStyle.NoPen)
            right -= 18
        return right


@dataclass(frozen=True)
class Speech:
    text: str
    suit: Suit | None
    muted: bool
    points_down: bool
    from_right: bool


class Bubble(TableLabel):
    def __init__(self, parent: QWidget, art: CardArt) -> None:
        super().__init__(parent, art)
        self.fade = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.fade.valueChanged.connect(lambda _: self.update())

    def present(self, speech: Speech, area: QRectF, unit: float, fade: int) -> None:
        fresh = self.isHidden() or self.accessibleDescription() != speech.text
        self.setAccessibleDescription(speech.text)
        canvas = self._canvas(speech, area, unit)
        if canvas is not None:
            with self._begin(canvas) as painter:
                self._draw(painter, speech)
            self.setPixmap(canvas)
        if fresh and fade:
            self.fade.setDuration(fade)
            self.fade.start()

    def _draw(self, painter: QPainter, speech: Speech) -> None:
        painter.setFont(style.font(15, not speech.muted))
        sign = 24 if speech.suit else 0
        width = max(64, min(224, painter.fontMetrics().horizontalAdvance(speech.text) + 26 + sign))
        body = QRectF(225 - width if speech.from_right else 1, 1 if speech.points_down else 10, width, 31)
        x = body.right() - 32 if speech.from_right else body.left() + 32
        base, tip = (body.bottom() - 1, 41) if speech.points_down else (body.top() + 1, 1)
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, 12, 12)
        tail.addPolygon(QPolygonF([QPointF(x - 8, base), QPointF(x, tip), QPointF(x + 8, base)]))
        painter.setBrush(QColor("#c3cbbd" if speech.muted else style.PAPER))
        painter.drawPath(shape.united(tail))
        if speech.suit:
            self._sign(painter, speech.suit, QPointF(body.left() + 21, body.center().y()), 19, disc=False)
        colour = "#39433a" if speech.muted else style.INK
        self._write(painter, body.adjusted(10 + sign, 0, -10, 0), speech.text, 15, colour, CENTRE, not speech.muted)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.fade.state() is QVariantAnimation.State.Running:
                painter.setOpacity(self.fade.currentValue())
            painter.drawPixmap(0, 0, self.pixmap())


@dataclass(frozen=True)
class DealFacts:
    heading: str
    contract: str
    suit: Suit | None
    detail: str


class ContractLabel(TableLabel):
    def present(self, facts: DealFacts, area: QRectF, unit: float) -> None:
        canvas = self._canvas(facts, area, unit)
        if canvas is None:
            return
        with self._begin(canvas) as painter:
            painter.setBrush(QColor(8, 14, 10, 110))
            painter.drawRoundedRect(QRectF(0, 0, 300, 92), 10, 10)
            self._write(painter, QRectF(10, 5, 280, 20), facts.heading, 12, style.MUTED, CENTRE)
            painter.setFont(style.font(21, True))
            sign = 42 if facts.suit else 0
            width = min(280 - sign, painter.fontMetrics().horizontalAdvance(facts.contract) + 2)
            left = (300 - width - sign) / 2
            if facts.suit:
                self._sign(painter, facts.suit, QPointF(left + 17, 45), 24)
            self._write(painter, QRectF(left + sign, 27, width, 36), facts.contract, 21, style.CHALK, CENTRE, True)
            self._write(painter, QRectF(8, 65, 284, 21), facts.detail, 14, style.CHALK, CENTRE)
        self.setPixmap(canvas)


class CardsOut(TableLabel):
    """The memory aid: the ranks not yet seen in each suit."""

    def present(self, heading: str, ranks: tuple[tuple[Suit, str], ...], area: QRectF, unit: float) -> None:
        canvas = self._canvas((heading, ranks), area, unit)
        if canvas is None:
            return
        with self._begin(canvas) as painter:
            painter.setBrush(style.GLASS)
            painter.drawRoundedRect(QRectF(0, 0, 168, 112), 9, 9)
            self._write(painter, QRectF(8, 3, 152, 18), heading, 12, style.MUTED, LEFT)
            for row, (suit, text) in enumerate(ranks):
                self._sign(painter, suit, QPointF(18, 33 + 21 * row), 13)
                self._write(painter, QRectF(33, 23 + 21 * row, 130, 20), text, 13, style.CHALK, LEFT)
        self.setPixmap(canvas)
