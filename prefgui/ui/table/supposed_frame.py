"""A frame and a ribbon over the cloth, for as long as the cards on it are only supposed ones."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from prefgui.ui.common import style
from prefgui.ui.table.geometry import TableGeometry


class SupposedFrame(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._unit = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def mark(self, text: str) -> None:
        """With no text the frame goes."""
        self.setAccessibleName(text)
        self.setVisible(bool(text))
        self.raise_()

    def fit(self, geometry: TableGeometry) -> None:
        self._unit = geometry.unit
        self.setGeometry(geometry.cloth.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, text = self._unit, self.accessibleName()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(style.FOCUS), 3 * unit, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(4, 4, -4, -4), 18 * unit, 18 * unit)
            painter.setFont(style.font(14 * unit, bold=True))
            width = painter.fontMetrics().horizontalAdvance(text) + 24 * unit
            ribbon = QRectF((self.width() - width) / 2, 0, width, 24 * unit)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.FOCUS))
            painter.drawRoundedRect(ribbon, 8 * unit, 8 * unit)
            painter.setPen(QColor(style.INK))
            painter.drawText(ribbon, Qt.AlignmentFlag.AlignCenter, text)
