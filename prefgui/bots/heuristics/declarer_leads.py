"""The declarer's leads, when tricks are wanted: draw trumps, set up the long suit, cash the winners.

The numbers in the rules are *urgencies*. They have no unit, and only rank the suits of one hand against each other.
"""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.bots.heuristics.holdings import masters, when_led
from prefgui.rules import TRICKS, Card, Message, Suit

SURE_RUFF = 0.75  # with this chance of a ruff, a winner is led to force a trump and not to cash


def cash(card: Card) -> Advice:
    why = Message("No opponent has a higher {suit:one} than the {card}, so cash it.", suit=card.suit, card=card)
    return Advice(card, why)


def _winners(tracker: CardTracker, suit: Suit) -> int:
    return masters(tracker.held(suit), tracker.out(suit))


def _in_time(tracker: CardTracker, suit: Suit) -> int:
    """The tricks that a suit gives when it is led until it is good."""
    return when_led(tracker.held(suit), tracker.out(suit), tracker.longest(suit))


def _runs(tracker: CardTracker, suit: Suit) -> bool:
    return _winners(tracker, suit) >= min(tracker.longest(suit), tracker.held(suit).bit_count())


def _forcing_card(tracker: CardTracker, suit: Suit) -> Card:
    """The card to lead to drive out higher ones: the top of a run of honours, and never a lone honour."""
    cards = tracker.cards(suit)
    if not tracker.higher(cards[-1]):
        return cards[-1]
    for upper, lower in zip(cards[::-1], cards[-2::-1], strict=False):
        if tracker.higher(upper) == tracker.higher(lower) and tracker.higher(upper) <= 2:
            return upper
    return cards[0] if tracker.longest(suit) > 2 or len(cards) < 3 else cards[-2]


def _touching(tracker: CardTracker, suit: Suit) -> bool:
    cards = tracker.cards(suit)
    return len(cards) > 1 and tracker.higher(cards[-1]) == tracker.higher(cards[-2])


def _trumps(tracker: CardTracker, trump: Suit) -> tuple[float, Advice]:
    cards, out = tracker.cards(trump), tracker.trumps_out().bit_count()
    if not out:
        return 1.5 - 3.0 * (len(cards) == 1), cash(cards[-1])
    control, touching = min(len(cards) - tracker.longest(trump), 2), _touching(tracker, trump)
    if not tracker.higher(cards[-1]):
        why = Message(
            "The defenders may still hold {n:# trump|# trumps}. Lead the {card} to draw trumps, "
            "so that your other winners are safe.",
            n=out,
            card=cards[-1],
        )
        draws_all = control > 0 and _winners(tracker, trump) >= tracker.longest(trump)
        return 3.5 + 6.0 * draws_all + 1.0 * control + 2.0 * touching + 3.0 * (out == 1), Advice(cards[-1], why)
    card = _forcing_card(tracker, trump)
    urgency = 1.5 + 1.0 * control + 1.5 * touching - 5.0 * (out == 1) - 2.0 * (len(cards) == 1)
    urgency -= 2.0 * (tracker.higher(cards[-1]) > 1)
    return urgency, Advice(card, Message("Lead the {card} to drive out the defenders' high trumps.", card=card))


def _set_up(tracker: CardTracker, suit: Suit) -> Advice:
    card = _forcing_card(tracker, suit)
    if tracker.trump is None and _winners(tracker, suit) == 1:
        card = tracker.cards(suit)[-2]  # the top card stays, to get back in
    why = Message(
        "Lead the {card} to set up your {suit}: once the higher ones are gone, yours can win.", card=card, suit=suit
    )
    return Advice(card, why)


def _exit(tracker: CardTracker, suit: Suit) -> tuple[float, Advice]:
    cards, card = tracker.cards(suit), _forcing_card(tracker, suit)
    waiting = tracker.higher(cards[-1]) < len(cards)
    why = Message("Give up the lead with the {card}, and let the defenders lead to you.", card=card)
    urgency = 0.3 * len(cards) - 2.0 * waiting + 2.0 * bool(tracker.trumps_out())
    return urgency, Advice(card, why)


def _side_suit(tracker: CardTracker, suit: Suit) -> tuple[float, Advice]:
    cards, winners = tracker.cards(suit), _winners(tracker, suit)
    top, trumps_out = cards[-1], bool(tracker.trumps_out())
    bare = tracker.trump is not None and not tracker.held(tracker.trump)
    if winners and _runs(tracker, suit):
        urgency = 2.0 + 2.5 * trumps_out + 3.0 * bare + 0.05 * len(cards) - 2.0 * tracker.risk(top, suit)
        if tracker.risk(top, suit) > SURE_RUFF:
            why = Message("Lead the {card}: a defender has to spend a trump to beat it.", card=top)
            return urgency + 0.5, Advice(top, why)
        return urgency, cash(top)
    if _in_time(tracker, suit) > winners:
        urgency = 2.5 + 0.3 * len(cards) + 0.5 * bool(winners) + 0.5 * trumps_out
        urgency -= len(cards) < 3
        return urgency, _set_up(tracker, suit)
    if winners:
        tenace = tracker.higher(cards[-winners - 1]) == 1
        return 3.0 + 1.5 * trumps_out + 1.0 * bare - 2.0 * tenace + 3.0 * (winners > 1), cash(top)
    return _exit(tracker, suit)


def _no_trumps(tracker: CardTracker, suit: Suit, hurry: bool) -> tuple[float, Advice]:
    cards, winners = tracker.cards(suit), _winners(tracker, suit)
    gain = _in_time(tracker, suit) - winners
    if winners and _runs(tracker, suit):
        return 10 + len(cards), cash(cards[-1])
    if winners and hurry:
        return 9 + len(cards) / 10, cash(cards[-1])
    if gain > 0:
        return (5 if hurry else 20) + gain + len(cards) / 10, _set_up(tracker, suit)
    return (-1, cash(cards[-1])) if winners else _exit(tracker, suit)


def _enough_to_cash(tracker: CardTracker) -> bool:
    table = tracker.table
    ready = sum(len(tracker.cards(s)) if _runs(tracker, s) else _winners(tracker, s) for s in tracker.suits)
    needed = table.target - (table.run if table.in_a_row else table.won[tracker.seat])
    return ready >= needed or table.target == TRICKS


def lead_as_declarer(tracker: CardTracker) -> Advice:
    """Each suit gets the rule that fits it, and the most urgent suit is led."""
    if tracker.trump is None:
        hurry = _enough_to_cash(tracker)
        weighed = [_no_trumps(tracker, suit, hurry) for suit in tracker.suits]
    else:
        weighed = [(_trumps if suit == tracker.trump else _side_suit)(tracker, suit) for suit in tracker.suits]
    return max(weighed, key=lambda option: option[0])[1]
