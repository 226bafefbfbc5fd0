from random import Random

import pytest

from prefgui import records
from prefgui.bots import LEVELS, Advice, claims
from prefgui.game import jobs
from prefgui.rules import Phase
from tests.game.stages import move, new_game
from tests.ui import deals


def positions():
    """From seeded random play."""
    game, rng = new_game(deals=20), Random(1)
    while not game.over:
        move(game, rng)
        if not game.deal.finished:
            yield game.deal


def test_a_claim_that_holds_only_because_of_where_the_hidden_cards_lie_is_refused():
    lucky = [
        (deal, total)
        for deal in positions()
        if deal.table.phase is Phase.PLAY and len(deal.table.tricks) == 6 and deal.table.turn == deal.table.declarer
        for total in range(1, 11)
        if claims.holds(deal.open_view(deal.table.turn), total) and not claims.holds(deal.view(deal.table.turn), total)
    ]
    assert lucky
    assert [jobs.claim(deal, total) for deal, total in lucky] == [None] * len(lucky)


def test_a_granted_claim_is_played_out_to_its_tricks():
    deal = records.read(deals.TO_LEAD).match.deal
    for each in jobs.claim(deal, 6):
        deal = deal.apply(each)
    assert deal.finished
    assert deal.table.won[0] >= 6


def test_a_deal_is_played_out_only_when_no_play_can_change_it():
    assert jobs.foregone(records.read(deals.TO_LEAD).match.deal) is None
    last_card = next(deal for deal in positions() if len(deal.table.played) == 29)
    assert jobs.foregone(last_card) == list(last_card.legal_moves())


@pytest.mark.parametrize(
    ("level", "bot"), [*zip(LEVELS, LEVELS, strict=True), ("expret", "club"), ("os:abort", "club")]
)
def test_the_level_names_the_bot_and_an_unknown_one_plays_as_the_club_player(monkeypatch, level, bot):
    monkeypatch.setattr(jobs, "bot_named", lambda name: lambda view, seed: Advice((name, view, seed)))
    assert jobs.bot_move(level, "view", 7) == (bot, "view", 7)
