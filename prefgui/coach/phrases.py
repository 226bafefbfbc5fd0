"""Small pieces of the coach's sentences."""

from collections.abc import Iterable, Sequence
from functools import reduce

from prefgui.rules import Bid, Card, Declare, Discard, Message, Move, Rank, Suit, hand_of, in_suit
from prefgui.words import Words

STEP = 5  # per cent: chances are said no more finely


def join_sentences(said: Sequence[Message]) -> Message:
    return reduce(lambda first, second: Message("{facts} {conclusion}", facts=first, conclusion=second), said)


def word_count(said: Sequence[Message]) -> int:
    """In English, so that a hint says the same in every language."""
    return len(Words()(join_sentences(said)).split())


def ranks(cards: Iterable[Card]) -> tuple[Rank, ...]:
    return tuple(card.rank for card in cards)


def either(cards: Sequence[Card]) -> Rank | Message:
    """The rank of one card, or of one or the other of two."""
    return cards[0].rank if len(cards) == 1 else Message("{one} or {other}", one=cards[0].rank, other=cards[1].rank)


def move_phrase(move: Move) -> Message:
    """A move within a sentence."""
    match move:
        case Card():
            return Message("the {card}", card=move)
        case Discard(cards):
            return Message("laying away {cards}", cards=by_suit(cards))
        case Bid():
            return Message("bidding “{move}”", move=move)
        case Declare(contract):
            return Message("declaring {contract}", contract=contract)
    return Message("“{move}”", move=move)


def by_suit(cards: Iterable[Card]) -> tuple[Message, ...]:
    """Cards within a sentence, each suit named once."""
    hand = hand_of(cards)
    return tuple(
        Message("the {ranks} of {suit}", ranks=ranks(held), suit=suit) if len(held) > 1 else move_phrase(held[0])
        for suit in Suit
        if (held := in_suit(hand, suit))
    )


def per_cent(chance: float) -> int:
    """Never 0 or 100, since the chance is an estimate."""
    return min(max(STEP * round(100 * chance / STEP), 1), 99)


def how_often(chance: float) -> Message:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return Message("almost always") if tenths else Message("hardly ever")
    return Message("about {n:# time|# times} in 10", n=tenths)


def percent(share: float) -> int:
    return round(100 * share)
