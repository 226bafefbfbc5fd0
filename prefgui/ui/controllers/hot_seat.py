"""Turns at a shared screen: whose cards come to the front, and when they are shown and hidden."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from prefgui.game.screen import Screen, publicly_forced
from prefgui.rules import Call, Card, Message, Move, Who
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.table.view import TableView


class TurnTaking(Protocol):
    """What `HotSeat` needs of the table's controller."""

    screen: Screen

    def play(self, move: Move) -> None: ...
    def cover(self) -> None: ...
    def ask_viewer(self) -> None: ...
    def move_by_itself(self, move: Callable[[], None]) -> None: ...


class HotSeat:
    def __init__(self, turns: TurnTaking, table: TableView, chooser: MoveChooser, preferences: Preferences) -> None:
        self._turns, self._table, self._preferences = turns, table, preferences
        self._lead: Card | None = None  # chosen together with the call that starts the play
        chooser.led.connect(self._begin_with)
        chooser.picked.connect(self._card_picked)
        table.look_input.looked.connect(self._show_hand)
        table.look_input.released.connect(self._look_ended)

    def cancel(self) -> None:
        self._lead = None
        self._table.look_input.cancel()

    def hand_over(self, person: int) -> None:
        """Everyone sees the table, and the person's cards wait face down for them to look."""
        table, view = self._table, self._turns.screen.view_of(person)
        if publicly_forced(view):
            self._turns.move_by_itself(partial(self._turns.play, view.legal[0]))
        elif self._lead in view.legal:
            self._turns.move_by_itself(partial(self._turns.play, self._lead))
        elif self._turns.screen.hides_nothing_of(person):
            table.front = person
            self._show_hand()
        else:
            holding = self._preferences.now.hot_seat == "hold"
            turn = table.words(Message("{who}, it is your turn", who=Who(person)))
            how = Message("Hold your cards to look at them, and let go on your choice.")
            text = table.words(Message("Hold to look") if holding else Message("Show my cards"))
            table.bring_to_front(person)
            table.prompts.ask(f"{turn}. {table.words(how if holding else Message('Everyone else: please look away.'))}")
            table.look_input.offer(text, f"{turn}. {table.words(Message('Show my cards'))}", holding)
            table.announce(turn)
            table.focus_if_by_keyboard()

    def _show_hand(self) -> None:
        self._turns.screen.viewer = self._turns.screen.mover
        self._table.close_panels(*self._table.panels)
        self._table.present(self._turns.screen.view)
        self._turns.ask_viewer()

    def hide_hand(self) -> None:
        """At once, so that no card is seen turning over."""
        self._turns.screen.leave()
        self._table.present(self._turns.screen.view)

    def _look_ended(self, chosen: bool) -> None:
        if not chosen:
            self._turns.cover()

    def _card_picked(self) -> None:
        if self._table.look_input.holding:
            self._turns.cover()

    def _begin_with(self, card: Card) -> None:
        """One gesture starts the play and leads."""
        self.hide_hand()
        self._turns.play(Call.START)
        self._lead = card
