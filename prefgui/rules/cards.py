"""The 32 cards. A card is the number 8 * suit + rank, which is also its bit in the solver's masks."""

from collections.abc import Iterable
from enum import IntEnum


class Suit(IntEnum):
    CLUBS = 0
    SPADES = 1
    DIAMONDS = 2
    HEARTS = 3

    def __bool__(self) -> bool:
        return True

    @property
    def letter(self) -> str:
        return self.name[0]


class Rank(IntEnum):
    SEVEN = 0
    EIGHT = 1
    NINE = 2
    TEN = 3
    JACK = 4
    QUEEN = 5
    KING = 6
    ACE = 7

    def __bool__(self) -> bool:
        return True

    @property
    def letter(self) -> str:
        return "789TJQKA"[self]


SUITS = tuple(Suit)
RANKS = tuple(Rank)


class Card(int):
    """Within a suit, the higher card is the greater number."""

    __slots__ = ()

    @staticmethod
    def of(rank: Rank, suit: Suit) -> "Card":
        return PACK[8 * suit + rank]

    @staticmethod
    def named(name: str) -> "Card":
        """The card written as in a record: "TH"."""
        return _BY_NAME[name]

    @property
    def suit(self) -> Suit:
        return SUITS[self >> 3]

    @property
    def rank(self) -> Rank:
        return RANKS[self & 7]

    def beats(self, other: "Card", trump: Suit | None) -> bool:
        """Whether this card takes a trick that `other` is winning."""
        return self > other if self.suit == other.suit else self.suit == trump

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return self.rank.letter + self.suit.letter


PACK = tuple(map(Card, range(32)))
_BY_NAME = {repr(card): card for card in PACK}

Hand = tuple[Card, ...]


def hand_of(cards: Iterable[Card]) -> Hand:
    """Hands are kept sorted, so that their order tells nothing."""
    return tuple(sorted(cards, reverse=True))


def in_suit(cards: Iterable[Card], suit: Suit | None) -> Hand:
    return tuple([card for card in cards if card >> 3 == suit])


def mask(cards: Iterable[int]) -> int:
    """The cards as one integer, with bit n set for card n."""
    return sum(1 << card for card in cards)
