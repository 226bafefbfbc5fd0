"""Controls that are bound to one setting each, and take effect at once."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox

from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.theme import SERIF
from prefgui.ui.common.widgets import label, literal


class Combo(QComboBox):
    """Ignores the mouse wheel, so that scrolling a page changes no setting."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Spin(QSpinBox):
    """Ignores the mouse wheel, so that scrolling a page changes no setting."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def choice_box(preferences: Preferences, setting: str, choices: Mapping[str | int, str]) -> QComboBox:
    box = Combo()
    box.setObjectName(setting)
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(getattr(preferences.now, setting))))
    box.currentIndexChanged.connect(lambda _: preferences.change(**{setting: box.currentData()}))
    return box


def check_box(preferences: Preferences, setting: str, text: str) -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setObjectName(setting)
    box.setChecked(getattr(preferences.now, setting))
    box.toggled.connect(lambda on: preferences.change(**{setting: on}))
    return box


def aside(text: str) -> QLabel:
    """A line of help, quieter than the text around it."""
    return label(text, "aside", wrap=True)


def heading_font(base: QFont, size: float = 1) -> QFont:
    font = QFont(base)
    font.setFamilies(list(SERIF))
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setBold(True)
    font.setPointSizeF(base.pointSizeF() * size)
    return font


def heading(text: str, size: float = 1) -> QLabel:
    made = label(text, "heading")
    made.setFont(heading_font(made.font(), size))
    return made
