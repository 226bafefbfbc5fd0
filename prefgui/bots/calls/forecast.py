"""How a contract will go in one layout of the cards, between players who do not see each other's."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from prefgui.bots.calls.calibration import CALIBRATIONS, Calibration, calibration_key
from prefgui.bots.calls.defence_tree import DefenceNode
from prefgui.bots.calls.play_kinds import PlayConditions, PlayKind, solved
from prefgui.bots.calls.prices import EVEN_SPLIT, Expectation, PlayOdds
from prefgui.bots.calls.table_model import ContractPlan
from prefgui.bots.calls.value_network import Estimate, hand_rows, layout_rows, nearest, network
from prefgui.bots.heuristics.holdings import guarded_tricks
from prefgui.bots.heuristics.strength import forced_tricks, sure_tricks
from prefgui.bots.masks import holdings
from prefgui.rules import TRICKS, Move, Suit

SURE_TRICK_DOUBT = 0.4  # without the solver: how much of the risk of falling short of the sure tricks is real
SPLIT_KEPT = 0.75  # how much of one defender's open-card lead over the other shows in real play
CLEAR_SPLIT = 0.3  # a network's spread below this counts as narrow
NARROW_SPLIT, WIDE_SPLIT = 0.3125, 0.4375  # only two spreads are used, so that few splits have to be priced


class ScoreBounds(NamedTuple):
    sure: int  # by the declarer's cards
    most: int  # that the defenders' trumps allow
    top: int  # of this kind of contract


def rated(kind: PlayKind, hand: int, conditions: PlayConditions) -> Estimate:
    """The open-card score that a declarer's ten cards promise."""
    return network(kind.name)(hand_rows(hand, kind.trump) + _rows(conditions))


@lru_cache(maxsize=64)
def _rows(conditions: PlayConditions) -> list[int]:
    return conditions.rows


@lru_cache(maxsize=256)
def sure_score(kind: PlayKind, hand: int, leading: bool) -> int:
    """The score that the declarer's cards make in any layout. It is counted, as a network never gives certainty."""
    if kind.name == "misere":
        return 0 if forced_tricks(hand) else kind.top_score
    tricks = sure_tricks(hand, None if kind.trump is None else Suit(kind.trump), leading)
    return tricks if kind.ordinary else int(kind.name != "uno" and tricks == TRICKS)


def calibrated_odds(
    estimate: Estimate, score: int | None, bounds: ScoreBounds, calibration: Calibration
) -> list[float]:
    """The chance of each score, from the network's guess and the solver's score, if there is one."""
    if score is None:
        moved = Estimate(
            estimate.centre + calibration.network_share * calibration.shift,
            estimate.spread + calibration.network_share * calibration.extra_spread,
        )
        return _chances(moved.rounded(), bounds, SURE_TRICK_DOUBT)
    chances = _chances(
        Estimate(estimate.centre + calibration.shift, estimate.spread + calibration.extra_spread).rounded(),
        ScoreBounds(min(bounds.sure, score), max(bounds.most, score), bounds.top),
        0,
    )
    return [
        calibration.network_share * share + (1 - calibration.network_share) * (other == score)
        for other, share in enumerate(chances)
    ]


@lru_cache(maxsize=4096)
def _chances(estimate: Estimate, bounds: ScoreBounds, doubt: float) -> list[float]:
    """The chance of each score. Scores below the sure one keep the share `doubt` of theirs, and it gets the rest."""
    chances, sure = [*estimate.chances(bounds.most), *[0.0] * (bounds.top - bounds.most)], min(bounds.sure, bounds.most)
    short = chances[:sure]
    return [*(doubt * share for share in short), chances[sure] + (1 - doubt) * sum(short), *chances[sure + 1 :]]


