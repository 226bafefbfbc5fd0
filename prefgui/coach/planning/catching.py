"""The plan of a defender who wants to force a trick on the declarer."""

from prefgui.coach.phrases import join_sentences
from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.avoiding import forced_winners
from prefgui.coach.reasons.catching import cannot_be_caught, is_a_catcher
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Message, Suit, hand_of, in_suit

WORTH_TRYING = 0.05  # the declarer's tricks in a suit, on average


def plan(now: PlayFacts, trials: Trials) -> Plan:
    if cannot_be_caught(now) or now.takes_the_rest:
        return Plan(Message("The declarer can no longer be forced to take a trick."))
    if now.best and not now.partner_winning and not now.heads(trials.card):
        return Plan(join_sentences([_aim(now), Message("The declarer is winning this trick: leave it that way.")]))
    caught = trials.by_suit_led(lambda trick: trick.winner == now.table.declarer)
    thrown = (trials.card,) if now.discards(trials.card) else ()
    seen = hand_of(card for seat in now.table.defenders for card in now.view.hands[seat] or () if card not in thrown)
    weak = [suit for suit in Suit if now.sees_opponents and forced_winners(now.out(suit), in_suit(seen, suit))]
    card = trials.card
    attacked = card.suit if now.behind and not now.discards(card) and is_a_catcher(now, card) else None
    if attacked and now.sees_opponents and not caught[attacked]:
        attacked = None
    partners = [seat for seat in now.others if seat == now.partner]
    to_lead = [suit for suit in Suit if now.out(suit) and (in_suit(seen, suit) or now.out(suit, partners))]
    hopeful = [suit for suit in to_lead if suit == attacked or caught[suit] > WORTH_TRYING]
    if not hopeful and not weak:
        waiting = Message("No catch is in sight. The rule is to shed your high cards and keep the low ones.")
        return Plan(join_sentences([_aim(now), waiting]))
    suit = max(hopeful or weak, key=lambda suit: (suit == attacked, caught[suit]))
    said = [_aim(now), _how(now, suit, trials.card) if hopeful else Message("The weak spot is in {suit}.", suit=suit)]
    theirs, own = now.out(suit), in_suit(seen, suit)
    low, high = tuple(card for card in own if is_a_catcher(now, card)), tuple(card for card in own if card > theirs[0])
    groups = (
        PlanGroup(Expectation.USEFUL, Message("May go under the declarer's {suit}", suit=suit), low),
        PlanGroup(Expectation.DANGEROUS, Message("Too high, so play or throw them early"), high),
    )
    voids = tuple(other for other in Suit if not now.out(other) and in_suit(now.own_cards, other))
    danger = Message(
        "The danger: the declarer is void in {suits}, and on such a lead throws a bad card away.", suits=voids
    )
    return Plan(join_sentences(said), tuple(group for group in groups if group.cards), danger if voids else None)


def _how(now: PlayFacts, suit: Suit, advised: Card) -> Message:
    """What the seat can do towards a catch in this suit."""
    if advised.suit == suit and not now.discards(advised) and is_a_catcher(now, advised):
        return Message("Try {suit}: the declarer may be left with no card low enough.", suit=suit)
    if any(is_a_catcher(now, card) for card in in_suit(now.own_cards, suit) if card != advised):
        return Message(
            "Your best chance may come later, in {suit}: keep what is low there, to play under the declarer.", suit=suit
        )
    if now.partner is None or now.partner in now.own_hands or not now.lower(now.out(suit)[0], [now.partner]):
        return Message("The best chance is in {suit}.", suit=suit)
    return Message(
        "The best chance is a low {suit:one} from your partner: get rid of your high cards, so as not to take the "
        "lead away.",
        suit=suit,
    )


def _aim(now: PlayFacts) -> Message:
    table = now.table
    assert table.declarer is not None
    if table.won[table.declarer] < table.target:
        return Message("The declarer needs exactly one trick: allow none, or force two.")
    if table.won[table.declarer]:
        return Message("Make the declarer take another trick.")
    return Message("Make the declarer take a trick.")
