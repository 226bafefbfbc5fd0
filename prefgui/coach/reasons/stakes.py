"""What a call stands to win and to lose, by the table's own scoring."""

from dataclasses import replace
from typing import NamedTuple

from prefgui.bots.book.call_facts import target_of
from prefgui.rules import TRICKS, Book, Contract, Ending, Outcome, Role, Table, View, score
from prefgui.rules.ledger import Standing
from prefgui.rules.quotas import quota
from prefgui.rules.scoring import net_gains
from prefgui.rules.scoring.common import ante


class Stakes(NamedTuple):
    win: int  # with just enough tricks
    loss: int  # when one trick is wrong

    @property
    def break_even(self) -> float:
        """The chance with which the two cancel out."""
        return self.loss / (self.win + self.loss) if self.win > 0 and self.loss > 0 else float(self.loss > 0)


def gain(outcome: Outcome, seat: int) -> float:
    """With a pot, what the seat is paid, apart from an ante. On a sheet, what its final result gains."""
    if outcome.rules.book is Book.POT:
        entries = [entry for entry in score(outcome) if entry not in ante(outcome)]
        return float(Standing.blank(outcome.rules.players).post(entries).units[seat])
    return float(net_gains(outcome)[seat])


def declared(view: View, contract: Contract, from_hand: bool) -> Outcome:
    """The deal with this seat as the declarer. Defenders who have yet to speak defend."""
    table = replace(view.table, declarer=view.seat, contract=contract, from_hand=from_hand)
    unspoken = Role.CATCHER if view.rules.is_checked(contract) else Role.DEFENDER
    roles = list(table.roles)
    for seat in table.defenders:
        passes = seat == view.rules.dummy_seat and unspoken is Role.DEFENDER
        roles[seat] = roles[seat] or (Role.PASSER if passes else unspoken)
    return replace(Outcome.of(table), roles=tuple(roles), offers=())


def declarers_stakes(view: View, contract: Contract, from_hand: bool) -> Stakes:
    outcome, target = declared(view, contract, from_hand), target_of(view.table, contract, from_hand)
    assert view.seat is not None
    made, failed = (_shared_evenly(outcome, tricks) for tricks in (target, target + (1 if outcome.exact else -1)))
    return Stakes(round(gain(made, view.seat)), -round(gain(failed, view.seat)))


def unopposed_gain(view: View, contract: Contract, from_hand: bool) -> int:
    """What the declarer wins if nobody defends."""
    assert view.seat is not None
    return round(gain(_unopposed(declared(view, contract, from_hand)), view.seat))


def concession_cost(view: View, conceded: Table) -> int:
    """`conceded` is the table after the seat has given up."""
    assert view.seat is not None
    return -round(gain(replace(Outcome.of(conceded), offers=()), view.seat))


def defended(called: Table, seat: int) -> Outcome:
    """The deal after a defender's call. A partner who has yet to speak defends, unless that lifts the seat's quota."""

    def beside(role: Role) -> Outcome:
        roles = tuple(own or (role if other in called.defenders else None) for other, own in enumerate(called.roles))
        return replace(Outcome.of(called), roles=roles, ending=Ending.PLAYED)

    together = beside(Role.DEFENDER)
    return together if quota(together, seat) or not called.rules.has_quota else beside(called.rules.declining_role)


def defenders_stakes(outcome: Outcome, seat: int) -> Stakes | None:
    """What the seat's quota earns and a trick less costs, against letting the declarer win unopposed."""
    if not (needed := quota(outcome, seat)):
        return None
    partner = outcome.partner(seat)
    partners = (quota(outcome, partner) or 0) if outcome.roles[partner] is Role.DEFENDER else 0
    staying_out = gain(_unopposed(outcome), seat)
    hand = seat if seat in outcome.defenders else outcome.partner(partner)  # a whisting dealer has no cards
    made, short = (
        gain(_with_tricks(outcome, {hand: own, partner: partners}), seat) - staying_out for own in (needed, needed - 1)
    )
    return Stakes(round(made), -round(short))


def half_whist_gain(called: Table, seat: int) -> int:
    """What a half-whist earns over a pass, if the partner lets it stand."""
    outcome = Outcome.of(called)
    return round(gain(outcome.unplayed(Ending.UNOPPOSED), seat) - gain(_unopposed(outcome), seat))


def _unopposed(outcome: Outcome) -> Outcome:
    roles = tuple(
        outcome.rules.declining_role if seat in outcome.defenders else None for seat in range(len(outcome.roles))
    )
    return replace(outcome, roles=roles, doublings=(0,) * len(roles)).unplayed(Ending.UNOPPOSED)


def _shared_evenly(outcome: Outcome, declarers: int) -> Outcome:
    rest, playing = TRICKS - declarers, [seat for seat in outcome.defenders if seat in outcome.playing]
    shares = (rest - rest // 2, rest // 2) if len(playing) > 1 else (rest,)
    return _with_tricks(outcome, dict(zip(playing, shares, strict=True)))


def _with_tricks(outcome: Outcome, defenders: dict[int, int]) -> Outcome:
    rest = TRICKS - sum(defenders.values())
    return outcome.played(
        [rest if seat == outcome.declarer else defenders.get(seat, 0) for seat in range(outcome.rules.players)]
    )
