"""A read-only table of plain text, whose rows are built only when they are displayed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QPainter, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from prefgui.ui.common.painted_text import LEFT, RIGHT, TextColours, blend, draw_text, resized
from prefgui.ui.common.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str = ""
    change: str = ""  # a signed figure, written before the text
    note: str = ""  # a fainter second line; a signed figure there is coloured
    strong: bool = False
    faded: bool = False
    description: str = ""  # for a tooltip or a screen reader, where the text alone would not do

    @property
    def is_number(self) -> bool:
        return len(self.text) < 20 and not any(sign.isalpha() for sign in self.text)

    @property
    def full_text(self) -> str:
        return self.description or ", ".join(filter(None, (self.change, self.text, self.note)))


class Column(NamedTuple):
    heading: str
    width: float  # the minimum, in widths of a digit
    align: Qt.AlignmentFlag = LEFT
    stretch: int = 0
    ruled: bool = False  # a line down its left side

    @property
    def needed_width(self) -> float:
        """In digits: `width`, widened for a long heading up to a limit."""
        return max(self.width, min(1.15 * len(self.heading) + 2.5, 20))


class GridContent(NamedTuple):
    """The columns of a `TextGrid`, its number of rows, and a function that builds a row."""

    columns: Sequence[Column] = ()
    rows: int = 0
    row: Callable[[int], Sequence[Cell]] = lambda _: ()

    @staticmethod
    def of(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> "GridContent":
        return GridContent(columns, len(rows), rows.__getitem__)

    @property
    def needed_width(self) -> float:
        """In digits."""
        return sum(column.needed_width for column in self.columns)

    def widths(self, available: float, digit_width: float) -> list[float]:
        """In pixels. Where space is short, the stretching columns shrink in proportion, to half at most."""
        spare = available - digit_width * self.needed_width
        shares = [
            column.stretch if spare > 0 else column.needed_width * bool(column.stretch) for column in self.columns
        ]
        return [
            max(
                digit_width * column.needed_width + spare * share / (sum(shares) or 1),
                digit_width * column.needed_width / 2,
            )
            for column, share in zip(self.columns, shares, strict=True)
        ]


def paint_cell(painter: QPainter, area: QRectF, cell: Cell, column: Column, font: QFont, colours: TextColours) -> None:
    if column.ruled:
        painter.fillRect(QRectF(area.left(), area.top(), 1, area.height()), blend(colours.ground, colours.text, 0.16))
    padding = QFontMetricsF(font).horizontalAdvance("0")
    area = area.adjusted(padding, 0, -padding, 0)
    if cell.note:
        line = area.height() * 0.42
        below = QRectF(area.left(), area.center().y(), area.width(), line)
        colour = colours.for_sign(cell.note) if Cell(cell.note).is_number else colours.faded
        draw_text(painter, below, cell.note, resized(font, 0.92), colour, column.align)
        area = below.translated(0, -line)
    if cell.change:
        before = area.adjusted(0, 0, -area.width() / 2, 0)
        draw_text(painter, before, cell.change, resized(font, 0.92), colours.for_sign(cell.change), RIGHT, shrink=True)
        area.setLeft(before.right() + 2)
    colour = colours.faded if cell.faded else colours.text
    draw_text(painter, area, cell.text, resized(font, 1, cell.strong), colour, column.align, shrink=cell.is_number)


class _GridModel(QAbstractTableModel):
    content = GridContent()

    def show(self, content: GridContent) -> None:
        same_shape = (content.rows, content.columns) == (self.content.rows, self.content.columns)
        content = content._replace(row=lru_cache(200)(content.row))
        if same_shape:
            self.content = content
        else:
            self.beginResetModel()
            self.content = content
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.content.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.content.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole) or not index.isValid():
            return None
        text = self.content.row(index.row())[index.column()].full_text
        return tooltip(text) if role == Role.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical or section >= len(self.content.columns):
            return None
        column = self.content.columns[section]
        answers: dict[int, object] = {
            Role.DisplayRole: column.heading,
            Role.AccessibleTextRole: column.heading,
            Role.ToolTipRole: tooltip(column.heading),
        }
        return answers.get(role)


class _CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, palette, area = index.model(), option.palette, QRectF(option.rect)
        assert isinstance(model, _GridModel)
        if option.state & QStyle.StateFlag.State_Selected:  # only a tint, so that gains and losses keep their colours
            highlight = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)
            painter.fillRect(area, blend(palette.base().color(), highlight, 0.28))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), palette.highlight())
        cell, column = model.content.row(index.row())[index.column()], model.content.columns[index.column()]
        paint_cell(painter, area, cell, column, option.font, TextColours.of(palette))


class _HeaderView(QHeaderView):
    """Paints the headings as cells, so that they line up with the columns' text."""

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        model, colours = self.model(), TextColours.of(self.palette())
        assert isinstance(model, _GridModel)
        column = model.content.columns[logicalIndex]
        painter.fillRect(rect, blend(self.palette().alternateBase().color(), colours.text, 0.08))
        paint_cell(painter, QRectF(rect), Cell(column.heading, strong=True), column, self.font(), colours)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 8)


class TextGrid(QTableView):
    row_chosen = Signal(int)
    row_opened = Signal()  # by a double click or Enter; on some desktops `activated` is a single click

    def __init__(self, lines: int = 1) -> None:
        """Each row has room for `lines` lines of text."""
        super().__init__()
        self._model, self._lines = _GridModel(self), lines
        self.setHorizontalHeader(_HeaderView(Qt.Orientation.Horizontal, self))
        self.setModel(self._model)
        self.setItemDelegate(_CellDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self._size_rows()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        self.selectionModel().currentRowChanged.connect(self._row_changed)
        self.doubleClicked.connect(self.row_opened)

    @property
    def content(self) -> GridContent:
        return self._model.content

    def fill(self, content: GridContent) -> None:
        self._model.show(content)
        self._share_width()
        self.viewport().update()

    def choose(self, row: int) -> None:
        if row != self.currentIndex().row() or not self.selectionModel().hasSelection():
            self.setCurrentIndex(self._model.index(row, 0))

    def fit_rows(self, most: int = 10) -> None:
        """Fix the height to show the headings and up to `most` rows."""
        self.ensurePolished()  # the style sheet sets the frame's width
        rows = min(most, self.content.rows) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(rows + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        current = self.currentIndex()
        in_sight = 0 <= self.visualRect(current).top() < event.oldSize().height()
        super().resizeEvent(event)
        self._share_width()
        if in_sight and event.oldSize().height() != event.size().height():
            self.scrollTo(current)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._size_rows()
            self._share_width()

    def _size_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * self._lines + 8)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.row_opened.emit()
        elif event.text().strip() and event.text().isprintable():
            event.ignore()  # it is for the window, not a search of the cells
        else:
            super().keyPressEvent(event)

    def _row_changed(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_chosen.emit(current.row())

    def _share_width(self) -> None:
        edge = 0.0
        for column, width in enumerate(self.content.widths(self.viewport().width(), self.digit_width)):
            self.setColumnWidth(column, round(edge + width) - round(edge))
            edge += width

    @property
    def digit_width(self) -> int:
        return self.fontMetrics().horizontalAdvance("0")
