"""Giving out the cards: the pack on one side, the hands and the talon on the other."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout, QWidget

from prefgui.game.draft import TALON, Draft, recipient, size
from prefgui.records.notation import read_cards
from prefgui.rules import Card, Message, Rank, Refusal, Standing, Suit, Who
from prefgui.rules.table import Table, put
from prefgui.ui.common import controls, style
from prefgui.ui.common.fields import heading
from prefgui.ui.common.widgets import label, literal
from prefgui.ui.editor.card_grid import CardGrid, GridCard
from prefgui.ui.packs import CardArt
from prefgui.ui.table.sorting import in_suit_order
from prefgui.words import Words, status

_PACK = [
    Card.of(rank, suit) for suit in (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS) for rank in reversed(Rank)
]
LOW = 440  # below this height the piles have their labels at the side
_ON_CLOTH = f"""
QRadioButton, QLabel {{ color: {style.CHALK}; }}
QRadioButton {{ padding: 2px 6px; border-radius: 5px; border: 2px solid transparent; }}
QRadioButton:checked {{ color: {style.INK}; background: {style.GOLD}; }}
QRadioButton::indicator {{ width: 10px; height: 10px; border: 2px solid {style.CHALK}; border-radius: 7px; }}
QRadioButton::indicator:checked {{ background: {style.INK}; }}
QRadioButton:focus {{ border-color: {style.FOCUS}; }}
QPushButton:disabled {{ color: rgba(255, 255, 255, 90); border-color: rgba(255, 255, 255, 50); }}
"""


def _pile_name(pile: int) -> Message | Who:
    return Message("{talon!c}") if pile == TALON else Who(pile)


class PileEditor(QWidget):
    def __init__(self, art: CardArt, pile: int) -> None:
        super().__init__()
        self.choice, self.name, self.count = QRadioButton(), QLineEdit(maxLength=200), label()
        self.cards = CardGrid(art, 1, size(pile), 0.62, room_for=10)
        if pile == TALON:
            self.name.hide()
        self.name.setFixedWidth(120)
        self.choice.setMinimumWidth(1)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self.arrange(low=False)

    def arrange(self, low: bool) -> None:
        """The labels go above the cards, or beside them if the page is `low`."""
        grid = self._grid
        above = ((0, 0, 1, 1), (0, 1, 1, 1), (0, 3, 1, 1), (1, 0, 1, 4))  # row, column, and how many of each
        beside = ((0, 0, 1, 2), (1, 1, 1, 1), (1, 0, 1, 1), (0, 2, 2, 2))
        for part, cell in zip((self.choice, self.count, self.name, self.cards), beside if low else above, strict=True):
            grid.removeWidget(part)
            grid.addWidget(part, *cell)
        grid.setColumnMinimumWidth(0, 120 if low else 0)
        grid.setColumnMinimumWidth(1, 100 if low else 0)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(1, not low)
        self.choice.setMaximumWidth(226 if low else 400)


class CardsPage(QWidget):
    changed = Signal(object)  # the new Draft
    refused = Signal(object)  # a Message

    def __init__(self, art: CardArt, draft: Draft, words: Words, cloth: str) -> None:
        super().__init__()
        self._draft, self._words, self._cloth = draft, words, cloth
        self.target = draft.seats[0]
        self.setStyleSheet(_ON_CLOTH)
        self.pack, self.typed = CardGrid(art, 4, 8, 1.07), QLineEdit()
        self.pack.setAccessibleName(words(Message("The pack")))
        self.typed.setPlaceholderText(
            words(Message("Or type cards, such as {example}, and press Enter", example="AH 10S 7C"))
        )
        self.typed.setAccessibleName(self.typed.placeholderText())
        self.prompt, self._choices = heading(""), QButtonGroup(self)
        self.prompt.setMinimumWidth(1)
        self.piles = [PileEditor(art, pile) for pile in range(TALON + 1)]
        self._halves, self.footer = QHBoxLayout(), controls.row(self.typed)
        left, right, both, whole = QVBoxLayout(), QVBoxLayout(), self._halves, QVBoxLayout(self)
        whole.addLayout(both, 1)
        whole.addLayout(self.footer)
        both.setSpacing(20)
        both.addLayout(left, 6)
        both.addLayout(right, 5)
        left.setSpacing(6)
        right.setSpacing(6)
        left.addWidget(self.prompt)
        left.addWidget(self.pack, 1)
        for place, pile in enumerate(self.piles):
            right.addWidget(pile, 1)
            self._choices.addButton(pile.choice, place)
            pile.cards.card_pressed.connect(self._press)
            pile.name.textEdited.connect(partial(self._rename, place))
        QWidget.setTabOrder(self.pack.buttons[-1], self.typed)
        self._choices.idClicked.connect(self._choose_pile)
        self.pack.card_pressed.connect(self._press)
        self.typed.returnPressed.connect(self._type)

    def present(self, draft: Draft, words: Words) -> None:
        """Once the chosen pile is full, the next one that lacks cards is chosen."""
        self._draft, self._words = draft, words
        if self.target not in draft.short:
            later = [pile for pile in draft.short if pile > self.target]
            self.target = (*later, *draft.short, *draft.seats)[0]
        self._show()

    def _show(self) -> None:
        draft, words = self._draft, self._words
        back = words(Message("Take it back"))
        give = words(Message("Give it to {whom}", whom=recipient(self.target)))
        holders = {card: words.of(_pile_name(pile)) for pile, cards in enumerate(draft.piles) for card in cards}
        self.pack.present([GridCard(c, words.of(c), back if c in holders else give, holders.get(c, "")) for c in _PACK])
        prompt = Message("Pick the cards for {whom}.", whom=recipient(self.target))
        self.prompt.setText(words(prompt if draft.short else Message("Click a card to take it back.")))
        table = Table.laid(draft.rules, draft.dealer, Standing.blank(draft.rules.players))
        for place, pile in enumerate(self.piles):
            pile.setVisible(place in (*draft.seats, TALON))
            if pile.isHidden():
                continue
            cards, name = draft.piles[place], words.of(_pile_name(place))
            pile.cards.present(
                [GridCard(c, words.of(c), back) for c in (cards if place == TALON else in_suit_order(cards))]
            )
            pile.cards.setAccessibleName(name)
            pile.choice.setText(literal(name if place == TALON else f"{name} · {words(status.role(table, place))}"))
            pile.choice.setChecked(place == self.target)
            pile.count.setText(words(Message("{n} of {all}", n=len(cards), all=size(place))))
            pile.choice.setAccessibleDescription(pile.count.text())
            if place != TALON:
                pile.name.setVisible(place != draft.rules.dummy_seat)
                pile.name.setPlaceholderText(words(Message("Name")))
                pile.name.setAccessibleName(words(Message("Name of player {number}", number=place + 1)))
                if pile.name.text() != draft.names[place]:
                    pile.name.setText(draft.names[place])

    def _choose_pile(self, pile: int) -> None:
        self.target = pile
        self._show()

    def _press(self, card: Card) -> None:
        holder = self._draft.holder(card)
        if holder is None:
            self._give(card)
        else:
            self.target = holder
            self.changed.emit(self._draft.taken_back(card))

    def _type(self) -> None:
        try:
            cards = read_cards(self.typed.text())
        except Refusal as refusal:
            self.refused.emit(refusal.reason)
            return
        if cards and self._give(*cards):
            self.typed.clear()

    def _give(self, *cards: Card) -> bool:
        try:
            self.changed.emit(self._draft.given(self.target, *cards))
        except Refusal as refusal:
            self.refused.emit(refusal.reason)
            return False
        return True

    def _rename(self, seat: int, name: str) -> None:
        self.changed.emit(replace(self._draft, names=put(self._draft.names, seat, name)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        low = self.height() < LOW
        self._halves.setStretch(0, 4 if low else 6)
        self._halves.setStretch(1, 6 if low else 5)
        for pile in self.piles:
            pile.arrange(low)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            style.paint_cloth(painter, QRectF(self.rect()), self._cloth)
