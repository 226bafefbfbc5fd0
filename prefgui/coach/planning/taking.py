"""The plan of a declarer or a defender who wants tricks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from prefgui.coach.phrases import by_suit, join_sentences, ranks
from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.coach.planning.aims import PlayAim, Target, aim_of
from prefgui.coach.planning.sure_tricks import sure_groups
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.estimates import NEARLY_CERTAIN, PROBABLE
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit, tricks_needed

LIKELY, POSSIBLE = 0.7, 0.2  # the least chance of a trick that is called so
WORTH_A_WARNING = 0.15  # tricks that a danger costs on average
HOPELESS = 0.03  # the chance below which not even a top card is named
REMOTE = 0.1  # the chance below which an aim is called unlikely
FAR_DOWN = 3  # higher cards, under which a player does not hope for a trick in a short suit
MOST_HOPES = 3  # cards named as possible tricks


def plan(now: PlayFacts, trials: Trials) -> Plan:
    whole_aim, sure = aim_of(now.view, now.trick_lost), sure_groups(now, trials.card)
    aim = _with_this_trick(now, trials, whole_aim)
    if aim.target is Target.NONE and now.table.in_a_row:  # the play ends with this trick
        return Plan(join_sentences(aim.said))
    found = [hope for suit in Suit for hope in _hopes(now, trials, suit, sure)]
    hopes = sorted(_higher_equals_first(now, found, trials.card), reverse=True)
    certain = sum(group.tricks for group in sure)
    likely = [card for chance, card in hopes if chance >= LIKELY][: max(len(now.hand) - certain, 0)]
    further = _further_trump_tricks(trials, sure)
    counted = certain + len(likely) + further
    missing = max(aim.needed - counted, 0)
    possible = [card for chance, card in hopes if chance < LIKELY]
    if not now.led:  # first the suit that is being led, unless it is led to be ruffed
        ruffed = trials.now(lambda trick: trick.ruffed and trick.winner in now.opponents) >= PROBABLE
        same = [card for card in possible if card.suit == trials.card.suit]
        possible = ([] if ruffed else same) + [card for card in possible if card not in same]
    possible = possible[: min(missing, MOST_HOPES) or 2 * (not counted)]
    tops = [card for _, card in hopes if not now.higher(card)]
    top_cards = [card for card in tops if card == max(in_suit(tops, card.suit)) and card not in likely + possible]
    if trials.now(lambda trick: trick.best == trials.card) >= PROBABLE:  # the hint may say that it will probably win
        top_cards += [card for _, card in hopes if card == trials.card and card not in likely + possible + top_cards]
    groups = (
        *sure,
        *_groups(now, trials, Expectation.LIKELY, likely),
        *_groups(now, trials, Expectation.POSSIBLE, possible + top_cards),
    )
    in_hand = 0 < (aim if _partner_has_won(now) else whole_aim).needed <= certain and aim.needed > 0
    remote = counted < aim.needed and _chance_of(now, trials, whole_aim) < REMOTE
    count = [Message("Your sure tricks are enough.")] if in_hand else _count(now, trials, aim, counted, possible, sure)
    if further and count and not in_hand:
        count.insert(1, Message("Your trumps should bring {n} more than their sure tricks.", n=further))
    if remote:
        count = [Message("That is unlikely, so just take what tricks you can.")]
    assured = sum(group.tricks for group in sure if group.expectation is Expectation.SURE)
    if in_hand and now.declaring and not now.table.exact and aim.needed <= assured and (likely or possible):
        count = [Message("Your sure tricks are enough, so you can play for extra ones.")]
    settled = in_hand or remote or aim.target is Target.NONE
    danger = None if settled else next(_dangers(now, trials, hand_of(likely + possible)), None)
    return Plan(join_sentences([*aim.said, *count]), groups, danger, missing, () if remote else tuple(possible))


def _further_trump_tricks(trials: Trials, sure: list[PlanGroup]) -> int:
    """Those that are likely, from trumps that are sure of fewer tricks than they number."""
    return sum(
        trials.at_least(tricks + 1, group.cards) >= LIKELY
        for group in sure
        for tricks in range(group.tricks, len(group.cards))
    )


def _partner_has_won(now: PlayFacts) -> bool:
    """Whether the trick is certain to go to the other defending hand, unless this one chooses to overtake."""
    if not now.partner_winning or now.best is None:
        return False
    return now.unbeatable(now.best) and not all(map(now.heads, now.legal))


def _with_this_trick(now: PlayFacts, trials: Trials, aim: PlayAim) -> PlayAim:
    """A trick that the other defending hand has as good as won need not be found again."""
    if not (now.partner_winning and aim.needed and _partner_counts(now, aim)) or now.heads(trials.card):
        return aim
    if _partner_has_won(now):
        trick = Message("This trick is safe with your side.")
    elif trials.now(lambda trick: trick.winner == now.partner) >= NEARLY_CERTAIN:
        trick = Message("This trick will probably go to your side.")
    else:
        return aim
    left = aim.needed - 1
    rest = Message("That leaves {n} to find.", n=left) if left else Message("With it, no more are needed.")
    return PlayAim(aim.target, (*aim.said, trick, rest), left)


def _groups(now: PlayFacts, trials: Trials, expectation: Expectation, cards: list[Card]) -> Iterator[PlanGroup]:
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


def _count(
    now: PlayFacts, trials: Trials, aim: PlayAim, counted: int, possible: list[Card], sure: list[PlanGroup]
) -> list[Message]:
    """How far the seat's own cards go towards its aim, and where the rest is to come from."""
    if not aim.needed:
        return []
    if counted >= aim.needed:
        return [Message("You can expect {n}, which would be enough.", n=counted)]
    missing = aim.needed - counted
    said = [Message("You can expect {n}.", n=counted)] if counted else []
    if possible and counted:
        said.append(Message("For more, your best hope lies in {cards}.", cards=by_suit(possible)))
    elif possible:
        said.append(Message("Your best hope lies in {cards}.", cards=by_suit(possible)))
    elif not counted:
        said.append(Message("None of your cards can be counted on yet."))
    if len(possible) >= missing:
        return said
    shared = next((group for group in sure if group.tricks < len(group.cards)), None)
    if shared and POSSIBLE <= trials.at_least(shared.tricks + 1, shared.cards) < LIKELY:
        said.append(Message("Your trumps may bring more than their sure tricks."))
        if len(possible) + 1 >= missing:
            return said
    helped = (
        now.partner is not None and now.partner not in now.own_hands and (aim.together or _partner_counts(now, aim))
    )
    if helped and trials.tricks(lambda trick: trick.winner == now.partner) >= POSSIBLE * missing:
        return [*said, Message("For what is missing you depend on your partner.")]
    return [*said, Message("To get there, you need luck or a slip by the other side.")]


