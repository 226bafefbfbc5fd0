"""Counting a hand's tricks before the play, suit by suit, as a player does."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from prefgui.bots.heuristics.holdings import breaks_within, danger, dangers, masters, when_led
from prefgui.bots.masks import ACES, HOLDINGS, WHOLE_SUIT, cards_of, holdings
from prefgui.rules import RASPASY, TRICKS, Card, Contract, Rank, Strain, Suit
from prefgui.rules.cards import mask

SMALL_RISK, LEFT_AFTER_LEAD = 0.75, 0.3  # in misère, a first lead leaves this share of a risk that is smaller than that
FURTHER_RISKS = 0.3  # the weight of a suit's other risks beside its greatest
UNO_WITHOUT_LEAD = 0.8  # the factor on an uno's chance if an opponent leads


class Honours(NamedTuple):
    """What a holding's high cards are counted by."""

    ace: float
    ace_king: float
    king_queen: float
    guarded_king: float
    ace_king_queen: float
    backed_queen: float
    guarded_queen: float
    backed_jack: float
    backed_ten: float
    long_ace: float
    unguarded: float


def honours(held: int) -> Honours:
    ace, king, queen, jack, ten = (bool(held >> rank & 1) for rank in range(Rank.ACE, Rank.NINE, -1))
    length = held.bit_count()
    return Honours(
        ace,
        ace and king,
        king and queen and not ace,
        king and length > 1 and not (ace or queen),
        ace and king and queen,
        queen and ace != king and length > 2,
        queen and length > 2 and not (ace or king),
        jack and length > 2 and ace + king + queen > 0,
        ten and length > 2 and ace + king + queen + jack > 1,
        ace and length > 3,
        not (ace or (king and length > 1) or (queen and length > 2) or (jack and length > 3)),
    )


def _counted(for_honours: tuple[float, ...], for_length: tuple[float, ...]) -> tuple[float, ...]:
    """The tricks of every holding."""
    return tuple(
        for_length[held.bit_count()] + sum(w * has for w, has in zip(for_honours, honours(held), strict=True))
        for held in range(HOLDINGS)
    )


# Tricks for each of the `Honours`, then for a length of 0 to 8. `assets.networks.trick_counts` fits them to self-play.
# fmt: off
TRUMPS = _counted(
    (.95, .89, .72, .46, .09, .31, .27, .11, .03, .23, -.07), (-3, -2.2, -1.1, .46, 1.92, 3.21, 4.18, 5.2, 5.97))
SIDE_SUIT = _counted(
    (1.07, .84, .86, .45, .37, .27, .11, .21, .13, -.05, .13), (-.05, -.14, -.19, 0, .87, 1.81, 2.6, 2.6, 2.6))
NO_TRUMPS = _counted(
    (1.3, 1.07, .78, .28, .65, .22, .01, .06, .08, -.32, -.01), (-.34, -.14, -.04, .15, .54, 1.69, 2.6, 3.5, 4.5))
AGAINST_TRUMPS = _counted(
    (1.02, .82, .63, .83, .35, .79, .44, .35, .18, .16, .06), (-.16, -.04, .25, .67, 1.42, 2.08, 3, 3, 3))
AGAINST_SIDE_SUIT = _counted(
    (.71, .08, .39, .34, -.11, .04, .12, .01, .04, -.13, -.15), (.04, .15, .13, .1, .05, -.13, -.24, -.24, -.24))
AGAINST_NO_TRUMPS = _counted(
    (1.11, .96, .65, .56, .27, .2, .15, .11, .19, -.15, -.1), (-.16, .01, .16, .18, .24, .21, .2, .2, .2))
# fmt: on


def declaring_tricks(cards: int, trump: Suit | None) -> float:
    suits = holdings(cards)
    if trump is None:
        return sum(NO_TRUMPS[held] for held in suits)
    return sum(SIDE_SUIT[held] for held in suits) - SIDE_SUIT[suits[trump]] + TRUMPS[suits[trump]]


def sure_tricks(cards: int, trump: Suit | None, leading: bool) -> int:
    """The tricks that a declarer makes in all but the rarest layouts."""
    suits = holdings(cards)
    tops = [masters(held, WHOLE_SUIT ^ held) for held in suits]
    solid = [when_led(held, WHOLE_SUIT ^ held, 3 if held.bit_count() > 4 else 4) for held in suits]
    if trump is None:
        running = (solid[suit] if solid[suit] == suits[suit].bit_count() else tops[suit] for suit in range(4))
        return sum(running) if leading or all(tops) else 0
    if suits[trump].bit_count() < 5 and tops[trump] < 3:
        return solid[trump] + sum(bool(top) for suit, top in enumerate(tops) if suit != trump)
    return sum(solid)


def defending_tricks(cards: int, trump: Suit | None) -> float:
    suits = holdings(cards)
    if trump is None:
        return sum(AGAINST_NO_TRUMPS[held] for held in suits)
    side = sum(AGAINST_SIDE_SUIT[held] for held in suits) - AGAINST_SIDE_SUIT[suits[trump]]
    return side + AGAINST_TRUMPS[suits[trump]]


def forced_tricks(cards: int) -> float:
    """The tricks that a hand may be made to take."""
    return sum(danger(held, WHOLE_SUIT ^ held) for held in holdings(cards))


def misere_chance(cards: int, leading: bool) -> float:
    risks = [list(dangers(held, WHOLE_SUIT ^ held)) for held in holdings(cards) if held]
    if leading:  # the first lead can get rid of one small card that lacks the seven
        bare = [suit for suit in risks if 0 < suit[0] < SMALL_RISK]
        if bare:
            max(bare)[0] *= LEFT_AFTER_LEAD
    chance = 1.0
    for suit in risks:
        chance *= (1 - max(suit)) * (1 - FURTHER_RISKS * (sum(suit) - max(suit)) / len(suit))
    return chance


def uno_chance(cards: int, leading: bool) -> float:
    """The chance of an uno that is played by cashing an ace and then losing every trick."""
    aces = cards_of(cards & ACES)
    return max((misere_chance(cards ^ 1 << ace, leading) for ace in aces), default=0.0) * (
        1 if leading else UNO_WITHOUT_LEAD
    )


def running_chance(cards: int, tricks: int) -> float:
    """The chance of taking so many tricks straight off, without trumps, once on lead."""
    runs = [(0, 1.0)]
    for held in holdings(cards):
        top, length = masters(held, WHOLE_SUIT ^ held), held.bit_count()
        falls = breaks_within(8 - length, top)
        runs = [(run + more, p * q) for run, p in runs for more, q in ((length, falls), (top, 1 - falls)) if q]
    return sum(p for run, p in runs if run >= tricks)


def hand_strength(hand: Iterable[Card], contract: Contract) -> float:
    """The tricks that ten cards may expect as declarer, or the best ten of twelve; in misère, those forced on them."""
    cards = tuple(hand)
    tens = [mask(ten) for ten in combinations(cards, min(len(cards), TRICKS))]
    if contract.misere or contract == RASPASY or contract.strain is Strain.UNO:
        return min(map(forced_tricks, tens))
    return min(max(0.0, *(declaring_tricks(ten, contract.trump) for ten in tens)), TRICKS)
