"""The row in which the variant, the number of players and the dealer are chosen."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QWidget

from prefgui.game.draft import Draft
from prefgui.game.settings import seated_for, seatings
from prefgui.rules import VARIANTS, BadOption, Message, Rules, house_rules, variant_of
from prefgui.ui.common import controls
from prefgui.ui.common.widgets import label
from prefgui.words import Words


class SetupRow(QWidget):
    changed = Signal(object)  # the new Draft
    refused = Signal(object)  # a Message

    def __init__(self, draft: Draft, words: Words, own_rules: Rules) -> None:
        """The player's own house rules, and any that a pasted deal brings, are offered beside the variants."""
        super().__init__()
        self._draft, self._words = draft, words
        self._offered: list[Rules] = []
        self.variant = controls.combo(words(Message("Variant")), 21)
        self.players = controls.combo(words(Message("Players")), 2)
        self.dealer = controls.combo(words(Message("Dealer")))
        self.players.addItems(["2", "3", "4"])
        for rules in (*(variant.rules for variant in VARIANTS.values()), own_rules):
            self._place_of(rules)
        row = controls.row()
        row.setContentsMargins(0, 0, 0, 0)
        for choice in (self.variant, self.players, self.dealer):
            row.addWidget(label(choice.accessibleName()))
            row.addWidget(choice)
            row.addSpacing(8)
        self.setLayout(row)
        self.variant.activated.connect(self._choose_rules)
        self.players.activated.connect(self._choose_rules)
        self.dealer.activated.connect(lambda seat: self.changed.emit(self._draft.dealt_by(seat)))

    def present(self, draft: Draft, words: Words) -> None:
        self._draft, self._words = draft, words
        self.variant.setCurrentIndex(self._place_of(draft.rules))
        self.players.setCurrentIndex(len(draft.rules.live_seats) - 2)
        counts = self.players.model()
        assert isinstance(counts, QStandardItemModel)
        counts.item(0).setEnabled(2 in seatings(draft.rules))
        self.dealer.clear()
        self.dealer.addItems([words.name(seat) for seat in range(draft.rules.players)])
        self.dealer.setCurrentIndex(draft.dealer)

    def _place_of(self, rules: Rules) -> int:
        rules = replace(rules, players=3, dummy=False)
        if rules not in self._offered:
            title = variant_of(rules).title
            self._offered.append(rules)
            self.variant.addItem(
                self._words(Message("{variant}, house rules", variant=title) if house_rules(rules) else title)
            )
        return self._offered.index(rules)

    def _choose_rules(self) -> None:
        try:
            rules = seated_for(self._offered[self.variant.currentIndex()], 2 + self.players.currentIndex())
        except BadOption as bad:
            self.present(self._draft, self._words)
            self.refused.emit(bad.reason)
        else:
            self.changed.emit(self._draft.under(rules))
