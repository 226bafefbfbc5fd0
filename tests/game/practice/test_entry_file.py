import json
import threading
from dataclasses import replace

import pytest

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.exercises import DrillScore, drill_file
from prefgui.game.practice.people import Person
from prefgui.words import Words

SCORE = DrillScore(Person("Živa"), Skill.BIDDING, 1, 2)


def holding(text):
    file = drill_file()
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_text(text)
    return file


def told(file):
    return " ".join(map(Words(), file.troubles))


def test_reading_creates_nothing_and_entries_come_back(home):
    assert drill_file().read() == [] and not list(home.iterdir())
    assert drill_file().update(lambda _: [SCORE])
    assert drill_file().read() == [SCORE]
    assert drill_file().update(lambda _: [], remove=SCORE.key) and drill_file().read() == []


def test_two_writers_lose_nothing():
    def count():
        for _ in range(15):
            drill_file().update(lambda old: [replace(SCORE, asked=old.get(SCORE.key, SCORE).asked + 1)])

    writers = [threading.Thread(target=count) for _ in range(2)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert drill_file().read()[0].asked == SCORE.asked + 30


@pytest.mark.parametrize("text", ["", '{"format": 1, "entries": [{', "[]", '{"format": 1}', "[" * 100_000])
def test_a_damaged_file_is_set_aside(text):
    file = holding(text)
    assert file.read() == [] and "damaged-1-drills.json" in told(file)
    assert file.path.with_name("damaged-1-drills.json").read_text() == text
    assert file.update(lambda _: [SCORE]) and file.read() == [SCORE]


def test_a_newer_file_is_left_alone():
    file = holding('{"format": 2, "rows": 7}')
    assert file.read() == [] and not file.update(lambda _: [SCORE])
    assert "newer prefgui" in told(file) and file.path.read_text() == '{"format": 2, "rows": 7}'


@pytest.mark.parametrize("fault", [{"right": 9}, {"asked": "2"}, {"skill": "dealing"}, {"right": float("nan")}])
def test_an_unreadable_entry_and_unknown_keys_stay(fault):
    bad = SCORE.to_json() | fault | {"name": "Bo"}
    file = holding(json.dumps({"format": 1, "more": 1, "entries": [bad, None, SCORE.to_json() | {"new": 5}]}))
    assert file.read() == [SCORE] and told(file).endswith("could not be read: 2.")
    file.update(lambda _: [replace(SCORE, asked=3)])
    expected = {"format": 1, "more": 1, "entries": [bad, None, SCORE.to_json() | {"asked": 3, "new": 5}]}
    assert json.dumps(json.loads(file.path.read_text())) == json.dumps(expected)


def test_a_failure_to_write_names_its_cause(home):
    (home / "practice").write_text("in the way")
    file = drill_file()
    assert not file.update(lambda _: [SCORE]) and told(file).startswith("Your practice could not be saved: ")
