"""The long run of the monkey: `python -m tests.benchmarks.monkey [ACTIONS [SEED]]`. Exits with 1 on any fault."""

import logging
import os
import sys
import tempfile
from pathlib import Path

import psutil
from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from prefgui.game.settings import SettingsFile
from prefgui.ui.shell.main_window import MainWindow
from tests.ui.driver import WindowDriver
from tests.ui.monkey import Monkey


def main(actions=20_000, seed=1):
    faults = []

    def caught(*error):
        faults.append(error[1])
        sys.__excepthook__(*error)

    def warned(kind, _, text):
        if kind is not QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
            faults.append(text)
            print("Qt:", text, file=sys.stderr)

    application = QApplication(["monkey", "-platform", "offscreen"])
    sys.excepthook = caught
    logging.getLogger("prefgui.ui.common.job_runner").addFilter(lambda failure: faults.append(failure) or True)
    qInstallMessageHandler(warned)
    SettingsFile().change(speed="none", trick_pause=0, bots=("", "beginner", "beginner", "beginner"))
    window = MainWindow()
    window.show()
    window.begin()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(WindowDriver(window), seed, Path(folder))
        for action in range(1, actions + 1):
            monkey.step()
            if action % 1000 == 0:
                variants = monkey.finished.values()
                print(
                    f"{action:6} actions, {len(variants):3} deals in {len(set(variants)):2} variants,",
                    f"{psutil.Process().memory_info().rss / 1e6:4.0f} MB, {len(application.allWidgets()):4} widgets,",
                    f"{len(faults)} faults",
                    flush=True,
                )
        window.close()
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PREFGUI_HOME"] = os.environ["XDG_CONFIG_HOME"] = home
        sys.exit(main(*map(int, sys.argv[1:])))
