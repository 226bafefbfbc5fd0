"""The defenders' calls: playing or going home, invitations and doublings."""

from collections.abc import Sequence

from prefgui.rules.cards import Suit
from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending, refa_allowed
from prefgui.rules.moves import Call, Move
from prefgui.rules.roles import Role
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table, put


def assign_role(table: Table, seat: int, role: Role) -> Table:
    return replace(table, roles=put(table.roles, seat, role))


def assign_both(table: Table, role: Role) -> Table:
    first, second = table.defenders
    return assign_role(assign_role(table, first, role), second, role)


def _doubled(table: Table, defender: int) -> Table:
    return replace(table, doublings=put(table.doublings, defender, table.doublings[defender] + 1))


def _with_guest(table: Table, seat: int, role: Role) -> Table:
    return assign_role(assign_role(table, seat, role), table.partner(seat), Role.GUEST)


class Defence(DealStage):
    phase = Phase.DEFENCE

    def may_go_home(self, table: Table) -> bool:
        return table.rules.drop and table.contract is not None and table.contract.ordinary

    def contra_if_allowed(self, table: Table) -> list[Call]:
        return [Call.CONTRA] if table.rules.contra else []

    def begin(self, table: Table, cards: Cards) -> Table:
        if self.may_go_home(table) or table.rules.contra:
            return replace(table, turn=table.defenders[0])
        return assign_both(table, Role.DEFENDER)

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        if table.roles[seat] is None:
            return [Call.PLAY, *([Call.HOME] if self.may_go_home(table) else []), *self.contra_if_allowed(table)]
        return [Call.ALONE, *([Call.INVITE] if table.rules.invite else []), *self.contra_if_allowed(table)]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.CONTRA:
            return _doubled(_with_guest(table, seat, Role.DOUBLER), seat)
        if move is Call.INVITE:
            return _with_guest(table, seat, Role.HOST)
        if move is Call.ALONE:
            return table
        table = assign_role(table, seat, Role.DEFENDER if move is Call.PLAY else Role.HOME)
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
        return self.both_spoke(assign_both(table, Role.DEFENDER))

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
        table = assign_role(table, defender, Role.DEFENDER)
        if move in (Call.CONTRA, Call.RECONTRA):
            table = _doubled(table, defender)
        if move is Call.CONTRA and table.rules.contra > 1:
            return replace(table, turn=table.declarer)
        return replace(table, turn=table.defenders[1]) if defender == table.defenders[0] else table


class PrefaDefence(Defence):
    """The second may invite a first who went home; and if the second plays, that first may still invite."""

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        own, partners = table.roles[seat], table.roles[table.partner(seat)]
        if own is None:
            return [Call.PLAY, Call.HOME, Call.INVITE] if partners is Role.HOME else [Call.PLAY, Call.HOME]
        return [Call.HOME if own is Role.HOME else Call.ALONE, Call.INVITE]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        stays_home = move is Call.HOME and table.roles[seat] is Role.HOME
        return table if stays_home else super().apply(table, seat, move, cards)

    def both_spoke(self, table: Table) -> Table:
        alone = len(table.with_role(Role.DEFENDER)) == 1
        return replace(table, turn=table.defenders[0]) if alone else super().both_spoke(table)


class Doubling(DealStage):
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


class UndoubledSpades(DealStage):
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
