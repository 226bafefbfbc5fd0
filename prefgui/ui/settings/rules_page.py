"""Choosing a variant and house rules for the next match."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidgetItem,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from prefgui.game.settings import rules_as_text, rules_from_text, seated_for
from prefgui.records import tidy_name
from prefgui.rules import BadOption, Message, Rules, house_rules, variant_of
from prefgui.rules.option_spec import Value
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside, heading, heading_font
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
        self.more, self._more_box = self._more_button(), QWidget()
        self._more_options = QVBoxLayout(self._more_box)
        self._scrolled.addLayout(self._options)
        self._scrolled.addWidget(self.more)
        self._scrolled.addWidget(self._more_box)
        self._scrolled.addStretch(1)
        self._pinned = controls.scrolling(self._prices)
        for rows in (self._options, self._more_options):
            rows.setContentsMargins(0, 0, 0, 0)
            rows.setSpacing(0)
        self._lay_out(page)
        self._list_variants()
        self._follow()
        self.variants.currentItemChanged.connect(self._pick)
        self.table_name.textChanged.connect(self._follow)
        self.more.toggled.connect(self._show_more)
        self.save.clicked.connect(self._save)
        self.forget.clicked.connect(self._forget)
        self.reset.clicked.connect(lambda: self._edit(seated_for(variant_of(self._rules).rules, self._rules.players)))
        preferences.changed.connect(self._follow)

    @property
    def _rules(self) -> Rules:
        return self._preferences.now.next_rules

    def _button(self, text: Message) -> QPushButton:
        return QPushButton(literal(self._words(text)), autoDefault=False)

    def _more_button(self) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setCheckable(True)
        button.setFont(heading_font(button.font(), 1.15))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setIconSize(QSize(12, 12))
        return button

    def _show_more(self) -> None:
        shown = self.more.isChecked()
        self.more.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self._more_box.setVisible(shown)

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
            rules = rules_from_text(text)
            self._adopt(rules if saved else seated_for(rules, len(self._rules.live_seats)))
            self._follow()

    def _adopt(self, rules: Rules) -> None:
        self._preferences.change(rules=rules_as_text(rules))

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
        self.rows = {}
        offered = {name: option for name, option in rules.options.items() if name != "players"}
        rare = [name for name, option in offered.items() if not option.common]
        for layout, names in (
            (self._options, [each for each in offered if each not in rare]),
            (self._more_options, rare),
        ):
            empty(layout)
            for name in names:
                self.rows[name] = OptionRow(name, rules, words, self._change)
                layout.addWidget(self.rows[name])
        self.more.setText(literal(f"{words(Message('More house rules'))} ({len(rare)})"))
        self.more.setVisible(bool(rare))
        self.more.setChecked(any(name in rare for name in house_rules(rules)))  # a changed rule is never out of sight
        self._show_more()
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
