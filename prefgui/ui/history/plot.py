"""A small plot over time, of bars or of a line, that can be read point by point with the pointer or the arrow keys."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from prefgui.ui.common.painted_text import CENTRE, LEFT, RIGHT, TextColours, blend, draw_text, resized
from prefgui.ui.common.ticks import round_ticks
from prefgui.words import Words


class Point(NamedTuple):
    value: float | None  # None: not known
    told: str
    whole: float = 0  # for a bar: what the value is a part of


class Series(NamedTuple):
    title: str = ""
    headline: str = ""
    points: Sequence[Point] = ()
    first: str = ""  # the dates at the two ends
    last: str = ""
    legend: tuple[str, ...] = ()  # of the part and the rest; without one, a line is drawn
    excuse: str = ""  # shown when no value is known


class Plot(QWidget):
    def __init__(self, words: Words) -> None:
        super().__init__()
        self.series, self._words = Series(), words
        self.pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(240, 8 * self.fontMetrics().height())

    def show_series(self, series: Series) -> None:
        self.series = series
        self.setAccessibleName(f"{series.title}: {series.headline}")
        self._point_at(self.pointed)

    def _point_at(self, place: int | None) -> None:
        points = self.series.points
        self.pointed = None if place is None or not points else max(0, min(place, len(points) - 1))
        self.setAccessibleDescription(self.series.excuse if self.pointed is None else points[self.pointed].told)
        self.update()

    @property
    def _field(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(3.2 * line, 3.5 * line, -0.9 * line, -1.7 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        series, inks, line = self.series, TextColours.of(self.palette()), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = self.palette().highlight().color() if self.hasFocus() else blend(inks.ground, inks.text, 0.2)
            painter.setPen(QPen(edge, 1 + self.hasFocus()))
            painter.setBrush(inks.ground)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)
            top, bold = (
                QRectF(0.7 * line, 0.4 * line, self.width() - 1.5 * line, 1.3 * line),
                resized(self.font(), 1, True),
            )
            draw_text(painter, top, series.title, self.font(), inks.faded)
            taken = self.fontMetrics().horizontalAdvance(series.title) + line
            draw_text(painter, top.adjusted(taken, 0, 0, 0), series.headline, bold, inks.text, RIGHT, shrink=True)
            if all(point.value is None for point in series.points):
                draw_text(
                    painter, top.translated(0, self.height() / 2 - line), series.excuse, self.font(), inks.faded, CENTRE
                )
                return
            self._paint_key(painter, top.translated(0, 1.25 * line), inks)
            self._paint_points(painter, inks)

    def _paint_key(self, painter: QPainter, area: QRectF, inks: TextColours) -> None:
        """The legend, or in its place the point that is being read."""
        small = resized(self.font(), 0.9)
        if self.pointed is not None:
            draw_text(painter, area, self.series.points[self.pointed].told, small, inks.text, shrink=True)
            return
        for name, ink in zip(self.series.legend, (inks.accent, blend(inks.ground, inks.accent, 0.3)), strict=False):
            painter.fillRect(QRectF(area.left(), area.center().y() - 4, 9, 9), ink)
            draw_text(painter, area.adjusted(13, 0, 0, 0), name, small, inks.faded)
            area = area.adjusted(self.fontMetrics().horizontalAdvance(name) + 22, 0, 0, 0)

    def _paint_points(self, painter: QPainter, inks: TextColours) -> None:
        series, field, line, small = self.series, self._field, self.fontMetrics().height(), resized(self.font(), 0.85)
        values = [value for point in series.points for value in (point.value or 0, point.whole)]
        scale, width = (
            round_ticks(min(values), max(values), 1 if series.legend else 0.1),
            field.width() / len(series.points),
        )

        def y(value: float) -> float:
            return field.bottom() - field.height() * (value - scale[0]) / (scale[-1] - scale[0])

        if self.pointed is not None:
            band = QRectF(field.left() + self.pointed * width, field.top(), width, field.height())
            painter.fillRect(band, blend(inks.ground, inks.text, 0.1))
        for tick in scale:
            rule = QRectF(field.left(), round(y(tick)), field.width(), 1)
            painter.fillRect(rule, blend(inks.ground, inks.text, 0.12 if tick else 0.45))
            if field.height() / len(scale) > 0.7 * line or tick in (scale[0], scale[-1]):
                beside = QRectF(4, y(tick) - line / 2, field.left() - 10, line)
                draw_text(painter, beside, self._words.number(tick), small, inks.faded, RIGHT, shrink=True)
        foot = QRectF(field.left(), field.bottom() + 0.3 * line, field.width(), line)
        draw_text(painter, foot, series.first, small, inks.faded, CENTRE if series.last == series.first else LEFT)
        draw_text(painter, foot, "" if series.last == series.first else series.last, small, inks.faded, RIGHT)
        before = None
        for place, point in enumerate(series.points):
            x, half = field.left() + (place + 0.5) * width, min(width * 0.36, line)
            here = None if point.value is None else QPointF(x, y(point.value))
            if here is not None and series.legend:
                for top, ink in ((y(point.whole), blend(inks.ground, inks.accent, 0.3)), (here.y(), inks.accent)):
                    painter.fillRect(QRectF(x - half, top, 2 * half, y(0) - top), ink)
            elif here is not None:
                painter.setPen(QPen(inks.accent, 2))
                painter.setBrush(inks.accent)
                painter.drawLine(here if before is None else before, here)
                painter.drawEllipse(here, 2, 2)
            before = here

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._field.left()) / self._field.width()
        self._point_at(int(share * len(self.series.points)) if 0 <= share < 1 else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count = len(self.series.points)
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Home: -count,
            Qt.Key.Key_End: count,
        }
        if event.key() in steps:
            self._point_at((count if self.pointed is None else self.pointed) + steps[event.key()])
        else:
            super().keyPressEvent(event)
