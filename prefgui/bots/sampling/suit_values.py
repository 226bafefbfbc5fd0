"""A rough count of tricks for each holding in a suit, as a player makes it before bidding. One table a use."""

from functools import cache
from math import exp

from prefgui.bots.masks import HOLDINGS

_LONG_TRUMPS = (0.1, 0.2, 0.45, 0.85, 1.0, 1.0, 1.0, 1.0)  # what a trump is worth at least, by its place from the top
_LONG_SIDE = (0.0, 0.0, 0.15, 0.6, 0.8, 0.9, 0.9, 0.9)
_LONG_SANS = (0.0, 0.0, 0.1, 0.5, 0.7, 0.8, 0.9, 0.9)
_LONG_DEFENDING_TRUMPS = (0.25, 0.3, 0.5, 0.8, 1.0, 1.0, 1.0, 1.0)
_LATE_STOPPER = (0.0, 0.2, 0.5, 0.6)  # what a suit costs a sans, by the cards out above its stopper
NO_STOPPER = 1.2
GUARDED, UNGUARDED = 0.66, 0.2  # what is left of a card's worth for each higher card that is out
BARE_SEQUENCE = 0.35  # the worth of the last card of a sequence that lacks the top, as the queen of K Q
A_RANK = 0.004  # so that of two holdings that count alike, the higher is worth more
NOT_RUFFED = 0.72  # the chance for each late round of a defender's side suit
STEP_RISK, VOID_RISK = 0.3, -0.15  # in misère: for each rank that a card is above safety, and for a void
HONOURS_IN_NAMING = 0.35  # the weight of a suit's tricks beside its length, when trumps are chosen


def _ranks(holding: int) -> list[int]:
    return [rank for rank in range(7, -1, -1) if holding >> rank & 1]


def _tricks(holding: int, at_least: tuple[float, ...], fading: float = 1.0) -> float:
    """A holding's tricks. An honour needs a guard for each higher card that is out.

    `fading` is the chance that a late round is not ruffed.
    """
    ranks, tricks = _ranks(holding), 0.0
    for place, rank in enumerate(ranks):
        out, guards = 7 - rank - place, len(ranks) - 1 - place
        worth = GUARDED**out if guards >= out else UNGUARDED**out
        if place and ranks[place - 1] == rank + 1 and out == 1 and not guards:
            worth = BARE_SEQUENCE
        worth *= fading ** max(place + out + len(ranks) - 3, 0)
        tricks += max(worth + A_RANK * rank * (1 - worth), at_least[place] + A_RANK * rank * (1 - at_least[place]))
    return tricks


def _gap(holding: int) -> float:
    """What a suit costs a sans for want of a stopper. Each higher card that is out has to be waited for."""
    waits = [7 - rank for rank in _ranks(holding)[:1] if 7 - rank < holding.bit_count()]
    return _LATE_STOPPER[min(waits[0], 3)] if waits else NO_STOPPER


def _danger(holding: int) -> float:
    """The tricks that a holding risks in misère: 7, 9, J, K is safe, and every step above that is a risk."""
    rising = _ranks(holding)[::-1]
    return (
        sum(min(1.0, STEP_RISK * max(rank - 2 * place, 0)) for place, rank in enumerate(rising))
        if rising
        else VOID_RISK
    )


TRUMP = [_tricks(holding, _LONG_TRUMPS) for holding in range(HOLDINGS)]
SIDE = [_tricks(holding, _LONG_SIDE) for holding in range(HOLDINGS)]
DEFENDING_SANS = [_tricks(holding, _LONG_SANS) for holding in range(HOLDINGS)]
SANS = [DEFENDING_SANS[holding] - _gap(holding) for holding in range(HOLDINGS)]
MISERE = [-_danger(holding) for holding in range(HOLDINGS)]
DEFENDING_TRUMP = [_tricks(holding, _LONG_DEFENDING_TRUMPS) for holding in range(HOLDINGS)]
DEFENDING_SIDE = [_tricks(holding, (0.0,) * 8, NOT_RUFFED) for holding in range(HOLDINGS)]
AS_TRUMPS = [
    holding.bit_count() + HONOURS_IN_NAMING * SIDE[holding] for holding in range(HOLDINGS)
]  # its merit as trumps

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
        less_one = [sum(kept[holding ^ 1 << rank] for rank in _ranks(holding)) for holding in range(HOLDINGS)]
        for holding in range(HOLDINGS):
            less_two = sum(less_one[holding ^ 1 << rank] for rank in _ranks(holding)) / 2
            appeals += kept[holding], less_one[holding], less_two
    return appeals
