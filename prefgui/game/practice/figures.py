"""One person's progress in figures, each with what it takes to say how far it can be trusted."""

import math
import statistics
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.exercises import DrillScore, Exercise
from prefgui.game.practice.judged_deals import JudgedDeal, RightOutOf
from prefgui.game.practice.people import Person
from prefgui.rules import VARIANTS

FEWEST_DECISIONS = 10  # for a percentage
RECENT = 100  # decisions that make the present accuracy
PERIOD, MOST_PERIODS = 20, 12  # the fewest decisions behind a point of a trend, and the most points
FEWEST_DEALS = 10  # for a comparison with the expert
MOST_POINTS = 100  # of its line
Z = 1.96  # standard errors in a 95% interval


class Accuracy(NamedTuple):
    recent: RightOutOf
    trend: tuple[RightOutOf, ...]  # the oldest first
    drills: RightOutOf

    @property
    def known(self) -> bool:
        return self.recent.total >= FEWEST_DECISIONS

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the recent share."""
        right, total = self.recent
        middle = (right + Z * Z / 2) / (total + Z * Z)
        half = Z * math.sqrt(right * (total - right) / total + Z * Z / 4) / (total + Z * Z)
        return max(middle - half, 0), min(middle + half, 1)


class AgainstExpert(NamedTuple):
    """In one variant, since each has its own unit."""

    variant: str
    deals: int
    result: float
    expert: float
    margin: float | None  # the half-width of a 95% interval for `gap`; None while there are too few deals
    running: tuple[float, ...]  # the difference so far, from 0 at the start

    @property
    def gap(self) -> float:
        """A deal, on average. It is negative for a person who is behind."""
        return (self.result - self.expert) / self.deals


class Figures(NamedTuple):
    deals: int
    skills: dict[Skill, Accuracy]
    against_expert: tuple[AgainstExpert, ...]  # the variant played last comes first
    due: int  # exercises
    later: int
    next_due: date | None  # of the later ones
    learnt: int

    @property
    def weakest(self) -> Skill | None:
        """The known skill with the lowest accuracy, if there are two to compare and it is not faultless."""
        known = {skill: each.recent.share for skill, each in self.skills.items() if each.known}
        return min(known, key=known.__getitem__) if len(known) > 1 and min(known.values()) < 1 else None

    @property
    def weakest_is_certain(self) -> bool:
        """Whether its interval lies wholly below the share of every other known skill."""
        weakest = self.weakest
        others = (each.recent.share for skill, each in self.skills.items() if each.known and skill is not weakest)
        return weakest is not None and self.skills[weakest].interval[1] < min(others)


def figures(
    person: Person,
    deals: Iterable[JudgedDeal],
    exercises: Iterable[Exercise],
    drills: Iterable[DrillScore],
    today: date,
) -> Figures:
    own = sorted((each for each in deals if each.person == person), key=lambda each: (each.began, each.index))
    drilled = {each.skill: RightOutOf(each.right, each.asked) for each in drills if each.person == person}
    skills = {skill: _accuracy(own, skill, drilled.get(skill, RightOutOf())) for skill in Skill}
    compared = [each for each in own if each.expert is not None and each.variant in VARIANTS]
    variants = dict.fromkeys(each.variant for each in reversed(compared))
    against = tuple(_against_expert([each for each in compared if each.variant == variant]) for variant in variants)
    mine = [each for each in exercises if each.person == person]
    due, learnt = sum(each.is_due(today) for each in mine), sum(each.learnt for each in mine)
    later = [each.due for each in mine if not (each.learnt or each.is_due(today))]
    return Figures(len(own), skills, against, due, len(later), min(later, default=None), learnt)


def _accuracy(deals: Sequence[JudgedDeal], skill: Skill, drills: RightOutOf) -> Accuracy:
    counts = [each.counts[skill] for each in deals if skill in each.counts]
    length = max(PERIOD, math.ceil(sum(count.total for count in counts) / MOST_PERIODS))
    trend = [run for run in _runs(counts, length) if run.total >= FEWEST_DECISIONS]
    return Accuracy(_runs(counts, RECENT)[-1], tuple(trend), drills)


def _runs(counts: Sequence[RightOutOf], length: int) -> list[RightOutOf]:
    """Whole deals added up, from the latest back, until each run has `length` decisions. The first may be short."""
    runs = [RightOutOf()]
    for count in reversed(counts):
        if runs[-1].total >= length:
            runs.append(RightOutOf())
        runs[-1] = runs[-1].plus(count)
    return runs[::-1]


def _against_expert(deals: Sequence[JudgedDeal]) -> AgainstExpert:
    result, gaps = sum(each.result for each in deals), [each.result - (each.expert or 0) for each in deals]
    margin = None
    if len(gaps) >= FEWEST_DEALS:
        student = Z + 2.7 / (len(gaps) - 1)  # within 0.01 of Student's t from nine degrees of freedom up
        margin = student * statistics.stdev(gaps) / math.sqrt(len(gaps))
    running = list(accumulate(gaps, initial=0.0))
    thinned = running[:: -math.ceil(len(running) / MOST_POINTS)][::-1]
    return AgainstExpert(deals[0].variant, len(deals), result, result - sum(gaps), margin, tuple(thinned))
