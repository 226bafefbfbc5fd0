"""A paper sheet laid out at one size: its ruled lines, its captions, and where each figure stands."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from prefgui.rules.ledger import Amount
from prefgui.ui.common import style
from prefgui.ui.common.painted_text import CENTRE, write
from prefgui.ui.scoresheet.figures import Figure, Place
from prefgui.words import Words

INK, FADED, BALLPOINT, RED = QColor(style.INK), QColor(style.FADED_INK), QColor("#1c3f94"), QColor("#a8231c")
MORE = "…"
SMALLEST = 11  # pixels: figures shrink no further, unless the whole sheet is small
_UPRIGHT = QTransform()


class Label(NamedTuple):
    area: QRectF
    text: str
    font: QFont
    ink: QColor = FADED
    align: Qt.AlignmentFlag = CENTRE
    turn: QTransform = _UPRIGHT


class Mark(NamedTuple):
    """A figure on the paper. One that reads `MORE` stands for those that there was no room for."""

    figure: Figure
    label: Label

    @property
    def area(self) -> QRectF:
        return self.label.turn.mapRect(self.label.area)


@dataclass
class Drawing:
    downward: bool = False  # the totals run down columns, not along lines
    places: list[Place] = field(default_factory=list)  # in the order that the keyboard visits them
    rules: QPainterPath = field(default_factory=QPainterPath)
    fine_rules: QPainterPath = field(default_factory=QPainterPath)
    tinted: QPainterPath = field(default_factory=QPainterPath)
    penned: QPainterPath = field(default_factory=QPainterPath)
    labels: list[Label] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(self.tinted, QColor(176, 132, 40, 30))
        for path, ink, width in ((self.fine_rules, FADED, 0.7), (self.rules, INK, 1.3), (self.penned, BALLPOINT, 1.4)):
            painter.strokePath(path, QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin))
        for label in (*self.labels, *(mark.label for mark in self.marks)):
            painter.save()
            painter.setTransform(label.turn, combine=True)
            figure = label.ink in (BALLPOINT, RED)
            write(painter, label.area, label.text, label.font, label.ink, label.align, shrink=figure)
            painter.restore()


def stroke(path: QPainterPath, *points: tuple[float, float], turn: QTransform = _UPRIGHT) -> None:
    path.addPolygon(turn.map(QPolygonF([QPointF(*point) for point in points])))


def in_view(figures: Sequence[Figure], wanted: int, fitting: Callable[[int], int]) -> range:
    """The pageful that holds the figure at `wanted`. `fitting(end)` counts the figures before `end` that fit."""
    end = len(figures)
    while (start := max(0, end - max(1, fitting(end)))) > max(wanted, 0):
        end = start
    while start == 0 and end < len(figures) and fitting(end + 1) > end:  # the first page is a full one too
        end += 1
    return range(start, end)


def wanted_among(figures: Sequence[Figure], deal: int) -> int:
    """Where the total stood after a deal."""
    return bisect_right(figures, deal, key=lambda figure: figure.deal) - 1


class Room(NamedTuple):
    """Where a run of totals may be written. It is filled from `top`, or up to `bottom` if `rising`."""

    top: float
    bottom: float
    span: Callable[[float], tuple[float, float]]  # the left and right edge at a height
    turn: QTransform = _UPRIGHT
    rising: bool = False
    centred: bool = False
    strip: bool = False  # the lines that are used keep to its middle

    def lines(self, height: float) -> list[QRectF]:
        count = max(1, int((self.bottom - self.top) / height))
        start = self.bottom - count * height if self.rising else self.top
        found = []
        for top in (start + line * height for line in range(count)):
            lefts, rights = zip(self.span(top), self.span(top + height), strict=True)
            found.append(QRectF(max(lefts) + 6, top, min(rights) - max(lefts) - 12, height))
        return [line for line in found if line.width() > 2 * height] or found[:1]


def _packed(widths: Sequence[float], lines: Sequence[QRectF]) -> list[list[int]]:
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


def _spelled(total: Amount, words: Words) -> str:
    """Half a whist is ½, since a point would read as the dot between two totals."""
    return f"{int(total) or ''}½" if total.denominator == 2 else words.number(total)


def run_on(figures: Sequence[Figure], room: Room, size: float, deal: int, words: Words) -> list[Mark]:
    """Totals one after another with dots between, the last in bold. They get smaller, then are shown by the pageful."""
    if not figures:
        return []
    texts = [f"{_spelled(figure.total, words)}." for figure in figures]
    for pixels in range(round(size), round(min(size * 0.72, SMALLEST)) - 1, -1):
        font, bold = style.font(pixels), style.font(pixels, bold=True)
        metrics, lines = QFontMetricsF(font), room.lines(font.pixelSize() * 1.3)
        gap, digit, dot = font.pixelSize() * 0.3, metrics.horizontalAdvance("0"), metrics.horizontalAdvance(".")
        widths = [(len(text) - 1) * digit + dot + gap for text in texts]
        widths[-1] = QFontMetricsF(bold).horizontalAdvance(texts[-1]) + gap
        if whole := sum(map(len, _packed(widths, lines))) == len(widths):
            break
    more = metrics.horizontalAdvance(MORE) + gap

    def fitting(end: int) -> int:
        after = [more] * (end < len(figures))
        return sum(map(len, _packed([*after, *widths[end - 1 :: -1]], lines[::-1]))) - len(after) - 1

    shown = range(len(figures)) if whole else in_view(figures, wanted_among(figures, deal), fitting)
    places = range(max(0, shown.start - 1), min(len(figures), shown.stop + 1))
    needed = [widths[place] if place in shown else more for place in places]
    if room.rising:
        enough = (n for n in range(1, len(lines)) if sum(map(len, _packed(needed, lines[-n:]))) == len(needed))
        lines = lines[-next(enough, len(lines)) :]
    if room.strip:
        spare = room.bottom - room.top - sum(map(bool, _packed(needed, lines))) * lines[0].height()
        lines = [line.translated(0, spare / 2) for line in lines]
    marks = []
    for line, held in zip(lines, _packed(needed, lines), strict=True):
        x = line.center().x() - sum(needed[each] for each in held) / 2 if room.centred else line.left()
        for each in held:
            place, area = places[each], QRectF(x, line.top(), needed[each], line.height())
            last = place == len(figures) - 1 and place in shown
            text = texts[place] if place in shown else MORE
            marks.append(Mark(figures[place], Label(area, text, bold if last else font, BALLPOINT, turn=room.turn)))
            x += needed[each]
    return marks
