"""Why a hand may take more tricks than it counts, or fewer, with the cards named."""

from prefgui.bots.book.call_rules import ENOUGH_TRUMPS
from prefgui.bots.book.trick_count import LONG, TrickCount, as_declarer, suits_of, unstopped
from prefgui.coach.phrases import by_suit
from prefgui.rules import Card, Hand, Message, Rank, Suit, in_suit

MOST_NAMED = 2  # cards
VERY_LONG = 6  # trumps


def hopeful_cards(hand: Hand, trump: Suit | None, count: TrickCount) -> list[Card]:
    """The best cards that may win although they are not counted in full: the halves, then guarded high cards."""
    guarded = [
        card
        for held in suits_of(hand)
        for place, card in enumerate(held[:LONG])
        if card.rank >= Rank.TEN and card not in count.cards and Rank.ACE - card.rank - place < len(held) - place
    ]
    halves, others = (
        sorted(cards, key=lambda card: (card.suit is trump, card.rank), reverse=True) for cards in (count.half, guarded)
    )
    return [*halves, *others][:MOST_NAMED]


def short_suits(hand: Hand, trump: Suit | None, count: TrickCount, most: int) -> tuple[Suit, ...]:
    """The side suits of at most `most` cards, if a trump that is not counted in full is there to ruff with."""
    if not any(card not in count.high + count.long for card in in_suit(hand, trump)):
        return ()
    lengths = {suit: len(in_suit(hand, suit)) for suit in Suit if suit is not trump}
    return tuple(suit for suit, length in lengths.items() if length == min(*lengths.values(), most))


def more_tricks(hand: Hand, trump: Suit | None, count: TrickCount, short: int) -> list[Message]:
    """Where the tricks that the count lacks may come from. A suit of `short` cards may still be ruffed."""
    cards, suits = hopeful_cards(hand, trump, count), short_suits(hand, trump, count, short)
    trumps = in_suit(hand, trump)
    if len(trumps) >= VERY_LONG and trumps[0].rank is Rank.ACE and not set(trumps) <= {*count.high, *count.long}:
        missing = len(Rank) - len(trumps)
        return [Message("You lack only {n:# trump|# trumps}, so you may well lose no trump trick.", n=missing)]
    if cards and cards[0].suit is trump and cards[0].rank < Rank.JACK and cards[0] in count.half:
        return [Message("The rest may come from your third trump.")]
    if cards and suits:
        return [Message("The rest may come from {cards}, or from a ruff.", cards=by_suit(cards[:1]))]
    if cards:
        return [Message("The rest may come from {cards}.", cards=by_suit(cards))]
    return [Message("The rest may come from ruffing {suits}.", suits=suits)] if suits else []


def weak_point(hand: Hand, trump: Suit | None) -> list[Message]:
    """Why a declarer's count may not all come in."""
    count, trumps = as_declarer(hand), in_suit(hand, trump)
    if trump is None and (open_suits := unstopped(hand)):
        return [Message("Without trumps you have no high card to stop {suits}.", suits=open_suits)]
    if trump is not None and len(trumps) < ENOUGH_TRUMPS:
        return [Message("But with only {n:# trump|# trumps}, your winners may be ruffed.", n=len(trumps))]
    if weak := tuple({card.suit: None for card in count.long if len(in_suit(count.high, card.suit)) < LONG}):
        return [Message("But your long {suits} may lose more tricks than you counted on.", suits=weak)]
    if unsure := count.half or [card for card in count.high if card.suit is not trump and card.rank < Rank.ACE]:
        return [Message("But {cards} may never win a trick.", cards=by_suit(unsure[:MOST_NAMED]))]
    return []
