"""The marks along a chart's axis."""

import math


def round_ticks(low: float, high: float, finest: float) -> list[float]:
    """A few evenly spaced round numbers that span `low`, `high` and zero, at least `finest` apart."""
    low, high = min(low, 0), max(high, 0)
    rough = max((high - low) / 4, finest)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    lowest = math.floor(low / step)
    return [step * place for place in range(lowest, max(math.ceil(high / step), lowest + 1) + 1)]
