"""Sets of cards as integers. A *mask* has the bit 8 * suit + rank for each card; a *holding* is one suit's 8 bits."""

from prefgui.rules import PACK, Hand, Rank, Suit
from prefgui.rules.cards import mask

WHOLE_PACK = mask(PACK)
ACES = mask(card for card in PACK if card.rank is Rank.ACE)
KINGS = mask(card for card in PACK if card.rank is Rank.KING)
WHOLE_SUIT = 0xFF
HOLDINGS = WHOLE_SUIT + 1  # how many there are

_CLUBS, _SPADES, _DIAMONDS, _HEARTS = (
    [tuple(PACK[8 * suit + rank] for rank in reversed(Rank) if held >> rank & 1) for held in range(HOLDINGS)]
    for suit in Suit
)


def suit_mask(suit: int) -> int:
    return WHOLE_SUIT << 8 * suit


def holding(cards: int, suit: int) -> int:
    return cards >> 8 * suit & WHOLE_SUIT


def holdings(cards: int) -> tuple[int, int, int, int]:
    """Of clubs, spades, diamonds and hearts."""
    return cards & WHOLE_SUIT, cards >> 8 & WHOLE_SUIT, cards >> 16 & WHOLE_SUIT, cards >> 24


def cards_of(cards: int) -> Hand:
    """The cards of a mask, in the order of a hand."""
    clubs, spades, diamonds, hearts = holdings(cards)
    return _HEARTS[hearts] + _DIAMONDS[diamonds] + _SPADES[spades] + _CLUBS[clubs]
