"""Choosing a variant and house rules for the next match."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from prefgui.game.settings import rules_as_text, rules_from_text
from prefgui.records import tidy_name
from prefgui.rules import BadOption, Message, Rules, house_rules, variant_of
from prefgui.rules.option_spec import Value
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside, heading
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import empty, label, literal
from prefgui.ui.settings.option_rows import OptionRow
from prefgui.ui.settings.variant_list import RULES_TEXT, SAVED_NAME, VariantList
from prefgui.words import Words, summary

TALL = 480  # from this height the prices stay in sight; below it they follow the options as they scroll


class RulesPage(QWidget):
    def __init__(self, preferences: Preferences, words: Words) -> None:
        super().__init__()
        self._preferences, self._words = preferences, words
        self._shown: Rules | None = None
        self.rows: dict[str, OptionRow] = {}
        self.variants = VariantList(words)
        self.table_name = QLineEdit(placeholderText=words(Message("A name for these rules")))
        self.table_name.setAccessibleName(self.table_name.placeholderText())
        self.save = self._button(Message("Save"))
        self.forget = self._button(Message("Delete"))
        self.reset = self._button(Message("Reset all"))
        self.title, self.description = heading("", 1.45), label(wrap=True)
        self.ladder = label(wrap=True)
        page, self._prices = QWidget(), QFrame()
        self._scrolled, self._options, self._payments = QVBoxLayout(page), QVBoxLayout(), QGridLayout()
        self._scrolled.setContentsMargins(0, 0, 0, 0)
        self._scrolled.addLayout(self._options, 1)
        self._pinned = controls.scrolling(self._prices)
        self._options.setContentsMargins(0, 0, 0, 0)
        self._options.setSpacing(0)
        self._lay_out(page)
        self._list_variants()
        self._follow()
        self.variants.currentItemChanged.connect(self._pick)
        self.table_name.textChanged.connect(self._follow)
        self.save.clicked.connect(self._save)
        self.forget.clicked.connect(self._forget)
        self.reset.clicked.connect(lambda: self._edit(variant_of(self._rules).rules))
        preferences.changed.connect(self._follow)

    @property
    def _rules(self) -> Rules:
        return self._preferences.now.next_rules

    def _button(self, text: Message) -> QPushButton:
        return QPushButton(literal(self._words(text)), autoDefault=False)

    def _lay_out(self, page: QWidget) -> None:
        side = QWidget()
        side.setFixedWidth(max(200, self.variants.width_for_variants()))
        left, right, keeping, top = QVBoxLayout(side), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        left.setContentsMargins(0, 0, 0, 0)
        keeping.addWidget(self.save)
        keeping.addWidget(self.forget)
        left.addWidget(self.variants)
        left.addWidget(self.table_name)
        left.addLayout(keeping)
        column = QVBoxLayout(self._prices)
        self._prices.setObjectName("box")
        column.addWidget(self.ladder)
        column.addLayout(self._payments)
        column.addStretch()
        self._payments.setVerticalSpacing(1)
        self._payments.setHorizontalSpacing(14)
        top.addWidget(self.title, 1)
        top.addWidget(self.reset)
        right.addLayout(top)
        right.addWidget(self.description)
        right.addWidget(controls.divider())
        right.addWidget(controls.scrolling(page), 5)
        right.addWidget(self._pinned, 3)
        both = QHBoxLayout(self)
        both.setSpacing(12)
        both.setContentsMargins(0, 9, 0, 0)
        both.addWidget(side)
        both.addLayout(right, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        tall, pinned = self.height() >= TALL, self._pinned.widget() is not None
        if tall and not pinned:
            self._pinned.setWidget(self._prices)
        elif pinned and not tall:
            self._scrolled.addWidget(self._pinned.takeWidget())
        self._pinned.setVisible(tall)

    def _list_variants(self) -> None:
        settings = self._preferences.now
        self.variants.fill(settings.tables, self._rules.variant, settings.rules)

    def _pick(self, item: QListWidgetItem | None) -> None:
        if item is not None and item.data(RULES_TEXT):
            text, saved = item.data(RULES_TEXT), item.data(SAVED_NAME)
            text = text if saved else self._preferences.now.house_rules.get(text, text)
            self._adopt(rules_from_text(text), keep_seats=not saved)
            self._follow()

    def _adopt(self, rules: Rules, keep_seats: bool = True) -> None:
        self._preferences.change(
            rules=rules_as_text(rules.changed(players=self._rules.players) if keep_seats else rules)
        )

    def _edit(self, rules: Rules) -> None:
        self._adopt(rules)
        self._preferences.change(house_rules=self._preferences.now.house_rules | {rules.variant: rules_as_text(rules)})

    def _change(self, name: str, value: Value) -> None:
        try:
            self._edit(self._rules.changed(**{name: value}))
        except BadOption:
            self.rows[name].follow(self._rules)

    def _save(self) -> None:
        settings = self._preferences.now
        self._preferences.change(tables=settings.tables | {tidy_name(self.table_name.text()): settings.rules})
        self._list_variants()
        self.table_name.clear()

    def _forget(self) -> None:
        gone = self.variants.currentItem().data(SAVED_NAME)
        self._preferences.change(tables={n: text for n, text in self._preferences.now.tables.items() if n != gone})
        self._list_variants()
        self._follow()

    def _follow(self) -> None:
        rules, item = self._rules, self.variants.currentItem()
        self.save.setEnabled(bool(tidy_name(self.table_name.text())))
        self.forget.setEnabled(bool(item and item.data(SAVED_NAME)))
        if rules == self._shown:
            return
        words = replace(self._words, rules=rules)
        if not self._preferences.now.pack:
            words = replace(words, german_suits=rules.german_suits)
        if self._shown is None or variant_of(self._shown) is not variant_of(rules):
            self._build_rows(rules, words)
        self._shown = rules
        for row in self.rows.values():
            row.follow(rules)
        self.reset.setEnabled(bool(house_rules(rules).keys() & self.rows.keys()))
        self._summarise(rules, words)

    def _build_rows(self, rules: Rules, words: Words) -> None:
        self.title.setText(words(variant_of(rules).title))
        self.description.setText(words(variant_of(rules).description))
        empty(self._options)
        self.rows = {}
        for common in (True, False):
            names = [name for name, option in rules.options.items() if option.common is common and name != "players"]
            if names and not common:
                self._options.addSpacing(6)
                self._options.addWidget(heading(words(Message("More house rules")), 1.15))
            for name in names:
                self.rows[name] = OptionRow(name, rules, words, self._change)
                self._options.addWidget(self.rows[name])
        self._options.addStretch()
        widest = max(row.control.sizeHint().width() for row in self.rows.values())
        for row in self.rows.values():
            row.control.setFixedWidth(min(widest, 300))

    def _summarise(self, rules: Rules, words: Words) -> None:
        self.ladder.setText(words(Message("Bids, lowest first: {ladder}", ladder=summary.ladder(rules, words))))
        empty(self._payments)
        for row, cells in enumerate(summary.payments(rules, words)):
            for column, cell in enumerate(cells):
                text = label(cell) if row else aside(cell or words(Message("What a first deal pays")))
                text.setWordWrap(False)
                self._payments.addWidget(
                    text, row, column, Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                )
