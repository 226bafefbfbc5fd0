"""One gesture is one action: whatever a click or key has just brought up ignores the rest of that gesture."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

PAUSE_PROPERTY = "pause_after_press"  # of a widget that needs a longer pause than a double click's, in milliseconds
HANDOVER = 700  # one person cannot hand the mouse or keyboard to the next in less
_LONGEST_DOUBLE_CLICK = 500
_SAME_PLACE = 12  # pixels
_ACTIVATING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


@runtime_checkable
class HasTargets(Protocol):
    """A widget that paints its own controls."""

    def target_at(self, point: QPointF) -> object:
        """Equal for two presses only if they would be on the very same control; None if a press there is harmless."""

    def target_of_space(self) -> object:
        """Likewise, for the space bar while this widget has the focus."""


class InputGuard(QObject):
    """Drops a second press that comes within a double click's time, from the same place or key, onto another control.

    So a quick player loses nothing: a press that follows a movement or another key always counts, and so does a
    second press on the same control. It filters windows, which get each input event before any of their widgets.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._time = -HANDOVER  # of the last press that counted
        self._source: QPointF | int | None = None  # its place or key
        self._target: object = None
        self._dropping = False  # until the dropped press is released

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.button() is Qt.MouseButton.LeftButton:
            if event.type() is QEvent.Type.MouseButtonPress:
                self._dropping = not self._counts(event.timestamp(), event.globalPosition(), _under(watched, event))
            return self._dropping  # the double click event and the release go the way of their press
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            focus = QApplication.focusWidget()
            if event.key() not in _ACTIVATING:
                self._source = None
            elif event.isAutoRepeat():
                return isinstance(focus, QAbstractButton | HasTargets)
            else:
                return not self._counts(event.timestamp(), event.key(), _key_target(focus, event))
        return False

    def _counts(self, time: int, source: QPointF | int, target: object) -> bool:
        elapsed = time - self._time
        pause = target.property(PAUSE_PROPERTY) if isinstance(target, QWidget) else None
        if isinstance(source, QPointF) and isinstance(self._source, QPointF):
            repeated = (source - self._source).manhattanLength() <= _SAME_PLACE
        else:
            repeated = isinstance(source, int) and isinstance(self._source, int)
        double_click = min(QApplication.doubleClickInterval(), _LONGEST_DOUBLE_CLICK)
        limit = pause or double_click * repeated
        if target is not None and target != self._target and 0 <= elapsed < limit:
            return False
        self._time, self._source, self._target = time, source, target
        return True


def _key_target(focus: QWidget | None, event: QKeyEvent) -> object:
    """None where the key at most skips ahead, picks a card or moves the focus."""
    space = event.key() == Qt.Key.Key_Space
    if isinstance(focus, HasTargets):
        return focus.target_of_space() if space else None
    return focus if not space or (isinstance(focus, QAbstractButton) and focus.text()) else None


def _under(window: QObject, event: QMouseEvent) -> object:
    top = next((each for each in QApplication.topLevelWidgets() if each.windowHandle() is window), None)
    if top is None:
        return None
    widget = top.childAt(event.position().toPoint()) or top
    if isinstance(widget, HasTargets):
        return widget.target_at(widget.mapFrom(top, event.position()))
    return widget
