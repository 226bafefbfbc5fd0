"""Trying calls in the same layouts, and in more of them for as long as the choice is in doubt."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from prefgui.bots.calls.natural import CallPreference
from prefgui.bots.calls.prices import Expectation, mean
from prefgui.bots.sampling import layouts
from prefgui.rules import Cards, Move, View

_Trial = TypeVar("_Trial")
Layouts = Sequence[tuple[Cards, float]]

CLEAR_GAP = 2.3  # a call drops out when it is behind by so many standard errors,
NO_MATTER = 0.025  # less this part of the swing, by which a wrong choice would hardly matter
UNSEEN = 0.6  # of the swing: the difference that is allowed for in one layout more, as a few may all have gone alike
USUAL_SCATTER = 0.5  # of the swing: how two defenders' calls differ from layout to layout, until batches show it
FIRST_ROUND = 12  # the fewest layouts before any call drops out
GROWTH = 1.5  # of the number of layouts, from one round to the next


class Effort(NamedTuple):
    """Numbers of layouts."""

    fewest: int
    usual: int
    most: int


class CallSearch:
    """Draws the layouts for one decision: `usual` at first, and up to `most` for a close one.

    Where one call is clearly best, `fewest` are tried all the same, to state its chance.
    """

    def __init__(self, view: View, rng: Random, effort: Effort, preference: CallPreference) -> None:
        self._view, self._rng = view, rng
        self._fewest, self._usual, self._most = effort
        self.preference, self._swing = preference, preference.swing
        self._layouts: list[tuple[Cards, float]] = []
        self._drawn = 0
        self._draw(self._usual)
        self.first_layout = self._layouts[0][0]
        self.all_known = len(self._layouts) == 1

    def compare(
        self,
        moves: Sequence[Move],
        prepare: Callable[[Cards], _Trial],
        attempt: Callable[[Move, _Trial], Expectation],
    ) -> dict[Move, Expectation]:
        """What each move promises, tried a layout at a time. One that drops out keeps its distance from the leader."""
        handicaps = {move: self.preference.handicap(move) for move in moves}
        tried: dict[Move, list[Expectation]] = {move: [] for move in moves}
        running, weights = list(moves), list[float]()
        behind: list[tuple[Move, Move, float]] = []
        for batch in self._batches(lambda done: max(FIRST_ROUND, int(done * GROWTH)) - done):
            for cards, weight in batch:
                trial = prepare(cards)
                weights.append(weight)
                for move in running:
                    tried[move].append(attempt(move, trial))
            leader = max(running, key=lambda move: mean(tried[move], weights).gain - handicaps[move])
            for move in [move for move in running if move != leader]:
                gap, error = _gap(tried[leader], tried[move], weights)
                doubt = math.hypot(error, UNSEEN * self._swing / len(weights))
                if self._is_settled(gap + handicaps[move] - handicaps[leader], doubt):
                    running.remove(move)
                    behind.append((move, leader, gap))
            chance_known = len(weights) >= self._fewest or not any(result.tried for result in tried[leader])
            if len(running) == 1 and chance_known:
                break
        results = {move: mean(tried[move], weights) for move in moves}
        for move, leader, gap in reversed(behind):
            results[move] = results[move]._replace(gain=results[leader].gain - gap)
        return results

    def compare_in_batches(self, weigh: Callable[[Layouts], Mapping[Move, Expectation]]) -> dict[Move, Expectation]:
        """The same for calls that can be weighed only over many layouts at once, as later calls depend on them all."""
        size, weights = max(self._usual // 2, FIRST_ROUND), list[float]()
        tried: dict[Move, list[Expectation]] = {}
        for batch in self._batches(lambda _: size):
            weights.append(sum(weight for _, weight in batch))
            for move, result in weigh(batch).items():
                tried.setdefault(move, []).append(result)
            scores = {move: mean(tried[move], weights).gain - self.preference.handicap(move) for move in tried}
            leader = max(scores, key=scores.__getitem__)
            least = USUAL_SCATTER * self._swing / math.sqrt(size) / len(weights)
            doubts = {move: math.hypot(_gap(tried[leader], tried[move], weights)[1], least) for move in tried}
            clear = all(
                self._is_settled(scores[leader] - scores[move], doubts[move]) for move in tried if move != leader
            )
            if clear and size * len(weights) >= self._fewest:
                break
        return {move: mean(results, weights) for move, results in tried.items()}

    def _is_settled(self, lead: float, error: float) -> bool:
        return lead + NO_MATTER * self._swing >= CLEAR_GAP * error

    def _batches(self, size_after: Callable[[int], int]) -> Iterator[Layouts]:
        """`size_after` gives the size of the next batch from the number of layouts so far."""
        done = 0
        while True:
            stop = done + size_after(done)
            while len(self._layouts) < stop and self._drawn < self._most and not self.all_known:
                self._draw(min(self._drawn, self._most - self._drawn))
            if not (batch := self._layouts[done:stop]):
                return
            yield batch
            done += len(batch)

    def _draw(self, count: int) -> None:
        self._layouts += [(cards, weight * count) for cards, weight in layouts(self._view, self._rng, count)]
        self._drawn += count


def _gap(ahead: Sequence[Expectation], behind: Sequence[Expectation], weights: Sequence[float]) -> tuple[float, float]:
    """The mean difference in gain, and its standard error."""
    gaps = [(a.gain - b.gain, weight) for a, b, weight in zip(ahead, behind, weights, strict=True)]
    total = sum(weights)
    average = sum(gap * weight for gap, weight in gaps) / total
    return average, math.sqrt(sum(((gap - average) * weight) ** 2 for gap, weight in gaps)) / total
