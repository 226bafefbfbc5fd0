"""Runs a game at the table: a move is applied, saved, shown, and then whoever is next is asked."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from prefgui.game.game import Game
from prefgui.game.screen import Screen, publicly_forced
from prefgui.rules import Call, Card, Deal, Declare, Message, Move, Phase, View
from prefgui.rules.stages.play import first_leader
from prefgui.ui.common import dialogs
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import shortened
from prefgui.ui.controllers.column_folding import ColumnFolding
from prefgui.ui.controllers.deal_context import ContextBuilder
from prefgui.ui.controllers.hot_seat import HotSeat
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.controllers.opponents import Opponents
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.table import animation
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words import Words

if TYPE_CHECKING:
    from prefgui.coach.practice.assessment import Decision

FORCED_MOVE = 350  # milliseconds before one makes itself


class TableController(QObject):
    recorded = Signal()  # the record has changed, and the table is about to show it
    progressed = Signal()  # what can be done now may have changed
    finished = Signal()  # the cards of a finished deal have come to rest
    stopped = Signal()  # whatever was under way for the position on the table has been dropped

    def __init__(self, table: TableView, preferences: Preferences, game: Game, base_words: Callable[[], Words]) -> None:
        """`base_words` gives the player's language and suits. Nothing happens until `load`."""
        super().__init__(table)
        self.table, self._preferences, self._base_words = table, preferences, base_words
        self.game, self.screen, self.tutor = game, Screen(game), Tutor()
        self.title: Message | None = None
        self.judged: dict[Deal, list[Decision]] = {}  # what the last settlement has found, for the review
        self.paused = self.suspended = self._skipping = False
        self._turns = 0  # tells a late callback from a current one
        self.opponents = Opponents(self)
        self.chooser = MoveChooser(table, preferences)
        self._context = ContextBuilder()
        self._hot_seat = HotSeat(self, table, self.chooser, preferences)
        self.column = ColumnFolding(table, self.chooser, preferences)
        self._automatic_move: Callable[[], None] = lambda: None
        self._automatic = QTimer(self, singleShot=True)
        self._automatic.timeout.connect(lambda: self._automatic_move())
        table.coach.hint_asked.connect(self.hint)
        self.progressed.connect(lambda: table.coach.offer_hint(self.asking is not None and not self.moving_by_itself))
        preferences.changed.connect(self._follow_settings)
        self.opponents.moved.connect(self.play)
        self.chooser.chosen.connect(self._check_move)
        table.card_scene.at_rest.connect(self._at_rest)
        table.hurried.connect(self.opponents.hurry)

    def load(self, game: Game, tutor: Tutor, title: Message | None = None) -> None:
        """Put a game on the table. Cards are dealt before the player's eyes if nobody has moved yet."""
        self.stop()
        self.game, self.tutor, self.title, self.paused = game, tutor, title, False
        self.screen, self._skipping = Screen(game, tutor.open_cards, self._preferences.now.hot_seat == "open"), False
        self.table.front, game.mover = None, self.screen.mover_at
        self._follow_both_hands()
        self.column.follow(bool(self.game.people), self.tutor.sets_tasks)
        self.table.card_scene.sorter.forget()
        self.table.notice.outdate()
        if game.deal.table.history:
            self.snap()
        else:
            self._deal()

    def play(self, move: Move) -> None:
        if self._skipping:
            self.game.play(move)
            self._changed()
            return
        held = self.table.look_input.holding
        hinted = self.asking is not None and self.tutor.has_advised(self.asking, move)
        self.stop(keep_peeks=True)
        mover = self.screen.mover_at(self.game.deal.apply(move).table)
        if self.screen.secret and self.screen.viewer is not None and (held or mover != self.screen.viewer):
            self._hot_seat.hide_hand()
        if mover != self.table.front:
            self.table.front = None
        self.game.play(move, hinted)
        self._show_change()

    def agree(self, totals: tuple[int, ...]) -> None:
        """End the deal with these tricks."""
        self.stop()
        self.game.agree(totals)
        self._show_change()

    def _show_change(self) -> None:
        self.recorded.emit()
        self._update_context()
        self.table.animate(self.screen.view)
        self._let_bot_think()
        self.progressed.emit()

    def play_out(self, moves: Iterable[Move]) -> None:
        """Apply the rest of a deal at once, without animation."""
        self.game.play_out(moves)
        self._changed()

    def next_deal(self) -> None:
        if self.game.deal.finished and not self.game.over:
            last_lap = self.game.check_time(datetime.now().astimezone())
            self.game.deal_next()
            self.recorded.emit()
            self.screen.leave()
            self.table.front = None
            self._deal()
            if last_lap:
                self._announce_last_lap()

    def _announce_last_lap(self) -> None:
        left = (self.game.match.last_deal or 0) - self.game.deal_index
        text = self.table.words(Message("Time is up: this is the last lap, with {n:# deal|# deals} to go.", n=left))
        self.table.notice.say(text, passing=True)
        self.table.announce(text)

    def end_match(self) -> None:
        self.game.stop()
        self._changed()

    def hint(self) -> None:
        if self.asking:
            self.tutor.hint(self.asking)

    def ask_to_undo(self) -> None:
        """At a shared screen the others must agree."""
        if self.screen.shared:
            self.cover()
            question = Message("Take the last decision back? The other players have to agree.")
            dialogs.confirm(
                self.table.window(),
                self.table.words,
                question,
                Message("Everyone agrees"),
                self.undo,
                Message("Let it stand"),
            )
        else:
            self.undo()

    def undo(self) -> None:
        self.game.undo()
        self._changed()

    def redo(self) -> None:
        self.game.redo()
        self._changed()

    def pause(self, paused: bool) -> None:
        self.paused, self._skipping = paused, False
        self.snap()

    @property
    def only_bots_play(self) -> bool:
        """The cards are being played, and none of them is a person's."""
        table = self.game.deal.table
        people_play = set(self.game.people).intersection(map(table.played_by, table.playing))
        return table.phase is Phase.PLAY and not people_play and not self.tutor.sets_tasks

    def skip_to_result(self) -> None:
        """Let the computer players finish the deal as fast as they can think."""
        self._skipping, self.paused = True, False
        self.snap()

    def stop(self, keep_peeks: bool = False) -> None:
        """Drop everything that was under way for the position on the table."""
        keep_peeks = keep_peeks and self.asking is None  # a bot's move does not snatch the last trick away
        self._turns += 1
        self._skipping = self._skipping and self.only_bots_play
        self._automatic.stop()
        self.suspended = False
        self.stopped.emit()
        self._hot_seat.cancel()
        self.opponents.cancel()
        self.chooser.withdraw()
        self.tutor.interrupted()
        self.table.close_panels(*(panel for panel in self.table.panels if not (keep_peeks and panel.passing)))

    def snap(self) -> None:
        """Show the game as it stands, and go on from there."""
        self.stop()
        mover = self.screen.mover
        if mover != self.screen.viewer:
            self.screen.leave()
        self.table.front = mover if mover in self.game.people else None
        self._update_context()
        self.table.present(self.screen.view, self.screen.facing)
        self._at_rest()

    def cover(self) -> None:
        """Hide the private cards of a shared screen, since everyone is about to look."""
        if self.screen.shared:
            self.screen.leave()
            self.snap()

    def suspend(self, viewer: int | None) -> None:
        """At a shared screen: ask nobody for a move until `cover`, and show the private cards of `viewer` alone."""
        self.stop()
        self.suspended, self.screen.viewer = True, viewer
        self.table.front = self.table.front if viewer is None else viewer
        self.table.present(self.screen.view)
        self.progressed.emit()

    def retranslate(self) -> None:
        """The language or the suits have changed."""
        self._update_context()
        if self.table.card_scene.view and not self.table.card_scene.busy:
            self.snap()

    @property
    def asking(self) -> View | None:
        """The view of the person who is being asked for a move."""
        return self.chooser.view

    @property
    def moving_by_itself(self) -> bool:
        return self._automatic.isActive()

    def _follow_both_hands(self) -> bool:
        """True if that changes what the person is asked."""
        before, screen = self.screen.both_hands, self.screen
        screen.both_hands = self._preferences.now.both_hands and not self.tutor.sets_tasks
        return before != screen.both_hands and screen.catcher_with_bot(self.game.deal.table) is not None

    def _follow_settings(self) -> None:
        if self.table.card_scene.view is None:
            return
        self.column.follow(bool(self.game.people), self.tutor.sets_tasks)
        self._update_context()
        open_table = self._preferences.now.hot_seat == "open"
        if self.screen.shared and (open_table != self.screen.open_table or self.table.look_input.waiting):
            self.screen.open_table = open_table
            self.cover()
        if self._follow_both_hands():
            self.snap()

    def _changed(self) -> None:
        self.recorded.emit()
        self.screen.leave()
        self.snap()

    def _deal(self) -> None:
        self.stop()
        self._update_context()
        self.table.deal(self.screen.view, self.screen.facing)
        self._let_bot_think()
        self.progressed.emit()

    def _update_context(self) -> None:
        game, record = self.game, self.game.record
        listener = None if self.screen.shared else self.screen.viewer
        names = tuple(map(shortened, record.names))
        self.table.words = replace(self._base_words(), rules=game.match.rules, names=names, listener=listener)
        self.table.context = self._context.build(game, self.title, self._preferences.now)
        self.table.shared = self.screen.secret

    def _let_bot_think(self) -> None:
        game, seat = self.game, self.screen.mover
        if seat is not None and seat not in game.people and not self.opponents.thinking and not game.over:
            self.opponents.think(game.record.players[seat], game.view(seat), game.seed, self.tutor.scripted_move())

    def _current(self, action: Callable[[], None]) -> Callable[[], None]:
        """The same action, unless the table has moved on by the time it is called."""
        turn = self._turns
        return lambda: action() if turn == self._turns else None

    def _at_rest(self) -> None:
        self.table.prompts.clear()
        self.tutor.at_rest(self._current(self._go_on))
        self.progressed.emit()

    def _go_on(self) -> None:
        game, table, awaited = self.game, self.table, self.screen.awaited
        if game.deal.finished or game.over:
            if self.tutor.settles:
                self.finished.emit()
        elif self.paused:
            resume = Choice(table.words(Message("Resume")), lambda: self.pause(False), main=True)
            table.prompts.ask(table.words(Message("Paused.")), [resume])
        elif awaited is not None:
            self._hot_seat.hand_over(awaited)
        elif self.screen.mover in game.people:
            self.ask_viewer()
            return
        else:
            self._let_bot_think()
            self.opponents.move_in(0 if self._skipping else round(animation.OPPONENT * table.card_scene.speed))
        self.progressed.emit()

    def ask_viewer(self) -> None:
        view = self.screen.own_view
        table, secret = view.table, self.screen.secret
        leads = (
            table.phase is Phase.LAST_WORD and not table.rules.aces_are_announced and first_leader(table) == view.seat
        )
        catches = self.screen.catcher_with_bot(table) == view.seat and not self.tutor.sets_tasks
        self.chooser.ask(view, may_lead=secret and leads, with_bot=catches)
        if self._is_automatic(view):
            self.move_by_itself(partial(self._check_move, view.legal[0]))
        else:
            self.tutor.asked(view)
        self.progressed.emit()

    def _is_automatic(self, view: View) -> bool:
        """At a shared screen, only if the speed of the move would tell the others nothing."""
        if len(view.legal) > 1 or (self.screen.secret and not publicly_forced(view)):
            return False
        only = view.legal[0]
        if isinstance(only, Card):
            return self._preferences.now.play_forced or self.screen.secret
        return only is Call.START or (isinstance(only, Declare) and not self.tutor.sets_tasks)

    def move_by_itself(self, move: Callable[[], None]) -> None:
        self._automatic_move = move
        self._automatic.start(round(FORCED_MOVE * self.table.card_scene.speed))

    def _check_move(self, move: Move) -> None:
        if self.asking and move in self.asking.legal:
            self.tutor.check_move(self.asking, move, self._current(lambda: self.play(move)))
