import pytest
from PySide6.QtCore import Qt

from prefgui.game import archive
from prefgui.ui.history import History
from tests.records.matches import played

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_a_kept_match_is_opened_from_the_history_and_shows_its_sheet(open_window, qtbot):
    record = played("sochi", 3)
    archive.store(record)
    driver = open_window()
    driver.command("history")
    history = driver.window.findChild(History)
    qtbot.waitUntil(history.open_match.isEnabled, timeout=60_000)
    qtbot.keyClick(history.matches, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: driver.game.record.match == record.match, timeout=60_000)
    driver.command("sheet")
    assert driver.window.tool_windows.sheet.paper.drawing.figures
