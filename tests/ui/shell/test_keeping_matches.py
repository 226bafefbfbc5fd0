"""The window's side of keeping matches: it saves at every change, and asks before anything could be lost."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from prefgui import records
from prefgui.game import archive, autosave
from prefgui.ui.shell.crash_handler import CrashHandler
from tests.game.stages import earlier, full_disk, new_game, play, read_only_disk
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import wait_until
from tests.ui.file_names import LIKE_MARKUP

WHOLE = play(new_game(), 4).record
HALF = records.write(earlier(WHOLE, 2))


def autosaved():
    return autosave.Slot(autosave.last_played()).read()


def question():
    box = QApplication.activeModalWidget()
    return box.text() if isinstance(box, QMessageBox) else ""


def choose_file(driver, path):
    (chooser,) = (each for each in driver.window.findChildren(QFileDialog) if each.isVisible())
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
    driver.choose_file(chooser, path)


def test_undo_and_redo_are_autosaved(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    latest = driver.game.match
    driver.command("undo")
    assert autosaved() == driver.game.record
    assert autosaved().match != latest
    driver.command("redo")
    assert autosaved().match == latest


def test_an_agreement_is_autosaved(open_window):
    driver = open_window(record=deals.SEVEN_COLD)
    driver.wait()
    driver.command("claim")
    driver.press("Just made")
    wait_until(lambda: driver.game.deal.finished)
    assert autosaved() == driver.game.record
    assert autosaved().match.latest.table.agreed


def test_the_next_deal_and_the_end_of_a_match_are_autosaved(open_window):
    driver = open_window(record=HALF)
    driver.wait()
    driver.press("Next deal")
    assert len(autosaved().match.deals) == 3
    driver.play_deal()
    driver.controller.end_match()
    assert autosaved().stopped


def test_an_earlier_save_leaves_the_finished_match_in_the_history(open_window, tmp_path):
    driver = open_window(record=records.write(WHOLE))
    (tmp_path / "half.pref").write_text(HALF)
    driver.window.files.open(tmp_path / "half.pref")
    driver.window.matches.new()
    driver.press("Abandon it")
    assert [records.load(path) for path in archive.folder().glob("*.pref")] == [WHOLE]


def test_a_match_kept_for_later_is_picked_from_the_list(open_window):
    driver = open_window(record=HALF)
    driver.window.matches.new(5)
    driver.press("Keep it for later")
    assert driver.game.record.number == 5
    driver.window.close()
    driver = open_window(None)
    assert "waiting under “Unfinished matches”" in driver.table.notice.text.text()
    driver.command("unfinished")
    assert [cell.text for cell in QApplication.activeModalWidget().grid.content.row(0)][2:] == [
        "2",
        "Vera",
        "Anna",
        "Bruno",
    ]
    driver.press("Resume this match")
    assert driver.game.record == records.read(HALF)
    driver.command("unfinished")
    assert not driver.button("Resume this match")
    driver.press("Close")


def test_a_second_copy_does_not_hide_the_match(open_window):
    first, second = open_window(record=HALF), open_window(None)
    second.window.close()
    first.window.close()
    assert open_window(None).game.record == records.read(HALF)


def test_a_read_only_home_resumes_and_quits_without_a_question(open_window):
    open_window(record=HALF).window.close()
    with read_only_disk():
        driver = open_window(None)
        assert driver.game.record == records.read(HALF)
        assert driver.window.close()


@pytest.fixture
def unsaved(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.wait()
    with full_disk("autosave", "history"):
        driver.click_card(card("AH"))
        driver.wait()
        yield driver


def test_quitting_with_unsaved_play_asks(unsaved):
    assert not unsaved.window.close()
    assert "the disk is full" in question()
    unsaved.press("Continue playing")
    assert unsaved.window.isVisible()
    unsaved.window.close()
    unsaved.press("Quit without saving")
    assert not unsaved.window.isVisible()


def test_the_window_quits_after_save_as_only_if_that_worked(unsaved, tmp_path):
    (tmp_path / "locked.pref").touch(0o444)
    match = unsaved.game.match
    unsaved.window.matches.practise(match.deal.positions()[0])
    for name, stays in (("locked.pref", True), ("rescued.pref", False)):
        unsaved.window.close()
        unsaved.press("Save as…")
        choose_file(unsaved, tmp_path / name)
        assert unsaved.window.isVisible() == stays
    assert "the file is read-only" in unsaved.table.notice.text.text()
    assert records.load(tmp_path / "rescued.pref").match == match


def test_after_save_as_from_the_menu_nothing_is_asked(unsaved, tmp_path):
    unsaved.window.files.save(tmp_path / "rescued.pref")
    assert unsaved.window.close()


def test_a_new_match_over_unsaved_play_asks(unsaved, tmp_path):
    match = unsaved.game
    unsaved.window.matches.new(5)
    unsaved.press("Keep it for later")
    unsaved.press("Continue playing")
    assert unsaved.game is match
    unsaved.window.matches.new(5)
    unsaved.press("Keep it for later")
    unsaved.press("Save as…")
    choose_file(unsaved, tmp_path / "rescued.pref")
    assert records.load(tmp_path / "rescued.pref") == match.record
    assert unsaved.game.record.number == 5


def test_a_crash_does_not_call_an_unsaved_match_saved(unsaved, capsys):
    CrashHandler(unsaved.window).caught(ValueError, ValueError(), None)
    assert "could not be saved" in question()
    unsaved.press("Go on")


def test_the_readers_warnings_are_shown_as_plain_text_once_the_file_is_open(open_window, tmp_path):
    driver = open_window(record=HALF)
    (tmp_path / LIKE_MARKUP).write_text(deals.TO_LEAD + "<i>move: AH\n" * 100)
    driver.window.files.open(tmp_path / LIKE_MARKUP)
    driver.press("Keep it for later")
    box = QApplication.activeModalWidget()
    assert driver.game.match == records.read(deals.TO_LEAD).match
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert box.text().startswith(f"{LIKE_MARKUP} is open")
    assert "<i>move" in box.text()
    assert box.text().count("•") == 6 < box.detailedText().count("•") < 30
    driver.press("Close")


def test_a_pasted_deal_has_its_warnings_shown_and_a_clean_one_none(open_window):
    driver = open_window()
    for text, warned in ((deals.TO_LEAD, False), (deals.TO_LEAD + "move: AH\n", True)):
        QGuiApplication.clipboard().setText(text)
        driver.command("paste")
        assert ("line 18" in question()) == warned
    driver.press("Close")


def test_a_rematch_has_the_same_rules_and_players_and_new_cards(open_window):
    driver = open_window(record=records.write(WHOLE), rules="sochi")
    driver.window.matches.rematch()
    record = autosaved()
    assert (record.match.rules, record.players, record.match.settled) == (WHOLE.match.rules, WHOLE.players, ())
    assert record.number != WHOLE.number


def test_unnamed_computer_players_get_names_and_play_keeps_the_cards_already_dealt(open_window):
    driver = open_window(None)
    first = driver.game
    driver.window.matches.play()
    assert driver.game is first
    driver.window.matches.new()
    assert driver.game.record.names == first.record.names
    assert all(first.record.names[1:])
