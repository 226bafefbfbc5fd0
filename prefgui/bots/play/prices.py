"""What each way for a deal to end is worth, under the table's own options."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from prefgui.bots.playout.constants import END_BASE
from prefgui.bots.sampling.knowledge import seats_of
from prefgui.rules import TRICKS, Bonus, Ending, Outcome, Role, View, tricks_needed
from prefgui.rules.scoring import net_gains

EndOdds = Mapping[int, float]  # the chance of each end of the deal, by its end number
FOUR_ACES = 2 * END_BASE**3  # added to an end number if the declarer plays with them


class DealEnd(NamedTuple):
    """The end of a deal: whether the contract is made, and the tricks of the three places."""

    made: bool
    first: int
    second: int
    third: int

    @staticmethod
    def numbered(number: int) -> "DealEnd":
        number, third = divmod(number, END_BASE)
        number, second = divmod(number, END_BASE)
        number, first = divmod(number, END_BASE)
        return DealEnd(bool(number & 1), first, second, third)

    @property
    def number(self) -> int:
        return ((self.made * END_BASE + self.first) * END_BASE + self.second) * END_BASE + self.third


class EndPrices:
    """What each end of one deal pays. Each is scored when it is first asked for."""

    def __init__(self, before_play: Outcome) -> None:
        self._before_play = before_play
        self._gains: dict[int, tuple[float, ...]] = {}
        self._outcomes: dict[int, Outcome] = {}

    @staticmethod
    def of(view: View) -> "EndPrices":
        """Cached, so that all the cards of a deal share one."""
        return _cached(Outcome.of(view.table, Bonus.of(talon=view.talon)).unplayed(Ending.PLAYED))

    def outcome(self, number: int) -> Outcome:
        """The outcome that an end number stands for. In raspasy, any other tricks are a sitting dealer's."""
        if number not in self._outcomes:
            deal, end = self._before_play, DealEnd.numbered(number)
            won = [0] * deal.rules.players
            won[deal.dealer] = TRICKS - sum(end[1:]) if deal.raspasy else 0
            for seat, tricks in zip(seats_of(deal), end[1:], strict=True):
                won[seat] = tricks
            if number >= FOUR_ACES:
                deal = replace(deal, bonuses=deal.bonuses | Bonus.FOUR_ACES)
            self._outcomes[number] = deal.played(won, deal.target if deal.in_a_row and end.made else 0)
        return self._outcomes[number]

    def gains(self, number: int) -> tuple[float, ...]:
        if number not in self._gains:
            self._gains[number] = tuple(map(float, net_gains(self.outcome(number))))
        return self._gains[number]

    def value(self, odds: EndOdds, seat: int) -> float:
        return sum(chance * self.gains(number)[seat] for number, chance in odds.items())

    def succeeds(self, number: int, seat: int) -> bool:
        """A declarer makes the contract, a defender the quota, one without a quota beats the contract, and in
        raspasy a player takes no trick."""
        deal = self.outcome(number)
        if deal.raspasy:
            return not deal.won[seat]
        if seat == deal.declarer:
            return deal.made
        needed = tricks_needed(deal, seat)
        return not deal.made if needed is None else needed == 0

    def chance(self, odds: EndOdds, seat: int) -> float:
        return min(1.0, sum(chance for number, chance in odds.items() if self.succeeds(number, seat)))

    def stake(self, seat: int) -> float:
        """What the trick that decides the contract is worth to a seat, or two tricks in raspasy. It is never 0."""
        deal = self._before_play
        if deal.raspasy and len(deal.playing) == 2:
            plays = seats_of(deal)[1] in deal.playing
            ends = [DealEnd(True, own, rest * plays, rest * (not plays)) for own, rest in ((4, 6), (6, 4))]
        elif deal.raspasy:
            ends = [DealEnd(True, 2, 4, 4), DealEnd(True, 4, 2, 4), DealEnd(True, 4, 4, 2)]
        else:
            ends, home = [], deal.roles[deal.defenders[0]] is Role.HOME
            for made, tricks in (True, deal.target), (False, deal.target + (1 if deal.exact else -1)):
                rest = TRICKS - tricks
                second = 0 if home else rest if len(deal.playing) == 2 else rest // 2
                ends.append(DealEnd(made, tricks, second, rest - second))
        values = [self.gains(end.number)[seat] for end in ends]
        return max(values) - min(values) or 1.0


_cached = lru_cache(maxsize=4)(EndPrices)
