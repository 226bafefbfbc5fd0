"""Controls that are bound to one setting each, and take effect at once."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox

from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import label, literal


class Combo(QComboBox):
    """Leaves the wheel to the page that it is on."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Spin(QSpinBox):
    """Leaves the wheel to the page that it is on."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def choice_box(preferences: Preferences, setting: str, choices: Mapping[str, str] | Mapping[int, str]) -> QComboBox:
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
    made = label(text, wrap=True)
    palette = made.palette()
    colour = palette.color(QPalette.ColorRole.WindowText)
    colour.setAlphaF(0.72)
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    made.setPalette(palette)
    return made


def heading(text: str, size: float = 1) -> QLabel:
    made = label(text)
    font = made.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * size)
    made.setFont(font)
    return made
