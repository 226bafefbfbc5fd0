"""The Russian pulya: an envelope with the target at its centre, and outward each player's gora, pulya and whists.

For two it is a sheet halved across the middle, with no place for the dummy.
"""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from prefgui.rules import Account, Match, Message, Who
from prefgui.ui.common import style
from prefgui.ui.common.painted_text import LEFT
from prefgui.ui.scoresheet.drawing import Ink, SheetDrawing, SheetText, WritingArea, place_totals, stroke
from prefgui.ui.scoresheet.figures import FiguresByField, SheetField
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS

GORA_ENDS, PULYA_ENDS = 0.54, 0.68  # of the way from the centre to the edge


@dataclass(frozen=True)
class _PulyaSector:
    """One player's part, turned so that its writing is upright. The centre is the origin."""

    transform: QTransform
    depth: float  # to the edge; negative for the far side, which is not written upside down
    left: float
    right: float
    square_left: bool = False  # it runs straight to the edge, as both halves for two and the top of the sides for three
    square_right: bool = False

    def span(self, y: float) -> tuple[float, float]:
        share = y / self.depth
        return self.left * (1 if self.square_left else share), self.right * (1 if self.square_right else share)

    def band(self, inner: float, outer: float) -> tuple[float, float]:
        return min(inner * self.depth, outer * self.depth), max(inner * self.depth, outer * self.depth)


def _sides(frame: QRectF, centre: QPointF, players: int) -> list[_PulyaSector]:
    """Clockwise from the near side."""
    half, above, below = frame.width() / 2, centre.y() - frame.top(), frame.bottom() - centre.y()

    def turned(degrees: int) -> QTransform:
        return QTransform().translate(centre.x(), centre.y()).rotate(degrees)

    if players == 2:
        return [_PulyaSector(turned(0), depth, -half, half, True, True) for depth in (below, -above)]
    return [
        _PulyaSector(turned(0), below, -half, half),
        _PulyaSector(turned(90), half, -above, below, square_left=players == 3),
        *([_PulyaSector(turned(0), -above, -half, half)] if players == 4 else []),
        _PulyaSector(turned(-90), half, -below, above, square_right=players == 3),
    ]


