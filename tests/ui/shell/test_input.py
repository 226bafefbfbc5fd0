"""Input as the system delivers it: to the window, with its time and the key's place."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from prefgui.rules import Call, Phase
from tests.ui import deals
from tests.ui.controllers.test_hot_seat import PEOPLE, face_up
from tests.ui.deals import card
from tests.ui.driver import LEFT, wait_until

Type, PLAIN = QEvent.Type, Qt.KeyboardModifier.NoModifier


class Hand:
    """Presses with a clock of its own."""

    def __init__(self, driver):
        self.driver, self.now = driver, 10_000
        wait_until(QApplication.focusWidget)

    def _send(self, event):
        event.setTimestamp(self.now)
        QApplication.sendEvent(QApplication.focusWindow(), event)

    def click(self, point, after=2000, double=False):
        self.now += after
        local = QPointF(self.driver.table.mapTo(self.driver.window, point))
        screen = self.driver.window.mapToGlobal(local)
        for kind in (Type.MouseButtonPress, *[Type.MouseButtonDblClick] * double, Type.MouseButtonRelease):
            held = Qt.MouseButton.NoButton if kind is Type.MouseButtonRelease else LEFT
            self._send(QMouseEvent(kind, local, local, screen, LEFT, held, PLAIN))

    def key(self, key, after=2000, repeated=False, code=0, modifiers=PLAIN):
        self.now += after
        for kind in (Type.KeyPress, Type.KeyRelease):
            self._send(QKeyEvent(kind, key, modifiers, code, 0, 0, "", repeated))

    def on(self, button):
        return button.mapTo(self.driver.table, button.rect().center())


def test_a_double_click_on_concede_does_not_answer_its_question(open_window):
    driver = open_window(record=deals.TO_START)
    driver.wait()
    hand, prompts = Hand(driver), driver.table.prompts
    point = hand.on(prompts.button(Call.CONCEDE))
    hand.click(point)
    answer = prompts.button(Call.CONCEDE)
    assert answer.text() == "Yes, concede"
    assert answer.geometry().contains(prompts.mapFrom(driver.table, point))
    hand.click(point, after=150, double=True)
    hand.click(point, after=150)
    assert not driver.game.deal.finished
    hand.click(point, after=300)
    assert driver.game.deal.finished


def test_a_double_click_lays_away_without_declaring(open_window):
    driver = open_window(record=deals.DEALT + "moves: bid:1 pass pass\n")
    driver.wait()
    hand = Hand(driver)
    for name in ("7D", "8D"):
        hand.click(driver.point_on(card(name)))
        hand.click(driver.point_on(card(name)), after=120, double=True)
    point = hand.on(driver.button("Lay away"))
    hand.click(point)
    driver.wait()
    point.setX(point.x() - 8)
    assert driver.table.childAt(point) in driver.table.prompts.buttons
    hand.click(point, after=120, double=True)
    assert driver.game.deal.table.phase is Phase.DECLARATION


def test_a_double_click_plays_one_card_and_a_quick_click_elsewhere_counts(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.wait()
    hand, point = Hand(driver), driver.point_on(card("AH"))
    hand.click(point)
    driver.wait()
    assert driver.table.hand_input.card_at(QPointF(point)) is not None
    hand.click(point, after=200, double=True)
    assert len(driver.game.deal.table.played) == 3
    hand.click(driver.point_on(card("AS")), after=20)
    assert len(driver.game.deal.table.played) == 4


@pytest.mark.parametrize("after, repeated", [(250, False), (650, False), (2000, True)])
def test_a_second_enter_does_not_show_the_next_players_hand(open_window, after, repeated):
    driver = open_window(record=PEOPLE + deals.CARDS)
    driver.wait()
    hand = Hand(driver)
    for _ in range(3):  # to the button, look, pass
        hand.key(Qt.Key.Key_Return)
    driver.wait()
    assert driver.game.deal.moves == (Call.PASS,)
    hand.key(Qt.Key.Key_Return, after, repeated)
    assert not face_up(driver)
    hand.key(Qt.Key.Key_Return, 700)
    assert len(face_up(driver)) == 10


def test_a_quick_typist_loses_nothing_after_an_arrow(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.wait()
    hand = Hand(driver)
    hand.key(Qt.Key.Key_Right)
    hand.key(Qt.Key.Key_Return, after=50)
    driver.wait()
    hand.key(Qt.Key.Key_Return, after=100)
    assert len(driver.game.deal.table.played) == 3
    hand.key(Qt.Key.Key_Right, after=30)
    hand.key(Qt.Key.Key_Return, after=30)
    assert len(driver.game.deal.table.played) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="the key codes are those of X11 and Wayland")
def test_shortcuts_work_with_only_a_cyrillic_layout(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    hand = Hand(driver)
    hand.key(ord("Д"), code=46)  # where L is
    assert driver.panel.accessibleName() == "Last trick"
    hand.key(ord("Я"), code=52, modifiers=Qt.KeyboardModifier.ControlModifier)  # Ctrl+Z
    assert not driver.game.deal.table.played


def test_no_two_commands_share_a_shortcut(open_window):
    keys = [key.toString() for action in open_window().window.menus.actions.values() for key in action.shortcuts()]
    assert len(keys) > 20
    assert [key for key in keys if keys.count(key) > 1] == []
