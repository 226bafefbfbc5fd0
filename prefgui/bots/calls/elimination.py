"""Trying moves in the same layouts, and giving up early on those that fall clearly behind."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from prefgui.bots.calls.prices import Expectation, mean

_Option = TypeVar("_Option")
_Layout = TypeVar("_Layout")

CLEAR_GAP = 2.0  # an option drops out when it is behind by so many standard errors
FIRST_ROUND = 12  # the fewest layouts before any drops out


def compare_by_elimination(
    options: Sequence[_Option],
    layouts: Sequence[tuple[_Layout, float]],
    attempt: Callable[[_Option, _Layout], Expectation],
) -> dict[_Option, Expectation]:
    """What each option promises. One that drops out keeps the distance by which it was behind.

    Of options that have done exactly alike, the first stays in.
    """
    weights = [weight for _, weight in layouts]
    tried: dict[_Option, list[Expectation]] = {option: [] for option in options}
    running, done = list(options), 0
    behind: list[tuple[_Option, _Option, float]] = []
    for stop in sorted({min(len(layouts), max(FIRST_ROUND, len(layouts) * eighths // 8)) for eighths in (1, 2, 4, 8)}):
        for layout, _ in layouts[done:stop]:
            for option in running:
                tried[option].append(attempt(option, layout))
        done = stop
        leader = max(running, key=lambda option: mean(tried[option], weights).gain)
        for option in [option for option in running if option != leader]:
            gap, error = _gap(tried[leader], tried[option], weights[:stop])
            if gap >= CLEAR_GAP * error:
                running.remove(option)
                behind.append((option, leader, gap))
        chance_known = 2 * stop >= len(layouts) - 1 or not any(result.tried for result in tried[leader])
        if len(running) == 1 and chance_known:
            break
    results = {option: mean(tried[option], weights) for option in options}
    for option, leader, gap in reversed(behind):
        results[option] = results[option]._replace(gain=results[leader].gain - gap)
    return results


def _gap(ahead: Sequence[Expectation], behind: Sequence[Expectation], weights: Sequence[float]) -> tuple[float, float]:
    """The mean difference in gain, and its standard error."""
    gaps = [(a.gain - b.gain, weight) for a, b, weight in zip(ahead, behind, weights, strict=True)]
    total = sum(weights)
    average = sum(gap * weight for gap, weight in gaps) / total
    return average, math.sqrt(sum(((gap - average) * weight) ** 2 for gap, weight in gaps)) / total
