"""The strip of the final ranking that suggests another level of opponents."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout

from prefgui.bots import LEVELS
from prefgui.game.level_advice import LevelAdvice
from prefgui.rules import Message
from prefgui.ui.common.widgets import Button, label
from prefgui.words import Words


def _suggestion(advice: LevelAdvice) -> Message:
    if advice.up:
        return Message(
            "You have won {n} of your last {all} matches. Ready for stronger opponents?",
            n=advice.times,
            all=advice.matches,
        )
    return Message("These opponents are hard to beat. Would you like gentler ones for a while?")


class LevelStrip(QFrame):
    def __init__(self, advice: LevelAdvice, words: Words, accept: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("summary")
        self.text = label(words(_suggestion(advice)), wrap=True)
        self.button = Button(words(Message("Play at the level “{level}”", level=LEVELS[advice.level])), accept)
        self.button.setProperty("compact", True)
        self.button.setAccessibleDescription(self.text.text())
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.text, 1)
        self._row.addWidget(self.button)

    def set_scale(self, scale: float) -> None:
        self._row.setContentsMargins(*(round(margin * scale) for margin in (12, 4, 6, 4)))
