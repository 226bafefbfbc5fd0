"""Shortcuts are Latin letters. With a Cyrillic or Greek keyboard layout, the key in the same place stands for each."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_NOT_LATIN = range(0x370, 0x530)  # Greek and Cyrillic
_XKB_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}  # by the code of each row's first key
_XKB = {first + place: letter for first, row in _XKB_ROWS.items() for place, letter in enumerate(row)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K  , NM"))


def _latin_letter(event: QKeyEvent) -> str:
    if sys.platform == "win32":
        return chr(event.nativeVirtualKey()) if ord("A") <= event.nativeVirtualKey() <= ord("Z") else ""
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    return _XKB.get(event.nativeScanCode(), "")


class LatinKeys(QObject):
    """A filter for windows. A letter typed into a text field is left alone."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and event.key() in _NOT_LATIN):
            return False
        focus, letter = QApplication.focusWidget() or QApplication.activeWindow(), _latin_letter(event)
        if focus is None or not letter or QApplication.activePopupWidget():
            return False
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) and not is_command:
            return False
        latin = QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
        QApplication.sendEvent(focus, latin)
        return True
