"""Danube Swabian payments: no pot, each defender settles with the declarer."""

from collections.abc import Iterator

from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Bonus, Outcome
from prefgui.rules.scoring.common import contract_reason, gets

ILLUSTRATION = 2


def entries(outcome: Outcome) -> Iterator[Entry]:
    declarer, contract = outcome.declarer, outcome.contract
    if declarer is None or contract is None:
        return
    margin = abs(outcome.won[declarer] - outcome.target) if contract.ordinary else 0
    amount = (outcome.rules.number(contract) + margin) * (1 if outcome.made else -1)
    for defender in outcome.defenders:
        doubled, reason = 1 << outcome.doublings[defender], contract_reason(outcome)
        if doubled > 1:
            reason = Message("{reason}, ×{times}", reason=reason, times=doubled)
        yield gets(declarer, amount * doubled, reason, defender)
    if Bonus.PAIRED_TALON in outcome.bonuses:
        yield gets(outcome.dealer, ILLUSTRATION, Message("Illustration: the talon is a pair"), declarer)
