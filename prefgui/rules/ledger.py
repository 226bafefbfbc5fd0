"""Entries, and the standing that they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction

from prefgui.rules.message import Message

Amount = int | Fraction


class Account(Enum):
    UNITS = "units"
    MARKS = "marks"
    BULE = "bule"
    SUPE = "supe"
    PULYA = "pulya"
    GORA = "gora"
    WHISTS = "whists"


@dataclass(frozen=True, slots=True)
class Entry:
    """`seat` gets `amount` in an account.

    Units come from `other`, or from the pot if that is None; a negative amount goes the other way.
    Supe and whists are written against `other`.
    """

    account: Account
    seat: int
    amount: Amount
    reason: Message
    other: int | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    """All that a match carries from one deal to the next."""

    units: tuple[int, ...]
    marks: tuple[int, ...]
    bule: tuple[int, ...]
    pulya: tuple[int, ...]
    gora: tuple[int, ...]
    against: tuple[tuple[Amount, ...], ...]  # supe or whists: what the row's seat has written against the column's
    pot: int = 0
    refas: int = 0  # given so far
    series: int = 0  # raspasy since the last made contract

    @staticmethod
    def blank(players: int) -> "Standing":
        zeros = (0,) * players
        return Standing(zeros, zeros, zeros, zeros, zeros, (zeros,) * players)

    def post(self, entries: Iterable[Entry]) -> "Standing":
        """The standing with these entries added."""
        columns = {
            Account.UNITS: list(self.units),
            Account.MARKS: list(self.marks),
            Account.BULE: list(self.bule),
            Account.PULYA: list(self.pulya),
            Account.GORA: list(self.gora),
        }
        against, pot = [list(row) for row in self.against], self.pot
        for entry in entries:
            if entry.account not in columns:
                assert entry.other is not None
                against[entry.seat][entry.other] += entry.amount
                continue
            amount = int(entry.amount)
            columns[entry.account][entry.seat] += amount
            if entry.account is Account.UNITS:
                if entry.other is None:
                    pot -= amount
                else:
                    columns[Account.UNITS][entry.other] -= amount
        units, marks, bule, pulya, gora = map(tuple, columns.values())
        rows = tuple(map(tuple, against))
        return replace(self, units=units, marks=marks, bule=bule, pulya=pulya, gora=gora, against=rows, pot=pot)

    def net_against(self, seat: int) -> Amount:
        """A seat's own supe or whists, less those written against it."""
        return sum(self.against[seat]) - sum(row[seat] for row in self.against)
