import json
from dataclasses import asdict, replace

import pytest

from prefgui.game.settings import Settings, SettingsFile
from tests.game.stages import full_disk


def test_settings_come_back_as_they_were_left():
    changes = {"rules": "sochi pulya=20", "names": ("#", "<b>", "Ж", ""), "trick_pause": -1, "tables": {"a": "balkan"}}
    SettingsFile().change(**changes)
    assert SettingsFile().now == Settings(**changes)


@pytest.mark.parametrize("content", [b"", b"{", b"[1]", b"\xff\x00\xfe", b'{"format": "1"}', b"[" * 100_000])
def test_a_damaged_file_is_set_aside(home, content):
    (home / "settings.json").write_bytes(content)
    settings = SettingsFile()
    assert settings.now == Settings()
    assert "damaged" in settings.trouble.text
    assert (home / "damaged-1-settings.json").read_bytes() == content


def test_an_unusable_value_is_named_and_the_rest_are_kept(home):
    stored = {"format": 1, "rules": "skat", "names": ["one"], "trick_pause": "long", "cloth": "blue"}
    (home / "settings.json").write_text(json.dumps(stored))
    settings = SettingsFile()
    assert settings.now == Settings(cloth="blue", names=("one", "", "", ""))
    assert dict(settings.trouble.arguments) == {"names": "rules, names, trick_pause"}


def test_a_newer_file_is_read_but_never_written(home):
    stored = json.dumps({"format": 2, "cloth": "wine", "future": 1})
    (home / "settings.json").write_text(stored)
    settings = SettingsFile()
    settings.change(speed="brisk")
    assert (settings.now.cloth, settings.now.speed) == ("wine", "brisk")
    assert "newer" in settings.trouble.text
    assert (home / "settings.json").read_text() == stored


def test_two_copies_keep_each_others_changes():
    one, other = SettingsFile(), SettingsFile()
    one.change(cloth="blue")
    other.change(speed="brisk")
    assert SettingsFile().now == Settings(cloth="blue", speed="brisk")


def test_two_copies_keep_each_others_rule_sets_and_progress():
    SettingsFile().change(tables={"old": "sochi", "changed": "sochi"})
    one, other = SettingsFile(), SettingsFile()
    one.change(tables={"changed": "rostov", "a": "balkan"}, lessons_done=("tricks",))
    other.change(tables=other.now.tables | {"b": "viennese"}, lessons_done=("trumps",))
    assert SettingsFile().now.tables.items() >= {"changed": "rostov", "a": "balkan", "b": "viennese"}.items()
    assert "old" not in SettingsFile().now.tables
    assert set(SettingsFile().now.lessons_done) == {"tricks", "trumps"}


@pytest.mark.parametrize("bad", ["skat", "sochi pulya=many", "sochi future=yes", "", 7, None, ["sochi"]])
@pytest.mark.parametrize("name", ["tables", "house_rules"])
def test_an_unreadable_rule_set_is_named_and_neither_it_nor_the_others_are_erased(home, name, bad):
    (home / "settings.json").write_text(
        json.dumps({"format": 1, name: {"good": "sochi", "bad": bad, "gone": "balkan"}})
    )
    settings = SettingsFile()
    assert getattr(settings.now, name) == {"good": "sochi", "gone": "balkan"}
    assert dict(settings.trouble.arguments) == {"names": f"{name} “bad”"}
    settings.change(**{name: {"good": "sochi", "new": "rostov"}})
    assert json.loads((home / "settings.json").read_text())[name] == {"good": "sochi", "bad": bad, "new": "rostov"}


def test_one_bad_entry_of_a_list_leaves_the_others(home):
    stored = {"format": 1, "names": ["Vera", 2, "Ilse", "Otto"], "lessons_done": ["tricks", {}, "trumps"]}
    (home / "settings.json").write_text(json.dumps(stored))
    assert SettingsFile().now == Settings(names=("Vera", "", "Ilse", "Otto"), lessons_done=("tricks", "trumps"))


@pytest.mark.parametrize("name", ["format", *asdict(Settings())])
def test_any_one_bad_setting_leaves_all_the_others(home, name):
    chosen = Settings(rules="sochi", tables={"a": "balkan"}, cloth="blue", sound=True, puzzles_done=("one",))
    (home / "settings.json").write_text(json.dumps({"format": 1} | asdict(chosen) | {name: 1.5}))
    settings = SettingsFile()
    assert settings.trouble
    settings.change(geometry="moved")
    usual = {name: getattr(Settings(), name)} if name != "format" else {}
    assert SettingsFile().now == replace(chosen, **usual | {"geometry": "moved"})


def test_a_change_that_could_not_be_written_goes_with_the_next(home):
    settings = SettingsFile()
    with full_disk(home.name):
        settings.change(tables={"a": "balkan"})
    assert "could not be saved" in settings.trouble.text
    settings.change(cloth="blue")
    assert SettingsFile().now == Settings(tables={"a": "balkan"}, cloth="blue")


def test_a_file_that_is_damaged_while_the_program_runs_is_written_anew(home):
    settings = SettingsFile()
    settings.change(tables={"a": "balkan"})
    (home / "settings.json").write_text("{")
    settings.change(cloth="blue")
    assert SettingsFile().now == Settings(tables={"a": "balkan"}, cloth="blue")
