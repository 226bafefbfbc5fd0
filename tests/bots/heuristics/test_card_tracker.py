import pytest

from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.rules import Suit
from prefgui.rules.cards import mask
from tests.bots.sampling.positions import in_play, mover, told


@pytest.mark.parametrize(("must_trump", "may_have_trumps"), [("yes", False), ("no", True)])
def test_a_discard_shows_no_trumps_only_where_trumping_is_forced(must_trump, may_have_trumps):
    hands = "7 AK 87 AKQJ9", "98 QJT AK T87", "AKQJT 9 QJT9 -"
    moves = "hand:4 pass pass declare:hearts play play start AS TS 9S KS JS 9D"
    tracker = CardTracker(mover(told("austrian", hands, moves, f"must_trump={must_trump}")))
    assert not tracker.has_any(2, Suit.SPADES)
    assert bool(tracker.has_any(2, Suit.HEARTS)) == may_have_trumps


def test_no_card_that_a_player_holds_is_ruled_out():
    for deal in (deal for seed in range(30) for deal in in_play(seed)[::3]):
        for seat, could in CardTracker(mover(deal)).could.items():
            assert not mask(deal.cards.hands[seat]) & ~could
