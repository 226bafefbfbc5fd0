"""What players say at the table, in each tradition's own words."""

from collections.abc import Sequence
from dataclasses import dataclass

from prefgui.rules import (
    Act,
    Bid,
    Call,
    Card,
    Declare,
    Discard,
    Message,
    Move,
    Offer,
    Parlance,
    Rules,
    Suit,
    Table,
)
from prefgui.rules.moves import HAND_NINE

PLAIN_CALLS = {
    Call.PASS: Message("Pass", context="call"),
    Call.HOLD: Message("Hold", context="call"),
    Call.TAKE: Message("Take the {talon}", context="call"),
    Call.PLAY: Message("Defend", context="call"),
    Call.HOME: Message("Go home", context="call"),
    Call.INVITE: Message("Invite", context="call"),
    Call.ALONE: Message("Alone", context="call"),
    Call.CONTRA: Message("Contra", context="call"),
    Call.RECONTRA: Message("Recontra", context="call"),
    Call.ACCEPT: Message("Accept", context="call"),
    Call.START: Message("Play", context="call"),
    Call.CONCEDE: Message("Concede", context="call"),
    Call.NO_ACES: Message("No aces", context="call"),
    Call.WHIST: Message("Whist", context="call"),
    Call.HALF: Message("Half-whist", context="call"),
    Call.OPEN: Message("Open", context="call"),
    Call.CLOSED: Message("Closed", context="call"),
    Call.LOOK_FIRST: Message("See the first hand", context="call"),
    Call.LOOK_SECOND: Message("See the second hand", context="call"),
    Call.IF_LEFT: Message("If it is left", context="call"),
    Call.ACES: Message("Four aces", context="call"),
}
_KONTRA = {Call.CONTRA: Message("Kontra", context="call"), Call.RECONTRA: Message("Rekontra", context="call")}
_OWN_CALLS = {
    Parlance.OLD_VIENNA: {
        Call.PASS: Message("Weiter", context="call of 1829"),
        Call.HOLD: Message("Selbst", context="call of 1829"),
        Call.PLAY: Message("Helfen", context="call of 1829"),
    },
    Parlance.BALKAN: _KONTRA,
    Parlance.SERBIAN: {
        **_KONTRA,
        Call.PASS: Message("Dalje", context="Serbian call"),
        Call.HOLD: Message("Moje", context="Serbian call"),
        Call.PLAY: Message("Dođem", context="Serbian call"),
        Call.HOME: Message("Ne dođem", context="Serbian call"),
        Call.INVITE: Message("Zovem", context="Serbian call"),
        Call.ALONE: Message("Sam", context="Serbian call"),
        Call.ACCEPT: Message("Može", context="Serbian call"),
    },
    Parlance.RUSSIAN: {Call.CONCEDE: Message("Without three", context="call")},
    Parlance.GREEK: {Call.START: Message("Go on", context="call")},
}
_NUMBERS = (
    Message("two", context="number of a bid"),
    Message("three", context="number of a bid"),
    Message("four", context="number of a bid"),
    Message("five", context="number of a bid"),
    Message("six", context="number of a bid"),
    Message("seven", context="number of a bid"),
    Message("eight", context="number of a bid"),
    Message("nine", context="number of a bid"),
)
_HIGH_DOUBLINGS = {2: Message("Subkontra", context="call"), 3: Message("Mortkontra", context="call")}


@dataclass(frozen=True)
class Glossed:
    """A word with its meaning in brackets, unless the player's language has that very word for it."""

    word: Message
    meaning: Message


def is_preference(bid: Bid, rules: Rules) -> bool:
    hearts = bid.contract.trump is Suit.HEARTS
    return hearts and (rules.preference if bid.hand else rules.parlance is Parlance.OLD_VIENNA)


