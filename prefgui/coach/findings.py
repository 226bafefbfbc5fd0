"""What a review yields. A `position` is an index into `deal.positions()`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from prefgui.coach.costs import amount, rounded
from prefgui.coach.phrases import move_phrase
from prefgui.coach.principles import Principle
from prefgui.rules import Message, Move, Rules, Table

NO_CARDS = Message("a deal that was scored without its cards cannot be reviewed")


def answered_seats(table: Table) -> tuple[int, ...]:
    """Those that get a `SeatAnswer`: the dummy does not, and a dealer who sat out only after whisting."""
    return (*table.bidders, table.dealer) if table.dealer_whists else table.bidders


def mistake_sentence(rules: Rules, better: Move, cost: float) -> Message:
    return Message(
        "A mistake: on what could be known, {better} would have scored about {cost} more on average.",
        better=move_phrase(better),
        cost=amount(rules, rounded(cost)),
    )


class Grade(Enum):
    GOOD = auto()
    MISTAKE = auto()  # wrong on what the seat could know
    BAD_LUCK = auto()  # wrong only with open cards


@dataclass(frozen=True, slots=True)
class BestLine:
    """The result of best play with open cards from each position. Before the play, the calls are taken as made.

    `tricks` and `made` are None throughout a deal without a declarer, and `tricks` also in uno and the slam of six in
    a row. Only a raspasy has `fewest`.
    """

    tricks: tuple[int | None, ...]  # the declarer's final total
    made: tuple[bool | None, ...]
    # By seat: the final total that it can hold itself to against the others together.
    fewest: Mapping[int, tuple[int, ...]] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class MoveVerdict:
    """The judgement of the move that was made from `position`, where there was a choice."""

    position: int
    seat: int  # who chose it
    move: Move
    grade: Grade
    cost: float  # expected, on what the seat could know, in the units of the results
    tricks: int  # given away by this card with all cards open
    better: Move | None  # None for a good move
    explanation: Message
    principle: Principle | None = None  # the page of the book that a mistake goes against


@dataclass(frozen=True, slots=True)
class SeatAnswer:
    """One seat's answer to "could I have made it?", "could we have beaten it?" or "could I have taken fewer?"."""

    seat: int
    text: Message
    position: int | None = None  # of the move that missed the last chance


Finding = BestLine | MoveVerdict | SeatAnswer
