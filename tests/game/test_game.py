from datetime import datetime
from random import Random

from prefgui import records
from prefgui.game.game import Game
from prefgui.records import Player
from prefgui.rules import Card, possible_totals, preset
from tests.game.stages import move, new_game
from tests.ui import deals


def test_undo_passes_over_the_bots_moves_and_forced_ones():
    game = Game(records.read(deals.TO_FOLLOW_CLUBS + "moves: 7C KC TC 8C\n"))
    latest = game.match
    game.undo()
    assert game.match == records.read(deals.TO_FOLLOW_CLUBS).match
    assert records.read(records.write(game.record)).assisted == {0}
    game.redo()
    assert game.match == latest


def test_a_new_move_ends_the_redo():
    game = Game(records.read(deals.TO_LEAD + "moves: AH\n"))
    game.undo()
    game.play(Card.named("AS"))
    assert not game.can_redo


def test_undo_takes_back_a_settlement():
    game = Game(records.read(deals.TO_START + "moves: concede\n"))
    game.undo()
    assert game.match == records.read(deals.TO_START).match


def test_a_number_deals_the_same_cards_to_anyone():
    def cards(number, players):
        return Game.new(preset("austrian"), players, number).deal.cards

    assert cards(5, (Player(),) * 3) == cards(5, (Player("A", "expert"),) * 3) != cards(6, (Player(),) * 3)


def test_a_deal_stays_assisted_after_redo():
    game = Game(records.read(deals.TO_LEAD + "moves: AH\n"))
    game.undo()
    game.redo()
    assert game.record.assisted == {0}


def test_a_match_that_was_ended_cannot_be_taken_back():
    game = Game(records.read(deals.TO_START + "moves: concede\n"))
    assert game.can_undo
    game.stop()
    assert not game.can_undo


def test_practice_goes_back_no_further_than_where_it_began():
    record = records.read(deals.TO_LEAD)
    game = Game.practising(record.match.deal, record.players)
    assert not game.can_undo
    game.play(Card.named("AH"))
    assert game.can_undo


def test_each_position_has_a_seed_of_its_own_that_comes_back_with_it():
    game, rng, seeds = new_game(), Random(1), []
    while not game.over:
        seeds.append(game.seed)
        assert Game(game.record).seed == game.seed
        move(game, rng)
    assert len(set(seeds)) == len(seeds)


def test_undo_takes_back_an_agreement():
    game = Game(records.read(deals.TO_LEAD + "moves: AH\n"))
    before = game.match
    game.agree(possible_totals(game.deal.table)[0])
    agreed = game.match
    game.undo()
    assert game.match == before and agreed.settled
    game.redo()
    assert game.match == agreed


def test_the_last_lap_begins_once_and_survives_saving_and_undo():
    game = Game(records.read(deals.TO_LEAD.replace("deal 1", "last lap at: 2026-03-31T22:00\ndeal 1") + "moves: AH\n"))
    assert [game.check_time(datetime(2026, 3, 31, hour)) for hour in (21, 22, 23)] == [False, True, False]
    game.undo()
    assert records.read(records.write(game.record)).match.last_deal == 3


def test_the_dummy_is_no_person():
    assert Game.new(preset("sochi").changed(dummy=True), (Player(),) * 3).people == (0, 1)
