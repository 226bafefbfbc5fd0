import pytest

from prefgui.coach.puzzles import collection
from prefgui.coach.puzzles.solving import right_cards
from prefgui.game.settings import SettingsFile
from tests.ui.driver import wait_until
from tests.ui.lessons.pupil import Pupil, Typist


def named(key):
    return next(puzzle for puzzle in collection() if puzzle.key == key)


def solve(pupil, erring=False):
    """Returns the seats whose cards were played."""
    seats = set()
    while view := pupil.wait():
        deal = pupil.game.deal
        assert None not in pupil.table.card_scene.view.hands
        right = right_cards(deal, pupil.controller.tutor.puzzle.goal)
        if erring and (wrong := next((card for card in view.legal if card not in right), None)):
            assert not pupil.try_card(wrong)
            assert pupil.note.startswith(f"After the {pupil.table.words.of(wrong)}, ")
        assert pupil.try_card(right[-1])
        seats.add(deal.table.turn)
    return seats


@pytest.mark.parametrize(
    ("key", "player"),
    [
        ("easy-01", Typist),
        ("medium-05", Pupil),
        ("hard-04", Pupil),
        ("easy-12", Typist),
        ("classic-lasker", Pupil),
    ],
)
def test_a_wrong_card_is_refused_and_the_right_ones_solve_it(open_window, key, player):
    pupil, puzzle = player(open_window(pack="vienna").window), named(key)
    pupil.window.lessons.puzzles.begin(puzzle)
    assert "All hands lie face up." in pupil.note
    assert solve(pupil, erring=True) == set(puzzle.goal.seats)
    assert pupil.heading == "Solved!"
    assert SettingsFile().now.puzzles_done == (key,)


def test_from_the_list_to_the_next_unsolved_puzzle(open_window):
    pupil = Pupil(open_window(puzzles_done=("easy-02",)).window)
    pupil.wait()
    pupil.command("puzzles")
    assert pupil.button("✓ 2").accessibleName().startswith("Puzzle 2: Beat the contract")
    pupil.press("Continue")
    solve(pupil)
    assert pupil.heading == "Solved at the first try!"
    pupil.press("Next puzzle")
    assert pupil.game.deal == named("easy-03").deal


def test_a_hint_gives_the_suit_and_then_the_card_also_after_an_undo(open_window):
    pupil, puzzle = Pupil(open_window().window), named("master-01")
    key = right_cards(puzzle.deal, puzzle.goal)[0]
    pupil.window.lessons.puzzles.begin(puzzle)
    assert pupil.try_card(key)
    pupil.wait()
    pupil.command("undo")
    pupil.command("hint")
    wait_until(lambda: pupil.note.startswith(f"Look at the {pupil.table.words.of(key.suit)}."))
    assert not pupil.table.card_scene.hinted
    pupil.command("hint")
    assert pupil.pointed_out(key)


def test_a_puzzle_done_with_a_hint_is_not_counted_and_an_earlier_success_stays(open_window):
    pupil = Pupil(open_window(puzzles_done=("easy-02",)).window)
    for key in ("easy-01", "easy-02"):
        pupil.window.lessons.puzzles.begin(named(key))
        pupil.command("hint")
        wait_until(lambda: "face up" not in pupil.note)
        solve(pupil)
        assert pupil.heading == "Done, with a hint"
        assert pupil.table.words(named(key).theme.title) in pupil.accessible_text(pupil.panel)
    assert SettingsFile().now.puzzles_done == ("easy-02",)


def test_a_wrong_card_is_played_out_and_the_puzzle_comes_back(open_window):
    pupil, puzzle = Pupil(open_window().window), named("medium-07")
    pupil.window.lessons.puzzles.begin(puzzle)
    assert not pupil.try_card(min(set(pupil.wait().legal) - set(right_cards(puzzle.deal, puzzle.goal))))
    pupil.press("Show me")
    wait_until(lambda: pupil.note.endswith("The contract is lost."))
    assert pupil.table.card_scene.view.table.lost and pupil.game.deal == puzzle.deal
    pupil.press("Try again")
    solve(pupil)
    assert pupil.heading == "Solved!"


def test_the_next_puzzle_keeps_to_the_chosen_theme(open_window):
    pupil = Pupil(open_window().window)
    pupil.wait()
    pupil.command("puzzles")
    pupil.press("By theme")
    pupil.press("Draw trumps (0/4)")
    solve(pupil)
    pupil.press("Next puzzle")
    assert pupil.controller.tutor.puzzle.key == "easy-11"
