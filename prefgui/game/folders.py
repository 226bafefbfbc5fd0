"""Where a player's own files are kept. `PREFGUI_HOME` names one folder for all of them."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    return Path(os.environ.get("PREFGUI_HOME") or platformdirs.user_config_path("prefgui", appauthor=False))


def data_folder() -> Path:
    return Path(os.environ.get("PREFGUI_HOME") or platformdirs.user_data_path("prefgui", appauthor=False))


def cache_folder() -> Path:
    """On Windows, release 1.0.0 kept its cache in prefgui\\prefgui. That one is moved here, or used where it is."""
    if home := os.environ.get("PREFGUI_HOME"):
        return Path(home, "cache")
    folder, old = platformdirs.user_cache_path("prefgui", appauthor=False), platformdirs.user_cache_path("prefgui")
    if os.path.isdir(old) and not os.path.lexists(folder):  # noqa: PTH112 - Path.is_dir may raise
        try:
            old.rename(folder)
        except OSError:
            return old
        with suppress(OSError):
            old.parent.rmdir()
    return folder
