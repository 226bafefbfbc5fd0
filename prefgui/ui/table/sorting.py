"""The order of the cards in a hand."""

import random
from collections.abc import Iterable

from prefgui.rules import Card, Hand, Message, Suit, View

SORTINGS = {
    "suits": Message("By suit, high to low"),
    "reverse": Message("By suit, low to high"),
    "trumps": Message("Trumps first"),
    "hand": Message("As dealt: I sort them myself"),
}
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_BLACK = (Suit.SPADES, Suit.CLUBS)


class Sorter:
    def __init__(self) -> None:
        self.sorting = "suits"
        self.trump: Suit | None = None  # follows the contract, but only while the pointer is off the hand
        self._own_orders: dict[int, list[Card]] = {}

    def forget(self) -> None:
        self._own_orders.clear()

    def suit_order(self, view: View, seat: int) -> list[Suit]:
        """Played cards count too, which keeps the order steady."""
        return _suit_order(_held(view, seat), self.trump if self.sorting == "trumps" else None)

    def arranged(self, view: View, seat: int) -> Hand:
        hand, held, suits = view.hands[seat] or (), _held(view, seat), self.suit_order(view, seat)
        if self.sorting == "hand" and seat == view.seat and seat not in self._own_orders:
            self._own_orders[seat] = random.Random(sum(held)).sample(sorted(held), len(held))
        rank = 1 if self.sorting == "reverse" else -1
        cards = sorted(hand, key=lambda card: (suits.index(card.suit), rank * card))
        order = self._own_orders.get(seat, [])
        return tuple(sorted(cards, key=lambda card: order.index(card) if card in order else len(order)))

    def move(self, view: View, seat: int, card: Card, index: int) -> None:
        """Put a card at another place in the hand, for the rest of the deal."""
        order = [other for other in self.arranged(view, seat) if other != card]
        order.insert(max(0, index), card)
        self._own_orders[seat] = order


def _held(view: View, seat: int) -> list[Card]:
    return [*(view.hands[seat] or ()), *(played.card for played in view.table.played if played.seat == seat)]


def _suit_order(cards: Iterable[Card], trump: Suit | None = None) -> list[Suit]:
    """Colours alternate as far as they can, after the trumps if those are given."""
    present = {card.suit for card in cards}
    first = [trump] if trump and trump in present else []
    red, black = ([suit for suit in colour if suit in present and suit not in first] for colour in (_RED, _BLACK))
    black_next = first[0] in _RED if first else len(black) >= len(red)
    one, other = (black, red) if black_next else (red, black)
    return first + one[:1] + other[:1] + one[1:] + other[1:]


def in_suit_order(hand: Hand) -> Hand:
    """The usual order, for a hand shown off the table."""
    suits = _suit_order(hand)
    return tuple(sorted(hand, key=lambda card: (suits.index(card.suit), -card)))
