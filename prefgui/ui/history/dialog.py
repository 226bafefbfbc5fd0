"""The history's window."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QPlainTextEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from prefgui.game.statistics import Identity, Summary
from prefgui.rules import VARIANTS, Message
from prefgui.ui.common.controls import rename
from prefgui.ui.common.painted_text import ElidedLabel
from prefgui.ui.common.text_grid import TextGrid
from prefgui.ui.common.widgets import Button, label, literal
from prefgui.ui.history import pages
from prefgui.ui.history.loader import HistoryLoader
from prefgui.ui.history.plot import Plot
from prefgui.words import Words

_T = TypeVar("_T")


class FilterBox(QComboBox, Generic[_T]):
    """Its choices can be renewed without losing the one that the player made."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._values: list[_T] = []
        self._wanted: _T | None = None
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(20)
        self.activated.connect(self._remember)

    @property
    def value(self) -> _T | None:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, choices: dict[_T, str]) -> None:
        if list(choices) != self._values and not self.view().isVisible():
            self._values = list(choices)
            self.clear()
            self.addItems(list(choices.values()))
            self.setCurrentIndex(self._values.index(self._wanted) if self._wanted in choices else 0)

    def _remember(self) -> None:
        self._wanted = self.value


class History(QDialog):
    """It reads the records each time it is shown, and works on them only while it is. Choosing a match closes it."""

    record_chosen = Signal(object)  # a Path

    def __init__(self, parent: QWidget | None, words: Words) -> None:
        super().__init__(parent)
        self._words = words = replace(words, names=(), listener=None)
        self._listed: Sequence[Summary] = ()
        self.loader, self.tabs, self.status = HistoryLoader(self), QTabWidget(), ElidedLabel(faded=True)
        self.player: FilterBox[Identity] = FilterBox(words(pages.PLAYER))
        self.variant: FilterBox[str] = FilterBox(words(pages.VARIANT))
        self.matches, self.variants, self.plots = TextGrid(lines=2), TextGrid(), [Plot(words) for _ in range(4)]
        self.nothing, self.damaged = label(wrap=True), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.open_match = Button(words(Message("Review")), self._choose)
        self.stop = Button(words(Message("Stop counting")), self.loader.stop)
        self._filters = QWidget()
        self._lay_out(words)
        self.loader.changed.connect(self._refresh)
        self.player.activated.connect(self._refresh)
        self.variant.activated.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.matches.row_chosen.connect(self._name_the_button)
        self.matches.row_opened.connect(self._choose)

    def _lay_out(self, words: Words) -> None:
        self.setWindowTitle(words(Message("History")))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(QSize(940, 700).boundedTo(self.screen().availableSize() * 0.95))
        self.matches.setAccessibleName(words(pages.MATCHES))
        self.variants.setAccessibleName(words(Message("Statistics")))
        self.damaged.setAccessibleName(words(Message("Skipped records")))
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)

        statistics = QWidget()
        grid = QGridLayout(statistics)
        for place, plot in enumerate(self.plots):
            grid.addWidget(plot, *divmod(place, 2))
            grid.setRowStretch(place // 2, 1)
        grid.addWidget(self.variants, 2, 0, 1, 2)
        self.tabs.addTab(self.matches, literal(words(pages.MATCHES)))
        self.tabs.addTab(statistics, literal(words(Message("Statistics"))))

        filters, buttons = QHBoxLayout(self._filters), QHBoxLayout()
        filters.setContentsMargins(0, 0, 0, 0)
        for choice in (self.player, self.variant):
            filters.addWidget(label(choice.accessibleName()))
            filters.addWidget(choice)
            filters.addSpacing(12)
        filters.addStretch()
        buttons.addWidget(self.status, 1)
        for button in (self.stop, self.open_match, Button(words(Message("Close")), self.close)):
            button.setAutoDefault(False)
            buttons.addWidget(button)
        whole = QVBoxLayout(self)
        whole.addWidget(self._filters)
        whole.addWidget(self.tabs, 1)
        whole.addWidget(self.nothing, 1)
        whole.addWidget(self.damaged)
        whole.addLayout(buttons)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.loader.open()
            self.matches.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.loader.close()

    def _refresh(self) -> None:
        who, summaries = self._filtered()
        self._show_state(len(summaries))
        self._list(summaries)
        self.open_match.setEnabled(bool(summaries) and self.tabs.currentIndex() == 0)
        if who is not None and self.tabs.currentIndex() == 1:
            for plot, series in zip(self.plots, pages.Career(summaries[::-1], who, self._words).plots(), strict=True):
                plot.show_series(series)
            self.variants.fill(pages.by_variant(summaries, who, self._words))
            self.variants.fit_rows(most=4)

    def _filtered(self) -> tuple[Identity | None, list[Summary]]:
        """People come before bots, and whoever played last comes first."""
        words, seated = self._words, [(summary, summary.players) for summary in self.loader.matches]
        players = sorted(dict.fromkeys(who for _, players in seated for who in players), key=lambda who: bool(who.bot))
        self.player.offer({who: pages.full_name(who, words) for who in players})
        who = self.player.value
        own = [summary for summary, players in seated if who in players]
        played = {summary.variant for summary in own}
        titles = {name: words(variant.title) for name, variant in VARIANTS.items() if name in played}
        self.variant.offer({"": words(Message("All variants")), **titles})
        wanted = self.variant.value
        return who, [summary for summary in own if wanted in ("", summary.variant)]

    def _show_state(self, listed: int) -> None:
        words, loader, any_match = self._words, self.loader, self.player.value is not None
        progress = loader.progress or (Message("{n:# match|# matches}", n=listed) if any_match else None)
        self.status.set_text(words(progress) if progress else "")
        self.stop.setVisible(loader.counting)
        if any_match and self.tabs.isHidden():
            self.tabs.show()
            self.matches.setFocus()
        self.tabs.setVisible(any_match)
        self.nothing.setVisible(not any_match)
        self.nothing.setText(words(Message("Matches are kept here when they are finished.")) if loader.complete else "")
        self._filters.setVisible(any_match)
        skipped = "\n".join(
            replace(words, names=each.names)(Message("{file} was skipped: {cause}", file=each.file, cause=each.cause))
            for each in loader.damaged
        )
        self.damaged.setVisible(bool(skipped))
        if skipped != self.damaged.toPlainText():
            self.damaged.setPlainText(skipped)
            self.damaged.setFixedHeight(min(4, len(loader.damaged) + 1) * self.fontMetrics().height() + 10)

    def _list(self, summaries: Sequence[Summary]) -> None:
        """The same match stays selected, and the list stays where it was scrolled to."""
        row, bar = self.matches.currentIndex().row(), self.matches.verticalScrollBar()
        chosen, scrolled = self._listed[row].file if row > 0 else "", bar.value()
        self._listed = summaries
        self.matches.fill(pages.matches(summaries, self._words))
        kept = next((place for place, summary in enumerate(summaries) if summary.file == chosen), 0)
        self.matches.choose(kept)
        self._name_the_button(kept)
        if kept == row:
            bar.setValue(scrolled)

    def _name_the_button(self, row: int) -> None:
        """A real table's match has no cards to review."""
        real_table = 0 <= row < len(self._listed) and self._listed[row].real_table
        rename(self.open_match, self._words(Message("Score sheet") if real_table else Message("Review")))

    def _choose(self) -> None:
        if (row := self.matches.currentIndex().row()) >= 0:
            self.close()
            self.record_chosen.emit(self.loader.folder / self._listed[row].file)
