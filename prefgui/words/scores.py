"""Settlements in words."""

from prefgui.rules import Account, Bid, Contract, Ending, Entry, Message, Rules, Table, Who
from prefgui.words.calls import is_preference

ACCOUNTS = {
    Account.UNITS: Message("Units"),
    Account.MARKS: Message("Refa"),
    Account.BULE: Message("Bule"),
    Account.SUPE: Message("Supe"),
    Account.PULYA: Message("Pulya"),
    Account.GORA: Message("Gora"),
    Account.WHISTS: Message("Whists"),
}
POT = Message("Pot")


def game_name(table: Table) -> Message:
    """The contract, and whether it is played from the hand."""
    assert table.contract is not None
    rules = table.rules
    return contract_in_form(table.contract, table.from_hand and (rules.hand_bids or rules.no_talon), rules)


def contract_in_form(contract: Contract, from_hand: bool, rules: Rules) -> Message:
    if not from_hand:
        return Message("{contract}", contract=contract)
    if not rules.hand_bids:
        return Message("{contract} without the {talon}", contract=contract)
    if is_preference(Bid(contract, hand=True), rules):
        return Message("Préférence")
    return Message("{contract} from the hand", contract=contract)


def headline(table: Table) -> Message:
    """How a finished deal went."""
    return Message("{result}, by agreement", result=_result(table)) if table.agreed else _result(table)


def _result(table: Table) -> Message:
    if table.raspasy:
        return Message("{contract!c}", contract=table.contract)
    if table.declarer is None:
        return Message("All passed: thrown in")
    who = Who(table.declarer)
    if table.contract is None:
        return Message("{who:You give|# gives} the {talon} up", who=who)
    game = game_name(table)
    if table.ending is Ending.THROWN_IN:
        return Message("Nobody doubles {game}: thrown in", game=game)
    if table.ending is Ending.CONCEDED:
        return Message("{who:You concede|# concedes} {game}", who=who, game=game)
    if table.ending is Ending.UNOPPOSED:
        return Message("{who:You win|# wins} {game} without play", who=who, game=game)
    if table.made:
        return Message("{who:You make|# makes} {game}", who=who, game=game)
    return Message("{who:You fail|# fails} in {game}", who=who, game=game)


def parties(entry: Entry) -> Message:
    """Who pays whom, or where the entry is written."""
    who, other = Who(entry.seat), POT if entry.other is None else Who(entry.other)
    if entry.account is Account.UNITS:
        payer, payee = (other, who) if entry.amount > 0 else (who, other)
        return Message("{payer} → {payee}", payer=payer, payee=payee)
    if entry.other is None:
        return Message("{who}: {account}", who=who, account=ACCOUNTS[entry.account])
    return Message("{who}: {account} against {other}", who=who, account=ACCOUNTS[entry.account], other=other)


def sum_of(entry: Entry) -> Message:
    if entry.account is Account.UNITS:
        return Message("{number}", number=abs(entry.amount))
    return Message("{number:+}", number=entry.amount)


def entry_line(entry: Entry) -> Message:
    return Message("{parties} {sum} ({reason})", parties=parties(entry), sum=sum_of(entry), reason=entry.reason)
