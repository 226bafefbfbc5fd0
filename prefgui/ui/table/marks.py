"""Small signs for lists and the graph. A mistake and bad luck differ in shape as well as colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from prefgui.coach.findings import Grade
from prefgui.rules import Card, Message, Move, Rules
from prefgui.ui.common import style
from prefgui.ui.packs import CardArt
from prefgui.words.calls import named_suit

RED, AMBER = QColor("#d23b2f"), QColor("#c98a0b")
SIZE = 18
FAILS, IS_MADE = Message("fails", context="the contract"), Message("is made", context="the contract")


def paint_grade(painter: QPainter, grade: Grade, centre: QPointF) -> None:
    """A filled disc with a question mark, or a hollow diamond."""
    painter.save()
    painter.translate(centre)
    if grade is Grade.MISTAKE:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(RED)
        painter.drawEllipse(QPointF(), 7.5, 7.5)
        painter.setPen(QColor("white"))
        painter.setFont(style.font(12, bold=True))
        painter.drawText(QRectF(-8, -8, 16, 16), Qt.AlignmentFlag.AlignCenter, "?")
    else:
        painter.setPen(QPen(AMBER, 2.2))
        painter.setBrush(QColor(style.PAPER))
        painter.rotate(45)
        painter.drawRect(QRectF(-4, -4, 8, 8))
    painter.restore()


def _canvas() -> QPixmap:
    canvas = QPixmap(2 * SIZE, 2 * SIZE)
    canvas.setDevicePixelRatio(2)
    canvas.fill(Qt.GlobalColor.transparent)
    return canvas


def _icon(canvas: QPixmap) -> QIcon:
    icon = QIcon(canvas)
    icon.addPixmap(canvas, QIcon.Mode.Selected)  # untinted
    return icon


def grade_icon(grade: Grade) -> QIcon:
    canvas = _canvas()
    with QPainter(canvas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_grade(painter, grade, QPointF(SIZE / 2, SIZE / 2))
    return _icon(canvas)


def move_icon(art: CardArt, move: Move, rules: Rules) -> QIcon:
    """The move's suit, if it has one, on paper so that it shows on a dark desktop."""
    canvas, suit = _canvas(), move.suit if isinstance(move, Card) else named_suit(move, rules)
    if suit:
        with QPainter(canvas) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.PAPER))
            painter.drawRoundedRect(QRectF(0, 0, SIZE, SIZE), 4, 4)
            sign = art.sign(suit, 2 * SIZE)
            painter.drawPixmap(QRectF(2, 2, SIZE - 4, SIZE - 4), sign, sign.rect())
    return _icon(canvas)
