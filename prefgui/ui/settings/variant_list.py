"""The list of variants, grouped by country, with the player's saved rules at the end."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from prefgui.game.countries import COUNTRIES
from prefgui.rules import VARIANTS, Message
from prefgui.ui.common import theme
from prefgui.ui.common.fields import heading_font
from prefgui.ui.common.widgets import tooltip
from prefgui.words import Words, isolated

RULES_TEXT, SAVED_NAME = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1  # an item's data; a heading has none
_INDENT = "\N{EN SPACE}" * 2


class VariantList(QListWidget):
    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words = words
        self.setAccessibleName(words(Message("Variant")))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        theme.on_change(self._colour_headings)

    def fill(self, saved: Mapping[str, str], variant: str, rules_text: str) -> None:
        """The current item is a saved rule set that equals `rules_text`, or else the variant."""
        words = self._words
        with QSignalBlocker(self):
            self.clear()
            for country in COUNTRIES.values():
                self._add_heading(country.title)
                for name in country.variants:
                    each = VARIANTS[name]
                    self._add(words(each.title), words(each.description), name, "", current=name == variant)
            if saved:
                self._add_heading(Message("My rules"))
            for name, text in saved.items():
                self._add(f"★ {isolated(name)}", name, text, name, current=text == rules_text)
        self._colour_headings()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex(), QListWidget.ScrollHint.PositionAtCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex(), QListWidget.ScrollHint.PositionAtCenter)

    def width_for_variants(self) -> int:
        titles = (_INDENT + self._words(variant.title) for variant in VARIANTS.values())
        return max(map(self.fontMetrics().horizontalAdvance, titles)) + 44  # the padding and the scroll bar

    def _add(self, title: str, tip: str, rules_text: str, saved_name: str, current: bool) -> None:
        item = QListWidgetItem(_INDENT + title, self)
        item.setSizeHint(QSize(0, round(self.fontMetrics().height() * 1.5)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, title)
        item.setData(RULES_TEXT, rules_text)
        item.setData(SAVED_NAME, saved_name)
        item.setToolTip(tooltip(tip))
        if current:
            self.setCurrentItem(item)

    def _add_heading(self, title: Message) -> None:
        item = QListWidgetItem(self._words(title), self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(heading_font(self.font()))
        item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        item.setSizeHint(QSize(0, round(self.fontMetrics().height() * (1.9 if self.count() > 1 else 1.5))))

    def _colour_headings(self) -> None:
        for item in map(self.item, range(self.count())):
            if item.data(RULES_TEXT) is None:
                item.setForeground(QColor(theme.colours().accent))
