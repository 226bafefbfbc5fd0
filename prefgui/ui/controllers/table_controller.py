"""Runs a game at the table: a move is applied, saved, shown, and then whoever is next is asked."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from prefgui.game.game import Game
from prefgui.game.screen import Screen
from prefgui.rules import Call, Card, Message, Move, Phase, View
from prefgui.ui.common import dialogs
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import shortened
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.controllers.opponents import Opponents
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.table import animation
from prefgui.ui.table.curtain import Curtain
from prefgui.ui.table.label_presenter import DealContext
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words import Words

FORCED_CARD = 350  # milliseconds before one plays itself


class TableController(QObject):
    recorded = Signal()  # the record has changed, and the table is about to show it
    progressed = Signal()  # what can be done now may have changed
    finished = Signal()  # the cards of a finished deal have come to rest

    def __init__(self, table: TableView, preferences: Preferences, game: Game, base_words: Callable[[], Words]) -> None:
        """`base_words` gives the player's language and suits. Nothing happens until `load`."""
        super().__init__(table)
        self.table, self._preferences, self._base_words = table, preferences, base_words
        self.game, self.screen, self.tutor = game, Screen(game), Tutor()
        self.title: Message | None = None
        self.paused = self._skipping = False
        self._turns = 0  # tells a late callback from a current one
        self.opponents = Opponents(self)
        self.chooser = MoveChooser(table, preferences)
        self._forced = QTimer(self, singleShot=True)
        self._forced.timeout.connect(self._play_forced)
        self.opponents.moved.connect(self.play)
        self.chooser.chosen.connect(self._check_move)
        table.card_scene.at_rest.connect(self._at_rest)
        table.hurried.connect(self.opponents.hurry)

    def load(self, game: Game, tutor: Tutor, title: Message | None = None) -> None:
        """Put a game on the table. Cards are dealt before the player's eyes if nobody has moved yet."""
        self.stop()
        self.game, self.tutor, self.title, self.paused = game, tutor, title, False
        self.screen, self._skipping = Screen(game, tutor.open_cards), False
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
        self.stop(keep_peeks=True)
        self.game.play(move)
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
            self.game.deal_next()
            self.recorded.emit()
            self.screen.new_deal()
            self._deal()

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
            dialogs.confirm(self.table.window(), self.table.words, question, Message("Everyone agrees"), self.undo)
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
        return (
            table.phase is Phase.PLAY and not set(table.playing) & set(self.game.people) and not self.tutor.sets_tasks
        )

    def skip_to_result(self) -> None:
        """Let the computer players finish the deal as fast as they can think."""
        self._skipping, self.paused = True, False
        self.snap()

    def stop(self, keep_peeks: bool = False) -> None:
        """Drop everything that was under way for the position on the table."""
        keep_peeks = keep_peeks and self.asking is None  # a bot's move does not snatch the last trick away
        self._turns += 1
        self._skipping = self._skipping and self.only_bots_play
        self._forced.stop()
        self.opponents.cancel()
        self.chooser.withdraw()
        self.tutor.interrupted()
        self.table.close_panels(*(panel for panel in self.table.panels if not (keep_peeks and panel.passing)))

    def snap(self) -> None:
        """Show the game as it stands, and go on from there."""
        self.stop()
        if self.screen.awaited is not None:
            self.screen.draw_curtain(self.screen.awaited)
        self._update_context()
        self.table.present(self.screen.view, self.screen.facing)
        self._at_rest()

    def cover(self) -> None:
        """Hide the private cards of a shared screen, since everyone is about to look."""
        if self.screen.shared:
            self.screen.leave()
            self.snap()

    def retranslate(self) -> None:
        """The language or the suits have changed."""
        self._update_context()
        if self.table.card_scene.view and not self.table.card_scene.busy:
            self.snap()

    @property
    def asking(self) -> View | None:
        """The view of the person who is being asked for a move."""
        return self.chooser.view

    def _changed(self) -> None:
        self.recorded.emit()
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
        title = self.title or (Message("Practice") if game.practice else None)
        number, assisted = 0 if game.practice else game.deal_index + 1, game.deal_index in record.assisted
        self.table.context = DealContext(record.players, number, title, assisted and not game.practice)

    def _let_bot_think(self) -> None:
        game, seat = self.game, self.game.deal.table.decider
        if seat is not None and seat not in game.people and not self.opponents.thinking and not game.over:
            level = game.record.players[seat].bot
            self.opponents.think(level, game.deal.view(seat), game.seed, self.tutor.scripted_move())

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
            self._draw_curtain(awaited)
        elif game.deal.table.decider in game.people:
            self._ask(self.screen.view)
        else:
            self._let_bot_think()
            self.opponents.move_in(0 if self._skipping else round(animation.OPPONENT * table.card_scene.speed))
        self.progressed.emit()

    def _draw_curtain(self, person: int) -> None:
        screen = self.screen
        screen.draw_curtain(person)
        self.table.close_panels(*self.table.panels)
        self._update_context()
        self.table.present(screen.view, screen.facing)
        self.table.show_panel(Curtain(person, screen.view, screen.missed(person), self.table.words, self._lift_curtain))

    def _lift_curtain(self) -> None:
        self.screen.lift_curtain()
        self.snap()

    def _ask(self, view: View) -> None:
        self.chooser.ask(view)
        only = view.legal[0] if len(view.legal) == 1 else None
        if only is Call.START or (isinstance(only, Card) and self._preferences.now.play_forced):
            self._forced.start(round(FORCED_CARD * self.table.card_scene.speed))
        else:
            self.tutor.asked(view)

    def _play_forced(self) -> None:
        if self.asking:
            self._check_move(self.asking.legal[0])

    def _check_move(self, move: Move) -> None:
        if self.asking and move in self.asking.legal:
            self.tutor.check_move(self.asking, move, self._current(lambda: self.play(move)))
