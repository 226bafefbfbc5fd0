"""Of cards that are worth about the same, the hint advises the one that has the clearest reason."""

from dataclasses import replace

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.coach.conventions import breach
from prefgui.coach.plan import Expectation
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.avoiding import spoils_its_suit
from prefgui.coach.reasons.explain_card import CardChoice
from prefgui.coach.reasons.leading import can_draw_trumps
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.coach.reasons.throwing import nobody_leads_it
from prefgui.rules import Card, View

MOST_TRICKS_LOST = 0.25  # on average, where tricks pay too little for the values to show it
WITHOUT_A_GOOD_REASON = 0.05  # of the swing: what may be given up in place of a card whose reason is weak
WEAK, CLEAREST = 1, 3


def natural_choice(view: View, advice: Advice, seed: int) -> CardChoice:
    """The level's own card, unless one with a clearer reason loses no more than a slip."""
    first = CardChoice(view, advice, seed)
    if not advice.values or first.no_choice or _clarity(first) == CLEAREST:
        return first
    others = (
        CardChoice(view, replace(advice, move=card, reason=None), seed, first.by_card) for card in _as_good(first)
    )
    return max((first, *(other for other in others if _clarity(other) > WEAK)), key=_clarity)


def _as_good(choice: CardChoice) -> list[Card]:
    """One card of each run of equals that keeps the customs and is within the noise of the values, the best first."""
    now, values, after = choice.now, choice.advice.values, choice.by_card.after
    certain = now.sees_opponents  # with open cards the values are no estimates
    noise = costs.EQUAL / 2 if certain else costs.SLIP if _clarity(choice) > WEAK else WITHOUT_A_GOOD_REASON
    least = values[choice.card] - noise * costs.swing(choice.view)
    highest_first = (now.goal is Goal.TAKE) != bool(now.led)
    found = [choice.card]
    for card in sorted(now.legal, key=lambda card: (-values[card], -card.rank if highest_first else card.rank)):
        new = not any(now.touching(card, other) for other in found)
        if new and values[card] >= least and not breach(choice.view, card):
            found.append(card)
    enough = _tricks_gained(now, after(choice.card)) - MOST_TRICKS_LOST
    return [card for card in found[1:] if _tricks_gained(now, after(card)) >= enough]


def _tricks_gained(now: PlayFacts, trials: Trials) -> float:
    if now.goal is Goal.AVOID:
        return -trials.wins(now.hand)
    if now.goal is Goal.CATCH:
        return trials.tricks(lambda trick: trick.winner in now.opponents)
    return trials.tricks(lambda trick: trick.winner not in now.opponents)


def _clarity(choice: CardChoice) -> int:
    """0 for a card without a reason, 1 for a weak reason, 2 for a good one that leaves a learner with a question."""
    if choice.argument is None:
        return 0
    now, card = choice.now, choice.card
    winner_thrown = now.goal is Goal.TAKE and now.discards(card) and not now.higher(card) and now.out(card.suit)
    return WEAK if choice.argument.weak or winner_thrown else CLEAREST - _surprises(choice)


def _surprises(choice: CardChoice) -> bool:
    """Whether the card goes against a habit that the book teaches, or seems to go against the plan."""
    now, card = choice.now, choice.card
    if now.goal is Goal.CATCH and now.partner_winning and not now.behind:  # the declarer has escaped this trick
        return not now.highest_of(card, now.legal)
    if now.goal is Goal.CATCH and now.behind and now.heads(card) and not all(map(now.heads, now.legal)):
        return True  # it gives the declarer more room to stay under
    if now.goal is Goal.AVOID and not now.led:
        return spoils_its_suit(now, card)
    if now.goal is not Goal.TAKE:
        losing = tuple(own for own in now.legal if not now.heads(own))
        risky = choice.plan.cards(Expectation.DANGEROUS) or choice.plan.cards(Expectation.POSSIBLE)
        dangerous = risky if now.goal is Goal.AVOID and now.discards(card) else ()
        return (card in losing and not now.highest_of(card, losing)) or (bool(dangerous) and card not in dangerous)
    if now.led and not now.heads(card):
        ducks = not now.partner_winning and any(map(now.wins, now.legal))
        planned = now.discards(card) and any(own in choice.plan.cards(*Expectation) for own in now.held(card.suit))
        idle = any(nobody_leads_it(now, own) for own in now.legal) and not nobody_leads_it(now, card)
        return ducks or planned or idle or not now.lowest_of(card, now.legal)
    if now.led:
        return False
    if now.declaring and now.out(now.trump):
        own = now.held(now.trump)
        if own and now.lower(own[0]) and (can_draw_trumps(now) or not now.surely_out(own[0].suit)):
            return card.suit != now.trump or (bool(now.higher(card)) and not now.higher(own[0]))
        return card.suit == now.trump or choice.waiting is not None
    if now.declaring and card.suit == now.trump:  # none is out, so the side suits should come first
        return any(own.suit != now.trump for own in choice.plan.cards(*Expectation))
    return choice.waiting is not None and choice.waiting.suit != now.trump
