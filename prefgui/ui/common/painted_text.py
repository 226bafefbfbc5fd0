"""Plain text that keeps within its box, in inks that suit the desktop."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel

from prefgui.ui.common.widgets import tooltip

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


def blend(colour: QColor, other: QColor, share: float) -> QColor:
    """`share` of the way to `other`."""
    ends = ((colour.red(), other.red()), (colour.green(), other.green()), (colour.blue(), other.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in ends)
    return QColor(red, green, blue)


class Inks(NamedTuple):
    text: QColor
    faded: QColor
    gain: QColor
    loss: QColor
    accent: QColor
    ground: QColor

    @staticmethod
    def on(ground: QColor, text: QColor) -> "Inks":
        dark = ground.lightness() < 128
        gain, loss, accent = ("#7ad48f", "#ff9488", "#6cb4f5") if dark else ("#17692f", "#b3261e", "#1f66b0")
        return Inks(text, blend(text, ground, 0.36), QColor(gain), QColor(loss), QColor(accent), ground)

    @staticmethod
    def of(palette: QPalette) -> "Inks":
        return Inks.on(palette.base().color(), palette.text().color())

    def for_sign(self, figure: str) -> QColor:
        return {"+": self.gain, "−": self.loss}.get(figure[:1], self.faded)


def resized(font: QFont, times: float, bold: bool = False) -> QFont:
    made = QFont(font)
    if font.pixelSize() > 0:
        made.setPixelSize(max(1, round(font.pixelSize() * times)))
    else:
        made.setPointSizeF(font.pointSizeF() * times)
    made.setBold(bold or font.bold())
    return made


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    ink: QColor,
    align: Qt.AlignmentFlag = LEFT,
    shrink: bool = False,
) -> None:
    """One line, elided. A figure should `shrink` first, as half of one is no use."""
    if not text:
        return
    metrics = QFontMetricsF(font)
    if shrink and (width := metrics.horizontalAdvance(text)) > area.width():
        font = resized(font, max(0.6, 0.94 * area.width() / width))
        metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(ink)
    flags = (align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextSingleLine.value
    painter.drawText(area, flags, metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 0.5))


class Caption(QLabel):
    """A label of one line that is elided and never widens its window."""

    def __init__(self, size: float = 1, bold: bool = False, faded: bool = False) -> None:
        super().__init__()
        self._faded = faded
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(resized(self.font(), size, bold))

    def say(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 4)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks = Inks.on(self.palette().window().color(), self.palette().windowText().color())
        with QPainter(self) as painter:
            write(painter, QRectF(self.rect()), self.text(), self.font(), inks.faded if self._faded else inks.text)
