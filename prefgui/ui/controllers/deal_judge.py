"""Has a worker judge the deal just played for as long as its settlement shows."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from prefgui.game.practice import judging
from prefgui.game.practice.judging import ExpertResult, SeatDecisions
from prefgui.game.practice.played_deal import PlayedDeal
from prefgui.rules import Message
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.controllers.play_summary import PlaySummary
from prefgui.ui.controllers.settlement_panel import SettlementPanel
from prefgui.ui.controllers.table_controller import TableController

DELAY = 150  # milliseconds before it starts, so that a settlement skipped at once costs nothing

Finding = list[SeatDecisions] | ExpertResult | Message


class DealJudge(QObject):
    def __init__(self, controller: TableController, warn: Callable[[Message], None]) -> None:
        super().__init__(controller)
        self._controller, self._table, self._warn = controller, controller.table, warn
        self.runner = JobRunner(self, timeout=120_000)
        self._panel: SettlementPanel | None = None
        self._played: PlayedDeal | None = None
        self._findings: list[Finding] = []
        self._complete = False
        self._start = QTimer(self, singleShot=True, interval=DELAY)
        self._start.timeout.connect(self._run)
        controller.progressed.connect(self._stop_if_gone)

    def summary(self) -> PlaySummary | None:
        """For the finished deal on the table, if a person played in it and the coach is on."""
        game = self._controller.game
        played = PlayedDeal.of(game.record, game.deal_index)
        if not played.people or self._table.settings.coach == "off":
            return None
        if played != self._played or not self._complete:
            self._played, self._findings, self._complete = played, [], False
        summary = PlaySummary(game.deal, self._table.words)
        summary.announced.connect(self._table.announce)
        return summary

    def follow(self, panel: SettlementPanel) -> None:
        """Fill the panel's summary, if it has one."""
        self.runner.cancel()
        self._panel = panel if panel.summary else None
        if self._panel and self._complete:
            for finding in self._findings:
                self._show(finding)
        elif self._panel:
            self._start.start()

    def _stop_if_gone(self) -> None:
        if self._panel not in self._table.panels:
            self._panel = None
            self._start.stop()
            self.runner.cancel()

    def _run(self) -> None:
        self._stop_if_gone()
        if self._panel:
            self.runner.run(judging.judge_deal, self._played, part=self._take, done=self._done, failed=self._failed)

    def _take(self, finding: Finding) -> None:
        if isinstance(finding, Message):
            self._warn(finding)
        else:
            if isinstance(finding, list) and self._played:
                decisions = [each for seat in finding for each in seat.decisions]
                self._controller.judged = {self._played.settled.deal: decisions}
            self._findings.append(finding)
            self._show(finding)

    def _show(self, finding: Finding) -> None:
        self._stop_if_gone()
        if self._panel is None or (summary := self._panel.summary) is None:
            return
        if isinstance(finding, ExpertResult):
            summary.show_expert(finding)
        elif isinstance(finding, list):
            summary.show_decisions(finding)
            if not summary.button.isHidden():
                self._panel.stops.insert(0, summary.button)

    def _done(self, _: None) -> None:
        self._complete = True

    def _failed(self, cause: str) -> None:
        self._stop_if_gone()
        if self._panel and self._panel.summary:
            self._panel.summary.show_failure()
