"""What each way of ending a deal pays, asked of the rules once and remembered.

Here the seats go by *place*: 0 is the declarer, 1 the first defender, 2 the second and 3 a dealer who sits out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from prefgui.bots.calls.play_kinds import PlayKind
from prefgui.bots.calls.value_network import Estimate
from prefgui.rules import TRICKS, Ending, Outcome, Role, tricks_needed
from prefgui.rules.facts import DealFacts
from prefgui.rules.scoring import net_gains

EVEN_SPLIT = Estimate(0, 0.4)
NEGLIGIBLE, UNLIKELY_SPLIT = 0.002, 0.01  # a score, or a split, with less chance is not priced


class Expectation(NamedTuple):
    """What one seat can expect."""

    gain: float
    made: float = 0  # the chance of having a contract or quota and making it
    tried: float = 0  # the chance of having one


def mean(results: Sequence[Expectation], weights: Sequence[float]) -> Expectation:
    """The weighted mean. Weights beyond the number of results are ignored."""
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


def seats_by_place(deal: DealFacts) -> tuple[int, ...]:
    assert deal.declarer is not None
    return (deal.declarer, *deal.defenders, deal.dealer)[: deal.rules.players]


class ScorePrices:
    """What each of the declarer's scores pays, once all calls are made."""

    def __init__(self, outcome: Outcome, kind: PlayKind) -> None:
        self._outcome, self._kind = outcome, kind
        self._exact: dict[tuple[int, int], Expectations] = {}
        self._mixed: dict[tuple[int, Estimate], Expectations] = {}
        self.settled = None if outcome.ending is Ending.PLAYED else _expectations(outcome)
        home = outcome.with_role(Role.HOME)
        self._seats = seats_by_place(outcome)
        # The place of a defender who plays alone, or 0.
        self.lone = self._seats.index(outcome.partner(home[0])) if len(home) == 1 else 0
        # Whether the payments depend on which defender takes a trick.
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
        """The mean for one score, over the ways in which the defenders may share the other tricks."""
        tricks = score
        if self._kind.name == "misere":
            tricks = TRICKS - score
        elif not self._kind.ordinary:
            tricks = self._outcome.target * score
        elif self._outcome.rules.stop_when_lost == "always":
            tricks = max(score, self._outcome.target - 1)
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
            won = dict(zip(self._seats, (tricks, first, TRICKS - tricks - first, 0), strict=False))
            self._exact[tricks, first] = _expectations(self._outcome.played([won[seat] for seat in sorted(won)]))
        return self._exact[tricks, first]


def _expectations(outcome: Outcome) -> Expectations:
    paid, verdicts = net_gains(outcome), {seat: succeeded(outcome, seat) for seat in seats_by_place(outcome)}
    return tuple(Expectation(float(paid[seat]), bool(made), made is not None) for seat, made in verdicts.items())


def succeeded(outcome: Outcome, seat: int) -> bool | None:
    """Whether a seat made its contract or quota; None if it had none."""
    if outcome.ending is Ending.THROWN_IN:
        return None
    if seat == outcome.declarer:
        return outcome.made
    needed = tricks_needed(outcome, seat)
    return None if needed is None else needed == 0
