"""A rough count of tricks for each holding in a suit, as a player makes it before bidding. Tables by eight bits."""

from functools import cache
from math import exp

_LONG_TRUMPS = (0.1, 0.2, 0.45, 0.85, 1.0, 1.0, 1.0, 1.0)  # what a trump is worth at least, by its place from the top
_LONG_SIDE = (0.0, 0.0, 0.15, 0.6, 0.8, 0.9, 0.9, 0.9)
_LONG_SANS = (0.0, 0.0, 0.1, 0.5, 0.7, 0.8, 0.9, 0.9)
_LONG_DEFENDING_TRUMPS = (0.25, 0.3, 0.5, 0.8, 1.0, 1.0, 1.0, 1.0)


def _ranks(holding: int) -> list[int]:
    return [rank for rank in range(7, -1, -1) if holding >> rank & 1]


def _tricks(holding: int, at_least: tuple[float, ...], fading: float = 1.0) -> float:
    """An honour needs a guard for each higher card that is out. `fading`: the chance that a round is not ruffed."""
    ranks, tricks = _ranks(holding), 0.0
    for place, rank in enumerate(ranks):
        out, guards = 7 - rank - place, len(ranks) - 1 - place
        worth = 0.66**out if guards >= out else 0.2**out
        if place and ranks[place - 1] == rank + 1 and out == 1 and not guards:
            worth = 0.35
        worth *= fading ** max(place + out + len(ranks) - 3, 0)
        tricks += max(worth + 0.004 * rank * (1 - worth), at_least[place] + 0.004 * rank * (1 - at_least[place]))
    return tricks


def _gap(holding: int) -> float:
    """What a suit costs a sans for want of a stopper. Each higher card that is out has to be waited for."""
    waits = [7 - rank for rank in _ranks(holding)[:1] if 7 - rank < holding.bit_count()]
    return (0.0, 0.2, 0.5, 0.6)[min(waits[0], 3)] if waits else 1.2


def _danger(holding: int) -> float:
    """In misère 7, 9, J, K is safe, and every step above that is a risk."""
    rising = _ranks(holding)[::-1]
    return sum(min(1.0, 0.3 * max(rank - 2 * place, 0)) for place, rank in enumerate(rising)) if rising else -0.15


TRUMP = [_tricks(holding, _LONG_TRUMPS) for holding in range(256)]
SIDE = [_tricks(holding, _LONG_SIDE) for holding in range(256)]
DEFENDING_SANS = [_tricks(holding, _LONG_SANS) for holding in range(256)]
SANS = [DEFENDING_SANS[holding] - _gap(holding) for holding in range(256)]
MISERE = [-_danger(holding) for holding in range(256)]
DEFENDING_TRUMP = [_tricks(holding, _LONG_DEFENDING_TRUMPS) for holding in range(256)]
DEFENDING_SIDE = [_tricks(holding, (0.0,) * 8, 0.72) for holding in range(256)]
AS_TRUMPS = [holding.bit_count() + 0.35 * SIDE[holding] for holding in range(256)]  # how much a suit asks to be named

# The *measures* of a hand, each a sum over its suits. 0 to 3 count a declarer's tricks with that suit as trumps.
WITHOUT_TRUMPS = 4
IN_MISERE = 5
DEFENDING = 6
BEST_SUIT = 7  # with the best of some suits as trumps
PREFERRED = 8  # plus a suit: by how much it is a better trump suit than its rivals


def tables(measure: int) -> list[list[float]]:
    """A declarer's table for each suit."""
    if measure >= WITHOUT_TRUMPS:
        return [MISERE if measure == IN_MISERE else SANS] * 4
    return [TRUMP if suit == measure else SIDE for suit in range(4)]


@cache
def appeal(measure: int, keenness: float) -> list[float]:
    """For a declarer who is e**`keenness` times as likely to make a discard for each trick more that it keeps.

    By (suit * 256 + holding) * 3: the appeal of keeping the holding, then the total appeal of all that can be left
    of it when one card is laid away, and when two are.
    """
    appeals: list[float] = []
    for table in tables(measure):
        kept = [exp(keenness * worth) for worth in table]
        less_one = [sum(kept[holding ^ 1 << rank] for rank in _ranks(holding)) for holding in range(256)]
        for holding in range(256):
            less_two = sum(less_one[holding ^ 1 << rank] for rank in _ranks(holding)) / 2
            appeals += kept[holding], less_one[holding], less_two
    return appeals
