"""The light and the dark theme of every dialog, menu and tooltip: Qt's Fusion style, a palette and a style sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from prefgui.places import RESOURCES
from prefgui.rules import Message

THEMES = {
    "": Message("As the system"),
    "light": Message("Light: cream paper"),
    "dark": Message("Dark: walnut and brass"),
}
SERIF = ("Georgia", "Charter", "Cambria", "Noto Serif", "DejaVu Serif", "Times New Roman")  # for headings


@dataclass(frozen=True)
class Colours:
    """Each is "#rrggbb"."""

    dark: bool
    paper: str  # the background of a dialog or panel
    field: str  # the background of lists and text boxes
    tint: str  # a band that stands out slightly from the paper
    ink: str
    faded_ink: str  # secondary text
    disabled_ink: str
    line: str  # rules between parts
    border: str  # the outline of a control
    button: str
    button_hover: str
    accent: str  # the default button, and what is selected
    on_accent: str  # text on the accent
    focus: str
    good: str
    bad: str


LIGHT = Colours(
    dark=False,
    paper="#f8f0dc",
    field="#fffcf3",
    tint="#eee2c4",
    ink="#2a1e14",
    faded_ink="#665541",
    disabled_ink="#a0937a",
    line="#dccda6",
    border="#9c844f",
    button="#f3e7c8",
    button_hover="#fffcf3",
    accent="#2c7a4b",
    on_accent="#fffaf0",
    focus="#1c5fa8",
    good="#1f6b3d",
    bad="#a8281f",
)
DARK = Colours(
    dark=True,
    paper="#281b12",
    field="#1c130d",
    tint="#3a2517",
    ink="#f3e8cf",
    faded_ink="#bfae90",
    disabled_ink="#7d6b55",
    line="#4d3724",
    border="#8d7043",
    button="#3a2517",
    button_hover="#503520",
    accent="#d9b35c",
    on_accent="#1c130d",
    focus="#8fd0ff",
    good="#86d19c",
    bad="#f29584",
)


class _ThemeState(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name: str | None = None  # None until a theme is applied
        self.colours: Colours | None = None
        QApplication.styleHints().colorSchemeChanged.connect(self.refresh)

    def refresh(self) -> None:
        application = QApplication.instance()
        if self.name is None or not isinstance(application, QApplication):
            return
        system_is_dark = application.styleHints().colorScheme() is Qt.ColorScheme.Dark
        wanted = {"light": LIGHT, "dark": DARK}.get(self.name, DARK if system_is_dark else LIGHT)
        if wanted is self.colours:
            return
        if self.colours is None and application.style().name() != "fusion":
            application.setStyle("fusion")
        self.colours = wanted
        application.setPalette(_palette(wanted))
        application.setStyleSheet(_style_sheet(wanted))
        self.changed.emit()


@cache
def _state() -> _ThemeState:
    return _ThemeState()


def apply(name: str) -> None:
    """Use "light" or "dark"; any other name follows the system from now on. Repeating a call costs nothing."""
    state = _state()
    if name != state.name:
        state.name = name
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QApplication.styleHints().setColorScheme(schemes.get(name, Qt.ColorScheme.Unknown))  # for the title bars
        state.refresh()


def colours() -> Colours:
    return _state().colours or LIGHT


def on_change(slot: Callable[[], object]) -> None:
    """Call `slot` whenever the colours change. Give a QObject's method, so that the calls end with the object."""
    _state().changed.connect(slot)


