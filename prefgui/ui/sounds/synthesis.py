"""The sounds themselves: noise, filtered to the band in which card rubs on cloth, that swells and dies away."""

import math
import random
from array import array
from collections.abc import Iterable, Sequence

RATE = 44_100
LOUDEST = 0.14  # of full scale


def _band(samples: Iterable[float], centre: float) -> list[float]:
    """A broad band-pass filter of two poles."""
    turn = math.tau * centre / RATE
    width = math.sin(turn) / 1.4
    gain, back, further_back = width / (1 + width), -2 * math.cos(turn) / (1 + width), (1 - width) / (1 + width)
    first = second = 0.0
    passed = []
    for sample in samples:
        out = gain * sample + first
        first, second = second - back * out, -gain * sample - further_back * out
        passed.append(out)
    return passed


def _rustle(rng: random.Random, pitch: float, rise: float, fall: float) -> list[float]:
    """It starts and ends at zero, so that it cannot click. The times are in seconds, and the peak is 1."""
    up, down = round(rise * RATE), round(fall * RATE)
    swell = [math.sin(math.pi / 2 * step / up) ** 2 for step in range(up)]
    swell += [(1 - step / down) ** 3 for step in range(1, down + 1)]
    noise = _band(_band((rng.random() - 0.5 for _ in swell), pitch), pitch)
    return _scaled([sample * share for sample, share in zip(noise, swell, strict=True)], 1)


def _scaled(samples: Sequence[float], peak: float) -> list[float]:
    factor = peak / max(map(abs, samples))
    return [sample * factor for sample in samples]


def _mixed(*parts: tuple[float, float, Sequence[float]]) -> list[float]:
    """The sum of the parts, each given as its start in seconds, its volume and its samples."""
    whole = [0.0] * max(round(moment * RATE) + len(samples) for moment, _, samples in parts)
    for moment, strength, samples in parts:
        for place, sample in enumerate(samples, round(moment * RATE)):
            whole[place] += strength * sample
    return whole


def _flick(rng: random.Random) -> list[float]:
    """A card leaves the fingers, then pats the table."""
    edge, pat = _rustle(rng, rng.uniform(2100, 2900), 0.014, 0.07), _rustle(rng, rng.uniform(380, 480), 0.006, 0.06)
    return _mixed((0, 1, edge), (rng.uniform(0.022, 0.032), 0.55, pat))


def synthesise() -> dict[str, list["array[int]"]]:
    """Each sound's versions, in 16-bit mono. The card's has several, since it is heard so often."""
    rng = random.Random(32)
    flicks = [_flick(rng) for _ in range(4)]
    deal = _mixed(
        *((0.13 * place + rng.uniform(0, 0.015), rng.uniform(0.7, 1), flicks[place % 4]) for place in range(9))
    )
    gather = _mixed((0, 1, _rustle(rng, 1500, 0.09, 0.17)), (0.13, 0.5, _rustle(rng, 520, 0.008, 0.07)))
    versions = {"card": (1, flicks), "deal": (0.75, [deal]), "gather": (0.6, [gather])}
    return {
        name: [array("h", map(round, _scaled(version, strength * LOUDEST * 32767))) for version in each]
        for name, (strength, each) in versions.items()
    }
