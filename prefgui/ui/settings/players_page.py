"""Who sits where in the next match, and which cards it is dealt."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from prefgui.bots.levels import LEVELS
from prefgui.game.game import HIGHEST_NUMBER
from prefgui.game.settings import rules_as_text
from prefgui.rules import Message
from prefgui.rules.options import OPTIONS
from prefgui.solver import COMPILED
from prefgui.ui.common.fields import Combo, Spin, aside
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import literal
from prefgui.words import Words

INTERPRETED = Message("The solver was installed without a C compiler, so the stronger levels play by rules of thumb.")


class PlayersPage(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        self._preferences, self._words, option = preferences, words, OPTIONS["players"]
        self._form = QFormLayout(self)
        self.count = Combo()
        for players in (3, 4):
            self.count.addItem(words(option.in_words(players)), players)
        self._form.addRow(words(option.label), self.count)
        self._form.addRow("", aside(words(option.help)))
        self.names: list[QLineEdit] = []
        self.kinds: list[Combo] = []
        self._seats = [self._add_seat(seat) for seat in range(4)]
        self._company = aside("")
        self._form.addRow("", self._company)
        if not COMPILED:
            self._form.addRow("", aside(words(INTERPRETED)))
        self.numbered, self.number_box = QCheckBox(literal(words(Message("Deal match number")))), Spin()
        self.number_box.setRange(1, HIGHEST_NUMBER)
        self.number_box.setAccessibleName(words(Message("Match number")))
        self.number_box.setEnabled(False)
        self.numbered.toggled.connect(self.number_box.setEnabled)
        self._form.addRow(self.numbered, self.number_box)
        self._form.addRow(
            "", aside(words(Message("The same number gives the same cards on any computer, so friends can compare.")))
        )
        self._follow()
        self.count.currentIndexChanged.connect(self._recount)
        preferences.changed.connect(self._follow)

    @property
    def number(self) -> int | None:
        self.number_box.interpretText()
        return self.number_box.value() if self.numbered.isChecked() else None

    def _add_seat(self, seat: int) -> QHBoxLayout:
        settings, words, row = self._preferences.now, self._words, QHBoxLayout()
        title = words(Message("Seat {number}", number=seat + 1))
        name, kind = QLineEdit(settings.names[seat], placeholderText=words(Message("Name"))), Combo()
        name.setAccessibleName(f"{title}: {name.placeholderText()}")
        kind.setAccessibleName(title)
        kind.addItem(words(Message("A person")), "")
        for level, text in LEVELS.items():
            kind.addItem(words(Message("Computer: {level}", level=text)), level)
        kind.setCurrentIndex(max(0, kind.findData(settings.bots[seat])))
        name.textChanged.connect(partial(self._reseat, "names", seat))
        kind.currentIndexChanged.connect(lambda _: self._reseat("bots", seat, kind.currentData()))
        self.names.append(name)
        self.kinds.append(kind)
        row.addWidget(name, 1)
        row.addWidget(kind)
        self._form.addRow(title, row)
        return row

    def _reseat(self, setting: str, seat: int, value: str) -> None:
        values = list(getattr(self._preferences.now, setting))
        values[seat] = value
        self._preferences.change(**{setting: tuple(values)})

    def _recount(self) -> None:
        rules = self._preferences.now.next_rules.changed(players=self.count.currentData())
        self._preferences.change(rules=rules_as_text(rules))

    def _follow(self) -> None:
        players = self._preferences.now.next_players
        with QSignalBlocker(self.count):
            self.count.setCurrentIndex(self.count.findData(len(players)))
        self._form.setRowVisible(self._seats[3], len(players) == 4)
        company = (
            Message("With no person at the table, you watch the computer play."),
            Message("Computer players see their own cards and nothing more."),
            Message("Several people share this screen: a curtain hides the cards between turns."),
        )
        self._company.setText(self._words(company[min(2, sum(not player.bot for player in players))]))