def _chance_of(now: PlayFacts, trials: Trials, aim: PlayAim) -> float:
    side = (now.seat, now.partner) if now.partner is not None and _partner_counts(now, aim) else (now.seat,)
    jointly = trials.chance(aim.together, lambda trick: trick.winner not in now.opponents) if aim.together else 0
    return max(trials.chance(aim.needed, lambda trick: trick.winner in side), jointly)


def _partner_counts(now: PlayFacts, aim: PlayAim) -> bool:
    """Whether a trick of the partner's would bring the aim nearer."""
    assert now.partner is not None and now.view.seat is not None
    if aim.target is Target.DEFEAT:
        return True
    table = now.table
    won = tuple(tricks + (seat == now.partner) for seat, tricks in enumerate(table.won))
    return (tricks_needed(replace(table, won=won), table.plays_for(now.view.seat)) or 0) < aim.needed


def _dangers(now: PlayFacts, trials: Trials, uncertain: Hand) -> Iterator[Message]:
    """What may spoil the plan, the gravest first."""
    suit = max(Suit, key=lambda suit: trials.ruffed(in_suit(uncertain, suit)))
    # After a lead the hint itself speaks of the risk of a ruff.
    if trials.ruffed(in_suit(uncertain, suit)) >= WORTH_A_WARNING and now.out(now.trump) and now.led:
        yield Message("The danger: your {suit} may be ruffed.", suit=suit)
    own, out = now.held(now.trump), now.out(now.trump)
    wants_to_ruff = 2 * trials.ruffs(uncertain) > trials.wins(in_suit(uncertain, now.trump))
    wants_to_ruff |= not now.led and trials.card.suit != now.trump  # then the hint keeps the trumps for that
    longest = max(len(now.could_hold(seat, now.trump)) for seat in now.opponents)
    in_control = sum(not now.higher(card) for card in own) >= longest
    if now.declaring and 2 < len(own) <= len(out) + 1 and len(now.hand) > 4 and not wants_to_ruff and not in_control:
        forced = trials.by_suit_led(lambda trick: trick.ruffed and trick.best in own)
        if forced[suit := max(Suit, key=forced.__getitem__)] >= LIKELY and not now.held(suit):
            yield Message("The danger: having to ruff {suit} may leave you short of trumps.", suit=suit)
    unplaced = [seat for seat in now.opponents if now.view.hands[seat] is None and now.could_hold(seat, now.trump)]
    if len(out) > 2 and in_suit(uncertain, now.trump) and len(unplaced) > 1 and not in_control:
        yield Message("The danger: the {n} missing trumps may split badly.", n=len(out))
    if now.trump is None:
        theirs = {suit: trials.wins(now.out(suit)) for suit in Suit}
        suit = max(Suit, key=theirs.__getitem__)
        if theirs[suit] >= 2 and not now.trick_lost and not (now.discards(trials.card) and trials.card.suit == suit):
            yield Message(
                "The danger: once in the lead, the other side may take trick after trick in {suit}.", suit=suit
            )
    for card in (card for card in uncertain if now.discards(trials.card) and card.suit != trials.card.suit):
        higher = now.higher(card)
        if card in now.hand and card == now.held(card.suit)[0] and 0 < len(higher) == len(now.below(card)):
            yield Message("The danger: without its guards, your {card} may fall to a higher card.", card=card)
