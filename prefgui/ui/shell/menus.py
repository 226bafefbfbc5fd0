"""The menus and their shortcuts, from a list of commands."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from prefgui.rules import Message
from prefgui.ui.common.widgets import literal
from prefgui.words import Words


@dataclass(frozen=True)
class Command:
    name: str
    text: Message
    run: Callable[[], object]
    keys: Sequence[QKeySequence.StandardKey | str] = ()  # the platform's first, then ours in case it has none
    enabled: Callable[[], object] = lambda: True
    shown: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Menus:
    def __init__(self, window: QMainWindow, menus: Mapping[Message, Sequence[Command | None]]) -> None:
        """None is a separator. The menus hang from `root`; on macOS they are in the system's menu bar too."""
        self.actions: dict[str, QAction] = {}
        self._commands = [command for commands in menus.values() for command in commands if command]
        self._menus: dict[Message, QMenu] = {}
        self.root = QMenu(window)
        for title, commands in menus.items():
            menu = self._menus[title] = self.root.addMenu("")
            if sys.platform == "darwin":
                window.menuBar().addMenu(menu)
            for command in commands:
                if command:
                    menu.addAction(self._action(window, command))
                else:
                    menu.addSeparator()
        self.actions["menu"] = QAction(window, shortcut=QKeySequence("F10"), autoRepeat=False)
        window.addActions(list(self.actions.values()))

    def retranslate(self, words: Words) -> None:
        for title, menu in self._menus.items():
            menu.setTitle(words(title))  # its & marks the key
        for name, message in [("menu", Message("Menu")), *((each.name, each.text) for each in self._commands)]:
            action, text = self.actions[name], words(message)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setText(literal(text))
            action.setIconText(text.rstrip("…"))
            action.setToolTip(f"{text.rstrip('…')} ({keys})" if keys else text)

    def refresh(self) -> None:
        for command in self._commands:
            action = self.actions[command.name]
            action.setVisible(bool(command.shown()))
            action.setEnabled(bool(command.shown() and command.enabled()))
            if command.checked:
                action.setChecked(command.checked())

    def _action(self, window: QMainWindow, command: Command) -> QAction:
        action = self.actions[command.name] = QAction(window)
        keys: list[QKeySequence] = []
        for key in command.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            keys += [sequence for sequence in bound if sequence not in keys]
        action.setShortcuts(keys)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(command.role)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: command.run())
        return action
