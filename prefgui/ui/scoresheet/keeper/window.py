"""The score keeper's window: the sheet as large as it will go, and beside it the entry of the next deal."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from prefgui.game.deal_entry import DealEntry
from prefgui.game.real_table import RealTable
from prefgui.rules import CardlessDeal, Message, Refusal, Rules, Who
from prefgui.ui.common import controls
from prefgui.ui.common.dates import date_text
from prefgui.ui.common.fields import Combo
from prefgui.ui.common.painted_text import ElidedLabel
from prefgui.ui.common.score_lines import with_short_names
from prefgui.ui.common.text_grid import TextGrid
from prefgui.ui.common.widgets import label, literal
from prefgui.ui.scoresheet import tables
from prefgui.ui.scoresheet.keeper.entry_panel import EntryPanel
from prefgui.ui.scoresheet.keeper.sheets import KeeperSheets
from prefgui.ui.scoresheet.keeper.wording import before_the_deal
from prefgui.ui.scoresheet.saving import SheetSaver
from prefgui.words import Words

Key = QKeySequence.StandardKey
SMALLEST = QSize(860, 420)


class KeeperWindow(QDialog):
    changed = Signal()  # the table's record has
    new_asked = Signal()
    revision_asked = Signal()  # of the rules and the names
    back_asked = Signal()  # from a finished record to the current table

    def __init__(self, parent: QWidget, table: RealTable, words: Words) -> None:
        super().__init__(parent)
        self.table, self._words, self._pixels = table, words, 0
        self.selected: int | None = None
        self.sheets, self.panel, self.entries = KeeperSheets(words), EntryPanel(words), TextGrid(lines=2)
        self.heading, self.subtitle, self.about = ElidedLabel(), ElidedLabel(), label("", "strong", wrap=True)
        self.notice, self.first_dealer, self.saver = label(wrap=True), Combo(), SheetSaver(self)
        self.menu = QMenu(self)
        self.commands: dict[str, QAction] = {}
        self.correct = controls.button(words, Message("Correct…"), self._begin_correction)
        self.take_back = controls.button(words, Message("Take back"), self._take_back)
        self.put_back = controls.button(words, Message("Redo"), self._put_back)
        self.new = controls.button(words, Message("New match…"), self.new_asked.emit, "main")
        self._menu_button = controls.button(words, Message("Menu"), self._open_menu)
        self._page, self._side, self._about_deal, self._dealer_row = QWidget(), QWidget(), QWidget(), QWidget()
        self._add_commands()
        self._lay_out(words)
        self.panel.entered.connect(lambda deal: self._change(lambda: self.table.enter(deal)))
        self.panel.corrected.connect(self._correct)
        self.panel.cancelled.connect(lambda: self._refresh(self.selected))
        self.panel.changed.connect(self._follow_panel)
        self.first_dealer.activated.connect(lambda _: self._refresh())
        self.sheets.deal_selected.connect(self._describe)
        self.sheets.deals.row_opened.connect(self.correct.click)
        self.saver.ended.connect(self.tell)
        self.show_table(table, words)

    def _add_commands(self) -> None:
        def save(kind: str) -> Callable[[], None]:
            return lambda: self.saver.ask(kind, self.table.record, self._words)

        def toggle_full_screen() -> None:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

        def add(name: str, text: Message, run: Callable[[], object], keys: QKeySequence.StandardKey | str = "") -> None:
            action = self.commands[name] = self.menu.addAction(literal(self._words(text)))
            action.setShortcut(QKeySequence(keys))
            action.setAutoRepeat(False)
            action.triggered.connect(lambda: run())
            self.addAction(action)

        add("take_back", Message("Take back the last deal"), self._take_back, Key.Undo)
        add("put_back", Message("Redo"), self._put_back, Key.Redo)
        add("revise", Message("Rules and names…"), self.revision_asked.emit)
        self.menu.addSeparator()
        add("end", Message("End the match"), lambda: self._change(self.table.stop))
        add("go_on", Message("Continue playing"), lambda: self._change(self.table.go_on))
        add("back", Message("Back to the match"), self.back_asked.emit, "Ctrl+B")
        add("new", Message("New match…"), self.new_asked.emit, Key.New)
        self.menu.addSeparator()
        add("save", Message("Save as…"), save("pref"), Key.Save)
        add("print", Message("Print to PDF…"), save("pdf"), Key.Print)
        add("export", Message("Export as CSV…"), save("csv"))
        self.menu.addSeparator()
        add("full_screen", Message("Full screen"), toggle_full_screen, "F11")
        add("close", Message("Close"), self.close, Key.Close)

    def _lay_out(self, words: Words) -> None:
        controls.make_large_window(self, words(Message("Score of a real table")))
        self.setMinimumSize(SMALLEST)
        self.entries.setAccessibleName(words(tables.ENTRIES))
        self.entries.horizontalHeader().hide()
        self.entries.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.first_dealer.setAccessibleName(words(Message("First dealer")))
        self.heading.setObjectName("heading")
        self.subtitle.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._dealer_row.setLayout(controls.row(label(self.first_dealer.accessibleName()), self.first_dealer))

        top, below = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(self.subtitle, 1)
        top.addSpacing(8)
        top.addWidget(self.sheets.tabs)
        top.addWidget(self._menu_button)
        about, side = QVBoxLayout(self._about_deal), QVBoxLayout(self._side)
        about.addWidget(self.about)
        about.addWidget(self.entries, 1)
        about.addLayout(controls.row(self.correct, self.take_back))
        for widget in (self._dealer_row, self.panel, self.new, self.notice, self.put_back):
            side.addWidget(widget)
        side.addWidget(self._about_deal, 100)
        side.addStretch(1)
        below.addWidget(self.sheets, 1)
        below.addSpacing(4)
        below.addWidget(self._side)
        page = QVBoxLayout(self._page)
        page.setContentsMargins(8, 6, 8, 8)
        page.addLayout(top)
        page.addLayout(below, 1)
        QVBoxLayout(self).addWidget(self._page)
        for widget in (self, self._side, self._about_deal, self._dealer_row):
            if layout := widget.layout():
                layout.setContentsMargins(0, 0, 0, 0)

    def show_table(self, table: RealTable, words: Words) -> None:
        rules = table.match.rules
        self.table, self._words = table, replace(words, rules=rules, names=table.record.names, listener=None)
        self.first_dealer.clear()
        self.first_dealer.addItems([self._short_names.name(seat) for seat in range(rules.players)])
        self.first_dealer.setCurrentIndex(rules.live_seats[-1])
        self._refresh(another=True)

    def revise(self, rules: Rules, names: tuple[str, ...], words: Words) -> None:
        """`words` have the suits of the new rules."""

        def revised() -> None:
            self.table.revise(rules, names)
            self.show_table(self.table, words)

        self._change(revised)

    def tell(self, text: str, warning: bool = False) -> None:
        """Until the next answer or change."""
        self.notice.setText(text)
        self.notice.setVisible(bool(text))
        self.notice.setProperty("kind", "warning" if warning else "aside")
        self.notice.style().polish(self.notice)
        if text:
            controls.announce(self, text)

    @property
    def _short_names(self) -> Words:
        return with_short_names(self._words)

    @property
    def _dealer(self) -> int:
        return self.table.match.next_dealer if self.table.match.settled else self.first_dealer.currentIndex()

    def _open_menu(self) -> None:
        self.menu.popup(self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft()))

    def _refresh(self, selected: int | None = None, another: bool = False) -> None:
        """Show the record as it is now, with the last deal selected unless another is named, and ask for the next."""
        record, match, words = self.table.record, self.table.match, self._short_names
        if match.settled:
            self.first_dealer.setCurrentIndex(match.settled[0].deal.table.dealer)
        facts = [tables.title(record, words), date_text(record.date, words)]
        self.subtitle.set_text("  ·  ".join(filter(None, facts) if record.over else map(words, before_the_deal(match))))
        self.sheets.show_record(record, self._dealer, words, another)
        self.sheets.select((len(match.settled) - 1 if selected is None else selected) if match.settled else None)
        self.panel.begin(None if record.over else DealEntry(match, self._dealer), words)

    def _describe(self, deal: int | None) -> None:
        self.selected, words = deal, self._short_names
        settled = None if deal is None else self.table.match.settled[deal]
        self.entries.fill(tables.entries(settled, words))
        self.correct.setEnabled(deal is not None and self.table.can_correct(deal))
        self.take_back.setEnabled(deal == len(self.table.match.settled) - 1 and self.table.can_take_back)
        if deal is not None and settled:
            self.about.setText(tables.deal_heading(deal, settled.deal.table, words))
        else:
            self.about.setText(words(tables.ENTRIES))

    def _follow_panel(self) -> None:
        table, panel, words = self.table, self.panel, self._short_names
        record, count = table.record, len(table.match.settled)
        heading = Message("Deal {number}: {who} deals", number=count + 1, who=Who(self._dealer))
        if panel.correcting is not None:
            heading = Message("Correcting deal {number}", number=panel.correcting + 1)
        elif record.over:
            heading = Message("Final result")
        self.heading.set_text(words(heading))
        self._dealer_row.setVisible(not count and not panel.busy and not record.over)
        self._about_deal.setVisible(bool(count) and not panel.busy)
        self.new.setVisible(record.over and not panel.busy)
        self.put_back.setVisible(table.can_put_back and not panel.busy)
        controls.rename(self.put_back, words(Message("Put deal {number} back", number=count + 1)))
        self.commands["put_back"].setEnabled(table.can_put_back and not panel.busy)
        self.commands["take_back"].setEnabled(table.can_take_back or panel.busy)
        self.commands["end"].setEnabled(bool(count) and not record.over)
        self.commands["go_on"].setVisible(record.stopped and not table.match.over)
        self.tell("")

    def _change(self, change: Callable[[], object], selected: int | None = None) -> bool:
        try:
            change()
        except Refusal as refusal:
            words = self._short_names
            self.tell(f"{words.sentence(refusal.reason)} {words(Message('Nothing was changed.'))}", warning=True)
            return False
        self._refresh(selected)
        self.changed.emit()
        return True

    def _take_back(self) -> None:
        """A deal that is being entered goes before one that is written."""
        if self.panel.busy:
            self._refresh(self.selected)
        else:
            self._change(self.table.take_back)

    def _put_back(self) -> None:
        self._change(self.table.put_back)

    def _begin_correction(self) -> None:
        if self.selected is not None:
            self.panel.begin(DealEntry.of_deal(self.table.match, self.selected), self._short_names, self.selected)

    def _correct(self, index: int, deal: CardlessDeal) -> None:
        if not self._change(lambda: self.table.correct(index, deal), index):
            advice = Message("First correct that deal, or take it back.")
            self.tell(f"{self.notice.text()} {self._words(advice)}", warning=True)
        elif index < len(self.table.match.settled) - 1 and not self.notice.text():
            self.tell(self._words(Message("The later deals have been reckoned anew.")))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The lettering grows with the window."""
        pixels = round(13 * max(1, min(self.width() / 1050, self.height() / 560)))
        if pixels != self._pixels:
            self._pixels = pixels
            self._side.setFixedWidth(pixels * 23)
            self._page.setStyleSheet(f"""
                QWidget {{ font-size: {pixels}px; }}
                #heading {{ font-size: {round(pixels * 1.7)}px; font-weight: bold; }}
                QTabBar::tab {{ padding: 5px {round(pixels * 0.7)}px; }}
                QLabel[kind="question"] {{ font-size: {round(pixels * 1.3)}px; font-weight: bold; }}
                QLabel[kind="strong"] {{ font-weight: bold; padding-top: {pixels // 2}px; }}
            """)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape gives up an entry, or leaves the full screen, but never closes the sheet."""
        if self.panel.take_key(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        else:
            super().keyPressEvent(event)
