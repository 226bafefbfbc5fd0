"""What is known so far about a deal under review, and what is said about it. Step n is the deal after n moves."""

from prefgui.coach.costs import rounded
from prefgui.coach.findings import BestLine, Finding, Grade, MoveVerdict, SeatAnswer
from prefgui.rules import Card, Deal, Declare, Discard, Message, Who
from prefgui.words.calls import heard

MARKS = {Grade.MISTAKE: Message("Mistake"), Grade.BAD_LUCK: Message("Bad luck")}


class ReviewedDeal:
    def __init__(self, deal: Deal, chosen: int | None = None) -> None:
        """Any moves after the first `chosen` were played out automatically."""
        self.deal, self.moves, self.positions = deal, deal.moves if deal.has_cards else (), deal.positions()
        self.last = len(self.moves)
        self.chosen = self.last if chosen is None else chosen
        befores = enumerate(self.positions[: self.chosen], 1)
        self.choices = [step for step, before in befores if len(before.legal_moves()) > 1]
        self.line: BestLine | None = None
        self.answers: dict[int, SeatAnswer] = {}  # by seat
        self.verdicts: dict[int, MoveVerdict] = {}  # by the step that the move led to
        self.complete = not deal.has_cards

    def add(self, finding: Finding) -> None:
        match finding:
            case BestLine():
                self.line = finding
            case SeatAnswer():
                self.answers[finding.seat] = finding
            case MoveVerdict():
                self.verdicts[finding.position + 1] = finding

    @property
    def marked(self) -> dict[int, MoveVerdict]:
        return {step: verdict for step, verdict in self.verdicts.items() if verdict.grade in MARKS}

    def mover(self, step: int) -> int:
        return self.deal.table.history[step - 1].seat

    def move_name(self, step: int) -> Message:
        move = self.moves[step - 1]
        if isinstance(move, Declare):
            return Message("Contract: {contract}", contract=move.contract)
        named = move if isinstance(move, Card | Discard) else heard(self.deal.table, step - 1)
        return Message("{move!c}", move=named)

    def title(self, step: int) -> Message:
        if not step:
            return Message("The cards as dealt")
        return Message("{who}: {move}", who=Who(self.mover(step)), move=self.move_name(step))

    def trick_begun(self, step: int) -> int | None:
        """The number of the trick to which this move is the first card from a hand."""
        if not step or not isinstance(self.moves[step - 1], Card):
            return None
        table = self.positions[step - 1].table
        return None if any(seat in table.active for seat, _ in table.trick) else len(table.tricks) + 1

    def question(self, seat: int) -> Message:
        declarer = self.deal.table.declarer
        if declarer is None:
            return Message("How did it go?")
        return Message("Could I have made it?") if seat == declarer else Message("Could we have beaten it?")

    def tally(self, seat: int) -> Message:
        grades = [verdict.grade for verdict in self.verdicts.values() if verdict.seat == seat]
        return Message(
            "Your own moves: {mistakes:# mistake|# mistakes}, {unlucky} unlucky.",
            mistakes=grades.count(Grade.MISTAKE),
            unlucky=grades.count(Grade.BAD_LUCK),
        )

    def comment(self, step: int) -> Message:
        if not self.deal.has_cards:
            return Message("This deal was scored without its cards, so there is nothing to review.")
        if not step:
            return Message("Step through the deal with the arrow keys, or click a move or the graph.")
        if step > self.chosen:
            return Message("The rest was played out automatically.")
        if step not in self.choices:
            return Message("There was no other move.")
        if step not in self.verdicts:
            return Message("This move has not been judged yet.")
        return self.verdicts[step].explanation


def mark(verdict: MoveVerdict) -> Message:
    """A grade in brief, with a mistake's cost."""
    if verdict.grade is not Grade.MISTAKE:
        return MARKS[verdict.grade]
    return Message("Mistake {cost}", cost=-rounded(verdict.cost))
