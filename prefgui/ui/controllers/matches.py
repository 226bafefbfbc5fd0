"""Which game is on the table: the match, kept safe on disk, or something played on the side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from prefgui.game import level_advice
from prefgui.game.game import Game
from prefgui.game.match_store import MatchStore
from prefgui.game.real_table import is_real_table
from prefgui.game.record_store import WaitingMatch
from prefgui.game.roster import seated
from prefgui.records import Player, Record
from prefgui.rules import Deal, Message
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.coach import CoachTutor
from prefgui.ui.controllers.pack_selection import PackSelection
from prefgui.ui.controllers.store_questions import StoreQuestions
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.tutor import Tutor


def _typed(record: Record) -> bool:
    """Whether a record seems to have been typed in, not saved by the program."""
    return record.number is None and not any(player.bot for player in record.players)


class MatchController(QObject):
    """Asks the player and tells them. What is kept where is for the `MatchStore` to decide."""

    warned = Signal(object)  # a Message
    save_asked = Signal(object)  # what to call once the match has been saved to a file of the player's choice
    real_table_opened = Signal(object, object)  # a Record for the score keeper, and what to call once it is shown

    def __init__(
        self,
        window: QWidget,
        controller: TableController,
        preferences: Preferences,
        pack_selection: PackSelection,
        store: MatchStore,
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._preferences = window, controller, preferences
        self._pack_selection, self.store = pack_selection, store
        self.coach = CoachTutor(
            controller.table, controller.chooser, controller.opponents.runner, preferences, lambda: controller.game.seed
        )
        self._questions = StoreQuestions(
            store, lambda: window, lambda: controller.table.words, self.save_asked.emit, self.report_problems
        )
        self._quitting = False
        controller.recorded.connect(self.autosave)

    @property
    def match(self) -> Game:
        return self.store.game

    @property
    def showing_other_game(self) -> bool:
        return self._controller.game is not self.match

    def resume(self) -> None:
        self.show_game(self.match)

    def play(self) -> None:
        """Show the match; or a new one, if the match has not begun and the settings ask for another kind."""
        settings, record = self._preferences.now, self.match.record
        players = seated(settings, self._preferences.language)
        as_set = (record.match.rules, record.players) == (settings.next_rules, players)
        if as_set or self.match.at_stake:
            self.resume()
        else:
            self.new()

    def show_game(self, game: Game, tutor: Tutor | None = None, title: Message | None = None) -> None:
        """Put a game on the table. Any but the match is played on the side, and the match waits."""
        self._pack_selection.follow_rules(game.match.rules)
        self._controller.load(game, tutor or self.coach, title)
        self.autosave()

    def practise(self, position: Deal, record: Record | None = None) -> None:
        """Play on from a position of a record, with nothing at stake. A spectator takes the seat that is to move."""
        record = record or self._controller.game.record
        players = record.players
        if _typed(record) or all(players[seat].bot for seat in record.match.rules.live_seats):
            players = self._one_person(record, position.table.decider or 0)
        self.show_game(Game.practising(position, players))

    def play_again(self, index: int) -> None:
        """A finished deal of the game on the table, from its start, as practice."""
        self.practise(self._controller.game.match.settled[index].deal.positions()[0])

    def new(self, number: int | None = None, last_lap_at: str = "") -> None:
        settings = self._preferences.now
        players = seated(settings, self._preferences.language)
        self._replace_match(Game.new(settings.next_rules, players, number, last_lap_at))

    def rematch(self, level: str = "") -> None:
        """A new match with the rules and players of the game on the table. A `level` holds for later matches too."""
        record = self._controller.game.record
        players = tuple(replace(player, bot=player.bot and (level or player.bot)) for player in record.players)
        if level:
            self._preferences.change(bots=self._preferences.now.bots_at(level))
        self._replace_match(Game.new(record.match.rules, players))

    def remember_result(self) -> None:
        """Of the match, if it is over, for the advice on the opponents' level."""
        if not self.showing_other_game and self.match.over:
            after = level_advice.with_match(self._preferences.now, self.match.record)
            self._preferences.change(recent_matches=after.recent_matches, levels_suggested=after.levels_suggested)

    def advise_level(self) -> level_advice.LevelAdvice | None:
        """After the match. The caller is to show the advice, since it will not be given again."""
        settings = self._preferences.now
        advice = None if self.showing_other_game else level_advice.advice_after(settings, self.match.record)
        if advice:
            self._preferences.change(levels_suggested=level_advice.with_advice_given(settings, advice).levels_suggested)
        return advice

    def open_record(self, record: Record, then: Callable[[], object] = lambda: None) -> None:
        """A record from outside. A finished match is only looked at. `then` is called once it is on the table."""
        if is_real_table(record):
            self.real_table_opened.emit(record, then)
        elif record.over:
            self.show_game(Game(self._with_bots(record)))
            then()
        else:
            self._replace_match(Game(self._with_bots(record)), then)

    def resume_waiting(self, match: WaitingMatch) -> None:
        self._questions.switch(partial(self.store.resume, match), self.resume)

    def open_deal(self, record: Record) -> None:
        """A record's one deal, on the side."""
        if is_real_table(record):
            self.open_record(record)
        else:
            self.show_game(Game(self._with_bots(record), practice=True))

    def autosave(self) -> None:
        if not self.showing_other_game:
            self.store.save()
        self.report_problems()

    def report_problems(self) -> None:
        for problem in self.store.take_problems():
            self.warned.emit(problem)

    def may_quit(self) -> bool:
        """If not, the player is being asked, and the window is closed again when they agree."""
        self._quitting = self._quitting or self._questions.may_quit(self.quit)
        return self._quitting

    def quit(self) -> None:
        """Close the window, saved or not."""
        self._quitting = True
        self._window.close()

    def _with_bots(self, record: Record) -> Record:
        """A record that was typed in names no computer players: the person takes the seat that is to move."""
        deal = record.match.deal
        seat = (deal.table.decider or 0) if deal else 0
        return replace(record, players=self._one_person(record, seat)) if _typed(record) else record

    def _one_person(self, record: Record, seat: int) -> tuple[Player, ...]:
        level, people = next(filter(None, self._preferences.now.bots), "club"), (seat, record.match.rules.dummy_seat)
        return tuple(
            Player(player.name) if place in people else replace(player, bot=player.bot or level)
            for place, player in enumerate(record.players)
        )

    def _replace_match(self, game: Game, then: Callable[[], object] = lambda: None) -> None:
        def started() -> None:
            self.resume()
            then()

        self._questions.replace(partial(self.store.start, game), self.match.at_stake, started)
