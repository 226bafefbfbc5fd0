import pickle

import pytest

from prefgui import records
from prefgui.bots import offers
from prefgui.game import agreements
from prefgui.game.agreements import Proposal
from prefgui.rules.totals import possible_totals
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
    assert pickle.loads(pickle.dumps(answer)) == (None, (2,))


def test_a_deal_is_played_out_only_when_no_play_can_change_it():
    deal = deal_of(deals.TO_LEAD)
    assert agreements.foregone(deal) is None
    while len(deal.table.played) < 29:
        deal = deal.apply(deal.legal_moves()[0])
    assert agreements.foregone(deal) == list(deal.legal_moves())
