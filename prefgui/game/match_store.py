"""The store of the matches that are played on the screen."""

from prefgui.game import autosave
from prefgui.game.game import Game
from prefgui.game.record_store import RecordStore
from prefgui.game.roster import seated
from prefgui.game.settings import Settings
from prefgui.records import Record


class MatchStore(RecordStore):
    """`game` is the current match."""

    def __init__(self, settings: Settings, language: str = "en") -> None:
        """Resume the match that was last played, or else deal a new one by the settings and the language."""
        super().__init__(autosave.MATCH)
        if not self._resume_latest():
            self.game = Game.new(settings.next_rules, seated(settings, language))
            self._track()

    @property
    def record(self) -> Record:
        return self.game.record

    def _load(self, record: Record) -> None:
        self.game = Game(record)

    def start(self, game: Game, abandon: bool, discard: bool = False) -> None:
        """Make another game the current match. The old one is abandoned to the history, or else waits.

        Raises `UnsavedPlay`, and changes nothing, if the old one cannot be kept; unless `discard` allows that.
        """
        self._put_away(abandon, discard)
        self.game = game
        self._track(chosen=True)
        self.save()
