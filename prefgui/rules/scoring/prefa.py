"""The payments of Greek Prefa."""

from collections.abc import Iterator

from prefgui.rules.contracts import TRICKS, Contract, Strain
from prefgui.rules.facts import DealFacts, Ending
from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message, Who
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Bonus, Outcome
from prefgui.rules.quotas import quota_of_hand
from prefgui.rules.scoring.common import contract_reason, for_tricks, gets, pays_pot

POLLES_PRICE = 10
ACES_IN_A_SIX, ACES_ABOVE = 25, 50


def full_trick_value(rules: Rules, contract: Contract) -> int:
    """What a trick is worth while the pot can pay for ten."""
    if contract.level == rules.levels[0]:
        return 2 + rules.strains.index(contract.strain)
    return min(contract.level + (contract.strain is Strain.SANS), 10)


def trick_value(deal: DealFacts) -> int:
    assert deal.contract is not None
    return min(full_trick_value(deal.rules, deal.contract), deal.standing.pot // TRICKS)


def entries(outcome: Outcome) -> Iterator[Entry]:
    if outcome.raspasy:
        yield from _polles(outcome)
    elif outcome.ending is Ending.CONCEDED:
        yield from _conceded(outcome)
    elif outcome.declarer is not None:
        yield from _game(outcome, outcome.declarer)
        yield from _aces(outcome)


def _polles(outcome: Outcome) -> Iterator[Entry]:
    fewest = min(outcome.won[seat] for seat in outcome.playing)
    for seat in outcome.playing:
        above = outcome.won[seat] - fewest
        yield pays_pot(seat, POLLES_PRICE * above, Message("{n:# trick|# tricks} above the lowest count", n=above))


def _conceded(outcome: Outcome) -> Iterator[Entry]:
    """As two down against both defenders, the first of whom has the odd trick."""
    assert outcome.declarer is not None
    worth, lost = 2 * trick_value(outcome), TRICKS - outcome.target + 2
    yield pays_pot(outcome.declarer, TRICKS * worth, contract_reason(outcome))
    for seat, tricks in zip(outcome.defenders, (lost - lost // 2, lost // 2), strict=True):
        yield gets(seat, tricks * worth, Message("Conceded: paid as {n:# trick|# tricks}", n=tricks), outcome.declarer)


def _game(outcome: Outcome, declarer: int) -> Iterator[Entry]:
    worth, reason = trick_value(outcome), contract_reason(outcome)
    hands = [seat for seat in outcome.defenders if seat in outcome.playing]
    short = {seat: lacking for seat in hands if (lacking := _short_by(outcome, seat)) > 0}
    if short:
        for seat, lacking in short.items():
            yield from _paid_by_short_hand(outcome, seat, lacking)
        return
    if not outcome.made and outcome.target - outcome.won[declarer] > 1:
        worth, reason = 2 * worth, Message("{reason}, ×{times}", reason=reason, times=2)
    yield gets(declarer, TRICKS * worth if outcome.made else -TRICKS * worth, reason)
    for seat in hands:
        tricks = outcome.won[seat]
        yield gets(outcome.plays_for(seat), tricks * worth, _for_hand(outcome, seat, for_tricks(tricks)), declarer)


def _short_by(outcome: Outcome, seat: int) -> int:
    partner = outcome.partner(seat)
    spare = max(outcome.won[partner] - quota_of_hand(outcome, partner), 0)
    return quota_of_hand(outcome, seat) - outcome.won[seat] - spare


def _paid_by_short_hand(outcome: Outcome, seat: int, lacking: int) -> Iterator[Entry]:
    assert outcome.declarer is not None
    worth, payer, partner = trick_value(outcome), outcome.plays_for(seat), outcome.partner(seat)
    taken = outcome.won[outcome.declarer]
    reason = Message("{n:# trick|# tricks}, paid by a defender who failed", n=taken)
    if lacking > 1:
        reason = Message("{reason}, ×{times}", reason=reason, times=lacking)
    yield gets(outcome.declarer, taken * worth * lacking, _for_hand(outcome, seat, reason), payer)
    if (taken := outcome.won[partner]) >= quota_of_hand(outcome, partner):
        reason = Message("{n:# trick|# tricks}, paid by a defender who failed", n=taken)
        yield gets(outcome.plays_for(partner), taken * worth, reason, payer)


def _for_hand(outcome: Outcome, seat: int, reason: Message) -> Message:
    """A host's entry for the guest's hand says so."""
    if outcome.plays_for(seat) == seat:
        return reason
    return Message("{reason} (guest: {who})", reason=reason, who=Who(seat))


def _aces(outcome: Outcome) -> Iterator[Entry]:
    if Bonus.ACES_ANNOUNCED in outcome.bonuses:
        amount = ACES_IN_A_SIX if outcome.target == outcome.rules.levels[0] else ACES_ABOVE
        for seat in outcome.defenders:
            yield gets(seat, -amount if outcome.made else amount, Message("Four aces bonus"), outcome.declarer)
