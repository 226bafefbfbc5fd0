"""The Serbian sheet: for each player, bule between the supe against the left and the right opponent.

With four, the supe against the player opposite run along the foot.
"""

from itertools import accumulate

from PySide6.QtCore import QRectF

from prefgui.rules import Account, Match, Message, Who
from prefgui.ui.common import style
from prefgui.ui.scoresheet.drawing import (
    ELLIPSIS,
    Ink,
    PlacedFigure,
    SheetDrawing,
    SheetText,
    WritingArea,
    index_after_deal,
    place_totals,
    smallest_font,
    stroke,
    visible_range,
)
from prefgui.ui.scoresheet.figures import FiguresByField, SheetField, SheetFigure
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS

LEADING = 1.4


def crosses_zero(figure: SheetFigure) -> bool:
    """Whether the total changes sign. Players draw a hat there: upright going below zero, upside down coming back."""
    return not figure.is_refa and (figure.before < 0) != (figure.total < 0)


def _lines(figure: SheetFigure) -> int:
    return 1 + crosses_zero(figure)


class _BuleSheet:
    def __init__(
        self, match: Match, figures: FiguresByField, words: Words, size: float, deal: int, zoom: float
    ) -> None:
        self.largest_figure = size * min(zoom, 1.25)  # four digits still fit a column
        self.match, self.figures, self.words, self.size, self.deal = match, figures, words, size, deal
        self.drawing, self.small = SheetDrawing(size, downward=True), style.font(size * 0.74)

    def part(self, area: QRectF, seat: int) -> None:
        drawing, rules, words, size = self.drawing, self.match.rules, self.words, self.size
        name = QRectF(area.left(), area.top(), area.width(), size * 1.9)
        drawing.texts.append(SheetText(name, words.name(seat), style.font(size, True), Ink.PRINT))
        frame = area.adjusted(0, name.height(), 0, 0)
        drawing.ruling.addRect(frame)
        foot = frame.bottom() - (frame.height() * 0.18 if rules.players == 4 else 0)
        head, width, to_left = frame.top() + size * 2.5, frame.width() / 3, 1 if rules.clockwise else -1
        stroke(drawing.ruling, (frame.left(), head), (frame.right(), head))
        drawing.tinted.addRect(QRectF(frame.left() + width, frame.top(), width, foot - frame.top()))
        fields = (
            SheetField(Account.SUPE, seat, (seat + to_left) % rules.players),
            SheetField(Account.BULE, seat),
            SheetField(Account.SUPE, seat, (seat - to_left) % rules.players),
        )
        for column, field in enumerate(fields):
            x = frame.left() + column * width
            if column:
                stroke(drawing.ruling, (x, frame.top()), (x, foot))
            upper = QRectF(x + 2, frame.top() + size * 0.15, width - 4, size * 1.05)
            lower = upper.translated(0, upper.height()).adjusted(0, 0, 0, size * 0.15)
            drawing.texts.append(SheetText(upper, words(ACCOUNTS[field.account]), self.small))
            if field.other is None:
                drawing.texts.append(SheetText(lower, str(rules.bule), style.font(size * 0.95, True), Ink.PEN))
            else:
                drawing.texts.append(SheetText(lower, words.name(field.other), self.small, Ink.PRINT))
            self._column(field, QRectF(x + 2, head + 3, width - 4, foot - head - 5))
        if rules.players == 4:
            self._opposite(seat, QRectF(frame.left(), foot, frame.width(), frame.bottom() - foot))

    def _opposite(self, seat: int, box: QRectF) -> None:
        drawing, field = self.drawing, SheetField(Account.SUPE, seat, (seat + 2) % 4)
        stroke(drawing.ruling, (box.left(), box.top()), (box.right(), box.top()))
        caption = QRectF(box.left() + 4, box.top() + 2, box.width() - 8, self.size * 1.15)
        drawing.texts.append(
            SheetText(caption, self.words(Message("against {who:you|#}", who=Who((seat + 2) % 4))), self.small)
        )
        room = WritingArea(caption.bottom(), box.bottom() - 2, lambda _: (box.left() - 2, box.right() + 2))
        drawing.fields.append(field)
        drawing.figures += place_totals(self.figures.get(field, ()), room, self.size * 0.9, self.deal, self.words)

    def _column(self, field: SheetField, area: QRectF) -> None:
        """The totals, one under another. All columns share a font size; one that is too long shows a page."""
        self.drawing.fields.append(field)
        figures = self.figures.get(field, [])
        longest = max((sum(map(_lines, column)) for column in self.figures.values()), default=1) or 1
        size = max(smallest_font(self.size), min(self.largest_figure, area.height() / longest / LEADING))
        room = int(area.height() / (size * LEADING) + 0.01)

        def fitting(end: int) -> int:
            free = room - 1 - (end < len(figures))
            return sum(used <= free for used in accumulate(map(_lines, figures[max(0, end - room) : end][::-1])))

        shown = range(len(figures))
        if sum(map(_lines, figures)) > room:
            shown = visible_range(figures, index_after_deal(figures, self.deal), fitting)
        latest = next((figure for figure in reversed(figures) if not figure.is_refa), None)
        line = QRectF(area.left(), area.top(), area.width(), size * LEADING)
        for index in range(max(0, shown.start - 1), min(len(figures), shown.stop + 1)):
            figure = figures[index]
            text = ELLIPSIS if index not in shown else "" if figure.is_refa else self.words.number(figure.total)
            if index in shown and crosses_zero(figure):
                self._hat(line, on=figure.total < 0)
                line = line.translated(0, line.height())
            if not text:
                self._triangle(line, spent=figure.spent is not None)
            ink = Ink.RED_PEN if figure.total < 0 else Ink.PEN
            self.drawing.figures.append(
                PlacedFigure(figure, SheetText(line, text, style.font(size, figure is latest), ink))
            )
            line = line.translated(0, line.height())

    def _hat(self, line: QRectF, on: bool) -> None:
        x, y, unit = line.center().x(), line.center().y(), line.height() * 0.3
        brim, crown = (y + unit, y - unit) if on else (y - unit, y + unit)
        stroke(self.drawing.pen_strokes, (x - 2.6 * unit, brim), (x + 2.6 * unit, brim))
        sides = ((x - 1.4 * unit, brim), (x - 1.1 * unit, crown), (x + 1.1 * unit, crown), (x + 1.4 * unit, brim))
        stroke(self.drawing.pen_strokes, *sides)

    def _triangle(self, line: QRectF, spent: bool) -> None:
        x, y, unit = line.center().x(), line.center().y(), line.height() * 0.35
        apex = (x, y - unit)
        stroke(self.drawing.pen_strokes, apex, (x + 1.15 * unit, y + unit), (x - 1.15 * unit, y + unit), apex)
        if spent:
            stroke(self.drawing.pen_strokes, (x - 1.6 * unit, y + 0.7 * unit), (x + 1.6 * unit, y - 0.5 * unit))


def draw(area: QRectF, match: Match, figures: FiguresByField, words: Words, deal: int, zoom: float = 1) -> SheetDrawing:
    """The players side by side, with the totals as far as `deal` in view."""
    players = match.rules.players
    size = max(11.0, min(area.width() / players / 10.5, area.height() / 34 * zoom))
    sheet, gap = _BuleSheet(match, figures, words, size, deal, zoom), size * 0.8
    width = (area.width() - gap) / players - gap
    for seat in range(players):
        left = area.left() + gap + seat * (width + gap)
        sheet.part(QRectF(left, area.top() + gap / 3, width, area.height() - gap * 4 / 3), seat)
    return sheet.drawing
