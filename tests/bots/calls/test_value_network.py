"""The shipped networks agree with the solver on deals that they were not fitted to."""

import statistics

import pytest

from prefgui.bots.calls.play_kinds import PlayConditions, PlayKind, solved
from prefgui.bots.calls.value_network import Estimate, layout_rows, network
from prefgui.rules import shuffled
from prefgui.rules.cards import mask


def test_the_chances_of_an_estimate_add_up_to_one():
    chances = Estimate(9.8, 0.3).chances(10)
    assert sum(chances) == pytest.approx(1) and chances[10] > chances[9] > chances[8] > 0


@pytest.mark.parametrize("players", [2, 3])
def test_a_layout_is_judged_to_within_a_trick(players):
    conditions, errors = PlayConditions(0, False, True, False), []
    for number in range(40):
        hands = [mask(hand) for hand in shuffled(11, number, 3, 2).hands][:players]
        trump = max(range(4), key=lambda suit: (hands[0] >> 8 * suit & 255).bit_count())
        guess = network("trumps-layout")(layout_rows(hands, trump) + conditions.rows)
        errors.append(abs(guess.centre - solved(PlayKind("trumps", trump), hands, conditions)))
    assert statistics.fmean(errors) < 0.6
