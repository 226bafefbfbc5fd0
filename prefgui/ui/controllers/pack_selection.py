"""Keeps the pack in step with the settings, the language and the variant."""

from PySide6.QtCore import QObject

from prefgui.rules import Message, Rules
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.packs import CardArt, Look
from prefgui.words import Words


class PackSelection(QObject):
    def __init__(self, preferences: Preferences, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._rules = preferences, rules
        self._asked = self._look()
        self._good_pack = ""  # the last choice that worked
        self.art = CardArt(self._asked, self)
        self.art.changed.connect(self._note_success)
        self.art.failed.connect(lambda _: self._preferences.change(pack=self._good_pack))
        preferences.changed.connect(self._apply)

    @property
    def words(self) -> Words:
        return Words(self._preferences.language, self.art.german_suits, self._rules)

    def follow_rules(self, rules: Rules) -> None:
        """Take the variant's customary pack, unless the player has chosen one."""
        self._rules = rules
        self._apply()

    def _look(self) -> Look:
        settings, words = self._preferences.now, Words(self._preferences.language)
        return Look(
            settings.pack or ("tell" if self._rules.german_suits else "vienna"),
            settings.indices,
            settings.back,
            words(Message("AKQJ", context="corner letters of ace, king, queen, jack")),
            words(Message("AKOU", context="corner letters of Daus, king, Ober, Unter")),
        )

    def _apply(self) -> None:
        if self._look() != self._asked:
            self._asked = self._look()
            self.art.set_look(self._asked)

    def _note_success(self) -> None:
        if self.art.idle and self.art.look == self._asked:
            self._good_pack = self._preferences.now.pack
