"""Loads the summaries of the history: from the cache at once, then from a worker."""

from PySide6.QtCore import QObject, QTimer, Signal

from prefgui.game import archive, history_index
from prefgui.game.history_index import Damaged, Listing
from prefgui.game.statistics import Summary
from prefgui.rules import VARIANTS, Message
from prefgui.ui.common.job_runner import JobRunner

JOB_TIMEOUT = 300_000  # milliseconds for one record, or for one deal's mistakes
REFRESH_INTERVAL = 400  # milliseconds between two `changed` signals while the worker is busy


class HistoryLoader(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = archive.folder()
        self.damaged: list[Damaged] = []
        self.runner = JobRunner(self, JOB_TIMEOUT)
        worker = self.runner.worker
        parent.destroyed.connect(lambda: worker.close())
        self._summaries: dict[str, Summary] = {}
        self._unread, self._surveying, self._failure = 0, False, ""
        self._refresh_timer = QTimer(self, singleShot=True, interval=REFRESH_INTERVAL)
        self._refresh_timer.timeout.connect(self.changed)

    @property
    def matches(self) -> list[Summary]:
        """Newest first."""
        known = (summary for summary in self._summaries.values() if summary.variant in VARIANTS)
        return sorted(known, key=lambda summary: (summary.began, summary.file), reverse=True)

    @property
    def progress(self) -> Message | None:
        if self._failure:
            return Message("The statistics are incomplete: {cause}", cause=self._failure)
        if self._surveying:
            return Message("Reading the records: {n} to go…", n=self._unread) if self._unread else None
        left = sum(summary.unreviewed for summary in self._summaries.values())
        return Message("Counting mistakes: {n:# deal|# deals} to go…", n=left) if self.counting else None

    @property
    def counting(self) -> bool:
        """Whether the worker is going through deals for mistakes."""
        return self.runner.busy and not self._surveying

    @property
    def complete(self) -> bool:
        """Whether every record is known."""
        return not self._surveying

    def open(self) -> None:
        self._summaries, self.damaged = history_index.Cache(self.folder).summaries, []
        self._unread, self._surveying, self._failure = 0, True, ""
        self.runner.run(history_index.survey, self.folder, part=self._take, done=self._surveyed, failed=self._failed)
        self.changed.emit()

    def close(self) -> None:
        self._refresh_timer.stop()
        self.runner.close()

    def stop(self) -> None:
        """What has been counted is kept, and `open` goes on from there."""
        self.close()
        self.changed.emit()

    def _take(self, found: Listing | Summary | Damaged) -> None:
        if isinstance(found, Listing):
            self._summaries, self._unread = found
        else:
            self._unread -= self._surveying
            if isinstance(found, Damaged):
                self.damaged.append(found)
            else:
                self._summaries[found.file] = found
        if not self._refresh_timer.isActive():
            self._refresh_timer.start()

    def _surveyed(self, _: None) -> None:
        self._surveying = False
        if waiting := [summary for summary in self.matches if summary.unreviewed]:
            job = history_index.count_mistakes
            self.runner.run(job, self.folder, waiting, part=self._take, done=lambda _: self.stop(), failed=self._failed)
            self.changed.emit()
        else:
            self.stop()

    def _failed(self, report: str) -> None:
        self._surveying, self._failure = False, report.strip().rpartition("\n")[2]
        self.stop()
