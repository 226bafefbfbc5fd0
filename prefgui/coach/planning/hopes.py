"""The tricks that are likely or possible but not sure, and what each depends on."""

from collections import defaultdict
from collections.abc import Iterator

from prefgui.coach.phrases import ranks
from prefgui.coach.plan import Expectation, PlanGroup
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.estimates import PROBABLE
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit

LIKELY, POSSIBLE = 0.7, 0.2  # the least chance of a trick that is called so
HOPELESS = 0.03  # the chance below which not even a top card is named
FAR_DOWN = 3  # higher cards, under which a player does not hope for a trick in a short suit


def hopeful_cards(now: PlayFacts, trials: Trials, sure: list[PlanGroup]) -> list[tuple[float, Card]]:
    """Each with its chance, the likeliest first."""
    found = [hope for suit in Suit for hope in _hopes(now, trials, suit, sure)]
    return sorted(_higher_equals_first(now, found, trials.card), reverse=True)


def hopeful_groups(now: PlayFacts, trials: Trials, expectation: Expectation, cards: list[Card]) -> Iterator[PlanGroup]:
    """One for each condition. Equal cards share that of the highest."""
    by_condition: dict[Message, list[Card]] = defaultdict(list)
    for card in cards:
        equals = set(_equals(now, card)) & set(cards) - {trials.card}
        by_condition[_condition(now, trials, card if card == trials.card else max(equals))].append(card)
    for condition, some in by_condition.items():
        if expectation is Expectation.LIKELY:
            heading = Message("Likely, {condition}", condition=condition)
        else:
            heading = Message("Possible, {condition}", condition=condition)
        yield PlanGroup(expectation, heading, hand_of(some), len(some))


def _hopes(now: PlayFacts, trials: Trials, suit: Suit, sure: list[PlanGroup]) -> Iterator[tuple[float, Card]]:
    """The chance of each trick that the suit may bring beyond its sure ones, and the card that would win it."""
    own = in_suit(now.own_cards, suit)
    taken = {card for group in sure for card in group.cards}
    lost = sum(len(group.cards) - group.tricks for group in sure) if suit == now.trump else 0
    tricks = sum(card in taken for card in own) - lost
    played = trials.card
    drives_out = bool(now.higher(played)) and len(_equals(now, played)) > 1
    cashed = now.heads(played) and not now.higher(played) and bool(now.out(played.suit))
    holds = trials.now(lambda trick: trick.best == played)
    if not cashed and holds < (LIKELY if drives_out else POSSIBLE):  # given up
        taken.add(played)
    chance, named = 1.0, []
    for card in _by_promise(now, trials, [card for card in own if card not in taken]):
        tricks += 1
        named.append(card)
        chance = min(chance, trials.at_least(tricks, own))
        if _needs_luck(now, trials, card, named) or (card == played and not cashed and holds < 0.5):
            chance = min(chance, (LIKELY + POSSIBLE) / 2)
        if now.higher(card) and (chance < POSSIBLE or trials.wins(_equals(now, card)) < POSSIBLE):
            return
        far_down = suit != now.trump and len(now.higher(card)) >= max(len(own), FAR_DOWN)
        if chance < (0.5 if far_down else HOPELESS) and card != played:
            return
        if len(now.own_hands) > 1 and not trials.wins(_equals(now, card)):  # the other hand may have to beat it
            return
        if chance < POSSIBLE and any(now.lacks(seat, suit) and now.may_ruff(seat, suit) for seat in now.opponents):
            return
        yield chance, card


def _higher_equals_first(now: PlayFacts, hopes: list[tuple[float, Card]], played: Card) -> Iterator[tuple[float, Card]]:
    """Of equal cards that are kept, the higher gets the better chance."""
    for chance, card in hopes:
        equals = [hope for hope in hopes if hope[1] in _equals(now, card) and played not in (card, hope[1])]
        place = sum(other > card for _, other in equals)
        yield sorted(equals, reverse=True)[place][0] if equals else chance, card


def _needs_luck(now: PlayFacts, trials: Trials, card: Card, named: list[Card]) -> bool:
    """Whether a player's count would leave the card out: it has too few guards, or its sequence must lose a trick."""
    if not _outranked(now, trials, card):
        return False
    own, equals = in_suit(now.own_cards, card.suit), _equals(now, card)
    if card.suit == now.trump:  # a defender's can be drawn before it ruffs
        return now.defending and card != trials.card and len(now.higher(card)) >= len(own)
    above = sum(other > card for other in own)
    if above >= 3:
        return False
    return len(now.higher(card)) >= len(own) or (not set(equals) - set(named) and len(equals) > 1)


