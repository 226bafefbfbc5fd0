"""The paper sheet as a widget: each figure leads to its deal, by pointer or by keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from prefgui.rules import Book, Match, Message
from prefgui.ui.common.painted_text import TextColours, blend
from prefgui.ui.common.widgets import tooltip
from prefgui.ui.scoresheet import bule, pulya
from prefgui.ui.scoresheet.drawing import PlacedFigure, SheetDrawing, index_after_deal
from prefgui.ui.scoresheet.figures import FiguresByField, SheetFigure, figures, trace
from prefgui.words import Words

DRAW = {Book.PULYA: pulya.draw, Book.BULE: bule.draw}
INSTRUCTIONS = Message("Point at a figure, click it or use the arrow keys to see where it came from.")
HIGHLIGHTER = QColor("#ffd23f")
Key = Qt.Key


class PaperSheet(QWidget):
    deal_chosen = Signal(int)
    traced = Signal(str)  # the figure now picked, in words

    def __init__(self, large: bool = False) -> None:
        """A `large` sheet is to be read across a table: it has bigger figures, and so fewer of them in view."""
        super().__init__()
        self._zoom = 1.35 if large else 1
        self.picked: SheetFigure | None = None
        self._match: Match | None = None
        self._figures: FiguresByField = {}
        self._words, self._deal = Words(), 0
        self._drawing: SheetDrawing | None = None
        self._hovered: PlacedFigure | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_match(self, match: Match, words: Words) -> None:
        self._match, self._words = (match if match.rules.book in DRAW else None), words
        self._figures = figures(match) if self._match else {}
        self._pick(None)

    def show_deal(self, deal: int) -> None:
        """Bring a deal's figures into view, and mark them."""
        self._deal = deal
        self._pick(self.picked if self.picked and self.picked.deal == deal else None)

    @property
    def drawing(self) -> SheetDrawing:
        if self._match is None:
            return SheetDrawing()
        if self._drawing is None:
            draw = DRAW[self._match.rules.book]
            self._drawing = draw(QRectF(self.rect()), self._match, self._figures, self._words, self._deal, self._zoom)
        return self._drawing

    def _trace(self, figure: SheetFigure) -> list[str]:
        assert self._match is not None
        return trace(figure, self._match, self._words)

    def _pick(self, figure: SheetFigure | None) -> None:
        self.picked, self._drawing, self._hovered = figure, None, None
        lines = self._trace(figure) if figure else ["", self._words(INSTRUCTIONS)]
        self.setAccessibleDescription("\n".join(lines).strip())
        self.traced.emit("  ·  ".join(lines[1:]))
        if figure and figure.deal != self._deal:
            self._deal = figure.deal
            self.deal_chosen.emit(figure.deal)
        self.update()

    def _figure_at(self, point: QPointF) -> PlacedFigure | None:
        return next((placed for placed in self.drawing.figures if placed.area.contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = TextColours.of(self.palette())
        dark, edge = colours.ground.lightness() < 128, blend(colours.ground, colours.text, 0.25)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().highlight().color(), 2) if self.hasFocus() else QPen(edge))
            painter.setBrush(colours.ground)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 4, 4)
            for placed in self.drawing.figures:
                figure = placed.figure
                of_deal = self._deal in (figure.deal, figure.spent)
                if of_deal or placed is self._hovered:
                    painter.setPen(QPen(colours.accent, 1.6) if figure is self.picked else QPen(Qt.PenStyle.NoPen))
                    tint, strength = (HIGHLIGHTER, 0.28 if dark else 0.7) if of_deal else (colours.accent, 0.2)
                    painter.setBrush(blend(colours.ground, tint, strength))
                    painter.drawRoundedRect(placed.area, 3, 3)
            self.drawing.paint(painter, dark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawing = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            if placed := self._figure_at(QPointF(event.pos())):
                text = tooltip("\n".join(self._trace(placed.figure))).replace("<qt>", "<qt style='white-space:pre'>")
                QToolTip.showText(event.globalPos(), text, self, placed.area.toRect())
            return True
        return super().event(event)

    def _hover(self, placed: PlacedFigure | None) -> None:
        if placed is not self._hovered:
            self._hovered = placed
            self.setCursor(Qt.CursorShape.PointingHandCursor if placed else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._figure_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        placed = self._figure_at(event.position())
        self._pick(placed.figure if placed else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys in the direction of writing step through a field's totals; the other two change field."""
        sideways: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
        upright: dict[int, int] = {Key.Key_Up: -1, Key.Key_Down: 1}
        along, across = (upright, sideways) if self.drawing.downward else (sideways, upright)
        runs = [run for field in self.drawing.fields if (run := self._figures.get(field))]
        key, picked = event.key(), self.picked
        if not runs or key not in (*along, *across, Key.Key_Home, Key.Key_End):
            super().keyPressEvent(event)
        elif picked is None:
            self._pick(min((figure for run in runs for figure in run), key=lambda each: abs(each.deal - self._deal)))
        elif key in across:
            run = runs[(runs.index(self._figures[picked.field]) + across[key]) % len(runs)]
            self._pick(run[max(0, index_after_deal(run, picked.deal))])
        else:
            run = self._figures[picked.field]
            step = along.get(key, len(run) if key == Key.Key_End else -len(run))
            self._pick(run[max(0, min(len(run) - 1, run.index(picked) + step))])
