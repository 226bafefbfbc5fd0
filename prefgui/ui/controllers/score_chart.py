"""A line chart of each seat's running total over a match."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from prefgui.game.totals import Totals, score_text
from prefgui.rules import Message, Who
from prefgui.ui.common import style, theme
from prefgui.ui.common.painted_text import CENTRE, RIGHT, draw_text
from prefgui.ui.common.ticks import round_ticks
from prefgui.words import Words

_LIGHT_SEATS, _DARK_SEATS = ("#b9800b", "#1f66b0", "#b5384a", "#22836b"), ("#e8bd52", "#74b6f7", "#f58f9c", "#63cfb0")
MOST_DESCRIBED = 24  # deals that a screen reader is told about; a longer match is sampled evenly


def seat_colour(seat: int) -> QColor:
    return QColor((_DARK_SEATS if theme.colours().dark else _LIGHT_SEATS)[seat])


def spread(positions: Sequence[float], gap: float, last: float) -> list[float]:
    """Move positions apart until they are `gap` from each other and none is beyond `last`, keeping their order."""
    order, moved = sorted(range(len(positions)), key=positions.__getitem__), list(positions)
    for rank, index in enumerate(order):
        wanted = max(moved[index], moved[order[rank - 1]] + gap) if rank else moved[index]
        moved[index] = min(wanted, last - gap * (len(order) - 1 - rank))
    return moved


class ScoreChart(QWidget):
    """Each line ends in its player's name, so that colour is not needed to tell them apart."""

    def __init__(self, totals: Sequence[Totals], words: Words) -> None:
        """`totals` holds those at the start and after each deal."""
        super().__init__()
        self._totals, self._words, self._deals = totals, words, len(totals) - 1
        self._seats, self._scale = range(len(totals[0])), 1.0
        self._series = [[float(each[seat]) for each in totals] for seat in self._seats]
        self._ticks = round_ticks(min(map(min, self._series)), max(map(max, self._series)), 1)
        self.pointed: int | None = None  # the number of the deal under the pointer
        self.setMouseTracking(True)
        self.setAccessibleName(words(Message("The course of the score")))
        described = range(self._deals, 0, -(self._deals // (MOST_DESCRIBED + 1) + 1))[::-1]
        self.setAccessibleDescription("\n".join(map(self.reading, described)))

    def set_scale(self, scale: float, height: float) -> None:
        self._scale = scale
        self.setMinimumSize(round(220 * scale), round(max(height, 140 * scale)))

    def reading(self, deal: int) -> str:
        """The totals after a deal, which is counted from 1."""
        words = self._words
        totals = (f"{words.of(Who(seat))} {score_text(total, words)}" for seat, total in enumerate(self._totals[deal]))
        return words(Message("Deal {number}: {what}", number=deal, what="; ".join(totals)))

    def _font(self, bold: bool = False) -> QFont:
        return style.font(12.5 * self._scale, bold)

    @property
    def _plot_area(self) -> QRectF:
        metrics, scale = QFontMetricsF(self._font(bold=True)), self._scale
        ticks = max(metrics.horizontalAdvance(self._words.number(tick, True)) for tick in self._ticks)
        names = min(self.width() / 4, max(metrics.horizontalAdvance(self._words.name(seat)) for seat in self._seats))
        return QRectF(self.rect()).adjusted(ticks + 12 * scale, 36 * scale, -names - 16 * scale, -26 * scale)

    def _point(self, area: QRectF, deal: float, total: float) -> QPointF:
        height = (total - self._ticks[0]) / (self._ticks[-1] - self._ticks[0])
        return QPointF(area.left() + area.width() * deal / (self._deals or 1), area.bottom() - area.height() * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale, area = theme.colours(), self._scale, self._plot_area
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8 * scale, 8 * scale)
            heading = self.reading(self.pointed) if self.pointed else self.accessibleName()
            top = QRectF(10 * scale, 5 * scale, self.width() - 20 * scale, 20 * scale)
            draw_text(painter, top, heading, self._font(not self.pointed), QColor(colours.faded_ink), shrink=True)
            self._paint_axes(painter, area)
            self._paint_lines(painter, area)

    def _paint_axes(self, painter: QPainter, area: QRectF) -> None:
        colours, scale, font = theme.colours(), self._scale, self._font()
        faded, line = QColor(colours.faded_ink), 18 * scale
        for tick in self._ticks:
            y = round(self._point(area, 0, tick).y())
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(colours.line if tick else colours.border))
            beside = QRectF(0, y - line / 2, area.left() - 6 * scale, line)
            draw_text(painter, beside, self._words.number(tick, True), font, faded, RIGHT)
        for deal in round_ticks(0, self._deals, 1):
            if 0 < deal <= self._deals:
                below = QRectF(self._point(area, deal, 0).x() - line, area.bottom() + 4 * scale, 2 * line, line)
                draw_text(painter, below, self._words.number(deal), font, faded, CENTRE, shrink=True)
        if self.pointed:
            painter.fillRect(QRectF(self._point(area, self.pointed, 0).x(), area.top(), 1, area.height()), faded)

    def _paint_lines(self, painter: QPainter, area: QRectF) -> None:
        scale, line = self._scale, 15 * self._scale
        curves = [[self._point(area, *each) for each in enumerate(series)] for series in self._series]
        heights = spread([curve[-1].y() for curve in curves], line, area.bottom())
        for seat in sorted(self._seats, key=lambda seat: self._series[seat][-1]):  # the winner's line lies on top
            colour, curve = seat_colour(seat), curves[seat]
            pen = QPen(colour, 2.4 * scale, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(colour)
            painter.drawPolyline(QPolygonF(curve))
            painter.drawEllipse(curve[self.pointed or -1], 2.4 * scale, 2.4 * scale)
            left = area.right() + 8 * scale
            beside = QRectF(left, heights[seat] - line, self.width() - left - 4 * scale, 2 * line)
            draw_text(painter, beside, self._words.name(seat), self._font(bold=True), colour)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._plot_area
        deal = round((event.position().x() - area.left()) / area.width() * self._deals)
        self._point_at(deal if 1 <= deal <= self._deals else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, deal: int | None) -> None:
        if deal != self.pointed:
            self.pointed = deal
            self.update()
