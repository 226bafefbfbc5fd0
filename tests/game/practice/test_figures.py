from datetime import date, timedelta

import pytest

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.exercises import Exercise, due
from prefgui.game.practice.figures import figures
from prefgui.game.practice.judged_deals import JudgedDeal, RightOutOf
from prefgui.game.practice.people import Person

ME, TODAY = Person("Ana"), date(2026, 3, 1)


def deal(index, person=ME, variant="sochi", result=0, expert=0, **counts):
    counts = {Skill(name): RightOutOf(*count) for name, count in counts.items()}
    return JudgedDeal(person, str(index), 0, index, variant, counts, result, expert)


def of(*deals):
    return figures(ME, deals, [], [], TODAY)


def test_an_exercise_returns_at_growing_intervals_and_a_miss_starts_it_afresh():
    exercise = Exercise(ME, "", TODAY).answered(True, TODAY)
    assert exercise.answered(True, TODAY) == exercise and not due([exercise], ME, TODAY)
    second = exercise.answered(True, TODAY + timedelta(1))
    assert second.due == TODAY + timedelta(4) and not second.learnt
    assert second.answered(True, second.due).learnt
    missed = second.answered(False, second.due)
    assert (missed.streak, missed.misses) == (0, 1) and due([missed], ME, second.due) == [missed]
    assert not due([missed], Person("Bo"), second.due)


def test_an_exercise_dated_by_a_wrong_clock_is_not_lost():
    assert Exercise(ME, "", date(2099, 1, 1)).is_due(TODAY)


def test_few_decisions_give_no_percentage_and_no_weakest_skill():
    found = of(deal(0, bidding=(1, 9), defending=(10, 10)), deal(1, Person("Bo"), bidding=(0, 50)))
    assert not found.skills[Skill.BIDDING].known and found.weakest is None and found.deals == 1


@pytest.mark.parametrize(("bidding", "certain"), [((8, 10), False), ((60, 100), True)])
def test_the_weakest_skill_is_certain_only_with_enough_decisions(bidding, certain):
    found = of(deal(0, bidding=bidding, defending=(18, 20)))
    assert found.weakest is Skill.BIDDING and found.weakest_is_certain == certain


def test_accuracy_is_recent_and_its_trend_runs_in_time():
    accuracy = of(*(deal(n, bidding=(5 if n < 10 else 9, 10)) for n in reversed(range(20)))).skills[Skill.BIDDING]
    assert accuracy.recent == (90, 100)
    assert [run.share for run in accuracy.trend] == [0.5] * 5 + [0.9] * 5
    assert accuracy.interval == pytest.approx((0.826, 0.945), abs=0.001)


def test_results_are_compared_by_variant_with_a_margin_from_ten_deals():
    deals = [deal(n, result=n % 2 * 4, expert=5) for n in range(10)]
    austrian, sochi = of(*deals, deal(10, variant="austrian", result=3), deal(11, expert=None)).against_expert
    assert (austrian.deals, austrian.gap, austrian.margin) == (1, 3, None)
    assert (sochi.deals, sochi.result, sochi.expert, sochi.running[-1]) == (10, 20, 50, -30)
    assert sochi.margin == pytest.approx(1.508, abs=0.01)
