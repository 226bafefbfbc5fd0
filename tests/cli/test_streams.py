"""The commands in a process of their own. Elsewhere than on Windows, its streams are first made like those there."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.records.sample import CLEAN

LIKE_WINDOWS = """
import errno, io, sys
class FileIO(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None
io.FileIO = FileIO
sys.stdout, sys.stderr = [io.TextIOWrapper(io.BufferedWriter(FileIO(n, "w", False)), "cp1252") for n in (1, 2)]
from prefgui.cli import streams
streams.WINDOWS = True
"""
SYSTEMS = {"this system": ""} | ({} if sys.platform == "win32" else {"like Windows": LIKE_WINDOWS})
on_each_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)


@pytest.fixture
def prefgui(tmp_path, monkeypatch):
    (tmp_path / "a.pref").write_text(CLEAN.replace("Jürgen", "Győző Иванов"), encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    for name in ("PYTHONIOENCODING", "PYTHONUTF8", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, before="", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
        script = f"import sys\n{before}\nfrom prefgui.cli import main\nsys.exit(main())"
        command = [sys.executable, "-c", script, *arguments]
        return subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)

    return run


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_on_windows_piped_output_is_utf_8(prefgui):
    done = prefgui("replay", "a.pref", "нет.pref", before=SYSTEMS.get("like Windows", ""))
    assert "Győző Иванов".encode() in done.stdout
    assert done.stderr.startswith("нет.pref: ".encode())


def test_an_encoding_that_the_user_asks_for_is_kept(prefgui, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1251")
    assert "Gy\\u0151z\\u0151 Иванов".encode("cp1251") in prefgui("replay", "a.pref").stdout


@on_each_system
@pytest.mark.parametrize("command", ["replay a.pref", "arena random random --deals 1", "--help"])
def test_a_closed_pipe_ends_a_command_in_silence(prefgui, closed_pipe, system, command):
    done = prefgui(*command.split(), before=system, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (1, b"")


def test_the_results_are_printed_though_nobody_reads_the_errors(prefgui, closed_pipe):
    done = prefgui("replay", "absent.pref", "a.pref", stderr=closed_pipe)
    assert (done.returncode, done.stdout[:7]) == (1, b"a.pref:")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_a_full_disk_under_the_output_is_named(prefgui):
    with Path("/dev/full").open("wb") as full:
        done = prefgui("replay", "a.pref", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"prefgui: the output cannot be written: No space left on device\n")


def test_the_arena_plays_without_a_console(prefgui, tmp_path):
    arena = ["arena", "random", "random", "--deals", "2", "--jobs", "1"]
    assert json.loads(prefgui(*arena, "--json", before="sys.stderr = None").stdout)["deals"] == 2
    assert prefgui(*arena, "--save", "games", before="sys.stdout = sys.stderr = None").returncode == 0
    assert len(list((tmp_path / "games").iterdir())) == 6
