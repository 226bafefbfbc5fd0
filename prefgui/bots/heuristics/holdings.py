"""Arithmetic on one suit. A holding is eight bits, the seven lowest; `out` is what others may have of the suit."""

from functools import cache, lru_cache
from math import comb

from prefgui.bots.masks import HOLDINGS, holding
from prefgui.rules import PACK, TRICKS, Card

RANKS = tuple(tuple(rank for rank in range(8) if holding >> rank & 1) for holding in range(HOLDINGS))  # lowest first
PAST_A_HIGHER = 0.75  # what is left of a card's worth for each higher card that is out
ESCAPES_A_LOWER = 0.55  # the chance of not being caught by one of the lower cards that are out
ANOTHER_ROUND = 0.88  # the chance that the opponents can lead a suit once more
cached = lru_cache(maxsize=8192)


def cards_in(cards: int, suit: int) -> list[Card]:
    """Lowest first."""
    return [PACK[8 * suit + rank] for rank in RANKS[holding(cards, suit)]]


def above(held: int, rank: int) -> int:
    return (held >> rank + 1).bit_count()


def below(held: int, rank: int) -> int:
    return (held & (1 << rank) - 1).bit_count()


def masters(held: int, out: int) -> int:
    """How many cards of the holding nobody can beat in the suit."""
    return (held >> out.bit_length()).bit_count()


@cached
def guarded_tricks(held: int, against: int) -> int:
    """The fewest tricks of a holding whose low cards can fall under the higher ones of an opponent."""
    spare = (held.bit_count() - (against >> rank).bit_count() for rank in reversed(RANKS[held]))
    return max([0, *(min(place, left) for place, left in enumerate(spare, 1))])


@cache
def breaks_within(missing: int, longest: int) -> float:
    """The chance that neither of two opponents has more than `longest` of the missing cards."""
    fair = range(max(missing - longest, 0), min(longest, missing) + 1)
    return sum(comb(TRICKS, n) * comb(TRICKS, missing - n) for n in fair) / comb(2 * TRICKS, missing)


@cached
def when_led(held: int, out: int, longest: int) -> int:
    """The tricks from leading the suit again and again, into an opponent with the best `longest` cards out."""
    theirs, tricks = list(RANKS[out][::-1][:longest]), 0
    for rank in reversed(RANKS[held]):
        higher = sum(other > rank for other in theirs)
        tricks += not higher
        if theirs:
            del theirs[higher - 1]
    return tricks


@cached
def promise(held: int, out: int, rounds: int, fading: float) -> float:
    """The tricks in the high cards of a holding, if the suit goes round so often and each round is worth less."""
    tricks = 0.0
    for place, rank in enumerate(reversed(RANKS[held])):
        higher = above(out, rank)
        if place + higher < min(held.bit_count(), rounds):
            tricks += PAST_A_HIGHER**higher * fading ** (place + higher)
    return tricks


@cached
def conceded(held: int, out: int, share: float, room: int) -> float:
    """The tricks that a declarer makes against this holding, having each card that is out with the chance `share`."""
    tricks = weights = 0.0
    theirs = out
    while True:
        length = theirs.bit_count()
        if length <= room:
            weight = share**length * (1.01 - share) ** (out.bit_count() - length) * (1 + masters(theirs, out ^ theirs))
            tricks += weight * when_led(theirs, held, 8)
            weights += weight
        if not theirs:
            return tricks / weights
        theirs = theirs - 1 & out


@cached
def dangers(held: int, out: int) -> tuple[float, ...]:
    """For each card, lowest first, the chance of being forced to win a trick with it."""
    chances = []
    for place, rank in enumerate(RANKS[held]):
        gap = below(out, rank) - place
        someone_long = 1 - breaks_within(out.bit_count(), place)
        chances.append((1 - ESCAPES_A_LOWER**gap) * someone_long * ANOTHER_ROUND**place if gap > 0 else 0.0)
    return tuple(chances)


def danger(held: int, out: int) -> float:
    """The tricks that a holding may be forced to take."""
    return sum(dangers(held, out))
