import os
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from filelock import FileLock, Timeout

from prefgui import records
from prefgui.game import archive, autosave
from prefgui.game.autosave import Slot
from prefgui.game.game import Game
from prefgui.game.match_store import MatchStore
from prefgui.game.record_store import UnsavedPlay
from prefgui.game.settings import Settings
from prefgui.records import Player
from prefgui.rules import preset
from tests.game.stages import earlier, full_disk, kill, move, new_game, play, read_only_disk


def started():
    store = MatchStore(Settings())
    store.save()
    return store


def playing(number=1, deals=2):
    store = started()
    store.start(new_game(number), abandon=False)
    play(store.game, deals)
    store.save()
    return store


def history():
    return sorted(len(records.load(path).match.settled) for path in archive.folder().glob("*.pref"))


def waiting(store):
    return [match.record.number for match in store.waiting()]


def told(store):
    return " ".join(problem.text for problem in store.take_problems())


def test_an_earlier_save_of_a_finished_match_does_not_shorten_the_history():
    store = playing(deals=4)
    store.start(Game(earlier(store.game.record, 2)), abandon=True)
    store.start(new_game(2), abandon=True)
    assert history() == [4]
    assert waiting(store) == []


@pytest.mark.parametrize("end", [MatchStore.close, kill])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_second_copy_in_which_nobody_played_does_not_hide_the_match(end, order):
    copies = playing(), started()
    assert copies[1].game.record.number != 1
    for index in order:
        end(copies[index])
    assert started().game.record == copies[0].game.record
    assert len(autosave.filled_slots()) == 1


@pytest.mark.parametrize("end", [MatchStore.close, kill])
@pytest.mark.parametrize("last", [0, 1])
def test_the_match_last_played_comes_back_and_the_other_waits(end, last):
    copies = playing(1), playing(2)
    assert waiting(copies[0]) == []
    play(copies[last].game, 3)
    copies[last].save()
    copies[1 - last].save()  # as when a computer player moves
    end(copies[last])
    end(copies[1 - last])
    store = started()
    assert (store.game.record, waiting(store)) == (copies[last].game.record, [2 - last])


def test_an_unfinished_match_comes_back_rather_than_one_that_another_copy_finished():
    first, second = playing(1), playing(2, deals=4)
    second.close()
    first.close()
    assert started().game.record.number == 1
    assert history() == [4]


def test_with_no_note_of_the_last_played_the_latest_unfinished_match_comes_back():
    for slot, (number, deals, written) in enumerate([(1, 1, 100), (2, 1, 300), (3, 1, 200), (4, 0, 400)], 1):
        Slot(path := autosave.folder() / f"match-{slot}.pref").write(play(new_game(number), deals).record)
        os.utime(path, (written, written))
    store = started()
    assert (store.game.record.number, waiting(store)) == (2, [3, 1])


def test_a_new_match_comes_back_though_an_older_one_waits():
    store = playing(1)
    store.start(new_game(2), abandon=False)
    kill(store)
    store = started()
    assert (store.game.record.number, waiting(store), history()) == (2, [1], [])


def test_any_number_of_matches_wait_and_each_can_be_resumed():
    store = started()
    for number in range(1, 21):
        store.start(play(new_game(number), 1), abandon=False)
    store.resume(next(match for match in store.waiting() if match.record.number == 7))
    assert store.game.record == play(new_game(7), 1).record
    assert sorted(waiting(store)) == [number for number in range(1, 21) if number != 7]


def test_a_match_that_another_copy_took_meanwhile_is_not_resumed_twice():
    store = playing(1)
    store.start(new_game(2), abandon=False)
    (match,) = store.waiting()
    other = started()
    store.resume(match)
    assert (store.game.record.number, other.game.record.number) == (2, 1)
    assert "another window" in told(store)
    play(other.game, 3)
    other.save()
    other.close()
    store.resume(match)
    assert store.game.record == other.game.record


def test_a_match_that_the_history_refuses_stays_reachable_and_goes_there_later():
    with full_disk("history"):
        store = playing(1)
        store.start(play(new_game(2), 4), abandon=True)
        store.start(new_game(3), abandon=True)
    assert "in the history: {cause}. You have a match waiting" in told(store)
    assert sorted(waiting(store)) == [1, 2]
    store.close()
    assert (waiting(started()), history()) == ([1], [4])


