"""What each way for a deal to end is worth, under the table's own options."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from prefgui.bots.masks import ACES, cards_of
from prefgui.bots.sampling.knowledge import seats_of
from prefgui.rules import TRICKS, Card, Cards, Ending, Hand, Phase, Role, Table, Trick, View
from prefgui.rules.scoring import counted_tricks, gains, quota
from prefgui.rules.table import put

EndOdds = Mapping[int, float]  # the chance of each ending, by its number
FOUR_ACES = 2 * 11**3  # added to an ending's number if the declarer plays with them
_NO_PAIR = Card.named("7C"), Card.named("8C")


class DealEnd(NamedTuple):
    """The end of a deal: whether the contract is made, and the tricks of the three hands."""

    made: bool
    first: int
    second: int
    third: int

    @staticmethod
    def numbered(number: int) -> "DealEnd":
        return DealEnd(bool(number // 11**3 & 1), number // 121 % 11, number // 11 % 11, number % 11)

    @property
    def number(self) -> int:
        return ((self.made * 11 + self.first) * 11 + self.second) * 11 + self.third


def playing_for(table: Table, seat: int) -> int:
    """Whose payment a seat plays for: a guest's and a passer's cards work for the partner."""
    return table.partner(seat) if table.roles[seat] in (Role.GUEST, Role.PASSER) else seat


class EndPrices:
    """The price list of one deal. It fills as it is used."""

    def __init__(self, table: Table, talon: Hand) -> None:
        self._table, self._talon = table, talon
        self._gains: dict[int, tuple[float, ...]] = {}
        self._finished: dict[int, Table] = {}

    @staticmethod
    def of(view: View) -> "EndPrices":
        table = view.table
        calls = tuple(act for act in table.history if act.phase is not Phase.PLAY)
        before_play = replace(table, history=calls, turn=None, tricks=(), trick=(), won=(0,) * len(table.won))
        return _kept(before_play, view.talon or _NO_PAIR)

    def finished(self, number: int) -> Table:
        if number not in self._finished:
            table, end = self._table, DealEnd.numbered(number)
            won = put(table.won, table.dealer, TRICKS - sum(end[1:]) if table.raspasy else 0)
            for seat, tricks in zip(seats_of(table), end[1:], strict=True):
                won = put(won, seat, tricks)
            run = (Trick((), seats_of(table)[0]),) * table.target if table.in_a_row and end.made else ()
            self._finished[number] = replace(table, won=won, tricks=run, ending=Ending.PLAYED, phase=Phase.FINISHED)
        return self._finished[number]

    def gains(self, number: int) -> tuple[float, ...]:
        if number not in self._gains:
            table = self.finished(number)
            hands = put(((),) * len(table.won), seats_of(table)[0], cards_of(ACES if number >= FOUR_ACES else 0))
            self._gains[number] = tuple(map(float, gains(table, Cards(hands, self._talon))))
        return self._gains[number]

    def value(self, odds: EndOdds, seat: int) -> float:
        return sum(chance * self.gains(number)[seat] for number, chance in odds.items())

    def succeeds(self, number: int, seat: int) -> bool:
        """A declarer makes the contract, a defender the quota, one without a quota beats the contract, and in
        raspasy a player takes no trick."""
        table = self.finished(number)
        if table.raspasy:
            return not table.won[seat]
        if seat == table.declarer:
            return table.made
        needed = quota(table, seat)
        return not table.made if needed is None else counted_tricks(table, seat) >= needed

    def chance(self, odds: EndOdds, seat: int) -> float:
        return min(1.0, sum(chance for number, chance in odds.items() if self.succeeds(number, seat)))

    def stake(self, seat: int) -> float:
        """The size of what the seat is playing for: the trick that decides the contract, or any trick in raspasy."""
        table = self._table
        if table.raspasy:
            ends = [DealEnd(True, 2, 4, 4), DealEnd(True, 4, 2, 4), DealEnd(True, 4, 4, 2)]
        else:
            ends, home = [], table.roles[table.defenders[0]] is Role.HOME
            for made, tricks in (True, table.target), (False, table.target + (1 if table.exact else -1)):
                rest = TRICKS - tricks
                second = 0 if home else rest if len(table.playing) == 2 else rest // 2
                ends.append(DealEnd(made, tricks, second, rest - second))
        values = [self.gains(end.number)[seat] for end in ends]
        return max(values) - min(values) or 1.0


@lru_cache(maxsize=4)
def _kept(table: Table, talon: Hand) -> EndPrices:
    return EndPrices(table, talon)
