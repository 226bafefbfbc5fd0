"""The panel in which a deal is entered or corrected, one question at a time."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from prefgui.game.deal_entry import Answer, DealEntry, Subject
from prefgui.rules import Message, Who
from prefgui.ui.common import controls
from prefgui.ui.common.painted_text import ElidedLabel
from prefgui.ui.common.widgets import Button, empty, label
from prefgui.ui.scoresheet.keeper.answer_button import AnswerButton
from prefgui.ui.scoresheet.keeper.wording import NUMBERS_IN_A_ROW, AnswerLabel, label_of, options, question_text
from prefgui.words import Words


class EntryPanel(QWidget):
    """A new deal is written with its last answer. A correction shows all its answers, and waits to be confirmed."""

    entered = Signal(object)  # a CardlessDeal
    corrected = Signal(int, object)  # a deal's index, and a CardlessDeal
    cancelled = Signal()
    changed = Signal()

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.entry: DealEntry | None = None
        self.correcting: int | None = None  # the index of the deal
        self.buttons: list[AnswerButton] = []
        self._words, self._typed = words, ""
        self.so_far, self.question = ElidedLabel(faded=True), label(kind="question", wrap=True)
        self.back = controls.button(words, Message("Back"), self.step_back)
        self.cancel: Button = controls.button(words, Message("Cancel"), self.cancelled.emit)
        self.confirm = controls.button(words, Message("Correct it"), self._confirm, "main")
        self._answers = QVBoxLayout()
        self._answers.setSpacing(4)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.so_far)
        column.addWidget(self.question)
        column.addLayout(self._answers)
        column.addLayout(controls.row(self.back, self.cancel, None, self.confirm))
        column.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def busy(self) -> bool:
        """Whether a deal is partly entered, or being corrected."""
        return self.correcting is not None or bool(self.entry and self.entry.given)

    def begin(self, entry: DealEntry | None, words: Words, correcting: int | None = None) -> None:
        """With no entry, nothing is asked."""
        self._words, self.correcting = words, correcting
        self._show(entry)

    def step_back(self) -> None:
        if self._typed:
            self._mark("")
        elif self.entry and self.entry.given and self.entry.question:
            self._show(self.entry.back())

    def _answer(self, answer: Answer) -> None:
        assert self.entry is not None
        entry = self.entry.answer(answer)
        if entry.deal and self.correcting is None:
            self.entered.emit(entry.deal)
        else:
            self._show(entry)

    def _confirm(self) -> None:
        if self.entry and self.entry.deal:
            self.corrected.emit(self.correcting, self.entry.deal)

    def _show(self, entry: DealEntry | None) -> None:
        self.entry, self._typed, self.buttons, words = entry, "", [], self._words
        self.setVisible(entry is not None)
        self.setFocus()  # before the button that has it goes
        empty(self._answers)
        if entry:
            question = entry.question
            self.so_far.set_text(self._so_far(entry))
            self.so_far.setVisible(bool(question and entry.given))
            self.question.setText(words(question_text(question) if question else Message("What is to be changed?")))
            self.back.setVisible(bool(question and entry.given))
            self.cancel.setVisible(self.busy)
            self.confirm.setVisible(question is None)
            for buttons in self._question_rows(entry) if question else self._summary_rows(entry):
                row = QHBoxLayout()
                self._answers.addLayout(row)
                for button in buttons:
                    row.addWidget(button, 1)
                    button.show()
                    self.buttons.append(button)
                if buttons[0].label.text.isdigit() and buttons[0].label.suit is None and question:
                    row.addStretch(max(0, NUMBERS_IN_A_ROW - len(buttons)))
            order = [self, *self.buttons, self.back, self.cancel, self.confirm]
            for before, after in pairwise(order):
                QWidget.setTabOrder(before, after)
            self.setAccessibleName(self.question.text())
            self.setAccessibleDescription("; ".join(f"{b.keys}: {b.text()}" for b in self.buttons if b.isEnabled()))
            controls.announce(self, self.question.text())
        self.changed.emit()

    def _so_far(self, entry: DealEntry) -> str:
        words, parts = self._words, []
        for question, answer in entry.asked:
            text = label_of(question, answer, words).full_text
            own = question.seat is None or question.seat == question.table.declarer
            parts.append(text if own else f"{words.of(Who(question.seat or 0))} {text}")
        return " · ".join(parts)

    def _question_rows(self, entry: DealEntry) -> list[list[AnswerButton]]:
        question, words, rows = entry.question, self._words, list[list[AnswerButton]]()
        assert question is not None
        for row in options(question, words):
            rows.append([])
            for option in row:
                button = AnswerButton(
                    option.label, option.keys, words.german_suits, partial(self._answer, option.answer)
                )
                button.setEnabled(option.possible)
                button.marked = option.possible and entry.former.get(question.key) == option.answer
                rows[-1].append(button)
        return rows

    def _summary_rows(self, entry: DealEntry) -> list[list[AnswerButton]]:
        """Each answer with its question, as a button that asks it again."""
        words, rows = self._words, []
        for place, (question, answer) in enumerate(entry.asked):
            given = label_of(question, answer, words)
            shown = AnswerLabel(given.full_text, words(question_text(question)))
            if question.subject is Subject.GAME:
                shown = shown._replace(suit=given.suit)
            rows.append([AnswerButton(shown, str(place + 1), words.german_suits, partial(self._reopen, place))])
        return rows

    def _reopen(self, place: int) -> None:
        assert self.entry is not None
        self._show(self.entry.reopened(place))

    def take_key(self, event: QKeyEvent) -> bool:
        """False if the key means nothing here."""
        text = event.text()
        if self.entry is None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if event.key() == Qt.Key.Key_Backspace:
            self.step_back()
        elif event.key() == Qt.Key.Key_Escape and self.busy:
            self.cancelled.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.confirm.isVisible():
            self._confirm()
        elif text and text in "0123456789+-":
            if not event.isAutoRepeat():
                self._type(self._typed + text)
        else:
            return False
        return True

    def _type(self, typed: str) -> None:
        chosen = next((button for button in self.buttons if button.keys == typed and button.isEnabled()), None)
        if chosen:
            chosen.click()
        else:
            self._mark(typed)

    def _mark(self, typed: str) -> None:
        """Mark the answers whose keys begin like this. If there are none, the keys are forgotten."""
        for button in self.buttons:
            button.marked = bool(typed) and button.isEnabled() and button.keys.startswith(typed)
            button.update()
        self._typed = typed if any(button.marked for button in self.buttons) else ""
