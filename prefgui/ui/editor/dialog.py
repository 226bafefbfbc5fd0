"""The position editor's window."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from prefgui import records
from prefgui.game import disk, endgames
from prefgui.game.draft import Draft, diagram_text, load_draft, save_draft
from prefgui.game.endgames import Endgame
from prefgui.game.settings import Settings
from prefgui.records import Record, tidy_name
from prefgui.records.diagram import Diagram, looks_like_diagram, read_diagram
from prefgui.rules import Message, Move, Refusal, Rules
from prefgui.ui.common import controls
from prefgui.ui.common.job_runner import QUICK_RECORD, JobRunner
from prefgui.ui.common.widgets import label, literal, shortened
from prefgui.ui.editor.analysis_panel import AnalysisPanel
from prefgui.ui.editor.cards_page import CardsPage
from prefgui.ui.editor.endgame_dialog import EndgameDialog
from prefgui.ui.editor.entry_table import EntryTable
from prefgui.ui.editor.setup_row import SetupRow
from prefgui.ui.packs import CardArt
from prefgui.ui.table.context import DealContext
from prefgui.words import Words

CARDS, MOVES = range(2)
_TITLE = Message("Position editor")


class Editor(QDialog):
    """Every change is saved, and the next editor to open begins with it."""

    review_asked = Signal(object)  # a Record of one finished deal
    play_asked = Signal(object)  # a Record of one unfinished deal, with one person

    def __init__(
        self, parent: QWidget | None, art: CardArt, words: Words, rules: Rules, settings: Settings | None = None
    ) -> None:
        """`settings` give the cloth, the speed and the bots' level."""
        super().__init__(parent)
        self._base_words, self._settings, earlier = words, settings or Settings(), load_draft()
        self.draft = earlier or Draft.blank(rules)
        self._done: list[Draft] = []
        self._undone: list[Draft] = []
        self._analysing, self._runner = False, JobRunner(self, timeout=120_000)
        self.setup_row, self.table = SetupRow(self.draft, words, rules), EntryTable(art.look, settings)
        self.cards = CardsPage(self.table.art, self.draft, words, self._settings.cloth)
        self.analysis_panel, self.tabs, self.status = (
            AnalysisPanel(self.table.art, words),
            QTabWidget(),
            controls.ScrollingText(2, Qt.AlignmentFlag.AlignVCenter),
        )
        self.seat = controls.combo(words(Message("Play as")), 7)
        button = partial(controls.button, words)
        self.paste, self.copy = button(Message("Paste"), self._paste), button(Message("Copy"), self._copy)
        self.copy_diagram = button(Message("Copy as a diagram"), self._copy_diagram)
        self.undo = button(Message("Undo"), lambda: self._step(self._done, self._undone))
        self.redo = button(Message("Redo"), lambda: self._step(self._undone, self._done))
        self.clear = button(Message("Clear"), self._clear)
        self.deal_rest = button(Message("Deal the rest at random"), lambda: self.change(self.draft.dealt_out(Random())))
        self.ending = button(Message("Only these are left…"), self._ask_about_ending)
        self.analyse, self.play = button(Message("Analyse"), self._analyse), button(Message("Play"), self._play, "main")
        self._lay_out()
        self._connect()
        self._show()
        self.cards.pack.buttons[0].setFocus()
        if earlier:
            self._show_status(Message("This is the deal that you last entered. Clear starts another."))

    @property
    def words(self) -> Words:
        names = tuple(shortened(tidy_name(name)) for name in self.draft.names)
        return replace(self._base_words, rules=self.draft.rules, names=names, listener=None)

    def _lay_out(self) -> None:
        words, moves = self.words, QWidget()
        controls.make_large_window(self, words(_TITLE))
        beside = QHBoxLayout(moves)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.addWidget(self.table, 1)
        beside.addWidget(self.analysis_panel)
        self.tabs.addTab(self.cards, literal(words(Message("Cards"))))
        self.tabs.addTab(moves, literal(words(Message("Calls and play"))))
        close, whole = controls.button(words, Message("Close"), self.close), QVBoxLayout(self)
        whole.addLayout(controls.row(self.setup_row, None, self.paste, self.copy))
        whole.addWidget(self.tabs, 1)
        self.status.setParent(self.tabs)  # beside the tabs, where `resizeEvent` puts it
        self.tabs.setStyleSheet(f"QTabBar::tab {{ height: {self.status.height() - 10}px; }}")
        self.cards.footer.addWidget(self.copy_diagram)
        self.cards.footer.addWidget(self.ending)
        self.cards.footer.addWidget(self.deal_rest)
        self.table.setMinimumSize(*controls.SMALLEST_TABLE)
        editing = self.undo, self.redo, self.clear
        whole.addLayout(
            controls.row(*editing, None, self.analyse, label(self.seat.accessibleName()), self.seat, self.play, close)
        )

    def _connect(self) -> None:
        for part in (self.setup_row, self.cards):
            part.changed.connect(self.change)
            part.refused.connect(self._show_status)
        self.table.chosen.connect(self._enter)
        self.analysis_panel.chosen.connect(self._enter)
        self.analysis_panel.advised.connect(lambda move: self.table.mark([move]))
        self.tabs.currentChanged.connect(lambda _: self._show())
        keys = QKeySequence.StandardKey
        for key, button in (
            (keys.Undo, self.undo),
            (keys.Redo, self.redo),
            (keys.Paste, self.paste),
            (keys.Copy, self.copy),
        ):
            QShortcut(key, self, button.click)

    def change(self, draft: Draft) -> None:
        """Adopt `draft` as a step that can be undone. Typing a whole name is one step."""
        if draft == self.draft:
            return
        typing_on = self._done and all(
            replace(each, names=draft.names) == draft for each in (self.draft, self._done[-1])
        )
        if not typing_on:
            self._done.append(self.draft)
        self._undone.clear()
        self._adopt(draft)

    def take_diagram(self, diagram: Diagram) -> None:
        self.tabs.setCurrentIndex(CARDS)
        self.change(Draft.of_diagram(diagram, self.draft.rules))

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = self.tabs.tabBar().sizeHint().width() + 16
        self.status.setGeometry(left, 0, self.tabs.width() - left, self.status.height())
        self.analysis_panel.setFixedWidth(controls.side_width(self.width()))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._analysing = False
            self._show()
            self._runner.close()
            self.analysis_panel.runner.close()

    def _enter(self, move: Move) -> None:
        self.change(self.draft.after(move))

    def _step(self, source: list[Draft], other: list[Draft]) -> None:
        other.append(self.draft)
        self._adopt(source.pop())

    def _clear(self) -> None:
        """Clear only the moves if their tab is open and there are any; otherwise the cards too."""
        only_moves = self.tabs.currentIndex() == MOVES and self.draft.moves
        self.change(self.draft.from_the_start() if only_moves else self.draft.cleared())

    def _adopt(self, draft: Draft) -> None:
        self.draft = draft
        self._runner.cancel()
        self._show()
        try:
            save_draft(draft)
        except OSError as error:
            trouble = Message("This deal will not be kept when the editor closes: {cause}.", cause=disk.cause(error))
            self._show_status(self._state(), trouble)

    def _show(self) -> None:
        draft, words, deal = self.draft, self.words, self.draft.deal
        self.setup_row.present(draft, words)
        self.cards.present(draft, words)
        with QSignalBlocker(self.tabs):
            self.tabs.setTabEnabled(MOVES, deal is not None)
        entering = deal is not None and self.tabs.currentIndex() == MOVES
        analysing = entering and self._analysing and deal is not None and not deal.finished
        self.analysis_panel.setVisible(analysing)
        self.analysis_panel.runner.cancel()
        controls.rename(self.analyse, words(Message("Hide the analysis") if analysing else Message("Analyse")))
        if deal and entering:
            self.table.words, self.table.context = words, DealContext(title=_TITLE)
            self.table.ask(deal)
            if analysing:
                self.analysis_panel.analyse(deal, words)
        self.undo.setEnabled(bool(self._done))
        self.redo.setEnabled(bool(self._undone))
        self.clear.setEnabled(any(draft.piles))
        self.copy_diagram.setEnabled(all(draft.piles[seat] for seat in draft.seats))
        self.deal_rest.setEnabled(deal is None)
        self.ending.setEnabled(endgames.tricks_left(draft) is not None)
        chosen = self.seat.currentData()
        self.seat.clear()
        for seat in draft.rules.live_seats if draft.rules.dummy or draft.rules.dealer_may_whist else draft.seats:
            self.seat.addItem(words.name(seat), seat)
        self.seat.setCurrentIndex(max(0, self.seat.findData(chosen)))
        self._show_status(self._state(), spoken=[self.table.prompt()] if entering else [])

    def _state(self) -> Message:
        draft, deal = self.draft, self.draft.deal
        if endgames.tricks_left(draft):
            return Message("Give out the other cards, or choose “Only these are left” for an ending.")
        if deal is None:
            return draft.missing()
        if lost := len(draft.moves) - len(deal.moves):
            return Message(
                "{n:The last move no longer fits, and is left out.|The last # moves no longer fit, and are left out.}",
                n=lost,
            )
        if deal.finished:
            return Message("The deal is complete. Analyse it, or play it again from the start.")
        if self.tabs.currentIndex() == CARDS:
            return Message(
                "All the cards are given out. Enter the calls and play if you like, then analyse or play it."
            )
        return Message("Enter the moves as far as you like, then analyse the position or play on from it.")

    def _show_status(self, *messages: Message, spoken: Sequence[Message] = ()) -> None:
        self.status.say(" ".join(map(self.words.sentence, messages)))
        controls.announce(self, " ".join(map(self.words, spoken)) or self.status.text())

    def _is_dealt(self) -> bool:
        if self.draft.short:
            self._show_status(
                Message("All 32 cards are needed first. Unknown ones can be dealt at random."), self.draft.missing()
            )
        return not self.draft.short

    def _ask_about_ending(self) -> None:
        dialog = EndgameDialog(self, self.draft, self.words)
        dialog.described.connect(self._complete)
        dialog.open()

    def _complete(self, endgame: Endgame) -> None:
        self._show_status(Message("One moment…"))
        self._runner.run(
            endgames.completed, self.draft, endgame, done=self._completed, failed=lambda _: self._completed(None)
        )

    def _completed(self, draft: Draft | None) -> None:
        if draft is None:
            self._show_status(Message("No earlier play was found that leaves these cards with these tricks taken."))
            return
        self.change(draft)
        self.tabs.setCurrentIndex(MOVES)
        self._show_status(Message("The calls and the earlier tricks are made up. Analyse the ending, or play it."))

    def _analyse(self) -> None:
        if not self._is_dealt():
            return
        if self.draft.deal and self.draft.deal.finished:
            self.review_asked.emit(self.draft.record())
            return
        self._analysing = self.analysis_panel.isHidden()
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(MOVES)
        self._show()

    def _play(self) -> None:
        if self._is_dealt():
            draft = self.draft.from_the_start() if self.draft.deal and self.draft.deal.finished else self.draft
            self.play_asked.emit(draft.record(self.seat.currentData(), next(filter(None, self._settings.bots), "club")))

    def _copy(self) -> None:
        if self._is_dealt():
            QGuiApplication.clipboard().setText(records.write(self.draft.record()))
            self._show_status(Message("The deal has been copied as text."))

    def _copy_diagram(self) -> None:
        QGuiApplication.clipboard().setText(diagram_text(self.draft.cards, self.draft.dealer, self.words))
        self._show_status(Message("The hands have been copied as a diagram."))

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._runner.cancel()
        if looks_like_diagram(text):
            try:
                self.take_diagram(read_diagram(text))
            except Refusal as refusal:
                self._pasted((refusal.reason, ()))
            return
        if len(text) <= QUICK_RECORD:
            self._pasted(records.attempt(text))
            return
        self._show_status(Message("Reading…"))
        self._runner.run(
            records.attempt,
            text,
            done=self._pasted,
            failed=lambda why: self._pasted((Message("{cause}", cause=why), ())),
        )

    def _pasted(self, found: Record | tuple[Message, tuple[str, ...]]) -> None:
        if isinstance(found, Record) and found.match.latest and found.match.latest.has_cards:
            self.change(Draft.of(found))
            several = [Message("This is the last deal of the record.")] if len(found.match.deals) > 1 else []
            self._show_status(*several, self._state())
            return
        cause, names = (Message("the record holds no deal with cards"), ()) if isinstance(found, Record) else found
        told = replace(self.words, names=names)(cause)
        self._show_status(Message("{file} cannot be opened: {cause}.", file=Message("The clipboard"), cause=told))
