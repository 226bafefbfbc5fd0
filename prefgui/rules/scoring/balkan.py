"""Hungarian, West Balkan and Croatian payments."""

from collections.abc import Iterator

from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring.common import (
    concession,
    contract_reason,
    defender_tallies,
    failed_defences,
    for_tricks,
    gets,
    multiplier,
    pays_pot,
    refa_marks,
)


def base_value(outcome: Outcome) -> int:
    """The number that all of a deal's prices are multiples of."""
    assert outcome.contract is not None
    return (outcome.rules.number(outcome.contract) + outcome.from_hand) * multiplier(outcome)


def entries(outcome: Outcome) -> Iterator[Entry]:
    yield from refa_marks(outcome)
    declarer, contract = outcome.declarer, outcome.contract
    if declarer is None or contract is None:
        return
    worth = base_value(outcome)
    if outcome.ending is Ending.CONCEDED:
        if outcome.rules.concede == "full":
            yield pays_pot(declarer, 20 * worth, contract_reason(outcome))
        yield from concession(outcome, 2 * worth)
        return
    yield gets(declarer, (20 if outcome.made else -20) * worth, contract_reason(outcome))
    if contract.ordinary:
        for defence in failed_defences(outcome):
            yield pays_pot(defence.seat, 10 * worth, defence.shortfall)
        for defence in defender_tallies(outcome):
            yield gets(defence.seat, 2 * worth * defence.tricks, for_tricks(defence.tricks), declarer)
    elif contract.misere and outcome.rules.misere_pay and not outcome.made:
        for defence in defender_tallies(outcome):
            yield gets(defence.seat, 10 * worth, Message("Beat the {contract}", contract=contract), declarer)
