"""The bar above the table: the menu, the commands used in play, the headline and two switches."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QToolButton, QWidget

from prefgui.ui.common import style
from prefgui.ui.shell.icons import icon

LEFT = ("undo", "redo", "hint", "claim", "pause", "skip", "back")
RIGHT = ("last_trick", "sheet", "sound", "coach")
_NEVER_LABELLED = ("menu", "redo", "sound", "coach")
_ALWAYS_LABELLED = ("back",)
_HEADLINE_ROOM = 470  # what the labels must leave, in units


class Bar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._unit = 0.0
        self.buttons: dict[str, QToolButton] = {}
        self.set_unit(1)

    def fill(self, headline: QWidget, actions: Mapping[str, QAction], menu: QMenu) -> None:
        self._headline, self._actions, self._menu = headline, actions, menu
        headline.setParent(self)
        headline.show()
        self.buttons = {name: QToolButton(self) for name in ("menu", *LEFT, *RIGHT)}
        row = QHBoxLayout(self)
        row.setSpacing(0)
        row.setContentsMargins(6, 0, 6, 0)
        for name, button in self.buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            if name == RIGHT[0]:
                row.addStretch()
            row.addWidget(button)
            if name != "menu":
                button.clicked.connect(actions[name].trigger)
        self.buttons["menu"].setMenu(menu)
        self.buttons["menu"].setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._row = row

    def open_menu(self) -> None:
        """From the keyboard."""
        button = self.buttons["menu"]
        self._menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
        self._menu.setActiveAction(self._menu.actions()[0])

    def set_unit(self, unit: float) -> None:
        if abs(unit - self._unit) > 0.04:
            self._unit = unit
            self.setFixedHeight(round(46 * unit))
            self.setStyleSheet(_sheet(unit))
            self.refresh()

    def refresh(self) -> None:
        """Follow the actions. The buttons have words beside their icons while that leaves room for the headline."""
        size = round(22 * self._unit)
        for name, button in self.buttons.items():
            action = self._actions[name]
            button.setIconSize(QSize(size, size))
            on = action.isChecked() or not action.isCheckable()
            button.setIcon(icon(name, round(size * self.devicePixelRatioF()), on))
            button.setText(action.iconText().replace("&", "&&"))
            button.setToolTip(action.toolTip())
            button.setCheckable(action.isCheckable())
            button.setChecked(action.isChecked())
            button.setEnabled(action.isEnabled())
            button.setVisible(action.isVisible() and (name != "redo" or action.isEnabled()))
        self._place()

    def _place(self) -> None:
        if not self.buttons:
            return
        shown = {name: button for name, button in self.buttons.items() if not button.isHidden()}
        words = sum(b.fontMetrics().horizontalAdvance(b.text()) for n, b in shown.items() if n not in _NEVER_LABELLED)
        roomy = self.width() - words - 48 * self._unit * len(shown) > _HEADLINE_ROOM * self._unit
        styles = Qt.ToolButtonStyle
        for name, button in shown.items():
            labelled = name in _ALWAYS_LABELLED or (roomy and name not in _NEVER_LABELLED)
            button.setToolButtonStyle(styles.ToolButtonTextBesideIcon if labelled else styles.ToolButtonIconOnly)
        self._row.activate()
        left = max(button.geometry().right() for name, button in shown.items() if name not in RIGHT)
        right = min(button.x() for name, button in shown.items() if name in RIGHT)
        half = min(self.width() // 2 - left, right - self.width() // 2)
        if 2 * half > _HEADLINE_ROOM * self._unit:  # centred on the window if it can be
            left, right = self.width() // 2 - half, self.width() // 2 + half
        self._headline.setGeometry(left, 0, max(1, right - left), self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()


def _sheet(unit: float) -> str:
    return f"""
    #bar {{ background: {style.BAR}; }}
    QToolButton {{
        color: {style.CHALK}; background: none; border: none; border-radius: {round(6 * unit)}px;
        font-size: {round(13.5 * unit)}px; padding: {round(5 * unit)}px;
    }}
    QToolButton:hover {{ background: {style.WOOD}; }}
    QToolButton:disabled {{ color: #7d6b55; }}
    QToolButton::menu-indicator {{ image: none; width: 0; }}
    """
