"""Opens the window of practice and progress, and starts at the table what is chosen in it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from prefgui.game.practice.people import Person, people_at
from prefgui.rules import Message
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.practice.dialog import PracticeDialog
from prefgui.ui.practice.session import PracticeSession
from prefgui.words import Words


class PracticeLauncher:
    def __init__(
        self,
        window: QWidget,
        controller: TableController,
        matches: MatchController,
        preferences: Preferences,
        words: Callable[[], Words],
    ) -> None:
        self._window, self._matches, self._preferences, self._words = window, matches, preferences, words
        self.session = PracticeSession(controller, matches, preferences, self.show)
        self.session.begun.connect(self.close)
        self.session.refused.connect(self._refused)
        self.dialog: PracticeDialog | None = None
        preferences.changed.connect(self._follow_language)

    def show(self) -> None:
        """It offers the drills of the match on the table, to whoever practised last or else to its first person."""
        if self.dialog is None:
            record = self._matches.match.record
            last = [self.session.person] if self.session.person else []
            people = [*last, *people_at(record).values()] or [Person()]
            self.dialog = dialog = PracticeDialog(self._window, self._words(), record.match.rules, people)
            dialog.drills_asked.connect(lambda person, skill: self.session.drill(person, record.match.rules, skill))
            dialog.exercises_asked.connect(self.session.exercise)
            dialog.finished.connect(self._closed)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def close(self) -> None:
        if self.dialog:
            self.dialog.close()

    def _closed(self) -> None:
        self.dialog = None
        self.session.cancel_start()

    def _refused(self, reason: Message) -> None:
        if self.dialog:
            self.dialog.refuse(reason)

    def _follow_language(self) -> None:
        if self.dialog and self.dialog.language != self._preferences.language:
            self.close()
