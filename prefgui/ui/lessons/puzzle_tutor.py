"""Sets one puzzle, and plays the other hands. The solver's work is done in a worker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from prefgui.coach.puzzles import Puzzle
from prefgui.coach.puzzles.solving import CardResponse, responses
from prefgui.rules import Card, Message, Move, View
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.controllers.line_player import LinePlayer
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.task_tutor import TaskTutor
from prefgui.ui.table.prompt_box import Choice

Responses = dict[Card, CardResponse]


class Attempt(NamedTuple):
    hinted: bool = False
    erred: bool = False  # a wrong card was tried


class PuzzleTutor(TaskTutor):
    open_cards = True

    def __init__(
        self, controller: TableController, runner: JobRunner, puzzle: Puzzle, finished: Callable[[Attempt], None]
    ) -> None:
        super().__init__(controller)
        self._runner, self.puzzle, self._finished = runner, puzzle, finished
        self._replies: dict[tuple[Move, ...], Card] = {}  # by the moves before them
        self._responses: Responses | None = None
        self._then: Callable[[Responses], None] | None = None
        self._nudged, self._attempt, self._line = False, Attempt(), LinePlayer(controller)

    @property
    def _goal(self) -> Message:
        return self.puzzle.goal.remaining(self._controller.game.deal)

    def at_rest(self, go_on: Callable[[], None]) -> None:
        deal = self._controller.game.deal
        seat, *partner = self.puzzle.goal.seats
        if self._line.playing:
            self._line.step()
        elif self.puzzle.goal.decided(deal):
            self._finished(self._attempt)
        elif deal.table.turn in partner:
            view = replace(deal.open_view(seat), legal=tuple(deal.legal_moves()))
            self._table.present(view)
            self._controller.chooser.ask(view)
            self.asked(view)
        else:
            go_on()

    def scripted_move(self) -> Move:
        """Where there is no reply, the player is to choose or the puzzle is over, and this card is never played."""
        deal = self._controller.game.deal
        return self._replies.get(deal.moves, deal.legal_moves()[0])

    def asked(self, view: View) -> None:
        self._say(self._goal, *self.puzzle.terms)
        self._with_responses(None)

    def hint(self, view: View) -> None:
        self._with_responses(self._hint)

    def check_move(self, view: View, move: Move, play: Callable[[], None]) -> None:
        assert isinstance(move, Card)
        self._with_responses(partial(self._judge, view, move, play))

    def interrupted(self) -> None:
        self._runner.cancel()
        self._line.stop()
        self._responses, self._then, self._nudged = None, None, False

    def _with_responses(self, then: Callable[[Responses], None] | None) -> None:
        self._then = then
        if self._responses:
            self._responses_arrived(self._responses)
        elif not self._runner.busy:
            deal = self._controller.game.deal
            self._runner.run(responses, deal, self.puzzle.goal, done=self._responses_arrived, failed=self._failed)

    def _responses_arrived(self, found: Responses) -> None:
        self._responses = found
        if self._then:
            self._then(found)

    def _failed(self, cause: str) -> None:
        if self._then:
            self._say(Message("The coach could not work this one out."), Message("Try again."), task=self._goal)

    def _hint(self, found: Responses) -> None:
        """First the suit, if that leaves something to find; then the card."""
        right = min(card for card, verdict in found.items() if verdict.objection is None)
        if self._nudged or all(card.suit is right.suit for card in found):
            self._point_out(right, self._goal)
        else:
            self._say(Message("Look at the {suit}. Ask again to see the card.", suit=right.suit), task=self._goal)
            self._table.focus_if_by_keyboard()
        self._nudged, self._attempt = True, self._attempt._replace(hinted=True)

    def _judge(self, view: View, card: Card, play: Callable[[], None], found: Responses) -> None:
        objection, replies = found[card]
        if objection:
            self._attempt = self._attempt._replace(erred=True)
            show = Choice(self._table.words(Message("Show me")), partial(self._refute, (card, *replies), objection))
            hint = Choice(self._table.words(Message("Hint")), partial(self.hint, view))
            self._controller.chooser.ask(view)
            self._say(objection, Message("Try again."), task=self._goal, replies=[show, hint])
            return
        moves = (*self._controller.game.deal.moves, card)
        self._replies |= {(*moves, *replies[:place]): reply for place, reply in enumerate(replies)}
        play()

    def _refute(self, cards: tuple[Card, ...], objection: Message) -> None:
        """Play a wrong card out. The way back is offered throughout, since the line may be long."""
        back = Choice(self._table.words(Message("Try again")), self._controller.snap, main=True)
        outcome = Message("The contract is lost.") if self.puzzle.goal.declaring else Message("The declarer gets away.")

        def narrate(ended: bool) -> None:
            self._table.coach.say(
                " ".join(map(self._table.words, (objection, outcome) if ended else (objection,))), [back]
            )
            if ended:
                self._table.announce(outcome)
            self._table.focus_if_by_keyboard()

        self._line.play(self._controller.game.deal, cards, self.puzzle.goal.seats[0], narrate)
