import cmath
import math
from itertools import pairwise

import pytest

from prefgui.ui.sounds.playback import VOICES
from prefgui.ui.sounds.synthesis import RATE, synthesise

SOUNDS = synthesise()


def power(samples, hertz):
    """Averaged over a few neighbouring frequencies, as noise is uneven."""
    turns = (-1j * math.tau * hertz * (1 + step / 40) / RATE for step in range(-3, 4))
    return sum(abs(sum(sample * cmath.exp(turn * n) for n, sample in enumerate(samples))) ** 2 for turn in turns)


@pytest.mark.parametrize("name", ["deal", "card", "gather"])
def test_a_sound_is_quiet_and_neither_clicks_nor_clips(name):
    for version in SOUNDS[name]:
        peak, millisecond = max(map(abs, version)), RATE // 1000
        assert 1000 < peak < 32768 / VOICES
        assert version[0] == version[-1] == 0
        assert max(map(abs, version[:millisecond] + version[-millisecond:])) < peak / 50
        assert max(abs(after - before) for before, after in pairwise(version)) < peak * 0.7
        assert abs(sum(version) / len(version)) < peak / 500


@pytest.mark.parametrize("name", ["card", "gather"])
def test_a_sound_has_neither_rumble_nor_hiss(name):
    version = SOUNDS[name][0]
    assert max(power(version, 30), power(version, 14_000)) < power(version, 2000) / 300


def test_cards_do_not_all_sound_alike():
    assert len({version.tobytes() for version in SOUNDS["card"]}) > 2
