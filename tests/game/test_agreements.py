from random import Random

import pytest

from prefgui import records
from prefgui.bots import offers
from prefgui.game import agreements
from prefgui.game.agreements import Proposal
from prefgui.game.game import Game
from prefgui.game.settings import rules_from_text
from prefgui.records import Player
from prefgui.rules import VARIANTS, Phase
from prefgui.rules.totals import possible_totals
from prefgui.ui.controllers.agreement_words import offer_words
from prefgui.words import Words
from tests.ui import deals


def deal_of(text):
    return records.read(text).match.deal


def test_a_result_is_offered_by_the_declarers_tricks_whoever_offers():
    table = deal_of(deals.TO_FOLLOW_CLUBS).table
    for proposer in range(3):
        offered = agreements.results_by_tricks(table, proposer)
        assert list(offered) == list(range(9, -1, -1))
        assert sorted(totals for results in offered.values() for totals in results) == list(possible_totals(table))


def test_shares_that_are_scored_alike_are_one_choice():
    lone = deal_of(deals.SEVEN_COLD).table
    assert len(agreements.differently_scored(lone, agreements.results_by_tricks(lone, 0)[7])) == 1
    both = deal_of(deals.TO_LEAD).table
    assert len(agreements.differently_scored(both, agreements.results_by_tricks(both, 0)[7])) == 4


@pytest.mark.parametrize(("tricks", "warned"), [(7, False), (6, True), (2, True)])
def test_a_proposer_is_warned_who_is_sure_of_more(tricks, warned):
    deal = deal_of(deals.SEVEN_COLD)
    proposal = Proposal(0, agreements.results_by_tricks(deal.table, 0)[tricks])
    assert agreements.sure_of_more(deal.view(0), proposal) == (((0,), 7, False) if warned else None)


def test_each_judge_is_asked_with_the_view_that_it_was_given(monkeypatch):
    deal, asked = deal_of(deals.TO_LEAD), []
    monkeypatch.setattr(offers, "first_accepted", lambda results, views, *_: asked.extend(views))
    monkeypatch.setattr(offers, "accepts", lambda view, *_: view.seat == 1)
    judges = {seat: deal.view(seat) for seat in (1, 2)}
    answer = agreements.answer(deal.view(0), Proposal(0, ((10, 0, 0),)), judges, 0)
    assert asked == list(judges.values())
    assert answer == (None, (2,))


def test_a_deal_is_played_out_only_when_no_play_can_change_it():
    deal = deal_of(deals.TO_LEAD)
    assert agreements.foregone(deal) is None
    while len(deal.table.played) < 29:
        deal = deal.apply(deal.legal_moves()[0])
    assert agreements.foregone(deal) == list(deal.legal_moves())


@pytest.mark.parametrize(
    "rules", [*VARIANTS, "sochi dummy=yes", "sochi players=4 dealer_whists=yes", "prefa polles=yes"]
)
def test_every_offer_has_its_own_words_and_whatever_the_bots_accept_can_be_agreed(rules):
    rules, rng, judged = rules_from_text(rules), Random(1), 0
    while judged < 3:
        game = Game.new(rules, (Player(),) * rules.players, rng.randrange(1, 9999))
        cards = rng.randrange(6, 24)
        while not game.deal.finished and len(game.deal.table.played) < cards:
            legal = game.deal.legal_moves()
            game.play(rng.choice(legal[:2] if rng.random() < 0.7 else legal))
        deal, table, seat = game.deal, game.deal.table, game.deal.table.decider
        if table.phase is not Phase.PLAY:
            continue
        judged += 1
        offered = list(agreements.results_by_tricks(table, seat).values())
        assert len({Words()(offer_words(table, seat, results[0])) for results in offered}) == len(offered) > 0
        bots = {other: deal.view(other) for other in agreements.stakeholders(table) if other != seat}
        proposal = Proposal(seat, rng.choice(offered))
        agreements.sure_of_more(deal.view(seat), proposal)
        answer = agreements.answer(deal.view(seat), proposal, bots, 0)
        assert answer.totals in proposal.results or answer.refusing
        if own := agreements.bots_proposal(bots, 0):
            assert deal.agree(own.results[0]).finished
