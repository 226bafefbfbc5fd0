"""Saying so, and why, when the advised card goes against a rule that the book teaches."""

from typing import NamedTuple

from prefgui.coach.conventions import breach
from prefgui.coach.principles import Principle
from prefgui.coach.reasons.estimates import NOTICEABLE, Comparison
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.rules import Card, Message, Suit
from prefgui.rules.conventions import LEAD_HIGH, LEAD_LOW, LEAVE_IT

CUSTOMS = {LEAVE_IT: Principle.SPARE_PARTNER, LEAD_HIGH: Principle.LEAD_CUSTOMS, LEAD_LOW: Principle.LEAD_THROUGH}


class Departure(NamedTuple):
    rule: Principle
    text: Message


def taught_cards(now: PlayFacts, card: Card) -> tuple[Card, ...]:
    """The cards that a taught rule would have played in place of this one. There are none if it keeps the rules."""
    if breach(now.view, card):
        customary = tuple(other for other in now.legal if not breach(now.view, other))
        return tuple(other for other in customary if other.suit == card.suit) or customary
    leading = now.goal is Goal.TAKE and now.declaring and not now.led
    if leading and card.suit != now.trump and now.out(now.trump) and len(now.hand) > 2:
        return now.held(now.trump)
    return ()


def departure(both: Comparison, close: bool) -> Departure:
    """`both` compares the advised card with one of `taught_cards`."""
    if custom := breach(both.now.view, both.card):
        text = Message("Custom asks for the {card}, but here that would cost the defence too much.", card=both.rival)
        return Departure(CUSTOMS[custom], text)
    if close:
        text = Message("It is close: drawing trumps first with the {card} does about as well.", card=both.rival)
        return Departure(Principle.DRAW_TRUMPS, text)
    return Departure(Principle.DRAW_TRUMPS, Message("Do not draw trumps yet: {cause}.", cause=_why_not_yet(both)))


def _why_not_yet(both: Comparison) -> Message:
    now = both.now
    own, out = now.held(now.trump), now.out(now.trump)
    if out[-1] > own[0]:
        return Message("every trump still out is higher than yours")
    gaining = max(Suit, key=lambda suit: both.gain(both.own(suit)))
    if gaining == now.trump and both.gain(own) >= NOTICEABLE:
        if 2 * both.extra_ruffs > both.gain(own) or not now.higher(own[-1]):
            return Message("yours will win more by ruffing")
        return Message("yours will win more if the defence has to play them first")
    if len(own) <= len(out) and sum(not now.higher(card) for card in own) < len(out) - 1:
        return Message("with {own} against up to {n}, you could be left with none", own=len(own), n=len(out))
    return Message("you need them to get the lead back")
