"""Ending a deal by agreement: a person's offer and its answers, and the offers of the computer players."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from prefgui.game import agreements
from prefgui.game.agreements import Answer, Proposal
from prefgui.game.game import Game
from prefgui.rules import Deal, Message, Phase, Table, View, Who
from prefgui.rules.totals import TrickTotals, parties_to_agreement
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers import agreement_words as said
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.table.prompt_box import Choice, Row

ANSWER_SHOWN = 900  # milliseconds between the bots' consent and the settlement
_COLUMNS = 4


class AgreementController:
    """A lone person's cards stay within reach throughout: playing one drops the offer, whoever made it."""

    def __init__(self, controller: TableController, preferences: Preferences) -> None:
        self._controller, self._table, self._preferences = controller, controller.table, preferences
        self.runner = JobRunner(controller)
        self._looked_at: Deal | None = None
        self._offered_in: tuple[Game, int] | None = None  # the deal in which a computer player last made one
        self._concluding = QTimer(controller, singleShot=True)
        self._concluding.timeout.connect(lambda: controller.agree(self._agreed))
        self._agreed: TrickTotals = ()
        self._own_job = False  # the runner works on a person's offer
        controller.stopped.connect(self._drop)
        controller.chooser.reached.connect(self._resume)
        controller.progressed.connect(self._look_for_plain_result)

    @property
    def possible(self) -> bool:
        controller = self._controller
        at_rest = controller.asking is not None or self._table.look_input.waiting
        return at_rest and self._now.phase is Phase.PLAY and not controller.tutor.sets_tasks

    @property
    def _now(self) -> Table:
        return self._controller.game.deal.table

    def _bots(self) -> dict[int, View]:
        """The computer players that have a say, each with its own view."""
        game = self._controller.game
        return {seat: game.view(seat) for seat in agreements.stakeholders(self._now) if seat not in game.people}

    def _people(self, but: int | None = None) -> list[int]:
        return [
            seat for seat in parties_to_agreement(self._now) if seat != but and seat in self._controller.game.people
        ]

    # A person's offer

    def ask(self) -> None:
        seat = self._controller.screen.mover
        if seat is None or not self.possible:
            return
        self._begin(self._controller.screen.viewer)
        table, words, choices = self._now, self._table.words, []
        for results in agreements.results_by_tricks(table, seat).values():
            text = words.sentence(said.offer_words(table, seat, results[0])).removesuffix(".")
            choices.append(Choice(text, partial(self._ask_shares, Proposal(seat, results))))
        self._prompt(Message("What result do you offer?"), grid=choices)

    def _ask_shares(self, proposal: Proposal) -> None:
        """Computer players share the rest between them. A person has to be named their tricks, if those matter."""
        table, words = self._now, self._table.words
        named = agreements.subject(table, proposal.seat)
        results = agreements.differently_scored(table, proposal.results)
        if len(results) == 1 or not self._people(but=named):
            self._check(proposal)
            return
        choices = [
            Choice(
                words.of(said.shares(table, each, words.listener, named)),
                partial(self._check, Proposal(proposal.seat, (each,))),
            )
            for each in results
        ]
        self._prompt(Message("And how are the other tricks shared?"), grid=choices)

    def _check(self, proposal: Proposal) -> None:
        view = self._controller.screen.view_of(proposal.seat)
        self._prompt(Message("One moment…"))
        self._run(agreements.sure_of_more, view, proposal, done=partial(self._warn, proposal))

    def _warn(self, proposal: Proposal, sure: tuple[tuple[int, ...], int, bool] | None) -> None:
        if sure is None:
            self._put(proposal)
            return
        words, screen = self._table.words, self._controller.screen
        in_public = screen.secret and screen.viewer is None  # the number would tell the others about the hand
        reason = Message("You are sure of a better result.") if in_public else said.warning(*sure, self._now)
        choices = [
            Choice(words(Message("Offer something else")), self._ask_again, main=True),
            Choice(words(Message("Offer it all the same")), partial(self._put, proposal)),
        ]
        self._prompt(reason, choices)

    def _ask_again(self) -> None:
        self._resume()
        self.ask()

    def _put(self, proposal: Proposal) -> None:
        game, table = self._controller.game, self._now
        self._begin(None)
        self._prompt(Message("One moment…"))
        offer = self._table.words.sentence(said.offer_words(table, proposal.seat, proposal.results[0]))
        self._say(proposal.seat, Message("{offer}", offer=offer))
        arguments = game.view(proposal.seat), proposal, self._bots(), game.seed
        self._run(agreements.answer, *arguments, done=partial(self._bots_answered, proposal.seat))

    def _bots_answered(self, proposer: int, answer: Answer) -> None:
        if answer.totals is None:
            self._declined(answer.refusing)
            return
        for seat in self._bots():
            self._say(seat, said.ACCEPTING)
        if people := self._people(but=proposer):
            self._ask_people(proposer, answer.totals, people)
        else:
            self._agreed = answer.totals
            self._table.prompts.clear()
            self._table.announce(said.ACCEPTING)
            self._concluding.start(round(ANSWER_SHOWN * self._table.card_scene.speed))

    def _declined(self, seats: Sequence[int]) -> None:
        self._resume()
        for seat in seats:
            self._say(seat, said.REFUSING)
        refusal = self._table.words(Message("The offer is declined."))
        self._table.prompts.tell(refusal)
        self._table.announce(refusal)

    # The people's answers

    def _ask_people(self, proposer: int, totals: TrickTotals, people: Sequence[int]) -> None:
        if not people:
            self._controller.agree(totals)
            return
        table, words, screen, seat = self._now, self._table.words, self._controller.screen, people[0]
        offer = words.sentence(said.offer_words(table, proposer, totals))
        choices = [
            Choice(words(Message("Accept")), partial(self._accepted, proposer, totals, people[1:]), main=True),
            Choice(words(Message("Play on")), partial(self._refused, seat)),
        ]
        question = Message("Tricks in all: {shares}.", shares=said.shares(table, totals, words.listener))
        if screen.shared:
            question = Message("{tricks} {who}, do you agree?", tricks=question, who=Who(seat))
            if screen.viewer != seat and not screen.hides_nothing_of(seat):
                choices.append(Choice(words(Message("Show my cards")), partial(self._look, proposer, totals, people)))
        self._table.prompts.ask(words(question), choices)
        heading = Message("{who} offers: “{offer}”", who=Who(proposer), offer=offer)
        self._table.prompts.tell(words(heading))
        self._table.announce(heading, question)
        if screen.shared and self._table.by_keyboard:
            self._table.prompts.buttons[1].setFocus()

    def _look(self, proposer: int, totals: TrickTotals, people: Sequence[int]) -> None:
        self._begin(people[0])
        self._ask_people(proposer, totals, people)

    def _accepted(self, proposer: int, totals: TrickTotals, others: Sequence[int]) -> None:
        self._begin(None)
        self._ask_people(proposer, totals, others)

    def _refused(self, seat: int) -> None:
        self._resume()
        if self._controller.screen.shared:
            self._say(seat, said.REFUSING)

    # The computer players' offers

    def _look_for_plain_result(self) -> None:
        """They offer once in a deal at most, and not while the person steps back through it."""
        game = self._controller.game
        if not self._may_interrupt or game.deal is self._looked_at or self.runner.busy or game.can_redo:
            return
        self._looked_at, bots = game.deal, self._bots()
        if bots and self._people():
            done = partial(self._bot_offers, game.deal)
            self.runner.run(agreements.bots_proposal, bots, game.seed, done=done, failed=lambda _: None)

    @property
    def _may_interrupt(self) -> bool:
        controller, game = self._controller, self._controller.game
        viewer = controller.screen.viewer
        occupied = controller.chooser.other_question or (
            viewer is not None and not controller.screen.hides_nothing_of(viewer)
        )
        fresh = self._preferences.now.bots_offer and self._offered_in != (game, game.deal_index)
        in_lesson = controller.title is not None
        return fresh and not in_lesson and self.possible and not (occupied or controller.moving_by_itself)

    def _bot_offers(self, deal: Deal, proposal: Proposal | None) -> None:
        game = self._controller.game
        if proposal and deal is game.deal and self._may_interrupt:
            self._offered_in = game, game.deal_index
            self._begin(None)
            self._ask_people(proposal.seat, proposal.results[0], self._people(but=proposal.seat))
        else:
            self._look_for_plain_result()

    # The table

    def _begin(self, viewer: int | None) -> None:
        """At a shared screen the turn waits, with only the cards of `viewer` in sight."""
        self._drop()
        if self._controller.screen.shared:
            self._controller.suspend(viewer)
        self._controller.chooser.other_question = True

    def _resume(self) -> None:
        self._drop()
        if self._controller.suspended:
            self._controller.cover()
        else:
            self._table.present_remarks({})
            self._table.prompts.tell("")
            self._controller.chooser.offer()

    def _drop(self) -> None:
        self._controller.chooser.other_question = False
        self._concluding.stop()
        if self._own_job:
            self._own_job = False
            self.runner.cancel()

    def _run(self, job: Callable[..., object], *arguments: object, done: Callable[[Any], object]) -> None:
        self._own_job = True
        self.runner.run(job, *arguments, done=done, failed=lambda _: self._declined(()))

    def _say(self, seat: int, words: Message) -> None:
        self._table.present_remarks(self._table.labels.remarks | {seat: words})

    def _prompt(self, question: Message, choices: Sequence[Choice] = (), grid: Sequence[Choice] = ()) -> None:
        table, rows = self._table, [Row(grid[at : at + _COLUMNS]) for at in range(0, len(grid), _COLUMNS)]
        back = Choice(table.words(Message("Keep playing")), self._resume)
        table.prompts.tell("")
        table.prompts.ask(table.words(question), choices or [back], rows)
        table.announce(question)
        if table.by_keyboard:
            table.prompts.first_button().setFocus()
