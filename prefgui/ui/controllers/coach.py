"""The coach at the table: hints, and a warning before a blunder. It is given the person's view and nothing else."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from prefgui.bots.advice import Advice
from prefgui.coach.conventions import breach
from prefgui.coach.explanation import Explanation, Refutation
from prefgui.coach.hints import Hint
from prefgui.game import jobs
from prefgui.rules import Card, Message, Move, View
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.hint_pages import HintPages
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.controllers.move_questions import MoveQuestions
from prefgui.ui.controllers.plan_keeper import PlanKeeper
from prefgui.ui.controllers.supposed_play import SupposedPlay
from prefgui.ui.controllers.tutor import Tutor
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
        self._pointed_out: tuple[View, Move] | None = None  # the last hint that was shown
        self._then: Callable[[Advice | None], None] | None = None
        self._plans = PlanKeeper(table)
        self._questions = MoveQuestions(table, self._pointed_at)
        self._supposed: SupposedPlay | None = None
        self._go_on: Callable[[], None] = lambda: None
        self._returning = False  # from a supposed layout

    def at_rest(self, go_on: Callable[[], None]) -> None:
        self._go_on = go_on
        if self._supposed:
            self._supposed.cards_at_rest()
        else:
            go_on()

    def asked(self, view: View) -> None:
        mode, choosing = self._preferences.now.coach, len(view.legal) > 1
        self._questions.view = view if mode != "off" else None
        if self._returning or (mode == "always" and choosing):
            self._returning = False
            self.hint(view)
        elif mode != "off" and (self._plans.follows(view) or (mode == "warn" and choosing)):
            self._with_advice(view, partial(self._keep_plan, view))

    def hint(self, view: View) -> None:
        self._plans.follow(view)
        self._when_advised(view, lambda advice: self._pages(view, advice).show_hint())

    def has_advised(self, view: View, move: Move) -> bool:
        return self._pointed_out == (view, move)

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
        self._questions.view = None
        self._plans.interrupted()
        self._end_supposing()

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

    def _when_advised(self, view: View, show: Callable[[Advice], None]) -> None:
        """Point the advised move out, and go on to say something of it."""

        def arrived(advice: Advice | None) -> None:
            if advice is None:
                self._failed()
                return
            self._keep_plan(view, advice)
            self._chooser.offer()
            self._pointed_out = view, advice.move
            show(advice)
            self._table.mark([advice.move])
            self._table.focus_if_by_keyboard()

        if self._advice is None:
            self._think()
        self._with_advice(view, arrived)

    def _think(self) -> None:
        self._table.coach.say(self._table.words(Message("Thinking…")))

    def _failed(self, _: str = "") -> None:
        self._table.coach.say(self._table.words(Message("The coach could not work this one out.")))

    def _keep_plan(self, view: View, advice: Advice | None) -> None:
        if isinstance(advice, Hint) and advice.plan and self._plans.follows(view):
            self._plans.keep(view, advice.plan)

    def _pages(self, view: View, advice: Advice) -> HintPages:
        ask_about, demonstrate = partial(self._explain, view, advice), partial(self._demonstrate, view, advice)
        return HintPages(self._table, view, advice, ask_about, demonstrate)

    def _pointed_at(self, view: View, target: Move) -> None:
        """`target` is a call, or a card to play or to lay away."""

        def ask(advice: Advice) -> None:
            move = self._pages(view, advice).move_with(target) if isinstance(target, Card) else target
            self._explain(view, advice, move or advice.move)

        self._when_advised(view, ask)

    def _explain(self, view: View, advice: Advice, move: Move) -> None:
        show = self._pages(view, advice).show_explanation
        known: Explanation | None = advice.explanation if isinstance(advice, Hint) else None
        if known and known.move == move:
            show(known)
        else:
            self.runner.run(jobs.explanation, view, advice, move, self._seed(), done=show, failed=self._failed)

    def _demonstrate(self, view: View, advice: Advice, card: Card) -> None:
        arrived = partial(self._suppose, view, advice)
        self.runner.run(jobs.refutation, view, advice, card, self._seed(), done=arrived, failed=self._failed)

    def _suppose(self, view: View, advice: Advice, refutation: Refutation | None) -> None:
        table, real = self._table, self._table.card_scene.view
        if refutation is None or real is None:
            none = Message("It seldom matters: the coach found no lie of the cards that shows the difference.")
            back = Choice(table.words(Message("Back")), self._pages(view, advice).show_hint)
            table.coach.say(table.words(none), [back])
            table.announce(none)
            return
        self._chooser.withdraw()
        self._questions.view = None
        self._supposed = SupposedPlay(table, refutation, view.seat, partial(self._return_to, real))
        self._supposed.begin(refutation.wrong)

    def _return_to(self, real: View) -> None:
        self._end_supposing()
        self._table.present(real)
        self._returning = True
        self._go_on()

    def _end_supposing(self) -> None:
        self._supposed, self._returning = None, False
        self._table.coach.supposed_frame.mark("")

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
