"""Drawing plain text within a rectangle, in colours that suit a light or a dark background."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel

from prefgui.ui.common.widgets import tooltip

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


def blend(colour: QColor, other: QColor, share: float) -> QColor:
    """The mix of two colours: `share` 0 gives `colour`, and 1 gives `other`."""
    ends = ((colour.red(), other.red()), (colour.green(), other.green()), (colour.blue(), other.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in ends)
    return QColor(red, green, blue)


class TextColours(NamedTuple):
    text: QColor
    faded: QColor
    gain: QColor
    loss: QColor
    accent: QColor
    ground: QColor

    @staticmethod
    def on(ground: QColor, text: QColor) -> "TextColours":
        dark = ground.lightness() < 128
        gain, loss, accent = ("#7ad48f", "#ff9488", "#6cb4f5") if dark else ("#17692f", "#b3261e", "#1f66b0")
        return TextColours(text, blend(text, ground, 0.36), QColor(gain), QColor(loss), QColor(accent), ground)

    @staticmethod
    def of(palette: QPalette) -> "TextColours":
        return TextColours.on(palette.base().color(), palette.text().color())

    def for_sign(self, number: str) -> QColor:
        """The colour for a number written with its sign."""
        return {"+": self.gain, "−": self.loss}.get(number[:1], self.faded)


def resized(font: QFont, times: float, bold: bool = False) -> QFont:
    made = QFont(font)
    if font.pixelSize() > 0:
        made.setPixelSize(max(1, round(font.pixelSize() * times)))
    else:
        made.setPointSizeF(font.pointSizeF() * times)
    made.setBold(bold or font.bold())
    return made


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
    shrink: bool = False,
) -> None:
    """Draw one line, elided to fit. With `shrink`, meant for numbers, the font is made smaller first."""
    if not text:
        return
    metrics = QFontMetricsF(font)
    if shrink and (width := metrics.horizontalAdvance(text)) > area.width():
        font = resized(font, max(0.6, 0.94 * area.width() / width))
        metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(colour)
    flags = (align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextSingleLine.value
    painter.drawText(area, flags, metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 0.5))


class ElidedLabel(QLabel):
    """A label of one line that is elided and never widens its window."""

    def __init__(self, size: float = 1, bold: bool = False, faded: bool = False) -> None:
        super().__init__()
        self._faded = faded
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(resized(self.font(), size, bold))

    def set_text(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 4)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = TextColours.on(self.palette().window().color(), self.palette().windowText().color())
        colour = colours.faded if self._faded else colours.text
        align = self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask
        with QPainter(self) as painter:
            draw_text(painter, QRectF(self.rect()), self.text(), self.font(), colour, align)
