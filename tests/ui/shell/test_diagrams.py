from PySide6.QtGui import QGuiApplication

from prefgui.ui.editor import Editor
from tests.ui import deals


def test_a_deal_is_copied_as_a_diagram_and_a_pasted_one_opens_in_the_editor(open_window):
    driver, clipboard = open_window(record=deals.TO_LEAD), QGuiApplication.clipboard()
    driver.command("diagram")
    assert clipboard.text().splitlines()[1] == "Anna: ♠ Q J 10  ♣ 9 8  ♦ A K 9  ♥ 10 8"
    driver.command("paste")
    draft = driver.window.tool_windows.open[Editor].draft
    assert (draft.deal.cards, draft.names[2]) == (driver.game.deal.as_dealt, "Bruno")
    clipboard.setText("Ada: ♠AK\nBob: ♠QX\nCy: ♥AK")
    driver.command("paste")
    assert "QX" in driver.table.notice.text.text()
    clipboard.clear()
