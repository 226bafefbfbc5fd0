"""Kills the program at random moments: `python -m tests.benchmarks.kills [KILLS]`.

The window plays for a spectator, fast, and prints how many moves the table has shown. After each kill the autosave must
hold those moves and at most one more, the next start must show just what it holds, and no worker may be left.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from prefgui import records
from prefgui.game.settings import SettingsFile


def moves(match):
    return sum(len(deal.moves) for deal in match.deals)


def victim():
    from PySide6.QtWidgets import QApplication

    from prefgui.ui.shell.main_window import MainWindow

    application, window = QApplication(["victim", "-platform", "offscreen"]), MainWindow()
    window.table.card_scene.arranged.connect(lambda: os.write(1, b"%d\n" % moves(window.controller.game.match)))
    window.controller.finished.connect(window.controller.next_deal)
    window.show()
    window.begin()
    application.exec()


def running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def kill_once(home, delay):
    """The moves shown first and last, the moves saved, and the workers left."""
    with subprocess.Popen([sys.executable, "-m", __spec__.name, "victim"], stdout=subprocess.PIPE) as program:
        shown = [int(program.stdout.readline())]
        while shown[-1] < shown[0] + 2:
            shown.append(int(program.stdout.readline()))
        time.sleep(delay)
        workers = psutil.Process(program.pid).children()
        program.kill()
        shown += map(int, program.stdout)
    for _ in range(100):
        if workers := list(filter(running, workers)):
            time.sleep(0.05)
    return shown[0], shown[-1], moves(records.load(home / "autosave" / "match-1.pref").match), len(workers)


def main(kills=200):
    dice, saved, faults, ahead = Random(1), 0, 0, 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["PREFGUI_HOME"] = home
        rules = "austrian deals=1000"
        SettingsFile().change(rules=rules, bots=("beginner",) * 4, speed="none", trick_pause=0, welcomed=True)
        for _ in range(kills):
            before = saved
            first, last, saved, workers = kill_once(Path(home), dice.uniform(0, 0.25))
            faults += first != before or saved - last not in (0, 1) or workers > 0
            ahead += saved > last
    print(f"{kills} kills over {saved} moves: {faults} faults; {ahead} times the move in flight was saved too")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(victim() if sys.argv[1:] == ["victim"] else main(*map(int, sys.argv[1:])))
