"""The plan of a defender who wants to force a trick on the declarer."""

from prefgui.coach.phrases import join_sentences
from prefgui.coach.plan import CardGroup, Plan, Prospect
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Message, Suit, hand_of, in_suit

WORTH_TRYING = 0.05  # the declarer's tricks in a suit, on average


def plan(now: PlayFacts, trials: Trials) -> Plan:
    caught = trials.by_suit_led(lambda trick: trick.winner == now.table.declarer)
    suit = max(Suit, key=lambda suit: caught[suit] * bool(now.out(suit)))
    seen = (now.view.hands[seat] for seat in now.table.defenders)
    theirs, own = now.out(suit), in_suit(hand_of(card for hand in seen for card in hand or ()), suit)
    if caught[suit] < WORTH_TRYING or not theirs:
        return Plan(join_sentences([_aim(now), Message("No weak suit is in sight: keep your low cards, and wait.")]))
    low, high = tuple(card for card in own if card < theirs[0]), tuple(card for card in own if card > theirs[0])
    groups = (
        CardGroup(Prospect.USEFUL, Message("May go under the declarer's {suit}", suit=suit), low),
        CardGroup(Prospect.DANGEROUS, Message("Too high, so play or throw them early"), high),
    )
    voids = tuple(other for other in Suit if not now.out(other) and in_suit(now.own_cards, other))
    danger = Message(
        "The danger: the declarer is void in {suits}, and on such a lead throws a bad card away.", suits=voids
    )
    said = [_aim(now), Message("The best chance is in {suit}.", suit=suit)]
    return Plan(join_sentences(said), tuple(group for group in groups if group.cards), danger if voids else None)


def _aim(now: PlayFacts) -> Message:
    table = now.table
    assert table.declarer is not None
    if table.won[table.declarer] < table.target:
        return Message("The declarer needs exactly one trick: allow none, or force two.")
    if table.won[table.declarer]:
        return Message("Make the declarer take another trick.")
    return Message("Make the declarer take a trick.")
