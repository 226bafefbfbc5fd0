"""What can be proved for and against a lead by a seat that wants tricks."""

from prefgui.coach.conventions import breach
from prefgui.coach.phrases import either, ranks
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.rules import Card, Message


def _side_winners(now: PlayFacts) -> list[Card]:
    """The cards outside trumps that only a ruff can beat."""
    return [own for own in now.hand if own.suit != now.trump and not now.higher(own)]


def can_draw_trumps(now: PlayFacts) -> bool:
    """Whether the hand has enough trumps to draw all that are out, if those that it cannot see split evenly."""
    if now.sees_opponents:
        return all(len(now.could_hold(seat, now.trump)) <= len(now.held(now.trump)) for seat in now.opponents)
    return len(now.held(now.trump)) * len(now.opponents) >= len(now.out(now.trump))


def draws_trumps(now: PlayFacts, card: Card) -> Message | None:
    trumps = now.out(now.trump)
    if not now.declaring or card.suit != now.trump or not trumps or now.higher(card):
        return None
    if now.surely_out(card.suit) and not can_draw_trumps(now):
        return None
    exposed = [own for own in now.hand if any(now.may_ruff(seat, own.suit) for seat in now.opponents)]
    winners = [own for own in exposed if len(now.higher(own)) <= min(len(now.below(own)), 1)]
    if not winners and now.higher(low := now.held(card.suit)[-1]):
        return Message(
            "Draw trumps with the {card}: you keep the lead, and may bring down one that could beat your {low}.",
            card=card, low=low.rank,
        )  # fmt: skip
    if not winners:
        return Message(
            "Draw trumps with the {card}: you keep the lead, and trumps that are drawn cannot ruff later.", card=card
        )
    suits = tuple(dict.fromkeys(own.suit for own in winners))
    if now.surely_out(card.suit):
        return Message(
            "Draw trumps with the {card}: the defence still has {n}, and could ruff your {suit}.",
            card=card, n=len(trumps), suit=suits,
        )  # fmt: skip
    return Message(
        "Draw trumps with the {card}: the defence may still have {n}, and could ruff your {suit}.",
        card=card, n=min(len(trumps), len(now.hand) * len(now.opponents)), suit=suits,
    )  # fmt: skip


def draws_the_declarers_trumps(now: PlayFacts, card: Card) -> Message | None:
    """For a defender whose top trumps outlast the declarer's."""
    tops = [own for own in now.held(now.trump) if not now.higher(own, now.others)]
    if not now.defending or card not in tops or not 0 < len(now.out(now.trump)) <= len(tops):
        return None
    cards = _side_winners(now)
    if not cards:
        return None
    return Message(
        "Draw trumps with the {card}: the declarer has at most {n}, and without trumps cannot ruff your {winner}.",
        card=card, n=len(now.out(now.trump)), winner=cards[0],
    )  # fmt: skip


def shortens_the_declarers_trumps(now: PlayFacts, card: Card) -> Message | None:
    cards = _side_winners(now)
    if not (now.defending and card.suit == now.trump and now.out(now.trump) and cards):
        return None
    if not now.wins(card) and len(now.out(now.trump)) > 2 * len(now.held(now.trump)):
        return None
    if not now.wins(card):
        return Message(
            "Lead the {card}, though it may lose: each trump that you draw is one fewer to ruff your {winner}.",
            card=card, winner=cards[0],
        )  # fmt: skip
    return Message(
        "Cash the {card} first: it wins, and each trump that you draw is one fewer to ruff your {winner}.",
        card=card, winner=cards[0],
    )  # fmt: skip


def drives_out_trumps(now: PlayFacts, card: Card) -> Message | None:
    own, trumps = now.held(now.trump), now.out(now.trump)
    if not now.declaring or card.suit != now.trump or not now.higher(card) or own == now.hand:
        return None
    if len(own) < max(len(trumps) - now.someone_went_home, 2):
        return None
    cards = _side_winners(now)
    if cards and not now.sees_opponents:
        return Message(
            "Draw trumps with the {card}, even if it loses: the defence has up to {n}, and could ruff your {winner}.",
            card=card, n=len(trumps), winner=cards[0],
        )  # fmt: skip
    if len(own) > len(trumps):
        return Message(
            "Draw trumps with the {card}, even if it loses: with {count} against at most {n}, you should be left with "
            "the last ones.",
            card=card, count=len(own), n=len(trumps),
        )  # fmt: skip
    if not cards:
        return Message(
            "Lead the {card} to drive out a higher trump: the defence has up to {n}, and then yours may win.",
            card=card, n=len(trumps),
        )  # fmt: skip
    return Message(
        "Draw trumps with the {card}, even if it loses: the defence has up to {n}, and those drawn cannot ruff.",
        card=card, n=len(trumps),
    )  # fmt: skip


