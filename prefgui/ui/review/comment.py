"""The review's comment on a move."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from prefgui.coach.principles import Principle
from prefgui.ui.common.linked_label import LinkedLabel
from prefgui.words import Words


class Comment(QScrollArea):
    """Its terms link to the glossary. It scrolls if it must, and the link to a principle stays in sight below it."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._label, self.principle = LinkedLabel(), LinkedLabel()
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._label)
        self.viewport().setAutoFillBackground(False)
        self._label.setAutoFillBackground(False)
        self.principle.setMinimumHeight(self.fontMetrics().lineSpacing())
        self._lines, self._shrinking = 1, False

    def set_lines(self, lines: int, shrinking: bool) -> None:
        """If `shrinking`, a shorter text leaves the rest of the room to its neighbours."""
        self._lines, self._shrinking = lines, shrinking
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        height = self._lines * self.fontMetrics().lineSpacing()
        if self._shrinking:
            height = min(height, max(self._label.heightForWidth(self.width()), 0))
        self.setFixedHeight(height + 2)
        if self.principle.parentWidget():
            self.principle.setVisible(bool(self.principle.text()) or not self._shrinking)

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str, words: Words, principle: Principle | None) -> None:
        if text != self.text():
            self.verticalScrollBar().setValue(0)
        self._label.show_text(text, words)
        self.principle.show_text("", words, principle)
        self.setAccessibleName(text)
        self._fit()
