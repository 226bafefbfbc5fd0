"""The defenders' say: playing or going home, invitations and doublings."""

from collections.abc import Sequence
from dataclasses import replace

from prefgui.rules.cards import Suit
from prefgui.rules.facts import Ending
from prefgui.rules.facts import refa_allowed as refa_allowed  # TRANSITIONAL
from prefgui.rules.moves import Call, Move
from prefgui.rules.roles import Role
from prefgui.rules.stages.stage import Stage
from prefgui.rules.table import Cards, Phase, Table, put


def cast_as(table: Table, seat: int, role: Role) -> Table:
    return replace(table, roles=put(table.roles, seat, role))


def cast_both(table: Table, role: Role) -> Table:
    first, second = table.defenders
    return cast_as(cast_as(table, first, role), second, role)


def _doubled(table: Table, defender: int) -> Table:
    return replace(table, doublings=put(table.doublings, defender, table.doublings[defender] + 1))


def _hosting(table: Table, seat: int, role: Role) -> Table:
    return cast_as(cast_as(table, seat, role), table.partner(seat), Role.GUEST)


class Defence(Stage):
    phase = Phase.DEFENCE

    def may_go_home(self, table: Table) -> bool:
        return table.rules.drop and table.contract is not None and table.contract.ordinary

    def contra(self, table: Table) -> list[Call]:
        return [Call.CONTRA] if table.rules.contra else []

    def begin(self, table: Table, cards: Cards) -> Table:
        if self.may_go_home(table) or table.rules.contra:
            return replace(table, turn=table.defenders[0])
        return cast_both(table, Role.DEFENDER)

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        if table.roles[seat] is None:
            return [Call.PLAY, *([Call.HOME] if self.may_go_home(table) else []), *self.contra(table)]
        return [Call.ALONE, *([Call.INVITE] if table.rules.invite else []), *self.contra(table)]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.CONTRA:
            return _doubled(_hosting(table, seat, Role.DOUBLER), seat)
        if move is Call.INVITE:
            return _hosting(table, seat, Role.HOST)
        if move is Call.ALONE:
            return table
        table = cast_as(table, seat, Role.DEFENDER if move is Call.PLAY else Role.HOME)
        return replace(table, turn=table.defenders[1]) if seat == table.defenders[0] else self.both_spoke(table)

    def both_spoke(self, table: Table) -> Table:
        players = table.with_role(Role.DEFENDER)
        if not players:
            return replace(table, ending=Ending.UNOPPOSED)
        return replace(table, turn=players[0]) if len(players) == 1 and table.rules.invite else table


class SerbianDefence(Defence):
    """Contra comes in a round of its own, once both have said whether they play."""

    def begin(self, table: Table, cards: Cards) -> Table:
        if self.may_go_home(table):
            return replace(table, turn=table.defenders[0])
        return self.both_spoke(cast_both(table, Role.DEFENDER))

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        if table.roles[seat] is None:
            return [Call.PLAY, Call.HOME]
        if table.roles[table.partner(seat)] is Role.DEFENDER:
            return [Call.ACCEPT, Call.CONTRA]
        return super().moves(table, seat, cards)

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.ACCEPT:
            return replace(table, turn=table.defenders[1]) if seat == table.defenders[0] else table
        return super().apply(table, seat, move, cards)

    def both_spoke(self, table: Table) -> Table:
        if len(table.with_role(Role.DEFENDER)) == 2 and table.rules.contra:
            return replace(table, turn=table.defenders[0])
        return super().both_spoke(table)


class DanubeDefence(Defence):
    """Each defender doubles, and is answered, separately."""

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return [Call.ACCEPT, Call.RECONTRA] if seat == table.declarer else super().moves(table, seat, cards)

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        defender = table.history[-2].seat if seat == table.declarer else seat
        table = cast_as(table, defender, Role.DEFENDER)
        if move in (Call.CONTRA, Call.RECONTRA):
            table = _doubled(table, defender)
        if move is Call.CONTRA and table.rules.contra > 1:
            return replace(table, turn=table.declarer)
        return replace(table, turn=table.defenders[1]) if defender == table.defenders[0] else table


class Doubling(Stage):
    """After a contra, its sayer and the declarer answer each other while doublings remain."""

    phase = Phase.DOUBLING

    def begin(self, table: Table, cards: Cards) -> Table:
        doublings = sum(table.doublings)
        if not 0 < doublings < table.rules.contra:
            return table
        return replace(table, turn=table.declarer if doublings % 2 else table.with_role(Role.DOUBLER)[0])

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return [Call.ACCEPT, Call.RECONTRA if seat == table.declarer else Call.CONTRA]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return table if move is Call.ACCEPT else self.begin(_doubled(table, table.with_role(Role.DOUBLER)[0]), cards)


class UndoubledSpades(Stage):
    """Talon spades is not worth playing unless it is doubled. Nobody speaks in this stage."""

    phase = Phase.DOUBLING

    def begin(self, table: Table, cards: Cards) -> Table:
        lowest = table.trump is Suit.SPADES and not table.from_hand
        if table.rules.spades_need_contra and lowest and not any(table.doublings):
            return replace(table, ending=Ending.THROWN_IN if refa_allowed(table) else Ending.UNOPPOSED)
        return table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return []

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return table
