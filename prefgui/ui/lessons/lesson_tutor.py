"""Takes the pupil through one scene of a lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt

from prefgui.coach.lessons.script import AskMove, FreePlay, LessonScene, Pause, Quiz, Say, ShowCards, ShowSettlement
from prefgui.coach.phrases import join_sentences
from prefgui.records.notation import read_cards
from prefgui.rules import Deal, Message, Move, View
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.settlement_panel import SettlementPanel
from prefgui.ui.controllers.supposed_play import GATHERING
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.task_tutor import TaskTutor
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.table.animation import PLAY, AnimationStep
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.spots import Moment
from prefgui.words.calls import spoken

GO_ON = Message("Go on")


class LessonTutor(TaskTutor):
    def __init__(
        self,
        controller: TableController,
        coach: Tutor,
        scene: LessonScene,
        last: bool,
        ended: Callable[[bool], None],
    ) -> None:
        """`coach` looks after the free play. `last` says that no scene follows. `ended` is told if it was passed."""
        super().__init__(controller)
        self._coach, self.scene, self._last, self._ended = coach, scene, last, ended
        self.open_cards = scene.open_cards
        self.sets_tasks = not (scene.free_play and scene.free_play.claims)
        self._position: Deal | None = None
        self._heard = 0  # of that position's pauses

    @property
    def pause(self) -> Pause | None:
        """What is being said or shown before the game goes on."""
        deal = self._controller.game.deal
        return next(iter(self.scene.cue(deal).pauses[self._heard if deal == self._position else 0 :]), None)

    @property
    def _task(self) -> AskMove | FreePlay | Move | None:
        return self.scene.cue(self._controller.game.deal).move

    def keep_trick(self) -> bool:
        """If the next words are about the trick just played, stop the cards short of being gathered.

        Returns whether the cards are now on their way there.
        """
        card_scene = self._table.card_scene
        if card_scene.view is None or not self._speaks_of_trick or self._trick_is_kept:
            return False
        card_scene.run_steps(card_scene.view, [AnimationStep(Moment.FULL_TRICK, PLAY, sound="card")])
        return True

    @property
    def _speaks_of_trick(self) -> bool:
        table = self._controller.game.deal.table
        just_played = len(table.tricks) > len(self.scene.start.table.tricks) and not table.trick
        return just_played and isinstance(self.pause, Say | Quiz)

    @property
    def _trick_is_kept(self) -> bool:
        return self._table.card_scene.moment is Moment.FULL_TRICK and not self._table.card_scene.busy

    def at_rest(self, go_on: Callable[[], None]) -> None:
        deal, card_scene = self._controller.game.deal, self._table.card_scene
        if deal != self._position:
            self._position, self._heard = deal, 0
        if self.keep_trick():
            return
        if card_scene.view and self._trick_is_kept and not self._speaks_of_trick:
            card_scene.run_steps(card_scene.view, GATHERING)
            return
        pauses, move = self.scene.cue(deal)

        def onward() -> None:
            self._heard += 1
            self._table.close_panels(*self._table.panels)
            self._table.coach.clear()
            self._table.mark([])
            self.at_rest(go_on)

        match self.pause:
            case Say(text):
                self._offer(text, [Choice(self._table.words(GO_ON), onward, main=True)])
            case Quiz() as quiz:
                self._quiz(quiz, onward, praise=self._heard > 0 and isinstance(pauses[self._heard - 1], Quiz))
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
            case None if self._last or pauses or deal.finished:
                self._ended(not self.scene.failed(deal))
            case None:
                passed = partial(self._ended, True)
                self._offer(Message("That’s right."), [Choice(self._table.words(GO_ON), passed, main=True)])

    def scripted_move(self) -> Move | None:
        deal = self._controller.game.deal
        move = self.scene.cue(deal).move
        if isinstance(move, AskMove | FreePlay):
            return None
        return deal.legal_moves()[0] if move is None else move  # past the scene's end: it is never played

    def asked(self, view: View) -> None:
        task = self._task
        opening = isinstance(task, FreePlay) and self.scene.free_play_begins(self._controller.game.deal)
        if isinstance(task, AskMove | FreePlay) and (opening or isinstance(task, AskMove)):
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

    def _object(self, view: View, objection: Message, task: Message) -> None:
        """The task stays in the column: above the calls it would cover the table."""
        self._controller.chooser.ask(view)
        hint = Choice(self._table.words(Message("Hint")), partial(self.hint, view))
        self._say_before_task([objection, Message("Try again.")], task, [hint])

    def _point_out(self, move: Move, task: Message) -> None:
        view = self._controller.asking
        assert view is not None
        self._say_before_task([Message("Try this: {move}.", move=spoken(move, view.rules, view.table.history))], task)
        self._table.mark([move])
        self._table.focus_if_by_keyboard()

    def _say_before_task(self, sentences: Sequence[Message], task: Message, replies: Sequence[Choice] = ()) -> None:
        words = self._table.words
        text = f"{' '.join(map(words, sentences))}\n\n{words(task)}"
        self._table.coach.say(text, replies)
        self._table.announce(text)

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
                self._say_before_task([quiz.wrong[number], Message("Try again.")], quiz.text, answers)
                self._table.focus_if_by_keyboard()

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
