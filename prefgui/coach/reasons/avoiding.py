"""What can be said for and against a card from a seat that avoids tricks: in misère, uno and raspasy."""

from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Hand, Message, Strain, Suit


def forced_winners(own: Hand, out: Hand) -> Hand:
    """The cards of a holding that are left once rounds of the suit, led from the bottom, can no longer be ducked."""
    holes = (mine for mine, theirs in zip(sorted(own), sorted(out), strict=False) if mine > theirs)
    hole = next(holes, None)
    return () if hole is None else tuple(card for card in own if card >= hole)


def can_be_forced_to_win(own: Hand, out: Hand) -> bool:
    """Whether rounds of a suit, led from the bottom of what is out, can force this holding to win."""
    return bool(forced_winners(own, out))


def dangerous_cards(now: PlayFacts, own: Hand, out: Hand) -> Hand:
    """`forced_winners` under the table's rules: a hand that has to head the trick cannot choose to duck."""
    if now.table.rules.must_head:
        return tuple(card for card in own if out and card > min(out))
    return forced_winners(own, out)


def spoils_its_suit(now: PlayFacts, card: Card) -> bool:
    """Whether a card that could not be forced to win can be, once this one is gone."""
    own, out = now.held(card.suit), now.out(card.suit)
    kept = tuple(other for other in own if other != card)
    return not set(dangerous_cards(now, kept, out)) <= set(dangerous_cards(now, own, out))


def takes_the_one(now: PlayFacts, card: Card) -> Message | None:
    table = now.table
    if table.contract is None or table.contract.strain is not Strain.UNO or table.declarer is None:
        return None
    if table.won[table.declarer] or not now.wins(card):
        return None
    return Message("You need exactly one trick, and the {card} takes it now.", card=card)


