"""Who sits where in the next match, which cards it is dealt, and how long it lasts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from prefgui.bots import LEVELS
from prefgui.game import roster
from prefgui.game.game import HIGHEST_NUMBER
from prefgui.game.settings import Settings, rules_as_text, seated_for, seatings
from prefgui.records import tidy_name
from prefgui.rules import Message, Rules
from prefgui.rules.options import OPTIONS
from prefgui.rules.table import put
from prefgui.ui.common import controls
from prefgui.ui.common.fields import Combo, Spin, aside, heading
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.solver_notice import add_solver_notice
from prefgui.ui.common.widgets import label, literal, tooltip
from prefgui.ui.settings.last_lap_row import LastLapRow
from prefgui.ui.settings.portrait_chooser import PortraitButton, PortraitChooser, described, manner_of
from prefgui.words import Words

_TEMPERAMENT = Message("Careful ones pass the close calls, bold ones take them on: click a portrait to choose.")
_SHARING = {
    "hold": Message("Several people share this screen: each presses to look at their cards, and releases to play."),
    "click": Message("Several people share this screen: each clicks to see their cards when it is their turn."),
    "open": Message("Several people share this screen, and their cards lie open for all to see."),
}


class SeatEditor(QFrame):
    """A seat's portrait, name and kind of player."""

    def __init__(self, seat: int, words: Words, choose_portrait: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("box")
        self.title = words(Message("Seat {number}", number=seat + 1))
        self.portrait, self.name, self.kind = PortraitButton(choose_portrait, 96), QLineEdit(), Combo()
        self.manner = aside("")
        self.manner.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.portrait.setToolTip(tooltip(words(Message("Choose a portrait"))))
        self.portrait.setAccessibleDescription(words(Message("Choose a portrait")))
        self.name.setAccessibleName(f"{self.title}: {words(Message('Name'))}")
        self.kind.setAccessibleName(self.title)
        self.kind.addItem(words(Message("A person")), "")
        for level, text in LEVELS.items():
            self.kind.addItem(words(Message("Computer: {level}", level=text)), level)
        column = QVBoxLayout(self)
        column.setContentsMargins(5, 6, 5, 6)
        column.setSpacing(4)
        column.addWidget(heading(self.title), 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.portrait, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.manner)
        column.addWidget(self.name)
        column.addWidget(self.kind)


class PlayersPage(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        self._preferences, self._words = preferences, words
        self.count, self._about_count, self._company = Combo(), aside(""), aside("")
        self.last_lap = LastLapRow(words)
        self.count.addItem(words(Message("Two, with a dummy")), 2)
        for players in (3, 4):
            self.count.addItem(words(OPTIONS["players"].in_words(players)), players)
        self.count.setAccessibleName(words(OPTIONS["players"].label))
        self.seats = [self._seat_editor(seat) for seat in range(4)]
        self.numbered, self.number_box = QCheckBox(literal(words(Message("Deal match number")))), Spin()
        self.number_box.setRange(1, HIGHEST_NUMBER)
        self.number_box.setAccessibleName(words(Message("Match number")))
        self.number_box.setEnabled(False)
        self.numbered.toggled.connect(self.number_box.setEnabled)
        self._lay_out()
        self._follow()
        self.count.currentIndexChanged.connect(self._change_count)
        preferences.changed.connect(self._follow)

    @property
    def number(self) -> int | None:
        self.number_box.interpretText()
        return self.number_box.value() if self.numbered.isChecked() else None

    def _seat_editor(self, seat: int) -> SeatEditor:
        settings, editor = self._preferences.now, SeatEditor(seat, self._words, partial(self._open_chooser, seat))
        editor.name.setText(settings.names[seat])
        editor.kind.setCurrentIndex(max(0, editor.kind.findData(settings.bots[seat])))
        editor.name.textChanged.connect(partial(self._change_seat, "names", seat))
        editor.kind.currentIndexChanged.connect(lambda _: self._change_seat("bots", seat, editor.kind.currentData()))
        return editor

    def _lay_out(self) -> None:
        words, page, seats = self._words, QWidget(), QHBoxLayout()
        for editor in self.seats:
            seats.addWidget(editor, 1)
        counting = controls.row(label(self.count.accessibleName()), self.count)
        counting.addWidget(self._about_count, 1)
        numbering = controls.row(self.numbered, self.number_box)
        same_cards = Message("The same number gives the same cards on any computer, so friends can compare.")
        numbering.addWidget(aside(words(same_cards)), 1)
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(9)
        column.addLayout(counting)
        column.addLayout(seats)
        column.addWidget(self._company)
        add_solver_notice(column, words, "aside")
        column.addWidget(controls.divider())
        column.addWidget(self.last_lap)
        column.addLayout(numbering)
        column.addStretch()
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 9, 0, 0)
        whole.addWidget(controls.scrolling(page))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = 24 * min(9, max(4, min(self.height() - 315, self.width() // 5) // 24))
        for editor in self.seats:
            editor.portrait.setFixedSize(side, side)

    def _change_seat(self, setting: str, seat: int, value: str) -> None:
        self._preferences.change(**{setting: put(getattr(self._preferences.now, setting), seat, value)})

    def _change_count(self) -> None:
        rules = seated_for(self._preferences.now.next_rules, self.count.currentData())
        self._preferences.change(rules=rules_as_text(rules))

    def _open_chooser(self, seat: int) -> None:
        chooser = PortraitChooser(self.seats[seat].portrait, self._words, bool(self._preferences.now.bots[seat]))
        chooser.chosen.connect(partial(self._change_portrait, seat))
        chooser.show()

    def _change_portrait(self, seat: int, chosen: str) -> None:
        """Whoever had that portrait gets this seat's. A bot loses a name that belongs to its old portrait."""
        settings = self._preferences.now
        shown = [editor.portrait.portrait for editor in self.seats[: len(settings.next_rules.live_seats)]]
        before = (*shown, *settings.portraits[len(shown) :])
        after = put(tuple(before[seat] if each == chosen else each for each in before), seat, chosen)
        self._preferences.change(portraits=after)
        for editor, bot, old, new in zip(self.seats, settings.bots, before, after, strict=True):
            if bot and old != new and roster.portrait_named(tidy_name(editor.name.text())):
                editor.name.clear()

    def _follow(self) -> None:
        settings, words = self._preferences.now, self._words
        rules = settings.next_rules
        players, counts = roster.seated(settings, words.language)[: len(rules.live_seats)], self.count.model()
        assert isinstance(counts, QStandardItemModel)
        counts.item(0).setEnabled(2 in seatings(rules))
        self._about_count.setText(" ".join(map(words, _about_count(rules))))
        with QSignalBlocker(self.count):
            self.count.setCurrentIndex(self.count.findData(len(players)))
        for seat, editor in enumerate(self.seats):
            editor.setVisible(seat < len(players))
        for editor, player, portrait in zip(self.seats, players, roster.portraits_of(players, settings), strict=False):
            editor.portrait.present(portrait, f"{editor.title}: {described(portrait, words, bool(player.bot))}")
            editor.manner.setText(words(manner_of(portrait)) if player.bot else " ")
            editor.name.setPlaceholderText(player.name if player.bot else words(Message("Name")))
        self._company.setText(" ".join(map(words, _about_company(sum(not each.bot for each in players), settings))))


def _about_count(rules: Rules) -> list[Message]:
    if rules.dummy:
        return [OPTIONS["dummy"].help]
    return [OPTIONS["players"].help, *([] if 2 in seatings(rules) else [Message("Two can play the Russian games.")])]


def _about_company(people: int, settings: Settings) -> list[Message]:
    if people == 0:
        return [Message("With no person at the table, you watch the computer play.")]
    if people == 1:
        return [Message("Computer players see their own cards and nothing more."), _TEMPERAMENT]
    return [_SHARING.get(settings.hot_seat, _SHARING["hold"]), Message("You can change that under Table.")]
