"""What can be proved for and against a card thrown on another suit, by a seat that wants tricks."""

from prefgui.coach.phrases import ranks
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Hand, Message, in_suit


def barely_guarded(now: PlayFacts, card: Card) -> Hand:
    """The hand's top cards in the suits other than this card's that have just the one or two guards that they need."""
    sides = (own for own in now.hand if own.suit not in (card.suit, now.trump))
    tops = (own for own in sides if own == max(in_suit(now.own_cards, own.suit)))
    return tuple(top for top in tops if 0 < len(now.higher(top)) == len(now.below(top)) <= 2)


def costs_a_guard(now: PlayFacts, card: Card) -> bool:
    top = now.held(card.suit)[0]
    return 0 < len(now.higher(top)) == len(now.below(top)) <= 2


def _chooses_the_suit(now: PlayFacts, card: Card) -> bool:
    """Whether it is the lowest of one of several suits that could be thrown."""
    return now.discards(card) and now.lowest_of(card, now.hand) and now.held(card.suit) != now.hand


def spares_the_guards(now: PlayFacts, card: Card) -> Message | None:
    cards = barely_guarded(now, card)
    if not now.discards(card) or not cards or not now.lowest_of(card, now.hand):
        return None
    if not costs_a_guard(now, card):
        return Message(
            "Throw the {card} and keep your {guarded}: the {honour} needs {n:its guard|both its guards} against the "
            "{higher}.",
            card=card, guarded=cards[0].suit, honour=cards[0].rank,
            n=len(now.below(cards[0])), higher=ranks(now.higher(cards[0])),
        )  # fmt: skip
    if not all(costs_a_guard(now, own) for own in now.legal):
        return None
    return Message(
        "Throw the {card}: you have to weaken one suit, and this way your {honour} stays guarded.",
        card=card, honour=cards[0],
    )  # fmt: skip


def last_card(now: PlayFacts, card: Card) -> Card | None:
    """The one that is kept, if this discard chooses between two side suits for the last trick."""
    cards = [own for own in now.hand if own != card]
    guess = len(cards) == 1 and now.discards(card) and cards[0].suit not in (card.suit, now.trump)
    return cards[0] if guess else None


def keeps_the_better_last_card(now: PlayFacts, card: Card) -> Message | None:
    if (last := last_card(now, card)) is None or len(now.lower(last)) <= len(now.lower(card)):
        return None
    return Message(
        "Throw the {card} and keep the {last} for the last trick: it beats more of the cards that may be led, "
        "{n} against {few}.",
        card=card, last=last, n=len(now.lower(last)), few=len(now.lower(card)),
    )  # fmt: skip


def keeps_the_last_card(now: PlayFacts, card: Card) -> Message | None:
    if (last := last_card(now, card)) is None:
        return None
    return Message(
        "Throw the {card} and keep the {last}: your last card can win only if its suit is led, so you have to guess.",
        card=card, last=last,
    )  # fmt: skip


def throws_a_loser(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if not now.discards(card) or len(higher) < 2 or not now.lowest_of(card, now.hand) or costs_a_guard(now, card):
        return None
    if sum(not now.higher(own) for own in now.held(card.suit)) >= len(higher):  # the top cards would draw them all
        return None
    return Message(
        "Throw the {card}: with up to {n:# higher card|# higher cards} against it, it is unlikely to win a trick.",
        card=card, n=len(higher),
    )  # fmt: skip


def keeps_its_guards(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not now.discards(card) or not now.lowest_of(card, now.hand) or now.touching(card, top):
        return None
    if not 0 < len(now.higher(top)) < min(len(now.below(top)), 3):
        return None
    return Message("Throw the {card}: your {kept} has enough guards without it.", card=card, kept=top.rank)


def nobody_leads_it(now: PlayFacts, card: Card) -> Message | None:
    if not _chooses_the_suit(now, card) or now.out(card.suit):
        return None
    return Message("Throw the {card}: no opponent in play has any {suit} to lead to you.", card=card, suit=card.suit)


def the_other_hand_holds_it(now: PlayFacts, card: Card) -> Message | None:
    """For a player who chooses the cards of both defending hands."""
    cards = [own for own in in_suit(now.own_cards, card.suit) if own not in now.hand and own > card]
    if not _chooses_the_suit(now, card) or not now.out(card.suit):
        return None
    if not cards or now.higher(cards[0]):
        return None
    return Message(
        "Throw the {card}: the {top} in your other hand guards that suit, so this hand need not.",
        card=card, top=cards[0].rank,
    )  # fmt: skip


def needs_no_guard(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not _chooses_the_suit(now, card) or now.higher(top, now.others) or not now.higher(card):
        return None
    return Message(
        "Throw the {card}: your {kept} is the top {suit:one} in play, and needs no guard.",
        card=card, kept=top.rank, suit=card.suit,
    )  # fmt: skip


def has_cards_to_spare(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or not now.lowest_of(card, now.hand) or not 0 < len(out) < len(own):
        return None
    if now.higher(own[0]):
        return None
    return Message(
        "Throw the {card}: the other side can lead {suit} at most {n:once|# times}, and you keep enough for that.",
        card=card, suit=card.suit, n=len(out),
    )  # fmt: skip


def keeps_an_equal(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not now.discards(card) or card == top or not now.touching(card, top):
        return None
    if len(now.higher(top)) >= len(now.below(top)):
        return None
    return Message(
        "Throw the {card}: no card still to come lies between it and your {kept}, which stays to guard {suit}.",
        card=card, kept=top.rank, suit=card.suit,
    )  # fmt: skip


def throws_low(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not now.discards(card) or not now.lowest_of(card, now.hand) or now.touching(card, top):
        return None
    if costs_a_guard(now, card) and now.held(card.suit) != now.hand:
        return None
    return Message("Throw the {card} and keep your {kept}, which has more chance of a trick.", card=card, kept=top.rank)


def unguards(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    higher = now.higher(top)
    if not now.discards(card) or not 0 < len(higher) == len(now.below(top)):
        return None
    return Message(
        "Keep your {suit}: with one fewer, your {top} could fall under the {higher}.",
        suit=card.suit, top=top.rank, higher=ranks(higher),
    )  # fmt: skip


def shortens_a_suit(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or len(own) < 2 or not out or now.higher(own[0]) or not now.higher(card):
        return None
    return Message(
        "Keep your {suit} together: after the {top}, a smaller one may come to win a trick.",
        suit=card.suit, top=own[0].rank,
    )  # fmt: skip


FOR: tuple[Remark, ...] = (
    nobody_leads_it, the_other_hand_holds_it, keeps_the_better_last_card, needs_no_guard, keeps_its_guards,
    spares_the_guards, throws_a_loser, has_cards_to_spare, keeps_an_equal, throws_low, keeps_the_last_card,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (unguards, shortens_a_suit)
