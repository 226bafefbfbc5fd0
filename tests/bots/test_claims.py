from random import Random

import pytest

from prefgui.bots.claims import SureTricks, foregone, sure_tricks
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.sampler import any_layout
from prefgui.rules import Refusal
from tests.bots.sampling.positions import in_play, mover, random_deal, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def forced(deal, seat, sure):
    """Whether a seat, with the hands that it counts on, can keep to what it is sure of against every play."""
    table = deal.table
    if deal.finished:
        return not sure.beats(table.won)
    catching = sure.seats == (table.declarer,) != (seat,)
    own = table.decider == seat or (catching and table.decider != table.declarer)
    return (any if own else all)(forced(deal.apply(move), seat, sure) for move in deal.legal_moves())


def endings(seeds, tricks):
    for seed in seeds:
        late = [deal for deal in in_play(seed) if len(deal.table.tricks) == 10 - tricks]
        if late:
            yield Random(seed).choice(late)


def test_sure_tricks_can_be_forced_in_every_layout_tried():
    rng = Random(1)
    for deal in endings(range(40), 3):
        for view in map(deal.view, deal.table.playing):
            knowledge, sure = Knowledge.of(view), sure_tricks(view)
            for cards in (deal.cards, knowledge.cards(any_layout(knowledge, rng))):
                assert forced(view.supposing(cards), view.seat, sure)


def test_with_open_cards_no_further_trick_can_be_forced():
    for deal in endings(range(50, 90), 3):
        seat, table = deal.table.decider, deal.table
        if table.raspasy or table.contract.ordinary or table.contract.misere:
            sure = sure_tricks(deal.open_view(seat))
            assert not forced(deal, seat, sure._replace(tricks=sure.tricks + (-1 if sure.at_most else 1)))


def test_top_trumps_and_aces_are_sure_before_the_first_lead():
    assert sure_tricks(mover(told("austrian", HANDS, HEARTS))) == SureTricks((0,), 7)


def test_a_trick_that_rests_on_the_trumps_breaking_is_not_sure_although_they_do():
    deal = told("austrian", ("A AKQ 87 AK98", "987 JT AKQ QJ", "KQJT 987 J T7"), HEARTS.replace("7D,8D", "9D,TD"))
    assert sure_tricks(deal.open_view(0)).tricks >= 8 > sure_tricks(deal.view(0)).tricks


def test_nothing_is_sure_or_foregone_before_the_play():
    deal = random_deal(0)[0]
    with pytest.raises(Refusal):
        sure_tricks(mover(deal))
    assert not foregone(deal)


def settlements(deal):
    if deal.finished:
        return {tuple((entry.account, entry.seat, entry.amount, entry.other) for entry in deal.entries())}
    return set().union(*(settlements(deal.apply(move)) for move in deal.legal_moves()))


def test_an_ending_is_foregone_just_when_all_play_settles_alike():
    answers = [(foregone(deal), len(settlements(deal)) == 1) for deal in endings(range(100, 150), 3)]
    assert {truth for _, truth in answers} == {True, False}
    assert all(answer == truth for answer, truth in answers)


def test_a_host_counts_the_tricks_of_the_guest_too():
    calls = "hand:4 pass pass declare:hearts play home invite start"
    deal = told("austrian", HANDS, f"{calls} 7C 8C AC QD 7D KD", "invite=yes")
    assert deal.table.won == (0, 1, 1) and deal.table.turn == 1
    assert sure_tricks(mover(deal)).seats == (1, 2)
