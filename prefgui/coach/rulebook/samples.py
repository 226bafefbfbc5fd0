"""Sample deals, from which the book reads its figures. Seat 0 declares, and it is the first deal of a match."""

from dataclasses import replace

from prefgui.coach.rulebook.blocks import Definitions
from prefgui.rules import Call, Contract, Outcome, Role, Rules, Table
from prefgui.rules.scoring import books
from prefgui.words.status import call_help, call_label


def declared(rules: Rules, contract: Contract, hand: bool = False) -> Outcome:
    """A contract against both defenders, with no trick taken yet."""
    return Outcome.sample(rules, contract, books.opening(rules), from_hand=hand)


def lowest(rules: Rules, roles: tuple[Role, Role] | None = None, doublings: int = 0) -> Outcome:
    """The lowest contract, with no trick taken yet. The `doublings` are the first defender's."""
    return Outcome.sample(rules, rules.contracts[0], books.opening(rules), roles=roles, doublings=(doublings, 0))


def table(rules: Rules, contract: Contract) -> Table:
    """A table before the first lead, for the examples of play."""
    deal = declared(rules, contract)
    return replace(Table.laid(rules, deal.dealer, deal.standing), declarer=0, contract=contract, roles=deal.roles)


def calls(rules: Rules, *said: Call) -> Definitions:
    """What these calls are named and mean at this table."""
    sample = table(rules, rules.contracts[0])
    return Definitions(tuple((call_label(call, sample), call_help(call, sample)) for call in said))
