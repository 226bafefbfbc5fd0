"""Keeps a real table's score in the real window, with the mouse or the keyboard."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prefgui.ui.scoresheet.keeper.setup import TableSetup
from prefgui.ui.scoresheet.keeper.wording import label_of
from tests.game.evenings import NAMES, likely_answer
from tests.ui.driver import LEFT


class KeeperDriver:
    def __init__(self, driver):
        self.driver, self.keeper = driver, driver.window.tool_windows.keeper

    @property
    def window(self):
        return self.keeper.window

    @property
    def match(self):
        return self.window.table.match

    def begin(self, names=NAMES[:3]):
        """With the rules that the dialog shows."""
        setup = self.setup
        if setup.count.currentIndex() != len(names) - 2:
            setup.count.activated.emit(len(names) - 2)
        for field, name in zip(setup.names, names, strict=False):
            field.setText(name)
        QTest.mouseClick(setup.begin, LEFT)
        return self

    @property
    def setup(self):
        if not isinstance(QApplication.activeModalWidget(), TableSetup):
            self.driver.command("keeper")
        return QApplication.activeModalWidget()

    def click(self, *texts):
        for text in texts:
            self.driver.press(text, self.window)

    def type(self, keys):
        for key in keys:
            QTest.keyClick(self.window.focusWidget() or self.window, key)

    def answer(self, answer):
        panel = self.window.panel
        self.click(label_of(panel.entry.question, answer, panel._words).full_text)

    def enter_deals(self, deals, rng):
        goal = len(self.match.settled) + deals
        while len(self.match.settled) < goal and not self.match.over:
            self.answer(likely_answer(self.window.panel.entry.question, rng))
