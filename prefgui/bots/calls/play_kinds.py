"""The kinds of card play that a contract can lead to, and the discards worth trying in each. Hands are bit masks."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from prefgui.bots.calls.value_network import EXCHANGED, FREE_TRUMPING, HEADING
from prefgui.bots.masks import suit_mask
from prefgui.rules import TRICKS, Contract, Rules, Strain
from prefgui.solver import Solver


class PlayKind(NamedTuple):
    """How the cards are played. Contracts that differ only in their level or price are of one kind."""

    name: str  # of its networks
    trump: int | None = None

    @property
    def ordinary(self) -> bool:
        return self.name in ("trumps", "sans")

    @property
    def top_score(self) -> int:
        """The highest score: tricks won, in a misère tricks lost, and else 1 for making the contract."""
        return TRICKS if self.ordinary or self.name == "misere" else 1


class PlayConditions(NamedTuple):
    """What bears on the play besides the cards."""

    leader: int  # counted from the declarer
    exchanged: bool
    must_trump: bool
    must_head: bool

    @property
    def rows(self) -> list[int]:
        flags = {EXCHANGED: self.exchanged, FREE_TRUMPING: not self.must_trump, HEADING: self.must_head}
        return [self.leader, *(row for row, holds in flags.items() if holds)]


_WITHOUT_TRUMPS = {
    Strain.SANS: "sans",
    Strain.MISERE: "misere",
    Strain.OPEN_MISERE: "misere",
    Strain.SLAM: "slam",
    Strain.OPEN_SLAM: "slam",
    Strain.UNO: "uno",
}


def play_kind_of(contract: Contract, rules: Rules) -> PlayKind:
    """A contract of a new strain fails here, until it has networks and a goal in the playouts and the solver."""
    if contract.trump is not None:
        return PlayKind("trumps", int(contract.trump))
    if contract.strain not in _WITHOUT_TRUMPS:
        raise NotImplementedError(f"the bots cannot play {contract.strain.value}: see docs/opponents.md")
    return PlayKind("row" if contract.slam and rules.slam_in_a_row else _WITHOUT_TRUMPS[contract.strain])


@cache
def _solver(kind: PlayKind, must_trump: bool, must_head: bool) -> Solver:
    return Solver(kind.trump, misere=kind.name == "misere", must_trump=must_trump, must_head=must_head)


def solver_for(kind: PlayKind, conditions: PlayConditions) -> Solver:
    return _solver(kind, conditions.must_trump, conditions.must_head)


def solved(kind: PlayKind, hands: Sequence[int], conditions: PlayConditions, guess: int | None = None) -> int:
    """The declarer's score with all cards open."""
    solver, leader = solver_for(kind, conditions), conditions.leader
    match kind.name:
        case "misere":
            return TRICKS - solver.value(hands, leader, (), 0)
        case "slam":
            return int(solver.at_least(hands, leader, (), TRICKS))
        case "uno":
            return int(solver.uno(hands, leader))
        case "row":
            return int(solver.six_in_a_row(hands, leader))
    return solver.value(hands, leader, (), guess)


def likely_discards(kind: PlayKind, hand: int) -> list[int]:
    """Pairs from the ends of the side suits: the high ends where tricks are unwelcome, else the low."""
    ends, pairs = [], []
    for suit in range(4):
        cards = hand & suit_mask(suit)
        if cards and suit != kind.trump:
            ends.append(end := _end(kind, cards))
            if cards != end:
                pairs.append(end | _end(kind, cards ^ end))
    return pairs + [one | other for one, other in combinations(ends, 2)]


def _end(kind: PlayKind, cards: int) -> int:
    return 1 << cards.bit_length() - 1 if kind.name in ("misere", "uno") else cards & -cards
