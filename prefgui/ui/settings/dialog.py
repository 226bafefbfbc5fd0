"""The settings dialog. Rules and seats apply to the next match; looks and pace apply at once."""

from datetime import datetime

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from prefgui.rules import Message
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import literal
from prefgui.ui.packs import CardArt
from prefgui.ui.settings.looks_page import LooksPage
from prefgui.ui.settings.players_page import PlayersPage
from prefgui.ui.settings.rules_page import RulesPage
from prefgui.ui.settings.table_page import TablePage
from prefgui.words import Words


class SettingsDialog(QDialog):
    play_asked = Signal(object, str)  # the match's number or None, and when its last lap begins

    def __init__(self, parent: QWidget, preferences: Preferences, words: Words, art: CardArt, starting: bool) -> None:
        """`starting` makes Play the default button."""
        super().__init__(parent)
        self.starting = starting
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(words(Message("New match") if starting else Message("Settings")))
        self.rules, self.players = RulesPage(preferences, words), PlayersPage(preferences, words)
        self.looks, self.table = LooksPage(preferences, words, art), TablePage(preferences, words)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules, literal(words(Message("Rules"))))
        self.tabs.addTab(self.players, literal(words(Message("Players"))))
        self.tabs.addTab(self.looks, literal(words(Message("Cards"))))
        self.tabs.addTab(self.table, literal(words(Message("Table"))))
        buttons = QDialogButtonBox()
        play = Message("Play") if starting else Message("Play a new match")
        self.play = buttons.addButton(literal(words(play)), QDialogButtonBox.ButtonRole.AcceptRole)
        close = buttons.addButton(literal(words(Message("Close"))), QDialogButtonBox.ButtonRole.RejectRole)
        self._applies = aside("")
        self._notes = words(Message("This applies to the next match.")), words(Message("This applies at once."))
        foot, column = QHBoxLayout(), QVBoxLayout(self)
        foot.addWidget(self._applies, 1)
        foot.addWidget(buttons)
        column.addWidget(self.tabs)
        column.addWidget(controls.divider())
        column.addLayout(foot)
        (self.play if starting else close).setDefault(True)
        self._show_when_it_applies(0)
        self.tabs.currentChanged.connect(self._show_when_it_applies)
        buttons.accepted.connect(self._play)
        buttons.rejected.connect(self.reject)
        controls.size_for_screen(self, QSize(940, 620), 0.7)

    def _show_when_it_applies(self, tab: int) -> None:
        self._applies.setText(self._notes[tab >= self.tabs.indexOf(self.looks)])

    def _play(self) -> None:
        self.play.setFocus()  # a number that is still being typed takes effect
        number = self.players.number
        self.accept()
        self.play_asked.emit(number, self.players.last_lap.moment(datetime.now().astimezone()))
