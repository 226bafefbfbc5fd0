"""The defenders' and the dealer's calls in Russian Preferans."""

from collections.abc import Sequence

from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.moves import Call, Move
from prefgui.rules.roles import Role
from prefgui.rules.stages.defence import assign_both, assign_role
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table

_ROLES = {Call.WHIST: Role.DEFENDER, Call.PASS: Role.PASSER, Call.HALF: Role.HALF}
_LOOKS = (Call.LOOK_FIRST, Call.LOOK_SECOND)


class Whist(DealStage):
    phase = Phase.DEFENCE

    def begin(self, table: Table, cards: Cards) -> Table:
        assert table.contract is not None
        if table.rules.is_checked(table.contract):
            return replace(assign_both(table, Role.CATCHER), open_defence=True)
        dummy = table.rules.dummy_seat
        if dummy is not None:
            return replace(assign_role(table, dummy, Role.PASSER), turn=table.partner(dummy))
        return replace(table, turn=table.defenders[0])

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        half = [Call.HALF] if self._may_say_half(table, seat) else []
        if table.roles[seat] is Role.DEFENDER:
            return [Call.OPEN, Call.CLOSED, *half]
        if table.rules.stalingrad and table.contract == table.rules.contracts[0]:
            return [Call.WHIST]
        return [Call.WHIST, *half, Call.PASS]

    def _may_say_half(self, table: Table, seat: int) -> bool:
        assert table.contract is not None
        rules, said = table.rules, [act.move for act in table.acts(Phase.DEFENCE)]
        if rules.dummy or rules.half_whist == "no" or table.contract.level > 7:
            return False
        return said == [Call.PASS] or (rules.half_whist == "both" and said == [Call.WHIST, Call.PASS])

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        assert isinstance(move, Call)
        if move in (Call.OPEN, Call.CLOSED):
            return replace(table, open_defence=move is Call.OPEN)
        table, partner = assign_role(table, seat, _ROLES[move]), table.partner(seat)
        if table.roles[partner] is None or (move is Call.HALF and seat == table.defenders[1]):
            return replace(table, turn=partner)
        if move is Call.WHIST and table.roles[partner] is Role.HALF:
            table = assign_role(table, partner, Role.PASSER)
        whisters = table.whisters
        if not whisters:
            left_to_dealer = table.rules.dealer_may_whist and not table.with_role(Role.HALF)
            return table if left_to_dealer else replace(table, ending=Ending.UNOPPOSED)
        if table.rules.dummy:
            return replace(table, open_defence=True)
        return replace(table, turn=whisters[0]) if len(whisters) == 1 else table


class DealersWhist(DealStage):
    """After two passes the dealer who sits out may look at one defender's hand, and then whist."""

    phase = Phase.DEFENCE

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.dealer) if len(table.with_role(Role.PASSER)) == 2 else table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        if table.looked_at is None:
            return [*_LOOKS, Call.PASS]
        return [Call.OPEN, Call.CLOSED] if table.dealer_whists else [Call.WHIST, Call.PASS]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.PASS:
            return replace(table, ending=Ending.UNOPPOSED)
        if move in _LOOKS:
            return replace(table, looked_at=table.defenders[_LOOKS.index(move)], turn=seat)
        if move is Call.WHIST:
            return replace(assign_role(table, seat, Role.DEFENDER), turn=seat)
        return replace(table, open_defence=move is Call.OPEN)
