"""What the play shows about the hands."""

from random import Random

import pytest

from prefgui.rules import PACK, Card, Suit, preset
from prefgui.rules.stages.play import playable
from prefgui.rules.voids import ruled_out, shown_voids
from tests.rules.random_matches import random_play


@pytest.mark.parametrize("must_head", [False, True])
@pytest.mark.parametrize("must_trump", [False, True])
def test_a_card_is_ruled_out_just_when_holding_it_would_have_forbidden_a_card_played(must_trump, must_head):
    rules = preset("illustrated").changed(must_trump=must_trump, must_head=must_head)
    *_, match = random_play(Random(1), rules, 12)
    voids = 0
    for deal in match.deals:
        expected, positions = [set(), set(), set()], deal.positions()
        for before, move, after in zip(positions, deal.moves, positions[1:], strict=False):
            if isinstance(move, Card):
                table, seat = before.table, before.table.turn
                expected[seat] |= {card for card in PACK if move not in playable(table, seat, (move, card))}
                assert ruled_out(after.table)[seat] == sum(1 << card for card in expected[seat])
                lacking = tuple(suit for suit in Suit if set(PACK[8 * suit : 8 * suit + 8]) <= expected[seat])
                assert shown_voids(after.table, seat) == lacking
                voids += len(lacking)
    assert voids
