"""Every file that the player names is written alike."""

import stat
import sys

import pytest

from prefgui import records
from prefgui.ui.gif.export import export_gif
from prefgui.ui.scoresheet.saving import SheetSaver
from tests.ui import deals
from tests.ui.driver import wait_until

CONCEDED = deals.TO_START + "moves: concede\n"


def export(window, kind, path):
    record, words, ended = records.read(CONCEDED), window.table.words, []
    if kind == "pref":
        window.files.save(path)
        return
    if kind == "gif":
        export_gif(window, window.table.art, words, record, 0, path).ended.connect(ended.append)
    else:
        saver = SheetSaver(window)
        saver.ended.connect(ended.append)
        saver.save(kind, record, words, path)
    wait_until(lambda: ended)


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")
@pytest.mark.parametrize("kind", ["pref", "csv", "pdf", "gif"])
def test_an_export_follows_a_link_and_keeps_the_mode(open_window, tmp_path, kind):
    private, link = tmp_path / "private", tmp_path / "link"
    private.touch(0o600)
    link.symlink_to(private)
    export(open_window(record=CONCEDED).window, kind, link)
    assert link.is_symlink()
    assert private.read_bytes()
    assert stat.S_IMODE(private.stat().st_mode) == 0o600


@pytest.mark.parametrize("kind", ["pref", "csv", "pdf", "gif"])
def test_an_export_refuses_a_read_only_file_even_for_an_administrator(open_window, tmp_path, kind):
    (tmp_path / "locked").touch(0o444)
    export(open_window(record=CONCEDED).window, kind, tmp_path / "locked")
    assert not (tmp_path / "locked").read_bytes()
