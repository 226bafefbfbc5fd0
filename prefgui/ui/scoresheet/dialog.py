"""The score sheet's window."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QDialog, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from prefgui.records import Record
from prefgui.records.spreadsheet import RESULT, Line, lines
from prefgui.rules import Message
from prefgui.ui.common.painted_text import Caption
from prefgui.ui.common.text_grid import Grid
from prefgui.ui.common.widgets import Button, label, literal, shortened
from prefgui.ui.scoresheet import pages
from prefgui.ui.scoresheet.paper import DRAW, Paper
from prefgui.ui.scoresheet.saving import Saver
from prefgui.words import Words

Direction = QBoxLayout.Direction


class ScoreSheet(QDialog):
    """Both signals carry the index of a finished deal."""

    review_asked = Signal(int)
    replay_asked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.selected: int | None = None
        self._record: Record | None = None
        self._lines: list[Line] = []
        self._words = self._brief = Words()
        self.paper, self.deals, self.entries, self.reckoning = Paper(), Grid(), Grid(lines=2), Grid()
        self._title, self._subtitle, self._heading = Caption(1.45, bold=True), Caption(faded=True), Caption(bold=True)
        self._standing, self.trace, self.status = Caption(bold=True), Caption(), Caption(faded=True)
        self._method, self.tabs, self.saver = label(wrap=True), QTabWidget(), Saver(self)
        self.review = Button("", lambda: self.review_asked.emit(self.selected))
        self.replay = Button("", self._play_again)
        self.export, self.print = Button("", lambda: self._save("csv")), Button("", lambda: self._save("pdf"))
        self._close = Button("", self.close)
        self._lay_out()
        self.deals.row_chosen.connect(lambda row: self._select(self._lines[row].deal))
        self.deals.row_opened.connect(self.review.click)
        self.tabs.currentChanged.connect(self._arrange)
        self.paper.deal_chosen.connect(self.select)
        self.paper.traced.connect(self.trace.say)
        self.saver.began.connect(lambda: self._saving(True, self._words(Message("Saving…"))))
        self.saver.ended.connect(lambda told: self._saving(False, told))

    def _lay_out(self) -> None:
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(QSize(1080, 720).boundedTo(self.screen().availableSize() * 0.95))
        sheet = QWidget()
        on_sheet = QVBoxLayout(sheet)
        on_sheet.setContentsMargins(6, 6, 6, 4)
        on_sheet.addWidget(self.paper, 1)
        on_sheet.addWidget(self.trace)
        self.tabs.addTab(sheet, "")
        self.tabs.addTab(self.deals, "")
        self.entries.horizontalHeader().hide()
        self.reckoning.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        about_deal, totals, deal_buttons, buttons = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        deal_buttons.addWidget(self.review)
        deal_buttons.addWidget(self.replay)
        deal_buttons.addStretch()
        about_deal.addWidget(self._heading)
        about_deal.addWidget(self.entries, 1)
        about_deal.addLayout(deal_buttons)
        for widget in (self._standing, self.reckoning, self._method):
            totals.addWidget(widget)
        totals.addStretch()
        self._beside, self._body = QBoxLayout(Direction.LeftToRight), QBoxLayout(Direction.TopToBottom)
        self._beside.addLayout(about_deal, 1)
        self._beside.addSpacing(10)
        self._beside.addLayout(totals)
        self._body.addWidget(self.tabs, 8)
        self._body.addSpacing(6)
        self._body.addLayout(self._beside, 5)
        buttons.addWidget(self.export)
        buttons.addWidget(self.print)
        buttons.addWidget(self.status, 1)
        buttons.addWidget(self._close)

        whole = QVBoxLayout(self)
        whole.addWidget(self._title)
        whole.addWidget(self._subtitle)
        whole.addLayout(self._body, 1)
        whole.addSpacing(4)
        whole.addLayout(buttons)
        for button in (self.review, self.replay, self.export, self.print, self._close):
            button.setAutoDefault(False)

    def show_record(self, record: Record, words: Words) -> None:
        """The selection follows the latest deal, unless the player has gone back to an earlier one of this match."""
        old, match, last = self._record, record.match, len(record.match.settled) - 1
        same = old is not None and (old.date, old.number, old.match.rules) == (record.date, record.number, match.rules)
        kept = self.selected if old and same and self.selected != len(old.match.settled) - 1 else None
        self._record, self._lines = record, lines(match)
        self._words = words = replace(words, rules=match.rules, names=words.names or record.names)
        self._brief = replace(words, names=tuple(map(shortened, words.names)))
        self._name_parts(record, words)
        if not same:
            self._begin(on_paper=match.rules.book in DRAW)
        self.paper.show_match(match, self._brief)
        self.reckoning.fill(pages.reckoning(match, words))
        self.reckoning.fit_rows()
        self.reckoning.setMinimumWidth(round(0.9 * self.reckoning.page.digits * self.reckoning.digit))
        self.deals.fill(pages.deals(record, self._lines, words))
        self.select(None if last < 0 else last if kept is None else min(kept, last))

    def select(self, deal: int | None) -> None:
        if deal is not None:
            self.deals.choose(next(row for row, line in enumerate(self._lines) if line.deal == deal))
        self._select(deal)

    def _select(self, deal: int | None) -> None:
        assert self._record is not None
        self.selected, words = deal, self._brief
        settled = None if deal is None else self._record.match.settled[deal]
        self.entries.fill(pages.entries(settled, words))
        self.review.setEnabled(deal is not None)
        self.replay.setEnabled(deal is not None)
        self.paper.show_deal(deal or 0)
        if deal is not None and settled:
            self._heading.say(pages.deal_heading(deal, settled.deal.table, words))
        else:
            self._heading.say(words(pages.ENTRIES))

    def _begin(self, on_paper: bool) -> None:
        self.tabs.setTabVisible(0, on_paper)
        self.tabs.tabBar().setVisible(on_paper)
        self.tabs.setDocumentMode(not on_paper)
        self.tabs.setCurrentIndex(0 if on_paper else 1)
        self._arrange()
        self.status.say("")
        (self.paper if on_paper else self.deals).setFocus()

    def _arrange(self) -> None:
        """A paper sheet wants height, and a table of deals wants width."""
        on_paper = self.tabs.currentIndex() == 0
        self._method.setVisible(on_paper)
        self.paper.setMinimumSize(QSize(440, 360) if on_paper else QSize(0, 0))
        self._body.setDirection(Direction.LeftToRight if on_paper else Direction.TopToBottom)
        self._beside.setDirection(Direction.BottomToTop if on_paper else Direction.LeftToRight)
        self._beside.setStretch(2, 0 if on_paper else 1)

    def _name_parts(self, record: Record, words: Words) -> None:
        self.setWindowTitle(words(pages.SCORE_SHEET))
        self._title.say(pages.title(record, words))
        self._subtitle.say(pages.subtitle(record, words))
        self._standing.say(words(RESULT if record.over else Message("Result so far")))
        self._method.setText(words(pages.method(record.match)) if record.match.rules.book in DRAW else "")
        for place, (part, name) in enumerate(((self.paper, pages.SCORE_SHEET), (self.deals, pages.DEALS))):
            part.setAccessibleName(words(name))
            self.tabs.setTabText(place, literal(words(name)))
        self.entries.setAccessibleName(words(pages.ENTRIES))
        self.reckoning.setAccessibleName(self._standing.text())
        for button, name in (
            (self.review, Message("Review")),
            (self.replay, Message("Play again")),
            (self.export, Message("Export as CSV…")),
            (self.print, Message("Print to PDF…")),
            (self._close, Message("Close")),
        ):
            button.setText(literal(words(name)))
            button.setAccessibleName(words(name))

    def _play_again(self) -> None:
        self.close()  # it would cover the table
        self.replay_asked.emit(self.selected)

    def _save(self, kind: str) -> None:
        if self._record:
            self.saver.ask(kind, self._record, replace(self._words, listener=None))

    def _saving(self, busy: bool, told: str) -> None:
        self.export.setEnabled(not busy)
        self.print.setEnabled(not busy)
        self.status.say(told)
