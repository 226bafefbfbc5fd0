"""The small fitted networks that estimate a score from one hand or all. `packaging/assets/networks` makes them.

A network adds up one row of weights for each suit of each hand and one for each circumstance, drops the negative
sums, and weighs the rest into the centre and spread of a logistic distribution of tricks.
"""

import gzip
import json
import math
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from typing import Any, NamedTuple

from prefgui.bots.masks import HOLDINGS, holdings
from prefgui.places import RESOURCES

WIDTH = 32
SCALE = 512  # the weights of the rows are whole numbers of this part of one
CENTRE_STEP, SPREAD_STEP = 1 / 8, 1 / 16  # in tricks: the grid of `Estimate.rounded`

# The first rows stand for circumstances: the three leaders, then these.
EXCHANGED, FREE_TRUMPING, HEADING = 3, 4, 5
CIRCUMSTANCES = 6
# Then a block for each hand, by trump or not and holding; then one by trump or not and the three hands' lengths.
BLOCK = 2 * HOLDINGS
DECLARER, FIRST, SECOND, LONE = (CIRCUMSTANCES + BLOCK * block for block in range(4))
LENGTHS = LONE + BLOCK
LENGTH_PATTERNS = 6**3  # each of three hands has 0 to 4 cards of a suit, or more
ALL_ROWS = LENGTHS + 2 * LENGTH_PATTERNS
_LENGTH = [min(holding.bit_count(), 5) for holding in range(HOLDINGS)]

# A row is packed into one integer, sixteen bits a weight, so that adding rows is one addition each.
_SIGNS = sum(0x8000 << 16 * lane for lane in range(WIDTH))
_UNPACK = struct.Struct(f"<{WIDTH}H").unpack


class Estimate(NamedTuple):
    """A logistic distribution, to be rounded to whole tricks and cut off at both ends."""

    centre: float
    spread: float

    def chances(self, most: int) -> list[float]:
        """The chance of each number of tricks from none to `most`."""
        below = [0.5 + 0.5 * math.tanh((tricks + 0.5 - self.centre) / (2 * self.spread)) for tricks in range(most)]
        return [high - low for low, high in zip([0.0, *below], [*below, 1.0], strict=True)]

    def rounded(self) -> "Estimate":
        """The nearest estimate on a coarse grid, so that a cache keyed by it gets hits."""
        return Estimate(nearest(self.centre, CENTRE_STEP), nearest(self.spread, SPREAD_STEP) or SPREAD_STEP)


def nearest(value: float, step: float) -> float:
    """The multiple of `step` that is nearest to `value`."""
    return round(value / step) * step


def hand_rows(hand: int, trump: int | None, block: int = DECLARER) -> list[int]:
    """The rows for the four suits of one hand."""
    clubs, spades, diamonds, hearts = holdings(hand)
    rows = [block + clubs, block + spades, block + diamonds, block + hearts]
    if trump is not None:
        rows[trump] += HOLDINGS
    return rows


def layout_rows(hands: Sequence[int], trump: int | None) -> list[int]:
    """The rows for two or three hands in playing order, the declarer's first."""
    own, first = hands[0], hands[1]
    if len(hands) == 3:
        second = hands[2]
        rows = hand_rows(first, trump, FIRST) + hand_rows(second, trump, SECOND)
    else:
        second = 0
        rows = hand_rows(first, trump, LONE)
    for suit in range(4):
        at = 8 * suit
        lengths = _LENGTH[own >> at & 255] * 36 + _LENGTH[first >> at & 255] * 6 + _LENGTH[second >> at & 255]
        rows.append(LENGTHS + lengths + LENGTH_PATTERNS * (suit == trump))
    return rows + hand_rows(own, trump)


class ValueNetwork:
    """Called with the rows that apply, it returns its estimate of the score."""

    def __init__(self, fitted: dict[str, Any]) -> None:
        def packed(row: Sequence[int]) -> int:
            return int.from_bytes(struct.pack(f"<{WIDTH}h", *row), "little") ^ _SIGNS

        self._row = [packed(row) - _SIGNS for row in fitted["rows"]].__getitem__
        self._bias = packed(fitted["bias"])
        self._centre, self._spread = ([weight / SCALE for weight in weights] for weights in fitted["weights"])
        self._offsets: list[float] = fitted["offsets"]
        self.talon: list[float] = fitted.get("talon", [])  # a hand's centre after an exchange: base, slope, spread

    def __call__(self, rows: Iterable[int]) -> Estimate:
        sums = sum(map(self._row, rows), self._bias)
        positive = sums & ((sums & _SIGNS) >> 15) * 0x7FFF  # a lane's top bit is set if its sum is not negative
        hidden = _UNPACK(positive.to_bytes(2 * WIDTH, "little"))
        return Estimate(
            sum(map(mul, hidden, self._centre), self._offsets[0]),
            math.exp(sum(map(mul, hidden, self._spread), self._offsets[1])),
        )


@cache
def network(name: str) -> ValueNetwork:
    return ValueNetwork(json.loads(gzip.decompress((RESOURCES / "bots" / f"{name}.json.gz").read_bytes())))
