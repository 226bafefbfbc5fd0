"""What can be said for and against a card that follows to a trick, from a seat that wants tricks."""

from prefgui.coach.phrases import ranks
from prefgui.coach.reasons.leading import can_be_beaten, makes_a_void, top_card
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Message


def wins_cheaply(now: PlayFacts, card: Card) -> Message | None:
    sure = tuple(own for own in now.legal if now.heads(own) and now.unbeatable(own))
    if now.partner_winning or not now.lowest_of(card, sure):
        return None
    if card.suit != now.led:
        return Message(
            "You have no {suit}: ruff with the {card}, which is high enough to win the trick.", suit=now.led, card=card
        )
    if now.to_play and not now.behind:
        return Message("The {card} is your cheapest card that beats the {best}.", card=card, best=now.best)
    if not now.to_play:
        return Message("You play last, so win the trick as cheaply as you can, with the {card}.", card=card)
    return Message(
        "No opponent can beat the {card} in this trick, and you have no cheaper way to be sure of it.", card=card
    )


def ruffs_low(now: PlayFacts, card: Card) -> Message | None:
    heading = tuple(own for own in now.legal if now.heads(own))
    if card.suit == now.led or card not in heading or now.highest_of(card, heading):
        return None
    return Message("Ruff with the {card}, and keep your {kept} for later.", card=card, kept=heading[0].rank)


def ruffs_high(now: PlayFacts, card: Card) -> Message | None:
    heading = tuple(own for own in now.legal if now.heads(own))
    if card.suit == now.led or card not in heading:
        return None
    ruffers = [seat for seat in now.behind if now.led and now.may_ruff(seat, now.led)]
    stopped = [other for other in now.lower(card, ruffers) if other > heading[-1]]
    if not stopped:
        return None
    return Message("Ruff high with the {card}, so that the {other} cannot overruff.", card=card, other=stopped[0].rank)


def leaves_it(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or now.heads(card) or not now.lowest_of(card, now.legal):
        return None
    if now.discards(card) and not any(map(now.heads, now.legal)):
        return None
    if now.behind:
        return Message("The defence's {best} is winning so far, so play low.", best=now.best)
    return Message("The defence is already winning this trick with the {best}, so play low.", best=now.best)


def overtakes(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or now.best is None or not now.heads(card) or not now.unbeatable(card):
        return None
    if not now.unbeatable(now.best):
        return Message("The declarer might beat the {best}, but cannot beat your {card}.", best=now.best, card=card)
    return Message("Overtaking with the {card} takes this trick and the lead into this hand.", card=card)


def cannot_win(now: PlayFacts, card: Card) -> Message | None:
    if now.partner_winning or now.discards(card) or any(map(now.heads, now.legal)):
        return None
    top = now.held(card.suit)[0]
    if not now.lowest_of(card, now.legal) or now.touching(card, top):
        return None
    return Message("You cannot beat the {best}, so play low and keep your {kept}.", best=now.best, kept=top.rank)


def forces_a_high_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card, now.behind)
    if card.suit != now.led or not now.heads(card) or not 0 < len(higher) <= 2:
        return None
    either = Message("{one} or {other}", one=higher[0].rank, other=higher[-1].rank)
    return Message(
        "The {card} heads the trick: to beat it in {suit}, an opponent has to spend the {higher}.",
        card=card, suit=card.suit, higher=higher[0].rank if len(higher) == 1 else either,
    )  # fmt: skip


def plays_low(now: PlayFacts, card: Card) -> Message | None:
    top = now.legal[0]
    if card.suit != now.led or not now.lowest_of(card, now.legal) or now.touching(card, top) or not now.heads(top):
        return None
    if higher := now.higher(top, now.behind):
        return Message(
            "Play low: an opponent plays after you, and could take your {kept} with the {higher}.",
            kept=top.rank, higher=higher[-1].rank,
        )  # fmt: skip
    if now.partner in now.to_play and now.partner is not None and now.best and now.higher(now.best, [now.partner]):
        return Message(
            "Play low and keep your {kept}: the other defending hand may still win this trick.", kept=top.rank
        )
    if now.higher(top) or (now.heads(card) and now.unbeatable(card)):
        return None
    return Message("Play low and hold back your {kept}: it stays the top card against the opponents.", kept=top.rank)


def throws_a_loser(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    guarded = not now.lowest_of(card, now.hand) and len(now.below(card)) >= len(higher)
    if not now.discards(card) or len(higher) < 2 or guarded or unguards(now, card):
        return None
    return Message(
        "The {card} is easy to spare: you may still face {n:# higher card|# higher cards} in that suit.",
        card=card, n=len(higher),
    )  # fmt: skip


def has_cards_to_spare(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or not now.lowest_of(card, now.hand) or len(own) <= len(out):
        return None
    if not out:
        return Message(
            "No opponent has any {suit} to lead to you, so you can spare the {card}.", suit=card.suit, card=card
        )
    return Message(
        "You can spare the {card}: you keep as many {suit} as any opponent can hold.", card=card, suit=card.suit
    )


def unguards(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    higher = now.higher(top)
    if not now.discards(card) or not 0 < len(higher) == len(now.below(top)):
        return None
    return Message(
        "Keep your {suit}: with one fewer, your {top} could fall under the {higher}.",
        suit=card.suit, top=top.rank, higher=ranks(higher),
    )  # fmt: skip


def throws_a_winner(now: PlayFacts, card: Card) -> Message | None:
    if now.heads(card) or now.higher(card):
        return None
    return Message("Keep the {card}: no opponent has a higher {suit:one}.", card=card, suit=card.suit)


def throws_a_higher_card(now: PlayFacts, card: Card) -> Message | None:
    lowest = now.held(card.suit)[-1]
    between = [other for other in now.lower(card) if other > lowest]
    if now.heads(card) or not between:
        return None
    return Message("Keep the {card}: it can still beat the {other}.", card=card, other=between[0].rank)


def gives_the_trick_up(now: PlayFacts, card: Card) -> Message | None:
    if now.partner_winning or now.heads(card) or not any(map(now.heads, now.legal)):
        return None
    return Message("The {card} would leave the {best} winning.", card=card, best=now.best)


def shortens_a_suit(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or len(own) < 2 or not out or now.higher(own[0]) or not now.higher(card):
        return None
    return Message(
        "Keep your {suit} together: after the {top}, a smaller one may come to win a trick.",
        suit=card.suit, top=own[0].rank,
    )  # fmt: skip


FOR: tuple[Remark, ...] = (
    wins_cheaply, leaves_it, cannot_win, top_card, overtakes, ruffs_low, ruffs_high, plays_low, forces_a_high_card,
    makes_a_void, throws_a_loser, has_cards_to_spare,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (
    unguards,
    throws_a_winner,
    shortens_a_suit,
    throws_a_higher_card,
    can_be_beaten,
    gives_the_trick_up,
)
