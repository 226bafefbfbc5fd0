"""The defenders' calls in Russian Preferans."""

from collections.abc import Sequence

from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.moves import Call, Move
from prefgui.rules.roles import Role
from prefgui.rules.stages.defence import assign_both, assign_role
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table

_ROLES = {Call.WHIST: Role.DEFENDER, Call.PASS: Role.PASSER, Call.HALF: Role.HALF}


class Whist(DealStage):
    phase = Phase.DEFENCE

    def begin(self, table: Table, cards: Cards) -> Table:
        assert table.contract is not None
        if table.rules.is_checked(table.contract):
            return replace(assign_both(table, Role.CATCHER), open_defence=True)
        return replace(table, turn=table.defenders[0])

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        assert table.contract is not None
        if table.roles[seat] is Role.DEFENDER:
            return [Call.OPEN, Call.CLOSED]
        if table.rules.stalingrad and table.contract == table.rules.contracts[0]:
            return [Call.WHIST]
        if table.roles[table.partner(seat)] is Role.PASSER and table.contract.level <= 7:
            return [Call.WHIST, Call.HALF, Call.PASS]
        return [Call.WHIST, Call.PASS]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        assert isinstance(move, Call)
        if move in (Call.OPEN, Call.CLOSED):
            return replace(table, open_defence=move is Call.OPEN)
        table, partner = assign_role(table, seat, _ROLES[move]), table.partner(seat)
        if table.roles[partner] is None or move is Call.HALF:
            return replace(table, turn=partner)
        if move is Call.WHIST and table.roles[partner] is Role.HALF:
            table = assign_role(table, partner, Role.PASSER)
        whisters = table.with_role(Role.DEFENDER)
        if not whisters:
            return replace(table, ending=Ending.UNOPPOSED)
        return replace(table, turn=whisters[0]) if len(whisters) == 1 else table