def sure_trick(now: PlayFacts, card: Card) -> Message | None:
    if not now.unbeatable(card):
        return None
    if not now.wins(card):
        return Message("Lead the {card}: the declarer cannot beat it.", card=card)
    may_gain = any(0 < len(now.higher(own)) <= 2 for own in now.hand)
    if not now.out(card.suit, now.others) and not now.sees_opponents and may_gain:
        return Message(
            "Cash the {card}: no other hand in play has any {suit}, so it wins, and having to discard may weaken "
            "the other side.",
            card=card,
            suit=card.suit,
        )
    if card.suit == now.trump and now.defending and now.out(now.trump):
        return Message("Cash the {card}: it wins, and draws one of the declarer's trumps if any is left.", card=card)
    if card.suit == now.trump:
        return Message(
            "Cash the {card}: no other hand in play has a higher trump, so it wins and you keep the lead.", card=card
        )
    unhindered = now.declaring and not now.out(now.trump) and not now.sees_opponents
    if unhindered and any(0 < len(now.higher(own)) <= len(now.below(card)) for own in now.below(card)):
        return Message("Cash the {card}: it wins, and starts to set up your other {suit}.", card=card, suit=card.suit)
    return Message("Cash the {card} while you have the lead: no card in play can beat it.", card=card)


def top_card(now: PlayFacts, card: Card) -> Message | None:
    if card.suit == now.trump or now.higher(card) or now.unbeatable(card):
        return None
    if any(now.lacks(seat, card.suit) and now.may_ruff(seat, card.suit) for seat in now.behind):
        return None
    guarded = any(len(now.higher(own)) <= len(now.below(own)) for own in now.hand if own.suit != card.suit)
    if now.defending and not guarded and len(now.held(now.trump)) < 2:
        return Message(
            "Cash the {card} now, as you may not get the lead again: the declarer can beat it only by ruffing.",
            card=card,
        )
    return Message(
        "Cash the {card} now: an opponent can beat it only by ruffing, which gets likelier as {suit} run out.",
        card=card, suit=card.suit,
    )  # fmt: skip


def wins_or_costs_a_trump(now: PlayFacts, card: Card) -> Message | None:
    if now.partner is not None or card.suit == now.trump or now.higher(card) or now.unbeatable(card):
        return None
    return Message("Lead the {card}: either it takes the trick, or an opponent has to spend a trump on it.", card=card)


def forces_a_trump(now: PlayFacts, card: Card) -> Message | None:
    if now.out(card.suit) or not any(now.may_ruff(seat, card.suit) for seat in now.opponents):
        return None
    if now.defending:
        return Message(
            "Lead the {card}: the declarer has no {suit}, and must spend a trump to take this trick.",
            card=card, suit=card.suit,
        )  # fmt: skip
    return Message(
        "Lead the {card}: no opponent in play has any {suit}, so it takes the trick or costs them a trump.",
        card=card, suit=card.suit,
    )  # fmt: skip


def forces_a_high_ruff(now: PlayFacts, card: Card) -> Message | None:
    """For a declarer who sees the defenders' cards."""
    own = now.held(now.trump)
    if not (now.declaring and now.sees_opponents and now.table.rules.must_trump and own) or card.suit == now.trump:
        return None
    ruffers = (now.could_hold(seat, now.trump) for seat in now.opponents if now.may_ruff(seat, card.suit))
    if not any(trumps[-1] > own[-1] for trumps in ruffers):
        return None
    return Message(
        "Lead the {card}: an opponent has no {suit} and must ruff, which uses up a trump that could beat your {low}.",
        card=card, suit=card.suit, low=own[-1].rank,
    )  # fmt: skip


def may_force_a_high_ruff(now: PlayFacts, card: Card) -> Message | None:
    """For a declarer whose lowest trump is below all that are out."""
    own, trumps = now.held(now.trump), now.out(now.trump)
    if not (now.declaring and now.table.rules.must_trump and own and trumps) or now.sees_opponents:
        return None
    if card.suit == now.trump or trumps[-1] < own[-1] or len(now.out(card.suit)) >= len(now.opponents):
        return None
    return Message(
        "Lead the {card}: an opponent without {suit} must ruff if able, and so spend a trump that could beat your "
        "{winner}.",
        card=card, suit=card.suit, winner=own[-1],
    )  # fmt: skip


def gives_a_ruff(now: PlayFacts, card: Card) -> Message | None:
    if not now.higher(card):  # the partner would be ruffing a winner
        return None
    if now.partner is None or not now.lacks(now.partner, card.suit) or not now.may_ruff(now.partner, card.suit):
        return None
    return Message(
        "Lead the {card}: {partner} has no {suit} left and may ruff it.",
        card=card, partner=now.partner_name, suit=card.suit,
    )  # fmt: skip


