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
from prefgui.ui.common import style
from prefgui.ui.common.widgets import tooltip
from prefgui.ui.scoresheet import bule, pulya
from prefgui.ui.scoresheet.drawing import Drawing, Mark, wanted_among
from prefgui.ui.scoresheet.figures import Figure, Figures, figures, trace
from prefgui.words import Words

DRAW = {Book.PULYA: pulya.draw, Book.BULE: bule.draw}
HOW = Message("Point at a figure, click it or use the arrow keys to see where it came from.")
Key = Qt.Key


class Paper(QWidget):
    """It is the same cream on light and dark desktops."""

    deal_chosen = Signal(int)
    traced = Signal(str)  # the figure now picked, in words

    def __init__(self) -> None:
        super().__init__()
        self.picked: Figure | None = None
        self._match: Match | None = None
        self._figures: Figures = {}
        self._words, self._deal = Words(), 0
        self._drawing: Drawing | None = None
        self._hovered: Mark | None = None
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
    def drawing(self) -> Drawing:
        if self._match is None:
            return Drawing()
        if self._drawing is None:
            draw = DRAW[self._match.rules.book]
            self._drawing = draw(QRectF(self.rect()), self._match, self._figures, self._words, self._deal)
        return self._drawing

    def _trace(self, figure: Figure) -> list[str]:
        assert self._match is not None
        return trace(figure, self._match, self._words)

    def _pick(self, figure: Figure | None) -> None:
        self.picked, self._drawing, self._hovered = figure, None, None
        told = self._trace(figure) if figure else ["", self._words(HOW)]
        self.setAccessibleDescription("\n".join(told).strip())
        self.traced.emit("  ·  ".join(told[1:]))
        if figure and figure.deal != self._deal:
            self._deal = figure.deal
            self.deal_chosen.emit(figure.deal)
        self.update()

    def _mark_at(self, point: QPointF) -> Mark | None:
        return next((mark for mark in self.drawing.marks if mark.area.contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().highlight().color(), 2) if self.hasFocus() else QPen(QColor("#c9bd9c")))
            painter.setBrush(QColor(style.PAPER))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 4, 4)
            for mark in self.drawing.marks:
                of_deal, picked = self._deal in (mark.figure.deal, mark.figure.spent), mark.figure is self.picked
                if of_deal or mark is self._hovered:
                    painter.setPen(QPen(QColor("#0a6fc2"), 1.6) if picked else QPen(Qt.PenStyle.NoPen))
                    painter.setBrush(QColor("#ffdf70" if of_deal else "#d5e6f5"))
                    painter.drawRoundedRect(mark.area, 3, 3)
            self.drawing.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawing = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            if mark := self._mark_at(QPointF(event.pos())):
                text = tooltip("\n".join(self._trace(mark.figure))).replace("<qt>", "<qt style='white-space:pre'>")
                QToolTip.showText(event.globalPos(), text, self, mark.area.toRect())
            return True
        return super().event(event)

    def _hover(self, mark: Mark | None) -> None:
        if mark is not self._hovered:
            self._hovered = mark
            self.setCursor(Qt.CursorShape.PointingHandCursor if mark else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._mark_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        mark = self._mark_at(event.position())
        self._pick(mark.figure if mark else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows that run with the writing step through a run of totals; the others go to the next run."""
        sideways: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
        upright: dict[int, int] = {Key.Key_Up: -1, Key.Key_Down: 1}
        along, across = (upright, sideways) if self.drawing.downward else (sideways, upright)
        runs = [run for place in self.drawing.places if (run := self._figures.get(place))]
        key, picked = event.key(), self.picked
        if not runs or key not in (*along, *across, Key.Key_Home, Key.Key_End):
            super().keyPressEvent(event)
        elif picked is None:
            self._pick(min((figure for run in runs for figure in run), key=lambda each: abs(each.deal - self._deal)))
        elif key in across:
            run = runs[(runs.index(self._figures[picked.place]) + across[key]) % len(runs)]
            self._pick(run[max(0, wanted_among(run, picked.deal))])
        else:
            run = self._figures[picked.place]
            step = along.get(key, len(run) if key == Key.Key_End else -len(run))
            self._pick(run[max(0, min(len(run) - 1, run.index(picked) + step))])
