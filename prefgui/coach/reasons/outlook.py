"""What turns a declarer's count into the chance: the play, the talon and the defenders who stay out."""

from dataclasses import replace
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from prefgui.bots.book.call_facts import target_of
from prefgui.bots.calls.forecast import ContractForecast
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.table_model import ContractPlan, model_of
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.bots.sampling import layouts
from prefgui.rules import Contract, Hand, View
from prefgui.rules.cards import mask

SAMPLES = 24
TRICKS_STRAY = NormalDist(0, 0.8)  # from their average


class Outlook(NamedTuple):
    tricks: float  # on average, as the cards are and against two defenders
    bare: float  # the chance then
    exchanged: float  # the chance after the talon, if it is still to come
    chance: float  # the same, with the defenders calling as they are expected to

    def ending_at(self, chance: float) -> "Outlook":
        """The same steps, leading up to a chance that is known better."""
        exchanged = max(chance - max(self.chance - self.exchanged, 0), 0)
        bare = exchanged if self.bare == self.exchanged else min(self.bare, exchanged)
        return Outlook(self.tricks + _tricks_for(bare) - _tricks_for(self.bare), bare, exchanged, chance)


def _tricks_for(chance: float) -> float:
    """How far above the target a hand with this chance is, on average. A nearly certain result tells no more."""
    return TRICKS_STRAY.inv_cdf(min(max(chance, 0.1), 0.9))


def outlook(view: View, hand: Hand, contract: Contract, from_hand: bool, choices: list[Contract], seed: int) -> Outlook:
    """For these ten cards. `choices` are the contracts that are open after a talon that is still to come, if one is."""
    table, seat, contracts = view.table, view.seat, view.rules.contracts
    assert seat is not None
    model, forced = model_of(table), table.declarer is not None and bid_was_forced(table)
    plans, rater = model.plans(seat, from_hand), HandRater(model, seat, mask(hand))
    totals, weights = [0.0] * len(Outlook._fields), 0.0

    def made(forecast: ContractForecast, plan: ContractPlan) -> float:
        least = target_of(table, plan.contract, from_hand) if plan.kind.ordinary else plan.kind.top_score
        return sum(forecast.odds(0, plan.tree.start.open).chances[least:])

    for cards, weight in layouts(replace(view, legal=()), Random(seed), SAMPLES):
        plan = plans[contracts.index(contract)]
        others = [mask(cards.hands[other]) for other in plan.seats[1:]]
        forecast = ContractForecast(plan, [mask(hand), *others], False, forced)
        tricks = sum(score * share for score, share in enumerate(forecast.odds(0, False).chances))
        bare = made(forecast, plan)
        if choices:
            choice = rater.best_contract(tuple(map(contracts.index, choices)), mask(cards.talon))
            plan = plans[choice.number]
            forecast = ContractForecast(plan, [choice.hand, *others], False, forced)
        result = forecast.result(plan, plan.tree.start, 0)
        found = tricks, bare, made(forecast, plan), result.made if result.tried else made(forecast, plan)
        totals, weights = [total + weight * each for total, each in zip(totals, found, strict=True)], weights + weight
    return Outlook(*(total / weights for total in totals))
