"""What a seat that wants tricks is playing for just now."""

from enum import Enum, auto
from typing import NamedTuple

from prefgui.coach.costs import paying_seat
from prefgui.rules import TRICKS, Message, View, Who, tricks_needed
from prefgui.rules.quotas import needed_by_both

_TAKE_THE_REST = Message("Take what tricks you still can.")


class Target(Enum):
    CONTRACT = auto()
    QUOTA = auto()
    DEFEAT = auto()  # of the contract
    NONE = auto()  # all is decided but the number of tricks


class PlayAim(NamedTuple):
    target: Target
    said: tuple[Message, ...]
    needed: int = 0  # more tricks, where the target is a number of them
    together: int = 0  # a greater number that will also do, if both defenders take them between them


def aim_of(view: View, trick_lost: bool = False) -> PlayAim:
    """`trick_lost`: the trick on the table is certain to go to the other side."""
    table, seat = view.table, paying_seat(view)
    if seat == table.declarer:
        return _declarers(view, trick_lost)
    needed = tricks_needed(table, seat)
    if needed is None:
        return _against_the_contract(view, trick_lost)
    if not needed:
        return _against_the_contract(view, trick_lost, Message("The quota is already made."))
    if needed > TRICKS - len(table.tricks) - trick_lost:
        return _against_the_contract(view, trick_lost, Message("The quota is out of reach."))
    if seat == view.seat:
        said = Message("You need {n:# more trick|# more tricks} for your quota.", n=needed)
    else:
        said = Message("Your tricks count for {who}, who needs {n:# more|# more}.", who=Who(seat), n=needed)
    if needed < (together := needed_by_both(table, seat) or 0) <= TRICKS - len(table.tricks) - trick_lost:
        jointly = Message("Between you and your partner, {n} more will also do.", n=together)
        return PlayAim(Target.QUOTA, (said, jointly), needed, together)
    return PlayAim(Target.QUOTA, (said,), needed)


def _decided(view: View, *said: Message) -> PlayAim | None:
    table = view.table
    assert table.declarer is not None
    if table.lost:
        settled = Message("The contract can no longer be made.")
    elif not (table.exact or table.in_a_row) and table.won[table.declarer] >= table.target:
        settled = Message("The contract is already made.")
    else:
        return None
    return PlayAim(Target.NONE, (*said, settled, _TAKE_THE_REST))


def _declarers(view: View, trick_lost: bool) -> PlayAim:
    table = view.table
    assert table.declarer is not None
    if decided := _decided(view):
        return decided
    if table.in_a_row:
        said = Message("You need {n} tricks in a row, and your run stands at {run}.", n=table.target, run=table.run)
        return PlayAim(Target.CONTRACT, (said,))
    needed = table.target - table.won[table.declarer]
    if needed > TRICKS - len(table.tricks) - trick_lost:
        return PlayAim(Target.NONE, (Message("The contract can no longer be made."), _TAKE_THE_REST))
    if needed == table.target:
        return PlayAim(Target.CONTRACT, (Message("You need {n:# trick|# tricks}.", n=needed),), needed)
    said = Message("You need {n:# more trick|# more tricks} for the contract.", n=needed)
    return PlayAim(Target.CONTRACT, (said,), needed)


def _against_the_contract(view: View, trick_lost: bool, *said: Message) -> PlayAim:
    table = view.table
    if decided := _decided(view, *said):
        return decided
    if table.in_a_row and table.run + trick_lost == table.target:
        return PlayAim(Target.NONE, (*said, Message("This trick makes the contract.")))
    if table.in_a_row:
        return PlayAim(
            Target.DEFEAT,
            (
                *said,
                Message(
                    "Stop the declarer from taking {n} in a row: any trick for the defence breaks the run.",
                    n=table.target,
                ),
            ),
        )
    if table.exact:
        return PlayAim(
            Target.DEFEAT, (*said, Message("The declarer needs exactly one trick: allow none, or force two."))
        )
    needed = TRICKS - table.target + 1 - table.defence_tricks
    if needed > TRICKS - len(table.tricks) - trick_lost:
        return PlayAim(Target.NONE, (*said, Message("This trick makes the contract."), _TAKE_THE_REST))
    beat = Message("To beat the contract, the defence needs {n:# more trick|# more tricks}.", n=needed)
    return PlayAim(Target.DEFEAT, (*said, beat), needed)
