"""What can be said for and against a card from a defender who wants to force a trick on the declarer."""

from prefgui.coach.reasons.avoiding import can_be_forced_to_win, empties_a_suit
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Message, Suit, in_suit


def cannot_be_caught(now: PlayFacts) -> bool:
    """Whether a declarer who wants no more tricks is seen to have a lower card for every lead, this one included."""
    table = now.table
    assert table.declarer is not None
    if not now.sees_opponents or table.rules.must_head or table.won[table.declarer] < table.target:
        return False
    if now.best and not now.partner_winning:
        return False
    partners = [seat for seat in now.others if seat == now.partner]
    own = (*now.hand, *((now.best,) if now.best and now.behind else ()))
    return not any(
        can_be_forced_to_win(now.out(suit), (*in_suit(own, suit), *now.out(suit, partners))) for suit in Suit
    )


def is_a_catcher(now: PlayFacts, card: Card) -> bool:
    """Whether the card is low enough, among those that the declarer may hold, to be worth keeping for a catch."""
    higher = now.higher(card)
    return bool(higher) and (now.sees_opponents or len(now.lower(card)) <= len(higher) + 1)


def stays_under(now: PlayFacts, card: Card) -> Message | None:
    if now.best is None or now.partner_winning or now.heads(card) or card.suit != now.led:
        return None
    return Message(
        "Play the {card}: it stays under the declarer's {best}, which is what you want.", card=card, best=now.best.rank
    )


def goes_under_the_declarer(now: PlayFacts, card: Card) -> Message | None:
    if not now.behind or now.led not in (None, card.suit) or not now.lowest_of(card, now.legal):
        return None
    higher = now.higher(max(card, now.best or card))
    if not higher or not (now.led or is_a_catcher(now, card)):
        return None
    if now.sees_opponents and now.lower(max(card, now.best or card)):
        if now.table.rules.must_head:
            return None
        return Message(
            "Play the {card}: to stay under, the declarer must give up a low card that guards the {higher}.",
            card=card, higher=higher[-1].rank,
        )  # fmt: skip
    if now.sees_opponents:
        return Message(
            "Play the {card}: the declarer has to follow with a {suit:one} that is too high to go under with.",
            card=card, suit=card.suit,
        )  # fmt: skip
    if not now.lower(max(card, now.best or card)):
        return Message(
            "Play the {card}: any {suit:one} that the declarer still has is too high to go under with.",
            card=card,
            suit=card.suit,
        )
    if taken := [low for low in now.lower(max(card, now.best or card)) if low in (now.view.talon or ())]:
        return Message(
            "Play the {card}: the declarer may duck with the {low} from the {talon}, but then has one low card fewer.",
            card=card, low=taken[0].rank,
        )  # fmt: skip
    return Message(
        "Play the {card}: a declarer who holds the {higher} and nothing low enough has to go over it.",
        card=card, higher=higher[-1].rank,
    )  # fmt: skip


def unloads(now: PlayFacts, card: Card) -> Message | None:
    low = now.held(card.suit)[-1]
    if now.touching(card, low) or not now.higher(low):
        return None
    if now.sees_opponents:
        return Message(
            "Be rid of the {card} and keep your {kept}, which goes under the declarer's {higher}.",
            card=card, kept=low.rank, higher=now.higher(low)[-1].rank,
        )  # fmt: skip
    return Message(
        "Be rid of the {card} and keep your {kept}, to go under a higher {suit:one} that the declarer may hold.",
        card=card, kept=low.rank, suit=card.suit,
    )  # fmt: skip


def clears_the_way(now: PlayFacts, card: Card) -> Message | None:
    if not now.discards(card) or not now.lower(card) or now.partner is None:
        return None
    if not now.lower(now.lower(card)[0], [now.partner]):  # no lead could put the declarer ahead below this card
        return None
    return Message(
        "Throw the {card}: if you had to follow suit with it later, it could take a trick off the declarer's hands.",
        card=card,
    )


def takes_the_lead(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or not now.wins(card) or all(map(now.heads, now.legal)):
        return None
    return Message("Overtake with the {card}: it wins the trick, and the next lead comes from this hand.", card=card)


def sheds_after_an_escape(now: PlayFacts, card: Card) -> Message | None:
    if now.behind or not now.partner_winning or not now.highest_of(card, now.legal):
        return None
    return Message(
        "Play the {card}: the declarer has escaped this trick, so use it to be rid of a high card.", card=card
    )


def strips_a_suit(now: PlayFacts, card: Card) -> Message | None:
    if now.led or not now.lower(card) or now.higher(card):
        return None
    return Message(
        "Lead the {card} to shed a high card: the defence keeps the lead, and the declarer may have to give up a low "
        "{suit:one}.",
        card=card, suit=card.suit,
    )  # fmt: skip


def leads_off_a_high_card(now: PlayFacts, card: Card) -> Message | None:
    if now.led or not now.higher(card) or is_a_catcher(now, card):
        return None
    if now.lowest_of(card, now.hand) and any(is_a_catcher(now, own) for own in now.hand):
        return Message(
            "Lead the {card}: you have no low {suit:one} to catch the declarer with, so clear that suit and save your "
            "low cards.",
            card=card, suit=card.suit,
        )  # fmt: skip
    return Message(
        "Lead the {card} to be rid of it: low cards catch the declarer, and high ones only get in their way.", card=card
    )


def throws_an_idle_card(now: PlayFacts, card: Card) -> Message | None:
    if not now.discards(card) or now.higher(card):
        return None
    return Message(
        "Throw the {card}: the declarer has no higher {suit:one}, so it can never force a trick on the declarer.",
        card=card, suit=card.suit,
    )  # fmt: skip


def passes_the_lead(now: PlayFacts, card: Card) -> Message | None:
    if now.led or now.higher(card) or now.partner is None or not now.higher(card, [now.partner]):
        return None
    return Message(
        "Lead the {card}: it cannot catch the declarer, but {partner} may take it and have a better card to lead.",
        card=card, partner=now.partner_name,
    )  # fmt: skip


def allows_a_discard(now: PlayFacts, card: Card) -> Message | None:
    if now.led or now.out(card.suit):
        return None
    return Message("The declarer has no {suit}, and on that suit could throw a dangerous card away.", suit=card.suit)


def spends_a_catcher(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if card.suit == now.led or not higher or card != now.held(card.suit)[-1]:
        return None
    if now.sees_opponents:
        return Message("Keep the {card}: it goes under the declarer's {higher}.", card=card, higher=higher[-1].rank)
    return Message(
        "Keep the {card}: it goes under the {higher}, which the declarer may hold.", card=card, higher=higher[-1].rank
    )


FOR: tuple[Remark, ...] = (
    stays_under, goes_under_the_declarer, unloads, clears_the_way, empties_a_suit, takes_the_lead, strips_a_suit,
    leads_off_a_high_card, sheds_after_an_escape, throws_an_idle_card, passes_the_lead,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (allows_a_discard, spends_a_catcher)
