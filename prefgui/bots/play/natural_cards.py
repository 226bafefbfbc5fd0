"""Which card a person would play, when the payments do not say."""

from prefgui.bots.masks import cards_of
from prefgui.bots.playout.constants import ROW, WIN
from prefgui.bots.playout.state import PlayState, above
from prefgui.rules import Card, Message, Rank
from prefgui.rules.conventions import LEAD_HIGH, LEAD_LOW, LEAVE_IT

# The terms of `naturalness`, in which an ace is 1 higher than a seven.
LOSING = 3  # the factor on the height of a card that does not head the trick
SQUANDERED = 10  # the cost of throwing an ace or king away, which a gain within the sampling noise must not outweigh
TOP_CARD = 0.5  # the worth of a card that nobody can beat in its suit: a gain when led, a cost when spent
UNSUPPORTED = 8  # the cost of leading a king or queen away from small cards, where a higher card may capture it
HIGH_LEAD, TRUMP_LEAD = 0.2, 0.3  # for leading such a card: the higher the better, and best a declarer's trump


def taking(now: PlayState) -> bool:
    """Whether the players want tricks, as against misère, uno and raspasy."""
    return now.rules.goal in (WIN, ROW)


def from_run(now: PlayState, run: int) -> Card:
    """Of equal cards, lead the top and follow with the bottom; the reverse when tricks are unwanted."""
    cards = cards_of(run & now.customary() or run)
    if now.led:
        return cards[-1] if taking(now) else cards[0]
    return cards[0] if taking(now) and (cards[0].rank >= Rank.TEN or _master(now, cards[0])) else cards[-1]


def _master(now: PlayState, card: Card) -> bool:
    return not (now.may_hold((now.turn + 1) % 3) | now.may_hold((now.turn + 2) % 3)) & above(card)


def naturalness(now: PlayState, card: Card, run: int) -> float:
    """Higher for winning cheaply, discarding low and cashing from the top; in misère, shedding high cards.

    `run` has the cards of the hand that are equal to this one.
    """
    height, trump = card.rank / Rank.ACE, now.rules.trumps >> card & 1
    weight = 1 if now.beating() >> card & 1 else LOSING
    if not taking(now):
        return weight * height if now.led else -height
    if now.led:
        return -weight * (height + TOP_CARD * _master(now, card)) - trump - SQUANDERED * squandered(now, card)
    if _master(now, card):
        return TOP_CARD + HIGH_LEAD * height + TRUMP_LEAD * (trump and now.turn == 0)
    return -UNSUPPORTED * (card.rank >= Rank.QUEEN and run.bit_count() == 1 and _has_lower(now, card))


def squandered(now: PlayState, card: Card) -> bool:
    """Whether this is an ace or king that would not head the trick."""
    return card.rank >= Rank.KING and not now.beating() >> card & 1


def _has_lower(now: PlayState, card: Card) -> bool:
    return any(other.suit is card.suit and other < card for other in cards_of(now.legal()))


def cheaper(now: PlayState, card: Card, than: Card) -> bool:
    """Whether `card` is lower in the suit of `than`, and loses the trick just as well, or wins it just as surely."""
    heads, other_heads = now.beating() >> card & 1, now.beating() >> than & 1
    same_effect = heads == other_heads and (now.last() or not heads)
    return taking(now) and bool(now.led) and same_effect and bool(above(card) >> than & 1)


def convention(now: PlayState) -> Message:
    """The convention that governs the card now due."""
    if now.led:
        return LEAVE_IT
    return LEAD_HIGH if now.turn == 1 else LEAD_LOW
