"""A read-only table of plain text, whose rows are put into words only when they are looked at."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QPainter, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from prefgui.ui.common.painted_text import LEFT, RIGHT, Inks, blend, resized, write
from prefgui.ui.common.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str = ""
    change: str = ""  # a signed figure, written before the text
    note: str = ""  # a fainter second line
    strong: bool = False
    faded: bool = False
    told: str = ""  # for a tooltip or a screen reader, where the text alone would not do

    @property
    def is_figure(self) -> bool:
        return len(self.text) < 20 and not any(sign.isalpha() for sign in self.text)

    @property
    def in_full(self) -> str:
        return self.told or ", ".join(filter(None, (self.change, self.text, self.note)))


class Column(NamedTuple):
    heading: str
    width: float  # at the least, in digits
    align: Qt.AlignmentFlag = LEFT
    stretch: int = 0
    ruled: bool = False  # a line down its left side

    @property
    def room(self) -> float:
        """The width, or more for a long heading, but not for a very long name."""
        return max(self.width, min(1.15 * len(self.heading) + 2.5, 20))


class Page(NamedTuple):
    """What a grid shows."""

    columns: Sequence[Column] = ()
    rows: int = 0
    row: Callable[[int], Sequence[Cell]] = lambda _: ()

    @staticmethod
    def of(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> "Page":
        return Page(columns, len(rows), rows.__getitem__)

    @property
    def digits(self) -> float:
        """The width that it needs."""
        return sum(column.room for column in self.columns)

    def widths(self, room: float, digit: float) -> list[float]:
        """In too little room, the columns that stretch give way in proportion, down to a half."""
        spare = room - digit * self.digits
        shares = [column.stretch if spare > 0 else column.room * bool(column.stretch) for column in self.columns]
        return [
            max(digit * column.room + spare * share / (sum(shares) or 1), digit * column.room / 2)
            for column, share in zip(self.columns, shares, strict=True)
        ]


def paint_cell(painter: QPainter, area: QRectF, cell: Cell, column: Column, font: QFont, inks: Inks) -> None:
    if column.ruled:
        painter.fillRect(QRectF(area.left(), area.top(), 1, area.height()), blend(inks.ground, inks.text, 0.16))
    padding = QFontMetricsF(font).horizontalAdvance("0")
    area = area.adjusted(padding, 0, -padding, 0)
    if cell.note:
        line = area.height() * 0.42
        below = QRectF(area.left(), area.center().y(), area.width(), line)
        write(painter, below, cell.note, resized(font, 0.92), inks.faded, column.align)
        area = below.translated(0, -line)
    if cell.change:
        before = area.adjusted(0, 0, -area.width() / 2, 0)
        write(painter, before, cell.change, resized(font, 0.92), inks.for_sign(cell.change), RIGHT, shrink=True)
        area.setLeft(before.right() + 2)
    ink = inks.faded if cell.faded else inks.text
    write(painter, area, cell.text, resized(font, 1, cell.strong), ink, column.align, shrink=cell.is_figure)


class _Model(QAbstractTableModel):
    page = Page()

    def show(self, page: Page) -> None:
        same_shape = (page.rows, page.columns) == (self.page.rows, self.page.columns)
        page = page._replace(row=lru_cache(200)(page.row))
        if same_shape:
            self.page = page
        else:
            self.beginResetModel()
            self.page = page
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.page.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.page.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole) or not index.isValid():
            return None
        text = self.page.row(index.row())[index.column()].in_full
        return tooltip(text) if role == Role.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical or section >= len(self.page.columns):
            return None
        column = self.page.columns[section]
        answers: dict[int, object] = {
            Role.DisplayRole: column.heading,
            Role.AccessibleTextRole: column.heading,
            Role.ToolTipRole: tooltip(column.heading),
        }
        return answers.get(role)


class _Scribe(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, palette, area = index.model(), option.palette, QRectF(option.rect)
        assert isinstance(model, _Model)
        if option.state & QStyle.StateFlag.State_Selected:  # only a tint, so that gains and losses keep their inks
            highlight = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)
            painter.fillRect(area, blend(palette.base().color(), highlight, 0.28))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), palette.highlight())
        cell, column = model.page.row(index.row())[index.column()], model.page.columns[index.column()]
        paint_cell(painter, area, cell, column, option.font, Inks.of(palette))


class _Headings(QHeaderView):
    """Lettered as the cells are, so that they line up."""

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        model, inks = self.model(), Inks.of(self.palette())
        assert isinstance(model, _Model)
        column = model.page.columns[logicalIndex]
        painter.fillRect(rect, blend(inks.ground, inks.text, 0.09))
        paint_cell(painter, QRectF(rect), Cell(column.heading, strong=True), column, self.font(), inks)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 10)


class Grid(QTableView):
    row_chosen = Signal(int)
    row_opened = Signal()  # by a double click or Enter; on some desktops `activated` is a single click

    def __init__(self, lines: int = 1) -> None:
        """`lines` of text make a row."""
        super().__init__()
        self._model = _Model(self)
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self))
        self.setModel(self._model)
        self.setItemDelegate(_Scribe(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * lines + 10)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        self.selectionModel().currentRowChanged.connect(self._moved)
        self.doubleClicked.connect(self.row_opened)

    @property
    def page(self) -> Page:
        return self._model.page

    def fill(self, page: Page) -> None:
        self._model.show(page)
        self._share_width()
        self.viewport().update()

    def choose(self, row: int) -> None:
        if row != self.currentIndex().row() or not self.selectionModel().hasSelection():
            self.setCurrentIndex(self._model.index(row, 0))

    def fit_rows(self, most: int = 10) -> None:
        """Just tall enough for them."""
        rows = min(most, self.page.rows) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(rows + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        current = self.currentIndex()
        in_sight = 0 <= self.visualRect(current).top() < event.oldSize().height()
        super().resizeEvent(event)
        self._share_width()
        if in_sight and event.oldSize().height() != event.size().height():
            self.scrollTo(current)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.row_opened.emit()
        else:
            super().keyPressEvent(event)

    def _moved(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_chosen.emit(current.row())

    def _share_width(self) -> None:
        edge = 0.0
        for place, width in enumerate(self.page.widths(self.viewport().width(), self.digit)):
            self.setColumnWidth(place, round(edge + width) - round(edge))
            edge += width

    @property
    def digit(self) -> int:
        return self.fontMetrics().horizontalAdvance("0")
