from functools import lru_cache

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from prefgui import records
from prefgui.game import autosave
from prefgui.game.game import Game
from prefgui.game.settings import SettingsFile
from prefgui.ui.packs import art
from prefgui.ui.packs.rendering import render_card
from prefgui.ui.packs.sources import OwnPack
from prefgui.ui.shell.main_window import MainWindow
from tests.ui.driver import WindowDriver

QUICK = {"speed": "none", "trick_pause": 0, "welcomed": True, "bots": ("", "beginner", "beginner", "beginner")}
QUICK |= {"bots_offer": False}
_rendered_before = lru_cache(maxsize=2000)(render_card)


def _render_once(pack, *how):
    """Drawing the same cards anew for every window would take most of the tests' time."""
    return (_rendered_before if isinstance(pack, OwnPack) else render_card)(pack, *how)


@pytest.fixture
def open_window(qtbot, monkeypatch):
    """Opens the real window, with these settings, on match `number` or a record's text. Gives a `WindowDriver`."""
    windows = []
    monkeypatch.setattr(art, "render_card", _render_once)

    def opened(number=1, record=None, size=(1024, 700), **settings):
        stored = SettingsFile()
        stored.change(**QUICK | settings)
        if record or number:
            rules, players = stored.now.next_rules, stored.now.next_players
            for earlier in autosave.filled_slots():  # or the window would say that they wait
                if earlier.lock():
                    earlier.delete()
                    earlier.unlock()
            slot = autosave.empty_slot()
            slot.write(records.read(record) if record else Game.new(rules, players, number).record)
            autosave.set_last_played(slot)
            slot.unlock()
        window = MainWindow()
        windows.append(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        qtbot.waitExposed(window)
        window.begin()
        return WindowDriver(window)

    yield opened
    for window in windows:
        window.matches.quit()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
