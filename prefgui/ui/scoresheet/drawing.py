"""A paper sheet laid out at one size: its ruled lines, its captions, and where each figure stands."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from prefgui.rules.ledger import Amount
from prefgui.ui.common import style
from prefgui.ui.common.painted_text import CENTRE, draw_text
from prefgui.ui.scoresheet.figures import SheetField, SheetFigure
from prefgui.words import Words

ELLIPSIS = "…"
_UPRIGHT = QTransform()


class Ink(Enum):
    PRINT = auto()
    FADED = auto()
    PEN = auto()
    RED_PEN = auto()


ON_LIGHT_PAPER = {Ink.PRINT: "#2a1e14", Ink.FADED: "#6b5b49", Ink.PEN: "#1c3f94", Ink.RED_PEN: "#a8231c"}
ON_DARK_PAPER = {Ink.PRINT: "#e9dfc8", Ink.FADED: "#b3a68d", Ink.PEN: "#a5c8ff", Ink.RED_PEN: "#ff9488"}


class SheetText(NamedTuple):
    """A caption or a number, and where it is drawn."""

    area: QRectF
    text: str
    font: QFont
    ink: Ink = Ink.FADED
    align: Qt.AlignmentFlag = CENTRE
    transform: QTransform = _UPRIGHT


class PlacedFigure(NamedTuple):
    """A figure on the paper. One that reads `ELLIPSIS` stands for those that there was no room for."""

    figure: SheetFigure
    text: SheetText

    @property
    def area(self) -> QRectF:
        return self.text.transform.mapRect(self.text.area)


@dataclass
class SheetDrawing:
    size: float = 11  # of the figures, in pixels
    downward: bool = False  # the totals run down columns, not along lines
    fields: list[SheetField] = field(default_factory=list)  # in the order that the keyboard visits them
    ruling: QPainterPath = field(default_factory=QPainterPath)
    fine_ruling: QPainterPath = field(default_factory=QPainterPath)
    tinted: QPainterPath = field(default_factory=QPainterPath)
    pen_strokes: QPainterPath = field(default_factory=QPainterPath)
    texts: list[SheetText] = field(default_factory=list)
    figures: list[PlacedFigure] = field(default_factory=list)

    def paint(self, painter: QPainter, dark: bool = False) -> None:
        inks = {ink: QColor(name) for ink, name in (ON_DARK_PAPER if dark else ON_LIGHT_PAPER).items()}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(self.tinted, QColor(176, 132, 40, 30))
        lines = ((self.fine_ruling, Ink.FADED, 0.55), (self.ruling, Ink.PRINT, 1), (self.pen_strokes, Ink.PEN, 1.1))
        for path, ink, width in lines:
            painter.strokePath(path, QPen(inks[ink], width * max(1.3, self.size / 14), j=Qt.PenJoinStyle.RoundJoin))
        for each in (*self.texts, *(placed.text for placed in self.figures)):
            painter.save()
            painter.setTransform(each.transform, combine=True)
            is_number = each.ink in (Ink.PEN, Ink.RED_PEN)
            draw_text(painter, each.area, each.text, each.font, inks[each.ink], each.align, shrink=is_number)
            painter.restore()


def smallest_font(size: float) -> float:
    """How far figures of this size may shrink to fit, in pixels."""
    return max(size * 0.6, min(size * 0.75, 11))


def stroke(path: QPainterPath, *points: tuple[float, float], transform: QTransform = _UPRIGHT) -> None:
    path.addPolygon(transform.map(QPolygonF([QPointF(*point) for point in points])))


def visible_range(figures: Sequence[SheetFigure], wanted: int, fitting: Callable[[int], int]) -> range:
    """The figures to show so that the one at `wanted` is among them. Pages are counted back from the last figure.

    `fitting(end)` is the number of figures before index `end` that fit on a page.
    """
    end = len(figures)
    while (start := max(0, end - max(1, fitting(end)))) > max(wanted, 0):
        end = start
    while start == 0 and end < len(figures) and fitting(end + 1) > end:  # the first page is a full one too
        end += 1
    return range(start, end)


def index_after_deal(figures: Sequence[SheetFigure], deal: int) -> int:
    """The index of the last figure written in or before a deal; -1 if there is none."""
    return bisect_right(figures, deal, key=lambda figure: figure.deal) - 1


class WritingArea(NamedTuple):
    """Where a run of totals may be written. It is filled from `top`, or up to `bottom` if `rising`."""

    top: float
    bottom: float
    span: Callable[[float], tuple[float, float]]  # the left and right edge at a height
    transform: QTransform = _UPRIGHT
    rising: bool = False
    centred: bool = False
    strip: bool = False  # the used lines are centred vertically

    def lines(self, height: float) -> list[QRectF]:
        count = max(1, int((self.bottom - self.top) / height))
        start = self.bottom - count * height if self.rising else self.top
        found = []
        for top in (start + line * height for line in range(count)):
            lefts, rights = zip(self.span(top), self.span(top + height), strict=True)
            found.append(QRectF(max(lefts) + 6, top, min(rights) - max(lefts) - 12, height))
        return [line for line in found if line.width() > 2 * height] or found[:1]


def _wrap_into_lines(widths: Sequence[float], lines: Sequence[QRectF]) -> list[list[int]]:
    """Which of the widths go on each line, for as many as fit."""
    packed: list[list[int]] = []
    place = 0
    for line in lines:
        room = line.width()
        packed.append([])
        while place < len(widths) and widths[place] <= room:
            room -= widths[place]
            packed[-1].append(place)
            place += 1
    return packed


def _total_text(total: Amount, words: Words) -> str:
    """Half a whist is ½, since a point would read as the dot between two totals."""
    return f"{int(total) or ''}½" if total.denominator == 2 else words.number(total)


def place_totals(
    figures: Sequence[SheetFigure], room: WritingArea, size: float, deal: int, words: Words
) -> list[PlacedFigure]:
    """Lay totals out along lines, with dots between and the last in bold.

    If they do not fit, the font shrinks; if that is not enough, only the page that holds `deal` is laid out.
    """
    if not figures:
        return []
    texts = [f"{_total_text(figure.total, words)}." for figure in figures]
    for pixels in range(round(size), round(smallest_font(size)) - 1, -1):
        font, bold = style.font(pixels), style.font(pixels, bold=True)
        metrics, lines = QFontMetricsF(font), room.lines(font.pixelSize() * 1.3)
        gap, digit_width, dot = font.pixelSize() * 0.3, metrics.horizontalAdvance("0"), metrics.horizontalAdvance(".")
        widths = [(len(text) - 1) * digit_width + dot + gap for text in texts]
        widths[-1] = QFontMetricsF(bold).horizontalAdvance(texts[-1]) + gap
        if whole := sum(map(len, _wrap_into_lines(widths, lines))) == len(widths):
            break
    more = metrics.horizontalAdvance(ELLIPSIS) + gap

    def fitting(end: int) -> int:
        after = [more] * (end < len(figures))
        return sum(map(len, _wrap_into_lines([*after, *widths[end - 1 :: -1]], lines[::-1]))) - len(after) - 1

    shown = range(len(figures)) if whole else visible_range(figures, index_after_deal(figures, deal), fitting)
    places = range(max(0, shown.start - 1), min(len(figures), shown.stop + 1))
    needed = [widths[place] if place in shown else more for place in places]
    if room.rising:
        enough = (n for n in range(1, len(lines)) if sum(map(len, _wrap_into_lines(needed, lines[-n:]))) == len(needed))
        lines = lines[-next(enough, len(lines)) :]
    if room.strip:
        spare = room.bottom - room.top - sum(map(bool, _wrap_into_lines(needed, lines))) * lines[0].height()
        lines = [line.translated(0, spare / 2) for line in lines]
    placed = []
    for line, held in zip(lines, _wrap_into_lines(needed, lines), strict=True):
        x = line.center().x() - sum(needed[each] for each in held) / 2 if room.centred else line.left()
        for each in held:
            place, area = places[each], QRectF(x, line.top(), needed[each], line.height())
            last = place == len(figures) - 1 and place in shown
            text = texts[place] if place in shown else ELLIPSIS
            placed.append(
                PlacedFigure(
                    figures[place], SheetText(area, text, bold if last else font, Ink.PEN, transform=room.transform)
                )
            )
            x += needed[each]
    return placed
