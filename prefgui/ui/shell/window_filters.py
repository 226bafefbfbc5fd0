"""Event filters for each window that takes input. A filter on the whole application would slow every paint."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QWindow


class WindowFilters(QObject):
    def __init__(self, parent: QObject, filters: Sequence[QObject]) -> None:
        super().__init__(parent)
        self._filters = filters
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            for each in self._filters:
                window.installEventFilter(each)
