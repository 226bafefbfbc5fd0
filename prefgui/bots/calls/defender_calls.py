"""The calls between the declaration and the first lead: going home, whisting, inviting, doubling and the last word."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from prefgui.bots.calls.defence_tree import DefenceNode
from prefgui.bots.calls.forecast import ContractForecast
from prefgui.bots.calls.prices import Expectation, mean
from prefgui.bots.calls.table_model import ContractPlan, model_of
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.rules import Call, Cards, Move, Phase, Strain, View
from prefgui.rules.cards import mask

PHASES = Phase.DEFENCE, Phase.DOUBLING, Phase.LAST_WORD
CAUTION = 0.25  # of an easy win, that a doubling must gain: the other side knows its own cards, and may double again


class DefenceCase(NamedTuple):
    """One layout, at one node of the defence tree."""

    plan: ContractPlan
    forecast: ContractForecast
    node: DefenceNode
    weight: float

    def after(self, move: Move) -> "DefenceCase":
        return DefenceCase(self.plan, self.forecast, self.node.after[move], self.weight)


def weigh_defence_calls(view: View, layouts: Sequence[tuple[Cards, float]], exact: bool) -> dict[Move, Expectation]:
    table, model = view.table, model_of(view.table)
    assert table.turn is not None and table.declarer is not None and table.contract is not None
    number, cases, aside = view.rules.contracts.index(table.contract), [], 0.0
    for cards, weight in layouts:
        aces = model.aces(mask(cards.hands[table.declarer]), mask(cards.discard))
        plan = model.plans(table.declarer, table.from_hand, aces)[number]
        node = plan.tree.start
        for act in table.history:
            node = node.after[act.move] if act.phase in PHASES else node
        forecast = ContractForecast(
            plan, [mask(cards.hands[seat]) for seat in plan.seats], exact, bid_was_forced(table)
        )
        cases.append(DefenceCase(plan, forecast, node, weight))
        aside += weight * model.side_payments(table, cards.talon, table.contract)[table.turn]
    aside /= sum(case.weight for case in cases)
    results = _choices(cases, cases[0].node.place)
    caution = CAUTION * cases[0].plan.tree.easy_gain * 2 ** max(table.doublings)
    if table.contract.strain is Strain.SANS:  # all depends on the first lead, and on one unseen stopper
        caution *= 2 + 2 * max(table.doublings)
    costs: dict[Move, float] = {Call.CONTRA: caution, Call.RECONTRA: caution}
    return {move: result._replace(gain=result.gain + aside - costs.get(move, 0)) for move, result in results.items()}


def _choices(cases: Sequence[DefenceCase], place: int) -> dict[Move, Expectation]:
    node = cases[0].node
    return {
        move: (_expected if after.looked_at == node.looked_at else _after_looking)(
            [case.after(move) for case in cases], place
        )
        for move, after in node.after.items()
    }


def _after_looking(cases: Sequence[DefenceCase], place: int) -> Expectation:
    """The dealer will have seen a hand, and so can treat those that invite a whist apart from the others."""
    return _mean_of_groups(_by_expected_call(cases).values(), place)


def _expected(cases: Sequence[DefenceCase], place: int) -> Expectation:
    """The mean over layouts with the same calls so far. As `place` cannot tell which holds, it calls alike in all."""
    node = cases[0].node
    if node.prices:
        results = [case.forecast.result(case.plan, case.node, place) for case in cases]
        return mean(results, [case.weight for case in cases])
    if node.place == place:
        return max(_choices(cases, place).values())
    heard = _by_expected_call(cases)
    return _mean_of_groups([[case.after(move) for case in group] for move, group in heard.items()], place)


def _by_expected_call(cases: Sequence[DefenceCase]) -> dict[Move, list[DefenceCase]]:
    groups: dict[Move, list[DefenceCase]] = {}
    for case in cases:
        groups.setdefault(case.forecast.call(case.plan, case.node), []).append(case)
    return groups


def _mean_of_groups(groups: Collection[Sequence[DefenceCase]], place: int) -> Expectation:
    return mean([_expected(group, place) for group in groups], [sum(case.weight for case in group) for group in groups])
