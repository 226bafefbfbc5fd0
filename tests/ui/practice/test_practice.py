import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.exercises import drill_file, exercise_file
from prefgui.game.practice.judged_deals import JudgedDeal, RightOutOf, progress_file
from prefgui.game.practice.people import Person
from prefgui.rules import Phase
from prefgui.ui.common import controls
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.review import Review
from prefgui.words import LANGUAGES
from tests.ui.driver import sensibly, wait_until


def play_badly(driver):
    rng = random.Random(4)  # in match 5, just one of its cards is a mistake
    driver.play_deal(lambda view: rng.choice(view.legal) if view.table.phase is Phase.PLAY else sensibly(view))


def opened(driver):
    driver.command("practice")
    launcher = driver.window.practice
    wait_until(lambda: not launcher.dialog.runner.busy)
    return launcher


def begin(driver, launcher, button):
    button.click()
    wait_until(lambda: launcher.dialog is None)
    driver.wait()
    return driver.controller.tutor


def answer(driver, move):
    driver.make(move)
    wait_until(lambda: driver.controller.tutor.feedback and driver.controller.tutor.feedback.answer == move)
    return driver.table.coach.note.text()


def busy(driver):
    return [runner for runner in driver.window.findChildren(JobRunner) if runner.busy]


def test_the_settlement_offers_the_mistake_and_no_button_moves(open_window):
    driver = open_window(5, size=(910, 480))
    play_badly(driver)
    panel, buttons = driver.panel, list(driver.panel.stops)
    QApplication.processEvents()
    places = [button.mapTo(driver.window, button.rect().center()) for button in buttons]
    wait_until(lambda: "expert scored" in panel.summary.text.text() and not busy(driver))
    assert "The mistake: the " in panel.summary.text.text() and panel.summary.button in panel.stops
    assert places == [button.mapTo(driver.window, button.rect().center()) for button in buttons]
    driver.press("Show me")
    review = driver.window.tool_windows.open[Review]
    assert review.comment.text().startswith("A mistake")  # at once, from the settlement
    wait_until(lambda: review.step in review.reviewed.verdicts)
    assert review.comment.principle.links == [review.reviewed.marked[review.step].principle]
    assert len(exercise_file().read()) == len(progress_file().read()) == 1


def test_moving_on_stops_the_judging_and_the_deal_returns_as_an_exercise_all_the_same(open_window):
    driver = open_window(5)
    play_badly(driver)
    judge = driver.window.between_deals.judge
    wait_until(lambda: judge.runner.busy)
    driver.press("Next deal")
    assert not judge.runner.busy and not progress_file().read()
    driver.wait()
    match, launcher = driver.game.record, opened(driver)
    assert launcher.dialog.exercises.text.text() == "1 position waits for a better move."
    task = begin(driver, launcher, launcher.dialog.exercises.button).task
    assert driver.table.card_scene.view.hands.count(None) == 2
    assert answer(driver, task.earlier).startswith("Not the best.")
    driver.press("Why?")
    driver.press("Show what goes wrong")
    wait_until(lambda: driver.button("Back to the game"))
    driver.press("Back to the game")
    assert driver.table.coach.note.text().startswith("Not the best.")
    assert driver.table.card_scene.view == task.question.view
    assert answer(driver, task.question.advice.move).startswith("That’s right.")
    assert exercise_file().read()[0].streak == 0
    driver.press("Next position")
    wait_until(lambda: driver.panel)
    assert driver.panel.title.text() == "Right: 0 of 1"
    driver.press("Try the others again")
    wait_until(lambda: not driver.panel)
    answer(driver, task.question.advice.move)
    assert exercise_file().read()[0].streak == 1
    driver.command("back")
    assert driver.game.record == match and not busy(driver)


def test_drills_go_on_by_keyboard_and_a_hint_counts_as_a_miss(open_window):
    driver = open_window(rules="serbian players=4")
    driver.wait()
    launcher = opened(driver)
    assert "drills are open" in launcher.dialog.skills.advice.text()
    first = begin(driver, launcher, launcher.dialog.skills.rows[Skill.DISCARDING].button)
    assert driver.game.match.rules == driver.window.matches.match.match.rules
    driver.table.by_keyboard = True
    driver.window.activateWindow()
    driver.command("hint")
    wait_until(lambda: first.feedback)
    assert set(driver.table.card_scene.hinted) == first.task.question.advice.move.cards
    QTest.keyClick(driver.window.focusWidget(), Qt.Key.Key_Return)
    wait_until(lambda: driver.controller.tutor is not first)
    best = driver.controller.tutor.task.question.advice.move
    assert answer(driver, best).startswith("That’s right.")
    assert [(each.right, each.asked) for each in drill_file().read()] == [(1, 2)]
    driver.press("Play on")
    assert best in driver.game.deal.moves and launcher.session.finder.worker.pid is None


def test_closing_the_window_stops_the_search_for_a_drill(open_window):
    driver = open_window()
    driver.wait()
    launcher = opened(driver)
    launcher.dialog.skills.rows[Skill.BIDDING].button.click()
    launcher.close()
    assert not busy(driver) and not driver.window.matches.showing_other_game


def long_history():
    rng, deals = random.Random(2), []
    for index in range(80):
        counts = {
            skill: RightOutOf(2 - (rng.random() < (0.7 if skill is Skill.DEFENDING else 0.2)), 2) for skill in Skill
        }
        result = rng.randrange(-10, 10)
        variant = "sochi" if index < 20 else "austrian"
        deals.append(JudgedDeal(Person(), str(index), 0, index, variant, counts, result, result + rng.randrange(-3, 6)))
    other = JudgedDeal(Person("<b>Bo"), "0", 0, 0, "sochi", {Skill.BIDDING: RightOutOf(1, 3)}, 0, None)
    progress_file().update(lambda _: [*deals, other])


def test_each_person_sees_their_own_figures(open_window):
    long_history()
    dialog = opened(open_window()).dialog
    assert dialog.skills.advice.text() == "Your weakest skill: Defending."
    assert dialog.focusWidget() is dialog.skills.rows[Skill.DEFENDING].button
    assert dialog.expert.text.text().startswith("In 60 deals") and "behind" in dialog.expert.judgement.text()
    dialog.people.setCurrentText("<b>Bo")
    row = dialog.skills.rows[Skill.BIDDING]
    assert (row.detail.text(), row.share.text()) == ("1 of 3 right", "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_window_fits_a_small_screen(open_window, language):
    long_history()
    dialog = opened(open_window(language=language)).dialog
    dialog.resize(controls.SMALLEST_DIALOG)
    QApplication.processEvents()
    scroll = dialog.findChild(QScrollArea)
    assert dialog.size() == controls.SMALLEST_DIALOG
    assert scroll.horizontalScrollBar().maximum() == scroll.verticalScrollBar().maximum() == 0
