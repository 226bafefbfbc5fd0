"""The bots and the hints allow for a declarer who is known to be careful or bold."""

import statistics

from prefgui.bots.expert import expert
from prefgui.bots.reputations import with_reputations
from prefgui.game.game import Game
from prefgui.game.practice.played_deal import PlayedDeal
from prefgui.game.screen import Screen
from prefgui.records import Player
from prefgui.rules import Call, preset
from tests.bots.sampling.positions import mover, told

HANDS = "AKJ8 7 8 KQJT", "T97 QJT9 JT9 -", "Q AK8 AKQ7 87"
NINE = told("sochi", HANDS, "bid:6S pass pass discard:7S,8D declare:9H")
PLAYERS = Player("Ann"), Player("", "club", "bold"), Player("", "expert", "careful")


def test_a_bold_nine_gives_a_whister_a_trick_more_often_than_a_careful_one():
    def chance(temperament):
        view = mover(with_reputations(NINE, (Player("", "club", temperament), Player(), Player())))
        return statistics.fmean(expert(view, seed).chances[Call.WHIST] for seed in range(4))

    assert chance("careful") + 0.05 < chance("bold")


def test_a_person_and_an_expert_have_no_reputation():
    assert with_reputations(NINE, PLAYERS).table.reputations == ("", "bold", "")
    assert with_reputations(NINE, PLAYERS[:1] * 3) is NINE


def test_reputations_last_through_the_deal_and_back_to_its_start():
    later = with_reputations(NINE, PLAYERS).apply(Call.WHIST)
    assert {each.table.reputations for each in (later, *later.positions())} == {("", "bold", "")}


def test_the_hint_and_the_verdict_know_the_same_of_the_players_and_the_record_is_unchanged():
    game = Game.new(preset("austrian"), PLAYERS, 7)
    assert Screen(game).own_view.table.reputations == game.view(1).table.reputations == ("", "bold", "")
    while not game.deal.finished:
        game.play(game.deal.legal_moves()[0])
    assert PlayedDeal.of(game.record, 0).as_known.table.reputations == ("", "bold", "")
    assert game.deal.table.reputations == ()
