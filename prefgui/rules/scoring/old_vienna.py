"""The payments of 1829."""

from collections.abc import Iterator

from prefgui.rules.contracts import TRICKS
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring.common import (
    ante,
    contract_reason,
    defender_tallies,
    failed_defences,
    for_tricks,
    gets,
    pays_pot,
    unit,
)


def entries(outcome: Outcome) -> Iterator[Entry]:
    yield from ante(outcome)
    declarer, worth = outcome.declarer, unit(outcome)
    assert declarer is not None
    if outcome.ending is Ending.CONCEDED:
        yield pays_pot(declarer, TRICKS * worth, Message("Bête: gave the talon up"))
        return
    short = failed_defences(outcome)
    if outcome.made and short:
        for defence in short:
            for seat in set(outcome.active).difference(other.seat for other in short):
                reason = Message("{n:# trick|# tricks}, paid by a defender who failed", n=outcome.won[seat])
                yield gets(seat, outcome.won[seat] * worth, reason, defence.seat)
        return
    yield gets(declarer, (TRICKS if outcome.made else -TRICKS) * worth, contract_reason(outcome))
    for defence in short:
        yield pays_pot(defence.seat, TRICKS * worth, defence.shortfall)
    for defence in defender_tallies(outcome):
        yield gets(defence.seat, defence.tricks * worth, for_tricks(defence.tricks), declarer)
