"""Entering deals without cards, correcting them, and the last lap."""

from random import Random

import pytest

from prefgui.rules import RASPASY, Bid, Call, CardlessDeal, Contract, Refusal, Strain
from prefgui.rules.correcting import DealNoLongerFits, corrected
from prefgui.rules.deal_form import DealForm, NoGame
from prefgui.words import Words
from tests.rules.random_matches import random_cardless_deal
from tests.rules.scripted_deals import match_of, told

SIX, SEVEN = Contract(Strain.SPADES, 6), Contract(Strain.HEARTS, 7)


def filled(match, *answers):
    form = DealForm.start(match)
    for answer in answers:
        form = form.answer(answer)
    return form


def entered(match, *answers):
    return match.scored(filled(match, *answers).deal)


def test_an_entered_deal_scores_as_the_same_deal_played():
    match = entered(match_of("sochi"), 0, Bid(SEVEN), Call.WHIST, Call.WHIST, 5, 3)
    assert match.standing == told("sochi", "bid:7H pass pass discard declare:7H whist whist", "5/3/2").standing


def test_only_what_can_be_is_offered():
    assert filled(match_of("austrian")).question.choices == (0, 1, 2)
    assert filled(match_of("sochi dummy=yes")).question.choices == (0, 1, NoGame.RASPASY)
    assert filled(match_of("viennese players=4")).question.choices == (0, 1, 2, NoGame.THROWN_IN)
    after_raspasy = entered(match_of("sochi"), NoGame.RASPASY, 3, 3)
    assert Bid(SIX) not in filled(after_raspasy, 0).question.choices
    form = filled(match_of("serbian"), 0, Bid(Contract(Strain.HEARTS)), Call.PLAY, Call.PLAY, Call.ACCEPT, Call.ACCEPT)
    assert form.question.choices == tuple(range(11))
    assert form.answer(2).answer(1).deal.tricks == (2, 1, 4)  # play stops at the defenders' fifth
    with pytest.raises(Refusal):
        form.answer(11)


def test_a_correction_reckons_the_later_deals_anew():
    rng, match = Random(3), match_of("viennese")
    for _ in range(5):
        match = match.scored(random_cardless_deal(rng, match))
    match = told(match, "bid:4 pass pass discard declare:hearts play play start", "6/2/2")
    thrown_in = CardlessDeal(match.deals[1].table.dealer)
    expected = match.before(1).scored(thrown_in)
    for deal in match.deals[2:]:
        expected = expected.repeated(deal)
    changed = corrected(match, {1: thrown_in})
    assert changed == expected and changed.standing != match.standing
    assert corrected(changed, {1: match.deals[1].cardless}) == match


def test_a_later_deal_that_no_longer_fits_is_named():
    match = match_of("sochi")
    for _ in range(2):
        match = entered(match, 0, Bid(SIX), Call.PASS, Call.PASS)
    raspasy = CardlessDeal(2, contract=RASPASY, tricks=(3, 3, 4))
    with pytest.raises(DealNoLongerFits) as misfit:
        corrected(match, {0: raspasy})
    assert Words()(misfit.value.reason) == "deal 2 no longer fits: after raspasy the lowest game is 7"
    seven = filled(misfit.value.before, 0, Bid(SEVEN), Call.PASS, Call.PASS).deal
    assert corrected(match, {0: raspasy, 1: seven}).standing.pulya == (4, 0, 0)


@pytest.mark.parametrize(("players", "played", "last"), [(3, 0, 3), (3, 2, 3), (3, 3, 6), (3, 4, 6), (4, 5, 8)])
def test_after_the_last_lap_all_have_dealt_equally_often(players, played, last):
    match = match_of(f"serbian players={players}")
    while not match.over:
        match = entered(match.with_last_lap() if len(match.settled) >= played else match, NoGame.THROWN_IN)
    assert len(match.settled) == last
