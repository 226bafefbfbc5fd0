"""What the scoring families share."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.rules.facts import DealFacts, Ending, refa_allowed
from prefgui.rules.ledger import Account, Entry
from prefgui.rules.message import Message
from prefgui.rules.quotas import QUOTAS, counted_tricks, tricks_needed

ANTE = 10


class DefenderTally(NamedTuple):
    """The tricks of a defender who plays on their own account, or for a guest as well."""

    seat: int
    tricks: int
    quota: int
    short: bool  # and so penalised

    @property
    def shortfall(self) -> Message:
        return Message("Took {n:# trick|# tricks} of the {quota} needed", n=self.tricks, quota=self.quota)


def defender_tallies(deal: DealFacts) -> list[DefenderTally]:
    """A tally for each defender who pays and is paid."""
    return [
        DefenderTally(seat, counted_tricks(deal, seat), QUOTAS[role], bool(tricks_needed(deal, seat)))
        for seat in deal.defenders
        if (role := deal.roles[seat]) and role in QUOTAS
    ]


def failed_defences(deal: DealFacts) -> list[DefenderTally]:
    return [defence for defence in defender_tallies(deal) if defence.short]


def gets(seat: int, amount: int, reason: Message, source: int | None = None) -> Entry:
    """Units from another seat, or from the pot."""
    return Entry(Account.UNITS, seat, amount, reason, source)


def pays_pot(seat: int, amount: int, reason: Message) -> Entry:
    return gets(seat, -amount, reason)


def for_tricks(count: int) -> Message:
    return Message("{n:# trick|# tricks} in defence", n=count)


def contract_reason(deal: DealFacts) -> Message:
    """How the contract went, as the reason for the declarer's entry."""
    assert deal.declarer is not None
    if deal.ending is Ending.CONCEDED:
        return Message("Conceded")
    if deal.ending is Ending.UNOPPOSED:
        return Message("Contract made without play")
    if deal.contract is None or not deal.contract.ordinary:
        return Message("Contract made") if deal.made else Message("Contract failed")
    taken = deal.won[deal.declarer]
    if deal.made:
        return Message("Contract made with {n:# trick|# tricks}", n=taken)
    return Message("Contract failed with {n:# trick|# tricks} of {target}", n=taken, target=deal.target)


def ante(deal: DealFacts) -> Iterator[Entry]:
    if deal.rules.unit == "pot":
        yield pays_pot(deal.dealer, ANTE, Message("The dealer's ante"))


def unit(deal: DealFacts) -> int:
    """What the deal's payments are multiplied by."""
    rules = deal.rules
    if rules.unit == "pot":
        pot = deal.standing.pot + ANTE
        return min(pot, rules.pot_limit or pot) // 10
    return rules.number(deal.contract) if rules.unit == "suit" and deal.contract else 1


def concession(deal: DealFacts, trick_worth: int) -> Iterator[Entry]:
    """A conceding declarer pays for three tricks to each defender, or five to a lone one or a host."""
    everyone = defender_tallies(deal)
    tricks = 3 if len(everyone) == 2 else 5
    for defence in everyone:
        reason = Message("Conceded: paid as {n:# trick|# tricks}", n=tricks)
        yield gets(defence.seat, tricks * trick_worth, reason, deal.declarer)


def marked(deal: DealFacts) -> bool:
    """Whether the declarer has a refa mark to spend on this deal."""
    return deal.declarer is not None and deal.standing.marks[deal.declarer] > 0


def multiplier(deal: DealFacts) -> int:
    """For the doublings and a refa mark."""
    return 1 << (sum(deal.doublings) + marked(deal))


def refa_marks(deal: DealFacts) -> Iterator[Entry]:
    if deal.ending is Ending.THROWN_IN:
        if refa_allowed(deal):
            yield from (Entry(Account.MARKS, seat, 1, Message("Refa: the deal was thrown in")) for seat in deal.active)
    elif marked(deal) and deal.declarer is not None:
        yield Entry(Account.MARKS, deal.declarer, -1, Message("A refa mark doubled this deal"))
