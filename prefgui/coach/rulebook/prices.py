"""The price list, read off the settlements of sample deals."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from prefgui.coach.rulebook import samples
from prefgui.coach.rulebook.blocks import GridCell, RulebookGrid
from prefgui.rules import TRICKS, Account, Contract, Entry, Message, Rules, score
from prefgui.rules.ledger import Amount
from prefgui.rules.quotas import quota_of_both
from prefgui.rules.scoring.common import defender_tallies, for_tricks
from prefgui.rules.scoring.examples import declarer_takes

_PLENTY_OF_BULE = 100  # bule: with fewer, a price might be cut to what is left
_HEAD = (
    Message("Made"),
    Message("Failed by a trick"),
    Message("A defender's trick"),
    Message("Defender a trick short"),
)


class ContractPrices(NamedTuple):
    made: Amount | None
    failed: Amount | None
    trick: Amount | None
    short: Amount | None


def prices(rules: Rules, contract: Contract, hand: bool = False) -> ContractPrices:
    deal = samples.declared(replace(rules, bule=_PLENTY_OF_BULE, dummy=False), contract, hand)
    failing = deal.target + (1 if deal.exact else -1)
    # The first entry that concerns the declarer is always the one for the contract.
    made, failed = (
        _first(e for e in score(declarer_takes(deal, taken)) if 0 in (e.seat, e.other))
        for taken in (deal.target, failing)
    )
    if not contract.ordinary:
        return ContractPrices(made, failed, None, None)
    together = quota_of_both(rules, contract)
    paid, short = declarer_takes(deal, TRICKS - together), declarer_takes(deal, TRICKS - together + 1)
    tricks = _first(e for e in score(paid) if e.seat == 1 and e.reason == for_tricks(paid.won[1]))
    shortfalls = [defence.shortfall for defence in defender_tallies(short)]
    penalty = _first(e for e in score(short) if e.seat == 2 and (e.account is Account.GORA or e.reason in shortfalls))
    return ContractPrices(made, failed, Fraction(tricks, paid.won[1]) if tricks else None, penalty)


def _first(entries: Iterable[Entry]) -> Amount | None:
    return next((max(entry.amount, -entry.amount) for entry in entries), None)


def dearer_from_hand(rules: Rules) -> bool:
    return rules.hand_bids and any(prices(rules, each) != prices(rules, each, True) for each in rules.contracts)


def price_list(rules: Rules) -> RulebookGrid:
    """Contracts that pay alike share a row, and a column that nothing fills is left out."""
    groups: dict[tuple[int, ContractPrices, ContractPrices], list[Contract]] = {}
    for contract in rules.contracts:
        key = contract.level, prices(rules, contract), prices(rules, contract, rules.hand_bids)
        groups.setdefault(key, []).append(contract)
    used = [column for column in range(len(_HEAD)) if any(usual[column] for _, usual, _ in groups)]
    rows = (
        (
            Message("{n:# trick|# tricks}", n=level) if level else Message("{contracts!c}", contracts=tuple(alike)),
            *(_cell(usual[column], hand[column]) for column in used),
        )
        for (level, usual, hand), alike in groups.items()
    )
    head = (Message("Contract"), *(_HEAD[column] for column in used))
    return RulebookGrid(head, tuple(rows), figures=tuple(range(1, len(head))))


def _cell(usual: Amount | None, hand: Amount | None) -> GridCell:
    return usual if usual == hand else Message("{n} ({m})", n=usual, m=hand)