@pytest.mark.parametrize("abandon", [True, False])
def test_play_that_cannot_be_saved_is_dropped_only_with_leave(abandon):
    store = playing(1)
    game, saved = store.game, store.game.record
    with full_disk("history", "autosave"):
        play(game, 3)
        store.save()
        store.save()
        assert told(store).count("cannot be saved automatically") == 1
        assert store.unsaved
        with pytest.raises(UnsavedPlay):
            store.start(new_game(2), abandon)
        assert store.game is game
        store.start(new_game(2), abandon, discard=True)
    store.save()
    assert [match.record for match in store.waiting()] == [saved]


def test_a_refused_resume_leaves_the_other_match_free():
    store = playing(1)
    store.start(new_game(2), abandon=False)
    with full_disk("autosave"), pytest.raises(UnsavedPlay):
        play(store.game, 1)
        store.resume(store.waiting()[0])
    assert started().game.record.number == 1


def test_a_file_of_the_players_own_counts_as_saved_until_play_goes_on():
    with full_disk("autosave"):
        store = playing()
        store.exported(store.game.record)
        assert not store.unsaved
        play(store.game, 3)
        assert store.unsaved
        play(store.game, 4)
        store.save()
        assert not store.unsaved  # it is in the history


def test_a_persons_move_in_the_first_deal_is_worth_a_question_but_the_computers_is_not():
    store = started()
    store.start(new_game(), abandon=True)
    move(store.game, Random(1))
    assert store.unsaved
    store.save()
    move(store.game, Random(1))
    assert not store.unsaved


def test_a_read_only_home_resumes_and_saves_again_when_it_can():
    first = playing()
    first.close()
    with read_only_disk():
        store = started()
        assert store.game.record == first.game.record
        assert not store.unsaved
    play(store.game, 3)
    store.save()
    assert [slot.read() for slot in autosave.filled_slots()] == [store.game.record]


def test_a_match_read_without_its_lock_never_overwrites_what_another_copy_played():
    playing().close()
    with read_only_disk():
        store = started()
    other = started()
    play(other.game, 3)
    other.save()
    other.close()
    os.utime(autosave.filled_slots()[0].path, (2e9, 2e9))  # the clock of a file system can be coarse
    store.save()
    assert [match.record for match in store.waiting()] == [other.game.record]


def test_a_damaged_slot_is_set_aside_and_the_next_match_comes_back():
    playing().close()
    (autosave.folder() / "match-2.pref").write_text("variant: torn")
    store = started()
    assert store.game.record.number == 1
    assert "could not be resumed" in told(store)
    assert (autosave.folder() / "damaged-1-match-2.pref").read_text() == "variant: torn"


def test_a_last_deal_taken_back_and_played_again_is_one_match_in_the_history():
    store = playing(deals=4)
    first_ending = store.game.match
    for _ in range(5):
        store.game.undo()
        store.save()
    play(store.game, 4, seed=3)
    store.save()
    assert store.game.match != first_ending
    assert [records.load(path) for path in archive.folder().glob("*.pref")] == [store.game.record]


def test_the_deals_of_a_watched_match_are_kept_too():
    store = started()
    store.start(play(Game.new(preset("austrian"), (Player("", "beginner"),) * 3), 2), abandon=True)
    store.start(new_game(), abandon=True)
    assert history() == [2]


def test_what_a_killed_copy_was_writing_is_cleared_away():
    kill(playing())
    (autosave.folder() / ".match-1.pref.123.part").write_text("half")
    started()
    assert not list(autosave.folder().glob("*.part"))


def test_a_lock_that_cannot_be_opened_costs_only_its_slot():
    (autosave.folder() / "match-1.lock").mkdir(parents=True)
    store = playing()
    assert (store.unsaved, told(store)) == (False, "")


def test_a_read_only_folder_that_only_times_the_lock_out_as_on_windows_is_resumed():
    playing().close()
    with (
        patch.object(FileLock, "acquire", side_effect=Timeout("lock")),
        patch.object(Path, "touch", side_effect=PermissionError(13, "Access is denied")),
    ):
        store = started()
    assert store.game.record.number == 1
    assert "cannot be saved automatically" in told(store)
