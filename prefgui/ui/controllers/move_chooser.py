"""A person's turn: offers the choices, and turns clicks and keys into one legal move."""

from PySide6.QtCore import QObject, Signal

from prefgui.rules import Call, Card, Discard, Message, Move, Phase, Role, View, Who
from prefgui.rules.stages.play import why_unplayable
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.table.call_choices import CallChoices
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words import status


class MoveChooser(QObject):
    chosen = Signal(object)
    led = Signal(object)  # a Card, chosen in place of Call.START
    picked = Signal()  # a card was picked or put back, and the turn goes on
    reached = Signal()  # for a card, while another question was up

    def __init__(self, table: TableView, preferences: Preferences) -> None:
        super().__init__(table)
        self._table, self._preferences = table, preferences
        self.view: View | None = None  # while a person is asked
        self.other_question = False  # the prompt is in use for something else, though the cards may be played
        self._last_asked: View | None = None
        self._picked: list[Card] = []
        self._may_lead = self._with_bot = False
        table.hand_input.card_tried.connect(self._card_tried)

    def ask(self, view: View, may_lead: bool = False, with_bot: bool = False) -> None:
        """`may_lead` lets a declarer who leads begin the play with that card. Picked cards stay picked for the turn.

        `with_bot` says that the person catches a misère with a computer player, whose open hand they may play too.
        """
        self._picked = self._picked if view == self._last_asked else []
        self.view = self._last_asked = view
        self._may_lead, self._with_bot = may_lead, with_bot
        self.offer()
        self._table.announce(status.prompt(view))

    def withdraw(self) -> None:
        self.view = None

    def offer(self) -> None:
        """Show the choices as they now stand."""
        view, table = self.view, self._table
        if view is None or self.other_question:
            return
        words, phase = table.words, view.table.phase
        calls = CallChoices(view, words, self._call)
        choices = calls.row
        if phase is Phase.EXCHANGE:
            ready = len(self._picked) == 2
            text = words(Message("Lay away")) + ("" if ready else f" ({len(self._picked)}/2)")
            choices.insert(0, Choice(text, self._confirm if ready else None, main=ready))
        elif self._picked:
            choices.append(Choice(words(Message("Play the {card}", card=self._picked[0])), self._confirm, main=True))
        prompt = Message("Lead a card to begin the play.") if self._may_lead else status.prompt(view)
        table.prompts.ask(words(prompt), choices, calls.grid)
        cards = [move for move in view.legal if isinstance(move, Card)]
        table.offer(view.hand if phase is Phase.EXCHANGE or self._may_lead else cards or None, tuple(self._picked))
        if table.look_input.holding:  # letting go on it chooses nothing, but is not letting go elsewhere
            table.prompts.tell("", [Choice(words(Message("Keep them up")), lambda: table.prompts.tell(""))])
        elif self._with_bot:
            table.prompts.tell("", self._hands_choice(view))
        if not self._picked:
            table.focus_if_by_keyboard()
        elif table.by_keyboard and len(self._picked) == 2:
            table.prompts.first_button().setFocus()

    def _hands_choice(self, view: View) -> list[Choice]:
        both, turn = self._preferences.now.both_hands, view.table.turn
        if turn is None or (both and turn == view.seat):
            return []
        text = Message("Let {who} play", who=Who(turn)) if both else Message("Play both hands")
        return [Choice(self._table.words(text), lambda: self._preferences.change(both_hands=not both))]

    def _call(self, move: Move) -> None:
        words = self._table.words
        if move is not Call.CONCEDE:
            self.chosen.emit(move)
            return
        answers = [
            Choice(words(Message("No, go back")), self.offer),
            Choice(words(Message("Yes, concede")), lambda: self.chosen.emit(move), move),
        ]
        self._table.prompts.ask(words(Message("Give this deal up, and pay for it?")), answers)
        if self._table.by_keyboard:
            self._table.prompts.first_button().setFocus()

    def _confirm(self) -> None:
        picked, self._picked = self._picked, []
        self.chosen.emit(Discard.of(*picked) if len(picked) == 2 else picked[0])

    def _card_tried(self, card: Card) -> None:
        view = self.view
        if self._table.panels:
            return
        if view and self.other_question:
            self.reached.emit()
        if view is None:
            self._out_of_turn()
        elif view.table.phase is Phase.EXCHANGE:
            self._picked = (
                [other for other in self._picked if other != card]
                if card in self._picked
                else [*self._picked[-1:], card]
            )
            self.offer()
            if self._table.look_input.holding and len(self._picked) == 2:
                self._confirm()
            else:
                self.picked.emit()
        elif self._may_lead:
            self.led.emit(card)
        elif card not in view.legal:
            self._refuse(self._objection(view, card))
        elif self._preferences.now.confirm_cards and self._picked != [card] and not self._table.look_input.holding:
            self._picked = [card]
            self.offer()
        else:
            self._picked = []
            self.chosen.emit(card)

    def _objection(self, view: View, card: Card) -> Message:
        turn = view.table.turn
        assert turn is not None
        if view.table.phase is not Phase.PLAY:
            return Message("no card is played yet: choose with the buttons")
        if card not in view.hand:
            return Message("it is {who:your|#’s} turn", who=Who(turn))
        return why_unplayable(view.table, turn, view.hand, card)

    def _out_of_turn(self) -> None:
        view = self._table.card_scene.view
        if view is None or view.seat is None or view.legal or view.table.turn is None:
            return
        if view.table.roles[view.seat] is Role.HOME:
            self._refuse(Message("you have gone home, so your cards are not played"))
        elif view.table.turn == view.seat and view.table.decider is not None:
            self._refuse(Message("{who} whists with open cards, and plays yours too", who=Who(view.table.decider)))

    def _refuse(self, reason: Message) -> None:
        text = self._table.words.sentence(reason)
        self._table.prompts.tell(text)
        self._table.announce(text)
