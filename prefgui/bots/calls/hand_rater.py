"""Rating a hand by the networks alone: which contract, after which discard, and what that is worth."""

import math
from typing import NamedTuple

from prefgui.bots.calls.forecast import rated
from prefgui.bots.calls.play_kinds import PlayKind, likely_discards
from prefgui.bots.calls.table_model import ContractPlan, TableModel
from prefgui.bots.calls.value_network import Estimate, network

KINDS_TRIED = 3  # once the talon is seen, discards are tried for only so many kinds of play


class ContractChoice(NamedTuple):
    """A contract and the cards kept for it. These compare by worth."""

    worth: float
    number: int  # in `rules.contracts`
    hand: int  # the ten cards to be played


def worth(plan: ContractPlan, own: Estimate) -> float:
    """Roughly what the declarer gains with a hand rated so."""
    return plan.tree.worth(own.centre + plan.optimism, own.spread)


class HandRater:
    """Rates the ten cards that a seat was dealt, and caches the answers."""

    def __init__(self, model: TableModel, seat: int, hand: int) -> None:
        self._model, self._seat, self.hand = model, seat, hand
        self._ratings: dict[PlayKind, Estimate] = {}
        self._worths: dict[bool, list[float]] = {}
        self._choices: dict[tuple[int, ...], ContractChoice] = {}
        self._exchanged: dict[tuple[PlayKind, int], tuple[Estimate, int]] = {}

    def worths(self, from_hand: bool) -> list[float]:
        """The expected gain in each of `rules.contracts`: from the hand, or with a talon not yet seen."""
        if from_hand not in self._worths:
            plans = self._model.plans(self._seat, from_hand)
            self._worths[from_hand] = [worth(plan, self._promise(plan, from_hand)) for plan in plans]
        return self._worths[from_hand]

    def chance(self, number: int, target: int) -> float:
        """Roughly the chance of so many tricks in one of `rules.contracts`, with a talon not yet seen."""
        plan = self._model.plans(self._seat, False)[number]
        centre, spread = self._promise(plan, False)
        return sum(Estimate(centre + plan.optimism, spread).chances(plan.kind.top_score)[target:])

    def _promise(self, plan: ContractPlan, from_hand: bool) -> Estimate:
        kind = plan.kind
        if kind not in self._ratings:
            self._ratings[kind] = rated(kind, self.hand, plan.conditions._replace(exchanged=False))
        own = self._ratings[kind]
        if from_hand:
            return own
        base, slope, spread = network(kind.name).talon
        return Estimate(base + slope * own.centre, math.hypot(own.spread, spread))

    def best_contract(self, numbers: tuple[int, ...], talon: int) -> ContractChoice:
        """The best of some contracts, with this talon or, if it is 0, from the hand."""
        key = talon, *numbers
        if key not in self._choices:
            self._choices[key] = self._find_best(numbers, talon)
        return self._choices[key]

    def _find_best(self, numbers: tuple[int, ...], talon: int) -> ContractChoice:
        worths = self.worths(not talon)
        ranked = sorted(numbers, key=worths.__getitem__, reverse=True)
        if not talon:
            return ContractChoice(worths[ranked[0]], ranked[0], self.hand)
        plans, kinds, choices = self._model.plans(self._seat, False), list[PlayKind](), []
        for number in ranked:
            plan = plans[number]
            if len(kinds) < KINDS_TRIED and plan.kind not in kinds:
                kinds.append(plan.kind)
            if plan.kind in kinds:
                own, kept = self._exchange(plan, talon, plans[ranked[0]])
                choices.append(ContractChoice(worth(plan, own), number, kept))
        return max(choices)

    def _exchange(self, plan: ContractPlan, talon: int, favourite: ContractPlan) -> tuple[Estimate, int]:
        kind, conditions = plan.kind, plan.conditions
        if (kind, talon) not in self._exchanged:
            if self._model.rules.discard_first:
                eights = [self.hand ^ pair for pair in likely_discards(favourite.kind, self.hand)] or [self.hand]
                tens = [max(eights, key=lambda eight: rated(favourite.kind, eight, conditions)) | talon]
            else:
                tens = [(self.hand | talon) ^ pair for pair in likely_discards(kind, self.hand | talon)]
            self._exchanged[kind, talon] = max((rated(kind, ten, conditions), ten) for ten in tens)
        return self._exchanged[kind, talon]
