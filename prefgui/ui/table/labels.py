"""Painted labels that lie on the table: speech bubbles, captions, the headline, the shown talon and the memory aid."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from prefgui.rules import Hand, Suit
from prefgui.ui.common import style
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.geometry import PLATE, STRIP

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class TableLabel(QLabel):
    """Drawn into a pixmap, and again only when what it says changes. It is a label so that screen readers find it."""

    def __init__(self, parent: QWidget, art: CardArt) -> None:
        super().__init__(parent)
        self._art, self._unit = art, 1.0
        self._drawn: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def withdraw(self) -> None:
        self.hide()
        self.setAccessibleName("")

    def _canvas(self, content: object, area: QRectF, unit: float) -> QPixmap | None:
        """A blank picture, or None if the one that is showing still holds."""
        rect, ratio = area.toRect(), self.devicePixelRatioF()
        self.setGeometry(rect)
        self.show()
        wanted = content, rect.size(), ratio, self._art.look
        if wanted == self._drawn or rect.isEmpty():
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
        painter: QPainter,
        box: QRectF,
        text: str,
        size: float,
        colour: str,
        align: Qt.AlignmentFlag,
        bold: bool = False,
        serif: bool = False,
    ) -> float:
        """Shrinks a little, then elides, to fit. Returns the width used."""
        for pixels in (size, size * 0.92, size * 0.84):
            painter.setFont(style.font(pixels, bold, serif))
            if painter.fontMetrics().horizontalAdvance(text) <= box.width():
                break
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) + 1)
        painter.setPen(QColor(colour))
        painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        painter.setPen(Qt.PenStyle.NoPen)
        return painter.fontMetrics().horizontalAdvance(text)

    def _sign(self, painter: QPainter, suit: Suit, centre: QPointF, size: float, disc: bool = True) -> None:
        if disc:
            painter.setBrush(QColor(style.PAPER))
            painter.drawEllipse(centre, size * 0.72, size * 0.72)
        sign = self._art.sign(suit, round(size * self._unit))
        painter.drawPixmap(QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size), sign, sign.rect())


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
        self._text = ""
        self.fade = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.fade.valueChanged.connect(lambda _: self.update())

    def present(self, speech: Speech, area: QRectF, unit: float, fade: int) -> None:
        fresh, self._text = self.isHidden() or self._text != speech.text, speech.text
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
        sign, room = 24 if speech.suit else 0, PLATE[0]
        width = max(64, min(room - 2, painter.fontMetrics().horizontalAdvance(speech.text) + 26 + sign))
        body = QRectF(room - 1 - width if speech.from_right else 1, 1 if speech.points_down else 9, width, 30)
        x = body.right() - 31 if speech.from_right else body.left() + 31
        base, tip = (body.bottom() - 1, STRIP - 1) if speech.points_down else (body.top() + 1, 1)
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, 12, 12)
        tail.addPolygon(QPolygonF([QPointF(x - 8, base), QPointF(x, tip), QPointF(x + 8, base)]))
        painter.setBrush(QColor("#d3d6c4" if speech.muted else style.PAPER))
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


class ClothText(TableLabel):
    """A few words written on the cloth, centred under a point."""

    def present(self, text: str, under: QPointF, unit: float, strong: bool = False) -> None:
        self.setAccessibleName(text)
        canvas = self._canvas(text, QRectF(under.x() - 60 * unit, under.y(), 120 * unit, 20 * unit), unit)
        if canvas is not None:
            with self._begin(canvas) as painter:
                size, colour = (15, style.CHALK) if strong else (12, style.MUTED)
                self._write(painter, QRectF(0, 0, 120, 20), text, size, colour, CENTRE, strong, strong)
            self.setPixmap(canvas)


class ResultBanner(TableLabel):
    """Says that the trick on the table makes or breaks the contract."""

    def present(self, text: str, made: bool, area: QRectF, unit: float) -> None:
        self.setAccessibleName(text)
        canvas = self._canvas(text, area, unit)
        if canvas is not None:
            with self._begin(canvas) as painter:
                painter.setFont(style.font(16, True, True))
                width = min(236, painter.fontMetrics().horizontalAdvance(text) + 36)
                body = QRectF(120 - width / 2, 1.5, width, 29)
                painter.setBrush(QColor(style.GOLD if made else "#a8322a"))
                painter.setPen(QPen(QColor(style.PAPER), 1.4))
                painter.drawRoundedRect(body, 14, 14)
                ink = style.INK if made else style.CHALK
                self._write(painter, body.adjusted(8, 0, -8, 0), text, 16, ink, CENTRE, True, True)
            self.setPixmap(canvas)


class ShownTalon(TableLabel):
    """A picture of the talon that was shown to all, while its cards are in the declarer's hand."""

    def present(self, cards: Hand, caption: str, area: QRectF, height: int, unit: float) -> None:
        faces = [self._art.face(card, height) for card in cards]
        canvas = self._canvas((caption, [face.cacheKey() for face in faces]), area, unit)
        if canvas is None:
            return
        with self._begin(canvas) as painter:
            tall, edge = height / unit - 4, CardArt.margin(height) / unit
            for index, face in enumerate(faces):
                place = QRectF(75 + (index * 0.7 - 0.85) * tall * ASPECT, edge, tall * ASPECT, tall)
                painter.drawPixmap(place.adjusted(-edge, -edge, edge, edge), face, face.rect())
            self._write(painter, QRectF(0, tall + 6, 150, 18), caption, 12, style.MUTED, CENTRE)
        self.setPixmap(canvas)


