"""The review's verdict on one move, as a worker's job. The window imports this, so the solver is imported late."""

from prefgui.coach.findings import MoveVerdict
from prefgui.rules import Deal


def verdict_on(deal: Deal, place: int) -> MoveVerdict:
    """`place` is an index into the deal's positions."""
    from prefgui.coach.verdicts import judge

    return judge(deal.positions()[place], place, deal.moves[place], 0)