def sets_up(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    heirs = [own for own in now.held(card.suit) if own != card and now.higher(own, now.others) == higher]
    if not 0 < len(higher) <= min(len(heirs), 2):
        return None
    if now.someone_went_home:
        return Message(
            "Lead the {card} to drive out the {higher}, if in play, so that your {heir} can win later.",
            card=card, higher=ranks(higher), heir=heirs[len(higher) - 1].rank,
        )  # fmt: skip
    return Message(
        "Lead the {card} to drive out the {higher}, so that your {heir} can win later.",
        card=card, higher=ranks(higher), heir=heirs[len(higher) - 1].rank,
    )  # fmt: skip


def long_suit(now: PlayFacts, card: Card) -> Message | None:
    own, out = now.held(card.suit), now.out(card.suit)
    if card.suit == now.trump or len(own) < 3 or not 0 < len(out) <= len(own) + 1 or (now.defending and now.trump):
        return None
    if not now.higher(own[-1]):  # established already
        return None
    return Message(
        "Lead the {card} to establish your long suit: once the opponents run out of {suit}, your others can win.",
        card=card, suit=card.suit,
    )  # fmt: skip


def makes_a_void(now: PlayFacts, card: Card) -> Message | None:
    """Also for a discard."""
    if card.suit in (now.trump, now.led) or len(now.held(card.suit)) > 1 or not now.held(now.trump):
        return None
    followers = 0 if now.led else len(now.others)
    if not now.higher(card) or len(now.out(card.suit, now.others)) <= followers:
        return None
    return Message(
        "Play the {card}, your last {suit:one}: once it is gone, you can ruff that suit.", card=card, suit=card.suit
    )


def leads_through(now: PlayFacts, card: Card) -> Message | None:
    if now.partner is None or now.to_play[0] != now.table.declarer:
        return None
    theirs, partners = now.higher(card), now.higher(card, [now.partner])
    if card.suit == now.trump or not now.lowest_of(card, now.hand) or not theirs or not partners:
        return None
    return Message(
        "Lead the {card} through the declarer, who must choose first; {partner} plays last and may take the trick.",
        card=card, partner=now.partner_name,
    )  # fmt: skip


def leads_high(now: PlayFacts, card: Card) -> Message | None:
    if now.partner is None or now.to_play[-1] != now.table.declarer or not now.higher(card) or breach(now.view, card):
        return None
    if not now.table.own_accounts or now.lowest_of(card, now.hand):
        return None
    return Message(
        "Lead the {card}: the declarer plays last, so custom has you lead high, to deny a cheap trick in {suit}.",
        card=card, suit=card.suit,
    )  # fmt: skip


def keeps_the_top(now: PlayFacts, card: Card) -> Message | None:
    top = now.held(card.suit)[0]
    higher = now.higher(top, now.others)
    if not now.higher(card) or now.touching(card, top) or len(higher) > 1:
        return None
    if higher:
        return Message(
            "Lead the {card} and keep your {kept}: if the {higher} falls on this trick, yours is the top {suit:one}.",
            card=card, kept=top.rank, higher=higher[0].rank, suit=card.suit,
        )  # fmt: skip
    return Message(
        "Lead the {card}, though it may lose: that thins out the {suit}, while your {kept} stays the top one in play.",
        card=card, kept=top.rank, suit=card.suit,
    )  # fmt: skip


def wins_or_draws_a_card(now: PlayFacts, card: Card) -> Message | None:
    higher = now.higher(card)
    if not 0 < len(higher) <= 2 or not now.below(card) or not now.highest_of(card, now.hand):
        return None
    if len(now.higher(now.below(card)[0])) > len(higher) + 1:
        return None
    return Message(
        "Lead the {card}: to beat it in {suit}, an opponent has to spend the {higher}, which may help your {heir}.",
        card=card, suit=card.suit, higher=either(higher), heir=now.below(card)[0].rank,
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
        return Message("Keep the {card}: no opponent in play has a trump left, so it can ruff later.", card=card)
    return Message("Keep the {card}: a trump can still win a trick by ruffing.", card=card)


def can_be_beaten(now: PlayFacts, card: Card) -> Message | None:
    """Also for a card that follows suit."""
    higher = now.higher(card, now.behind)
    if now.led not in (None, card.suit) or not now.heads(card) or not higher:
        return None
    return Message("Played now, the {card} could lose to the {higher}.", card=card, higher=higher[-1].rank)


FOR: tuple[Remark, ...] = (
    draws_trumps, draws_the_declarers_trumps, shortens_the_declarers_trumps, sure_trick, top_card, gives_a_ruff,
    forces_a_high_ruff, may_force_a_high_ruff, forces_a_trump, drives_out_trumps, sets_up, makes_a_void,
    wins_or_costs_a_trump, long_suit, leads_through, keeps_the_top, leads_high, wins_or_draws_a_card,
)  # fmt: skip
AGAINST: tuple[Remark, ...] = (may_be_ruffed, opens_a_suit, spends_a_trump, can_be_beaten)
