from pathlib import Path

import platformdirs
import platformdirs.windows
import pytest

from prefgui.game import folders


@pytest.fixture
def local_app_data(tmp_path, monkeypatch):
    """The folders are laid out as on Windows."""
    monkeypatch.delenv("PREFGUI_HOME")
    monkeypatch.setattr(platformdirs, "PlatformDirs", platformdirs.windows.Windows)
    monkeypatch.setattr(platformdirs.windows, "get_win_folder", lambda name: str(tmp_path))
    return tmp_path


@pytest.fixture
def old_cache(local_app_data):
    folder = local_app_data / "prefgui" / "prefgui" / "Cache"
    (folder / "packs").mkdir(parents=True)
    (folder / "packs" / "deck.zip").write_text("cards")
    return folder


def test_on_windows_everything_is_in_one_folder(local_app_data):
    assert folders.settings_folder() == folders.data_folder() == local_app_data / "prefgui"
    assert folders.cache_folder() == local_app_data / "prefgui" / "Cache"


def test_the_cache_of_release_1_0_0_is_moved(local_app_data, old_cache):
    assert (folders.cache_folder() / "packs" / "deck.zip").read_text() == "cards"
    assert [path.name for path in (local_app_data / "prefgui").iterdir()] == ["Cache"]


def test_an_old_cache_that_cannot_be_moved_is_used_where_it_is(old_cache, monkeypatch):
    def refuse(source, target):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    assert folders.cache_folder() == old_cache
