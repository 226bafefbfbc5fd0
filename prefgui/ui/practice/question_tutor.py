"""Asks one question at the table. The first answer counts; after it, any other move can be tried and is explained."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from prefgui.coach.explanation import Refutation
from prefgui.game import jobs
from prefgui.game.practice import tasks
from prefgui.game.practice.judged_deals import RightOutOf
from prefgui.game.practice.people import Person
from prefgui.game.practice.tasks import Feedback, Task
from prefgui.rules import Card, Message, Move, View
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.controllers.hint_pages import HintPages
from prefgui.ui.controllers.supposed_play import SupposedPlay
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.task_tutor import TaskTutor
from prefgui.ui.practice import question_text
from prefgui.ui.practice.tricks_panel import tricks_panel
from prefgui.ui.table.prompt_box import Choice


class SessionCalls(NamedTuple):
    answered: Callable[[bool], RightOutOf]  # is told whether the answer was right, and returns the score of the run
    go_next: Callable[[], None]
    play_on: Callable[[Move], None]
    warn: Callable[[Message], None]


class _AnswerPages(HintPages):
    """A hint's pages, whose way back leads to the answer."""

    go_back: Callable[[], None]

    def show_hint(self) -> None:
        self.go_back()


class QuestionTutor(TaskTutor):
    def __init__(
        self, controller: TableController, runner: JobRunner, person: Person, task: Task, session: SessionCalls
    ) -> None:
        super().__init__(controller)
        self._runner, self._person, self.task, self._session = runner, person, task, session
        self._score: RightOutOf | None = None  # once it is answered
        self.feedback: Feedback | None = None
        self._supposed: SupposedPlay | None = None

    def at_rest(self, go_on: Callable[[], None]) -> None:
        if self._supposed:
            self._supposed.cards_at_rest()
        else:
            go_on()

    def interrupted(self) -> None:
        """The worker goes on, since it may be storing the answer."""
        self._supposed = None
        self._table.coach.supposed_frame.mark("")

    def asked(self, view: View) -> None:
        if self.feedback:
            self._show(self.feedback)
            return
        words, earlier = self._table.words, []
        if view.table.tricks:
            earlier = [Choice(words(Message("The tricks so far")), self._show_tricks)]
        self._say(*question_text.briefing(self.task), replies=earlier)

    def hint(self, view: View) -> None:
        """It gives the answer away, so it counts as a miss."""
        self._answer(None)

    def check_move(self, view: View, move: Move, play: Callable[[], None]) -> None:
        self._answer(move)

    def _answer(self, move: Move | None) -> None:
        if self._runner.busy:
            return
        first = self._score is None
        if first:
            self._score = self._session.answered(move in self.task.question.right)
        self._say(Message("Thinking…"))
        person = self._person if first else None
        self._runner.run(tasks.answer, self.task, move, person, done=self._arrived, failed=self._failed)

    def _arrived(self, feedback: Feedback) -> None:
        self.feedback = feedback
        for trouble in feedback.troubles:
            self._session.warn(trouble)
        if self._controller.tutor is self and self._controller.asking:
            self._show(feedback)

    def _failed(self, cause: str) -> None:
        if self._controller.tutor is self:
            self._say(Message("The coach could not work this one out."), replies=[self._next()])

    def _show(self, feedback: Feedback) -> None:
        table, words, best = self._table, self._table.words, feedback.best.move
        assert self._score is not None
        self._controller.chooser.offer()
        own = feedback.answer if feedback.answer is not None and feedback.answer in self.task.question.right else best
        replies = [
            self._next(),
            Choice(words(Message("Why?")), partial(self._explain, feedback)),
            Choice(words(Message("Play on")), partial(self._session.play_on, own)),
        ]
        prompt = Message(
            "Right so far: {right} of {all}. Try any other move to hear about it.",
            right=self._score.right,
            all=self._score.total,
        )
        paragraphs = question_text.verdict(self.task, feedback)
        text = "\n\n".join(" ".join(map(words, sentences)) for sentences in paragraphs)
        table.prompts.set_prompt(words(prompt))
        table.coach.say(text, replies, principle=feedback.best.principle, paired=True)
        table.mark([best])
        table.announce(text)
        if table.by_keyboard:
            table.coach.buttons[0].setFocus()

    def _next(self) -> Choice:
        return Choice(self._table.words(Message("Next position")), self._session.go_next, main=True)

    def _explain(self, feedback: Feedback) -> None:
        question = self.task.question
        pages = _AnswerPages(self._table, question.view, question.advice, self._answer, self._demonstrate)
        pages.go_back = partial(self._show, feedback)
        pages.show_explanation(feedback.best if feedback.answer in question.right else feedback.chosen or feedback.best)

    def _demonstrate(self, card: Card) -> None:
        question = self.task.question
        if not self._runner.busy:
            job = jobs.refutation
            self._runner.run(job, question.view, question.advice, card, 0, done=self._suppose, failed=self._failed)

    def _suppose(self, refutation: Refutation | None) -> None:
        if self._controller.tutor is not self or not self._controller.asking:
            return
        if refutation is None:
            none = Message("It seldom matters: the coach found no lie of the cards that shows the difference.")
            self._say(none, replies=[Choice(self._table.words(Message("Back")), self._controller.snap)])
            return
        self._controller.chooser.withdraw()
        self._supposed = SupposedPlay(self._table, refutation, self.task.question.view.seat, self._controller.snap)
        self._supposed.begin(refutation.wrong)

    def _show_tricks(self) -> None:
        self._table.show_panel(tricks_panel(self.task.question.view, self._table.art, self._table.words))
