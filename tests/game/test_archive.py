from dataclasses import replace

import pytest

from prefgui.game import archive
from prefgui.game.game import Game
from prefgui.records import Player, load
from tests.game.stages import earlier, new_game, play, read_only_disk

WHOLE = play(new_game(), 4).record
ABANDONED = replace(earlier(WHOLE, 2), stopped=True)
BRANCH = play(Game(earlier(WHOLE, 2)), 4, seed=9).record


def stored():
    return [load(path) for path in sorted(archive.folder().glob("*.pref"), key=lambda path: path.stem)]


def test_a_match_replaces_the_file_that_it_continues():
    assert archive.store(ABANDONED) == archive.store(WHOLE)
    assert stored() == [WHOLE]


def test_an_earlier_stage_leaves_the_later_one_alone():
    assert archive.store(WHOLE) == archive.store(ABANDONED)
    assert stored() == [WHOLE]


def test_a_match_that_went_another_way_is_kept_beside_the_first_and_only_once():
    for record in (WHOLE, replace(earlier(BRANCH, 3), stopped=True), BRANCH, BRANCH, WHOLE):
        archive.store(record)
    assert stored() == [WHOLE, BRANCH]


def test_a_last_deal_that_was_taken_back_is_replaced_but_no_other_file():
    other_ending = play(Game(earlier(WHOLE, 3)), 4, seed=5).record
    archive.store(BRANCH)
    archive.store(WHOLE)
    archive.store(other_ending, undone=WHOLE)
    assert stored() == [BRANCH, other_ending]


@pytest.mark.parametrize("change", [{"number": 2}, {"date": "2026-03-02"}, {"players": (Player("Ilse"),) * 3}])
def test_the_same_deals_in_another_match_replace_nothing(change):
    assert archive.store(ABANDONED) != archive.store(replace(WHOLE, **change))


def test_a_damaged_or_read_only_file_of_the_match_is_never_replaced():
    first = archive.store(ABANDONED)
    first.write_text("variant: torn")
    second = archive.store(ABANDONED)
    second.chmod(0o444)
    assert load(archive.store(WHOLE)) == WHOLE
    assert (first.read_text(), load(second)) == ("variant: torn", ABANDONED)


@pytest.mark.parametrize("date", ["", "../../elsewhere", "9" * 500])
def test_any_date_gives_a_file_in_the_history(date):
    assert archive.store(replace(WHOLE, date=date)).parent == archive.folder()


def test_a_read_only_history_refuses_only_what_it_lacks():
    archive.store(WHOLE)
    with read_only_disk():
        archive.store(WHOLE)
        with pytest.raises(OSError, match="Read-only"):
            archive.store(BRANCH)
