"""The window's speed and memory at 1920x1080: `xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.window`.

Given the folder of another checkout, it runs that one's benchmark first.

The start is timed from launching the real command, the second time and later: to the end of the first paint of the
empty table, and to that of the table with its seats.
A frame is the time to move the cards and paint them, while the table is dealing or gathering a trick.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise

FIRST_PAINT = """
import os, sys
from prefgui.cli import main
from prefgui.ui.table.surface import {widget} as Widget
paint = Widget.paintEvent
def painted(table, event):
    paint(table, event)
    os._exit(0)
Widget.paintEvent = painted
main()
"""


def first_paint(title, widget):
    times = []
    for _ in range(8):
        begun = time.perf_counter()
        subprocess.run([sys.executable, "-c", FIRST_PAINT.format(widget=widget)], check=True)
        times.append(time.perf_counter() - begun)
    print(f"{title}: {statistics.median(times[1:]):.2f} s at the median, {max(times[1:]):.2f} s at worst")


def rest(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def idle(driver):
    import psutil

    driver.wait()
    rest(6)
    family = [psutil.Process(), *psutil.Process().children()]
    before = sum(sum(each.cpu_times()[:2]) for each in family)
    rest(10)
    print(f"idle: {sum(sum(each.cpu_times()[:2]) for each in family) - before:.2f} s of processor in 10 s")


def frames(driver):
    import psutil

    from prefgui.ui.table.card_items import Animator
    from prefgui.ui.table.spots import Moment
    from prefgui.ui.table.surface import Canvas

    card_scene, costs, ticks, memory, advancing = driver.table.card_scene, [], [], [], []
    advance, paint = Animator.advance, Canvas.paintEvent

    def timed_advance(animator, milliseconds):
        begun, thinking = time.perf_counter(), driver.controller.opponents.runner.busy
        wanted = card_scene.moment in (Moment.DEALT, Moment.GATHERED, Moment.REST) and card_scene.busy
        advancing.append(animator)
        advance(animator, milliseconds)
        advancing.clear()
        if animator.flying:
            costs.append([time.perf_counter() - begun, wanted])
            ticks.append((milliseconds, thinking))

    def timed_paint(table, event):
        begun = time.perf_counter()
        paint(table, event)
        if (
            costs and card_scene.animator.flying and not advancing
        ):  # what `advance` paints itself is in its time already
            costs[-1][0] += time.perf_counter() - begun

    def weigh():
        memory.append([each.memory_info().rss / 1e6 for each in (psutil.Process(), *psutil.Process().children())])

    Animator.advance, Canvas.paintEvent = timed_advance, timed_paint  # for good: Qt keeps a pointer to an override
    card_scene.at_rest.connect(weigh)
    while sum(len(deal.table.tricks) for deal in driver.game.match.deals) < 30:
        driver.wait()
        if driver.controller.asking:
            driver.command("hint")
            rest(1)
        driver.play_deal()
        driver.press("Next deal")
    wanted = [cost * 1000 for cost, counts in costs if counts]
    print(
        f"dealing and gathering: {len(wanted)} frames, {statistics.median(wanted):.1f} ms at the median,",
        f"{statistics.quantiles(wanted, n=100)[-1]:.1f} ms at the 99th percentile",
    )
    print(f"while an expert thinks: {1000 / statistics.mean(gap for gap, busy in ticks if busy):.0f} frames a second")
    print(
        f"resident: the window {max(each[0] for each in memory):.0f} MB, all processes {max(map(sum, memory)):.0f} MB"
    )


def holds(driver, title, steps):
    """The longest gap between the ticks of a 1 ms timer."""
    from PySide6.QtCore import Qt, QTimer

    from tests.ui.driver import wait_until

    timer, ticks = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=1), [time.perf_counter()]
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    for step in steps:
        step()
        rest(0.05)
    rest(0.5)
    wait_until(lambda: driver.table.art.idle)
    timer.stop()
    print(f"{title}: the GUI thread is held {max(b - a for a, b in pairwise(ticks)) * 1000:.0f} ms at most")


def beside(checkout):
    """Another checkout's own benchmark, such as a release's, in the same run."""
    print(f"== {checkout}", flush=True)
    subprocess.run([sys.executable, "-m", "tests.benchmarks.window"], cwd=checkout, check=True)
    print("== this checkout")


def main():
    from functools import partial

    from PySide6.QtWidgets import QApplication

    from prefgui.game.settings import SettingsFile
    from prefgui.ui.shell.main_window import MainWindow
    from tests.ui.driver import WindowDriver

    application = QApplication(["benchmark"])
    SettingsFile().change(welcomed=True, bots_offer=False, trick_pause=0, bots=("", "expert", "expert", "expert"))
    window = MainWindow()
    window.resize(1920, 1080)
    window.close()
    first_paint("first frame", "EmptyTable")
    first_paint("with the seats", "Canvas")
    window = MainWindow()
    window.show()
    window.matches.new(2)
    driver = WindowDriver(window)
    idle(driver)
    frames(driver)
    driver.wait()
    sizes = [(1920 - 32 * step, 1080 - 14 * step) for step in (*range(1, 25), 0)]
    holds(driver, "resizing", [partial(window.resize, *size) for size in sizes])
    for pack in ("tell", "vienna"):
        holds(driver, f"changing to {pack}", [partial(window.preferences.change, pack=pack)])
    window.close()
    application.quit()


if __name__ == "__main__":
    if sys.argv[1:]:
        beside(sys.argv[1])
    with tempfile.TemporaryDirectory() as home:
        os.environ["PREFGUI_HOME"] = home
        main()
