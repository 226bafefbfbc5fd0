"""What is said before a question and after its answer."""

from collections.abc import Iterator

from prefgui.coach.phrases import move_phrase
from prefgui.coach.repetition import unless_said
from prefgui.game.practice.tasks import Feedback, Task
from prefgui.rules import Message, Phase, Who, tricks_needed
from prefgui.rules.voids import shown_voids


def briefing(task: Task) -> Iterator[Message]:
    """The question, and what a player who had sat through the deal would know."""
    table, seat = task.question.view.table, task.question.view.seat
    assert seat is not None
    if task.exercise:
        yield Message("You went wrong here in one of your deals. Find a better move.")
    elif table.phase is Phase.PLAY:
        yield Message("Which card is best here?")
    elif table.phase is Phase.EXCHANGE:
        yield Message("Which two cards are best laid away?")
    else:
        yield Message("Count your tricks. What is your call?")
    if table.phase is not Phase.PLAY:
        return
    if table.raspasy:
        yield Message("Take as few tricks as you can.")
    elif seat == table.declarer and not (table.exact or table.in_a_row):
        if (needed := table.target - table.won[seat]) > 0:
            yield Message("You need {n:# more trick|# more tricks}.", n=needed)
    elif owed := tricks_needed(table, seat):
        yield Message("You need {n:# more trick|# more tricks}.", n=owed)
    for other in table.playing:
        if task.question.view.hands[other] is None and (suits := shown_voids(table, other)):
            yield Message("{who} has shown out of {suits}.", who=Who(other), suits=suits)


def verdict(task: Task, feedback: Feedback) -> list[list[Message]]:
    """In paragraphs: whether the answer was right and why, then the best move if that is another."""
    advice = [Message("The coach’s advice:"), feedback.best.reason]
    if feedback.answer is None:
        return [advice]
    if feedback.answer not in task.question.right:
        assert feedback.chosen is not None
        return [[Message("Not the best."), *unless_said(feedback.chosen.reason, feedback.best.reason)], advice]
    said = [[Message("That’s right."), feedback.best.reason]]
    if feedback.chosen:
        said = [[Message("That’s right: it is about as good as the best move.")], advice]
    if task.earlier is not None:
        said.append([Message("Your choice in the deal: {move}.", move=move_phrase(task.earlier))])
    return said
