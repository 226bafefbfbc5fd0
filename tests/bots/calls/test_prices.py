"""The value of a call is what the table would pay for it."""

from dataclasses import replace
from random import Random

import pytest

from prefgui.bots.calls import choose_call
from prefgui.bots.calls.auction import AuctionNode, AuctionRollout
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.play_kinds import play_kind_of
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.play import choose_card
from prefgui.rules import RASPASY, Call, Contract, Offer, Strain, preset
from prefgui.rules.cards import mask
from tests.bots.sampling.positions import mover, told

LOW, MIDDLING, HIGH = "987 987 87 87", "QJT JT JT9 T9", "AK AKQ KQ KQJ"
HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"


def values(deal):
    return choose_call(mover(deal), Random(1), 8, solve=False).values


def test_the_third_pass_gains_with_low_cards_and_loses_with_high_ones():
    low, high = (told("sochi", hands, "pass pass") for hands in ((HIGH, MIDDLING, LOW), (LOW, MIDDLING, HIGH)))
    assert values(low)[Call.PASS] > 0 > values(high)[Call.PASS]


def test_a_simulated_player_with_low_cards_expects_more_from_raspasy():
    deal = told("sochi", (LOW, MIDDLING, HIGH), "")
    model = model_of(deal.table)
    rollout = AuctionRollout(model, 0, HandRater(model, 0, mask(deal.cards.hands[0])), deal.cards, False)
    low, _, high = (rollout.pass_worth(AuctionNode(model, deal.table), seat) for seat in range(3))
    assert low > high


def with_marks(deal, *marks):
    return replace(deal, table=replace(deal.table, standing=replace(deal.table.standing, marks=marks)))


@pytest.mark.parametrize(("marks", "factor"), [((1, 0, 0), 2), ((2, 2, 2), 2), ((0, 1, 1), 1)])
def test_only_the_declarers_refa_mark_doubles_the_value_of_a_call(marks, factor):
    deal = told("croatian", HANDS, "bid:2 pass pass discard:7D,8D declare:hearts")
    plain = values(deal)
    assert all(plain.values())
    assert values(with_marks(deal, *marks)) == pytest.approx({move: factor * value for move, value in plain.items()})


def test_a_refa_mark_doubles_the_value_of_a_card():
    deal = told("croatian", HANDS, "bid:2 pass pass discard:7D,8D declare:hearts play play start")
    plain, marked = (choose_card(mover(each), Random(1), 4) for each in (deal, with_marks(deal, 1, 0, 0)))
    assert marked.values[plain.move] == pytest.approx(2 * plain.values[plain.move]) != 0


def test_the_declarer_counts_the_price_of_the_widow():
    cheap, dear = (told("american", HANDS, f"pass pass pass offer:{amount} pass pass") for amount in (1, 4))
    assert dear.table.history[3].move == Offer(4)
    assert max(values(cheap).values()) - max(values(dear).values()) == pytest.approx(2)  # 3, less a third of the pot


def test_every_strain_but_raspasy_has_a_kind_of_play():
    rules = preset("illustrated")
    kinds = {play_kind_of(Contract(strain), rules).name for strain in Strain if strain is not Strain.RASPASY}
    assert kinds == {"trumps", "sans", "misere", "slam", "uno"}
    with pytest.raises(NotImplementedError, match="cannot play raspasy"):
        play_kind_of(RASPASY, rules)
