"""Saying so, and why, when the advised card goes against a rule that the book teaches."""

from typing import NamedTuple

from prefgui.coach.conventions import breach
from prefgui.coach.principles import Principle
from prefgui.coach.reasons.estimates import FAIR_CHANCE, NOTICEABLE, Comparison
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
        text = Message("Custom asks for the {card}, but here that is likely to cost too much.", card=both.rival)
        return Departure(CUSTOMS[custom], text)
    now = both.now
    if close and not now.lower(now.held(now.trump)[0]):
        return Departure(Principle.DRAW_TRUMPS, Message("It is close: a trump lead does about as well."))
    if close:
        text = Message("It is close: drawing trumps first with the {card} does about as well.", card=both.rival)
        return Departure(Principle.DRAW_TRUMPS, text)
    return Departure(Principle.DRAW_TRUMPS, Message("Do not draw trumps yet: {cause}.", cause=_why_not_yet(both)))


def _why_not_yet(both: Comparison) -> Message:
    now = both.now
    own, out = now.held(now.trump), now.out(now.trump)
    if out[-1] > own[0]:
        return Message("any trump still in play against you is higher than yours")
    ruffs = both.trials.by_suit_led(lambda trick: trick.ruffed and trick.best in own)
    suit, exposed = max(Suit, key=ruffs.__getitem__), [card for card in own if now.higher(card)]
    makes_a_void = now.held(suit) == (both.card,)
    gains = max(Suit, key=lambda each: both.gain(both.own(each))) == now.trump and both.gain(own) >= NOTICEABLE
    if ruffs[suit] >= FAIR_CHANCE and (makes_a_void or (gains and 2 * both.extra_ruffs > both.gain(own))):
        return Message("you want yours for ruffing {suit}", suit=suit)
    if gains and exposed:
        return Message(
            "your {card} has more chance against the {higher} if others lead",
            card=exposed[0], higher=now.higher(exposed[0])[-1].rank,
        )  # fmt: skip
    if len(own) == 1:
        return Message("you may need your last one to get the lead back")
    if len(own) <= len(out) and sum(not now.higher(card) for card in own) < len(out) - 1:
        return Message("with {own} against up to {n}, you could be left with none", own=len(own), n=len(out))
    return Message("you may need them to get the lead back")
