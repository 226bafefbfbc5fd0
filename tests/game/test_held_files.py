"""Every kind of file is written, though a virus scanner has it open just then."""

import re
from pathlib import Path

import pytest

import prefgui
from prefgui.cli import arena, sheet
from prefgui.coach.practice.skills import Skill
from prefgui.game import archive, autosave
from prefgui.game.practice.exercises import DrillScore, drill_file
from prefgui.game.practice.people import Person
from prefgui.game.settings import SettingsFile
from tests.game.scanner import scanning
from tests.game.stages import earlier, new_game, play


@pytest.fixture(scope="module")
def record():
    game = new_game()
    play(game, 2)
    return game.record


def test_only_one_module_writes_files():
    """So what holds for it holds for all. The history's cache is also appended to, and can do without a line."""
    writing = re.compile(r"""\.write_(text|bytes)\(|QSaveFile|shutil|os\.(replace|rename)|open\([^)]*"[wax]b?\+?\"""")
    package = Path(prefgui.__file__).parent
    found = {path.name for path in package.rglob("*.py") if writing.search(path.read_text(encoding="utf-8"))}
    assert found == {"disk.py", "history_index.py", "streams.py"}  # the last opens the null device


def test_an_autosave_is_replaced_and_deleted(record):
    slot = autosave.empty_slot()
    slot.write(earlier(record, 1))
    with scanning(slot.path):
        slot.write(record)
    assert len(slot.read().match.settled) == 2
    with scanning(slot.path):
        slot.delete()
    assert not slot.path.exists()
    slot.unlock()


def test_a_match_in_the_history_is_continued(record):
    path = archive.store(earlier(record, 1))
    with scanning(path):
        assert archive.store(record) == path
    assert "deal 2" in path.read_text(encoding="utf-8")


def test_settings_are_changed_and_damaged_ones_set_aside(home):
    SettingsFile().change(language="de")
    with scanning(home / "settings.json"):
        SettingsFile().change(language="hu")
    assert SettingsFile().now.language == "hu"
    (home / "settings.json").write_text("{")
    with scanning(home / "settings.json"):
        SettingsFile()
    assert (home / "damaged-1-settings.json").read_text() == "{"


def test_practice_is_recorded():
    first, second = (DrillScore(Person(name), Skill.BIDDING, 1, 2) for name in ("Anna", "Bruno"))
    drill_file().update(lambda _: [first])
    with scanning(drill_file().path):
        drill_file().update(lambda _: [second])
    assert second in drill_file().read()


def test_the_commands_replace_their_files(qapp, tmp_path):
    game, picture = tmp_path / "deal-1-seat-1.pref", tmp_path / "sheet.png"
    game.touch(), picture.touch()
    with scanning(game):
        assert arena.main(["random", "random", "--deals", "1", "--save", str(tmp_path)]) == 0
    with scanning(picture):
        assert sheet.main(["vienna", str(picture), "--height", "40", "--indices", "none"]) == 0
    assert game.read_bytes().startswith(b"format: 1") and picture.read_bytes().startswith(b"\x89PNG")
