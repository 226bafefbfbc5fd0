"""The measure of what is at stake in a decision, so that "close" means the same at every table."""

from dataclasses import replace

from prefgui.rules import (
    TRICKS,
    Bonus,
    Ending,
    Outcome,
    Phase,
    Role,
    Table,
    View,
)
from prefgui.rules.quotas import quota
from prefgui.rules.scoring import net_gains

RASPASY_TRICKS = 3  # a raspasy has no contract to turn, so its swing is this many tricks


def paying_seat(view: View) -> int:
    """Whose payment hangs on the decision. In the play, a guest's and a passer's cards work for the partner."""
    table, seat = view.table, view.seat
    assert seat is not None
    return table.plays_for(seat) if table.phase is Phase.PLAY else seat


def swing(view: View) -> float:
    """What the seat gains by the one trick that turns its contract or quota."""
    table, seat = view.table, paying_seat(view)
    if table.raspasy:
        raspasy, others = Outcome.of(table), [other for other in table.after(seat) if other in table.playing]
        spreads = ((2, 4, 4), (2 + RASPASY_TRICKS, 2, 3)) if len(others) == 2 else ((3, 7), (3 + RASPASY_TRICKS, 4))
        few, more = (dict(zip((seat, *others), tricks, strict=True)) for tricks in spreads)
        return _difference(seat, _with_tricks(raspasy, few), _with_tricks(raspasy, more))
    deal = _likely_contract(table, seat)
    assert deal.contract is not None
    target = deal.target
    if not deal.contract.ordinary:
        lost = _split(deal, seat, target + 1 if deal.exact else 0, 0)
        return _difference(seat, deal.unplayed(Ending.UNOPPOSED), lost)
    own = min(2, TRICKS - target)
    contract_turns = _difference(seat, _split(deal, seat, target, own), _split(deal, seat, target - 1, own + 1))
    needed = quota(deal, seat)
    if not needed:
        return contract_turns
    short, safe = _split(deal, seat, TRICKS - needed + 1, needed - 1), _split(deal, seat, TRICKS - needed, needed)
    return max(contract_turns, _difference(seat, short, safe))


def _likely_contract(table: Table, seat: int) -> Outcome:
    """The deal as it stands. Where the calls have yet to decide: `seat` declares, no lower than the third contract,
    and both defenders play."""
    contracts = table.rules.contracts
    named = table.bid.contract if table.bid else contracts[0]
    declarer = seat if table.declarer is None else table.declarer
    defenders = table.after(declarer)
    return replace(
        Outcome.of(table, Bonus.of(card for player, card in table.played if player == declarer)),
        declarer=declarer,
        contract=table.contract or max(named, contracts[2], key=contracts.index),
        roles=tuple(role or (Role.DEFENDER if other in defenders else None) for other, role in enumerate(table.roles)),
    )


def _split(deal: Outcome, seat: int, declarers: int, own: int) -> Outcome:
    """The declarer takes so many tricks. A defending `seat` has `own` of the rest, unless one defender has them all."""
    assert deal.declarer is not None
    rest = TRICKS - declarers
    one, *others = sorted((other for other in deal.defenders if other in deal.playing), key=lambda s: s != seat)
    defence = {one: own, others[0]: rest - own} if others else {one: rest}
    return _with_tricks(deal, {deal.declarer: declarers, **defence})


def _with_tricks(deal: Outcome, tricks: dict[int, int]) -> Outcome:
    return deal.played([tricks.get(seat, 0) for seat in range(deal.rules.players)])


def _difference(seat: int, one: Outcome, other: Outcome) -> float:
    return abs(float(net_gains(one)[seat]) - float(net_gains(other)[seat]))
