"""Which game is on the table: the match, kept safe on disk, or something played on the side."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from prefgui.game import archive, home
from prefgui.game.autosave import Autosave
from prefgui.game.game import Game
from prefgui.records import Player, Record
from prefgui.rules import Deal, Message
from prefgui.ui.common import dialogs
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.coach import CoachTutor
from prefgui.ui.controllers.pack_selection import PackSelection
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.tutor import Tutor


def _typed(record: Record) -> bool:
    return record.number is None and not any(player.bot for player in record.players)


class MatchController(QObject):
    warned = Signal(object)  # a Message

    def __init__(
        self,
        window: QWidget,
        controller: TableController,
        preferences: Preferences,
        pack_selection: PackSelection,
        autosave: Autosave,
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._preferences = window, controller, preferences
        self._pack_selection, self._autosave = pack_selection, autosave
        self.match = controller.game
        self.coach = CoachTutor(
            controller.table, controller.chooser, controller.opponents.runner, preferences, lambda: controller.game.seed
        )
        self._last_trouble: Message | None = None
        controller.recorded.connect(self.keep)

    @property
    def showing_other_game(self) -> bool:
        return self._controller.game is not self.match

    def resume(self) -> None:
        self.show_game(self.match)

    def play(self) -> None:
        """The match, or one by today's settings if that one has not begun."""
        settings, record = self._preferences.now, self.match.record
        as_set = (record.match.rules, record.players) == (settings.next_rules, settings.next_players)
        if as_set or self.match.at_stake:
            self.resume()
        else:
            self.new()

    def show_game(self, game: Game, tutor: Tutor | None = None, title: Message | None = None) -> None:
        """Put a game on the table. Any but the match is played on the side, and the match waits."""
        self._pack_selection.follow_rules(game.match.rules)
        self._controller.load(game, tutor or self.coach, title)
        self.keep()

    def practise(self, position: Deal, record: Record | None = None) -> None:
        """Play on from a position of a record, with nothing at stake. A spectator takes the seat that is to move."""
        record = record or self._controller.game.record
        players = record.players
        if _typed(record) or all(player.bot for player in players):
            players = self._one_person(players, position.table.decider or 0)
        self.show_game(Game.practising(position, players))

    def play_again(self, index: int) -> None:
        """A finished deal of the game on the table, from its start, as practice."""
        self.practise(self._controller.game.match.settled[index].deal.positions()[0])

    def new(self, number: int | None = None) -> None:
        settings = self._preferences.now
        self._replace_match(lambda: Game.new(settings.next_rules, settings.next_players, number))

    def open_record(self, record: Record) -> None:
        """A record from outside. A finished match is only looked at."""
        record = self._seated(record)
        if record.over:
            self.show_game(Game(record))
        else:
            self._replace_match(lambda: Game(record))

    def open_deal(self, record: Record) -> None:
        """A record's one deal, on the side."""
        self.show_game(Game(self._seated(record), practice=True))

    def keep(self) -> None:
        if self.showing_other_game:
            return
        self._autosave.save(self.match.record)
        trouble = self._autosave.trouble
        if trouble and trouble != self._last_trouble:
            self.warned.emit(trouble)
        self._last_trouble = trouble
        if self.match.over:
            self._archive(self.match.record)

    def _seated(self, record: Record) -> Record:
        """A record that was typed in names no computer players: the person takes the seat that is to move."""
        deal = record.match.deal
        seat = (deal.table.decider or 0) if deal else 0
        return replace(record, players=self._one_person(record.players, seat)) if _typed(record) else record

    def _one_person(self, players: tuple[Player, ...], seat: int) -> tuple[Player, ...]:
        level = next(filter(None, self._preferences.now.bots), "club")
        return tuple(
            replace(player, bot="" if place == seat else player.bot or level) for place, player in enumerate(players)
        )

    def _replace_match(self, make: Callable[[], Game]) -> None:
        def proceed() -> None:
            old = self.match
            if old.at_stake and old.match.settled:
                self._archive(replace(old.record, match=replace(old.match, deal=None), stopped=True))
            self.match = make()
            self.resume()

        if self.match.at_stake:
            question = Message("Abandon the match in progress? Its finished deals will be kept in the history.")
            dialogs.confirm(self._window, self._controller.table.words, question, Message("Abandon it"), proceed)
        else:
            proceed()

    def _archive(self, record: Record) -> None:
        try:
            archive.keep(record)
        except OSError as error:
            self.warned.emit(Message("The match could not be kept in the history: {cause}.", cause=home.cause(error)))
