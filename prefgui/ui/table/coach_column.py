"""The column beside the cloth in which the coach and the lessons speak. It covers neither cards nor calls."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from prefgui.rules import Message
from prefgui.ui.common.widgets import Button, empty, label, literal
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.prompt_box import Choice
from prefgui.words import Words

_SHORT = 3  # letters: answers no longer than this share a row


class CoachColumn(QFrame):
    """It shows a `note` with its replies if there is one, and otherwise the background to the deal."""

    fold_asked = Signal()
    hint_asked = Signal()
    note_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("column")
        self.title, self.note = label(kind="heading", wrap=True), label(kind="note", wrap=True)
        self.fold_button = Button("›", self.fold_asked.emit, "flat")
        self.hint_button = Button("", self.hint_asked.emit)
        self._can_hint = False
        self.buttons: list[Button] = []  # the replies to the note
        self._sections: Sequence[tuple[str, str]] = ()
        self._background, page = QWidget(), QWidget()
        self._background_lines, self._replies = QVBoxLayout(self._background), QGridLayout()
        text, top = QVBoxLayout(page), QHBoxLayout()
        for part in (self._background_lines, text):
            part.setContentsMargins(0, 0, 0, 0)
        self._background_lines.setSpacing(0)
        text.addWidget(self.note)
        text.addWidget(self._background)
        text.addStretch()
        page.setObjectName("page")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(page)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.viewport().setObjectName("port")
        top.addWidget(self.title, 1)
        top.addWidget(self.fold_button, 0, Qt.AlignmentFlag.AlignTop)
        self._column = QVBoxLayout(self)
        self._column.addLayout(top)
        self._column.addWidget(self._scroll, 1)
        self._column.addLayout(self._replies)
        self._column.addWidget(self.hint_button)
        self.hint_button.hide()
        self.note.hide()
        self.hide()

    def set_background(self, title: str, sections: Sequence[tuple[str, str]], words: Words) -> None:
        """`sections` are headings, each with its text."""
        self.title.setText(title)
        self.setAccessibleName(title)
        self.fold_button.setAccessibleName(words(Message("Fold the coach’s column away")))
        self.fold_button.setToolTip(self.fold_button.accessibleName())
        self.hint_button.setText(literal(words(Message("What should I do?"))))
        self.hint_button.setAccessibleName(words(Message("What should I do?")))
        if sections == self._sections:
            return
        self._sections = sections
        empty(self._background_lines)
        for heading, text in sections:
            self._background_lines.addWidget(label(heading, "section", wrap=True))
            self._background_lines.addWidget(label(text, wrap=True))

    def say(self, note: str, replies: Sequence[Choice] = ()) -> None:
        if not (note or self.note.text() or self.buttons):
            return
        if any(button.hasFocus() for button in self.buttons) and (table := self.parentWidget()):
            table.setFocus()
        empty(self._replies)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self._background.setVisible(not note)
        self._scroll.verticalScrollBar().setValue(0)
        in_a_row = all(len(reply.text) <= _SHORT for reply in replies)
        self.buttons = [Button(each.text, each.action or (lambda: None), "main" * each.main) for each in replies]
        for place, button in enumerate(self.buttons):
            self._replies.addWidget(button, *((0, place) if in_a_row else (place, 0)))
            button.setProperty("compact", in_a_row)
            button.show()
        self.offer_hint(self._can_hint)
        self.note_changed.emit()

    def offer_hint(self, possible: bool) -> None:
        self._can_hint = possible
        self.hint_button.setVisible(possible and not self.note.text())

    def clear(self) -> None:
        self.say("")

    def fit(self, geometry: TableGeometry) -> None:
        self.setVisible(geometry.has_column)
        if geometry.has_column:
            edge, gap = round(14 * geometry.unit), round(6 * geometry.unit)
            self._column.setContentsMargins(edge, edge - gap // 2, edge, edge)
            self._column.setSpacing(gap)
            self._replies.setSpacing(gap)
            self.setGeometry(geometry.column.toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
