"""The Serbian sheet: bule and supe."""

from collections.abc import Iterator

from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Account, Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Outcome
from prefgui.rules.roles import Role
from prefgui.rules.scoring.balkan import base_value
from prefgui.rules.scoring.common import contract_reason, defender_tallies, failed_defences, for_tricks, refa_marks


def entries(outcome: Outcome) -> Iterator[Entry]:
    yield from refa_marks(outcome)
    if outcome.ending is Ending.THROWN_IN:
        return
    unit, left = 2 * base_value(outcome), sum(outcome.standing.bule)
    written = list(_written(outcome, unit))
    overdrawn = left + sum(entry.amount for entry in written if entry.account is Account.BULE) < 0
    yield from _written(outcome, left) if overdrawn else written


def _written(outcome: Outcome, unit: int) -> Iterator[Entry]:
    declarer, contract = outcome.declarer, outcome.contract
    assert declarer is not None and contract is not None
    yield Entry(Account.BULE, declarer, -unit if outcome.made else unit, contract_reason(outcome))
    if outcome.rules.double_fall and not outcome.made and unit > sum(outcome.standing.bule):
        yield Entry(Account.BULE, declarer, unit, Message("Double fall: worth more than all the bule left"))
    if outcome.ending is Ending.UNOPPOSED:
        return
    if contract.ordinary:
        for defence in failed_defences(outcome):
            yield Entry(Account.BULE, defence.seat, unit, defence.shortfall)
        for defence in defender_tallies(outcome):
            yield Entry(Account.SUPE, defence.seat, unit * defence.tricks, for_tricks(defence.tricks), declarer)
    elif outcome.made:
        for seat in outcome.with_role(Role.DOUBLER):
            yield Entry(Account.BULE, seat, unit, Message("The contra failed"))
    else:
        for defence in defender_tallies(outcome):
            yield Entry(
                Account.SUPE, defence.seat, 5 * unit, Message("Beat the {contract}", contract=contract), declarer
            )
