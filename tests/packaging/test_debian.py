"""The parts of the .deb that can be tried without a bundle. `packaging/release` checks the whole."""

import sys
from pathlib import Path

import pytest

from bundles.debian import manual, package
from prefgui.cli import COMMANDS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the .deb is made on Linux")


def test_the_manual_page_has_every_command_with_its_flags(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    page = manual.manual_page([sys.executable, "-m", "prefgui"], "7.8.9")
    assert [line[4:] for line in page.splitlines() if line.startswith(".SS ")] == list(COMMANDS)
    assert r"\-\-value\-only" in page and "prefgui 7.8.9" in page


def test_every_override_of_lintian_stands_under_its_reason():
    above = ""
    for line in (package.HERE / "lintian-overrides").read_text(encoding="utf-8").splitlines():
        assert line.startswith("# ") or above.startswith("# ") or line.split()[:2] == above.split()[:2], line
        above = line
