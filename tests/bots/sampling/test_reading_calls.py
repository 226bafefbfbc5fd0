"""What the fitted call model makes of telling calls."""

import statistics
from random import Random

import pytest

from prefgui.bots.calls.defender_calls import weigh_defence_calls
from prefgui.bots.calls.forecast import ContractForecast
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.expert import expert
from prefgui.bots.heuristics.strength import declaring_tricks, forced_tricks
from prefgui.bots.sampling import layouts
from prefgui.bots.sampling.call_model import CallModel, call_model
from prefgui.bots.sampling.clues import clues
from prefgui.rules import Call, Phase, Suit, preset
from prefgui.rules.cards import mask
from tests.bots.sampling.positions import mover, told

COLD_BETL = "987 - AJ97 T87", "AQT KJ9 KT A9", "KJ QT87 Q8 KQ"
BETL_DOUBLED = "bid:2 pass pass discard:AD,AS declare:misere accept contra"
NINE_HEARTS = "AKJ8 7 8 KQJT", "QT AKT98 AT 7", "97 QJ KQJ97 8"


def mean_of(view, measure):
    return sum(weight * measure(mask(cards.hands[0])) for cards, weight in layouts(view, Random(1), 300))


def test_a_betl_that_is_redoubled_is_not_doubled_again():
    view = mover(told("serbian", COLD_BETL, f"{BETL_DOUBLED} recontra"))
    advice = [expert(view, seed) for seed in range(4)]
    assert {each.move for each in advice} == {Call.ACCEPT}
    values = [each.values[Call.ACCEPT] for each in advice]
    assert max(values) < 0 and max(values) - min(values) < 0.5 * -min(values)


def test_a_redouble_promises_a_safer_betl_than_an_accepted_contra():
    redoubled, accepted = (told("serbian", COLD_BETL, f"{BETL_DOUBLED} {call}") for call in ("recontra", "accept"))
    assert mean_of(redoubled.view(2), forced_tricks) < 0.75 * mean_of(accepted.view(2), forced_tricks)


def test_the_chance_of_a_whist_against_a_nine_hardly_depends_on_the_seed():
    view = mover(told("sochi", NINE_HEARTS, "bid:6S bid:6C pass hold pass discard:7S,8D declare:9H"))
    chances = [expert(view, seed).chances[Call.WHIST] for seed in range(6)]
    assert max(chances) - min(chances) < 0.2


def test_each_level_promises_more_than_the_one_below():
    def promised(level):
        deal = told("sochi", NINE_HEARTS, f"bid:6S pass pass discard:7S,8D declare:{level}H")
        return mean_of(deal.view(2), lambda hand: declaring_tricks(hand, Suit.HEARTS))

    six, seven, eight, nine = map(promised, range(6, 10))
    assert six + 0.4 < seven < eight - 0.4 < nine - 0.8


def test_a_whister_expects_no_less_of_high_games_than_the_true_cards_give():
    pytest.importorskip("numpy", reason="fitting needs numpy, which does not load under Wine 8")
    from assets.networks import calls

    """The declarers are a mix of timid and bold players whom the fit has not met."""
    rng, gaps, weights = Random("not fitted to"), [], []
    for deal, weight in calls.positions(preset("sochi"), 350, rng):
        if deal.table.contract and deal.table.contract.level >= 7 and deal.table.acts(Phase.DEFENCE):
            first = next(early for early in deal.positions() if early.table.phase is Phase.DEFENCE)
            view = mover(first)
            guessed, true = (
                weigh_defence_calls(view, cards, False)[Call.WHIST].made
                for cards in (layouts(view, rng, 12), [(first.cards, 1)])
            )
            gaps.append(guessed - true)
            weights.append(weight)
    assert len(gaps) > 120 and -0.04 < statistics.fmean(gaps, weights) < 0.1  # luck alone is worth about 0.06


@pytest.mark.parametrize("variant", ["austrian-1829", "american", "croatian", "sochi"])
def test_the_shipped_model_was_fitted_to_the_present_clues(variant):
    pytest.importorskip("numpy", reason="fitting needs numpy, which does not load under Wine 8")
    from assets.networks import calls

    rules = preset(variant)
    told_of = [clue for deal, _ in calls.positions(rules, 15, Random(1)) for clue in clues(deal.table, range(3), True)]
    rows = [name in call_model().rows for clue in told_of for name in clue.rows]
    assert rows and statistics.fmean(rows) > 0.9


def test_a_short_fit_learns_that_the_declarer_has_the_trumps(monkeypatch):
    pytest.importorskip("numpy", reason="fitting needs numpy, which does not load under Wine 8")
    from assets.networks import calls

    monkeypatch.setattr(calls, "BATCH", 64)
    fit = calls.CallFit([calls.example_of(*found) for found in calls.positions(preset("austrian"), 150, Random(1))])
    fit.run(120)
    model = CallModel(fit.fitted())
    monkeypatch.setattr("prefgui.bots.sampling.sampler.call_model", lambda: model)
    view = told("austrian", NINE_HEARTS, "bid:1 pass pass discard:7S,8D declare:hearts").view(2)
    assert mean_of(view, lambda hand: (hand >> 24).bit_count()) > 3.6  # 3.2 at random


def test_a_weak_games_chance_allows_for_defenders_who_stay_home_but_its_value_does_not():
    hands = "A8 K8 KJT8 QJ", "K97 AT9 97 98", "QJT QJ A AKT7"
    deal = told("austrian", hands, "hand:1 pass pass declare:diamonds")
    plan = model_of(deal.table).plans(0, True)[deal.table.rules.contracts.index(deal.table.contract)]
    differences = []
    for cards, _ in layouts(deal.view(0), Random(1), 40):
        forecast, node = ContractForecast(plan, [mask(hand) for hand in cards.hands], False, False), plan.tree.start
        while node.prices is None:
            node = node.after[forecast.call(plan, node)]
        stated, sensed = forecast.result(plan, plan.tree.start, 0), forecast.result(plan, node, 0)
        assert stated.gain == sensed.gain
        differences.append(stated.made - sensed.made)
    assert statistics.fmean(differences) > 0.05