class _PulyaSheet:
    def __init__(self, match: Match, figures: FiguresByField, words: Words, size: float, deal: int) -> None:
        self.match, self.figures, self.words, self.size, self.deal = match, figures, words, size, deal
        self.drawing, self.radius, self.small = SheetDrawing(size), size * 1.7, style.font(size * 0.72)

    def envelope(self, frame: QRectF, centre: QPointF) -> None:
        drawing, radius = self.drawing, self.radius
        drawing.ruling.addRect(frame)
        drawing.ruling.addEllipse(centre, radius, radius)
        ends = {
            2: (QPointF(frame.left(), centre.y()), QPointF(frame.right(), centre.y())),
            3: (frame.bottomLeft(), frame.bottomRight(), QPointF(centre.x(), frame.top())),
            4: (frame.bottomLeft(), frame.bottomRight(), frame.topLeft(), frame.topRight()),
        }
        for end in ends[len(self.match.rules.live_seats)]:
            way = end - centre
            drawing.ruling.moveTo(centre + way * (radius / QPointF.dotProduct(way, way) ** 0.5))
            drawing.ruling.lineTo(end)
        circle = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        drawing.texts.append(
            SheetText(circle, str(self.match.rules.pulya), style.font(self.size * 1.35, True), Ink.PEN)
        )

    def part(self, side: _PulyaSector, seat: int) -> None:
        corners = []
        for share in (GORA_ENDS, PULYA_ENDS):
            y = share * side.depth
            corners.append([(x, y) for x in side.span(y)])
            stroke(self.drawing.ruling, *corners[-1], transform=side.transform)
        stroke(self.drawing.tinted, *corners[0], *corners[1][::-1], transform=side.transform)
        self._gora(side, seat)
        self._pulya(side, seat)
        self._whists(side, seat)
        height = self.size * 1.7
        edge = QRectF(side.left, side.depth - height * (side.depth < 0), side.right - side.left, height)
        name = SheetText(edge, self.words.name(seat), style.font(self.size, True), Ink.PRINT, transform=side.transform)
        self.drawing.texts.append(name)

    def _write(self, field: SheetField, room: WritingArea) -> None:
        self.drawing.fields.append(field)
        figures = self.figures.get(field, ())
        self.drawing.figures += place_totals(figures, room, self.size, self.deal, self.words)

    def _caption(self, side: _PulyaSector, left: float, right: float, top: float, text: Message) -> float:
        """Returns the height that it takes."""
        area = QRectF(left, top + 1, right - left, self.small.pixelSize() * 1.35)
        self.drawing.texts.append(SheetText(area, self.words(text), self.small, transform=side.transform))
        return area.height() + 1

    def _gora(self, side: _PulyaSector, seat: int) -> None:
        near, caption = side.depth > 0, self.small.pixelSize() * 1.4
        top, bottom = side.band((self.radius + 3) / abs(side.depth), GORA_ENDS)
        y = top if near else bottom - caption
        self._caption(side, -self.radius * 1.2, self.radius * 1.2, y, ACCOUNTS[Account.GORA])
        top, bottom = (top + caption, bottom - 3) if near else (top + 3, bottom - caption)
        self._write(
            SheetField(Account.GORA, seat),
            WritingArea(top, bottom, side.span, side.transform, rising=near, centred=True),
        )

    def _pulya(self, side: _PulyaSector, seat: int) -> None:
        top, bottom = side.band(GORA_ENDS, PULYA_ENDS)
        left, right = side.span(GORA_ENDS * side.depth)
        caption = QRectF(left + 6, top, self.size * 2.8, bottom - top)
        self.drawing.texts.append(
            SheetText(caption, self.words(ACCOUNTS[Account.PULYA]), self.small, align=LEFT, transform=side.transform)
        )
        if self.match.rules.aid and self.match.standing.pulya[seat] >= self.match.rules.pulya:
            step, middle = self.size * 0.4, (top + bottom) / 2
            for x in (right - 6 - 2 * step, right - 6 - step):  # the sign of a closed pulya
                stroke(
                    self.drawing.pen_strokes,
                    (x, middle - step),
                    (x + step, middle),
                    (x, middle + step),
                    transform=side.transform,
                )
            right -= 2 * step + 2
        room = WritingArea(top, bottom, lambda _: (caption.right() - 6, right), side.transform, strip=True)
        self._write(SheetField(Account.PULYA, seat), room)

    def _whists(self, side: _PulyaSector, seat: int) -> None:
        """A box for each opponent, on the side where they sit."""
        players, (top, bottom) = len(self.match.rules.live_seats), side.band(PULYA_ENDS, 1)
        others = [(seat + step) % players for step in range(1, players)][:: 1 if side.depth > 0 else -1]
        left, right = side.span((PULYA_ENDS + 0.1) * side.depth)
        walls = [left + (right - left) * wall / len(others) for wall in range(1, len(others))]
        for x in walls:
            stroke(self.drawing.fine_ruling, (x, top), (x, bottom), transform=side.transform)
        for other, (start, end) in zip(others, pairwise([side.left, *walls, side.right]), strict=True):

            def span(y: float, start: float = start, end: float = end) -> tuple[float, float]:
                return max(start, side.span(y)[0]), min(end, side.span(y)[1])

            caption, near = self.small.pixelSize() * 1.4 + 1, side.depth > 0
            y = bottom - caption - self.size * 0.15 if near else top
            box_left, box_right = span(y if near else y + caption)
            self._caption(side, box_left + 4, box_right - 4, y, Message("against {who:you|#}", who=Who(other)))
            room = (
                WritingArea(top + 3, y, span, side.transform)
                if near
                else WritingArea(top + caption, bottom - 2, span, side.transform)
            )
            self._write(SheetField(Account.WHISTS, seat, other), room)


def draw(area: QRectF, match: Match, figures: FiguresByField, words: Words, deal: int, zoom: float = 1) -> SheetDrawing:
    """With the listener on the near side, and the totals as far as `deal` in view."""
    players, size = len(match.rules.live_seats), max(11.0, min(area.width(), area.height()) / 36 * zoom)
    margin = size * 1.9
    beside = size if players == 2 else margin
    frame = area.adjusted(beside, size if players == 3 else margin, -beside, -margin)
    centre = QPointF(frame.center().x(), frame.top() + frame.height() * (0.44 if players == 3 else 0.5))
    pulya = _PulyaSheet(match, figures, words, size, deal)
    pulya.envelope(frame, centre)
    for step, side in enumerate(_sides(frame, centre, players)):
        pulya.part(side, ((words.listener or 0) + step) % players)
    return pulya.drawing
