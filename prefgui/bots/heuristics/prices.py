"""What an outcome pays at this table, and how likely each number of tricks is around an estimate."""

from dataclasses import replace
from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from prefgui.rules import PACK, TRICKS, Cards, Contract, Ending, Role, Rules, Standing, Table
from prefgui.rules.scoring import gains

BOTH_DEFEND = (Role.DEFENDER, Role.DEFENDER)
Gains = tuple[float, ...]  # for the declarer, the first defender and the second


class ContractTerms(NamedTuple):
    """What is played, and by whom."""

    contract: Contract
    from_hand: bool
    roles: tuple[Role | None, ...] = BOTH_DEFEND
    doublings: tuple[int, ...] = (0, 0)


class ContractPrices:
    """The prices of one set of terms, on a sheet that is far from its end. Seat 0 declares."""

    def __init__(self, rules: Rules, terms: ContractTerms) -> None:
        seats = rules.players
        standing = replace(Standing.blank(seats), bule=(10_000,) * seats, pulya=(-100,) * seats)
        self._table = replace(
            Table.laid(rules, seats - 1, standing),
            declarer=0,
            contract=terms.contract,
            from_hand=terms.from_hand,
            roles=(None, *terms.roles, None)[:seats],
            doublings=(0, *terms.doublings, 0)[:seats],
        )
        self._known: dict[tuple[int, int], Gains] = {}
        self.target = self._table.target

    def _gains(self, ending: Ending, won: tuple[int, int, int] = (0, 0, 0)) -> Gains:
        seats = self._table.rules.players
        table = replace(self._table, ending=ending, won=(*won, 0)[:seats])
        return tuple(map(float, gains(table, Cards(((),) * seats, PACK[:2]))))

    def played(self, first: int, second: int) -> Gains:
        """When the defenders take these tricks."""
        if (first, second) not in self._known:
            self._known[first, second] = self._gains(Ending.PLAYED, (TRICKS - first - second, first, second))
        return self._known[first, second]

    def unplayed(self, ending: Ending) -> Gains:
        key = (-1, ending.value)
        if key not in self._known:
            self._known[key] = self._gains(ending)
        return self._known[key]

    def taking(self, tricks: int) -> float:
        """The declarer's gain with so many tricks, the rest shared out."""
        rest = TRICKS - tricks
        home = [role is Role.HOME for role in self._table.roles[1:3]]
        first = 0 if home[0] else rest if home[1] else rest // 2
        return self.played(first, rest - first)[0]


prices_for = lru_cache(maxsize=512)(ContractPrices)


def terms_of(table: Table) -> ContractTerms:
    assert table.contract is not None
    roles = tuple(table.roles[seat] or Role.DEFENDER for seat in table.defenders)
    return ContractTerms(
        table.contract, table.from_hand, roles, tuple(table.doublings[seat] for seat in table.defenders)
    )


def at_least(tricks: int, estimate: float, spread: float) -> float:
    return (1 + erf((estimate - tricks + 0.5) / spread / sqrt(2))) / 2


def likely_tricks(estimate: float, spread: float, most: int = TRICKS) -> list[tuple[int, float]]:
    """The numbers of tricks near an estimate, each with its chance."""
    middle = min(max(round(estimate), 0), most)
    counts = range(max(middle - 3, 0), min(middle + 3, most) + 1)
    reached = [1.0, *(at_least(count, estimate, spread) for count in counts[1:]), 0.0]
    return [(count, p - q) for count, p, q in zip(counts, reached, reached[1:], strict=False) if p - q > 0.002]


def roughly(tricks: float) -> float:
    """To the half trick, for saying."""
    return min(max(round(2 * tricks) / 2, 0), TRICKS)
