from random import Random

import pytest

from prefgui.game.draft import Draft, load_draft, save_draft
from prefgui.game.endgames import Endgame, completed, tricks_left
from prefgui.game.game import Game
from prefgui.records import Player
from prefgui.records.notation import read_cards
from prefgui.rules import VARIANTS, Contract, Strain, preset


def positions(rules):
    """Between two tricks, with all three hands in play."""
    for number in range(1, 99):
        game, rng = Game.new(rules, (Player(),) * rules.players, number), Random(number)
        tricks = rng.randint(2, 8)
        while not game.deal.finished and len(game.deal.table.tricks) < tricks:
            game.play(rng.choice(game.deal.legal_moves()))
        if not game.deal.finished and not game.deal.table.raspasy and len(game.deal.table.playing) == 3:
            yield game.deal


@pytest.mark.parametrize("rules", [*map(preset, VARIANTS), preset("sochi").changed(players=4)], ids=lambda r: r.variant)
def test_an_ending_of_real_play_is_reached_again_from_its_cards(rules):
    deal = next(positions(rules))
    table, draft = deal.table, Draft(rules, deal.table.dealer, (*(*deal.cards.hands, ())[:4], ()))
    assert tricks_left(draft) == 10 - len(table.tricks)
    whole = completed(draft, Endgame(table.declarer, table.contract, table.turn, table.won))
    found = whole.deal.table
    assert whole.deal.cards.hands == deal.cards.hands
    assert (found.declarer, found.contract, found.turn, found.won) == (
        table.declarer,
        table.contract,
        table.turn,
        table.won,
    )
    save_draft(whole)
    assert load_draft() == whole


def test_an_ending_that_no_play_leads_to_is_not_found(monkeypatch):
    monkeypatch.setattr("prefgui.game.endgames.EFFORT", 3000)
    hands = "7S 8S 9S 7C 8C 9C 7D 8D 7H", "TS JS QS TC JC QC 9D TD 8H", "KS KC JD QD KD 9H TH JH QH"
    draft = Draft(preset("sochi"), 2, (*map(read_cards, hands), (), ()))  # no suit has three cards left for a trick
    assert completed(draft, Endgame(0, Contract(Strain.SANS, 6), 0, (1, 0, 0))) is None
