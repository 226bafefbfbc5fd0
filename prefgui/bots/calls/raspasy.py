"""What raspasy is worth, for the player who thinks of passing."""

from collections.abc import Sequence
from functools import cache, lru_cache

from prefgui.bots.calls.table_model import TableModel
from prefgui.bots.calls.value_network import Estimate, hand_rows, nearest, network
from prefgui.rules import RASPASY, TRICKS, Outcome
from prefgui.rules.scoring import net_gains

SPREAD = 1.25  # of each hand's tricks, before they are made to add up to ten
# With two hands: the tricks more for each that a hand promises over the other's among three, and their spread.
PAIR_SLOPE, PAIR_SPREAD = 0.6, 1.1
_WAYS = [(a, b, TRICKS - a - b) for a in range(TRICKS + 1) for b in range(TRICKS + 1 - a)]


def likely_tricks(hand: int, place: int) -> float:
    """The tricks that a hand can expect to take. `place` counts from forehand."""
    return network("raspasy")([*hand_rows(hand, None), place]).centre


def raspasy_gain(model: TableModel, tricks: Sequence[float]) -> float:
    """The expected gain of the first of two or three hands, from the `likely_tricks` of each."""
    if len(tricks) == 2:
        return _gain_of_two(model, nearest(TRICKS / 2 + PAIR_SLOPE * (tricks[0] - tricks[1]), 1 / 4))
    surplus = (sum(tricks) - TRICKS) / 3
    return _gain(model, nearest(tricks[0] - surplus, 1 / 4), round(abs(tricks[1] - tricks[2])))


@lru_cache(maxsize=1024)
def _gain(model: TableModel, own: float, difference: int) -> float:
    others = (TRICKS - own) / 2
    first, second, third = map(_chances, (own, others + difference / 2, others - difference / 2))
    odds = [first[a] * second[b] * third[c] for a, b, c in _WAYS]
    return sum(odd * price for odd, price in zip(odds, _prices(model), strict=True)) / sum(odds)


@lru_cache(maxsize=256)
def _gain_of_two(model: TableModel, own: float) -> float:
    raspasy = Outcome.sample(model.rules, RASPASY, model.table.standing)
    chances = enumerate(Estimate(own, PAIR_SPREAD).chances(TRICKS))
    return sum(chance * float(net_gains(raspasy.played((won, TRICKS - won)))[0]) for won, chance in chances)


@cache
def _chances(centre: float) -> list[float]:
    return Estimate(centre, SPREAD).chances(TRICKS)


@lru_cache(maxsize=12)
def _prices(model: TableModel) -> list[float]:
    """Forehand's gain for each of `_WAYS`."""
    raspasy = Outcome.sample(model.rules, RASPASY, model.table.standing)
    return [float(net_gains(raspasy.played(way))[0]) for way in _WAYS]
