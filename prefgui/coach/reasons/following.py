"""What can be proved for and against a card that follows to a trick, from a seat that wants tricks."""

from prefgui.coach.phrases import either, ranks
from prefgui.coach.reasons import throwing
from prefgui.coach.reasons.leading import can_be_beaten, makes_a_void, spends_a_trump
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Message


def wins_cheaply(now: PlayFacts, card: Card) -> Message | None:
    sure = tuple(own for own in now.legal if now.heads(own) and now.unbeatable(own))
    if now.partner_winning or not now.lowest_of(card, sure):
        return None
    if sum(map(now.heads, now.legal)) == 1 and not now.to_play:
        return Message(
            "Take the trick with the {card}: any other card would let the {best} win it.", card=card, best=now.best
        )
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
        return Message(
            "Play the {card}: it is your cheapest card that keeps the declarer from taking the trick.", card=card
        )
    if card.suit != now.led:
        return Message("Ruff with the {card}: it is your lowest trump that is sure to win the trick.", card=card)
    if not now.to_play:
        return Message("You play last, so win the trick as cheaply as you can, with the {card}.", card=card)
    return Message("Win the trick with the {card}: it is your cheapest card that nobody can beat.", card=card)


def takes_it_now(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or card.suit == now.trump or not now.heads(card):
        return None
    if now.higher(card, now.behind) or now.unbeatable(card):
        return None
    if not now.partner_winning:
        return Message(
            "Go up with the {card}: an opponent can beat it only by ruffing, and waiting adds to that risk.", card=card
        )
    if now.best is None or not now.higher(now.best):
        return None
    return Message(
        "Go up with the {card}: the declarer may have a higher {suit:one} than the {best}, but can beat yours only by "
        "ruffing.",
        card=card, suit=card.suit, best=now.best.rank,
    )  # fmt: skip


def wins_before_a_ruff(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or now.partner_winning or not now.heads(card) or not now.unbeatable(card):
        return None
    if len(now.higher(card)) > 1 or not any(now.may_ruff(seat, card.suit) for seat in now.opponents):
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
    return Message(
        "Ruff with the {card}: you have no {suit}, and it holds the trick unless someone overruffs.",
        card=card,
        suit=now.led,
    )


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
    if now.best is not None and not now.unbeatable(now.best):
        return _leaves_it_open(now, card, now.best)
    if now.discards(card):
        return Message(
            "Throw the {card} and save your trumps: {partner} is winning the trick.",
            card=card, partner=now.partner_name,
        )  # fmt: skip
    top = now.held(card.suit)[0]
    if now.touching(card, top):
        return Message(
            "Play the {card}: {partner} is winning the trick, so you need not beat it.",
            card=card, partner=now.partner_name,
        )  # fmt: skip
    return Message(
        "Play the {card} and keep your {kept} for later: {partner} is winning this trick.",
        card=card, kept=top.rank, partner=now.partner_name,
    )  # fmt: skip


def _leaves_it_open(now: PlayFacts, card: Card, best: Card) -> Message | None:
    """The declarer has yet to play, and may beat the partner's card."""
    only_by_ruffing = best.suit != now.trump and not now.higher(best)
    if now.discards(card) and only_by_ruffing:
        return Message(
            "Throw the {card} and save your trumps: to beat the {best}, the declarer has to spend a trump.",
            card=card, best=best,
        )  # fmt: skip
    if now.discards(card):
        return Message(
            "Throw the {card} and save your trumps: {partner} is ahead so far, and may keep the trick.",
            card=card, partner=now.partner_name,
        )  # fmt: skip
    top = now.held(card.suit)[0]
    if now.touching(card, top) or not (only_by_ruffing or (now.heads(top) and len(now.higher(best)) <= 2)):
        return None
    if only_by_ruffing:
        return Message(
            "Play the {card} and keep your {kept}: the declarer can beat the {best} only by ruffing.",
            card=card, kept=top.rank, best=best,
        )  # fmt: skip
    return Message(
        "Play the {card} and keep your {kept}: {partner} is ahead so far, and may keep the trick.",
        card=card, kept=top.rank, partner=now.partner_name,
    )  # fmt: skip


def overtakes(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or now.best is None or not now.wins(card) or all(map(now.heads, now.legal)):
        return None
    if not now.unbeatable(now.best):
        return Message("Play the {card}: the declarer might beat the {best}, but not this.", card=card, best=now.best)
    return Message("Overtake with the {card}: it wins the trick, and the next lead comes from this hand.", card=card)


def has_to_overtake(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or not all(map(now.heads, now.legal)) or not now.lowest_of(card, now.legal):
        return None
    return Message(
        "Play the {card}: every card that you may play beats the {best}, so spend no more than you must.",
        card=card, best=now.best,
    )  # fmt: skip


def overtakes_for_the_lead(now: PlayFacts, card: Card) -> Message | None:
    if not now.partner_winning or not now.heads(card) or now.wins(card) or all(map(now.heads, now.legal)):
        return None
    return Message(
        "Overtake with the {card}: unless the declarer beats it, the next lead comes from this hand.", card=card
    )


def cannot_win(now: PlayFacts, card: Card) -> Message | None:
    if now.discards(card) or any(map(now.heads, now.legal)) or (now.partner_winning and leaves_it(now, card)):
        return None
    top = now.held(card.suit)[0]
    if not now.lowest_of(card, now.legal):
        return None
    if now.best and now.best.suit != card.suit and any(own.beats(now.best, now.trump) for own in now.hand):
        return Message(
            "You must follow suit, so you cannot beat the {best}: give up no more than the {card}.",
            best=now.best, card=card,
        )  # fmt: skip
    if now.partner_winning:
        return Message(
            "Play low, with the {card}: {partner} has already played higher.", card=card, partner=now.partner_name
        )
    if now.touching(card, top):
        return Message("You cannot beat the {best}, so play the {card}.", best=now.best, card=card)
    return Message(
        "You cannot beat the {best}, so play the {card} and keep your {kept}.", best=now.best, card=card, kept=top.rank
    )


def saves_a_trump(now: PlayFacts, card: Card) -> Message | None:
    """Where the rules let a hand throw a card instead of a trump that would lose."""
    trumps = [own for own in now.legal if own.suit == now.trump]
    if not now.discards(card) or not trumps or any(map(now.heads, trumps)) or not now.lowest_of(card, now.hand):
        return None
    return Message("You cannot beat the {best}, so throw the {card} and save your trumps.", best=now.best, card=card)


def forces_a_high_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card, now.behind)
    if card.suit != now.led or not now.heads(card) or not 0 < len(higher) <= 2:
        return None
    return Message(
        "Play the {card}: to beat it in {suit}, an opponent has to spend the {higher}.",
        card=card, suit=card.suit, higher=either(higher),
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
        "Play the {card} and hold back your {kept}: no opponent in play has a higher {suit:one}, so it can wait.",
        card=card, kept=top.rank, suit=card.suit,
    )  # fmt: skip


def covers(now: PlayFacts, card: Card) -> Message | None:
    if card.suit != now.led or not now.heads(card) or now.partner_winning or not now.higher(card, now.behind):
        return None
    return Message("Cover the {best} with the {card}, so that the trick does not go cheaply.", best=now.best, card=card)


def keeps_an_exit(now: PlayFacts, card: Card) -> Message | None:
    low = now.held(card.suit)[-1]
    if card.suit != now.led or card.suit == now.trump or now.touching(card, low) or len(now.hand) < 4:
        return None
    if not now.higher(low, now.others) or now.heads(card) != now.heads(low):
        return None
    return Message(
        "Play the {card} and keep your {kept}: with a low card you can later leave the lead to someone else.",
        card=card, kept=low.rank,
    )  # fmt: skip


def holds_up(now: PlayFacts, card: Card) -> Message | None:
    top = now.legal[0]
    if card.suit != now.led or now.heads(card) or now.partner_winning or not now.heads(top) or now.behind:
        return None
    if now.held(card.suit) == now.hand:
        return None
    return Message(
        "Let this trick go with the {card}: you keep your {kept}, and need not lead away from your other cards.",
        card=card, kept=top.rank,
    )  # fmt: skip


def throws_a_winner(now: PlayFacts, card: Card) -> Message | None:
    if now.heads(card) or now.higher(card):
        return None
    if card.suit != now.trump and now.out(now.trump) and not now.out(card.suit):
        return Message("Keep the {card}: if you lead it later, it takes a trump to beat it.", card=card)
    return Message("Keep the {card}: no opponent in play has a higher {suit:one}.", card=card, suit=card.suit)


def throws_a_higher_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if now.heads(card) or not now.lower(card) or not 0 < len(higher) <= 2:
        return None
    if now.higher(card, now.others) != higher:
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


FOR: tuple[Remark, ...] = (
    wins_cheaply, leaves_it, cannot_win, takes_it_now, wins_before_a_ruff, overtakes, ruffs_high, has_to_overtake,
    ruffs_low, plays_low, forces_a_high_card, covers, overtakes_for_the_lead, makes_a_void, saves_a_trump,
    *throwing.FOR, holds_up, keeps_an_exit,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (
    *throwing.AGAINST, throws_a_winner, wins_dearly, gives_the_trick_up, throws_a_higher_card, spends_a_trump,
    can_be_beaten,
)  # fmt: skip
