"""The dialog in which a real table is set up: the game, its house rules and the names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from prefgui.game.settings import Settings, rules_as_text
from prefgui.rules import Message, Rules
from prefgui.ui.common import controls
from prefgui.ui.common.fields import Combo, aside
from prefgui.ui.common.preferences import Preferences
from prefgui.words import Words
from prefgui.words.nouns import seat_name

RulesPageMaker = Callable[[Preferences, Words], QWidget]
_COUNTS = (2, 3, 4)


class _TablePreferences(Preferences):
    """The player's preferences with rules of their own, so that the next match on the screen keeps its rules."""

    def __init__(self, shared: Preferences, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self._shared, self._own = shared, {"rules": rules_as_text(rules), "house_rules": shared.now.house_rules}

    @property
    def now(self) -> Settings:
        return replace(self._shared.now, **self._own)  # type: ignore[arg-type]

    def change(self, **changes: Any) -> None:
        self._own |= {name: changes.pop(name) for name in self._own if name in changes}
        self._shared.change(**changes)
        self.changed.emit()


class TableSetup(QDialog):
    chosen = Signal(object, object)  # the Rules, and the players' names

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        words: Words,
        make_rules_page: RulesPageMaker,
        rules: Rules,
        names: Sequence[str],
        proceed: Message,
    ) -> None:
        """`proceed` is the text of the default button."""
        super().__init__(parent)
        self._preferences, self._words = _TablePreferences(preferences, rules, self), words
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(words(Message("Score of a real table")))
        self.rules, self.count, self._order = make_rules_page(self._preferences, words), Combo(), aside("")
        self.count.addItems([words(Message("{n:# player|# players}", n=count)) for count in _COUNTS])
        self.count.setAccessibleName(words(Message("Players")))
        self.names = [QLineEdit(name) for name in (*names, "", "", "", "")[:4]]
        for seat, name in enumerate(self.names):
            name.setPlaceholderText(words(seat_name(seat, None)))
            name.setAccessibleName(name.placeholderText())
        self.begin = controls.button(words, proceed, self._begin)
        foot = controls.row(controls.button(words, Message("Close"), self.reject), self.begin)
        foot.insertWidget(0, self._order, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.rules, 1)
        column.addWidget(controls.divider())
        column.addLayout(controls.row(self.count, *self.names))
        column.addLayout(foot)
        self.begin.setDefault(True)
        self._follow()
        self.count.activated.connect(self._change_count)
        self._preferences.changed.connect(self._follow)
        controls.size_for_screen(self, QSize(940, 660), 0.7)

    def _change_count(self, place: int) -> None:
        rules, count = self._preferences.now.next_rules, _COUNTS[place]
        dummy = {"dummy": count == 2} if "dummy" in rules.options else {}
        self._preferences.change(rules=rules_as_text(rules.changed(players=max(3, count), **dummy)))

    def _follow(self) -> None:
        rules, model = self._preferences.now.next_rules, self.count.model()
        assert isinstance(model, QStandardItemModel)
        model.item(0).setEnabled("dummy" in rules.options)
        self.count.setCurrentIndex(_COUNTS.index(len(rules.live_seats)))
        for seat, name in enumerate(self.names):
            name.setVisible(seat in rules.live_seats)
        clockwise = Message("Name the players as they sit, clockwise.")
        self._order.setText(
            self._words(clockwise if rules.clockwise else Message("Name the players as they sit, anticlockwise."))
        )

    def _begin(self) -> None:
        self.begin.setFocus()  # a number that is still being typed takes effect
        rules = self._preferences.now.next_rules
        names = tuple(self.names[seat].text() for seat in rules.live_seats)
        self.accept()
        self.chosen.emit(rules, names)
