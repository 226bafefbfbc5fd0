"""What can be proved for and against a card that follows to a trick, from a seat that wants tricks."""

from prefgui.coach.phrases import ranks
from prefgui.coach.reasons.leading import can_be_beaten, makes_a_void, spends_a_trump
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Hand, Message, in_suit


def wins_cheaply(now: PlayFacts, card: Card) -> Message | None:
    sure = tuple(own for own in now.legal if now.heads(own) and now.unbeatable(own))
    if now.partner_winning or not now.lowest_of(card, sure):
        return None
    if sum(map(now.heads, now.legal)) == 1:
        return (
            Message(
                "Take the trick with the {card}: nothing else that you may play beats the {best}.",
                card=card,
                best=now.best,
            )
            if now.wins(card)
            else Message("Play the {card}: nothing else that you may play beats the {best}.", card=card, best=now.best)
        )
    if not now.wins(card):
        return Message("Play the {card}: it is your cheapest card that takes the trick from the declarer.", card=card)
    if card.suit != now.led:
        return Message("Ruff with the {card}: it is your lowest trump that is sure to win the trick.", card=card)
    if not now.to_play:
        return Message("You play last, so win the trick as cheaply as you can, with the {card}.", card=card)
    return Message("Win the trick with the {card}: it is your cheapest card that nobody can beat.", card=card)


