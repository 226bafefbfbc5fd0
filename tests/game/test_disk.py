import os
import stat
import sys
from pathlib import Path

import pytest

from prefgui.game import disk
from tests.game.stages import full_disk

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes, links and pipes")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "match.pref").write_text("old")
    return tmp_path / "match.pref"


def test_a_read_only_file_is_refused_whoever_asks(file):
    file.chmod(0o444)
    with pytest.raises(disk.ProtectedFile) as refusal:
        disk.write_atomically(file, "new")
    assert disk.cause(refusal.value).text == "the file is read-only"
    assert file.read_text() == "old"


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666, 0o755])
def test_the_mode_is_kept_and_never_wider_meanwhile(file, mode, monkeypatch):
    meanwhile = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: meanwhile.append(stat.S_IMODE(os.fstat(descriptor).st_mode)))
    file.chmod(mode)
    disk.write_atomically(file, "new")
    assert (stat.S_IMODE(file.stat().st_mode), file.read_text()) == (mode, "new")
    assert meanwhile[0] & ~mode == 0


@posix
def test_a_link_is_followed_and_stays_a_link(file, tmp_path):
    (tmp_path / "link.pref").symlink_to(file)
    disk.write_atomically(tmp_path / "link.pref", "new")
    assert (tmp_path / "link.pref").is_symlink()
    assert file.read_text() == "new"


@posix
@pytest.mark.parametrize("make", [lambda path: os.mkfifo(path), os.mkdir, lambda path: path.symlink_to(path)])
def test_what_is_no_file_is_left_alone(tmp_path, make):
    make(tmp_path / "odd")
    with pytest.raises(OSError, match="odd"):
        disk.write_atomically(tmp_path / "odd", "new")
    assert not (tmp_path / "odd").is_file()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(file):
    with full_disk(file.parent.name), pytest.raises(OSError, match="No space"):
        disk.write_atomically(file, "new")
    assert [path.read_text() for path in file.parent.iterdir()] == ["old"]


def test_a_name_as_long_as_the_system_allows_can_be_written(tmp_path):
    path = tmp_path / ("Ж" * 60 + ".pref" if sys.platform == "win32" else "🂡" * 62 + ".pref")
    disk.write_atomically(path, "new")
    assert path.read_text() == "new"


def test_a_file_that_another_program_holds_is_tried_again_but_not_for_ever(file, monkeypatch):
    real, waits, refusals = Path.replace, [], [3]

    def held(source, target):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(13, "The file is being used by another process")
        return real(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(disk.time, "sleep", waits.append)
    disk.write_atomically(file, "new")
    assert (file.read_text(), len(waits)) == ("new", 3)
    refusals[0] = 1000
    with pytest.raises(PermissionError):
        disk.write_atomically(file, "newer")
    assert sum(waits) < 0.5
