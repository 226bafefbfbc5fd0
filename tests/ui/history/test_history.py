from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import Qt

from prefgui.game import archive
from prefgui.records import Player
from prefgui.ui.common.ticks import round_ticks
from prefgui.ui.history import History
from prefgui.words import Words
from tests.records.matches import played

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
PATIENCE = 60_000


@pytest.fixture
def history(qtbot):
    dialog = History(None, Words())
    qtbot.addWidget(dialog)
    return dialog


def keep_bots_match(variant, number):
    record = played(variant, 3, number)
    return archive.store(replace(record, players=(Player("Anna", "expert"), *record.players[1:])))


def opened(history, qtbot):
    history.show()
    qtbot.waitUntil(lambda: not history.loader.runner.busy, timeout=PATIENCE)


def test_an_empty_history_says_so(history, qtbot):
    opened(history, qtbot)
    assert history.nothing.isVisible() and "kept here" in history.nothing.text()
    assert not history.open_match.isEnabled()


def test_matches_are_listed_newest_first_filtered_and_chosen(history, qtbot):
    paths = [keep_bots_match(variant, number) for number, variant in enumerate(("sochi", "austrian", "sochi"), 1)]
    (archive.folder() / "torn.pref").write_text("variant: <b>")
    opened(history, qtbot)
    assert history.damaged.toPlainText().startswith("torn.pref was skipped: line 1: there is no variant “<b>”")
    assert history.player.currentText() == "Anna (Expert)"
    qtbot.keyClick(history.player, Qt.Key.Key_Down)
    assert history.player.currentText() == "<b>A&B</b> (Club player)"
    assert history.status.text() == "3 matches"
    chosen = []
    history.record_chosen.connect(chosen.append)
    qtbot.keyClick(history.matches, Qt.Key.Key_Return)
    assert not history.isVisible()
    opened(history, qtbot)
    qtbot.keyClick(history.variant, Qt.Key.Key_End)
    qtbot.keyClick(history.matches, Qt.Key.Key_Down)
    qtbot.mouseClick(history.open_match, Qt.MouseButton.LeftButton)
    assert chosen == [paths[2], paths[0]]

    opened(history, qtbot)
    history.tabs.setCurrentIndex(1)
    results = history.plots[2]
    qtbot.keyClick(results, Qt.Key.Key_Home)
    history.grab()
    first = Words().number(played("sochi", 3, 1).match.results[1], True, 1)
    assert results.accessibleDescription() == f"1 Mar 2026: {first}"
    assert "people only" in history.plots[3].accessibleDescription()

    history.close()
    paths[0].unlink()
    history.show()
    assert len(history.loader.matches) == 3, "the cache is shown before the worker answers"
    opened(history, qtbot)
    assert history.matches.content.rows == 1


def test_mistakes_fill_in_newest_first_and_stop_when_the_window_closes(history, qtbot):
    for number in (1, 2):
        archive.store(played("austrian", 40, number))
    history.tabs.setCurrentIndex(1)
    history.show()
    mistakes = history.plots[3]
    qtbot.waitUntil(lambda: any(point.value is not None for point in mistakes.series.points), timeout=PATIENCE)
    assert mistakes.series.points[0].value is None
    assert history.status.text().startswith("Counting mistakes")
    worker = history.loader.runner.worker.pid
    qtbot.keyClick(history, Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: not psutil.pid_exists(worker), timeout=PATIENCE)


def test_the_counting_of_mistakes_can_be_stopped(history, qtbot):
    archive.store(played("austrian", 40))
    history.show()
    qtbot.waitUntil(history.stop.isVisible, timeout=PATIENCE)
    assert history.focusWidget() is history.matches
    worker = history.loader.runner.worker.pid
    qtbot.mouseClick(history.stop, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: not psutil.pid_exists(worker), timeout=PATIENCE)
    assert history.status.text() == "1 match" and not history.stop.isVisible()


def test_it_opens_on_whoever_played_last_and_a_lone_person_with_no_name_is_you(history, qtbot):
    for number, name in enumerate(("Vera", "Vera", ""), 1):
        record = played("austrian", 1, number)
        archive.store(replace(record, players=(Player(name), *record.players[1:])))
    history.show()
    qtbot.waitUntil(lambda: history.loader.complete, timeout=PATIENCE)
    assert history.player.currentText() == "You"
    assert history.player.itemText(1) == "Vera"


def test_a_worker_that_dies_is_reported(history, qtbot):
    archive.store(played("austrian"))
    history.show()
    psutil.Process(history.loader.runner.worker.pid).kill()
    opened(history, qtbot)
    assert history.status.text() == "The statistics are incomplete: the worker process ended"


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 3), (-117.3, 20), (-9000, -4), (0.2, 0.38)])
def test_a_plots_scale_takes_in_zero_and_every_value(low, high):
    scale = round_ticks(low, high, 0.1)
    assert scale[0] <= low and scale[-1] >= high and 0 in scale and 2 <= len(scale) <= 7
