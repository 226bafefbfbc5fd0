"""The bit-mask state knows what the rules say that each player knows."""

import pytest

from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import Phase
from prefgui.rules.voids import ruled_out
from tests.bots.sampling.positions import in_play, mover, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"


@pytest.mark.parametrize(
    ("variant", "moves", "seen"),
    [
        ("austrian", "hand:4 pass pass declare:hearts play play start", 0),
        ("sochi", "bid:6S pass pass discard:7D,8D declare:6H whist pass open", 4),
        ("sochi", "bid:6S pass pass discard:7D,8D declare:6H pass whist open", 4),
        ("illustrated", "bid:4 pass pass discard:7D,8D declare:open-misere", 4),
    ],
)
def test_each_player_of_a_playout_sees_the_hands_that_the_rules_show(variant, moves, seen):
    deal, pairs = told(variant, HANDS, moves), set()
    while deal.table.phase is Phase.PLAY and len(deal.table.tricks) < 2:
        knowledge, turn = Knowledge.of(mover(deal)), deal.table.turn
        for place, seat in enumerate(knowledge.seats):
            if seat != turn:
                assert knowledge.now.sees(place) == deal.table.faced(seat, turn)
                pairs |= {(turn, seat)} if knowledge.now.sees(place) else set()
        deal = deal.apply(min(deal.legal_moves()))
    assert len(pairs) == seen


def test_a_playout_infers_the_same_voids_as_the_rules():
    inferred = 0
    for deal in (deal for seed in range(40) for deal in in_play(seed)[-4::3] if not deal.table.overtaking_barred):
        knowledge, by_seat = Knowledge.of(mover(deal)), ruled_out(deal.table)
        shown = knowledge.now.rules.shown  # a talon that the declarer was seen to take
        for place, seat in enumerate(knowledge.seats):
            assert knowledge.now.lacks[place] == by_seat[seat] | (shown if place else 0)
        inferred += any(by_seat)
    assert inferred > 40
