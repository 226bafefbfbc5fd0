"""The open table on which a deal's calls and cards are entered, for whichever seat is to move."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from prefgui.game.settings import Settings
from prefgui.rules import Card, Deal, Discard, Message, Phase, Who
from prefgui.rules.stages.play import why_unplayable
from prefgui.ui.controllers.open_table import OpenTable
from prefgui.ui.packs import Look
from prefgui.ui.table.call_choices import CallChoices
from prefgui.ui.table.prompt_box import Choice
from prefgui.words.scores import headline


class EntryTable(OpenTable):
    """One stop for Tab. Arrows move among its cards and buttons."""

    chosen = Signal(object)  # a legal Move

    def __init__(self, look: Look, settings: Settings | None) -> None:
        super().__init__(look, settings)
        self._deal: Deal | None = None
        self._picked: list[Card] = []
        self.hand_input.card_tried.connect(self._card_tried)

    def ask(self, deal: Deal) -> None:
        before, table = self._deal, deal.table
        self._deal, self._picked = deal, []
        glide = before is not None and abs(len(before.table.history) - len(table.history)) == 1
        self.prompts.clear()
        self.show_position(deal, min(table.bidders), glide, table.decider)
        self._offer()

    def prompt(self) -> Message:
        assert self._deal is not None
        table = self._deal.table
        if table.turn is None:
            return headline(table)
        if table.phase is Phase.EXCHANGE:
            return Message("{who}: which two cards were laid away?", who=Who(table.turn))
        if table.phase is Phase.PLAY:
            return Message("{who}: which card was played?", who=Who(table.turn))
        return Message("{who}: what was said?", who=Who(table.turn))

    def _offer(self) -> None:
        view, words, focused = self.card_scene.view, self.words, self._has_keyboard()
        assert view is not None
        calls, exchange = CallChoices(view, words, self.chosen.emit), view.table.phase is Phase.EXCHANGE
        choices, ready = calls.row, len(self._picked) == 2
        if exchange:
            choices.insert(0, Choice(words(Message("Lay away")), self._lay_away if ready else None, main=ready))
        self.prompts.ask(words(self.prompt()), choices, calls.grid)
        for button in self.prompts.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setAutoDefault(False)
        cards = [move for move in view.legal if isinstance(move, Card)]
        self.offer(view.hand if exchange else cards or None, tuple(self._picked))
        if focused and self.by_keyboard and ready:
            self.prompts.first_button().setFocus()
        elif focused and self.by_keyboard and not self._picked:
            self.guide_focus()

    def _has_keyboard(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def _lay_away(self) -> None:
        self.chosen.emit(Discard.of(*self._picked))

    def _card_tried(self, card: Card) -> None:
        view = self.card_scene.view
        if view is None or view.table.turn is None:
            return
        if view.table.phase is Phase.EXCHANGE and card in view.hand:
            kept = [other for other in self._picked if other != card]
            self._picked = kept if card in self._picked else [*kept[-1:], card]
            self._offer()
        elif card in view.legal:
            self.chosen.emit(card)
        else:
            reason = Message("no card is played yet: choose with the buttons")
            if view.table.phase in (Phase.PLAY, Phase.EXCHANGE):
                reason = why_unplayable(view.table, view.table.turn, view.hand, card)
            self.prompts.tell(self.words.sentence(reason))
            self.announce(self.words.sentence(reason))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.by_keyboard = True
            self.guide_focus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        stop: QWidget | None = self
        while stop := stop and (stop.nextInFocusChain() if forward else stop.previousInFocusChain()):
            if stop is self:
                break
            tabbed = stop.focusPolicy() & Qt.FocusPolicy.TabFocus and not stop.focusProxy()
            if tabbed and stop.isVisible() and stop.isEnabled() and not self.isAncestorOf(stop):
                stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
                break
        return True
