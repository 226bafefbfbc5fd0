"""What a hint says where it does not matter which card is played."""

from typing import NamedTuple

from prefgui.coach.playouts import TrialsByCard
from prefgui.coach.principles import Principle
from prefgui.coach.reasons.catching import cannot_be_caught, clears_the_way, sheds_after_an_escape
from prefgui.coach.reasons.causes import Argument
from prefgui.coach.reasons.following import has_to_overtake, takes_it_now
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.coach.reasons.throwing import keeps_an_equal
from prefgui.rules import Card, Message, in_suit

# These say nothing of a choice between equals.
_ABOUT_THE_RANK = has_to_overtake, takes_it_now, clears_the_way, sheds_after_an_escape, keeps_an_equal


class NoChoice(NamedTuple):
    said: list[Message]
    principle: Principle | None = Principle.COUNT_CARDS


def already_decided(now: PlayFacts, card: Card) -> NoChoice | None:
    """If the rules leave one card, or no card can change how the deal ends."""
    if len(now.legal) == 1:
        return NoChoice([Message("The {card} is the only card that you may play.", card=card)], None)
    if now.goal is Goal.CATCH and (cannot_be_caught(now) or now.takes_the_rest):
        hopeless = Message("Play the {card}, or any other: no lead can force the declarer to win a trick.", card=card)
        return NoChoice([hopeless], Principle.CATCH_MISERE)
    if now.takes_the_rest and now.goal is Goal.AVOID:
        stuck = Message("Lead the {card}, or any other: you have no card left to lose the lead with.", card=card)
        return NoChoice([stuck], Principle.EXITS)
    if now.takes_the_rest:
        rest = Message("No card in play can beat any of yours, so the remaining tricks are all yours.")
        return NoChoice([Message("Lead the {card}.", card=card), rest])
    return _ends_the_play(now, card) if now.defending and now.trick_lost else None


def _ends_the_play(now: PlayFacts, card: Card) -> NoChoice | None:
    """For a defender, in a trick that the declarer is certain to take."""
    table = now.table
    assert table.declarer is not None
    if table.in_a_row and table.run + 1 == table.target:
        return NoChoice([Message("Play the {card}, or any other: this trick completes the declarer's run.", card=card)])
    if table.exact and table.stops_when_lost and table.won[table.declarer] == table.target:
        caught = Message("Play the {card}, or any other: the declarer takes this trick, and has failed.", card=card)
        return NoChoice([caught], Principle.CATCH_MISERE)
    return None


def between_equals(now: PlayFacts, card: Card, argument: Argument | None) -> NoChoice:
    if now.is_caught:
        caught = Message("Play the {card}: you have no card low enough to stay under.", card=card)
        return NoChoice([caught], Principle.MISERE_HOLES)
    one_suit_left = now.held(card.suit) == now.hand and card.suit != now.led
    if argument and not argument.weak and argument.remark not in (None, *_ABOUT_THE_RANK) and not one_suit_left:
        return NoChoice([argument.text, Message("Your choices are equals: no card still to come lies between them.")])
    if not now.out(card.suit, now.others) and in_suit(now.view.unseen, card.suit):
        said = Message(
            "Play the {card}: the others in play have shown that they have no {suit}, so your choices are equals.",
            card=card, suit=card.suit,
        )  # fmt: skip
    else:
        said = Message(
            "Play the {card}: your choices are equals, as no card still to come lies between them.", card=card
        )
    return NoChoice([said])


def in_either_order(now: PlayFacts, card: Card, by_card: TrialsByCard) -> NoChoice | None:
    """If the last two cards end alike in every trial, whichever goes first."""
    if len(now.legal) != 2 or len(now.hand) != 2:
        return None
    if now.led and (now.goal is Goal.TAKE or not all(map(now.discards, now.hand))):
        return None
    first, second = ([each.end_number for each in by_card.after(own).playouts] for own in now.hand)
    if first != second:
        return None
    if now.led:
        return NoChoice([Message("Play the {card}: it should make no difference now which card you keep.", card=card)])
    if now.goal is Goal.TAKE and not now.higher(card):
        said = Message(
            "Lead the {card}, as no opponent in play has a higher {suit:one}. With two cards left, the order should "
            "make no difference.",
            card=card, suit=card.suit,
        )  # fmt: skip
    else:
        said = Message("Lead the {card}: with two cards left, the order should make no difference.", card=card)
    return NoChoice([said])
