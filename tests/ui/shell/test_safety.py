"""Nothing is lost, and the table never hangs."""

import errno
import os
import signal
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog

from prefgui import records
from prefgui.game import jobs
from prefgui.ui.shell.crash_handler import CrashHandler
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import LEFT, wait_until
from tests.ui.file_names import LIKE_MARKUP

BOT_TO_CALL = deals.DEALT + "moves: pass\n"


def notice(driver):
    return driver.table.notice.text.text()


def test_quitting_mid_animation_resumes_after_the_move_and_leaves_no_worker(open_window):
    driver = open_window(record=deals.TO_LEAD, speed="relaxed", size=(900, 640))
    driver.wait()
    driver.click_card(card("AH"))
    worker = driver.controller.opponents.runner.worker.pid
    assert driver.table.card_scene.busy
    driver.window.close()
    wait_until(lambda: not psutil.pid_exists(worker))
    assert open_window(None).game.deal.moves[-1] == card("AH")


def test_undo_stops_a_thinking_bot(open_window):
    driver = open_window(record=deals.TO_LEAD, speed="relaxed")
    before = driver.wait()
    driver.click_card(card("AH"))
    worker = driver.controller.opponents.runner.worker.pid
    driver.command("undo")
    wait_until(lambda: not psutil.pid_exists(worker))
    assert driver.wait() == before


def test_a_damaged_autosave_is_set_aside_with_a_message(open_window, home):
    (home / "autosave").mkdir()
    (home / "autosave" / "match-1.pref").write_text(deals.TO_LEAD + "moves: AC")
    driver = open_window(None)
    assert "could not be resumed (line 18" in notice(driver)
    assert (home / "autosave" / "damaged-1-match-1.pref").read_text().endswith("moves: AC")
    assert driver.wait()


def test_a_worker_that_is_killed_is_replaced(open_window):
    driver = open_window(record=BOT_TO_CALL)
    os.kill(driver.controller.opponents.runner.worker.pid, signal.SIGTERM)
    driver.play_deal()
    assert driver.game.deal.finished
    assert not notice(driver)


def test_a_bot_that_keeps_failing_is_reported_and_play_goes_on(open_window, monkeypatch):
    monkeypatch.setattr(jobs, "bot_move", divmod)
    driver = open_window(record=BOT_TO_CALL)
    wait_until(lambda: len(driver.game.deal.moves) > 1)
    assert "Anna could not think" in notice(driver)


def test_a_full_disk_is_reported_and_the_last_save_survives(open_window, home, monkeypatch):
    driver = open_window(record=deals.TO_LEAD)
    saved = (home / "autosave" / "match-1.pref").read_text()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(Path, "replace", full)
        driver.click_card(card("AH"))
        driver.wait()
    assert notice(driver).count("the disk is full") == 1
    assert (home / "autosave" / "match-1.pref").read_text() == saved
    driver.click_card(card("KH"))
    assert records.load(home / "autosave" / "match-1.pref").match == driver.game.match


def test_a_home_that_cannot_be_written_does_not_stop_the_game(open_window, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PREFGUI_HOME", str(tmp_path / "file" / "home"))
    driver = open_window(None)
    driver.window.matches.resume()
    assert "cannot be saved automatically" in notice(driver)
    driver.window.files.save(tmp_path / "kept.pref")
    assert records.load(tmp_path / "kept.pref").match == driver.game.match


def test_two_copies_keep_a_match_each(open_window, home):
    first, second = open_window(record=deals.TO_LEAD), open_window(None)
    kept = [records.load(path).match for path in sorted((home / "autosave").glob("*.pref"))]
    assert kept == [first.game.match, second.game.match]
    assert kept[0] != kept[1]


def test_an_unexpected_exception_offers_a_report_with_the_record(open_window, tmp_path, capsys):
    driver = open_window(record=deals.TO_LEAD)
    error = ZeroDivisionError("division by zero")
    CrashHandler(driver.window).caught(type(error), error, None)
    assert "Your match has been saved" in QApplication.activeModalWidget().text()
    driver.press("Save a report…")
    chooser = driver.window.findChild(QFileDialog)
    driver.choose_file(chooser, tmp_path / "report.pref")
    assert "ZeroDivisionError" in (tmp_path / "report.pref").read_text()
    assert records.load(tmp_path / "report.pref").match == driver.game.match
    assert driver.wait()


@pytest.mark.parametrize("padding", ["", "# long enough for a worker\n" * 1000], ids=["short", "long"])
def test_a_dropped_file_is_opened_and_a_bad_one_named(open_window, tmp_path, padding):
    driver = open_window()

    def drop(text):
        (tmp_path / LIKE_MARKUP).write_text(text + padding)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / LIKE_MARKUP)])
        driver.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.NoModifier))
        wait_until(lambda: not driver.window.files.runner.busy)

    drop(deals.TO_LEAD + "moves: AH 9C\n")
    assert notice(driver).startswith(f"{LIKE_MARKUP} cannot be opened: line 18: ")
    assert "Anna must follow hearts" in notice(driver)
    drop(deals.TO_LEAD)
    assert driver.game.match == records.read(deals.TO_LEAD).match


def test_a_deal_is_copied_and_pasted_as_text_beside_the_match(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    match = driver.game
    driver.command("copy")
    assert "hand 2: " in QGuiApplication.clipboard().text()
    driver.command("paste")
    assert driver.game is not match
    assert driver.game.deal == match.deal
    driver.command("back")
    assert driver.game is match
