"""Jobs for a worker process, with their answers delivered on the window's thread."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from prefgui.game.worker import Report, ReportKind, Worker

QUICK_RECORD = 20_000  # bytes of record that need no worker: replaying them makes no noticeable pause


class JobRunner(QObject):
    """One job at a time: a new one, or `cancel`, stops the last at once, and its answer never arrives."""

    _reported = Signal(object)

    def __init__(self, parent: QObject, timeout: int = 30_000) -> None:
        """A job that is silent for `timeout` milliseconds has failed."""
        super().__init__(parent)
        self.worker = Worker(self._relay)
        self._handlers: dict[ReportKind, Callable[[Any], object] | None] = {}
        self._watchdog = QTimer(self, singleShot=True, interval=timeout)
        self._watchdog.timeout.connect(
            lambda: self._receive(Report(self.worker.ticket, ReportKind.FAILED, "no answer"))
        )
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._handlers)

    def run(
        self,
        job: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
        part: Callable[[Any], object] | None = None,
    ) -> None:
        """`part` gets each thing that a generator yields."""
        self._handlers = {ReportKind.DONE: done, ReportKind.FAILED: failed, ReportKind.PART: part}
        self._watchdog.start()
        self.worker.start(job, *arguments)

    def cancel(self) -> None:
        self._handlers = {}
        self._watchdog.stop()
        self.worker.cancel()

    def close(self) -> None:
        self.cancel()
        self.worker.close()

    def _relay(self, report: Report) -> None:
        with suppress(RuntimeError):  # the window has gone
            self._reported.emit(report)

    def _receive(self, report: Report) -> None:
        if report.ticket != self.worker.ticket or not self._handlers:
            return
        handler = self._handlers[report.kind]
        if report.kind is ReportKind.FAILED:
            logging.getLogger(__name__).warning("a worker's job failed: %s", report.value)
        if report.kind is ReportKind.PART:
            self._watchdog.start()
        else:
            self.cancel()
        if handler:
            handler(report.value)
