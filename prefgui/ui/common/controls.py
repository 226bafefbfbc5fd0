"""Controls and sizes that the dialogs have in common."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QDialog, QFrame, QHBoxLayout, QLabel, QScrollArea, QWidget

from prefgui.records import Record
from prefgui.rules import Message
from prefgui.ui.common.widgets import Button, label, literal, shortened
from prefgui.words import Words

SMALLEST_DIALOG = QSize(894, 440)  # fits a screen of 1366 x 768 at 150%, with its task bar and a title bar
SMALLEST_TABLE = 460, 260  # within a dialog
_FRAME = QSize(16, 40)  # allowed for a window's borders and title bar


def words_for(words: Words, record: Record) -> Words:
    """With the record's rules and names. A lone person among bots is "you"."""
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    names, listener = tuple(map(shortened, record.names)), people[0] if len(people) == 1 else None
    return replace(words, rules=record.match.rules, names=names, listener=listener)


def size_for_screen(dialog: QDialog, least: QSize, share: float) -> None:
    """Give it `least` if the screen has room, and on a large screen this share of its height, in the same shape."""
    room = dialog.screen().availableSize()
    dialog.resize((least * max(1, share * room.height() / least.height())).boundedTo(room - _FRAME))


def make_large_window(dialog: QDialog, title: str) -> None:
    """For a dialog with a card table in it."""
    dialog.setWindowTitle(title)
    dialog.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
    size_for_screen(dialog, QSize(1320, 840), 0.84)


def side_width(dialog_width: int) -> int:
    """Of the column beside the table in such a dialog."""
    return max(310, min(480, dialog_width // 4))


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def button(words: Words, text: Message, action: Callable[[], object], kind: str = "") -> Button:
    made = Button(words(text), action, kind)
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


def divider() -> QFrame:
    made = QFrame()
    made.setObjectName("divider")
    made.setFixedHeight(1)
    return made


def _hold(scroll: QScrollArea, page: QWidget) -> None:
    scroll.setWidgetResizable(True)
    scroll.setFrameShape(QFrame.Shape.NoFrame)
    scroll.setWidget(page)
    scroll.viewport().setAutoFillBackground(False)
    page.setAutoFillBackground(False)


def scrolling(page: QWidget) -> QScrollArea:
    """The page, with a scroll bar if it needs one and no frame."""
    made = QScrollArea()
    _hold(made, page)
    return made


class TwoColumns(QScrollArea):
    """Two widgets side by side if they fit, or else one above the other."""

    GAP = 20

    def __init__(self, first: QWidget, second: QWidget) -> None:
        super().__init__()
        page = QWidget()
        self._first, self._second = first, second
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, page)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(self.GAP)
        self._box.addWidget(first)
        self._box.addWidget(second, 1)
        _hold(self, page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(part.minimumSizeHint().width() for part in (self._first, self._second)) + self.GAP
        wide = needed + self.verticalScrollBar().sizeHint().width() <= self.width()
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        self._box.setStretch(0, wide)
        super().resizeEvent(event)


class ScrollingText(QScrollArea):
    """Wrapped text that scrolls if it must, so that what lies around it stays put."""

    def __init__(self, lines: int, alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignTop) -> None:
        super().__init__()
        self._label: QLabel = label(wrap=True)
        self._label.setAlignment(alignment)
        _hold(self, self._label)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_lines(lines)

    def set_lines(self, lines: int) -> None:
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 2)

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str) -> None:
        self._label.setText(text)
        self.setAccessibleName(text)
