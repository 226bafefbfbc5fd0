"""Where a new variant fails until the rules, the words, the rulebook, the bots and the coach all know it."""

import pytest

from prefgui.coach.hints import hint
from prefgui.coach.rulebook import pages
from prefgui.rules import VARIANTS, Parlance, Scoring, Step, preset
from prefgui.solver import COMPILED
from prefgui.words import Words, status, summary
from prefgui.words.scores import entry_line, headline
from tests.coach.sample_deals import decisions, heading_for, played

every_variant = pytest.mark.parametrize("variant", VARIANTS)


def test_every_stage_scoring_family_and_parlance_is_in_a_variant():
    tables = [variant.rules for variant in VARIANTS.values()]
    assert {step for rules in tables for step in rules.steps} == set(Step)
    assert {rules.scoring for rules in tables} == set(Scoring)
    assert {rules.parlance for rules in tables} == set(Parlance)


def deals_of(rules):
    """With random calls, so that the rarer stages come up, and one that everyone tries to pass."""
    return [*(played(rules, number, 0.3) for number in range(6)), played(rules, 0, 0, heading_for(None))]


@every_variant
def test_it_has_a_rulebook_and_words_for_every_move_and_payment(variant):
    rules = preset(variant)
    words = Words(rules=rules)
    assert {"auction", "defence", "play", "scoring", "worked"} <= {page.name for page in pages(rules)}
    assert summary.ladder(rules, words) and len(summary.payments(rules, words)) > 3
    for deal in deals_of(rules):
        assert words(headline(deal.table)) and all(words(entry_line(entry)) for entry in deal.entries())
        for position in decisions([deal]):
            assert words(status.prompt(position.view(position.table.decider)))


@every_variant
@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_bots_have_a_move_and_the_coach_a_reason_in_every_stage(variant, level):
    if level != "beginner" and not COMPILED:
        pytest.skip("the club player needs the compiled solver")
    rules = preset(variant)
    for position in {each.table.step: each for each in decisions(deals_of(rules))}.values():
        view = position.view(position.table.decider)
        advice = hint(view, 0, level)
        assert advice.move in view.legal
        assert len(view.legal) == 1 or Words(rules=rules)(advice.reason)
