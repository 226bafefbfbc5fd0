import os
import sys

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # where the offscreen platform must be told where the system's fonts are
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The player's own settings and saves are never touched."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PREFGUI_HOME", str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder.parent / "config"))  # where Qt's file dialog keeps its state
    return folder
