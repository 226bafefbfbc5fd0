"""Random clicks, keys, resizes and menu actions on the real window. The cards and the dice come from one seed."""

from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QSpinBox,
    QTabBar,
    QWidget,
)

from prefgui.rules import VARIANTS
from tests.ui.driver import LEFT, wait_until

Key = Qt.Key
KEYS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Tab, Key.Key_Backtab, Key.Key_Return)
KEYS += (Key.Key_Space, Key.Key_Escape, Key.Key_Home, Key.Key_End, Key.Key_Delete, Key.Key_A, Key.Key_7)
NAMES = ("", "<b>#</b> & {who}", "=1+1", "Ђорђе", "x" * 200)
CONTROLS = (QAbstractButton, QComboBox, QSpinBox, QLineEdit, QAbstractItemView, QAbstractSlider, QTabBar)
SEATS = (("", "beginner", "beginner", "club"),) * 4 + (("", "", "beginner", ""), ("beginner",) * 4)


class Monkey:
    def __init__(self, driver, seed, folder):
        """Files are saved in, and opened from, `folder` alone."""
        self.driver, self.window, self.table, self.controller = driver, driver.window, driver.table, driver.controller
        self.dice, self.folder = Random(seed), folder
        self.finished = {}  # the variant of each deal that was seen to end
        self._variants = self.dice.sample(list(VARIANTS), len(VARIANTS))
        self._deals_at_change = 0
        self.controller.finished.connect(self._count)

    def step(self):
        dialogs = (each for each in self.window.findChildren(QDialog) if each.isVisible())
        if dialog := QApplication.activeModalWidget() or next(dialogs, None):
            self._in_dialog(dialog)
        elif len(self.finished) >= self._deals_at_change + 3:
            self._new_match()
        else:
            acts = {self._play: 70, self._click: 8, self._key: 10, self._drag: 4, self._menu: 4, self._resize: 1}
            self.dice.choices(list(acts), list(acts.values()))[0]()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _count(self):
        game = self.controller.game
        if game.deal.finished:
            self.finished[game.record.number, game.deal_index] = game.match.rules.variant

    def _new_match(self):
        self._deals_at_change = len(self.finished)
        self._variants.append(self._variants.pop(0))
        self.window.preferences.change(
            rules=f"{self._variants[0]} deals=3 players={self.dice.choice((3, 3, 4))}",
            bots=self.dice.choice(SEATS),
            speed=self.dice.choice(("none", "none", "brisk")),
        )
        self.window.matches.new(self.dice.randrange(1, 10**6))

    def _play(self):
        """Fails if the table offers nothing to do, and goes on offering nothing."""
        table, before = self.table, self.controller.game.deal
        wait_until(
            lambda: (
                table.card_scene.busy
                or table.panels
                or table.buttons
                or self.controller.asking
                or self.controller.game.deal is not before
            )
        )
        panel, playable = self.driver.panel, table.card_scene.playable
        buttons = [each for each in (panel.stops if panel else table.buttons) if each.isEnabled()]
        main = [button for button in buttons if button.property("kind") == "main"]
        if table.look_input.waiting and not panel and self.dice.random() < 0.7:
            self.driver.show_hand()
        elif main and self.dice.random() < 0.8:
            QTest.mouseClick(main[0], LEFT)
        elif playable and not panel and not main and (not buttons or self.dice.random() < 0.7):
            self.driver.click_card(self.dice.choice(list(playable)))
        elif buttons:
            plain = not panel and table.prompts.buttons and self.dice.random() < 0.5
            QTest.mouseClick(table.prompts.first_button() if plain else self.dice.choice(buttons), LEFT)
        else:
            QTest.mouseClick(table, LEFT, pos=QPoint(3, 3))

    def _point(self, widget):
        return QPoint(self.dice.randrange(max(1, widget.width())), self.dice.randrange(max(1, widget.height())))

    def _click(self, widget=None):
        widget = widget or self.table
        point = self._point(widget)
        target = widget.childAt(point) or widget
        click = self.dice.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
        if not isinstance(target, QComboBox):
            click(target, LEFT, pos=target.mapFrom(widget, point))

    def _key(self, widget=None):
        focus = (widget or self.window).focusWidget() or widget or self.table
        shift = self.dice.random() < 0.1 and Qt.KeyboardModifier.ShiftModifier
        if not isinstance(focus, QComboBox):
            QTest.keyClick(focus, self.dice.choice(KEYS), shift or Qt.KeyboardModifier.NoModifier)

    def _drag(self):
        port, cards = self.table, list(self.table.hand_input.buttons)
        start, end = self.driver.point_on(self.dice.choice(cards)) if cards else self._point(port), self._point(port)
        QTest.mousePress(port, LEFT, pos=start)
        QTest.mouseMove(port, end)
        QTest.mouseRelease(port, LEFT, pos=end)

    def _menu(self):
        actions = self.window.menus.actions
        self.dice.choice(
            [action for name, action in actions.items() if name != "quit" and action.isEnabled()]
        ).trigger()

    def _resize(self):
        self.window.resize(self.dice.randrange(600, 1921), self.dice.randrange(400, 1081))

    def _in_dialog(self, dialog):
        dice = self.dice
        if isinstance(dialog, QFileDialog):
            self._in_chooser(dialog)
            return
        controls = [each for each in dialog.findChildren(QWidget) if isinstance(each, CONTROLS)]
        controls = [each for each in controls if each.isVisible() and each.isEnabled()]
        luck = dice.random()
        if luck < 0.12 or not controls:
            dialog.close()
        elif luck < 0.25:
            self._key(dialog)
        elif luck < 0.4:
            self._click(dialog)
        else:
            self._work(dice.choice(controls))

    def _work(self, control):
        dice = self.dice
        if isinstance(control, QComboBox):
            offered = range(control.count())
            offered = [i for i in offered if control.model().index(i, 0).flags() & Qt.ItemFlag.ItemIsEnabled]
            offered = [i for i in offered if ":" not in str(control.itemData(i))]  # not this machine's other decks
            control.setCurrentIndex(dice.choice(offered or [-1]))
        elif isinstance(control, QSpinBox | QAbstractSlider):
            control.setValue(dice.randint(control.minimum(), control.maximum()))
        elif isinstance(control, QLineEdit):
            control.setText(dice.choice(NAMES))
        elif isinstance(control, QAbstractButton):
            control.click()
        else:
            self._click(control)

    def _in_chooser(self, chooser):
        saved = sorted(self.folder.iterdir())
        if chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            self.driver.choose_file(chooser, self.folder / f"{self.dice.random()}.{chooser.defaultSuffix() or 'txt'}")
        elif saved and chooser.fileMode() is QFileDialog.FileMode.ExistingFile:
            self.driver.choose_file(chooser, self.dice.choice(saved))
        else:
            chooser.reject()
