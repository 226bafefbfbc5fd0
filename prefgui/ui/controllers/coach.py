"""The coach at the table: hints, and a warning before a blunder. It is given the person's view and nothing else."""

from collections.abc import Callable
from zlib import crc32

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from prefgui.bots.advice import Advice
from prefgui.coach.conventions import breach
from prefgui.game import jobs
from prefgui.rules import Card, Message, Move, View
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words.calls import spoken

COACHES = {
    "off": Message("Off"),
    "request": Message("Hints on request"),
    "always": Message("A hint at every turn"),
    "warn": Message("Warn me before a blunder"),
}


class CoachTutor(Tutor):
    def __init__(
        self,
        table: TableView,
        chooser: MoveChooser,
        runner: JobRunner,
        preferences: Preferences,
        seed: Callable[[], int],
    ) -> None:
        """`runner` may be the opponents' own, since they do not think while a person does."""
        self._table, self._chooser, self.runner = table, chooser, runner
        self._preferences, self._seed = preferences, seed
        self._advice: Advice | None = None
        self._warnings: dict[Move, Message] = {}
        self._then: Callable[[Advice | None], None] | None = None

    def asked(self, view: View) -> None:
        mode = self._preferences.now.coach
        if mode == "always" and len(view.legal) > 1:
            self.hint(view)
        elif mode == "warn" and len(view.legal) > 1:
            self._with_advice(view, lambda _: None)

    def hint(self, view: View) -> None:
        if self._advice is None:
            self._table.coach.say(self._table.words(Message("Thinking…")))
        self._with_advice(view, lambda advice: self._show(view, advice))

    def check_move(self, view: View, move: Move, play: Callable[[], None]) -> None:
        if len(view.legal) == 1:
            play()
        elif custom := self._untold_convention(view, move):
            self._warn(view, custom, play)
        elif self._preferences.now.coach == "warn":
            self._with_advice(view, lambda _: self._judge(view, move, play))
        else:
            play()

    def interrupted(self) -> None:
        self.runner.cancel()
        self._advice, self._then, self._warnings = None, None, {}

    def _with_advice(self, view: View, then: Callable[[Advice | None], None]) -> None:
        """One piece of advice serves the whole turn. None comes if the coach fails."""
        self._then = then
        if self._advice:
            then(self._advice)
        elif not self.runner.busy:
            self.runner.run(
                jobs.checked_hint,
                view,
                self._seed(),
                done=self._advice_arrived,
                failed=lambda _: self._advice_arrived(None),
            )

    def _advice_arrived(self, checked_hint: jobs.CheckedHint | None) -> None:
        self._advice, self._warnings = checked_hint or (None, {})
        if self._then:
            self._then(self._advice)

    def _show(self, view: View, advice: Advice | None) -> None:
        table, words = self._table, self._table.words
        if advice is None:
            table.coach.say(words(Message("The coach could not work this one out.")))
            return
        reason = advice.reason or Message("This is the coach’s choice.")
        move = spoken(advice.move, view.rules, view.table.history)
        text = words(Message("{move!c}. {reason}", move=move, reason=reason))
        more = [Choice(words(Message("All moves")), lambda: self._compare(advice))] if len(advice.values) > 1 else []
        why = words(reason)
        names_it = isinstance(advice.move, Card) and words.of(advice.move).lower() in why.partition(".")[0].lower()
        self._chooser.offer()
        table.coach.say(why if names_it else text, more)
        table.mark([advice.move])
        table.announce(text)
        table.focus_if_by_keyboard()

    def _judge(self, view: View, move: Move, play: Callable[[], None]) -> None:
        if warning := self._warnings.get(move):
            said = spoken(move, view.rules, view.table.history)
            self._warn(view, Message("{move!c}? {reason}", move=said, reason=warning), play)
        else:
            play()

    def _untold_convention(self, view: View, move: Move) -> Message | None:
        """Each is taught once, when it is first about to be broken."""
        settings = self._preferences.now
        hinted = self._advice is not None and self._advice.move == move
        custom = breach(view, move) if isinstance(move, Card) and settings.coach != "off" and not hinted else None
        if custom is None or (key := f"{crc32(custom.text.encode()):x}") in settings.conventions_told:
            return None
        self._preferences.change(conventions_told=(*settings.conventions_told, key))
        return custom

    def _warn(self, view: View, warning: Message, play: Callable[[], None]) -> None:
        table, words = self._table, self._table.words
        answers = [
            Choice(words(Message("Rethink")), self._rethink, main=True),
            Choice(words(Message("Hint")), lambda: self.hint(view)),
            Choice(words(Message("Play anyway")), play),
        ]
        table.prompts.ask("")
        table.coach.say(words(warning), answers)
        table.announce(warning)
        table.focus_if_by_keyboard()

    def _rethink(self) -> None:
        self._table.coach.clear()
        self._chooser.offer()

    def _compare(self, advice: Advice) -> None:
        words, grid = self._table.words, QGridLayout()
        panel = Panel(words(Message("What each move is worth")), passing=True)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        rows = [("", words(Message("Expected gain")), words(Message("Chance")) if advice.chances else "", "faded")]
        for move in sorted(advice.values, key=lambda move: (-advice.values[move], move != advice.move)):
            chance = f"{advice.chances[move]:.0%}" if move in advice.chances else ""
            value = words.number(advice.values[move], signed=True, places=1)
            rows.append((words(Message("{move!c}", move=move)), value, chance, "strong" if move == advice.move else ""))
        for row, (*cells, kind) in enumerate(rows):
            for column, cell in enumerate(cells):
                align = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(label(cell, kind), row, column, align)
        panel.body.addLayout(grid)
        panel.add_button(words(Message("Close")), panel.dismissed.emit, main=True)
        self._table.show_panel(panel)