def takes_it_now(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or card.suit == now.trump or not now.heads(card) or now.partner_winning:
        return None
    if now.higher(card, now.behind) or now.unbeatable(card):
        return None
    return Message(
        "Go up with the {card}: an opponent can beat it only by ruffing, and waiting adds to that risk.", card=card
    )


def wins_before_a_ruff(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or now.partner_winning or not now.heads(card) or not now.unbeatable(card):
        return None
    if now.higher(card) or not any(now.may_ruff(seat, card.suit) for seat in now.opponents):
        return None
    return Message(
        "Play the {card} now, while no opponent can beat it: on a later round it could be ruffed.", card=card
    )


def ruffs_low(now: PlayFacts, card: Card) -> Message | None:
    heading = tuple(own for own in now.legal if now.heads(own))
    if card.suit == now.led or card not in heading:
        return None
    if not now.highest_of(card, heading):
        return Message("Ruff with the {card}, and keep your {kept} for later.", card=card, kept=heading[0].rank)
    if all(map(now.wins, now.legal)):
        return None
    return Message("Ruff with the {card}, as you have no {suit}.", card=card, suit=now.led)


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
        return Message(
            "Play low with the {card}: {partner} is winning the trick so far.",
            card=card, partner=now.partner_name,
        )  # fmt: skip
    return Message(
        "Play low with the {card}: {partner} has won this trick already.",
        card=card, partner=now.partner_name,
    )  # fmt: skip


def overtakes(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or now.best is None or not now.wins(card) or all(map(now.heads, now.legal)):
        return None
    if not now.unbeatable(now.best):
        return Message("Play the {card}: the declarer might beat the {best}, but not this.", card=card, best=now.best)
    return Message("Overtake with the {card}: it wins the trick, and the next lead comes from this hand.", card=card)


def overtakes_for_the_lead(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or not now.heads(card) or now.wins(card) or all(map(now.heads, now.legal)):
        return None
    return Message(
        "Overtake with the {card}: unless the declarer beats it, the next lead comes from this hand.", card=card
    )


def cannot_win(now: PlayFacts, card: Card) -> Message | None:
    if now.partner_winning or now.discards(card) or any(map(now.heads, now.legal)):
        return None
    top = now.held(card.suit)[0]
    if not now.lowest_of(card, now.legal):
        return None
    if now.touching(card, top):
        return Message("You cannot beat the {best}, so play the {card}.", best=now.best, card=card)
    return Message(
        "You cannot beat the {best}, so play the {card} and keep your {kept}.", best=now.best, card=card, kept=top.rank
    )


def forces_a_high_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card, now.behind)
    if card.suit != now.led or not now.heads(card) or not 0 < len(higher) <= 2:
        return None
    either = Message("{one} or {other}", one=higher[0].rank, other=higher[-1].rank)
    return Message(
        "Play the {card}: to beat it in {suit}, an opponent has to spend the {higher}.",
        card=card, suit=card.suit, higher=higher[0].rank if len(higher) == 1 else either,
    )  # fmt: skip


def plays_low(now: PlayFacts, card: Card) -> Message | None:
    top = now.legal[0]
    if card.suit != now.led or now.touching(card, top) or not now.heads(top):
        return None
    if higher := now.higher(top, now.behind):
        return Message(
            "Play the {card}: an opponent plays after you, and could take your {kept} with the {higher}.",
            card=card, kept=top.rank, higher=higher[-1].rank,
        )  # fmt: skip
    if now.heads(card):
        return None
    if now.partner in now.to_play and now.partner is not None and now.best and now.higher(now.best, [now.partner]):
        return Message(
            "Play the {card} and keep your {kept}: {partner} plays last and may take the trick.",
            card=card, kept=top.rank, partner=now.partner_name,
        )  # fmt: skip
    if now.higher(top):
        return None
    return Message(
        "Play the {card} and hold back your {kept}: no opponent has a higher {suit:one}, so it can wait.",
        card=card, kept=top.rank, suit=card.suit,
    )  # fmt: skip


def covers(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or not now.heads(card) or now.partner_winning or not now.higher(card, now.behind):
        return None
    return Message("Cover the {best} with the {card}, so that the trick does not go cheaply.", best=now.best, card=card)


def barely_guarded(now: PlayFacts, card: Card) -> Hand:
    """The hand's top cards in the suits other than this card's that have just the one or two guards that they need."""
    sides = (own for own in now.hand if own.suit not in (card.suit, now.trump))
    tops = (own for own in sides if own == max(in_suit(now.own_cards, own.suit)))
    return tuple(top for top in tops if 0 < len(now.higher(top)) == len(now.below(top)) <= 2)


def _costs_a_guard(now: PlayFacts, card: Card) -> bool:
    top = now.held(card.suit)[0]
    return 0 < len(now.higher(top)) == len(now.below(top)) <= 2


def spares_the_guards(now: PlayFacts, card: Card) -> Message | None:
    cards = barely_guarded(now, card)
    if not now.discards(card) or not cards or not now.lowest_of(card, now.hand):
        return None
    if not _costs_a_guard(now, card):
        return Message(
            "Throw the {card}: your {honour} needs {n:its guard|both its guards} against the {higher}.",
            card=card, honour=cards[0], n=len(now.below(cards[0])), higher=ranks(now.higher(cards[0])),
        )  # fmt: skip
    if not all(_costs_a_guard(now, own) for own in now.legal):
        return None
    return Message(
        "Throw the {card}: you have to weaken one suit, and this way your {honour} stays guarded.",
        card=card, honour=cards[0],
    )  # fmt: skip


def keeps_the_last_card(now: PlayFacts, card: Card) -> Message | None:
    cards = [own for own in now.hand if own != card]
    if len(cards) != 1 or not now.discards(card) or cards[0].suit in (card.suit, now.trump):
        return None
    return Message(
        "Throw the {card} and keep the {last}: either could win the last trick only if its suit were led.",
        card=card, last=cards[0],
    )  # fmt: skip


def throws_a_loser(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    guarded = not now.lowest_of(card, now.hand) and len(now.below(card)) >= len(higher)
    if not now.discards(card) or len(higher) < 2 or guarded or _costs_a_guard(now, card):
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


def has_cards_to_spare(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or not now.lowest_of(card, now.hand) or len(own) <= len(out):
        return None
    if not out:
        return Message("Throw the {card}: no opponent has any {suit} to lead to you.", card=card, suit=card.suit)
    if now.higher(own[0]):
        return None
    return Message(
        "Throw the {card}: the other side can lead {suit} at most {n:once|# times}, and you keep enough for that.",
        card=card, suit=card.suit, n=len(out),
    )  # fmt: skip


def throws_low(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    if not now.discards(card) or not now.lowest_of(card, now.hand) or now.touching(card, top):
        return None
    if _costs_a_guard(now, card):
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


def throws_a_winner(now: PlayFacts, card: Card) -> Message | None:
    if now.heads(card) or now.higher(card):
        return None
    return Message("Keep the {card}: no opponent has a higher {suit:one}.", card=card, suit=card.suit)


def throws_a_higher_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if now.heads(card) or not now.lower(card) or not 0 < len(higher) <= 2:
        return None
    return Message("Keep the {card}: in its suit, only the {higher} can beat it.", card=card, higher=ranks(higher))


def gives_the_trick_up(now: PlayFacts, card: Card) -> Message | None:
    if now.partner_winning or now.heads(card) or not any(map(now.heads, now.legal)):
        return None
    return Message("The {card} would leave the {best} winning.", card=card, best=now.best)


def wins_dearly(now: PlayFacts, card: Card) -> Message | None:
    cheaper = [own for own in now.below(card) if own in now.legal and now.wins(own) and not now.touching(own, card)]
    if not cheaper:
        return None
    return Message(
        "The {card} would be wasted: the {rank} is enough to win the trick.", card=card, rank=cheaper[-1].rank
    )


def shortens_a_suit(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if not now.discards(card) or len(own) < 2 or not out or now.higher(own[0]) or not now.higher(card):
        return None
    return Message(
        "Keep your {suit} together: after the {top}, a smaller one may come to win a trick.",
        suit=card.suit, top=own[0].rank,
    )  # fmt: skip


FOR: tuple[Remark, ...] = (
    wins_cheaply, leaves_it, cannot_win, takes_it_now, wins_before_a_ruff, overtakes, ruffs_high, ruffs_low, plays_low,
    forces_a_high_card, covers, overtakes_for_the_lead, makes_a_void, spares_the_guards, keeps_its_guards,
    throws_a_loser, has_cards_to_spare, throws_low, keeps_the_last_card,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (
    unguards, throws_a_winner, shortens_a_suit, wins_dearly, gives_the_trick_up, throws_a_higher_card, spends_a_trump,
    can_be_beaten,
)  # fmt: skip
