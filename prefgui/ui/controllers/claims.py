"""Cutting play short: a claim that holds however the hidden cards lie, or a result that no play can change."""

from functools import partial

from prefgui.game import jobs
from prefgui.rules import TRICKS, Deal, Message, Move, Phase, View
from prefgui.rules.scoring import counted_tricks
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.table.prompt_box import Choice, Row


class ClaimController:
    def __init__(self, controller: TableController, preferences: Preferences) -> None:
        self._controller, self._table, self._preferences = controller, controller.table, preferences
        self.runner = JobRunner(controller)
        controller.progressed.connect(self._follow)
        self._claimed_at: View | None = None
        self._looked_at: Deal | None = None

    @property
    def possible(self) -> bool:
        view = self._controller.asking
        return view is not None and view.table.phase is Phase.PLAY and not self._controller.tutor.sets_tasks

    def ask(self) -> None:
        view, words = self._controller.asking, self._table.words
        if view is None or view.seat is None:
            return
        table = view.table
        taken, left = counted_tricks(table, view.seat), TRICKS - len(table.tricks)
        if table.raspasy or (table.contract and table.contract.misere and view.seat == table.declarer):
            prompt, amounts = Message("At most how many more tricks will you take?"), range(left)
        else:
            prompt, amounts = Message("How many more tricks do you claim?"), range(left, 0, -1)
        choices = [Choice(str(more), partial(self._claim, taken + more)) for more in amounts]
        self._table.prompts.tell("")
        self._table.prompts.ask(words(prompt), [Choice(words(Message("Keep playing")), self._cancel)], [Row(choices)])
        if self._table.by_keyboard:
            self._table.prompts.buttons[0].setFocus()

    def _claim(self, total: int) -> None:
        words, self._claimed_at = self._table.words, self._controller.asking
        self._table.prompts.ask(
            words(Message("Checking the claim…")), [Choice(words(Message("Keep playing")), self._cancel)]
        )
        self.runner.run(
            jobs.claim, self._controller.game.deal, total, done=self._judged, failed=lambda _: self._judged(None)
        )

    def _judged(self, moves: list[Move] | None) -> None:
        self._claimed_at = None
        self.runner.close()
        if moves is not None:
            self._controller.play_out(moves)
            return
        refusal = self._table.words(Message("That many cannot be guaranteed from what you know. Play on."))
        self._controller.chooser.offer()
        self._table.prompts.tell(refusal)
        self._table.announce(refusal)

    def _cancel(self) -> None:
        self._claimed_at = None
        self.runner.cancel()
        self._controller.chooser.offer()

    def _follow(self) -> None:
        controller, deal = self._controller, self._controller.game.deal
        if self._claimed_at and controller.asking is not self._claimed_at:
            self._claimed_at = None
            self.runner.cancel()
        wanted = (
            self._preferences.now.finish_foregone and deal.table.phase is Phase.PLAY and not controller.tutor.sets_tasks
        )
        undisturbed = not (
            self._table.card_scene.busy or self.runner.busy or controller.paused or controller.game.can_redo
        )
        if wanted and undisturbed and deal is not self._looked_at:
            self._looked_at = deal
            self.runner.run(jobs.foregone, deal, done=partial(self._finish, deal), failed=lambda _: None)

    def _finish(self, deal: Deal, moves: list[Move] | None) -> None:
        if moves and deal is self._controller.game.deal:
            self._controller.play_out(moves)
        else:
            self._follow()
