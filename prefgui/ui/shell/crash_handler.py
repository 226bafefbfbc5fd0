"""An exception that nobody expected: the match is saved, the player is told, and a report is offered."""

import platform
import sys
import traceback
from contextlib import suppress
from functools import partial
from types import TracebackType

from PySide6.QtCore import qVersion

from prefgui import __version__, records
from prefgui.rules import Message
from prefgui.ui.common import dialogs
from prefgui.ui.shell.main_window import MainWindow


class CrashHandler:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._telling = window, False

    def caught(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        sys.__excepthook__(kind, error, trace)
        if self._telling:
            return
        self._telling, window = True, self._window
        with suppress(Exception):
            window.matches.autosave()
        report = self._report("".join(traceback.format_exception(error)))
        question = Message(
            "Something went wrong inside prefgui. Your match has been saved, and play can go on. "
            "A report would help to mend it; it holds the record of the match, with everyone’s cards."
        )
        if window.matches.store.unsaved:
            question = Message(
                "Something went wrong inside prefgui, and your match could not be saved. Play can go on. "
                "A report would help to mend it; it holds the record of the match, with everyone’s cards."
            )
        box = dialogs.confirm(
            window,
            window.table.words,
            question,
            Message("Save a report…"),
            lambda: self._offer(report),
            Message("Go on"),
        )
        box.finished.connect(self._go_on)

    def _report(self, trace: str) -> str:
        """A record that can be opened, with the rest as its comments."""
        facts = f"prefgui {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        comments = "".join(f"# {line}\n" for line in (facts, *trace.splitlines()))
        with suppress(Exception):
            return comments + records.write(self._window.files.record)
        return comments

    def _offer(self, report: str) -> None:
        save = partial(self._window.files.write, text=report)
        title = self._window.table.words(Message("Save a report…")).rstrip("…")
        dialogs.choose_new_file(self._window, title, "*.pref", "prefgui-report.pref", save)

    def _go_on(self) -> None:
        try:
            self._window.controller.snap()
        except Exception:  # telling the player again would never end
            traceback.print_exc()
        self._telling = False
