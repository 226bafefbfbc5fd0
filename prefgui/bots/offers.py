"""Ending a deal by agreement, judged from one seat's view. See docs/opponents.md."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from prefgui.bots.claims import SureTricks as SureTricks
from prefgui.bots.claims import counted_seats
from prefgui.bots.claims import sure_tricks as sure_tricks
from prefgui.bots.expert import INTERPRETED_SAMPLES, too_slow_to_solve
from prefgui.bots.play.forecast import TRUST_CLOSED, CardForecast, playing_on, solver_trust
from prefgui.bots.play.prices import FOUR_ACES, DealEnd, EndOdds, EndPrices
from prefgui.bots.playout.constants import LOSE, WIN
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import TRICKS, Message, Phase, Refusal, View
from prefgui.rules.totals import ended_with, possible_totals
from prefgui.solver import COMPILED

Totals = tuple[int, ...]  # every seat's final tricks

SAMPLES = 64
# An offer is accepted although playing on is expected to pay more, if it does so by no more than this share of the
# stake and in no more than this share of the cases.
SMALL_GAIN, SMALL_CHANCE = 0.1, 0.3
WHOLE_TRICK = 0.9  # of expected tricks
PLAIN = 0.95  # with open cards, the share of the playouts and of the solved layouts that must pay alike
CERTAIN = 1 - 1e-9


class _Prospects:
    """What one seat expects if the deal is played on. Each part is worked out when it is first needed."""

    def __init__(self, view: View, seed: int) -> None:
        if view.table.phase is not Phase.PLAY or view.seat is None:
            raise Refusal(Message("there is no card to play now"))
        self._view, self._seed, self._seat = view, seed, view.table.plays_for(view.seat)
        self._knowledge, self._prices = Knowledge.of(view), EndPrices.of(view)

    @cached_property
    def sure(self) -> SureTricks:
        return sure_tricks(self._view)

    @cached_property
    def _forecast(self) -> CardForecast:
        samples = SAMPLES if COMPILED else INTERPRETED_SAMPLES
        return playing_on(self._knowledge, Random(self._seed), samples, not too_slow_to_solve(self._view))

    @cached_property
    def _odds(self) -> EndOdds:
        guessing = self._knowledge.now.rules.goal == LOSE  # the solver's catchers would know the discard
        return self._forecast.blended(TRUST_CLOSED if guessing else solver_trust(self._knowledge))

    @property
    def _face_up(self) -> bool:
        return sum(self._view.hands[seat] is not None for seat in self._view.table.playing) > 1

    def _totals(self, number: int) -> Totals:
        return self._prices.outcome(number).won

    def _number(self, totals: Totals) -> int:
        """The end number of agreed tricks."""
        made = ended_with(self._view.table, totals).made
        return DealEnd(made, *(totals[seat] for seat in self._knowledge.seats)).number

    def accepts(self, totals: Totals, proved: SureTricks | None = None) -> bool:
        if self.sure.beats(totals):
            return False
        odds = self._odds_given(proved)
        if proved is not None and not odds:  # what was shown is better than all that this seat expected
            return proved.covers(totals)
        if self._flatters_declarer(totals, odds):
            return False
        offered, gains = self._number(totals), self._prices.gains
        gain = better = 0.0
        for number, chance in odds.items():
            more = gains(number)[self._seat] - gains(offered + FOUR_ACES * (number >= FOUR_ACES))[self._seat]
            gain, better = gain + chance * more, better + chance * (more > 0)
        small = gain <= SMALL_GAIN * self._prices.stake(self._seat)
        # With open cards only the discard is in doubt, and the declarer is taken to have made the likely one.
        trusting = proved is None and self._face_up and not self._view.table.exact
        return gain <= 0 or ((small or trusting) and better <= SMALL_CHANCE)

    def _odds_given(self, proved: SureTricks | None) -> EndOdds:
        odds = {
            number: chance
            for number, chance in self._odds.items()
            if chance and not (proved and proved.beats(self._totals(number)))
        }
        total = sum(odds.values())
        return {number: chance / total for number, chance in odds.items()}

    def _flatters_declarer(self, totals: Totals, odds: EndOdds) -> bool:
        """Whether a defender is asked to give up a whole trick. That is declined even where it would pay."""
        declarer = self._view.table.declarer
        if declarer is None or declarer == self._seat or self._knowledge.now.rules.goal != WIN:
            return False
        expected = sum(chance * self._totals(number)[declarer] for number, chance in odds.items())
        return totals[declarer] - expected >= WHOLE_TRICK

    def fairest_first(self, results: Iterable[Totals]) -> list[Totals]:
        """Those nearest to the likely ends come first, and the nearest ends count for most."""
        odds = self._odds if self._knowledge.now.rules.goal == WIN else self._forecast.played_out
        ends = [(self._totals(number), chance) for number, chance in odds.items()]

        def nearness(totals: Totals) -> float:
            return sum(chance / (1 + _distance(end, totals)) ** 2 for end, chance in ends)

        return sorted(results, key=lambda totals: (self.sure.beats(totals), -nearness(totals)))

    def plain_result(self) -> Totals | None:
        table, sure = self._view.table, self.sure
        results = [totals for totals in possible_totals(table) if not sure.beats(totals)]
        at_its_best = len({sum(totals[seat] for seat in sure.seats) for totals in results}) == 1
        if not (at_its_best or self._face_up or table.raspasy):
            return None
        totals = self.fairest_first(results)[0]
        share = min(self._share_paying_as(totals, odds) for odds in self._forecast)
        if table.raspasy:
            plain = share >= CERTAIN and totals[self._seat] == sure.tricks
        else:
            plain = at_its_best or share >= PLAIN
        return totals if plain else None

    def _share_paying_as(self, totals: Totals, odds: EndOdds) -> float:
        shares: dict[tuple[float, ...], float] = defaultdict(float)
        for number, chance in odds.items():
            shares[self._prices.gains(number % FOUR_ACES)] += chance
        return shares[self._prices.gains(self._number(totals))]


def _distance(first: Totals, second: Totals) -> int:
    return sum(abs(one - other) for one, other in zip(first, second, strict=True))


def accepts(view: View, totals: Totals, seed: int, proved: SureTricks | None = None) -> bool:
    """Whether a seat agrees to these final tricks: never to less than it is sure of, and otherwise unless playing on
    is expected to pay it clearly better. `proved` is what the proposer has shown to be certain."""
    return _Prospects(view, seed).accepts(totals, proved)


def first_accepted(
    results: Iterable[Totals], views: Sequence[View], seed: int, proved: SureTricks | None = None
) -> Totals | None:
    """The first of the results that all these seats accept, each from its own view."""
    seats = [_Prospects(view, seed) for view in views]
    return next((totals for totals in results if all(seat.accepts(totals, proved) for seat in seats)), None)


def fair_results(view: View, seat: int, tricks: int, seed: int) -> list[Totals]:
    """The results in which `seat` ends with `tricks`, counting those of a partner for whom it answers. The one that
    shares out the rest most fairly, for all that the view shows, comes first."""
    counted = counted_seats(view.table, seat)
    results = [totals for totals in possible_totals(view.table) if sum(totals[own] for own in counted) == tricks]
    return _Prospects(view, seed).fairest_first(results) if len(results) > 1 else results


def own_offer(view: View, seed: int) -> Totals | None:
    """The result that a seat proposes because it is plain, or None if there is still something to play for."""
    if view.table.phase is not Phase.PLAY or len(view.table.tricks) >= TRICKS - 1:
        return None
    return _Prospects(view, seed).plain_result()
