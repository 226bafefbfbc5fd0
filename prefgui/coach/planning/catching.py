"""The plan of a defender who wants to force a trick on the declarer."""

from prefgui.coach.phrases import join_sentences
from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.avoiding import forced_winners
from prefgui.coach.reasons.catching import cannot_be_caught
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Message, Suit, hand_of, in_suit

WORTH_TRYING = 0.05  # the declarer's tricks in a suit, on average


def plan(now: PlayFacts, trials: Trials) -> Plan:
    if cannot_be_caught(now) or now.takes_the_rest:
        return Plan(Message("The declarer can no longer be forced to take a trick."))
    caught = trials.by_suit_led(lambda trick: trick.winner == now.table.declarer)
    seen = hand_of(card for seat in now.table.defenders for card in now.view.hands[seat] or ())
    weak = [suit for suit in Suit if now.sees_opponents and forced_winners(now.out(suit), in_suit(seen, suit))]
    hopeful = [suit for suit in Suit if now.out(suit) and caught[suit] >= WORTH_TRYING] or weak
    if not hopeful:
        waiting = Message("The declarer will be hard to catch: keep your low cards, and wait.")
        return Plan(join_sentences([_aim(now), waiting]))
    suit = max(hopeful, key=caught.__getitem__)
    said = [_aim(now), Message("The best chance is in {suit}.", suit=suit)]
    if not now.led and suit != trials.card.suit and trials.card.suit in hopeful:
        said.append(Message("But first try {suit}.", suit=trials.card.suit))
    theirs, own = now.out(suit), in_suit(seen, suit)
    low, high = tuple(card for card in own if card < theirs[0]), tuple(card for card in own if card > theirs[0])
    groups = (
        PlanGroup(Expectation.USEFUL, Message("May go under the declarer's {suit}", suit=suit), low),
        PlanGroup(Expectation.DANGEROUS, Message("Too high, so play or throw them early"), high),
    )
    voids = tuple(other for other in Suit if not now.out(other) and in_suit(now.own_cards, other))
    danger = Message(
        "The danger: the declarer is void in {suits}, and on such a lead throws a bad card away.", suits=voids
    )
    if not in_suit(now.own_cards, suit) and now.led != suit:
        said.append(Message("You have none, so your partner has to lead them."))
    return Plan(join_sentences(said), tuple(group for group in groups if group.cards), danger if voids else None)


def _aim(now: PlayFacts) -> Message:
    table = now.table
    assert table.declarer is not None
    if table.won[table.declarer] < table.target:
        return Message("The declarer needs exactly one trick: allow none, or force two.")
    if table.won[table.declarer]:
        return Message("Make the declarer take another trick.")
    return Message("Make the declarer take a trick.")
