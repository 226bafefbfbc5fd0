"""The settings, with a signal for when they change."""

from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal

from prefgui.game.settings import Settings, SettingsFile
from prefgui.words import LANGUAGES, system_language


class Preferences(QObject):
    changed = Signal()
    warned = Signal(object)  # a Message

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file = SettingsFile()
        self._reported = self.file.trouble

    @property
    def now(self) -> Settings:
        return self.file.now

    @property
    def language(self) -> str:
        chosen = self.now.language
        return chosen if chosen in LANGUAGES else system_language(QLocale.system().uiLanguages())

    def change(self, **changes: Any) -> None:
        if all(getattr(self.now, name) == value for name, value in changes.items()):
            return
        self.file.change(**changes)
        if self.file.trouble and self.file.trouble != self._reported:
            self.warned.emit(self.file.trouble)
        self._reported = self.file.trouble
        self.changed.emit()
