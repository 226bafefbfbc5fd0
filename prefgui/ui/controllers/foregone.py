"""Plays a deal out once no play can change its result, if the player has asked for that."""

from functools import partial

from prefgui.game import agreements
from prefgui.rules import Deal, Move, Phase
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.table_controller import TableController


class ForegoneFinisher:
    def __init__(self, controller: TableController, preferences: Preferences) -> None:
        self._controller, self._preferences = controller, preferences
        self.runner = JobRunner(controller)
        self._looked_at: Deal | None = None
        controller.progressed.connect(self._follow)

    def _follow(self) -> None:
        controller, deal = self._controller, self._controller.game.deal
        wanted = (
            self._preferences.now.finish_foregone and deal.table.phase is Phase.PLAY and not controller.tutor.sets_tasks
        )
        disturbed = controller.table.card_scene.busy or controller.paused or controller.game.can_redo
        if wanted and not (disturbed or self.runner.busy) and deal is not self._looked_at:
            self._looked_at = deal
            self.runner.run(agreements.foregone, deal, done=partial(self._finish, deal), failed=lambda _: None)

    def _finish(self, deal: Deal, moves: list[Move] | None) -> None:
        if moves and deal is self._controller.game.deal and not self._controller.suspended:
            self._controller.play_out(moves)
        else:
            self._follow()
