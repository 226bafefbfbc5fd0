from dataclasses import replace
from random import Random

import pytest

from prefgui.records import Player, Record, Scribe, load, read, tidy_name, write
from prefgui.rules import preset
from tests.records.sample import CLEAN
from tests.rules.random_matches import random_play

NAMES = [
    "<b>Anna</b> &amp;",
    "# 1 fan",
    "Karl # der Große",
    "deal 2",
    "variant: sochi",
    "=SUM(A1)",
    "{who} {0} %s \\n",
    "Анастасия",
    "李小龍",
    "\u200fمريم\u200f",
    "👨\u200d👩\u200d👧",
    "e\u0301 ﬁ Ｗ",
    "two  spaces\xa0and\u2003more\u200b",
    "Ж" * 1000,
]


def saved(record, folder):
    file = folder / "match.pref"
    file.write_text(write(record), encoding="utf-8")
    return load(file)


def test_a_clean_record_is_written_as_it_came():
    assert write(read(CLEAN)) == CLEAN


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_survives_saving(tmp_path, name):
    record = replace(read(CLEAN), players=(Player(name), Player(), Player(name, "expert")))
    assert saved(record, tmp_path) == record


@pytest.mark.parametrize(
    "name", ["  Anna\tB ", "Anna\nB", "Anna\rB\x1a", "Anna\u2028B", "Anna\0B", "Anna\ud800B"], ids=ascii
)
def test_a_name_is_kept_on_one_line(tmp_path, name):
    record = replace(read(CLEAN), players=(Player(name),) * 3)
    assert saved(record, tmp_path).names[0] == tidy_name(name) == "Anna B"


def test_the_programs_own_keys_and_unknown_ones_survive(tmp_path):
    record = replace(
        read(CLEAN),
        number=0,
        date="2026-03-01T19:30:00+01:00",
        stopped=True,
        assisted=frozenset({1}),
        notes=(("event", "Café Central #3"),),
    )
    assert saved(record, tmp_path) == record


def test_a_scribe_keeps_up_with_moves_made_and_taken_back():
    scribe, matches = Scribe(), list(random_play(Random(1), preset("croatian"), deals=3))
    for match in (*matches[::5], *matches[::-7]):
        assert scribe.write(Record.of(match)) == write(Record.of(match))
