"""How fast the history opens with 2,000 matches, and how reading a record and showing its sheet grow with its length.

Run it as `python -m tests.benchmarks.history`. It exits with 1 if a target is missed. The targets are on CPU time,
which other programs disturb less than the clock's.
"""

import os
import sys
import tempfile
import time
import tracemalloc
from dataclasses import replace
from datetime import datetime, timedelta

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from prefgui.bots.heuristics import advise
from prefgui.game import archive, history_index
from prefgui.game.statistics import summarise
from prefgui.records import Player, Record, read, write
from prefgui.rules import Match, preset, shuffled
from prefgui.ui.history import History
from prefgui.ui.scoresheet import ScoreSheet
from prefgui.words import Words

MATCHES = 2000
PLAYERS = (Player("Vera"), Player("Anna", "club"), Player("Bruno", "club"))


def played(rules, number):
    match = Match.start(rules)
    while not match.over:
        dealer = match.next_dealer
        match = match.dealt(dealer, shuffled(number, len(match.settled) + 1, rules.players, dealer))
        while match.deal:
            match = match.apply(advise(match.deal.view(match.deal.table.decider)).move)
    return Record(match, PLAYERS, number)


def timed(work):
    """Seconds by the clock, and of this process's CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - clock, time.process_time() - cpu


def report(what, seconds):
    print(f"{what}: {seconds[0]:.3f} s, {seconds[1]:.3f} s of CPU", flush=True)
    return seconds[1]


def stock_history():
    """Eight different matches of 12 deals, kept under 2,000 dates, with the cache that a survey would leave."""
    variants = ("austrian", "viennese", "sochi", "serbian")
    samples = [played(preset(variants[number % 4]).changed(deals=12), number) for number in range(8)]
    archive.folder().mkdir()
    cache, first = history_index.Cache(archive.folder()), datetime(2024, 1, 1, 19)
    for number in range(MATCHES):
        record = replace(samples[number % 8], number=number, date=(first + timedelta(hours=9 * number)).isoformat())
        path = archive.store(record)
        cache.add(summarise(record, path.name, history_index.stamp(path.stat()), 0))
    return cache.path


def opening():
    cache = stock_history()
    dialogs = []

    def open_history():
        dialogs.append(History(None, Words()))
        dialogs[-1].show()
        dialogs[-1].grab()

    def open_statistics():
        dialogs[-1].tabs.setCurrentIndex(1)
        dialogs[-1].grab()

    def await_first_match():
        while not dialogs[-1].matches.content.rows:
            QApplication.processEvents()
            time.sleep(0.01)

    warm = report(f"history of {MATCHES} matches, to its first frame", timed(open_history))
    assert dialogs[-1].matches.content.rows == MATCHES
    report("  its statistics", timed(open_statistics))
    dialogs[-1].close()
    cache.unlink()
    cold = report("  without a cache, to its first frame", timed(open_history))
    report("  and on to the first matches listed", timed(await_first_match))
    dialogs[-1].close()
    return max(warm, cold) < 1


def reading(text, times):
    """The mean of some readings. Equally long runs meet the same disturbances."""
    return [seconds / times for seconds in timed(lambda: [len(read(text).names) for _ in range(times)])]


def growth():
    costs = []
    for deals in (100, 1000):
        record = played(preset("austrian").changed(deals=deals), 1)
        text = write(record)
        cpu = report(f"reading {deals} deals", reading(text, times=3000 // deals))
        tracemalloc.start()
        read(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"  peak memory: {peak / 1e6:.2f} MB")
        sheet = ScoreSheet(None)
        sheet.show()
        report("  showing its score sheet", timed(lambda s=sheet, r=record: (s.show_record(r, Words()), s.grab())))
        costs.append((cpu, peak))
    times, memory = (large / small for small, large in zip(*costs, strict=True))
    print(f"ten times the deals: {times:.1f} times the CPU, {memory:.1f} times the memory")
    return max(times, memory) < 13


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PREFGUI_HOME"] = folder
        sys.exit(0 if all([opening(), growth()]) else 1)
