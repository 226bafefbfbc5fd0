"""What can be said for and against a lead by a seat that wants tricks."""

from prefgui.coach.phrases import ranks
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Message


def draws_trumps(now: PlayFacts, card: Card) -> Message | None:
    trumps = now.out(now.trump)
    if not now.declaring or card.suit != now.trump or not trumps or now.higher(card):
        return None
    exposed = [own for own in now.hand if any(now.may_ruff(seat, own.suit) for seat in now.opponents)]
    winners = [own for own in exposed if not now.higher(own)]
    if not winners:
        return Message(
            "No opponent has a higher trump than the {card}, so it draws trumps and keeps the lead.", card=card
        )
    suit = max((own.suit for own in winners), key=lambda suit: sum(own.suit == suit for own in winners))
    if not now.surely_out(card.suit):
        return Message(
            "The defence may still hold {n:# trump|# trumps}; the {card} draws trumps before your {suit} are ruffed.",
            n=len(trumps), card=card, suit=suit,
        )  # fmt: skip
    if len(trumps) == 1:
        return Message(
            "One trump is still out; the {card} draws it before it can ruff your {suit}.", card=card, suit=suit
        )
    return Message(
        "There {n:is # trump|are # trumps} still out; the {card} starts drawing them before they can ruff your {suit}.",
        n=len(trumps), card=card, suit=suit,
    )  # fmt: skip


def drives_out_trumps(now: PlayFacts, card: Card) -> Message | None:
    own, trumps, higher = now.held(now.trump), now.out(now.trump), now.higher(card)
    if not now.declaring or card.suit != now.trump or not higher or len(own) < max(len(trumps), 2):
        return None
    return Message(
        "You have {own:# trump|# trumps} and the defence at most {n}: draw theirs, even if this trick is lost.",
        own=len(own), n=len(trumps),
    )  # fmt: skip


def sure_trick(now: PlayFacts, card: Card) -> Message | None:
    if not now.unbeatable(card):
        return None
    if not now.out(card.suit):
        return Message("No opponent has any {suit} left, so nothing can stop the {card}.", suit=card.suit, card=card)
    return Message("No opponent can beat the {card}, so this trick is safe.", card=card)


def top_card(now: PlayFacts, card: Card) -> Message | None:
    """Also for a card that follows suit."""
    if now.discards(card) or card.suit == now.trump or not now.heads(card) or now.partner_winning:
        return None
    if now.higher(card) or now.unbeatable(card) or any(now.lacks(seat, card.suit) for seat in now.behind):
        return None
    return Message("Play the {card} now: an opponent can beat it only by ruffing.", card=card)


def forces_a_trump(now: PlayFacts, card: Card) -> Message | None:
    if not all(now.lacks(seat, card.suit) for seat in now.opponents):
        return None
    if not any(now.may_ruff(seat, card.suit) for seat in now.opponents):
        return None
    return Message("No opponent has any {suit} left, so winning this trick costs them a trump.", suit=card.suit)


def gives_a_ruff(now: PlayFacts, card: Card) -> Message | None:
    if now.partner is None or not now.lacks(now.partner, card.suit) or not now.may_ruff(now.partner, card.suit):
        return None
    if not now.out(card.suit):
        return None
    return Message("The other defending hand has no {suit} left and may ruff this lead.", suit=card.suit)


def sets_up(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    heirs = [own for own in now.held(card.suit) if own != card and now.higher(own) == higher]
    if not 0 < len(higher) <= min(len(heirs), 2):
        return None
    return Message(
        "Lead the {card} to drive out the {higher}; after that no opponent has a higher {suit:one} than your {heir}.",
        card=card, higher=ranks(higher), suit=card.suit, heir=heirs[len(higher) - 1].rank,
    )  # fmt: skip


def long_suit(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if card.suit == now.trump or len(own) < 3 or not 0 < len(out) <= len(own) or (now.defending and now.trump):
        return None
    return Message(
        "In {suit} you hold {own:# card|# cards} against at most {n}: leading it can make your small ones winners.",
        own=len(own), suit=card.suit, n=len(out),
    )  # fmt: skip


def makes_a_void(now: PlayFacts, card: Card) -> Message | None:
    """Also for a discard."""
    if card.suit in (now.trump, now.led) or len(now.held(card.suit)) > 1 or not now.held(now.trump):
        return None
    if not now.higher(card):
        return None
    return Message(
        "The {card} is your last {suit:one}: once it is gone, you can ruff that suit.", card=card, suit=card.suit
    )


def leads_through(now: PlayFacts, card: Card) -> Message | None:
    second = now.defending and now.partner is not None and now.to_play[0] == now.table.declarer
    if not second or now.partner is None or card.suit == now.trump or not now.lowest_of(card, now.hand):
        return None
    theirs, partners = now.higher(card), now.higher(card, [now.partner])
    if not theirs or not partners or partners[0] < theirs[-1]:
        return None
    return Message(
        "Lead the {card} through the declarer, who must choose a card before the other defending hand does.", card=card
    )


def keeps_the_top(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not now.higher(card) or now.touching(card, top) or len(now.higher(top)) > 1:
        return None
    if not now.lowest_of(card, now.hand):
        return None
    return Message("Leading the {card} keeps your {kept} for a later round of the suit.", card=card, kept=top.rank)


def cheap_exit(now: PlayFacts, card: Card) -> Message | None:
    own = now.held(card.suit)
    if card.suit == now.trump or len(now.higher(own[0])) < len(own):
        return None
    return Message(
        "You cannot count on a trick in {suit}, so the {card} is a cheap way to give up the lead.",
        suit=card.suit, card=card,
    )  # fmt: skip


def may_be_ruffed(now: PlayFacts, card: Card) -> Message | None:
    if not any(now.lacks(seat, card.suit) and now.may_ruff(seat, card.suit) for seat in now.behind):
        return None
    return Message("An opponent has no {suit} left and might ruff the {card}.", suit=card.suit, card=card)


def opens_a_suit(now: PlayFacts, card: Card) -> Message | None:
    own = now.held(card.suit)
    for place, honour in enumerate(own[:2]):
        higher, below = now.higher(honour), now.below(honour)
        if 0 < len(higher) <= min(len(own) - 1, 2 - place) and len(now.out(card.suit)) > place + 1:
            if below and now.higher(below[0]) == higher:
                return None
            return Message(
                "Leave {suit} for others to lead: your {honour} has more chance against the {higher} if you play last.",
                suit=card.suit, honour=honour.rank, higher=ranks(higher),
            )  # fmt: skip
    return None


def spends_a_trump(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.trump or now.led == now.trump:
        return None
    if not now.out(now.trump):
        return Message("Keep the {card}: no opponent has a trump left to beat it with.", card=card)
    return Message("Keep the {card}: a trump can still win a trick by ruffing.", card=card) if now.defending else None


def can_be_beaten(now: PlayFacts, card: Card) -> Message | None:
    """Also for a card that follows suit."""
    higher = now.higher(card, now.behind)
    if now.led not in (None, card.suit) or not now.heads(card) or not higher:
        return None
    return Message("Played now, the {card} could lose to the {higher}.", card=card, higher=higher[-1].rank)


FOR: tuple[Remark, ...] = (
    draws_trumps, sure_trick, top_card, gives_a_ruff, forces_a_trump, sets_up, drives_out_trumps, makes_a_void,
    long_suit, leads_through, keeps_the_top, cheap_exit,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (may_be_ruffed, opens_a_suit, spends_a_trump, can_be_beaten)
