from itertools import pairwise

import pytest

from prefgui.bots.calls.stated_chances import stated
from tests.bots.sampling.positions import mover, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
BIDDING, DISCARDING, DEFENDING = "", "bid:4 pass pass", "bid:4 pass pass discard:7D,8D declare:hearts"


@pytest.mark.parametrize("moves", [BIDDING, DISCARDING, DEFENDING])
def test_a_stated_chance_keeps_the_order_of_the_forecasts_and_their_certainties(moves):
    view = mover(told("austrian", HANDS, moves))
    chances = [stated(view, percent / 100) for percent in range(101)]
    assert (chances[0], chances[-1]) == (0, 1) and all(low < high for low, high in pairwise(chances))
