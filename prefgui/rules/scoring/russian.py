"""The Russian sheet: pulya, gora and whists."""

from collections.abc import Iterator
from fractions import Fraction

from prefgui.rules.contracts import Contract
from prefgui.rules.facts import Ending, by_series
from prefgui.rules.ledger import Account, Entry
from prefgui.rules.message import Message, Who
from prefgui.rules.outcome import Outcome
from prefgui.rules.quotas import counted_tricks, quota_of_both, tricks_needed
from prefgui.rules.roles import Role
from prefgui.rules.scoring.common import contract_reason, for_tricks

WHISTS_A_POINT = 10


def game_value(contract: Contract) -> int:
    return 10 if contract.misere else 2 * (contract.level - 5)


def entries(outcome: Outcome) -> Iterator[Entry]:
    written = list(_raspasy(outcome) if outcome.raspasy else _game(outcome))
    yield from written
    if outcome.rules.aid:
        yield from _aid(outcome, list(outcome.standing.post(written).pulya))


def _game(outcome: Outcome) -> Iterator[Entry]:
    declarer, contract, rules = outcome.declarer, outcome.contract, outcome.rules
    assert declarer is not None and contract is not None
    worth = game_value(contract) * rules.sheet_weight
    if outcome.ending is Ending.CONCEDED:
        if rules.give_up == "two":
            yield Entry(Account.GORA, declarer, 2 * worth, Message("Gave up without two"))
        else:
            yield Entry(Account.GORA, declarer, 3 * worth, Message("Gave up without three"))
        return
    down = 0 if outcome.made else abs(outcome.target - outcome.won[declarer])
    if outcome.made:
        yield Entry(Account.PULYA, declarer, game_value(contract), contract_reason(outcome))
    elif contract.misere:
        yield Entry(Account.GORA, declarer, down * worth, Message("Took {n:# trick|# tricks} in misère", n=down))
    else:
        yield Entry(Account.GORA, declarer, down * worth, contract_reason(outcome))
    for seat in outcome.with_role(Role.HALF):
        yield Entry(Account.WHISTS, seat, worth * quota_of_both(rules, contract) // 2, Message("Half-whist"), declarer)
    yield from _whisters(outcome, worth)
    if contract.ordinary:
        reason = Message("Consolation for {n:# undertrick|# undertricks}", n=down)
        for seat in range(rules.players):
            yield _whists_for(outcome, seat, down * (rules.consolation or worth), reason)
        if rules.talon_pay and not outcome.from_hand:
            yield from _talon_pay(outcome, worth)


def _whists_for(outcome: Outcome, seat: int, amount: int, reason: Message) -> Entry:
    """Against the declarer. The dummy's are written by the declarer's opponent."""
    if seat == outcome.rules.dummy_seat:
        seat, reason = outcome.partner(seat), Message("{reason} (for the dummy)", reason=reason)
    return Entry(Account.WHISTS, seat, amount, reason, outcome.declarer)


def _talon_pay(outcome: Outcome, worth: int) -> Iterator[Entry]:
    tricks = outcome.bonuses.quick_tricks
    writers = outcome.defenders if outcome.dealer in outcome.active else (outcome.dealer,)
    reason = Message("{n:# quick trick|# quick tricks} in the talon", n=tricks)
    for seat in writers:
        yield _whists_for(outcome, seat, tricks * worth // len(writers), reason)


def _whisters(outcome: Outcome, worth: int) -> Iterator[Entry]:
    whisters, rules = outcome.whisters, outcome.rules
    shares = len(whisters) == 1 and rules.whist == "gentleman" and not (rules.dummy or outcome.dealer_whists)
    for seat in whisters:
        tricks = counted_tricks(outcome, seat)
        if shares and not outcome.made:
            reason = Message("Half of {n:# trick|# tricks}: gentleman's whist", n=tricks)
            for sharer in outcome.defenders:
                yield Entry(Account.WHISTS, sharer, tricks * worth // 2, reason, outcome.declarer)
        else:
            yield Entry(Account.WHISTS, seat, tricks * worth, for_tricks(tricks), outcome.declarer)
        if short := tricks_needed(outcome, seat):
            gora = short * worth // (2 if rules.duty == "half" else 1)
            yield Entry(Account.GORA, seat, gora, Message("{n:# trick|# tricks} short of the duty", n=short))


def _raspasy(outcome: Outcome) -> Iterator[Entry]:
    price = by_series(outcome.rules.raspasy, outcome)
    playing = outcome.playing
    fewest = min(outcome.won[seat] for seat in playing)
    for seat in outcome.rules.live_seats:
        tricks = outcome.won[seat]
        if not tricks:
            yield Entry(Account.PULYA, seat, price, Message("No trick in raspasy"))
        elif not outcome.rules.raspasy_for_whists:
            reason = Message("{n:# trick|# tricks} in raspasy at {price}", n=tricks, price=price)
            if outcome.rules.amnesty and fewest and seat in playing:
                reason = Message("{reason}, less {n} by amnesty", reason=reason, n=fewest)
                tricks -= fewest
            yield Entry(Account.GORA, seat, tricks * price, reason)
    if outcome.rules.raspasy_for_whists:
        winners = [seat for seat in playing if outcome.won[seat] == fewest]
        for loser in (seat for seat in playing if seat not in winners):
            reason = Message("Fewest in raspasy, against {n:# trick|# tricks}", n=outcome.won[loser])
            for winner in winners:
                yield Entry(Account.WHISTS, winner, Fraction(5 * outcome.won[loser], len(winners)), reason, loser)


def _aid(outcome: Outcome, pulya: list[int]) -> Iterator[Entry]:
    """Pulya past the target fills the highest that is still short; what nobody can take comes off the gora."""
    target = outcome.rules.pulya
    for giver in outcome.rules.live_seats:
        excess = pulya[giver] - target
        if excess <= 0:
            continue
        yield Entry(Account.PULYA, giver, -excess, Message("Past the pulya's target"))
        for receiver in sorted(outcome.rules.live_seats, key=lambda seat: -pulya[seat]):
            given = min(excess, target - pulya[receiver])
            if given > 0:
                pulya[receiver] += given
                excess -= given
                yield Entry(Account.PULYA, receiver, given, Message("Aid from {who}", who=Who(giver)))
                reason = Message("Aid to {who}", who=Who(receiver))
                yield Entry(Account.WHISTS, giver, WHISTS_A_POINT * given, reason, receiver)
        yield Entry(Account.GORA, giver, -excess, Message("Pulya that nobody could take"))
