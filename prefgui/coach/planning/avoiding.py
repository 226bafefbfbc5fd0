"""The plan of a seat that avoids tricks: in misère, uno and raspasy."""

from prefgui.coach.phrases import join_sentences
from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.avoiding import dangerous_cards
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit

WORTH_A_WARNING = 0.1  # tricks in a suit, on average
NEARLY_ALWAYS = 0.99


def plan(now: PlayFacts, trials: Trials) -> Plan:
    if now.takes_the_rest:
        return Plan(Message("No card in play can beat any of yours, so the remaining tricks are all yours."))
    if now.is_caught:
        return Plan(Message("You take this trick whatever you play, so the contract is lost."))
    if now.table.raspasy and len(now.hand) > 1 and trials.at_least(len(now.hand), now.hand) > NEARLY_ALWAYS:
        return Plan(join_sentences([_aim(now), Message("But you will hardly be able to lose the lead again.")]))
    hand = tuple(card for card in now.hand if card != trials.card or card.suit != now.led)  # less one that follows suit
    dangerous, kept = _dangerous(now, hand), tuple(card for card in hand if card != trials.card)
    exposed = tuple(card for card in _dangerous(now, kept) if card not in dangerous)
    harmless = hand_of(card for card in hand if card not in dangerous + exposed)
    exits = tuple(card for card in harmless if all(now.is_exit(own) for own in in_suit(harmless, card.suit)))
    safe = tuple(card for card in harmless if card in kept and card not in exits)
    slight = tuple(card for card in dangerous if now.table.raspasy and _seldom_wins(now, card))
    groups = (
        PlanGroup(
            Expectation.DANGEROUS,
            Message("Dangerous, as low leads could force a trick"),
            tuple(card for card in dangerous if card not in slight),
        ),
        PlanGroup(Expectation.DANGEROUS, Message("Dangerous once the {card} is gone", card=trials.card), exposed),
        PlanGroup(Expectation.POSSIBLE, Message("Slightly risky"), slight),
        PlanGroup(Expectation.USEFUL, Message("Exits, which lose if you lead them and anyone follows suit"), exits),
        PlanGroup(Expectation.SAFE, Message("Safe on later leads by others"), safe),
    )
    said = [_aim(now), *_way_out(now, trials, dangerous + exposed)]
    danger = _danger(now, trials, groups[0].cards + exposed or slight)
    return Plan(join_sentences(said), tuple(group for group in groups if group.cards), danger)


def _dangerous(now: PlayFacts, hand: Hand) -> Hand:
    return hand_of(card for suit in Suit for card in dangerous_cards(now, in_suit(hand, suit), _live(now, suit)))


def _seldom_wins(now: PlayFacts, card: Card) -> bool:
    return len(now.higher(card)) >= 3 and len(now.lower(card)) <= 2


def _live(now: PlayFacts, suit: Suit) -> Hand:
    """The cards that this hand may have to go under later. A talon card that is still to be turned is among them."""
    turning = now.table.raspasy and not now.table.tricks
    return hand_of({*now.out(suit), *in_suit(now.view.unseen if turning else (), suit)})


def _aim(now: PlayFacts) -> Message:
    table = now.table
    if table.declarer is None:
        return Message("Take as few tricks as you can.")
    if table.lost:
        return Message("The contract is lost: take as few more tricks as you can.")
    if table.won[table.declarer] < table.target:
        return Message("You need exactly one trick, and must lose all the others.")
    return Message("You have your one trick: take no more.") if table.target else Message("You must take no trick.")


def _way_out(now: PlayFacts, trials: Trials, dangerous: Hand) -> list[Message]:
    if not dangerous:
        return [Message("No later lead by another player can force you to win.")]
    if now.table.declarer is not None and now.table.won[now.seat] < now.table.target:
        return []
    if voids := tuple(suit for suit in Suit if not now.held(suit) and now.out(suit)):
        return [Message("You are void in {suits}: on such a lead you can throw a dangerous card away.", suits=voids)]
    if now.table.raspasy and len(now.hand) > 6 and trials.now(lambda trick: trick.winner == now.seat) > 0.5:
        return [Message("Take the tricks that you cannot avoid early, while you still have low cards to get out with.")]
    return [Message("Get rid of dangerous cards when they cannot win.")]


def _danger(now: PlayFacts, trials: Trials, dangerous: Hand) -> Message | None:
    if now.declaring and now.table.won[now.seat] < now.table.target:
        return None
    kept = tuple(card for card in dangerous if card != trials.card)
    suit = max(Suit, key=lambda suit: trials.wins(in_suit(kept, suit)))
    if trials.wins(in_suit(kept, suit)) >= WORTH_A_WARNING and in_suit(dangerous, suit) != dangerous:
        return Message("From the next trick on, the danger is greatest in {suit}.", suit=suit)
    way_out = any(now.is_exit(card) for card in now.hand if card != trials.card)
    stuck = not dangerous and not way_out and trials.wins(now.hand) >= WORTH_A_WARNING
    return Message("The danger: you may have the lead and be unable to get rid of it.") if stuck else None