@dataclass(frozen=True)
class HeadlineText:
    title: str = ""
    suit: Suit | None = None
    detail: str = ""
    stakes: str = ""  # what makes this deal dearer than usual


class Headline(TableLabel):
    """The contract, and under it the match and the stakes. It fills whatever room it is given."""

    def __init__(self, parent: QWidget, art: CardArt) -> None:
        super().__init__(parent, art)
        self._text = HeadlineText()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, text: HeadlineText) -> None:
        self._text, unit = text, max(1, self.height()) / 44
        self.setAccessibleName(". ".join(filter(None, (text.title, text.detail, text.stakes))))
        canvas = self._canvas(text, QRectF(self.geometry()), unit)
        if canvas is None:
            return
        room = self.width() / unit
        with self._begin(canvas) as painter:
            painter.setFont(style.font(18, True, True))
            sign = 28 if text.suit else 0
            width = min(room - sign, painter.fontMetrics().horizontalAdvance(text.title) + 2)
            left = (room - width - sign) / 2
            if text.suit:
                self._sign(painter, text.suit, QPointF(left + 11, 14), 15)
            self._write(painter, QRectF(left + sign, 2, width, 23), text.title, 18, style.CHALK, CENTRE, True, True)
            self._second_line(painter, room)
        self.setPixmap(canvas)

    def _second_line(self, painter: QPainter, room: float) -> None:
        """Where room is short the detail gives way, since the stakes bear on the player's choice."""
        text = self._text
        painter.setFont(style.font(12, True))
        stakes = min(room, painter.fontMetrics().horizontalAdvance(text.stakes) + 16) if text.stakes else 0
        painter.setFont(style.font(12))
        detail = min(room - stakes, painter.fontMetrics().horizontalAdvance(text.detail) + 12)
        left = (room - stakes - detail) / 2
        self._write(painter, QRectF(left, 26, detail, 16), text.detail, 12, style.ON_WOOD, CENTRE)
        if stakes:
            pill = QRectF(left + detail, 26, stakes, 16)
            painter.setBrush(QColor(style.BRASS))
            painter.drawRoundedRect(pill, 8, 8)
            self._write(painter, pill.adjusted(4, 0, -4, 0), text.stakes, 12, style.INK, CENTRE, True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.present(self._text)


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
