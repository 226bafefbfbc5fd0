"""The score keeper's view of the match: the totals, and with them the paper sheet, the deals or the reckoning."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from prefgui.records import Record
from prefgui.records.spreadsheet import RESULT, ScoreRow, score_rows
from prefgui.rules import Message
from prefgui.ui.common.fields import aside
from prefgui.ui.common.text_grid import TextGrid
from prefgui.ui.common.widgets import literal
from prefgui.ui.scoresheet import tables
from prefgui.ui.scoresheet.keeper.board import TotalsBoard, tiles
from prefgui.ui.scoresheet.paper import DRAW, PaperSheet
from prefgui.words import Words

PAPER, DEALS, RECKONING = range(3)  # the tabs


class KeeperSheets(QWidget):
    """`tabs` is not laid out here: the window has a place for it."""

    deal_selected = Signal(object)  # an index, or None

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._rows: list[ScoreRow] = []
        self._over = False
        self.board, self.paper, self.deals = TotalsBoard(), PaperSheet(large=True), TextGrid(lines=2)
        self.reckoning, self._explanation, self.tabs, self._pages = TextGrid(), aside(""), QTabBar(), QStackedWidget()
        column = QVBoxLayout(explained := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.reckoning, 1)
        column.addWidget(self._explanation)
        for page, name in ((self.paper, tables.SCORE_SHEET), (self.deals, tables.DEALS), (explained, RESULT)):
            page.setAccessibleName(words(name))
            self._pages.addWidget(page)
            self.tabs.addTab(literal(words(name)))
        self.board.setAccessibleName(words(Message("Result so far")))
        self.reckoning.setAccessibleName(words(RESULT))
        self.reckoning.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.addWidget(self.board, 2)
        self._box.addWidget(self._pages, 7)
        self.tabs.currentChanged.connect(self._arrange)
        self.deals.row_chosen.connect(lambda row: self._show_deal(self._rows[row].deal))
        self.paper.deal_chosen.connect(self.select)

    def show_record(self, record: Record, dealer: int, words: Words, another: bool) -> None:
        """The tab changes only for `another` match, and to and from the reckoning as the match ends or goes on."""
        self._rows, on_paper = score_rows(record.match), record.match.rules.book in DRAW
        self.board.show_tiles(tiles(record, dealer, words))
        self.paper.show_match(record.match, words)
        self.deals.fill(tables.narrow_deals(record, self._rows, words))
        self.reckoning.fill(tables.reckoning(record, words))
        self._explanation.setText(tables.explanation(record, words))
        reckoned = self.reckoning.content.rows > 1
        self.tabs.setTabVisible(PAPER, on_paper)
        self.tabs.setTabVisible(RECKONING, reckoned)
        self.tabs.setVisible(reckoned)
        if another or record.over != self._over:
            self.tabs.setCurrentIndex(RECKONING if record.over and reckoned else PAPER if on_paper else DEALS)
        self._over = record.over
        self._arrange()

    def select(self, deal: int | None) -> None:
        if deal is not None:
            self.deals.choose(next(row for row, each in enumerate(self._rows) if each.deal == deal))
        self._show_deal(deal)

    def _show_deal(self, deal: int | None) -> None:
        self.paper.show_deal(deal or 0)
        self.deal_selected.emit(deal)

    def _arrange(self) -> None:
        """The totals stand beside a paper sheet, which needs height, and above a list, which needs width."""
        on_paper = self.tabs.currentIndex() == PAPER
        self._pages.setCurrentIndex(self.tabs.currentIndex())
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if on_paper else QBoxLayout.Direction.TopToBottom)
        self._box.setStretch(0, 2 if on_paper else 3)
