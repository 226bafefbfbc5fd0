import pytest
from PySide6.QtWidgets import QLabel

from prefgui.ui.settings import players_page
from prefgui.words import Words


@pytest.mark.parametrize("compiled", [True, False])
def test_an_interpreted_solver_is_named_where_the_levels_are_chosen(open_window, monkeypatch, compiled):
    monkeypatch.setattr(players_page, "COMPILED", compiled)
    driver = open_window()
    driver.command("settings")
    page = driver.window.settings_dialog.players
    texts = [label.text() for label in page.findChildren(QLabel) if label.isVisibleTo(page)]
    assert (Words()(players_page.INTERPRETED) in texts) is not compiled