def move_name(move: Move, rules: Rules) -> Message:
    """A move's name, out of any context."""
    match move:
        case Card():
            return Message("{card}", card=move)
        case Call.CONCEDE if rules.give_up == "two":
            return Message("Without two", context="call")
        case Call():
            return _OWN_CALLS.get(rules.parlance, {}).get(move, PLAIN_CALLS[move])
        case Bid() if is_preference(move, rules):
            return Message("Préférence")
        case Bid() if move == HAND_NINE:
            return Message("Nine without the talon", context="call")
        case Bid(contract, hand=True) if rules.bids_name_tricks:
            return Message("{contract!c}", contract=Message("{contract} without the {talon}", contract=contract))
        case Bid(contract, hand=True) if rules.parlance is Parlance.SERBIAN:
            return Message("Igra {contract}", contract=contract)
        case Bid(contract, hand=True):
            return Message("Hand {contract}", contract=contract)
        case Bid(contract) | Declare(contract):
            return Message("{contract!c}", contract=contract)
        case Offer(amount):
            return Message("Offer {amount}", amount=amount)
        case Discard(cards) if cards:
            return Message("Lay away the {cards}", cards=tuple(sorted(cards, reverse=True)))
    return Message("Two cards laid away")


def hides_suit(move: Move, rules: Rules) -> bool:
    """The lowest hand bid is just "Hand", until a rival makes it name its suit."""
    unnamed = rules.preference or rules.parlance is Parlance.SERBIAN
    return unnamed and move == Bid(rules.contracts[0], hand=True)


def spoken(move: Move, rules: Rules, earlier: Sequence[Act]) -> Message:
    """A move as it is said after the `earlier` ones of its deal."""
    said = [act.move for act in earlier if act.move is not Call.PASS]
    if hides_suit(move, rules):
        return Message("Igra") if rules.parlance is Parlance.SERBIAN else Message("Hand", context="call")
    if rules.parlance is Parlance.OLD_VIENNA:
        if move is Call.PASS and not said and len(earlier) == 3:
            return Message("Abermals weiter", context="call of 1829")
        if isinstance(move, Bid) and not is_preference(move, rules) and len(said) < 2:
            if said:
                return Message("Welche Farbe? {contract!c}", context="call of 1829", contract=move.contract)
            return Message("Ich habe eine: {contract}", context="call of 1829", contract=move.contract)
    if rules.bids_by_number and (numbered := _by_number(move, rules, said)):
        return numbered
    doublings = said.count(Call.CONTRA) + said.count(Call.RECONTRA)
    if move in (Call.CONTRA, Call.RECONTRA) and rules.contras_alternate and doublings in _HIGH_DOUBLINGS:
        return _HIGH_DOUBLINGS[doublings]
    return move_name(move, rules)


def _by_number(move: Move, rules: Rules, said: Sequence[Move]) -> Message | None:
    """A talon bid, or the hold of one. The suit is left to its sign, which `named_suit` gives."""
    bid = next((each for each in reversed(said) if isinstance(each, Bid)), None) if move is Call.HOLD else move
    if not isinstance(bid, Bid) or bid.hand:
        return None
    number = _NUMBERS[rules.number(bid.contract) - rules.first_number]
    if move is Call.HOLD:
        return Message("My {count}", context="call", count=number)
    if bid.contract.trump:
        return Message("{count!c}", count=number)
    return Message("{count!c} ({contract})", count=number, contract=bid.contract)


def heard(table: Table, place: int) -> Message:
    """The move at a place in the deal's history, as it was said."""
    return spoken(table.history[place].move, table.rules, table.history[:place])


def named_suit(move: Move, rules: Rules) -> Suit | None:
    """The suit whose symbol is shown with a call, if any."""
    named = move != HAND_NINE and not hides_suit(move, rules)
    return move.contract.trump if isinstance(move, Bid | Declare) and named else None


def sitting_out(rules: Rules) -> Message:
    return Message("König: sits out") if rules.parlance is Parlance.OLD_VIENNA else Message("Sits out")
