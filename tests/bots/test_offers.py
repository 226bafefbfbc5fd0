from random import Random

import pytest

from prefgui.bots import offers
from prefgui.bots.claims import SureTricks
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.sampler import any_layout
from prefgui.rules import Refusal
from prefgui.rules.totals import possible_totals
from tests.bots.sampling.positions import in_play, random_deal, told

COLD_SEVEN = "KQ7 KQ K AK97", "T8 J97 AQJ8 8", "AJ AT8 97 QJT"
SEVEN_HEARTS = "bid:6S pass pass discard:KD,TD declare:7H pass whist open AH 8H TH"
CLOSED = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"
MISERE = "pass bid:misere pass discard:AD,KD declare:misere AC"


def answer(deal, proposer, tricks, shown=True):
    """What the others agree to when the proposer names the declarer's total."""
    table, view = deal.table, deal.view(proposer)
    asked = [deal.view(seat) for seat in table.playing if table.plays_for(seat) == seat != proposer]
    results = offers.fair_results(view, table.declarer, tricks, 1)
    return offers.first_accepted(results, asked, 1, offers.sure_tricks(view) if shown else None)


def endings(seeds, left):
    for seed in seeds:
        if late := [deal for deal in in_play(seed) if len(deal.table.tricks) == 10 - left]:
            yield Random(seed).choice(late)


@pytest.mark.parametrize("shown", [True, False])
def test_a_cold_contract_with_open_cards_is_agreed_and_an_overtrick_is_not(shown):
    deal = told("sochi", COLD_SEVEN, SEVEN_HEARTS)
    assert answer(deal, 0, 7, shown) == (7, 0, 3)
    assert answer(deal, 0, 8, shown) is None


def test_a_declarer_who_offers_too_little_is_sure_of_more():
    deal = told("sochi", COLD_SEVEN, SEVEN_HEARTS)
    sure = offers.sure_tricks(deal.view(0))
    assert sure == SureTricks((0,), 7)
    assert sure.beats((6, 1, 3)) and not sure.beats((7, 0, 3))
    assert answer(deal, 2, 6) is None
    assert answer(deal, 2, 7) == (7, 0, 3)


def test_defenders_with_tricks_to_come_do_not_give_up_the_rest_even_if_that_would_cost_less():
    deal = told("austrian", CLOSED, HEARTS)
    assert answer(deal, 0, 10) is None
    assert not offers.accepts(deal.view(2), (10, 0, 0), 1)


def test_a_surprising_proof_wins_what_it_proves_and_no_more():
    view, proved = told("sochi", COLD_SEVEN, SEVEN_HEARTS).view(1), SureTricks((0,), 9)
    assert offers.accepts(view, (9, 0, 1), 1, proved)
    assert not offers.accepts(view, (10, 0, 0), 1, proved)


def test_a_whister_is_sure_of_the_tricks_of_both_hands():
    assert offers.sure_tricks(told("sochi", COLD_SEVEN, SEVEN_HEARTS).view(2)) == SureTricks((1, 2), 3)


def test_a_bot_offers_a_plain_result_with_open_cards_but_plays_closed_ones_on():
    assert offers.own_offer(told("sochi", COLD_SEVEN, SEVEN_HEARTS).view(0), 1) == (7, 0, 3)
    assert offers.own_offer(told("austrian", CLOSED, HEARTS).view(0), 1) is None


def test_with_closed_hands_the_rest_are_offered_once_they_are_certain_and_shown_they_are_accepted():
    deal = told("austrian", CLOSED, f"{HEARTS} 7C 8C AC 8S AS TS")
    assert offers.own_offer(deal.view(0), 1) is None
    deal = told("austrian", CLOSED, f"{HEARTS} 7C 8C AC 8S AS TS TC 9C KC 9S KS JS 7S QS 7H TD 9H 9D")
    assert offers.own_offer(deal.view(0), 1) == answer(deal, 0, 7) == (7, 0, 3)


def test_a_safe_misere_is_offered_and_a_caught_one_is_not_let_go():
    safe = told("sochi", ("AK AKQ QJT AK", "J987 987 7 87", "QT JT 98 QJT9"), MISERE)
    assert offers.own_offer(safe.view(1), 1)[1] == 0
    assert answer(safe, 1, 0) and not answer(safe, 0, 1)
    holed = told("sochi", ("AKQT AK 7 AKQ", "J987 987 9 87", "- QJT QJT8 JT9"), MISERE)
    assert offers.sure_tricks(holed.view(1)) == SureTricks((1,), 2, at_most=True)
    assert answer(holed, 1, 2) and not answer(holed, 1, 0)


def test_less_than_is_sure_is_never_accepted():
    tight = 0
    for deal in endings(range(40), 3):
        for seat in deal.table.playing:
            view = deal.view(seat)
            sure = offers.sure_tricks(view)
            worse = [totals for totals in possible_totals(deal.table) if sure.beats(totals)]
            assert offers.first_accepted(worse, [view], 1) is None
            tight += bool(worse)
    assert tight > 30


def test_a_bot_accepts_its_own_offer_which_play_could_count_up_to():
    made = 0
    for deal in endings(range(40, 120), 2):
        view = deal.view(deal.table.decider)
        if totals := offers.own_offer(view, 1):
            assert totals in possible_totals(deal.table) and offers.accepts(view, totals, 1)
            made += 1
    assert made > 10


def test_swapping_the_hidden_cards_changes_no_judgement():
    def judged(view):
        results = offers.fair_results(view, view.seat, view.table.won[view.seat] + 1, 3)
        accepted = offers.first_accepted(results, [view], 3)
        return offers.sure_tricks(view), results, accepted, offers.own_offer(view, 3)

    for deal in endings(range(120, 135), 5):
        for seat in deal.table.playing:
            knowledge = Knowledge.of(deal.view(seat))
            swapped = knowledge.view.supposing(knowledge.cards(any_layout(knowledge, Random(seat))))
            assert judged(swapped.view(seat)) == judged(deal.view(seat))


def test_nothing_is_judged_before_the_play():
    view = random_deal(0)[0].view(0)
    assert offers.own_offer(view, 1) is None
    with pytest.raises(Refusal):
        offers.accepts(view, (6, 2, 2), 1)
