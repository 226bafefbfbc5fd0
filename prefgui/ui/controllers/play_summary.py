"""The strip of the settlement that says how the people played, worked out by a worker while the settlement shows."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from prefgui.coach.costs import amount, rounded
from prefgui.coach.phrases import move_phrase
from prefgui.game.practice.judging import ExpertResult, SeatDecisions
from prefgui.rules import Card, Deal, Message, Who
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.words import Words

HEIGHT = 46  # at scale 1


class PlaySummary(QFrame):
    """Its size is fixed from the start, so that nothing moves when the findings come."""

    mistake_asked = Signal(int)  # an index into the deal's positions
    announced = Signal(str)

    def __init__(self, deal: Deal, words: Words) -> None:
        super().__init__()
        self.setObjectName("summary")
        self._deal, self._words, self._place = deal, words, 0
        self._said: list[Message] = []
        self.text = label(words(Message("The coach is going through your play…")), wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.button = Button(words(Message("Show me")), lambda: self.mistake_asked.emit(self._place))
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.text, 1)
        self._row.addWidget(self.button, 0, Qt.AlignmentFlag.AlignVCenter)
        self.button.hide()

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(HEIGHT * scale))
        self._row.setContentsMargins(round(12 * scale), 0, round(8 * scale), 0)

    def show_decisions(self, seats: Sequence[SeatDecisions]) -> None:
        said = list(self._tallies(seats))
        worst = [(mistake, each.seat) for each in seats if (mistake := each.costliest)]
        if worst:
            mistake, seat = max(worst, key=lambda pair: pair[0].cost)
            self._place, move = mistake.place, move_phrase(mistake.move)
            if isinstance(mistake.move, Card):
                trick = len(self._deal.positions()[mistake.place].table.tricks) + 1
                move = Message("{move} in trick {n}", move=move, n=trick)
            if len(seats) > 1:
                move = Message("{move} ({who})", move=move, who=Who(seat))
            cost, only = rounded(mistake.cost), sum(each.mistake for one in seats for each in one.decisions) == 1
            said.append(
                Message("The mistake: {move}.", move=move) if only else Message("The costliest: {move}.", move=move)
            )
            said.append(Message("On average it costs {cost}.", cost=amount(self._deal.table.rules, cost)))
            self.button.show()
        self._add(said)

    def show_expert(self, expert: ExpertResult) -> None:
        score = self._words.number(expert.result, signed=True, places=1)
        self._add([Message("With your cards the expert scored {score}.", score=score)])

    def show_failure(self) -> None:
        if not self._said:
            self._add([Message("The coach could not work this one out.")])

    def _tallies(self, seats: Sequence[SeatDecisions]) -> Iterator[Message]:
        for seat, decisions, hinted in seats:
            mistakes, total = sum(each.mistake for each in decisions), len(decisions)
            if self._words.listener is None:
                yield Message("{who}: {right} of {all} right.", who=Who(seat), right=total - mistakes, all=total)
            elif mistakes:
                yield Message("You got {right} of {n:# decision|# decisions} right.", right=total - mistakes, n=total)
            elif total:
                yield Message("Well played: no mistake in {n:# decision|# decisions}.", n=total)
            elif not hinted:
                yield Message("No choice of yours made much difference in this deal.")
        if hints := sum(each.hinted for each in seats):
            yield Message("Not counted: {n:# move|# moves} made on a hint.", n=hints)

    def _add(self, said: Sequence[Message]) -> None:
        self._said += said
        text = " ".join(map(self._words, self._said))
        self.text.setText(text)
        self.text.setToolTip(tooltip(text))
        self.button.setAccessibleDescription(text)
        self.announced.emit(" ".join(map(self._words, said)))
