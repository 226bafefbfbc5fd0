"""Starting the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon, QImageReader, QPixmap
from PySide6.QtWidgets import QApplication

from prefgui import __version__
from prefgui.places import RESOURCES
from prefgui.ui.shell.main_window import MainWindow


class _FileOpenFilter(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.files.open(Path(event.file()))
        return False


def run(file: Path | None) -> int:
    application = QApplication(["prefgui"])
    application.setApplicationName("prefgui")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("prefgui")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the match is always on disk
    window = MainWindow(show_at_once=True)
    from prefgui.game import jobs  # not needed for the first frame
    from prefgui.ui.shell.crash_handler import CrashHandler

    sys.excepthook = CrashHandler(window).caught
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpenFilter(window))
    window.begin(file)
    gc.freeze()
    gc.enable()
    QTimer.singleShot(100, window, lambda: application.setWindowIcon(_icon()))
    QTimer.singleShot(300, window, lambda: window.controller.opponents.runner.worker.warm_up(jobs.prepare))
    return application.exec()


def _icon() -> QIcon:
    reader = QImageReader(str(RESOURCES / "icon.svgz"))
    reader.setScaledSize(QSize(128, 128))
    return QIcon(QPixmap.fromImage(reader.read()))