def ducks(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or now.best is None or now.heads(card):
        return None
    return Message(
        "Play the {card}: it goes under the {best}, so this trick is not yours.", card=card, best=now.best.rank
    )


def ducks_high(now: PlayFacts, card: Card) -> Message | None:
    under = tuple(own for own in now.legal if ducks(now, own))
    if now.best is None or not now.highest_of(card, under) or now.lowest_of(card, under):
        return None
    return Message(
        "The {card} still goes under the {best}: be rid of it now, and keep your {kept} for later.",
        card=card, best=now.best.rank, kept=under[-1].rank,
    )  # fmt: skip


def wins_high(now: PlayFacts, card: Card) -> Message | None:
    low = now.held(card.suit)[-1]
    if not now.heads(card):
        return None
    if now.led and all(map(now.wins, now.legal)):
        if now.touching(card, low):
            return Message("Play the {card}: you take this trick whichever card you choose.", card=card)
        return Message(
            "This trick is yours whatever you play, so use up the {card} and keep your {kept}.",
            card=card,
            kept=low.rank,
        )
    if len(now.lower(low)) >= len(now.lower(card)):
        return None
    if now.led and now.wins(card):
        return Message(
            "Take the trick on purpose with the {card}: kept, it could cost more, and your {kept} can lose one later.",
            card=card, kept=low.rank,
        )  # fmt: skip
    return Message(
        "Play the {card} now, even if it wins, and keep your {kept} to lose a later trick with.",
        card=card,
        kept=low.rank,
    )


def cannot_be_ducked(now: PlayFacts, card: Card) -> Message | None:
    if not now.heads(card) or not now.higher(card, now.behind) or now.lower(card, now.behind):
        return None
    return Message("Play the {card}: whoever follows suit after you has to go higher.", card=card)


def plays_lowest(now: PlayFacts, card: Card) -> Message | None:
    higher, lower = now.higher(card, now.behind), now.lower(card, now.behind)
    if now.led or not lower or len(higher) <= len(lower) or not now.lowest_of(card, now.legal):
        return None
    return Message(
        "Lead the {card}: of the {suit} that the others may hold, {n} {n:is|are} higher and {few} lower, so it will "
        "probably lose.",
        card=card, suit=card.suit, n=len(higher), few=len(lower),
    )  # fmt: skip


def cannot_duck(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or not all(map(now.heads, now.legal)) or not now.lowest_of(card, now.legal):
        return None
    if not now.higher(card, now.behind):
        return None
    if now.best is None or any(played.card.beats(card, None) for played in now.table.trick):
        return Message(
            "Play the {card}: the {talon}'s card cannot take the trick, but a player after you may have to go higher.",
            card=card,
        )
    return Message(
        "You cannot avoid going ahead in this trick, so play the {card}: a player after you may have to go higher.",
        card=card,
    )


def shortens_a_suit(now: PlayFacts, card: Card) -> Message | None:
    if not now.discards(card) or not 1 < len(now.held(card.suit)) < len(now.hand) or not now.out(card.suit):
        return None
    return Message(
        "Throw the {card}: the sooner you are out of {suit}, the sooner you can throw other cards on them.",
        card=card, suit=card.suit,
    )  # fmt: skip


def throws_a_stranded_card(now: PlayFacts, card: Card) -> Message | None:
    if not now.discards(card) or now.out(card.suit) or len(now.hand) < 3:  # with two, this hand never leads again
        return None
    return Message(
        "Throw the {card}: no other hand in play has any {suit}, so if you had to lead it, it would take the trick.",
        card=card, suit=card.suit,
    )  # fmt: skip


def empties_a_suit(now: PlayFacts, card: Card) -> Message | None:
    if card.suit == now.led or len(now.held(card.suit)) > 1 or not now.out(card.suit):
        return None
    if now.wins(card):
        return Message(
            "Lead the {card}, though it wins: it is your last {suit:one}, so you can then throw cards away on that "
            "suit.",
            card=card, suit=card.suit,
        )  # fmt: skip
    return Message(
        "Play the {card}, your last {suit:one}: after it you can throw a card away whenever that suit is led.",
        card=card, suit=card.suit,
    )  # fmt: skip


def sheds_a_danger(now: PlayFacts, card: Card) -> Message | None:
    own = now.held(card.suit)
    if not now.discards(card) or not now.highest_of(card, own) or not dangerous_cards(now, own, now.out(card.suit)):
        return None
    return Message(
        "Throw the {card} while it cannot win: later you could be forced to take a trick in {suit}.",
        card=card, suit=card.suit,
    )  # fmt: skip


def throws_high(now: PlayFacts, card: Card) -> Message | None:
    low = now.held(card.suit)[-1]
    if not now.discards(card) or now.touching(card, low):
        return None
    return Message(
        "Throw the {card} while it cannot win, and keep your {kept} to lose a later trick with.",
        card=card, kept=low.rank,
    )  # fmt: skip


def stays_safe(now: PlayFacts, card: Card) -> Message | None:
    kept = {suit: tuple(own for own in now.held(suit) if own != card) for suit in Suit}
    if not now.discards(card) or any(dangerous_cards(now, kept[suit], now.out(suit)) for suit in Suit):
        return None
    return Message(
        "Throw the {card}: with the cards that you keep, no lead by another player can force you to win.", card=card
    )


def is_safe_to_keep(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if card.suit == now.led or not out or dangerous_cards(now, own, out):
        return None
    return Message("Your {suit} can wait: whichever one is led to you, you can stay under it.", suit=card.suit)


def nobody_follows(now: PlayFacts, card: Card) -> Message | None:
    if now.led or not now.wins(card):
        return None
    return Message(
        "No higher {suit:one} is in play, so leading the {card} would win you the trick.", suit=card.suit, card=card
    )


def spends_a_low_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if card.suit == now.led or not higher or card != now.held(card.suit)[-1] or len(now.lower(card)) >= len(higher):
        return None
    return Message("Keep the {card}: you may need it to lose a later trick with.", card=card)


FOR: tuple[Remark, ...] = (
    takes_the_one, ducks_high, ducks, sheds_a_danger, stays_safe, throws_high, cannot_be_ducked, empties_a_suit,
    plays_lowest, wins_high, cannot_duck, shortens_a_suit, throws_a_stranded_card,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (nobody_follows, is_safe_to_keep, spends_a_low_card)
