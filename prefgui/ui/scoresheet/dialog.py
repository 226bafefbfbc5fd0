"""The score sheet's window."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QDialog, QHBoxLayout, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from prefgui.records import Record
from prefgui.records.spreadsheet import ScoreRow, score_rows
from prefgui.rules import Message
from prefgui.ui.common.painted_text import ElidedLabel
from prefgui.ui.common.text_grid import TextGrid
from prefgui.ui.common.widgets import Button, label, literal, shortened
from prefgui.ui.scoresheet import tables
from prefgui.ui.scoresheet.paper import DRAW, PaperSheet
from prefgui.ui.scoresheet.saving import SheetSaver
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
        self._rows: list[ScoreRow] = []
        self._words = self._short_names = Words()
        self.paper, self.deals, self.entries, self.reckoning = PaperSheet(), TextGrid(), TextGrid(lines=2), TextGrid()
        self._title, self._subtitle, self._heading = (
            ElidedLabel(1.45, bold=True),
            ElidedLabel(faded=True),
            ElidedLabel(bold=True),
        )
        self._standing, self.trace, self.status = ElidedLabel(bold=True), ElidedLabel(), ElidedLabel(faded=True)
        self._explanation, self.tabs, self.saver = label(kind="aside", wrap=True), QTabWidget(), SheetSaver(self)
        self.review = Button("", lambda: self.review_asked.emit(self.selected))
        self.replay = Button("", self._play_again)
        self.export, self.print = Button("", lambda: self._save("csv")), Button("", lambda: self._save("pdf"))
        self._close = Button("", self.close)
        self._lay_out()
        self.deals.row_chosen.connect(lambda row: self._select(self._rows[row].deal))
        self.deals.row_opened.connect(self.review.click)
        self.tabs.currentChanged.connect(self._arrange)
        self.paper.deal_chosen.connect(self.select)
        self.paper.traced.connect(self.trace.set_text)
        self.saver.began.connect(lambda: self._saving(True, self._words(Message("Saving…"))))
        self.saver.ended.connect(lambda status: self._saving(False, status))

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
        self._subtitle.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.entries.horizontalHeader().hide()
        self.entries.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.entries.setMinimumHeight(self.entries.verticalHeader().defaultSectionSize() + 8)
        self.reckoning.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        about_deal, totals, buttons = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        about_deal.addWidget(self._heading)
        about_deal.addWidget(self.entries, 1)
        for widget in (self._standing, self.reckoning, self._explanation):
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
        for button in (self.review, self.replay, self._close):
            buttons.addWidget(button)

        whole = QVBoxLayout(self)
        heading = QHBoxLayout()
        heading.addWidget(self._title, 1)
        heading.addWidget(self._subtitle, 1)
        whole.addLayout(heading)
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
        self._record, self._rows = record, score_rows(match)
        self._words = words = replace(words, rules=match.rules, names=words.names or record.names)
        self._short_names = replace(words, names=tuple(map(shortened, words.names)))
        self._set_texts(record, words)
        if not same:
            self._begin(on_paper=match.rules.book in DRAW)
        self.paper.show_match(match, self._short_names)
        self.reckoning.fill(tables.reckoning(record, words))
        self.reckoning.fit_rows()
        self.reckoning.setMinimumWidth(round(0.8 * self.reckoning.content.needed_width * self.reckoning.digit_width))
        self.deals.fill(tables.deals(record, self._rows, words))
        self.select(None if last < 0 else last if kept is None else min(kept, last))

    def select(self, deal: int | None) -> None:
        if deal is not None:
            self.deals.choose(next(row for row, each in enumerate(self._rows) if each.deal == deal))
        self._select(deal)

    def _select(self, deal: int | None) -> None:
        assert self._record is not None
        self.selected, words = deal, self._short_names
        settled = None if deal is None else self._record.match.settled[deal]
        self.entries.fill(tables.entries(settled, words))
        for button in (self.review, self.replay):
            button.setEnabled(settled is not None and settled.deal.has_cards)
        self.paper.show_deal(deal or 0)
        if deal is not None and settled:
            self._heading.set_text(tables.deal_heading(deal, settled.deal.table, words))
        else:
            self._heading.set_text(words(tables.ENTRIES))

    def _begin(self, on_paper: bool) -> None:
        self.tabs.setTabVisible(0, on_paper)
        self.tabs.tabBar().setVisible(on_paper)
        self.tabs.setDocumentMode(not on_paper)
        self.tabs.setCurrentIndex(0 if on_paper else 1)
        self._arrange()
        self.status.set_text("")
        (self.paper if on_paper else self.deals).setFocus()

    def _arrange(self) -> None:
        """Put the entries and the reckoning beside a paper sheet, which is tall, and below the table of deals."""
        on_paper = self.tabs.currentIndex() == 0
        self.paper.setMinimumSize(QSize(410, 280) if on_paper else QSize(0, 0))
        self._body.setDirection(Direction.LeftToRight if on_paper else Direction.TopToBottom)
        self._beside.setDirection(Direction.BottomToTop if on_paper else Direction.LeftToRight)
        self._beside.setStretch(2, 0 if on_paper else 1)

    def _set_texts(self, record: Record, words: Words) -> None:
        self.setWindowTitle(words(tables.SCORE_SHEET))
        self._title.set_text(tables.title(record, words))
        self._subtitle.set_text(tables.subtitle(record, words))
        self._standing.set_text(words(Message("Final result") if record.over else Message("Result so far")))
        self._explanation.setText(tables.explanation(record, words))
        for place, (part, name) in enumerate(((self.paper, tables.SCORE_SHEET), (self.deals, tables.DEALS))):
            part.setAccessibleName(words(name))
            self.tabs.setTabText(place, literal(words(name)))
        self.entries.setAccessibleName(words(tables.ENTRIES))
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

    def _saving(self, busy: bool, status: str) -> None:
        self.export.setEnabled(not busy)
        self.print.setEnabled(not busy)
        self.status.set_text(status)
