"""Settlements in words."""

from prefgui.rules import Account, Bid, Ending, Entry, Message, Table, Who
from prefgui.words.calls import is_preference
from prefgui.words.nouns import POT as POT

ACCOUNTS = {
    Account.UNITS: Message("Units"),
    Account.MARKS: Message("Refa"),
    Account.BULE: Message("Bule"),
    Account.SUPE: Message("Supe"),
    Account.PULYA: Message("Pulya"),
    Account.GORA: Message("Gora"),
    Account.WHISTS: Message("Whists"),
}


_UNDERTRICKS = (
    Message("one down", context="undertricks"),
    Message("two down", context="undertricks"),
    Message("three down", context="undertricks"),
    Message("four down", context="undertricks"),
    Message("five down", context="undertricks"),
    Message("six down", context="undertricks"),
    Message("seven down", context="undertricks"),
    Message("eight down", context="undertricks"),
    Message("nine down", context="undertricks"),
    Message("ten down", context="undertricks"),
)


def game_name(table: Table) -> Message:
    """The contract, and whether it is played from the hand."""
    assert table.contract is not None
    rules, contract = table.rules, table.contract
    if table.from_hand and rules.no_talon:
        return Message("{contract} without the {talon}", contract=contract)
    if table.from_hand and rules.hand_bids:
        if is_preference(Bid(contract, hand=True), rules):
            return Message("Préférence")
        return Message("{contract} from the hand", contract=contract)
    return Message("{contract}", contract=contract)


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
    if table.contract.ordinary and not table.stops_when_lost:
        down = _UNDERTRICKS[table.target - table.won[table.declarer] - 1]
        return Message("{who:You go|# goes} {down} in {game}", who=who, down=down, game=game)
    return Message("{who:You fail|# fails} in {game}", who=who, game=game)


def parties(entry: Entry) -> Message:
    """Who pays whom, or where the entry is written."""
    who, other = Who(entry.seat), POT if entry.other is None else Who(entry.other)
    if entry.account is Account.UNITS:
        payer, payee = (other, who) if entry.amount > 0 else (who, other)
        return Message("{payer} → {payee}", payer=payer, payee=payee)
    if entry.other is None:
        return Message("{who}: {account}", who=who, account=ACCOUNTS[entry.account])
    return Message("{who}: {account} against {other:you|#}", who=who, account=ACCOUNTS[entry.account], other=other)


def sum_of(entry: Entry) -> Message:
    if entry.account is Account.UNITS:
        return Message("{number}", number=abs(entry.amount))
    return Message("{number:+}", number=entry.amount)


def entry_line(entry: Entry) -> Message:
    return Message("{parties} {sum} ({reason})", parties=parties(entry), sum=sum_of(entry), reason=entry.reason)
