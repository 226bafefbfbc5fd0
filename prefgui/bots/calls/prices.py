"""What each way of ending a deal pays, asked of the rules once and remembered.

Here the seats go by *place*: 0 is the declarer, 1 the first defender and 2 the second.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from prefgui.bots.calls.play_kinds import PlayKind
from prefgui.bots.calls.value_network import Estimate
from prefgui.rules import TRICKS, Cards, Ending, Role, Table, Trick
from prefgui.rules.scoring import counted_tricks, gains, quota

EVEN_SPLIT = Estimate(0, 0.4)
NEGLIGIBLE, UNLIKELY_SPLIT = 0.002, 0.01


class Expectation(NamedTuple):
    """What one seat can expect."""

    gain: float
    made: float = 0  # the chance of having a contract or quota and making it
    tried: float = 0  # the chance of having one


def mean(results: Sequence[Expectation], weights: Sequence[float]) -> Expectation:
    """With as many of the weights as there are results."""
    gain = made = tried = total = 0.0
    for (worth, success, trial), weight in zip(results, weights, strict=False):
        gain += weight * worth
        made += weight * success
        tried += weight * trial
        total += weight
    return Expectation(gain / total, made / total, tried / total)


class PlayOdds(NamedTuple):
    """How the play may go."""

    chances: Sequence[float]  # by the declarer's score
    split: Estimate = EVEN_SPLIT  # the first defender's tricks, less half of both defenders'


Expectations = tuple[Expectation, ...]  # by place


class ScorePrices:
    """For a table at which everyone has spoken."""

    def __init__(self, table: Table, cards: Cards, kind: PlayKind) -> None:
        self._table, self._cards, self._kind = table, cards, kind
        self._exact: dict[tuple[int, int], Expectations] = {}
        self._mixed: dict[tuple[int, Estimate], Expectations] = {}
        self.settled = self._results(table) if table.ending else None
        home = table.with_role(Role.HOME)
        self.lone = table.partner(home[0]) if len(home) == 1 else 0  # the place of a defender who plays alone
        self.shared = not home and not self.settled and kind.ordinary and self._ended(6, 1) != self._ended(6, 3)

    def expected(self, place: int, odds: PlayOdds) -> Expectation:
        if self.settled:
            return self.settled[place]
        gain = made = tried = total = 0.0
        split = odds.split if self.shared else EVEN_SPLIT
        for score, share in enumerate(odds.chances):
            if share > NEGLIGIBLE:
                results = self._mixed.get((score, split)) or self._mix(score, split)
                worth, success, tried = results[place]
                gain += share * worth
                made += share * success
                total += share
        return Expectation(gain / total, made / total, tried)

    def _mix(self, score: int, split: Estimate) -> Expectations:
        """Over the ways in which the defenders may share the other tricks."""
        tricks = score
        if self._kind.name == "misere":
            tricks = TRICKS - score
        elif not self._kind.ordinary:
            tricks = self._table.target * score
        elif self._table.rules.stop_when_lost == "always":
            tricks = max(score, self._table.target - 1)
        rest = TRICKS - tricks
        if self.shared:
            chances = enumerate(Estimate(rest / 2 + split.centre, split.spread).chances(rest))
            ways = [(share, self._ended(tricks, first)) for first, share in chances if share > UNLIKELY_SPLIT]
            weights = [share for share, _ in ways]
            results = tuple(mean(column, weights) for column in zip(*(way for _, way in ways), strict=True))
        else:
            results = self._ended(tricks, 0 if self.lone == 2 else rest)
        self._mixed[score, split] = results
        return results

    def _ended(self, tricks: int, first: int) -> Expectations:
        if (tricks, first) not in self._exact:
            won = (tricks, first, TRICKS - tricks - first, 0)[: self._table.rules.players]
            table = replace(self._table, won=won, tricks=(Trick((), 0),) * tricks, ending=Ending.PLAYED)
            self._exact[tricks, first] = self._results(table)
        return self._exact[tricks, first]

    def _results(self, table: Table) -> Expectations:
        paid = gains(table, self._cards)
        verdicts = [succeeded(table, place) for place in range(3)]
        return tuple(Expectation(float(paid[at]), bool(verdicts[at]), verdicts[at] is not None) for at in range(3))


def succeeded(table: Table, seat: int) -> bool | None:
    """Whether a seat made its contract or quota in a finished deal; None if it had none."""
    if table.ending is Ending.THROWN_IN:
        return None
    if seat == table.declarer:
        return table.made
    needed = quota(table, seat)
    if needed is None or table.ending is not Ending.PLAYED:
        return None if needed is None else True
    together = needed + (quota(table, table.partner(seat)) or 0)
    cleared = (table.rules.quota == "joint" or bool(table.rules.levels)) and table.defence_tricks >= together
    return cleared or counted_tricks(table, seat) >= needed
