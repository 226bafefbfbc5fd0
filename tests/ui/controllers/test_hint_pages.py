"""The layers of a hint, the plan and the supposed layout, in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prefgui.coach.principles import Principle
from prefgui.rules import Call
from prefgui.solver import COMPILED
from prefgui.ui.table.coach_parts import CardOption
from prefgui.ui.table.spots import Place
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import wait_until

pytestmark = pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
SHARED = deals.TO_LEAD.replace("bot 2: beginner\n", "")


def hinted(open_window, record=deals.TO_LEAD, **settings):
    driver = open_window(record="number: 1" + record, **settings)  # the number seeds the advice
    driver.wait() or driver.show_hand()
    driver.command("hint")
    wait_until(lambda: driver.button("Why?"))
    return driver


def column(driver):
    return driver.accessible_text(driver.table.coach)


def click(driver, text):
    """Without the pointer, whose quick second click on a new button would be ignored."""
    wait_until(lambda: driver.button(text))
    driver.button(text).click()


def ask_by_key(widget):
    widget.activateWindow()
    widget.setFocus()
    wait_until(widget.hasFocus)
    QTest.keyClick(widget, Qt.Key.Key_Question)


def test_no_plan_is_shown_unasked_and_once_asked_for_it_is_kept_up(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.wait()
    assert "Your plan" not in column(driver)
    driver.command("hint")
    wait_until(lambda: "You need 6 tricks." in column(driver))
    driver.make(card("AH"))
    driver.wait()
    wait_until(lambda: "You need 5 more tricks for the contract." in column(driver))
    assert not driver.table.card_scene.hinted and "ace" not in column(driver).partition("Sure")[2].partition("\n")[0]


def test_why_opens_the_principle_the_count_and_the_odds(open_window):
    driver = hinted(open_window)
    click(driver, "Why?")
    assert all(heading in column(driver) for heading in ("The principle", "The count", "The odds"))
    assert Principle.DRAW_TRUMPS in [link for each in driver.table.coach.links for link in each.links]
    click(driver, "Back")
    assert "Your plan" in column(driver)


def test_a_card_can_be_asked_about_from_the_list_by_a_right_click_and_by_key(open_window):
    driver = hinted(open_window)
    table, note = driver.table, driver.table.coach.note
    click(driver, "Why not…?")
    next(each for each in table.coach.buttons if isinstance(each, CardOption) and each.card == card("KH")).click()
    wait_until(lambda: note.text().startswith("Just as good"))
    point = driver.point_on(card("7C"))
    QApplication.sendEvent(table, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, table.mapToGlobal(point)))
    wait_until(lambda: "seven of clubs" in note.text())
    ask_by_key(table.hand_input.buttons[card("9H")])
    wait_until(lambda: "nine of hearts" in note.text())
    assert not driver.game.deal.table.played


def test_a_call_can_be_asked_about(open_window):
    driver = open_window(record=deals.TO_START)
    driver.wait()
    ask_by_key(driver.table.prompts.button(Call.CONCEDE))
    wait_until(lambda: driver.button("Back"))
    assert driver.table.prompts.button(Call.START).property("hinted") and not driver.game.deal.finished


def supposing(open_window, record=deals.TO_LEAD):
    driver = hinted(open_window, record)
    click(driver, "Why not…?")
    next(each for each in driver.table.coach.buttons if getattr(each, "card", None) == card("9H")).click()
    click(driver, "Show what goes wrong")
    wait_until(driver.table.coach.supposed_frame.isVisible)
    return driver


def test_a_supposed_layout_is_marked_played_to_its_end_and_left_without_a_trace(open_window):
    driver = supposing(open_window)
    scene, deal = driver.table.card_scene, driver.game.deal
    assert scene.view.hands[0] == deal.cards.hands[0] and None not in scene.view.hands != deal.cards.hands
    driver.click_card(card("AH"))
    for tricks in range(1, 11):
        click(driver, "Next trick")
        wait_until(lambda tricks=tricks: len(scene.view.table.tricks) == tricks and not scene.busy)
        assert sum(item.spot.place is Place.TRICK for item in scene.items) == 3
    assert not driver.button("Next trick") and not driver.table.panels
    click(driver, "Try the other card")
    assert not scene.view.table.tricks
    click(driver, "Back to the game")
    assert driver.game.deal == deal and driver.wait() == scene.view == deal.view(0)
    assert not driver.table.coach.supposed_frame.isVisible() and driver.button("Why?")


def test_undo_ends_a_supposed_layout(open_window):
    driver = supposing(open_window)
    click(driver, "Next trick")
    driver.command("undo")
    assert driver.wait() == driver.table.card_scene.view == driver.game.deal.view(0)
    assert not driver.table.coach.supposed_frame.isVisible()


@pytest.mark.parametrize("leave", ["play", "cover", "cover a supposed layout"])
def test_at_a_shared_screen_nothing_private_outlasts_the_hand(open_window, leave):
    driver = supposing(open_window, SHARED) if "supposed" in leave else hinted(open_window, SHARED)
    assert "of hearts" in column(driver)
    driver.make(card("AH")) if leave == "play" else driver.window.controller.cover()
    assert driver.wait() is None
    assert not any(words in column(driver) for words in ("of hearts", "of spades", "Your plan", "Sure"))
