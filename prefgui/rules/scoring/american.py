"""American payments: every trick draws from the pot."""

from collections.abc import Iterator

from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring.common import contract_reason, for_tricks, gets, pays_pot, unit


def entries(outcome: Outcome) -> Iterator[Entry]:
    declarer, worth = outcome.declarer, unit(outcome)
    if declarer is None:
        return
    for seat, amount in outcome.offers:
        if seat == declarer or outcome.rules.every_offer_paid:
            yield pays_pot(seat, amount, Message("Offer for the widow"))
    yield gets(
        declarer, (outcome.won[declarer] if outcome.made else -outcome.rules.penalty) * worth, contract_reason(outcome)
    )
    for defender in outcome.defenders:
        yield gets(defender, outcome.won[defender] * worth, for_tricks(outcome.won[defender]))
