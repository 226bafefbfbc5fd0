"""Modern Austrian and Illustrated payments."""

from collections.abc import Iterator

from prefgui.rules.cards import Suit
from prefgui.rules.contracts import Strain
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.outcome import Bonus, Outcome
from prefgui.rules.roles import Role
from prefgui.rules.scoring.common import (
    ante,
    concession,
    contract_reason,
    defender_tallies,
    for_tricks,
    gets,
    pays_pot,
    unit,
)

SPECIAL_WORTH = {Strain.MISERE: 10, Strain.SLAM: 20, Strain.OPEN_MISERE: 30, Strain.OPEN_SLAM: 40}
MADE, FAILED, SHORT, BONUS = 10, 20, 10, 10


def entries(outcome: Outcome) -> Iterator[Entry]:
    yield from ante(outcome)
    declarer, contract, rules, worth = outcome.declarer, outcome.contract, outcome.rules, unit(outcome)
    if declarer is None or contract is None:
        return
    if not contract.ordinary:
        yield from _with_each_defender(
            outcome, SPECIAL_WORTH[contract.strain] * (1 + outcome.from_hand), contract_reason(outcome)
        )
        return
    if outcome.ending is Ending.CONCEDED:
        if rules.concede == "full":
            yield pays_pot(declarer, FAILED * worth, contract_reason(outcome))
        yield from concession(outcome, worth)
        return
    yield gets(declarer, (MADE if outcome.made else -FAILED) * worth, contract_reason(outcome))
    for defence in defender_tallies(outcome):
        if defence.short:
            penalty = rules.host_penalty if outcome.roles[defence.seat] is Role.HOST else SHORT
            yield pays_pot(defence.seat, penalty * worth, defence.shortfall)
        elif rules.trick_pay == "dealer":
            yield gets(defence.seat, worth, Message("Reached the quota"), outcome.dealer)
        else:
            yield gets(defence.seat, defence.tricks * worth, for_tricks(defence.tricks), declarer)
    for bonus in _bonuses(outcome):
        yield from _with_each_defender(outcome, BONUS * worth, bonus)


def _bonuses(outcome: Outcome) -> Iterator[Message]:
    if outcome.rules.preference_bonus and outcome.from_hand and outcome.trump is Suit.HEARTS:
        yield Message("Préférence bonus")
    if outcome.rules.four_aces and outcome.made and Bonus.FOUR_ACES in outcome.bonuses:
        yield Message("Four aces bonus")
    if Bonus.NO_ACES in outcome.bonuses:
        yield Message("No aces bonus")


def _with_each_defender(outcome: Outcome, amount: int, reason: Message) -> Iterator[Entry]:
    for defender in outcome.defenders:
        yield gets(defender, -amount if outcome.made else amount, reason, outcome.declarer)
