"""The opponents' levels and temperaments at the window."""

from dataclasses import replace

from prefgui.game import jobs
from prefgui.game.settings import SettingsFile
from prefgui.records import write
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.table.name_plate import NamePlate
from tests.game.test_level_advice import finished

TWO_WINS = "a beginner first", "b beginner first"


def at_the_ranking(open_window, **settings):
    record = finished(1, deals=7)
    rules = record.match.rules.changed(deals=12)
    driver = open_window(record=write(replace(record, match=replace(record.match, rules=rules))), **settings)
    driver.wait()
    driver.controller.end_match()
    return driver


def test_one_click_takes_the_suggested_level_for_this_and_later_matches(open_window):
    driver = at_the_ranking(open_window, recent_matches=TWO_WINS)
    old = driver.game.record
    assert "You have won 3 of your last 3 matches" in driver.panel.accessibleDescription()
    driver.press("Play at the level “Club player”")
    assert not driver.game.over and driver.game.record.names == old.names
    assert [player.bot for player in driver.game.record.players] == [player.bot and "club" for player in old.players]
    assert SettingsFile().now.bots == ("", "club", "club", "club")


def test_a_suggestion_that_was_passed_over_does_not_come_back(open_window):
    driver = at_the_ranking(open_window, recent_matches=TWO_WINS, levels_suggested=("b club",))
    assert driver.panel.level_strip is None and len(SettingsFile().now.recent_matches) == 3


def test_a_temperament_is_shown_kept_with_the_match_and_played(open_window, monkeypatch):
    driver = open_window(number=None, portraits=("student", "officer", "grandmother", "farmer"))
    driver.wait()
    driver.window.preferences.change(portraits=("student", "girl", "farmer", "lady"))
    record = driver.game.record
    assert [player.temperament for player in record.players] == ["", "bold", "careful"]

    asked = []
    monkeypatch.setattr(JobRunner, "run", lambda self, *job, **handlers: asked.append(job))
    resumed = open_window(record=write(record))
    resumed.make(resumed.wait().legal[0])
    plates = {plate.accessibleDescription() for plate in resumed.table.findChildren(NamePlate)}
    assert {"Beginner, plays boldly", "Beginner, plays carefully"} <= plates
    assert [(job[1], job[-1]) for job in asked if job[0] is jobs.bot_move] == [("beginner", "bold")]
