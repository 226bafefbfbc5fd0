"""The tricks that a seat can prove, however the hidden cards lie and whatever the others play, the partner too."""

from prefgui.coach.plan import CardGroup, Prospect
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Hand, Message, Suit, hand_of, in_suit


def sure_groups(now: PlayFacts) -> list[CardGroup]:
    top: list[Card] = []
    partly = []
    for seat, hand in now.own_hands.items():
        rivals = _rival_trumps(now, seat)
        trumps = in_suit(hand, now.trump)
        highest = tuple(card for card in trumps if not rivals or card > rivals[0])
        top += highest
        rest = trumps[len(highest) :]
        if tricks := _unbeaten(rest, rivals):
            fewest = next(rest[:n] for n in range(len(rest) + 1) if _unbeaten(rest[:n], rivals) == tricks)
            heading = Message("Sure of {n:# trick|# tricks} among these", n=tricks)
            partly.append(CardGroup(Prospect.SURE, heading, fewest, tricks))
    groups = [CardGroup(Prospect.SURE, Message("Sure", context="tricks"), hand_of(top), len(top))] if top else []
    cashed, after_trumps = _cashed_now(now, in_suit(set(top) & set(now.hand), now.trump))
    heading = Message("Sure, if you draw trumps and cash them") if after_trumps else Message("Sure, if cashed now")
    return [*groups, *partly, *([CardGroup(Prospect.SURE_NOW, heading, cashed, len(cashed))] if cashed else [])]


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


def _cashed_now(now: PlayFacts, top_trumps: Hand) -> tuple[Hand, bool]:
    """The plain cards that win one after another from here, and whether the top trumps have to be led first."""
    entry: Hand = ()
    if now.led:
        winning = [card for card in now.legal if now.wins(card)]
        if not winning:
            return (), False
        entry = (min(winning),)
    rounds = sum(card not in entry for card in top_trumps)
    cashed = [card for card in entry if card.suit != now.trump]
    drawn = False
    for suit in Suit:
        if suit == now.trump:
            continue
        masters = [card for card in now.held(suit) if card not in entry and not now.higher(card, now.others)]
        for seat in now.others:
            trumps = len(now.could_hold(seat, now.trump))
            if trumps > rounds:  # only a suit that this hand is seen to follow is safe from it, and only at once
                seen = now.view.hands[seat] is not None and not now.led and not rounds
                masters = masters[: len(now.could_hold(seat, suit)) if seen and not cashed else 0]
            drawn |= 0 < trumps <= rounds and bool(masters)
        cashed += masters
    return tuple(cashed), drawn
