"""Pace, handling, the coach and the language."""

from PySide6.QtWidgets import QFormLayout, QWidget

from prefgui.game.settings import WAIT_FOR_CLICK
from prefgui.rules import Message
from prefgui.ui.common.fields import aside, check_box, choice_box, heading
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.coach import COACHES
from prefgui.ui.table.animation import SPEEDS
from prefgui.ui.table.sorting import SORTINGS
from prefgui.words import LANGUAGES, Words


class TablePage(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        form = QFormLayout(self)

        def choose(setting: str, title: Message, choices: dict[str, str] | dict[int, str]) -> None:
            form.addRow(words(title), choice_box(preferences, setting, choices))

        def tick(setting: str, text: Message) -> None:
            form.addRow("", check_box(preferences, setting, words(text)))

        pauses = {ms: words(Message("{seconds} s", seconds=ms / 1000)) for ms in (0, 500, 900, 1500, 2500)}
        form.addRow(heading(words(Message("Pace and handling"))))
        choose("speed", Message("Animation"), {name: words(title) for name, (_, title) in SPEEDS.items()})
        choose(
            "trick_pause", Message("Pause after a trick"), pauses | {WAIT_FOR_CLICK: words(Message("Until I click"))}
        )
        choose("sorting", Message("Sort my cards"), {name: words(title) for name, title in SORTINGS.items()})
        tick("play_forced", Message("Play a forced card for me"))
        tick("confirm_cards", Message("Let me confirm each card"))
        tick("finish_foregone", Message("Finish a deal once no play can change its result"))
        tick("sound", Message("Quiet card sounds"))
        form.addRow(heading(words(Message("Help with the game"))))
        choose("coach", Message("Coach"), {name: words(title) for name, title in COACHES.items()})
        tick("show_cards_out", Message("Show the cards not yet seen"))
        tick("show_voids", Message("Show the suits that each player is known to lack"))
        form.addRow(heading(words(Message("Language"))))
        choose("language", Message("Language"), {"": words(Message("As the system")), **LANGUAGES})
        form.addRow("", aside(words(Message("The translations are model-translated."))))
