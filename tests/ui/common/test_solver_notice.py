import pytest
from PySide6.QtWidgets import QLabel

from prefgui.ui.common import solver_notice
from prefgui.words import Words


@pytest.fixture(params=[True, False], ids=["compiled", "interpreted"])
def compiled(request, monkeypatch):
    monkeypatch.setattr(solver_notice, "COMPILED", request.param)
    return request.param


def warns(widget):
    texts = [label.text() for label in widget.findChildren(QLabel) if label.isVisibleTo(widget)]
    return Words()(solver_notice.INTERPRETED) in texts


def test_the_settings_say_when_the_solver_is_interpreted(open_window, compiled):
    driver = open_window()
    driver.command("settings")
    assert warns(driver.window.settings_dialog.players) is not compiled


def test_the_welcome_says_when_the_solver_is_interpreted(open_window, compiled):
    assert warns(open_window(number=None, welcomed=False).panel) is not compiled
