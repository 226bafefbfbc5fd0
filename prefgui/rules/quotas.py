"""The tricks that defenders owe. Scoring, the bots, the coach and the table all ask `tricks_needed`."""

from prefgui.rules.contracts import Contract
from prefgui.rules.facts import DealFacts, Ending
from prefgui.rules.options import Rules
from prefgui.rules.roles import Role

QUOTAS = {Role.DEFENDER: 2, Role.HOST: 4, Role.DOUBLER: 5}  # against a six-trick contract
QUOTAS_BY_PLACE = {6: (2, 2), 7: (2, 1), 8: (1, 1), 9: (1, 0), 10: (0, 0)}  # by level: the first's and the second's


def tricks_needed(deal: DealFacts, seat: int) -> int | None:
    """How many more tricks `seat` must take to escape its penalty: 0 if it is safe, None if it has no quota.

    The tricks of a guest or a passer count for the partner; they have no quota themselves (see `plays_for`). Under a
    joint quota this is the nearer of the seat's own share and the total of both, so the partner's tricks can lower it.
    In a finished deal it is the number of tricks that the seat fell short by.
    """
    own = quota(deal, seat)
    if own is None:
        return None
    if deal.ending not in (None, Ending.PLAYED):
        return 0
    needed = own - counted_tricks(deal, seat)
    together = needed_by_both(deal, seat)
    return max(needed if together is None else min(needed, together), 0)


def needed_by_both(deal: DealFacts, seat: int) -> int | None:
    """The further tricks with which `seat` and a partner who defends clear a joint quota; None if there is none."""
    if not deal.rules.has_joint_quota or deal.roles[deal.partner(seat)] is not Role.DEFENDER:
        return None
    assert deal.contract is not None
    return quota_of_both(deal.rules, deal.contract) - deal.defence_tricks


def quota(deal: DealFacts, seat: int) -> int | None:
    """A defender's own share of the tricks, as announced before play. For what it still needs, see `tricks_needed`."""
    role, contract = deal.roles[seat], deal.contract
    if role not in QUOTAS or contract is None or not contract.ordinary or not deal.rules.has_quota:
        return None
    if deal.rules.quota_goes_by_place:
        return (quota_of_both(deal.rules, contract) if role is Role.HOST else quota_of_hand(deal, seat)) or None
    if not deal.rules.has_whist:
        return QUOTAS[role]
    duty = quota_of_both(deal.rules, contract)
    if deal.roles[deal.partner(seat)] is not Role.DEFENDER:
        return duty
    if duty == 1:  # it falls on the second whister
        return 1 if seat == deal.defenders[1] else None
    return duty // 2


def quota_of_hand(deal: DealFacts, seat: int) -> int:
    """Where the quota goes by place: that of one defending hand, a guest's too. A lone defender has the first's."""
    assert deal.contract is not None
    first, second = QUOTAS_BY_PLACE[deal.contract.level]
    return first if seat == deal.defenders[0] or deal.roles[deal.partner(seat)] is Role.HOME else second


def quota_of_both(rules: Rules, contract: Contract) -> int:
    """The tricks that the two defending hands owe together: in Russian games, the duty."""
    if rules.quota_goes_by_place:
        return sum(QUOTAS_BY_PLACE[contract.level])
    return {6: 4, 7: 2}.get(contract.level, 1) if rules.has_whist else QUOTAS[Role.HOST]


def counted_tricks(deal: DealFacts, seat: int) -> int:
    """A seat's tricks, with those of a guest or passer for whom it answers."""
    answers_for_both = deal.roles[seat] in QUOTAS and deal.plays_for(deal.partner(seat)) == seat
    return deal.defence_tricks if answers_for_both else deal.won[seat]
