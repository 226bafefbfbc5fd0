import pytest
from PySide6.QtCore import Qt

from prefgui.coach.lessons import scoring
from prefgui.coach.lessons.courses import AUSTRIAN, RUSSIAN, SERBIAN
from prefgui.coach.principles import Principle
from prefgui.game.settings import SettingsFile
from prefgui.rules import Card, Phase
from prefgui.ui.table.spots import Moment
from tests.ui.driver import wait_until
from tests.ui.lessons.pupil import Pupil, Typist

COURSE = AUSTRIAN.lessons


def test_the_whole_course_from_the_first_start_with_every_kind_of_mistake(open_window):
    pupil, lessons = Pupil(open_window(number=None, welcomed=False).window), COURSE
    assert pupil.heading == "Welcome to Préférence"
    pupil.press("Teach me")
    for number, lesson in enumerate(lessons, 1):
        assert pupil.learn(erring=True)
        assert pupil.heading == f"Lesson {number} of {len(lessons)} done"
        assert SettingsFile().now.lessons_done == tuple(each.key for each in lessons[:number])
        pupil.press("New match…" if lesson is lessons[-1] else "Next lesson")
    assert SettingsFile().now.welcomed
    assert pupil.window.settings_dialog.starting


@pytest.mark.parametrize(("rules", "course"), [("serbian", SERBIAN), ("leningrad", RUSSIAN)])
def test_a_sheet_game_is_taught_at_its_own_table_from_the_first_trick(open_window, rules, course):
    pupil = Pupil(open_window(number=None, welcomed=False, rules=rules).window)
    pupil.press("Teach me")
    assert pupil.game.match.rules.parlance is pupil.window.preferences.now.next_rules.parlance
    own = [lesson for lesson in course.basics[1:-1] if lesson.key not in {each.key for each in COURSE}]
    for lesson in own:
        pupil.window.lessons.course.begin(course, course.lessons.index(lesson))
        assert pupil.learn(erring=True)
    assert SettingsFile().now.lessons_done == tuple(lesson.key for lesson in own)


def test_a_lost_contract_does_not_pass_the_last_lesson(open_window):
    pupil = Pupil(open_window().window)
    pupil.window.lessons.course.begin(AUSTRIAN, len(AUSTRIAN.basics) - 1)
    pupil.learn(choose=lambda view: min(view.legal, key=lambda card: (card.suit is not view.table.trump, card.rank)))
    assert pupil.heading == "Not this time" and not SettingsFile().now.lessons_done
    pupil.press("Once more")
    assert pupil.wait().table.phase is Phase.AUCTION


def test_an_animated_trick_is_not_gathered_before_it_is_spoken_of(open_window):
    pupil, moments = Pupil(open_window(speed="brisk").window), []
    pupil.window.lessons.play_principle(Principle.CASH)
    pupil.wait()
    pupil.table.card_scene.arranged.connect(lambda: moments.append(pupil.table.card_scene.moment))
    pupil.make(Card.named("AS"))
    wait_until(lambda: pupil.button("Go on"))
    assert len(pupil.on_the_cloth) == 3 and Moment.GATHERED not in moments
    pupil.press("Go on")
    wait_until(lambda: pupil.panel)
    assert not pupil.on_the_cloth


def test_the_claim_that_is_taught_can_be_made(open_window):
    pupil = Pupil(open_window().window)
    pupil.window.lessons.course.begin(AUSTRIAN, COURSE.index(scoring.CLAIMS))
    pupil.press("4")
    pupil.command("claim")
    pupil.press("The rest are mine")
    wait_until(lambda: pupil.game.deal.finished)
    pupil.learn()
    assert SettingsFile().now.lessons_done == ("claims",)


def test_the_list_leads_to_the_other_courses(open_window):
    pupil = Pupil(open_window().window)
    pupil.command("lessons")
    pupil.press("The Russian game")
    pupil.press("1. Tricks")
    assert pupil.game.match.rules.variant == "sochi"


def test_a_position_of_the_book_is_played_at_the_table_and_ticked(open_window):
    pupil = Pupil(open_window().window)
    pupil.command("book")
    book = pupil.window.tool_windows.book()
    book.show_page(Principle.DRAW_TRUMPS.value)
    pupil.press("Play this position", book)
    assert pupil.learn(erring=True) and not book.isVisible()
    pupil.press("Read on")
    assert book.isVisible() and book.page == Principle.DELAY_TRUMPS.value
    assert book.contents.item(book.contents.currentRow() - 1).text() == "✓ Draw trumps"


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
    pupil.window.lessons.course.begin(AUSTRIAN, 0)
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
    pupil.window.lessons.course.begin(AUSTRIAN, 1)
    assert "spades" in pupil.note
    pupil.window.preferences.change(pack="tell")
    wait_until(lambda: "leaves" in pupil.note)
    pupil.learn()
    pupil.press("Play a match")
    assert pupil.wait() and not pupil.window.matches.showing_other_game


def test_the_coach_advises_in_the_whole_deal_even_when_switched_off(open_window):
    pupil = Pupil(open_window(coach="off").window)
    pupil.window.lessons.course.begin(AUSTRIAN, len(AUSTRIAN.basics) - 1)
    while (view := pupil.wait()).table.phase is not Phase.PLAY:
        pupil.make(pupil.controller.tutor.scene.cue(pupil.game.deal).move.right_moves(pupil.game.deal)[0])
    pupil.command("hint")
    wait_until(lambda: any(pupil.pointed_out(move) for move in view.legal))


def test_play_on_the_welcome_follows_settings_made_meanwhile(open_window):
    pupil = Pupil(open_window(welcomed=False).window)
    pupil.window.preferences.change(rules="balkan deals=3")
    pupil.press("Play")
    assert pupil.game.match.rules == pupil.window.preferences.now.next_rules
