"""Pace, handling, the coach, the theme and the language."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from prefgui.game.settings import WAIT_FOR_CLICK
from prefgui.rules import Message
from prefgui.ui.common.controls import TwoColumns
from prefgui.ui.common.fields import aside, check_box, choice_box, heading
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.theme import THEMES
from prefgui.ui.controllers.coach import COACHES
from prefgui.ui.table.animation import SPEEDS
from prefgui.ui.table.sorting import SORTINGS
from prefgui.words import LANGUAGES, Words

_HOT_SEAT = {
    "hold": Message("Press to look, release to play"),
    "click": Message("Click to show the cards"),
    "open": Message("Open table, for teaching a child"),
}


class SettingsForm(QWidget):
    """A column of controls under headings."""

    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        self._preferences, self._words, self._form = preferences, words, QFormLayout(self)
        self._form.setContentsMargins(0, 0, 4, 0)

    def add_heading(self, text: Message) -> None:
        made = heading(self._words(text), 1.15)
        made.setContentsMargins(0, 10 if self._form.rowCount() else 0, 0, 0)
        self._form.addRow(made)

    def add_choice(self, setting: str, title: Message, choices: Mapping[str, object] | Mapping[int, Message]) -> None:
        texts = {value: self._words.of(text) for value, text in choices.items()}
        self._form.addRow(self._words(title), choice_box(self._preferences, setting, texts))

    def add_tick(self, setting: str, text: Message) -> None:
        self._form.addRow(check_box(self._preferences, setting, self._words(text)))

    def add_note(self, text: Message) -> None:
        self._form.addRow("", aside(self._words(text)))


class TablePage(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        left, right = SettingsForm(preferences, words), SettingsForm(preferences, words)
        pauses = {ms: Message("{seconds} s", seconds=ms / 1000) for ms in (0, 500, 900, 1500, 2500)}
        left.add_heading(Message("Pace and handling"))
        left.add_choice("speed", Message("Animation"), {name: title for name, (_, title) in SPEEDS.items()})
        left.add_choice(
            "trick_pause", Message("Pause after a trick"), pauses | {WAIT_FOR_CLICK: Message("Until I click")}
        )
        left.add_choice("sorting", Message("Sort my cards"), SORTINGS)
        left.add_tick("play_forced", Message("Play a forced card for me"))
        left.add_tick("confirm_cards", Message("Let me confirm each card"))
        left.add_tick("finish_foregone", Message("Finish a deal once no play can change its result"))
        left.add_tick("bots_offer", Message("Computer players offer a result when it is plain"))
        left.add_tick("both_hands", Message("Let me play both open hands against a misère"))
        left.add_heading(Message("Several people at one screen"))
        left.add_choice("hot_seat", Message("Seeing your cards"), _HOT_SEAT)
        right.add_heading(Message("Help with the game"))
        right.add_choice("coach", Message("Coach"), COACHES)
        right.add_tick("show_cards_out", Message("Show the cards not yet seen"))
        right.add_tick("show_voids", Message("Show the suits that each player is known to lack"))
        right.add_heading(Message("The room"))
        right.add_tick("reactions", Message("Computer players react now and then"))
        right.add_tick("sound", Message("Quiet card sounds"))
        right.add_choice("theme", Message("Theme"), THEMES)
        right.add_choice("language", Message("Language"), {"": Message("As the system"), **LANGUAGES})
        right.add_note(Message("The translations are model-translated."))
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 9, 0, 0)
        whole.addWidget(TwoColumns(left, right))
