"""What the cards played in public show that a player does not hold."""

from prefgui.rules.cards import SUITS, Card, Suit
from prefgui.rules.table import Table

_SUIT_MASKS = tuple(0xFF << 8 * suit for suit in SUITS)


def ruled_out(table: Table) -> tuple[int, ...]:
    """By seat, the cards that it would have had to play had it held them, as a mask: bit n is card n.

    This follows from the duties to follow suit, to trump and to head the trick, as far as the table has them.
    """
    rules, trump = table.rules, table.trump
    trumps = 0 if trump is None else _SUIT_MASKS[trump]
    lacking = [0] * rules.players
    for plays in (*(trick.plays for trick in table.tricks), table.trick):
        if not plays:
            continue
        best = plays[0].card
        led = _SUIT_MASKS[best.suit]
        for seat, card in plays[1:]:
            assert seat is not None
            bit, higher = 1 << card, _beating(best, trumps)
            if not bit & led:
                lacking[seat] |= led | (trumps if rules.must_trump and not bit & trumps else 0)
            if bit & higher:
                best = card
            elif rules.must_head:
                lacking[seat] |= higher & led if bit & led else higher
    return tuple(lacking)


def shown_voids(table: Table, seat: int) -> tuple[Suit, ...]:
    """The suits that are wholly ruled out for a seat."""
    lacking = ruled_out(table)[seat]
    return tuple(suit for suit in SUITS if not _SUIT_MASKS[suit] & ~lacking)


def _beating(card: Card, trumps: int) -> int:
    """The mask of the cards that take a trick which `card` is winning."""
    suit = _SUIT_MASKS[card.suit]
    return (suit >> card + 1 << card + 1) | (trumps & ~suit)
