"""The column beside the cloth in which the coach and the lessons speak. It covers neither cards nor calls."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from prefgui.coach.principles import Principle
from prefgui.rules import Message
from prefgui.ui.common.linked_label import LinkedLabel, linked_label
from prefgui.ui.common.widgets import Button, empty, label, literal
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import CardRow
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.supposed_frame import SupposedFrame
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
        self.title, self.note = label(kind="heading", wrap=True), LinkedLabel("note")
        self.fold_button = Button("›", self.fold_asked.emit, "flat")
        self.hint_button = Button("", self.hint_asked.emit)
        self.supposed_frame = SupposedFrame(parent)
        self.buttons: list[Button] = []  # those among the note's details, and then its replies
        self._can_hint, self._unit, self._words = False, 1.0, Words()
        self._said: tuple[str, Principle | None] = "", None
        self._sections: Sequence[tuple[str, str]] = ()
        self._background, self._notes, page = QWidget(), QWidget(), QWidget()
        self._background_lines, self._plan, self._details = QVBoxLayout(self._notes), QVBoxLayout(), QVBoxLayout()
        self._replies = QGridLayout()
        text, background, top = QVBoxLayout(page), QVBoxLayout(self._background), QHBoxLayout()
        text.setContentsMargins(0, 0, 3, 0)  # clear of the scroll bar
        for part in (self._background_lines, background):
            part.setContentsMargins(0, 0, 0, 0)
            part.setSpacing(0)
        background.addLayout(self._plan)
        background.addWidget(self._notes)
        text.addWidget(self.note)
        text.addLayout(self._details)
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
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
        self.hint_button.hide()
        self.note.hide()
        self.hide()

    @property
    def links(self) -> list[QWidget]:
        """The texts with links in them, as stops for Tab."""
        return [each for each in self.findChildren(LinkedLabel) if each.isVisible() and each.links]

    def set_background(self, title: str, sections: Sequence[tuple[str, str]], words: Words) -> None:
        """`sections` are headings, each with its text."""
        self.title.setText(title)
        self.setAccessibleName(title)
        self.fold_button.setAccessibleName(words(Message("Fold the coach’s column away")))
        self.fold_button.setToolTip(self.fold_button.accessibleName())
        self.hint_button.setText(literal(words(Message("What should I do?"))))
        self.hint_button.setAccessibleName(words(Message("What should I do?")))
        if words != self._words:
            self._words = words
            self.note.show_text(self._said[0], words, self._said[1])
        if sections == self._sections:
            return
        self._sections = sections
        empty(self._background_lines)
        for heading, text in sections:
            self._background_lines.addWidget(label(heading, "section", wrap=True))
            self._background_lines.addWidget(linked_label(text, words))

    def show_sections(self, shown: bool) -> None:
        """The background's sections are of no use to someone who has yet to learn their words."""
        self._notes.setVisible(shown)

    def set_plan(self, parts: Sequence[QWidget]) -> None:
        """Shown above the background, while there is no note."""
        self._fill(self._plan, parts)

    def say(
        self,
        note: str,
        replies: Sequence[Choice] = (),
        details: Sequence[QWidget] = (),
        principle: Principle | None = None,
        paired: bool = False,
    ) -> None:
        """`details` scroll with the note, and `replies` stay in sight. If `paired`, the last two share a row."""
        if not (note or self.note.text() or self.buttons):
            return
        focus = QApplication.focusWidget()
        if focus and self.isAncestorOf(focus) and (table := self.parentWidget()):
            table.setFocus()
        self._said = note, principle
        self.note.show_text(note, self._words, principle)
        self.note.setVisible(bool(note))
        self._background.setVisible(not note)
        self._fill(self._details, details)
        self._scroll.verticalScrollBar().setValue(0)
        self.buttons = [button for part in details for button in part.findChildren(Button)]
        self._lay_replies(replies, paired)
        self.offer_hint(self._can_hint)
        self.note_changed.emit()

    def offer_hint(self, possible: bool) -> None:
        self._can_hint = possible
        self.hint_button.setVisible(possible and not self.note.text())

    def clear(self) -> None:
        self.say("")

    def fit(self, geometry: TableGeometry) -> None:
        self.setVisible(geometry.has_column)
        self.supposed_frame.fit(geometry)
        self._unit = geometry.unit
        if geometry.has_column:
            edge, gap = round(14 * geometry.unit), round(6 * geometry.unit)
            self._column.setContentsMargins(edge, edge - gap // 2, edge, edge)
            self._column.setSpacing(gap)
            self._replies.setSpacing(gap)
            for part in (self._details, self._plan):
                part.setSpacing(gap // 2)
            self._scale_cards()
            self.setGeometry(geometry.column.toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self._scroll.verticalScrollBar()
        pages = (event.key() == Qt.Key.Key_PageDown) - (event.key() == Qt.Key.Key_PageUp)
        bar.setValue(bar.value() + pages * bar.pageStep())
        event.setAccepted(bool(pages))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _lay_replies(self, replies: Sequence[Choice], paired: bool) -> None:
        empty(self._replies)
        in_a_row = all(len(reply.text) <= _SHORT for reply in replies)
        alone = 0 if in_a_row else len(replies) - 2 if paired and len(replies) > 1 else len(replies)
        for place, reply in enumerate(replies):
            button = Button(reply.text, reply.action or (lambda: None), "main" * reply.main)
            self._replies.addWidget(button, *((place, 0, 1, -1) if place < alone else (alone, place - alone, 1, 1)))
            button.setProperty("compact", place >= alone)
            button.show()
            self.buttons.append(button)

    def _fill(self, layout: QVBoxLayout, parts: Sequence[QWidget]) -> None:
        empty(layout)
        for part in parts:
            layout.addWidget(part)
            part.show()
        self._scale_cards()

    def _scale_cards(self) -> None:
        for row in self.findChildren(CardRow):
            row.scale(self._unit)

    def _follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus and self._scroll.isAncestorOf(focus):
            self._scroll.ensureWidgetVisible(focus, 0, 0)