class ContractForecast:
    """Three hands, by place, in one game. With `exact` the solver is asked as well as the networks."""

    def __init__(self, plan: ContractPlan, hands: Sequence[int], exact: bool, forced: bool) -> None:
        self._plan, self._hands, self._exact, self._forced = plan, hands, exact, forced
        self._own = rated(plan.kind, hands[0], plan.conditions)
        self.sure = sure_score(plan.kind, hands[0], plan.conditions.leader == 0)
        self._strengths: dict[int, float] = {}
        self._judged: dict[int, tuple[Estimate, int | None, Estimate]] = {}
        self._odds: dict[tuple[int, bool], PlayOdds] = {}

    def result(self, plan: ContractPlan, node: DefenceNode, place: int) -> Expectation:
        """What a place can expect if from here on everyone makes the call expected of them.

        A declarer's gain allows for defenders who sense a weak hand, so that no bluff is counted on. The chance does
        not, as real defenders cannot.
        """
        end = self._end_of_calls(plan, node, sensing=True)
        result = self._expected(end, place)
        if place == 0 and plan.kind.ordinary and self._own.centre < plan.tree.target:
            return self._expected(self._end_of_calls(plan, node, sensing=False), place)._replace(gain=result.gain)
        return result

    def _end_of_calls(self, plan: ContractPlan, node: DefenceNode, sensing: bool) -> DefenceNode:
        while node.prices is None:
            node = node.after[self.call(plan, node, sensing)]
        return node

    def _expected(self, node: DefenceNode, place: int) -> Expectation:
        prices = node.prices
        assert prices is not None
        return prices.settled[place] if prices.settled else prices.expected(place, self.odds(prices.lone, node.open))

    def call(self, plan: ContractPlan, node: DefenceNode, sensing: bool = True) -> Move:
        """The call expected of the player who is to speak."""
        kind, place = plan.kind, node.hand
        if place == 0:
            return plan.tree.declarer_says(node, self._own)
        if place not in self._strengths:
            rows = hand_rows(self._hands[place], kind.trump)
            self._strengths[place] = network(f"{kind.name}-defender")(rows).centre if kind.ordinary else 0
        declarers = self._own.centre if sensing else TRICKS + 1
        return plan.tree.defender_says(node, self._strengths[place], declarers, self._forced)

    def odds(self, lone: int, faced: bool) -> PlayOdds:
        if (lone, faced) not in self._odds:
            kind = self._plan.kind
            estimate, score, split = self.judged(lone)
            calibration = CALIBRATIONS[calibration_key(kind, bool(lone), faced)]
            chances = calibrated_odds(estimate, score, self.bounds(lone), calibration)
            self._odds[lone, faced] = PlayOdds(chances, split)
        return self._odds[lone, faced]

    def bounds(self, lone: int) -> ScoreBounds:
        kind, lost = self._plan.kind, 0
        if kind.trump is not None:
            own, *others = (holdings(hand)[kind.trump] for hand in self._hands)
            lost = max(guarded_tricks(held, own) for held in ([others[lone - 1]] if lone else others))
        return ScoreBounds(self.sure, kind.top_score - lost, kind.top_score)

    def judged(self, lone: int) -> tuple[Estimate, int | None, Estimate]:
        """The networks' and the solver's open-card score, and the split of the defenders' tricks."""
        if lone not in self._judged:
            kind, conditions, hands, split = self._plan.kind, self._plan.conditions, self._hands, EVEN_SPLIT
            if lone:
                hands, conditions = (
                    (hands[0], hands[lone]),
                    conditions._replace(leader=self._plan.lone_leaders[lone]),
                )
            if kind.ordinary:
                rows = layout_rows(hands, kind.trump) + _rows(conditions)
                estimate = network(f"{kind.name}-layout")(rows)
                if not lone:
                    lead = network(f"{kind.name}-split")(rows)
                    spread = NARROW_SPLIT if lead.spread < CLEAR_SPLIT else WIDE_SPLIT
                    split = Estimate(nearest(SPLIT_KEPT * lead.centre, 1 / 4), spread)
            else:
                estimate = self._own
            score = solved(kind, hands, conditions, round(estimate.centre)) if self._exact else None
            self._judged[lone] = estimate, score, split
        return self._judged[lone]
