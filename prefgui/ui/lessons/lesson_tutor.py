"""Takes the pupil through one scene of a lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt

from prefgui.coach.lessons.script import AskMove, FreePlay, LessonScene, Quiz, Say, ShowCards, ShowSettlement
from prefgui.coach.phrases import join_sentences
from prefgui.records.notation import read_cards
from prefgui.rules import Deal, Message, Move, View
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.settlement_panel import SettlementPanel
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.lessons.task_tutor import TaskTutor
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.ui.table.prompt_box import Choice

GO_ON = Message("Go on")


class LessonTutor(TaskTutor):
    def __init__(
        self, controller: TableController, coach: Tutor, scene: LessonScene, last: bool, ended: Callable[[], None]
    ) -> None:
        """`coach` looks after the free play. `last` says that no scene follows."""
        super().__init__(controller)
        self._coach, self.scene, self._last, self._ended = coach, scene, last, ended
        self._position: Deal | None = None
        self.heard = 0  # of that position's pauses

    @property
    def _task(self) -> AskMove | FreePlay | Move | None:
        return self.scene.cue(self._controller.game.deal).move

    def at_rest(self, go_on: Callable[[], None]) -> None:
        deal = self._controller.game.deal
        if deal != self._position:
            self._position, self.heard = deal, 0
        pauses, move = self.scene.cue(deal)

        def onward() -> None:
            self.heard += 1
            self._table.close_panels(*self._table.panels)
            self._table.coach.clear()
            self._table.mark([])
            self.at_rest(go_on)

        match pauses[self.heard] if self.heard < len(pauses) else None:
            case Say(text):
                self._offer(text, [Choice(self._table.words(GO_ON), onward, main=True)])
            case Quiz() as quiz:
                self._quiz(quiz, onward, praise=self.heard > 0 and isinstance(pauses[self.heard - 1], Quiz))
            case ShowCards() as show:
                self._lay(self._picture(show), onward)
            case ShowSettlement():
                game, table = self._controller.game, self._table
                self._lay(
                    SettlementPanel(game.match.settled[-1], table.art, table.words, portraits=table.context.portraits),
                    onward,
                )
            case None if move is not None:
                go_on()
            case None if self._last or deal.finished:
                self._ended()
            case None:
                self._offer(Message("That’s right."), [Choice(self._table.words(GO_ON), self._ended, main=True)])

    def scripted_move(self) -> Move | None:
        deal = self._controller.game.deal
        move = self.scene.cue(deal).move
        if isinstance(move, AskMove | FreePlay):
            return None
        return deal.legal_moves()[0] if move is None else move  # past the scene's end: it is never played

    def asked(self, view: View) -> None:
        if isinstance(task := self._task, AskMove):
            self._say(task.text)
        else:
            self._coach.asked(view)

    def hint(self, view: View) -> None:
        if isinstance(task := self._task, AskMove):
            self._point_out(task.right_moves(self._controller.game.deal)[0], task.text)
        else:
            self._coach.hint(view)

    def check_move(self, view: View, move: Move, play: Callable[[], None]) -> None:
        if not isinstance(task := self._task, AskMove):
            self._coach.check_move(view, move, play)
        elif objection := task.objection(self._controller.game.deal, move):
            self._object(view, objection, task.text)
        else:
            play()

    def interrupted(self) -> None:
        self._coach.interrupted()

    def _offer(self, text: Message, choices: Sequence[Choice]) -> None:
        self._say(text, replies=choices)
        self._table.focus_if_by_keyboard()

    def _quiz(self, quiz: Quiz, onward: Callable[[], None], praise: bool) -> None:
        def answer(number: int) -> None:
            if number == quiz.right:
                onward()
            else:
                self._offer(join_sentences([quiz.wrong[number], Message("Try again."), quiz.text]), answers)

        self._table.mark(read_cards(quiz.cards))
        numbers = sorted((quiz.right, *quiz.wrong))
        text = join_sentences([Message("That’s right."), quiz.text]) if praise else quiz.text
        answers = [Choice(str(number), partial(answer, number)) for number in numbers]
        self._offer(text, answers)

    def _picture(self, show: ShowCards) -> Panel:
        words = self._table.words
        panel = Panel(words(show.title))
        panel.body.addWidget(label(words(show.text), wrap=True))
        row = CardRow(self._table.art, words, read_cards(show.cards), 122, 1.04)
        panel.body.addWidget(row, alignment=Qt.AlignmentFlag.AlignHCenter)
        panel.setAccessibleDescription(f"{words(show.text)} {row.accessibleName()}")
        return panel

    def _lay(self, panel: Panel, onward: Callable[[], None]) -> None:
        panel.add_button(self._table.words(GO_ON), onward, main=True)
        self._table.show_panel(panel)
        self._table.announce(panel.accessibleDescription())
