"""Small widgets that every part of the window uses. Text in them is always plain."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QWidget

LONGEST_NAME = 28


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    return made


def literal(text: str) -> str:
    """For a button, menu or tab, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """For a tooltip, which would guess whether it is HTML."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def shortened(name: str) -> str:
    """A name that fits in a sentence."""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


class Button(QPushButton):
    """Pressed by Enter as well as Space, outside a dialog too."""

    def __init__(self, text: str, action: Callable[[], object], kind: str = "") -> None:
        super().__init__(literal(text))
        self.setAccessibleName(text)
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


def discard(widget: QWidget) -> None:
    """Gone at once, from the accessibility tree too; destroyed when it is safe."""
    widget.hide()
    widget.setEnabled(False)
    widget.deleteLater()


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            empty(inner)
            inner.deleteLater()
