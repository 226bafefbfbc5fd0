"""The chance of a move in words: what it is the chance of, rounded as the coach's reasons round it."""

from prefgui.coach.costs import paying_seat
from prefgui.coach.phrases import how_often, per_cent
from prefgui.rules import Call, Card, Message, Move, Phase, View, tricks_needed

_WITHOUT_A_GOAL = (Call.PASS, Call.HOME, Call.HALF, Call.CONCEDE)


def has_goal(view: View, move: Move) -> bool:
    """Whether the seat chooses to play for a contract, for its own tricks, or against a contract."""
    return len(view.legal) > 1 and not view.table.raspasy and move not in _WITHOUT_A_GOAL


def odds(move: Move, chance: float) -> Message:
    if isinstance(move, Card):
        return how_often(chance)
    return Message("about {n}% of the time", n=per_cent(chance))


def chance_sentence(view: View, move: Move, chance: float) -> Message:
    table, seat, often = view.table, paying_seat(view), odds(move, chance)
    if table.declarer is None:
        return Message("As declarer, you make the contract {odds}.", odds=often)
    if table.declarer == seat:
        return Message("You make the contract {odds}.", odds=often)
    if table.phase is Phase.PLAY and tricks_needed(table, seat) is None:
        return Message("The contract is beaten {odds}.", odds=often)
    return Message("You take the tricks that you need {odds}.", odds=often)
