"""Whole hints at every kind of decision. Made-up values stand in for the simulation, so that there can be thousands."""

import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.sampling import layouts
from prefgui.coach import costs
from prefgui.coach.hints import blunder, hint
from prefgui.rules import Bid, Call, Card, Discard, Refusal
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import TABLES, decisions, mentioned, played, typed

needs_the_expert = pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"
IN_HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def view_after(moves):
    deal = typed("austrian", HANDS, "7S TC", moves)
    return deal.view(deal.table.decider)


@needs_the_expert
@pytest.mark.parametrize("rules", TABLES[::2], ids=lambda rules: rules.variant)
def test_a_real_hint_values_every_move_and_ignores_the_hidden_cards(rules):
    lasts = {}
    for deal in reversed(decisions([played(rules, 1, 0), played(rules, 2, 0)])):
        if len(deal.legal_moves()) > 1:
            lasts.setdefault(deal.table.phase, deal)
    for deal in lasts.values():
        view = deal.view(deal.table.decider)
        advice = hint(view, 5, "club")
        assert advice.move in view.legal and set(advice.values) == set(view.legal) and Words()(advice.reason)
        assert blunder(view, advice, advice.move) is None
    (other, _), *_ = layouts(view, random.Random(2), 1)
    assert pickle.loads(pickle.dumps(hint(view.supposing(other).view(view.seat), 5, "club"))) == advice


def test_a_beginners_hint_is_its_rule_of_thumb_and_warns_of_nothing():
    view = view_after(IN_HEARTS)
    advice = hint(view, 0, "beginner")
    assert advice.reason and not advice.values and not any(blunder(view, advice, move) for move in view.legal)


def test_a_seat_with_nothing_to_decide_is_refused():
    with pytest.raises(Refusal):
        hint(typed("austrian", HANDS, "7S TC", "").view(1), 0)


@needs_the_expert
def test_a_blunder_is_warned_of_with_its_cause_but_without_the_better_move():
    hands = "AH KH QH JH 9H 8H 7H 8D 7D 7C", "AS KS 9S 8S 7S AD AC 9D 9C 8C", "TH QS JS TS KD QD JD KC QC JC"
    view = typed("austrian", hands, "TD TC", "hand:4 pass pass declare:hearts play home start AH").view(1)
    advice = hint(view, 0)
    warning = blunder(view, advice, Card.named("AD"))
    assert "Keep the ace of diamonds: no opponent in play has a higher diamond." in Words()(warning)
    assert advice.move not in mentioned(warning, Card) and blunder(view, advice, Card.named("7S")) is None


@needs_the_expert
def test_a_ruinous_discard_is_a_blunder_and_a_fair_one_is_not():
    view = view_after("bid:4 pass pass")
    advice = hint(view, 0)
    assert "clearly better move" in Words()(blunder(view, advice, Discard.of(*map(Card.named, ("AH", "KH")))))
    assert blunder(view, advice, Discard.of(*map(Card.named, ("7D", "8D")))) is None


def test_a_guests_stake_is_the_hosts():
    deal = typed("balkan", HANDS, "7S TC", "bid:4 pass pass discard:7D,8D declare:hearts play home invite start AH")
    assert costs.swing(deal.view(2)) == costs.swing(deal.view(1))


def test_the_warning_loads_none_of_the_bots_thinking():
    script = "import sys, prefgui.coach.hints, prefgui.coach.conventions; sys.exit('prefgui.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


def test_passing_is_no_blunder_against_a_bluff():
    view = view_after("")
    bid = next(move for move in view.legal if isinstance(move, Bid))
    bluff, sound = (Advice(bid, None, {bid: 0, Call.PASS: -20}, {bid: chance}) for chance in (0.2, 0.8))
    assert blunder(view, bluff, Call.PASS) is None and blunder(view, sound, Call.PASS)
    hands = "AC 7C TS 8S 7S QD 8D 7D KH 7H", "TC 9C 8C JS KD TD 9D QH JH TH", "KC QC JC AS KS QS AD JD AH 8H"
    assert blunder(typed("austrian", hands, "9S 9H", "").view(0), sound, Call.PASS) is None
