"""How a contract will go in one layout of the cards, between players who do not see each other's."""

from collections.abc import Sequence
from functools import lru_cache

from prefgui.bots.calls.calibration import CALIBRATIONS, Calibration, calibration_key
from prefgui.bots.calls.defence_tree import DefenceNode
from prefgui.bots.calls.play_kinds import PlayConditions, PlayKind, solved
from prefgui.bots.calls.prices import EVEN_SPLIT, Expectation, PlayOdds
from prefgui.bots.calls.table_model import ContractPlan
from prefgui.bots.calls.value_network import Estimate, hand_rows, layout_rows, network
from prefgui.bots.heuristics.strength import forced_tricks, sure_tricks
from prefgui.rules import TRICKS, Move, Suit

SURE_TRICK_DOUBT = 0.4  # without the solver: how much of the risk of falling short of the sure tricks is real
SPLIT_KEPT = 0.75  # how much of one defender's open-card lead over the other shows in real play


def rated(kind: PlayKind, hand: int, conditions: PlayConditions) -> Estimate:
    """The open-card score that a declarer's ten cards promise."""
    return network(kind.name)(hand_rows(hand, kind.trump) + _rows(conditions))


@lru_cache(maxsize=64)
def _rows(conditions: PlayConditions) -> list[int]:
    return conditions.rows


@lru_cache(maxsize=256)
def sure_score(kind: PlayKind, hand: int, leading: bool) -> int:
    """What the declarer's cards make by themselves. A network never quite believes in a lay-down."""
    if kind.name == "misere":
        return 0 if forced_tricks(hand) else kind.top_score
    tricks = sure_tricks(hand, None if kind.trump is None else Suit(kind.trump), leading)
    return tricks if kind.ordinary else int(kind.name != "uno" and tricks == TRICKS)


def calibrated_odds(guess: Estimate, score: int | None, sure: int, best: int, calibration: Calibration) -> list[float]:
    """The chance of each score, from the network's guess and the solver's score, if there is one."""
    if score is None:
        moved = Estimate(
            guess.centre + calibration.part * calibration.edge, guess.spread + calibration.part * calibration.width
        )
        return _chances(moved.rounded(), best, sure, SURE_TRICK_DOUBT)
    chances = _chances(
        Estimate(guess.centre + calibration.edge, guess.spread + calibration.width).rounded(), best, min(sure, score), 0
    )
    return [calibration.part * share + (1 - calibration.part) * (other == score) for other, share in enumerate(chances)]


@lru_cache(maxsize=4096)
def _chances(guess: Estimate, best: int, sure: int, doubt: float) -> list[float]:
    """All but `doubt` of the chance of falling short of `sure` is taken back."""
    chances = guess.chances(best)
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
        """For a place, if from here on everyone makes the call expected of them."""
        while node.prices is None:
            node = node.after[self.call(plan, node)]
        prices = node.prices
        return prices.settled[place] if prices.settled else prices.expected(place, self.odds(prices.lone, node.open))

    def call(self, plan: ContractPlan, node: DefenceNode) -> Move:
        kind, place = plan.kind, node.place
        if place == 0:
            return plan.tree.declarer_says(node, self._own)
        if place not in self._strengths:
            rows = hand_rows(self._hands[place], kind.trump)
            self._strengths[place] = network(f"{kind.name}-defender")(rows).centre if kind.ordinary else 0
        return plan.tree.defender_says(node, self._strengths[place], self._own.centre, self._forced)

    def odds(self, lone: int, faced: bool) -> PlayOdds:
        if (lone, faced) not in self._odds:
            kind = self._plan.kind
            guess, score, split = self.judged(lone)
            chances = calibrated_odds(
                guess, score, self.sure, kind.top_score, CALIBRATIONS[calibration_key(kind, bool(lone), faced)]
            )
            self._odds[lone, faced] = PlayOdds(chances, split)
        return self._odds[lone, faced]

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
                guess = network(f"{kind.name}-layout")(rows)
                if not lone:
                    lead = network(f"{kind.name}-split")(rows)
                    split = Estimate(round(SPLIT_KEPT * lead.centre * 4) / 4, 0.3125 if lead.spread < 0.3 else 0.4375)
            else:
                guess = self._own
            score = solved(kind, hands, conditions, round(guess.centre)) if self._exact else None
            self._judged[lone] = guess, score, split
        return self._judged[lone]
