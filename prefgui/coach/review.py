"""The review of a finished deal: the open-card line, the answers, then a verdict on each decision."""

from collections.abc import Container, Iterator

from prefgui.coach.answers import answers
from prefgui.coach.findings import NO_CARDS, BestLine, Finding, Grade, MoveVerdict, SeatAnswer
from prefgui.coach.open_cards import best_line
from prefgui.coach.verdicts import judge, weigh
from prefgui.rules import Deal, Message, Refusal

__all__ = [
    "Answer", "BestLine", "Finding", "Grade", "Line", "MoveVerdict", "SeatAnswer", "Verdict", "mistakes", "review",
]  # fmt: skip

Line, Answer, Verdict = BestLine, SeatAnswer, MoveVerdict  # their names in release 1.0.0


def review(deal: Deal, seed: int = 0, chosen: int | None = None) -> Iterator[Finding]:
    """One `BestLine`, a `SeatAnswer` for each seat that took part, then the `MoveVerdict`s in order.

    Only the first `chosen` moves are judged. Raises `Refusal` if the deal is unfinished, or has no cards.
    """
    yield from overview(deal)
    positions = deal.positions()
    for place, move in enumerate(deal.moves[:chosen]):
        if len(positions[place].legal_moves()) > 1:
            yield judge(positions[place], place, move, seed)


def overview(deal: Deal) -> Iterator[BestLine | SeatAnswer]:
    """The findings that come before the verdicts."""
    positions = _positions(deal)
    line = best_line(positions)
    yield line
    yield from answers(deal.table, positions, line)


def mistakes(deal: Deal, seat: int, chosen: int | None = None, hinted: Container[int] = ()) -> int:
    """How many of a seat's decisions the review marks as mistakes, leaving out those at the `hinted` positions."""
    if not deal.has_cards:
        return 0
    return sum(
        weigh(position, place, move, 0).mistake
        for place, (position, move) in enumerate(zip(_positions(deal), deal.moves[:chosen], strict=False))
        if position.table.decider == seat and len(position.legal_moves()) > 1 and place not in hinted
    )


def _positions(deal: Deal) -> list[Deal]:
    if not deal.finished:
        raise Refusal(Message("only a finished deal can be reviewed"))
    if not deal.has_cards:
        raise Refusal(NO_CARDS)
    return deal.positions()
