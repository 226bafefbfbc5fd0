"""Counting a hand before the play, as the book teaches it. `call_rules` has the same in words."""

from collections.abc import Iterable
from typing import NamedTuple

from prefgui.rules import Card, Hand, Rank, Suit, hand_of, in_suit

LONG = 3  # a suit's cards after so many are tricks by length
RUNNING = 7  # a suit runs if its length and its top cards add up to so many
FEW_HOLES = 2  # with more, nobody thinks of a misère


class TrickCount(NamedTuple):
    """The cards that are counted. None of them is a promise: a bad split or a ruff can beat most."""

    high: Hand = ()  # a trick each, by rank
    long: Hand = ()  # a trick each, by length
    half: Hand = ()

    @property
    def tricks(self) -> float:
        return len(self.high) + len(self.long) + len(self.half) / 2

    @property
    def cards(self) -> Hand:
        return hand_of(self.high + self.long + self.half)


def as_declarer(hand: Hand) -> TrickCount:
    """The count is the same whichever suit is trumps."""
    return _total(_suit(held) for held in suits_of(hand))


def as_defender(hand: Hand, trump: Suit | None) -> TrickCount:
    if trump is None:
        return as_declarer(hand)._replace(long=())
    return _total(_trumps(held) if held[0].suit == trump else _side_suit(held) for held in suits_of(hand))


def holes(hand: Hand, gone: Hand = ()) -> Hand:
    """The cards that low leads could force to win. `gone` are cards that no opponent holds."""
    found = []
    for held in suits_of(hand):
        out = [card for rank in Rank if (card := Card.of(rank, held[0].suit)) not in held and card not in gone]
        found += [own for own, theirs in zip(reversed(held), out, strict=False) if own > theirs]
    return hand_of(found)


def hole_count(hand: Hand, gone: Hand = ()) -> float:
    """A hole in a long suit counts half: the others have few cards to lead in it."""
    return sum(0.5 if len(in_suit(hand, card.suit)) > LONG else 1 for card in holes(hand, gone))


def from_the_top(hand: Hand) -> int:
    """The tricks that can be cashed without trumps, unless a long suit splits badly."""
    total = 0
    for held in suits_of(hand):
        run = sum(card.rank == Rank.ACE - at for at, card in enumerate(held))
        total += len(held) if run > 1 and run + len(held) >= RUNNING else run
    return total


def unstopped(hand: Hand) -> tuple[Suit, ...]:
    """The suits in which no high card is counted, not even as a half."""
    count = as_declarer(hand)
    return tuple(suit for suit in Suit if not in_suit(count.high + count.half, suit))


def suits_of(hand: Hand) -> list[Hand]:
    """The suits held, each from its highest card down."""
    ordered = hand_of(hand)
    return [held for suit in Suit if (held := in_suit(ordered, suit))]


def trump_quality(hand: Hand, suit: Suit) -> tuple[int, int]:
    """What suits are compared by as trumps: length, then the ranks."""
    held = in_suit(hand, suit)
    return len(held), sum(card.rank for card in held)


def _suit(held: Hand) -> TrickCount:
    ranks = {card.rank for card in held}
    high, half = list[Card](), list[Card]()
    for card in held[:LONG]:
        if card.rank is Rank.ACE:
            high.append(card)
        elif card.rank is Rank.KING and len(held) > 1:
            (high if ranks & {Rank.ACE, Rank.QUEEN} else half).append(card)
        elif card.rank is Rank.QUEEN and len(held) > 2:
            (high if len(ranks & {Rank.ACE, Rank.KING, Rank.JACK}) > 1 else half).append(card)
    return TrickCount(tuple(high), held[LONG:], tuple(half))


def _trumps(held: Hand) -> TrickCount:
    high, long, half = _suit(held)
    king = tuple(card for card in half if card.rank is Rank.KING)
    third = tuple(card for card in held[2:LONG] if card.rank < Rank.JACK)
    return TrickCount(high + king, long, tuple(card for card in half if card not in king) + third)


def _side_suit(held: Hand) -> TrickCount:
    ace = tuple(card for card in held if card.rank is Rank.ACE)
    king = tuple(card for card in held if card.rank is Rank.KING and 1 < len(held) <= LONG)
    return TrickCount(ace, (), king)


def _total(counts: Iterable[TrickCount]) -> TrickCount:
    return TrickCount(*(hand_of(card for cards in kind for card in cards) for kind in zip(*counts, strict=True)))
