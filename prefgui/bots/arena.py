"""Duplicate deals between bots: each deal is played once with the challenger in each seat that has a player."""

import math
import multiprocessing
import signal
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from prefgui.bots.entrants import BotFault, entrant_move
from prefgui.rules import Deal, Match, Move, Rules, shuffled


class ArenaGame(NamedTuple):
    seat: int  # the challenger's
    match: Match  # of one deal

    @property
    def result(self) -> float:
        return float(self.match.results[self.seat])


@dataclass(frozen=True)
class Duel:
    """One challenger against a rival in the other seats. Each is a name that `entrants.load_entrant` takes."""

    rules: Rules
    challenger: str
    rival: str
    seed: int

    def games(self, number: int) -> list[ArenaGame]:
        """The games of a deal. A bot is asked once in each position, however many of the games reach it."""
        start = Match.start(self.rules.changed(deals=1))
        dealer = (
            start.next_dealer + (number - 1) * self.rules.dummy
        ) % self.rules.players  # so the dummy's turn varies
        start = start.dealt(dealer, shuffled(self.seed, number, self.rules.players, dealer))
        assert start.deal is not None
        known: dict[tuple[str, tuple[Move, ...]], Move] = {}
        games = []
        for seat in start.deal.table.bidders:
            match, moves = start, tuple[Move, ...]()
            while match.deal:
                bot = self.challenger if match.deal.table.decider == seat else self.rival
                if (bot, moves) not in known:
                    known[bot, moves] = self._move(bot, match.deal, number)
                moves += (known[bot, moves],)
                match = match.apply(moves[-1])
            games.append(ArenaGame(seat, match))
        return games

    def _move(self, bot: str, deal: Deal, number: int) -> Move:
        made = len(deal.table.history)
        try:
            return entrant_move(bot, deal, Random(f"{self.seed} {number} {made}").getrandbits(48))
        except BotFault as fault:
            raise BotFault(f"deal {number}, move {made + 1}: {fault}") from fault

    def run(self, deals: int, jobs: int) -> Iterator[list[ArenaGame]]:
        """Each deal's games in order, the same for any number of processes. Raises `BotFault`."""
        numbers = range(1, deals + 1)
        if min(jobs, deals) == 1:
            yield from map(self.games, numbers)
            return
        context = multiprocessing.get_context("spawn")
        with context.Pool(min(jobs, deals), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.games, numbers)


def interval(results: Sequence[float]) -> tuple[float, float] | None:
    """Student's 95% interval for the mean of independent results; None if there is only one."""
    freedom = len(results) - 1
    if freedom < 1:
        return None
    series = 1.96 + 2.372 / freedom + 3.4 / freedom**2  # Student's quantile, within 0.5% from 4 degrees of freedom
    quantile = {1: 12.706, 2: 4.303, 3: 3.182}.get(freedom, series)
    mean, margin = statistics.fmean(results), quantile * statistics.stdev(results) / math.sqrt(len(results))
    return mean - margin, mean + margin
