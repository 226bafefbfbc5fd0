"""A small line over time, with a dot on its latest value."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from prefgui.ui.common import theme
from prefgui.ui.common.painted_text import LEFT, draw_text, resized
from prefgui.ui.common.widgets import tooltip


class TrendLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.values: Sequence[float] = ()
        self._range, self._mark, self._caption = (0.0, 1.0), 1.0, ""
        self.setMinimumSize(70, 28)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_values(
        self, values: Sequence[float], span: tuple[float, float], mark: float, description: str, caption: str = ""
    ) -> None:
        """A dashed rule with the caption lies at `mark`, and the area between it and the line is shaded."""
        self.values, self._range, self._mark, self._caption = values, span, mark, caption
        self.setAccessibleName(description)
        self.setToolTip(tooltip(description))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.values) < 2:
            return
        colours, (low, high), area = theme.colours(), self._range, QRectF(self.rect()).adjusted(2, 5, -5, -5)
        line = self.fontMetrics().height()
        if self._caption:
            area.adjust(0, line - 5, 0, 0)

        def y(value: float) -> float:
            return area.bottom() - area.height() * (value - low) / (high - low or 1)

        step, rule = area.width() / (len(self.values) - 1), round(y(self._mark)) + 0.5
        points = [QPointF(area.left() + place * step, y(value)) for place, value in enumerate(self.values)]
        ends = [QPointF(area.right(), rule), QPointF(area.left(), rule)]
        ink, shade = QColor(colours.accent), QColor(colours.accent)
        shade.setAlpha(40)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            painter.drawPolygon(QPolygonF([*points, *ends]))
            painter.setPen(QPen(QColor(colours.border), 1, Qt.PenStyle.DashLine))
            painter.drawLine(*ends)
            painter.setPen(QPen(ink, 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(ink)
            painter.drawEllipse(points[-1], 2.5, 2.5)
            above = QRectF(area.left(), rule - line, area.width(), line)
            draw_text(painter, above, self._caption, resized(self.font(), 0.85), QColor(colours.faded_ink), LEFT)
