"""The graph of a deal: what best play comes to after each move."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from prefgui.rules import TRICKS, Message
from prefgui.ui.common import theme
from prefgui.ui.review.reviewed_deal import ReviewedDeal
from prefgui.ui.table.marks import FAILS, IS_MADE, paint_grade
from prefgui.words import Words

LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Curve:
    title: Message
    values: tuple[int, ...] = ()  # by step
    target: int | None = None
    names: tuple[Message, ...] = ()  # for values that are not numbers of tricks
    taken: tuple[int, ...] = ()  # by step, in a raspasy: the seat's tricks so far

    def name(self, value: int) -> Message | int:
        return self.names[value] if self.names else value


def curve(reviewed: ReviewedDeal, seat: int) -> Curve:
    table, line = reviewed.deal.table, reviewed.line
    if table.raspasy:
        taken = tuple(deal.table.won[seat] for deal in reviewed.positions)
        return Curve(Message("Your tricks with best play"), line.fewest[seat] if line else (), taken=taken)
    if table.contract is None:
        return Curve(Message("No contract, so there are no tricks to count"))
    title = Message("The declarer’s tricks with best play")
    if line is None:
        return Curve(title)
    if line.tricks[0] is None:
        names = FAILS, IS_MADE
        return Curve(Message("The contract with best play"), tuple(int(bool(made)) for made in line.made), None, names)
    return Curve(title, tuple(tricks or 0 for tricks in line.tricks), table.target)


class TricksGraph(QLabel):
    """A label, so that screen readers find it. The keyboard has the slider beneath."""

    step_chosen = Signal(int)

    def __init__(self, reviewed: ReviewedDeal, words: Words) -> None:
        super().__init__()
        self.setMinimumHeight(5 * self.fontMetrics().height())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present(reviewed, words, 0, 0)

    def present(self, reviewed: ReviewedDeal, words: Words, seat: int, step: int) -> None:
        self._study, self._words, self._seat, self._step = reviewed, words, seat, step
        self.curve = drawn = curve(reviewed, seat)
        self._heading = words(drawn.title)
        if drawn.values:
            value = drawn.values[step]
            self._heading = words(Message("{what}: {value}", what=drawn.title, value=drawn.name(value)))
        self.setAccessibleName(self._heading)
        self.update()

    def x_of(self, step: float) -> float:
        return self._area.left() + self._area.width() * step / self._study.last

    @property
    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        labels = ["10", *map(self._words, self.curve.names)]
        left, line = max(map(metrics.horizontalAdvance, labels)) + 14, metrics.height()
        return QRectF(self.rect()).adjusted(left, line + 14, -12, -line - 7)

    @property
    def _levels(self) -> range:
        if self.curve.names:
            return range(2)
        values = [*self.curve.values, *self.curve.taken, *([] if self.curve.target is None else [self.curve.target])]
        return range(max(0, min(values) - 1), min(TRICKS, max(values) + 1) + 1)

    def _y_of(self, value: int) -> float:
        levels, area = self._levels, self._area
        return area.bottom() - area.height() * (value - levels[0]) / (len(levels) - 1)

    def _ink(self, strength: float) -> QColor:
        colour = QColor(theme.colours().ink)
        colour.setAlphaF(strength)
        return colour

    def paintEvent(self, event: QPaintEvent) -> None:
        area, line = self._area, self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._ink(0.2))
            painter.setBrush(QColor(theme.colours().field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.setPen(self._ink(1))
            painter.drawText(QRectF(8, 3, self.width() - 16, line), LEFT, self._heading)
            self._paint_tricks(painter)
            if self.curve.values:
                self._paint_levels(painter)
                self._paint_curve(painter)
            painter.setPen(QPen(self._ink(0.85), 1.5))
            painter.drawLine(QPointF(x := self.x_of(self._step), area.top() - 6), QPointF(x, area.bottom() + 5))
            for step, verdict in self._study.marked.items():
                if self.curve.taken and verdict.seat != self._seat:  # each seat has a line of its own
                    continue
                y = self._y_of(self.curve.values[step]) if self.curve.values else area.center().y()
                paint_grade(painter, verdict.grade, QPointF(self.x_of(step), y))

    def _paint_tricks(self, painter: QPainter) -> None:
        area, reviewed = self._area, self._study
        spans = {0: self._words(Message("Calls"))}
        spans |= {step - 1: str(n) for step in range(1, reviewed.last + 1) if (n := reviewed.trick_begun(step))}
        for (start, name), end in zip(spans.items(), [*list(spans)[1:], reviewed.last], strict=True):
            left, right = self.x_of(start), self.x_of(end)
            painter.setPen(self._ink(0.12))
            painter.drawLine(QPointF(left, area.top()), QPointF(left, area.bottom()))
            painter.setPen(self._ink(0.7))
            box = QRectF(left - 20, area.bottom() + 4, right - left + 40, self.fontMetrics().height())
            painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, name)

    def _paint_levels(self, painter: QPainter) -> None:
        area, levels, target, line = self._area, self._levels, self.curve.target, self.fontMetrics().height()
        every = 1 + int(0.8 * line * (len(levels) - 1) / area.height())
        for level in levels:
            y = self._y_of(level)
            painter.setPen(QPen(self._ink(0.7), 1, Qt.PenStyle.DashLine) if level == target else QPen(self._ink(0.12)))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            if (level - (target or 0)) % every == 0:
                painter.setPen(self._ink(0.7))
                name = self._words.of(self.curve.name(level))
                painter.drawText(QRectF(0, y - line / 2, area.left() - 7, line), RIGHT, name)
        if target is not None:
            self._paint_key(painter, Message("Contract: {n:# trick|# tricks}", n=target))
        if taken := self.curve.taken:
            self._paint_key(painter, Message("Taken so far: {n}", n=taken[self._step]))
            painter.drawPolyline(QPolygonF(self._points(taken)))

    def _paint_key(self, painter: QPainter, meaning: Message) -> None:
        """Say what the dashed line is, and leave its pen in the painter."""
        painter.setPen(QPen(self._ink(0.7), 1, Qt.PenStyle.DashLine))
        corner = QRectF(8, 3, self.width() - 20, self.fontMetrics().height())
        box = painter.drawText(corner, RIGHT, self._words(meaning))
        painter.drawLine(QPointF(box.left() - 30, box.center().y()), QPointF(box.left() - 6, box.center().y()))

    def _points(self, values: tuple[int, ...]) -> list[QPointF]:
        return [QPointF(self.x_of(step), self._y_of(value)) for step, value in enumerate(values)]

    def _paint_curve(self, painter: QPainter) -> None:
        points = self._points(self.curve.values)
        colour = QColor(theme.colours().accent)
        painter.setPen(QPen(colour, 2.4))
        painter.drawPolyline(QPolygonF(points))
        colour.setAlphaF(0.16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([self._area.bottomLeft(), *points, self._area.bottomRight()]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            part = (event.position().x() - self._area.left()) / self._area.width()
            self.step_chosen.emit(round(min(1, max(0, part)) * self._study.last))
