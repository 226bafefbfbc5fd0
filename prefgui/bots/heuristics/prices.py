"""What an outcome pays at this table, and how likely each number of tricks is around an estimate."""

from dataclasses import replace
from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from prefgui.rules import TRICKS, Contract, Ending, Outcome, Role, Rules, Standing, Table
from prefgui.rules.scoring import net_gains

AMPLE_BULE, DISTANT_PULYA = 10_000, -100  # so that no deal reaches the end of the sheet
AMPLE_POT = 1000  # where the pot is never refilled and limits what a trick is worth
NEGLIGIBLE = 0.002  # a number of tricks with less chance is left out
BOTH_DEFEND = (Role.DEFENDER, Role.DEFENDER)
Gains = tuple[float, ...]  # for the declarer, the first defender, the second and a dealer who sits out


class ContractTerms(NamedTuple):
    """What is played, and by whom. A dummy's role comes second, and a whisting dealer's third."""

    contract: Contract
    from_hand: bool
    roles: tuple[Role | None, ...] = BOTH_DEFEND
    doublings: tuple[int, ...] = (0, 0)


class PriceList:
    """The prices of one set of terms, on a sheet that is far from its end. Seat 0 declares."""

    def __init__(self, rules: Rules, terms: ContractTerms) -> None:
        seats = rules.players
        standing = replace(Standing.blank(seats), bule=(AMPLE_BULE,) * seats, pulya=(DISTANT_PULYA,) * seats)
        if not rules.pot_is_refilled:
            standing = replace(standing, pot=AMPLE_POT)
        roles = terms.roles
        if rules.dummy and roles == BOTH_DEFEND:
            roles = (Role.CATCHER,) * 2 if rules.is_checked(terms.contract) else (Role.DEFENDER, Role.PASSER)
        self._outcome = Outcome.sample(
            rules, terms.contract, standing, from_hand=terms.from_hand, roles=roles, doublings=terms.doublings
        )
        self._played: dict[tuple[int, int], Gains] = {}
        self._unplayed: dict[Ending, Gains] = {}
        self.target = self._outcome.target

    def played(self, first: int, second: int) -> Gains:
        """The gains when the defenders take these tricks."""
        if (first, second) not in self._played:
            self._played[first, second] = _gains(self._outcome.played((TRICKS - first - second, first, second)))
        return self._played[first, second]

    def unplayed(self, ending: Ending) -> Gains:
        if ending not in self._unplayed:
            self._unplayed[ending] = _gains(self._outcome.unplayed(ending))
        return self._unplayed[ending]

    def taking(self, tricks: int) -> float:
        """The declarer's gain with so many tricks, the rest shared out."""
        rest = TRICKS - tricks
        home = [role is Role.HOME for role in self._outcome.roles[1:3]]
        first = 0 if home[0] else rest if home[1] else rest // 2
        return self.played(first, rest - first)[0]


def _gains(outcome: Outcome) -> Gains:
    return tuple(map(float, net_gains(outcome)))


prices_for = lru_cache(maxsize=512)(PriceList)


def terms_of(table: Table) -> ContractTerms:
    assert table.contract is not None
    roles = tuple(table.roles[seat] or Role.DEFENDER for seat in table.defenders)
    return ContractTerms(
        table.contract, table.from_hand, roles, tuple(table.doublings[seat] for seat in table.defenders)
    )


def at_least(tricks: int, estimate: float, spread: float) -> float:
    """The chance of so many tricks or more, if they are spread normally around the estimate."""
    return (1 + erf((estimate - tricks + 0.5) / spread / sqrt(2))) / 2


def likely_tricks(estimate: float, spread: float, most: int = TRICKS) -> list[tuple[int, float]]:
    """The numbers of tricks near an estimate, each with its chance."""
    middle = min(max(round(estimate), 0), most)
    counts = range(max(middle - 3, 0), min(middle + 3, most) + 1)
    reached = [1.0, *(at_least(count, estimate, spread) for count in counts[1:]), 0.0]
    return [(count, p - q) for count, p, q in zip(counts, reached, reached[1:], strict=False) if p - q > NEGLIGIBLE]


def roughly(tricks: float) -> float:
    """Rounded to half a trick, for use in a reason."""
    return min(max(round(2 * tricks) / 2, 0), TRICKS)
