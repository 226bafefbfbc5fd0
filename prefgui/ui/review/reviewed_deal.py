"""What is known so far about a deal under review, and what is said about it. Step n is the deal after n moves."""

from collections.abc import Container

from prefgui.coach.costs import rounded
from prefgui.coach.findings import BestLine, Finding, Grade, MoveVerdict, SeatAnswer, mistake_sentence
from prefgui.coach.phrases import join_sentences
from prefgui.coach.practice.assessment import Decision
from prefgui.rules import Card, Deal, Declare, Discard, Message, Who
from prefgui.words.calls import heard

MARKS = {Grade.MISTAKE: Message("Mistake"), Grade.BAD_LUCK: Message("Bad luck")}
FAILED = Message("The coach could not work this one out.")


class ReviewedDeal:
    def __init__(self, deal: Deal, chosen: int | None = None, hinted: Container[int] = ()) -> None:
        """Any moves after the first `chosen` were played out automatically. `hinted` has positions, not steps."""
        self.deal, self.moves, self.positions = deal, deal.moves if deal.has_cards else (), deal.positions()
        self.last = len(self.moves)
        self.chosen = self.last if chosen is None else chosen
        befores = enumerate(self.positions[: self.chosen], 1)
        self.choices = [step for step, before in befores if len(before.legal_moves()) > 1]
        self.line: BestLine | None = None
        self.answers: dict[int, SeatAnswer] = {}  # by seat
        self.verdicts: dict[int, MoveVerdict] = {}  # by the step that the move led to
        self.hinted = {step for step in self.choices if step - 1 in hinted}
        self._brief: dict[int, MoveVerdict] = {}  # the settlement's, which stand until the full ones come
        self.answered = not deal.has_cards  # the line and the answers are in

    @property
    def complete(self) -> bool:
        return self.answered and len(self.verdicts) == len(self.choices)

    def add_decision(self, decision: Decision) -> None:
        place, _, move, cost, better = decision
        seat = self.positions[place].table.decider
        assert seat is not None
        grade, said = Grade.GOOD, Message("No mistake, on what could be known.")
        if better is not None:
            grade, said = Grade.MISTAKE, mistake_sentence(self.deal.table.rules, better, cost)
        self._brief[place + 1] = MoveVerdict(place, seat, move, grade, cost, 0, better, said)

    def next_to_judge(self, step: int, seat: int) -> int | None:
        """The step on show, then the one that the seat's answer points to, the seat's own, and those that follow."""
        answer = self.answers.get(seat)
        pointed = answer.position + 1 if answer and answer.position is not None else None

        def order(each: int) -> tuple[bool, ...]:
            return each != step, each != pointed, self.positions[each - 1].table.decider != seat, each < step

        return min((each for each in self.choices if each not in self.verdicts), key=order, default=None)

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
        return {step: verdict for step, verdict in (self._brief | self.verdicts).items() if verdict.grade in MARKS}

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
        if self.deal.table.raspasy:
            return Message("Could I have taken fewer?")
        if declarer is None:
            return Message("How did it go?")
        return Message("Could I have made it?") if seat == declarer else Message("Could we have beaten it?")

    def tally(self, seat: int) -> Message:
        own = (verdict for step, verdict in self.verdicts.items() if step not in self.hinted)
        grades = [verdict.grade for verdict in own if verdict.seat == seat]
        return Message(
            "Your own moves: {mistakes:# mistake|# mistakes}, {unlucky} unlucky.",
            mistakes=grades.count(Grade.MISTAKE),
            unlucky=grades.count(Grade.BAD_LUCK),
        )

    def comment(self, step: int, failed: bool = False) -> Message:
        if not self.deal.has_cards:
            return Message("This deal was scored without its cards, so there is nothing to review.")
        if not step:
            return Message("Step through the deal with the arrow keys, or click a move or the graph.")
        if step > self.chosen:
            return Message("The rest was played out automatically.")
        if step not in self.choices:
            return Message("There was no other move.")
        said = [Message("This move was made on a hint.")] if step in self.hinted else []
        verdict = self.verdicts.get(step) or self._brief.get(step)
        if verdict:
            said.append(verdict.explanation)
        elif failed:
            said.append(FAILED)
        else:
            said.append(Message("The coach is looking at this move…"))
        return join_sentences(said)


def mark(verdict: MoveVerdict) -> Message:
    """A grade in brief, with a mistake's cost."""
    if verdict.grade is not Grade.MISTAKE:
        return MARKS[verdict.grade]
    return Message("Mistake {cost}", cost=-rounded(verdict.cost))
