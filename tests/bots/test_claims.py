from random import Random

import pytest

from prefgui.bots.claims import foregone, holds, keeping
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.sampler import any_layout
from prefgui.rules import Refusal
from prefgui.rules.quotas import counted_tricks
from tests.bots.sampling.positions import in_play, mover, random_deal, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def reached(deal, seat, total):
    taken, contract = counted_tricks(deal.table, seat), deal.table.contract
    return taken <= total if contract.misere or deal.table.raspasy else taken >= total


def best_claim(view):
    avoiding = view.table.contract.misere or view.table.raspasy
    return next(total for total in (range(11) if avoiding else range(10, -1, -1)) if holds(view, total))


def survives(deal, seat, total):
    """Against every play by the others."""
    if deal.finished:
        return reached(deal, seat, total)
    moves = [keeping(mover(deal), total)] if deal.table.decider == seat else deal.legal_moves()
    return all(survives(deal.apply(move), seat, total) for move in moves)


def forced(deal, seat, total):
    if deal.finished:
        return reached(deal, seat, total)
    choose = any if deal.table.decider == seat else all
    return choose(forced(deal.apply(move), seat, total) for move in deal.legal_moves())


def endings(seeds, tricks):
    for seed in seeds:
        late = [deal for deal in in_play(seed) if len(deal.table.tricks) == 10 - tricks]
        if late:
            yield Random(seed).choice(late)


def test_a_granted_claim_survives_every_play_in_every_layout_tried():
    rng = Random(1)
    for deal in endings(range(50), 3):
        view = mover(deal)
        knowledge, total = Knowledge.of(view), best_claim(view)
        for cards in (deal.cards, *(knowledge.cards(any_layout(knowledge, rng)) for _ in range(2))):
            assert survives(view.supposing(cards), view.seat, total)


def test_with_open_cards_every_true_claim_is_granted():
    for deal in endings(range(50, 80), 3):
        seat = deal.table.decider
        for total in range(11):
            assert holds(deal.open_view(seat), total) == forced(deal, seat, total)


def test_an_early_claim_can_be_played_out():
    rng = Random(2)
    for deal in endings(range(80, 100), 6):
        seat, total = deal.table.decider, best_claim(mover(deal))
        while not deal.finished:
            own = deal.table.decider == seat
            deal = deal.apply(keeping(mover(deal), total) if own else rng.choice(deal.legal_moves()))
        assert reached(deal, seat, total)


def test_top_trumps_and_aces_are_claimed_before_the_first_lead():
    view = mover(told("austrian", HANDS, HEARTS))
    assert holds(view, 7)
    assert not holds(view, 8)


def test_a_claim_that_rests_on_the_trumps_breaking_is_refused_although_they_do():
    deal = told("austrian", ("A AKQ 87 AK98", "987 JT AKQ QJ", "KQJT 987 J T7"), HEARTS.replace("7D,8D", "9D,TD"))
    assert holds(deal.open_view(0), 8)
    assert not holds(deal.view(0), 8)
    with pytest.raises(Refusal):
        keeping(deal.view(0), 11)


def test_a_misere_is_claimed_only_if_it_has_no_hole():
    moves = "pass bid:misere pass discard:AD,KD declare:misere"
    safe = told("sochi", ("AK AKQ QJT AK", "J987 987 7 87", "QT JT 98 QJT9"), moves + " AC")
    holed = told("sochi", ("AKQT AK 7 AKQ", "J987 987 9 87", "- QJT QJT8 JT9"), moves + " AC")
    assert holds(mover(safe), 0)
    assert not holds(mover(holed), 0)


def test_nothing_is_claimed_or_foregone_before_the_play():
    deal = random_deal(0)[0]
    assert not holds(mover(deal), 0)
    assert not foregone(deal)


def settlements(deal):
    if deal.finished:
        return {tuple((entry.account, entry.seat, entry.amount, entry.other) for entry in deal.entries())}
    return set().union(*(settlements(deal.apply(move)) for move in deal.legal_moves()))


def test_an_ending_is_foregone_just_when_all_play_settles_alike():
    answers = [(foregone(deal), len(settlements(deal)) == 1) for deal in endings(range(100, 150), 3)]
    assert {truth for _, truth in answers} == {True, False}
    assert all(answer == truth for answer, truth in answers)


def test_a_host_claims_the_tricks_of_the_guest_too():
    calls = "hand:4 pass pass declare:hearts play home invite start"
    deal = told("austrian", HANDS, f"{calls} 7C 8C AC QD 7D KD", "invite=yes")
    assert deal.table.won == (0, 1, 1) and deal.table.turn == 1
    assert holds(mover(deal), 2)
