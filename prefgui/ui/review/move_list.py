"""The list of a deal's moves, with the marks that the review gives them. Row n is step n."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from prefgui.rules import Card, Discard, Message
from prefgui.ui.common.widgets import tooltip
from prefgui.ui.packs import CardArt
from prefgui.ui.review.reviewed_deal import ReviewedDeal, mark
from prefgui.ui.table import marks
from prefgui.words import Words

TRICK, WHO, MOVE, MARK = range(4)
BAND = QColor(170, 130, 60, 36)  # behind every other trick; it shows in both themes


class MoveList(QTreeWidget):
    def __init__(self, art: CardArt, words: Words) -> None:
        super().__init__()
        self._art, self._words = art, words
        self.setAccessibleName(words(Message("Moves")))
        self.setColumnCount(4)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setIconSize(QSize(marks.SIZE, marks.SIZE))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(10)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(WHO, QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(MOVE, QHeaderView.ResizeMode.Stretch)

    def fill(self, reviewed: ReviewedDeal, words: Words) -> None:
        self._words, table, metrics = words, reviewed.deal.table, self.fontMetrics()
        self.clear()
        widest = max(metrics.horizontalAdvance(words.name(seat)) for seat in table.active)
        self.header().resizeSection(WHO, min(widest, 10 * metrics.averageCharWidth()) + 12)
        QTreeWidgetItem(self, [words(reviewed.title(0))]).setFirstColumnSpanned(True)
        trick = 0
        for step, move in enumerate(reviewed.moves, 1):
            begun = reviewed.trick_begun(step)
            trick = begun or trick
            name = Message("{move!c}", move=move.rank) if isinstance(move, Card) else reviewed.move_name(step)
            name = Message("Two cards laid away") if isinstance(move, Discard) else name
            row = QTreeWidgetItem(self, [str(begun or ""), words.name(reviewed.mover(step)), words(name)])
            row.setIcon(MOVE, marks.move_icon(self._art, move, table.rules))
            for column in range(self.columnCount()):
                if trick % 2:
                    row.setBackground(column, BAND)
            self.mark(reviewed, step)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The list shrinks when the answer above it arrives."""
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def row(self, step: int) -> QTreeWidgetItem:
        row = self.topLevelItem(step)
        assert row is not None
        return row

    def mark(self, reviewed: ReviewedDeal, step: int) -> None:
        row, words, told = self.row(step), self._words, [reviewed.title(step)]
        if verdict := reviewed.marked.get(step):
            told.append(mark(verdict))
            row.setText(MARK, words(told[-1]))
            row.setIcon(MARK, marks.grade_icon(verdict.grade))
        elif step in reviewed.hinted:
            told.append(Message("Hint"))
            row.setText(MARK, words(told[-1]))
        text = ". ".join(map(words, told))
        row.setData(TRICK, Qt.ItemDataRole.AccessibleTextRole, text)
        for column in range(self.columnCount()):
            row.setToolTip(column, tooltip(text))
