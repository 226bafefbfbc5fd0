import pytest
from PySide6.QtCore import Qt

from prefgui.coach.lessons import COURSE
from prefgui.coach.lessons.scoring import WHOLE_DEAL
from prefgui.game.settings import SettingsFile
from prefgui.rules import Card
from tests.ui.driver import wait_until
from tests.ui.lessons.pupil import Pupil, Typist


def test_the_whole_course_from_the_first_start_with_every_kind_of_mistake(open_window):
    pupil = Pupil(open_window(number=None, welcomed=False).window)
    assert pupil.heading == "Welcome to Préférence"
    pupil.press("Teach me")
    for number, lesson in enumerate(COURSE, 1):
        assert pupil.learn(erring=True) or lesson is WHOLE_DEAL
        assert pupil.heading == f"Lesson {number} of {len(COURSE)} done"
        assert SettingsFile().now.lessons_done == tuple(each.key for each in COURSE[:number])
        pupil.press("New match…" if lesson is COURSE[-1] else "Next lesson")
    assert SettingsFile().now.welcomed
    assert pupil.window.settings_dialog.starting


def test_play_goes_straight_to_a_match(open_window):
    typist = Typist(open_window(number=None, welcomed=False).window)
    typist.press("Play")
    assert typist.wait() and not typist.game.practice
    assert SettingsFile().now.welcomed


@pytest.mark.parametrize("title", ["1. Tricks", "3. Counting winners", "4. The auction", "5. The talon"])
def test_by_keyboard_alone_with_every_word_announced(open_window, title):
    typist, heard = Typist(open_window().window), []
    typist.table.announced.connect(heard.append)
    typist.wait()
    typist.command("lessons")
    typist.press(title)

    def listen():
        assert not typist.note or typist.note in heard

    assert typist.learn(erring=True, watch=listen)


def test_the_list_shows_progress_and_continues_from_it(open_window):
    typist = Typist(open_window(lessons_done=("tricks", "no such lesson")).window)
    typist.wait()
    typist.command("lessons")
    assert typist.panel.accessibleDescription() == f"1 of {len(COURSE)} done"
    typist.reach(typist.button("✓ 1. Tricks"))
    assert typist.button("✓ 1. Tricks").accessibleName() == "Lesson 1: Tricks, done"
    typist.key(Qt.Key.Key_Down)
    typist.key(Qt.Key.Key_Right)
    assert typist.button("5. The talon").hasFocus()
    typist.key(Qt.Key.Key_Escape)
    assert not typist.panel and typist.controller.asking
    typist.command("lessons")
    typist.press("Continue")
    assert typist.table.words(typist.controller.title) == "Lesson 2: Trumps"


def test_a_move_can_be_taken_back_and_the_match_waits(open_window):
    pupil = Pupil(open_window().window)
    pupil.wait()
    match = pupil.game.record
    pupil.window.lessons.course.begin(0)
    pupil.press("Go on")
    pupil.press("Go on")
    first = pupil.note
    pupil.make(Card.named("AH"))
    pupil.wait()
    pupil.command("undo")
    pupil.press("Go on")
    pupil.press("Go on")
    assert pupil.note == first
    pupil.command("back")
    assert pupil.game.record == match


def test_a_lesson_follows_a_change_of_pack(open_window):
    pupil = Pupil(open_window().window)
    pupil.window.lessons.course.begin(1)
    assert "spades" in pupil.note
    pupil.window.preferences.change(pack="tell")
    wait_until(lambda: "leaves" in pupil.note)
    pupil.learn()
    pupil.press("Play a match")
    assert pupil.wait() and not pupil.window.matches.showing_other_game


def test_the_coach_advises_in_the_whole_deal_even_when_switched_off(open_window):
    pupil = Pupil(open_window(coach="off").window)
    pupil.window.lessons.course.begin(COURSE.index(WHOLE_DEAL))
    pupil.wait()
    pupil.press("Go on")
    view = pupil.wait()
    pupil.command("hint")
    wait_until(lambda: any(pupil.pointed_out(move) for move in view.legal))


def test_play_on_the_welcome_follows_settings_made_meanwhile(open_window):
    pupil = Pupil(open_window(welcomed=False).window)
    pupil.window.preferences.change(rules="balkan deals=3")
    pupil.press("Play")
    assert pupil.game.match.rules == pupil.window.preferences.now.next_rules
