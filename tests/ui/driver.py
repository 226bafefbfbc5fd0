"""Plays the real window with the mouse."""

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from prefgui.bots import heuristics
from prefgui.rules import Call, Card, Discard

LEFT = Qt.MouseButton.LeftButton
_TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value, QAccessible.Text.Help)


def wait_until(condition, seconds=60):
    """Unlike `QTest.qWait`, this lets the threads that listen to the workers run."""
    loop, timer = QEventLoop(), QTimer()
    timer.timeout.connect(loop.quit)
    timer.start(2)
    for _ in range(seconds * 500):
        if condition():
            return
        loop.exec()
    raise AssertionError("the table is stuck")


def sensibly(view):
    return heuristics.advise(view).move


class WindowDriver:
    def __init__(self, window):
        self.window, self.table, self.controller = window, window.table, window.controller

    @property
    def game(self):
        return self.controller.game

    @property
    def panel(self):
        return self.table.panels[-1] if self.table.panels else None

    def wait(self):
        """Until a person has something to do. Returns the view that is asked for a move, if that is what it is."""

        def wanted():
            view = self.controller.asking
            return not self.controller.moving_by_itself and (view or self.panel or self.table.buttons)

        wait_until(wanted)
        return self.controller.asking

    def button(self, text, within=None):
        buttons = (within or QApplication.activeModalWidget() or self.table).findChildren(QAbstractButton)
        return next((each for each in buttons if each.isVisible() and each.text() == text), None)

    def press(self, text, within=None):
        button = self.button(text, within)
        assert button and button.isEnabled(), f"no button says {text!r}"
        QTest.mouseClick(button, LEFT)

    def pick(self, list_widget, row):
        place = list_widget.visualItemRect(list_widget.item(row)).center()
        QTest.mouseClick(list_widget.viewport(), LEFT, pos=place)

    def pick_variant(self, rules_page, title):
        variants = rules_page.variants
        (item,) = (item for item in map(variants.item, range(variants.count())) if item.text().strip() == title)
        variants.scrollToItem(item)
        self.pick(variants, variants.row(item))

    def choose_file(self, chooser, path):
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    def accessible_text(self, widget):
        """All that a screen reader is given, of hidden widgets too, and the tooltips."""

        def walk(part):
            yield from (part.text(kind) for kind in _TEXTS)
            if isinstance(part.object(), QWidget):
                yield part.object().toolTip()
            for index in range(part.childCount()):
                if child := part.child(index):
                    yield from walk(child)

        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return "\n".join(filter(None, walk(QAccessible.queryAccessibleInterface(widget))))

    def command(self, name):
        action = self.window.menus.actions[name]
        assert action.isEnabled(), f"{name} is not offered"
        action.trigger()

    def point_on(self, card):
        """In the strip of the card that shows."""
        card_scene = self.table.card_scene
        pose = card_scene.resting_pose(card_scene.item(card))
        y = pose.y if pose.height == card_scene.geometry.own_height else pose.rect.top() + pose.height * 0.15
        return QPointF(pose.rect.left() + pose.rect.width() * 0.15, y).toPoint()

    def click_card(self, card):
        QTest.mouseClick(self.table, LEFT, pos=self.point_on(card))

    def show_hand(self):
        self.wait()
        assert self.table.look_input.waiting
        self.table.look_input.button.click()

    def make(self, move):
        if isinstance(move, Card):
            self.click_card(move)
        elif isinstance(move, Discard):
            for card in move.cards:
                self.click_card(card)
            self.press("Lay away")
        else:
            for _ in range(2 if move is Call.CONCEDE else 1):
                QTest.mouseClick(self.table.prompts.button(move), LEFT)

    def play_until(self, reached, choose=sensibly):
        """Shows each hand of a shared screen on the way, and stops at the settlement at the latest."""
        while True:
            view = self.wait()
            if self.game.deal.finished or (view and reached(view)):
                return view
            if view:
                before = self.game.deal
                self.make(choose(view))
                assert self.game.deal is not before, "the click did nothing"
            else:
                self.show_hand()

    def play_deal(self, choose=sensibly):
        self.play_until(lambda _: False, choose)

    def play_match(self, choose=sensibly):
        self.play_deal(choose)
        while not self.game.over:
            self.press("Next deal")
            self.play_deal(choose)
        self.press("Final ranking")
