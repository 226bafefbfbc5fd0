"""Controls that the review and the editor have in common."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QComboBox, QDialog, QFrame, QHBoxLayout, QLabel, QScrollArea, QWidget

from prefgui.records import Record
from prefgui.rules import Message
from prefgui.ui.common.widgets import Button, label, literal, shortened
from prefgui.words import Words

SIDE = 340  # the width of the column beside the table


def words_for(words: Words, record: Record) -> Words:
    """With the record's rules and names. A lone person among bots is "you"."""
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    names, listener = tuple(map(shortened, record.names)), people[0] if len(people) == 1 else None
    return replace(words, rules=record.match.rules, names=names, listener=listener)


def make_large_window(dialog: QDialog, title: str) -> None:
    """A window of its own, as large as is useful."""
    dialog.setWindowTitle(title)
    dialog.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
    dialog.resize(QSize(1320, 840).boundedTo(dialog.screen().availableSize() - QSize(16, 48)))


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def button(words: Words, text: Message, action: Callable[[], object]) -> Button:
    made = Button(words(text), action)
    made.setAutoDefault(False)
    return made


def rename(button: Button, text: str) -> None:
    button.setText(literal(text))
    button.setAccessibleName(text)


def combo(name: str, letters: int = 10) -> QComboBox:
    """A long entry does not widen it."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(letters)
    return made


def row(*parts: QWidget | None) -> QHBoxLayout:
    """None is a gap that stretches."""
    made = QHBoxLayout()
    for part in parts:
        if part is None:
            made.addStretch()
        else:
            made.addWidget(part)
    return made


class ScrollingText(QScrollArea):
    """Wrapped text that scrolls if it must, so that what lies around it stays put."""

    def __init__(self, lines: int) -> None:
        super().__init__(widgetResizable=True)
        self._label: QLabel = label(wrap=True)
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidget(self._label)
        self._label.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 2)

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str) -> None:
        self._label.setText(text)
        self.setAccessibleName(text)
