"""What release 1.0.0 stored opens whole.

Its window wrote home-1.0.0/, with every setting changed and three copies running. home-1.0.0.json has the files' times,
and the matches and statistics as that release read them.
"""

import json
import os
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from prefgui import records
from prefgui.coach.lessons.courses import COURSES
from prefgui.coach.puzzles import collection
from prefgui.game import archive, history_index
from prefgui.game.draft import load_draft
from prefgui.game.match_store import MatchStore
from prefgui.game.settings import Settings, SettingsFile, rules_from_text
from prefgui.game.statistics import tally
from prefgui.rules import preset
from tests.ui import deals
from tests.ui.conftest import open_window as open_window

RELEASED = Path(__file__).with_name("home-1.0.0")
EXPECTED = json.loads(Path(__file__).with_name("home-1.0.0.json").read_bytes())
SETTINGS = json.loads((RELEASED / "settings.json").read_bytes())


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    for file, written in EXPECTED["written"].items():
        os.utime(home / file, ns=(written, written))


def facts(record):
    match = record.match
    return {
        "deals": len(match.settled),
        "moves": len(match.deal.moves),
        "results": list(map(str, match.results)),
        "assisted": sorted(record.assisted),
    }


def statistics():
    assert not [found for found in history_index.survey(archive.folder()) if isinstance(found, history_index.Damaged)]
    summaries = history_index.Cache(archive.folder()).summaries.values()
    players = {who for summary in summaries for who in summary.players}
    return {f"{who.name} {who.bot}".strip(): tally(summaries, who)._asdict() for who in players}


def test_every_setting_is_read_and_survives_a_change(home):
    settings = SettingsFile()
    assert settings.trouble is None
    read, usual = (json.loads(json.dumps(asdict(each))) for each in (settings.now, Settings()))
    for name in SETTINGS.keys() - {"format"}:
        assert read[name] == SETTINGS[name] != usual[name], name
    settings.change(cloth="blue")
    assert json.loads((home / "settings.json").read_bytes()) == SETTINGS | {"cloth": "blue"}


def test_the_saved_rule_sets_mean_the_same():
    settings = SettingsFile().now
    viennese, sochi = preset("viennese").changed(four_aces=True), preset("sochi").changed(pulya=20, players=4)
    assert {name: rules_from_text(text) for name, text in settings.tables.items()} == {
        "Stammtisch": viennese,
        "Дача": sochi,
    }
    assert list(map(rules_from_text, settings.house_rules.values())) == [viennese, sochi]
    assert settings.next_rules == sochi


def test_the_finished_lessons_and_puzzles_still_have_their_keys():
    settings = SettingsFile().now
    assert set(settings.lessons_done) <= {lesson.key for course in COURSES for lesson in course.lessons}
    assert set(settings.puzzles_done) <= {puzzle.key for puzzle in collection()}


def test_the_match_is_resumed_and_the_other_copys_is_reachable():
    store = MatchStore(SettingsFile().now)
    assert facts(store.game.record) == EXPECTED["resumed"]
    assert [facts(match.record) for match in store.waiting()] == [EXPECTED["waiting"]]
    assert not store.take_problems()


@pytest.mark.skipif(sys.platform == "win32", reason="the counts go with Linux's file times, finer than Windows keeps")
def test_the_statistics_are_the_same_and_keep_their_counts_of_mistakes():
    assert statistics() == EXPECTED["statistics"]


def test_the_statistics_are_the_same_from_the_records_alone():
    history_index.Cache(archive.folder()).path.unlink()
    uncounted = {"judged": 0, "mistakes": 0}
    assert statistics() == {who: figures | uncounted for who, figures in EXPECTED["statistics"].items()}


def test_a_match_of_the_history_is_found_under_its_old_name():
    paths = list(archive.folder().glob("*.pref"))
    assert [archive.store(records.load(path)) for path in paths] == paths
    assert len(paths) == 4


def test_the_deal_left_in_the_editor_comes_back():
    draft = load_draft()
    assert (draft.rules, len(draft.deal.moves)) == (preset("viennese"), 1)


def test_the_window_opens_on_the_match_with_nothing_to_report(open_window):
    driver = open_window(None, bots=tuple(SETTINGS["bots"]), sound=False)
    assert facts(driver.game.record) == EXPECTED["resumed"]
    assert driver.wait()
    assert driver.table.words.language == "de"
    assert not driver.table.notice.text.text()


def test_a_convention_that_was_taught_is_not_taught_again(open_window):
    """The setting holds checksums of the conventions' English wording."""
    defending = deals.TO_LEAD.replace("bot 2", "bot 1") + "moves: 7S QS 8S\n"
    driver = open_window(record=defending, coach="request", confirm_cards=False, sound=False)
    driver.wait()
    driver.click_card(deals.card("9D"))
    assert driver.game.deal.table.played[3].card == deals.card("9D")
