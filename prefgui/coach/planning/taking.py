"""The plan of a declarer or a defender who wants tricks."""

from collections.abc import Iterator
from dataclasses import replace

from prefgui.coach.phrases import by_suit, join_sentences
from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.coach.planning.aims import PlayAim, Target, aim_of
from prefgui.coach.planning.hopes import LIKELY, POSSIBLE, hopeful_cards, hopeful_groups
from prefgui.coach.planning.sure_tricks import sure_groups
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.estimates import NEARLY_CERTAIN, PROBABLE
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit, tricks_needed

WORTH_A_WARNING = 0.15  # tricks that a danger costs on average
REMOTE = 0.1  # the chance below which an aim is called unlikely
MOST_HOPES = 3  # cards named as possible tricks


def plan(now: PlayFacts, trials: Trials) -> Plan:
    whole_aim, sure = aim_of(now.view, now.trick_lost), sure_groups(now, trials.card)
    aim = _with_this_trick(now, trials, whole_aim)
    if aim.target is Target.NONE and now.table.in_a_row:  # the play ends with this trick
        return Plan(join_sentences(aim.said))
    hopes = hopeful_cards(now, trials, sure)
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
        *hopeful_groups(now, trials, Expectation.LIKELY, likely),
        *hopeful_groups(now, trials, Expectation.POSSIBLE, possible + top_cards),
    )
    in_hand = 0 < (aim if _partner_has_won(now) else whole_aim).needed <= certain and aim.needed > 0
    remote = counted < aim.needed and _chance_of(now, trials, whole_aim) < REMOTE
    count = [Message("Your sure tricks are enough.")] if in_hand else _count(now, trials, aim, counted, possible, sure)
    if further and count and not in_hand:
        count.insert(1, Message("Your trumps should bring {n} more than their sure tricks.", n=further))
    if remote:
        just_take = Message("That is unlikely, so just take what tricks you can.")
        count = [just_take if aim.needed > 1 else Message("That is unlikely.")]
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