def _palette(c: Colours) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(c.button), QColor(c.paper))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (c.ink, texts),
        (c.field, (role.Base, role.ToolTipBase)),
        (c.tint, (role.AlternateBase,)),
        (c.faded_ink, (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (c.on_accent, (role.HighlightedText,)),
        (c.line, (role.Mid, role.Midlight)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.disabled_ink))
    return palette


def _style_sheet(c: Colours) -> str:
    """A control with the focus has a border one pixel thicker and as much less padding, so that nothing moves."""

    def icon(name: str) -> str:
        path = RESOURCES / "theme" / f"{name}-{'dark' if c.dark else 'light'}.svg"
        return f'url("{path.as_posix()}")'

    return f"""
    QToolTip {{ color: {c.ink}; background: {c.field}; border: 1px solid {c.border}; padding: 4px 6px; }}
    QMenuBar {{ color: {DARK.ink}; background: {DARK.field}; }}
    QMenuBar::item {{ padding: 3px 9px; background: transparent; border-radius: 4px; }}
    QMenuBar::item:selected {{ color: {DARK.on_accent}; background: {DARK.accent}; }}
    QMenu {{ color: {c.ink}; background: {c.paper}; border: 1px solid {c.border}; padding: 4px; }}
    QMenu::item {{ padding: 4px 20px 4px 12px; border-radius: 4px; }}
    QMenu::item:selected {{ color: {c.on_accent}; background: {c.accent}; }}
    QMenu::item:disabled {{ color: {c.disabled_ink}; background: transparent; }}
    QMenu::separator {{ height: 1px; background: {c.line}; margin: 4px 8px; }}

    QLabel[kind="aside"] {{ color: {c.faded_ink}; }}
    QLabel[kind="aside"]:disabled {{ color: {c.disabled_ink}; }}
    QLabel[kind="heading"] {{ color: {c.accent if c.dark else c.ink}; }}
    QLabel[kind="warning"] {{ color: {c.bad}; font-weight: bold; }}
    QFrame#box {{ background: {c.tint}; border-radius: 8px; }}
    QDialog#popup {{ border: 1px solid {c.border}; }}
    QFrame#divider {{ background: {c.line}; border: none; }}

    QDialog QPushButton {{
        color: {c.ink}; background: {c.button}; border: 1px solid {c.border}; border-radius: 6px;
        padding: 5px 13px; outline: none;
    }}
    QDialog QPushButton:hover {{ background: {c.button_hover}; }}
    QDialog QPushButton:pressed, QDialog QPushButton:checked {{ background: {c.line}; }}
    QDialog QPushButton:default, QDialog QPushButton[kind="main"] {{
        color: {c.on_accent}; background: {c.accent}; border-color: {c.accent};
    }}
    QDialog QPushButton:default:hover, QDialog QPushButton[kind="main"]:hover {{
        background: {QColor(c.accent).lighter(110).name()};
    }}
    QDialog QPushButton:focus {{ border: 2px solid {c.focus}; padding: 4px 12px; }}
    QDialog QPushButton:disabled {{ color: {c.disabled_ink}; background: transparent; border-color: {c.line}; }}
    QDialog QToolButton {{ border: 2px solid transparent; border-radius: 6px; padding: 1px; }}
    QDialog QToolButton:hover, QDialog QToolButton:checked {{ background: {c.tint}; }}
    QDialog QToolButton:focus {{ border-color: {c.focus}; }}
    QToolButton[kind="link"] {{ color: {c.accent}; text-decoration: underline; }}
    QToolButton[kind="link"]:disabled {{ color: {c.disabled_ink}; }}
    QFileDialog QToolButton {{ background: {LIGHT.line}; }}  /* Qt's arrows are black */
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QLineEdit QToolButton {{ border: none; padding: 0; }}

    QLineEdit, QComboBox, QAbstractSpinBox {{
        color: {c.ink}; background: {c.field}; border: 1px solid {c.border}; border-radius: 5px; padding: 4px 7px;
        selection-color: {c.on_accent}; selection-background-color: {c.accent};
    }}
    QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus {{ border: 2px solid {c.focus}; padding: 3px 6px; }}
    QLineEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled {{
        color: {c.disabled_ink}; background: transparent; border-color: {c.line};
    }}
    QLineEdit {{ placeholder-text-color: {c.faded_ink}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 22px; }}
    QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: {icon("down")}; width: 10px; height: 10px; }}
    QAbstractSpinBox::up-arrow {{ image: {icon("up")}; width: 10px; height: 10px; }}
    QComboBox::down-arrow:disabled, QAbstractSpinBox::up-arrow:disabled, QAbstractSpinBox::down-arrow:disabled {{
        image: none;
    }}
    QCheckBox {{ spacing: 8px; outline: none; }}
    QCheckBox::indicator {{
        width: 15px; height: 15px; background: {c.field}; border: 1px solid {c.border}; border-radius: 4px;
    }}
    QCheckBox::indicator:checked {{ background: {c.accent}; border-color: {c.accent}; image: {icon("tick")}; }}
    QCheckBox::indicator:focus {{ width: 13px; height: 13px; border: 2px solid {c.focus}; }}
    QCheckBox::indicator:disabled {{ background: {c.line}; border-color: {c.line}; }}

    QAbstractItemView, QTextEdit {{
        background: {c.field}; border: 1px solid {c.line}; border-radius: 6px; padding: 2px; outline: none;
        selection-color: {c.on_accent}; selection-background-color: {c.accent};
    }}
    QAbstractItemView:focus, QTextEdit:focus {{ border: 2px solid {c.focus}; padding: 1px; }}
    QComboBox QAbstractItemView, QComboBox QAbstractItemView:focus {{
        border: 1px solid {c.border}; border-radius: 0; padding: 2px;
    }}
    QComboBox QAbstractItemView::item {{ padding: 3px 4px; }}
    QComboBox QAbstractItemView::item:selected {{ color: {c.on_accent}; background: {c.accent}; }}
    QListWidget::item {{ padding: 0 5px; border-radius: 4px; }}
    QListWidget::item:hover:enabled {{ background: {c.tint}; }}
    QListWidget::item:selected:enabled {{ color: {c.on_accent}; background: {c.accent}; }}
    QHeaderView {{ border: none; border-radius: 0; padding: 0; }}
    QHeaderView::section {{
        color: {c.faded_ink}; background: {c.field}; border: none; border-bottom: 1px solid {c.line}; padding: 4px 6px;
    }}

    QTabWidget::pane {{ border: none; border-top: 1px solid {c.line}; top: -1px; }}
    QTabBar {{ outline: none; }}
    QTabBar::tab {{
        color: {c.faded_ink}; background: transparent; border-bottom: 3px solid transparent; padding: 5px 16px;
        border-top-left-radius: 5px; border-top-right-radius: 5px;
    }}
    QTabBar::tab:hover {{ background: {c.tint}; }}
    QTabBar::tab:selected {{ color: {c.ink}; background: {c.tint}; border-bottom-color: {c.accent}; }}
    QTabBar::tab:selected:focus {{ border-bottom-color: {c.focus}; }}
    QTabBar::tab:disabled {{ color: {c.disabled_ink}; }}

    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: 12px; }}
    QScrollBar:horizontal {{ height: 12px; }}
    QScrollBar::handle {{ background: {c.border}; border-radius: 3px; margin: 3px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::handle:hover {{ background: {c.accent}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QSlider::groove:horizontal {{ height: 4px; background: {c.line}; border-radius: 2px; }}
    QSlider::sub-page:horizontal {{ background: {c.accent}; border-radius: 2px; }}
    QSlider::handle:horizontal {{
        width: 10px; margin: -5px 0; background: {c.field}; border: 2px solid {c.accent}; border-radius: 7px;
    }}
    QSlider::handle:horizontal:focus {{ border-color: {c.focus}; }}
    QProgressBar {{ color: {c.ink}; background: {c.tint}; border: none; border-radius: 5px; text-align: center; }}
    QProgressBar::chunk {{ background: {"#2c7a4b" if c.dark else "#93c3a0"}; border-radius: 5px; }}
    """
