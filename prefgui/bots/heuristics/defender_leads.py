"""A defender's leads. Each suit gets the first rule that fits it, and the most urgent suit is led.

The numbers in the rules are *urgencies*. They have no unit, and only rank the suits of one hand against each other.
"""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.bots.heuristics.declarer_leads import cash
from prefgui.bots.heuristics.holdings import cards_in, masters, when_led
from prefgui.bots.heuristics.prospects import reasoned
from prefgui.rules import Card, Message, Rank, Suit, tricks_needed
from prefgui.rules.conventions import LEAD_HIGH, LEAD_LOW

LIKELY_RUFF = 0.6  # with this chance of a ruff by the declarer, a suit is led to force a trump and not to cash


def _conventional(tracker: CardTracker, suit: Suit) -> tuple[Card, Message | None]:
    """The card of a suit to lead, and the convention behind it if there was a choice."""
    cards, partner = tracker.cards(suit), tracker.partner
    top = cards[-1]
    solid = not tracker.higher(top) or (len(cards) > 1 and tracker.higher(cards[-2]) == tracker.higher(top) < 3)
    if len(cards) == 1 or partner is None or not tracker.table.own_accounts:
        return top if solid else cards[0], None
    if tracker.behind[0] == partner:
        return top, LEAD_HIGH
    if solid and top.rank >= Rank.KING:
        return top, None
    return cards[0], LEAD_LOW


def _cashing(tracker: CardTracker, card: Card, ruffed: float) -> tuple[float, Advice]:
    suit, needed = card.suit, tricks_needed(tracker.table, tracker.seat)
    several = masters(tracker.held(suit), tracker.out(suit)) > 1
    cards, declarer = tracker.cards(suit), tracker.foes[0]
    if tracker.trump is None:
        runs = when_led(tracker.held(suit), tracker.out(suit), tracker.longest(suit)) == len(cards)
        urgency: float = 6 if runs or tracker.table.target > 8 else 3 if several else 0
    elif suit == tracker.trump:
        theirs = tracker.length(declarer, suit)
        urgency = 1.5 + 4.0 * (0 < theirs < len(cards) + 0.3) + 1.0 * several - 2.0 * (not theirs)
    else:
        tenace = len(cards) > 1 and tracker.higher(cards[-2]) == 1
        urgency = 2.0 + 3.5 * several - 2.0 * ruffed - 2.0 * tenace - 0.1 * len(cards) + 0.1 * len(tracker.table.tricks)
    if needed and tracker.table.own_accounts:
        facts = Message("You still need {n:# trick|# tricks} of your own.", n=needed)
        return urgency + 1, Advice(card, reasoned(facts, cash(card).reason or facts))
    return urgency, cash(card)


def _to_partner(tracker: CardTracker, card: Card) -> tuple[float, Message] | None:
    partner, declarer, suit = tracker.partner, tracker.foes[0], card.suit
    if partner is None:
        return None
    if tracker.ruffs(partner, suit) > 0.5 and tracker.has_any(declarer, suit) > 0.5:
        return 7.0, Message("The other defending hand has few {suit} or none, and may be able to trump.", suit=suit)
    theirs = cards_in(tracker.could[partner], suit)
    if tracker.sees(partner) and theirs and not tracker.higher(theirs[-1]) and tracker.ruffs(declarer, suit) < 0.5:
        return 3.5, Message("Lead {suit} to the {card} in the other defending hand.", suit=suit, card=theirs[-1])
    return None


def _spare_trump(tracker: CardTracker, trump: Suit) -> bool:
    """Whether the hand has a trump that would win nothing unless it ruffed."""
    held = tracker.held(trump)
    return held.bit_count() > when_led(held, tracker.out(trump), tracker.longest(trump))


def _purpose(tracker: CardTracker, card: Card) -> tuple[float, Message]:
    """How good a lead is that will not itself win, and why."""
    suit, declarer, trump = card.suit, tracker.foes[0], tracker.trump
    cards = tracker.cards(suit)
    top, higher = cards[-1], tracker.higher(cards[-1])
    if suit == trump:
        return -1.0 + 1.5 * (higher >= len(cards)), Message(
            "Lead a trump rather than open another suit for the declarer."
        )
    if found := _to_partner(tracker, card):
        return found
    ruffed = tracker.ruffs(declarer, suit)
    if ruffed > LIKELY_RUFF:
        return 5.0, Message("The declarer is probably out of {suit}, and has to spend a trump to win.", suit=suit)
    if len(cards) == 1 and trump and _spare_trump(tracker, trump):
        return 3.5, Message("The {card} is your only {suit:one}: once it is gone you can trump.", card=card, suit=suit)
    if len(cards) > 1 and tracker.higher(cards[-2]) == higher == 1:
        return 4.0, Message("Lead {suit} to drive out the one card above your {card}.", suit=suit, card=top)
    if trump is None and when_led(tracker.held(suit), tracker.out(suit), tracker.longest(suit)) > 1:
        return len(cards), Message("Lead {suit}, to make tricks of your small cards there later.", suit=suit)
    guarded = higher < len(cards) and higher < 3
    urgency = (-0.5 + 0.7 * higher if guarded else 1.5) + 0.2 * len(cards) - 1.0 * (guarded and card == top)
    urgency += 5.0 * ruffed + 0.5 * (higher == 1)
    return urgency, Message("No lead is attractive, and {suit} should give least away.", suit=suit)


def _weigh(tracker: CardTracker, suit: Suit) -> tuple[float, Advice]:
    card, custom = _conventional(tracker, suit)
    ruffed = tracker.ruffs(tracker.foes[0], suit)
    if not tracker.higher(card) and ruffed < LIKELY_RUFF:
        return _cashing(tracker, card, ruffed)
    urgency, why = _purpose(tracker, card)
    return urgency, Advice(card, reasoned(why, custom) if custom else why)


def lead_as_defender(tracker: CardTracker) -> Advice:
    return max((_weigh(tracker, suit) for suit in tracker.suits), key=lambda weighed: weighed[0])[1]