def _equals(now: PlayFacts, card: Card) -> Hand:
    hand = next(hand for hand in now.own_hands.values() if card in hand)
    apart = [other for other in in_suit(now.own_cards, card.suit) if other not in hand]  # in the player's other hand
    near = (other for other in in_suit(hand, card.suit) if other == card or now.touching(card, other))
    return tuple(other for other in near if not any(min(card, other) < each < max(card, other) for each in apart))


def _outranked(now: PlayFacts, trials: Trials, card: Card) -> bool:
    """Whether an opponent probably holds a higher card of the suit."""
    return trials.held(now.higher(card), now.opponents_places) >= 0.5


def _by_promise(now: PlayFacts, trials: Trials, cards: list[Card]) -> list[Card]:
    """A winner of this trick, top cards, then the highest with a chance. A sequence spends its first on higher ones."""

    wins_now = trials.now(lambda trick: trick.best == trials.card) >= PROBABLE

    def promise(card: Card) -> tuple[bool, bool, bool, Card, float]:
        equals, higher = _equals(now, card), len(now.higher(card)) * _outranked(now, trials, card)
        spent, index = higher if higher < min(len(equals), 3) else 0, equals.index(card)
        spent = max(spent, trials.card == equals[0] and trials.card not in cards and bool(now.higher(card)))
        place = index - spent if index >= spent else len(equals) - 1 - index
        chance = trials.at_least(place + 1, equals)
        return wins_now and card == trials.card, not now.higher(card), chance >= POSSIBLE, equals[0], chance

    return sorted(cards, key=promise, reverse=True)


def _condition(now: PlayFacts, trials: Trials, card: Card) -> Message:
    """What the card's trick depends on."""
    higher, equals = now.higher(card), _equals(now, card)
    above = [other for other in in_suit(now.own_cards, card.suit) if other > card]
    ruffable = any(now.may_ruff(seat, card.suit) for seat in now.opponents)
    if card == trials.card and now.heads(card) and now.unbeatable(card):
        return Message("in this trick, unless {partner} beats it", partner=now.partner_name)
    if 2 * trials.ruffs(equals) > trials.wins(equals):
        long_trumps = now.declaring and len(now.held(now.trump)) > 2
        return Message("by ruffing, or once the other trumps are gone") if long_trumps else Message("by ruffing")
    if not higher:
        keeps_the_lead = now.heads(trials.card) and now.unbeatable(trials.card)
        if any(now.lacks(seat, card.suit) and now.may_ruff(seat, card.suit) for seat in now.opponents):
            return Message("if played when no trump can beat it")
        if ruffable or trials.ruffed(equals):
            leads_it = (
                keeps_the_lead
                or card == trials.card
                or (not now.led and card.suit == trials.card.suit)
                or (now.declaring and len(now.hand) > 3)
            )
            return Message("unless ruffed") if leads_it else Message("if the suit is played and not ruffed")
        if keeps_the_lead:
            return Message("as no opponent in play has a higher card of the suit")
        return (
            Message("if you get the lead or the suit is led")
            if now.led
            else Message("once you are back in the lead or the suit is led")
        )
    if not _outranked(now, trials, card):
        if ruffable:
            return Message("if it meets no higher {suit:one} and no trump", suit=card.suit)
        return Message("if no opponent in play has a higher {suit:one}", suit=card.suit)
    if sum(bool(now.higher(other)) for other in above) >= len(higher) <= 2:
        if ruffable:
            return Message("once the {higher} {higher:is|are} gone, unless ruffed", higher=ranks(higher))
        return Message("once the {higher} {higher:is|are} gone", higher=ranks(higher))
    if len(above) >= (3 if len(higher) == 1 else 2) and len(above) * len(now.opponents) >= len(now.out(card.suit)) - 1:
        return Message("once the opponents run out of {suit}", suit=card.suit)
    if len(higher) == 1:
        return Message("if not caught by the {higher}", higher=higher[0].rank)
    return Message("if the higher {suit} fall first", suit=card.suit)
