"""Where a player's own files are kept. `PREFGUI_HOME` names one folder for all of them."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    return Path(os.environ.get("PREFGUI_HOME") or platformdirs.user_config_path("prefgui", appauthor=False))


def data_folder() -> Path:
    return Path(os.environ.get("PREFGUI_HOME") or platformdirs.user_data_path("prefgui", appauthor=False))
