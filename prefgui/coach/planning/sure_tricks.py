"""The tricks that a seat can prove, however the hidden cards lie and whatever the others play, the partner too."""

from prefgui.coach.plan import Expectation, PlanGroup
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit


def sure_groups(now: PlayFacts, advised: Card) -> list[PlanGroup]:
    """Cards that are sure only while the hand has the lead are left out if the advised card may give it up."""
    trumps = {seat: in_suit(hand, now.trump) for seat, hand in now.own_hands.items()}
    rivals = {seat: _rival_trumps(now, seat) for seat in trumps}
    top = hand_of(card for seat in trumps for card in trumps[seat] if card > max(rivals[seat], default=-1))
    cashed, after_trumps = _cashed_now(now, advised, tuple(card for card in top if card in now.hand))
    groups = [PlanGroup(Expectation.SURE, Message("Sure", context="tricks"), top, len(top))]
    kept = (card for card in trumps[now.seat] if card not in (*top, *cashed, advised))
    later = tuple(card for card in kept if now.led and not now.higher(card, now.others))
    groups.append(PlanGroup(Expectation.SURE_LATER, Message("Sure, if kept for a later trick"), later, len(later)))
    for seat in trumps:
        rest = tuple(card for card in trumps[seat] if card not in top + cashed + later)
        tricks = _unbeaten(rest, rivals[seat])
        fewest = next(rest[:n] for n in range(len(rest) + 1) if _unbeaten(rest[:n], rivals[seat]) == tricks)
        if len(fewest) <= 2 * tricks:  # a weaker promise would hide what the cards are likely to take
            heading = Message("Together, sure to win at least {n:# trick|# tricks}", n=tricks)
            groups.append(PlanGroup(Expectation.SURE, heading, fewest, tricks))
    first = now.led or advised not in cashed or (after_trumps and advised.suit != now.trump)
    at_once = (advised,) if first and now.wins(advised) and advised not in top else ()
    groups.append(PlanGroup(Expectation.SURE_NOW, Message("Sure, in this trick"), at_once, len(at_once)))
    if after_trumps:
        heading = Message("Sure, once you have drawn trumps")
    else:
        heading = (
            Message("Sure, if cashed next, from the top") if now.led else Message("Sure, if cashed now from the top")
        )
    others = tuple(card for card in cashed if card not in at_once)
    groups.append(PlanGroup(Expectation.SURE_NOW, heading, others, len(others)))
    return [group for group in groups if group.cards]


def _rival_trumps(now: PlayFacts, seat: int) -> Hand:
    """The trumps that could meet this seat's: the other hands', and those in a trick that it has yet to join."""
    others = [other for other in now.table.playing if other != seat]
    in_trick = in_suit((card for _, card in now.table.trick), now.trump) if seat not in dict(now.table.trick) else ()
    return hand_of({*now.out(now.trump, others), *in_trick})


def _unbeaten(own: Hand, rivals: Hand) -> int:
    """How many of these trumps win even if each rival trump captures one."""
    captured = 0
    for card in own:
        captured += captured < len(rivals) and rivals[captured] > card
    return len(own) - captured


def _runs(now: PlayFacts, card: Card, cards: Hand) -> bool:
    """Whether the card is the highest left, or the top ones among these draw every other card of its suit."""
    tops = sum(not now.higher(own, now.others) for own in in_suit(cards, card.suit))
    return not now.higher(card, now.others) or tops >= len(now.out(card.suit, now.others))


def _cashed_now(now: PlayFacts, advised: Card, top_trumps: Hand) -> tuple[Hand, bool]:
    """The other cards that win one after another from here, and whether the top trumps have to be led first."""
    if not now.wins(advised):
        return (), False
    entry = (advised,) if now.led else ()
    rounds = sum(card not in entry for card in top_trumps)
    left = tuple(card for card in now.hand if card not in entry + top_trumps)
    trumps_out = {seat: len(now.could_hold(seat, now.trump)) for seat in now.others}
    ruffers = [seat for seat in now.others if trumps_out[seat] > rounds]
    cashed = [card for card in left if not ruffers and (card.suit == now.trump or _runs(now, card, left))]
    if ruffers and not entry and not rounds:  # a hand that is seen to follow suit cannot ruff
        for suit in (suit for suit in Suit if suit != now.trump and not cashed):
            safe = min(len(in_suit(now.view.hands[seat] or (), suit)) for seat in ruffers)
            cashed += [card for card in in_suit(left, suit) if not now.higher(card, now.others)][:safe]
    drawn = bool(cashed) and not ruffers and any(trumps_out.values())
    return (*(card for card in entry if card not in top_trumps), *cashed), drawn
