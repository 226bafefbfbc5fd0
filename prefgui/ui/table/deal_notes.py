"""What the coach's column says while nobody has asked for a hint: the aim of the deal, and what each call means."""

from collections.abc import Iterator

from prefgui.rules import TRICKS, Call, Message, Phase, Role, Table, View, tricks_needed
from prefgui.ui.table.reactions import contract_decided
from prefgui.words import Words, status


def deal_notes(view: View, words: Words) -> list[tuple[str, str]]:
    """Headings, each with its text."""
    table, notes = view.table, []
    if table.phase.bidding:
        auction = Message("Whoever bids highest names the contract, and plays it alone against the other two.")
        notes.append((words(Message("Auction")), words(auction)))
    elif table.phase is Phase.EXCHANGE:
        exchange = Message("The declarer lays two cards away, unseen. They take no part in the play.")
        notes.append((words(Message("Exchange")), words(exchange)))
    elif table.phase is Phase.DECLARATION:
        declaration = Message("The declarer names the contract: the one that was bid, or a higher one.")
        notes.append((words(Message("The contract")), words(declaration)))
    elif table.contract and table.phase is not Phase.FINISHED:
        notes.append((words(Message("This deal")), " ".join(map(words.sentence, _contract(table)))))
        if view.seat is not None and table.phase is Phase.PLAY and (task := _task(table, view.seat)):
            notes.append((words(Message("Your part")), words(task)))
    calls = (move for move in view.legal if isinstance(move, Call))
    return notes + [(words(status.call_label(call, table)), words(status.call_help(call, table))) for call in calls]


def _contract(table: Table) -> Iterator[Message]:
    yield status.aim(table)
    if table.trump:
        yield Message("The declarer needs {n:# trick|# tricks}", n=table.target)


def _task(table: Table, seat: int) -> Message | None:
    decided, needed = contract_decided(table), tricks_needed(table, seat)
    if seat not in table.playing or table.raspasy:
        return None
    if seat == table.declarer:
        if decided is not None:
            return Message("Your contract is made.") if decided else Message("Your contract can no longer be made.")
        needed = None if table.exact or table.in_a_row else table.target - table.won[seat]
    elif table.roles[seat] in (Role.GUEST, Role.PASSER):
        return Message("Your tricks count for your partner.")
    if needed is None:
        return None
    if needed > TRICKS - len(table.tricks):
        return Message("You can no longer take the tricks you owe.")
    return Message("You need {n:# more trick|# more tricks}.", n=needed) if needed else Message("You are safe.")
