"""A run of exercises or drills at the table. While one is being answered, a worker prepares the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from prefgui.coach.practice.skills import Skill
from prefgui.game.game import Game, random_number
from prefgui.game.practice import tasks
from prefgui.game.practice.judged_deals import RightOutOf
from prefgui.game.practice.people import Person
from prefgui.game.practice.tasks import Task
from prefgui.records import Player
from prefgui.rules import Message, Move, Rules
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.task_tutor import seated
from prefgui.ui.practice.question_tutor import QuestionTutor, SessionCalls
from prefgui.ui.table.panel import Panel

_FAILED = Message("The coach could not work this one out.")
_NO_DRILL = Message("No clear position of this kind came up under these rules.")
_NO_EXERCISE = Message("No exercise is due now.")


class PracticeSession(QObject):
    begun = Signal()  # a question has been put on the table
    refused = Signal(object)  # a Message: why there is no first one

    def __init__(
        self,
        controller: TableController,
        matches: MatchController,
        preferences: Preferences,
        show_progress: Callable[[], None],
    ) -> None:
        super().__init__(controller)
        self._controller, self._matches, self._preferences = controller, matches, preferences
        self._table, self._show_progress = controller.table, show_progress
        self.finder, self.judge = JobRunner(self, timeout=300_000), JobRunner(self, timeout=120_000)
        self.person: Person | None = None
        self.score = RightOutOf()
        self._drill: tuple[Rules, Skill] | None = None
        self._seen: list[object] = []  # the keys of this run's exercises
        self._found: Task | Message | None = None  # the next task, or why there is none
        self._wanted = False  # the player is waiting for it
        self._starting = False  # and it is the first, asked for in the window of progress
        self._tutor: QuestionTutor | None = None
        controller.progressed.connect(self._follow_table)

    def drill(self, person: Person, rules: Rules, skill: Skill) -> None:
        self._starting = True
        self._start(person, (rules, skill))

    def exercise(self, person: Person) -> None:
        self._starting = True
        self._start(person, None)

    def cancel_start(self) -> None:
        """Stop looking for a first question, if that is going on."""
        if self._starting:
            self._starting, self._wanted, self._found = False, False, None
            self.finder.close()

    def _start(self, person: Person, drill: tuple[Rules, Skill] | None) -> None:
        self.person, self._drill, self._seen, self.score, self._wanted = person, drill, [], RightOutOf(), True
        self._find()

    def _find(self) -> None:
        self._found, failed = None, lambda _: self._arrived(_FAILED)
        if self._drill:
            done = partial(self._arrived, otherwise=_NO_DRILL)
            self.finder.run(tasks.next_drill, *self._drill, random_number(), done=done, failed=failed)
        else:
            self.finder.run(tasks.next_exercise, self.person, self._seen, done=self._arrived, failed=failed)

    def _arrived(self, found: Task | Message | None, otherwise: Message = _NO_EXERCISE) -> None:
        self._found = found or otherwise
        if self._wanted:
            self._next()

    def _next(self) -> None:
        found, self._wanted = self._found, self._found is None
        if isinstance(found, Task):
            self._ask(found)
        elif found is None:
            self._controller.chooser.withdraw()
            self._table.prompts.clear()
            self._table.coach.say(self._table.words(Message("Looking for a position…")))
            if not self.finder.busy:
                self._find()
        elif self._starting:
            self._starting = False
            self.refused.emit(found)
        else:
            self._finish(found)

    def _ask(self, task: Task) -> None:
        assert self.person is not None
        self._starting = False
        self._seen.append(task.exercise.key if task.exercise else None)
        number = len(self._seen)
        title = (
            Message("Exercise {n} of {all}", n=number, all=number + task.left)
            if task.exercise
            else Message("{skill}: drill {n}", skill=task.question.skill.title, n=number)
        )
        calls = SessionCalls(self._answered, self._next, partial(self._play_on, task), self._matches.warned.emit)
        self._tutor = QuestionTutor(self._controller, self.judge, self.person, task, calls)
        self._matches.show_game(Game.practising(task.question.deal, self._players(task)), self._tutor, title)
        self.begun.emit()
        self._find()

    def _players(self, task: Task) -> tuple[Player, ...]:
        table, settings = task.question.deal.table, self._preferences.now
        level = next(filter(None, settings.bots), "club")
        players = seated(settings, self._preferences.language, table.decider or 0, table.rules.players, level)
        name = self.person.name if self.person else ""
        live = (each if each.bot else Player(name) for each in players)
        return tuple(Player() if seat == table.rules.dummy_seat else each for seat, each in enumerate(live))

    def _answered(self, right: bool) -> RightOutOf:
        self.score = self.score.plus(RightOutOf(int(right), 1))
        return self.score

    def _play_on(self, task: Task, move: Move) -> None:
        self._matches.show_game(Game.practising(task.question.deal.apply(move), self._players(task)))

    def _finish(self, reason: Message) -> None:
        words, (right, total), person = self._table.words, self.score, self.person
        assert person is not None
        complete = reason is _NO_EXERCISE
        panel = Panel(words(Message("Right: {right} of {all}", right=right, all=total)), width=520)
        after = Message(
            "Those that you got right return on a later day, until each has been right three times running."
        )
        panel.body.addWidget(label(words(after if complete else reason), wrap=True))
        again = complete and right < total
        panel.add_button(words(Message("Practice and progress")), self._show_progress)
        panel.add_button(words(Message("Back to the match")), self._matches.resume, main=not again)
        if again:
            panel.add_button(words(Message("Try the others again")), partial(self._start, person, None), main=True)
        self._table.coach.clear()
        self._table.show_panel(panel)

    def _follow_table(self) -> None:
        """Once the player has left the practice, no worker of it is kept."""
        if self._tutor and self._controller.tutor is not self._tutor and not self._starting:
            self._tutor, self._wanted, self._found = None, False, None
            self.finder.close()
            if not self.judge.busy:  # it may be storing the last answer
                self.judge.close()
