"""Goes through lessons and puzzles at the real window, with the mouse or with the keyboard alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prefgui.coach.lessons.script import AskMove, FreePlay, Quiz, Say
from prefgui.rules import Call, Card, Discard
from prefgui.ui.table.spots import Place
from tests.ui.driver import WindowDriver, sensibly, wait_until


class Pupil(WindowDriver):
    @property
    def note(self):
        return self.table.coach.note.text()

    @property
    def heading(self):
        return self.panel.title.text() if self.panel else ""

    @property
    def on_the_cloth(self):
        return {item.spot.card for item in self.table.card_scene.items if item.spot.place is Place.TRICK}

    def pointed_out(self, move):
        if isinstance(move, Card | Discard):
            return set(self.table.card_scene.hinted) == (move.cards if isinstance(move, Discard) else {move})
        return self.table.prompts.button(move).property("hinted")

    def learn(self, erring=False, watch=lambda: None, choose=sensibly):
        """To the end of the lesson on the table. Returns the number of mistakes that were explained."""
        mistakes = 0
        while True:
            view = self.wait()
            watch()
            if self.panel and not self.button("Go on"):
                return mistakes
            tutor = self.controller.tutor
            pause, task, table = tutor.pause, tutor.scene.cue(self.game.deal).move, self.game.deal.table
            if (
                isinstance(pause, Say | Quiz)
                and self.game.deal != tutor.scene.start
                and table.tricks
                and not table.trick
            ):
                assert self.on_the_cloth == {played.card for played in table.tricks[-1].plays}
            if isinstance(pause, Quiz):
                mistakes += self._answer(pause, erring)
            elif pause or view is None:
                self.press("Go on")
            elif isinstance(task, AskMove):
                mistakes += self._move(task, view, erring)
            else:
                assert isinstance(task, FreePlay)
                self.make(choose(view))

    def _answer(self, quiz, erring):
        assert self.note.endswith(self.table.words(quiz.text))
        for number, objection in quiz.wrong.items() if erring else ():
            self.press(str(number))
            assert self.note.startswith(self.table.words(objection))
        self.press(str(quiz.right))
        return len(quiz.wrong) * erring

    def _move(self, task, view, erring):
        deal, words = self.game.deal, self.table.words
        assert self.note == words(task.text)
        assert all(isinstance(move, Card | Discard) or self.table.prompts.button(move) for move in view.legal)
        wrong = {objection.text: move for move in view.legal if erring and (objection := task.objection(deal, move))}
        for move in wrong.values():
            self.make(move)
            assert self.game.deal == deal
            assert self.note == f"{words(task.objection(deal, move))} Try again.\n\n{words(task.text)}"
        right = task.right_moves(deal)[0]
        if erring:
            self.command("hint")
            assert self.pointed_out(right)
        self.make(right)
        assert self.game.deal != deal
        return len(wrong)

    def try_card(self, card):
        """In a puzzle. Returns whether the card was let through."""
        deal = self.game.deal
        self.table.coach.clear()
        self.make(card)
        wait_until(lambda: self.game.deal != deal or self.note)
        return self.game.deal != deal


class Typist(Pupil):
    def key(self, key):
        wait_until(QApplication.focusWidget)
        QTest.keyClick(QApplication.focusWidget(), key)

    def reach(self, widget, key=Qt.Key.Key_Tab):
        for _ in range(70):
            if widget.hasFocus():
                return
            self.key(key)
        raise AssertionError(f"the keyboard cannot reach {widget.accessibleName()!r}")

    def press(self, text, within=None):
        self.reach(self.button(text, within))
        self.key(Qt.Key.Key_Return)

    def click_card(self, card):
        while QApplication.focusWidget() not in self.table.hand_input.buttons.values():
            self.key(Qt.Key.Key_Tab)
        self.reach(self.table.hand_input.buttons[card], Qt.Key.Key_Right)
        self.key(Qt.Key.Key_Return)

    def make(self, move):
        if isinstance(move, Card | Discard):
            super().make(move)
            return
        for _ in range(2 if move is Call.CONCEDE else 1):
            self.reach(self.table.prompts.button(move))
            self.key(Qt.Key.Key_Return)
