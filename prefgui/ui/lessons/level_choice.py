"""A row of buttons that sets the level of the opponents, for a first match."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from prefgui.bots import LEVELS
from prefgui.rules import Message
from prefgui.ui.common import theme
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.solver_notice import add_solver_notice
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.words import Words

ABOUT = {
    "novice": Message("Novices make the mistakes of learners: good opponents for your first matches."),
    "beginner": Message("Beginners go by the rules of thumb, and count the cards."),
    "club": Message("Club players are sound, but miss a chance now and then."),
    "expert": Message("Experts weigh every move as the coach does."),
}


class LevelChoice(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        self._preferences = preferences
        self.touched = False
        self.buttons = {level: Button(words(title), partial(self._choose, level)) for level, title in LEVELS.items()}
        column, row, heading = QVBoxLayout(self), QHBoxLayout(), words(Message("Opponents"))
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        add_solver_notice(column, words, "faded")
        row.addWidget(label(heading, "faded"))
        for level, button in self.buttons.items():
            button.setCheckable(True)
            button.setProperty("compact", True)
            button.setToolTip(tooltip(words(ABOUT[level])))
            button.setAccessibleDescription(f"{heading}. {words(ABOUT[level])}")
            row.addWidget(button, 1)
        self._follow()
        self._colour()
        preferences.changed.connect(self._follow)
        theme.on_change(self._colour)

    def _choose(self, level: str) -> None:
        self.touched = True
        self._preferences.change(bots=self._preferences.now.bots_at(level))
        self._follow()  # also when nothing changed: the click has unchecked the button

    def _follow(self) -> None:
        """With opponents of several levels, no button is checked."""
        settings = self._preferences.now
        chosen = {settings.bots[seat] for seat in settings.next_rules.live_seats} - {""}
        for level, button in self.buttons.items():
            button.setChecked(chosen == {level})

    def _colour(self) -> None:
        colours = theme.colours()
        self.setStyleSheet(f"QPushButton:checked {{ color: {colours.paper}; background: {colours.ink}; }}")
