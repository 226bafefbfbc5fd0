"""Finds the `CALIBRATIONS` of prefgui/bots/calls/calibration.py: how real play departs from play with open cards.

python -m tests.benchmarks.self_play --seed 1 --save DIR
python -m assets.networks.calibration DIR/*.pref  (in packaging/)
"""

import math
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from prefgui.bots.calls.calibration import Calibration, calibration_key
from prefgui.bots.calls.forecast import ContractForecast, ScoreBounds, calibrated_odds
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.calls.value_network import Estimate
from prefgui.records import load
from prefgui.rules import TRICKS, Deal, Ending, Phase, Role
from prefgui.rules.cards import mask

# Shifts and extra spreads to try: in the ordinary contracts, and in the special ones.
SHIFTS = [(edge / 8, width / 16) for edge in range(-2, 9) for width in range(7)], [(edge / 2, 0) for edge in range(7)]


class CalibrationDeal(NamedTuple):
    estimate: Estimate
    solved: int
    bounds: ScoreBounds
    real: range  # more than one score if play stopped early


def case_of(deal: Deal) -> tuple[str, CalibrationDeal]:
    table = deal.table
    assert table.declarer is not None and table.contract is not None
    hands = next(position for position in deal.positions() if position.table.phase is Phase.PLAY).cards.hands
    plan = model_of(table).plans(table.declarer, table.from_hand)[table.rules.contracts.index(table.contract)]
    lone = sum(plan.seats.index(table.partner(home)) for home in table.with_role(Role.HOME))
    forecast = ContractForecast(plan, [mask(hands[seat]) for seat in plan.seats], True, False)
    estimate, solved, _ = forecast.judged(lone)
    assert solved is not None
    kind, taken, unplayed = plan.kind, table.won[table.declarer], TRICKS - sum(table.won)
    least = table.defence_tricks if kind.name == "misere" else taken
    real = range(table.made, table.made + 1) if kind.top_score == 1 else range(least, least + unplayed + 1)
    key = calibration_key(kind, bool(lone), table.open_defence or table.contract.open)
    return key, CalibrationDeal(estimate, solved, forecast.bounds(lone), real)


def likelihood(cases: list[CalibrationDeal], calibration: Calibration) -> float:
    chances = ((calibrated_odds(case.estimate, case.solved, case.bounds, calibration), case.real) for case in cases)
    return sum(math.log(1e-3 + sum(share[score] for score in real)) for share, real in chances)


def main(files: list[str]) -> None:
    kinds = defaultdict(list)
    for file in files:
        for deal in load(Path(file)).match.deals:
            if deal.table.ending is Ending.PLAYED and not deal.table.raspasy:
                kind, case = case_of(deal)
                kinds[kind].append(case)
    for kind, cases in kinds.items():
        candidates = [Calibration(part / 10, *rest) for part in range(1, 11) for rest in SHIFTS["special" in kind]]
        best = max(candidates, key=lambda calibration: likelihood(cases, calibration))
        print(f"{kind}: {best} from {len(cases)} deals")


if __name__ == "__main__":
    main(sys.argv[1:])
