"""The window of practice and progress. While it is open, a worker judges the saved deals that were not judged yet."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from prefgui.coach.practice.skills import Skill, skills_in
from prefgui.game.practice import judging
from prefgui.game.practice.figures import Figures
from prefgui.game.practice.judging import Overview
from prefgui.game.practice.people import Person
from prefgui.rules import Message, Rules
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.widgets import label, shortened
from prefgui.ui.practice.side_boxes import ExercisesBox, ExpertBox
from prefgui.ui.practice.skills_box import SkillsBox
from prefgui.words import Words


class PracticeDialog(QDialog):
    """It deletes itself when it is closed."""

    drills_asked = Signal(object, object)  # a Person and a Skill
    exercises_asked = Signal(object)  # a Person

    def __init__(self, parent: QWidget | None, words: Words, rules: Rules, people: Sequence[Person]) -> None:
        """The first of the `people` is shown, and the others can be chosen, like anyone who has played before."""
        super().__init__(parent)
        self._words, self.language = words, words.language
        self._people = list(dict.fromkeys(people))
        self._figures: dict[Person, Figures] = {}
        self._troubles: list[Message] = []
        self.runner = JobRunner(self, timeout=300_000)
        self.people = controls.combo(words(Message("Player")), 14)
        self.skills = SkillsBox(words, skills_in(rules), self._ask_for_drills)
        self.exercises, self.expert = ExercisesBox(words, self._ask_for_exercises), ExpertBox(words)
        self.status, self.trouble = aside(words(Message("Thinking…"))), label(kind="warning", wrap=True)
        self.stop_button = controls.button(words, Message("Stop"), self._stop)
        self._lay_out()
        self._list_people()
        self.people.currentIndexChanged.connect(self._show_figures)
        self._catch_up()

    @property
    def person(self) -> Person:
        return self._people[self.people.currentIndex()]

    def refuse(self, reason: Message) -> None:
        """What was asked for cannot be started."""
        self._tell([reason])
        self._catch_up()

    def done(self, result: int) -> None:
        self.runner.close()
        super().done(result)

    def _lay_out(self) -> None:
        words = self._words
        self.setWindowTitle(words(Message("Practice and progress")))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        controls.size_for_screen(self, controls.SMALLEST_DIALOG, 0.5)
        page, side = QWidget(), QVBoxLayout()
        columns, whole = QHBoxLayout(page), QVBoxLayout(self)
        columns.setContentsMargins(4, 0, 0, 0)
        columns.setSpacing(20)
        side.setSpacing(10)
        side.addWidget(self.exercises)
        side.addWidget(self.expert, 1)
        columns.addWidget(self.skills, 4)
        columns.addLayout(side, 3)
        scroll = controls.scrolling(page)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        foot = controls.row(
            self.people, self.status, self.stop_button, controls.button(words, Message("Close"), self.close)
        )
        foot.setStretchFactor(self.status, 1)
        whole.addWidget(scroll, 1)
        whole.addWidget(self.trouble)
        whole.addLayout(foot)
        for part in (self.trouble, self.stop_button):
            part.hide()
        self.exercises.button.setEnabled(False)

    def _list_people(self) -> None:
        with QSignalBlocker(self.people):
            for name, seat in self._people[self.people.count() :]:
                unnamed = self._words(Message("You")) if seat is None else Words(self.language).name(seat)
                self.people.addItem(shortened(name) or unnamed)
        self.people.setVisible(len(self._people) > 1)

    def _catch_up(self) -> None:
        self.runner.run(
            judging.catch_up, self._people, part=self._take, done=lambda _: self._stop(), failed=self._failed
        )

    def _take(self, overview: Overview) -> None:
        first, self._figures = not self._figures, overview.figures
        self._people = list(dict.fromkeys([*self._people, *overview.figures]))
        left = Message("Judging your earlier deals: {n} to go…", n=overview.unjudged)
        self.status.setText(self._words(left) if overview.unjudged else "")
        self.stop_button.setVisible(bool(overview.unjudged))
        self._tell(overview.troubles)
        self._list_people()
        self._show_figures()
        if first:
            buttons = (self.exercises.button, *(row.button for row in self.skills.rows.values()))
            next((each for each in buttons if each.property("kind") == "main"), buttons[1]).setFocus()
            controls.announce(self, f"{self.skills.advice.text()} {self.exercises.text.text()}")

    def _show_figures(self) -> None:
        if own := self._figures.get(self.person):
            for box in (self.skills, self.exercises, self.expert):
                box.show_figures(own)

    def _tell(self, troubles: Sequence[Message]) -> None:
        if new := [each for each in troubles if each not in self._troubles]:
            self._troubles += new
            self.trouble.setText(" ".join(map(self._words, self._troubles[-3:])))
            self.trouble.show()
            controls.announce(self, self.trouble.text())

    def _stop(self) -> None:
        """What has been judged is kept, and the next visit goes on from there."""
        self.runner.close()
        self.status.clear()
        self.stop_button.hide()

    def _failed(self, report: str) -> None:
        self._stop()
        self._tell([Message("The statistics are incomplete: {cause}", cause=report.strip().rpartition("\n")[2])])

    def _ask_for_drills(self, skill: Skill) -> None:
        self._wait()
        self.drills_asked.emit(self.person, skill)

    def _ask_for_exercises(self) -> None:
        self._wait()
        self.exercises_asked.emit(self.person)

    def _wait(self) -> None:
        self._stop()
        self.status.setText(self._words(Message("Looking for a position…")))
        controls.announce(self, self.status.text())
