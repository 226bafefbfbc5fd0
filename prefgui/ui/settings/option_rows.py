"""A house rule's row in the settings dialog, generated from its declaration."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from prefgui.rules import BadOption, Message, Rules, variant_of
from prefgui.rules.option_spec import NumberRange, Value
from prefgui.ui.common.fields import Combo, Spin, aside
from prefgui.ui.common.widgets import label, literal, tooltip
from prefgui.words import Words


class OptionRow(QWidget):
    def __init__(self, name: str, rules: Rules, words: Words, change: Callable[[str, Value], None]) -> None:
        super().__init__()
        self.name, self._option, self._words = name, rules.options[name], words
        self._allowed, self._preset = self._option.allowed(rules.family), variant_of(rules).rules.value(name)
        self.title = label(wrap=True)
        self.control = (
            self._spin(self._allowed, change)
            if isinstance(self._allowed, NumberRange)
            else self._combo(self._allowed, change)
        )
        self.control.setObjectName(name)
        self.control.setAccessibleDescription(words(self._option.help))
        self.reset = QToolButton()
        self.reset.setProperty("kind", "link")
        self.reset.setText(literal(words(Message("Reset"))))
        self.reset.setToolTip(
            tooltip(words(Message("The variant has: {value}", value=self._option.in_words(self._preset))))
        )
        self.reset.clicked.connect(lambda: change(name, self._preset))
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reset.setSizePolicy(policy)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 4, 5)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.control, 0, 1)
        grid.addWidget(self.reset, 0, 2)
        grid.addWidget(aside(words(self._option.help)), 1, 0, 1, 3)
        self.follow(rules)

    def follow(self, rules: Rules) -> None:
        """Show the value, and bar those that would contradict another option."""
        value, changed = rules.value(self.name), rules.value(self.name) != self._preset
        title = self._words(self._option.label)
        self.title.setText(f"● {title}" if changed else title)
        font = self.title.font()
        font.setBold(changed)
        self.title.setFont(font)
        self.control.setAccessibleName(self._words(Message("{option} (changed)", option=title)) if changed else title)
        self.reset.setVisible(changed)
        self.reset.setEnabled(self._fits(rules, self._preset))
        self.setEnabled(not (self._option.idle and self._option.idle(rules)))
        with QSignalBlocker(self.control):
            if isinstance(self.control, Spin) and isinstance(self._allowed, NumberRange):
                span = self._allowed
                zero = span.zero if self._fits(rules, 0) else None
                self.control.setSpecialValueText(self._words(zero) if zero else "")
                self.control.setRange(span.low - 1 if zero else span.low, span.high)
                self.control.setValue(int(value))
            elif isinstance(self.control, Combo) and isinstance(self._allowed, tuple):
                model = self.control.model()
                assert isinstance(model, QStandardItemModel)
                for index, choice in enumerate(self._allowed):
                    model.item(index).setEnabled(self._fits(rules, choice))
                self.control.setCurrentIndex(self._allowed.index(value))

    def _fits(self, rules: Rules, value: Value) -> bool:
        try:
            rules.changed(**{self.name: value})
        except BadOption:
            return False
        return True

    def _spin(self, span: NumberRange, change: Callable[[str, Value], None]) -> Spin | Combo:
        spin = Spin()
        spin.setAlignment(Qt.AlignmentFlag.AlignLeft)
        spin.valueChanged.connect(lambda value: change(self.name, value if value >= span.low else 0))
        return spin

    def _combo(self, values: tuple[Value, ...], change: Callable[[str, Value], None]) -> Spin | Combo:
        combo = Combo()
        combo.addItems([self._words(self._option.in_words(value)) for value in values])
        combo.currentIndexChanged.connect(lambda index: change(self.name, values[index]))
        return combo
