"""The puzzles: their list, their order, and the progress through them."""

from functools import partial

from prefgui.coach.puzzles import GRADES, Puzzle, collection
from prefgui.game.game import Game
from prefgui.rules import Message, variant_of
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.widgets import label
from prefgui.ui.lessons.progress_list import Item, ProgressList, Section
from prefgui.ui.lessons.puzzle_tutor import PuzzleTutor
from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.lessons.task_tutor import seated
from prefgui.ui.table.panel import Panel


class Puzzles:
    def __init__(self, services: LessonServices) -> None:
        self._services, self._table, self._preferences = services, services.controller.table, services.preferences
        self.runner = JobRunner(self._table, timeout=300_000)  # a solver that is not compiled takes its time

    def show_list(self) -> None:
        sections = []
        for grade, heading in GRADES.items():
            items = [self._item(puzzle) for puzzle in collection() if puzzle.grade == grade]
            sections.append(Section(heading, items, len(items)))
        ProgressList(Message("Puzzles"), sections, self._services.pack_selection.words).lay_on(self._table)

    def begin(self, puzzle: Puzzle) -> None:
        game = Game.practising(
            puzzle.deal, seated(self._preferences.now, self._preferences.language, puzzle.goal.seats[0])
        )
        tutor = PuzzleTutor(self._services.controller, self.runner, puzzle, partial(self._finish, puzzle))
        self._services.matches.show_game(game, tutor, puzzle.title)

    def _item(self, puzzle: Puzzle) -> Item:
        words, variant = self._services.pack_selection.words, variant_of(puzzle.deal.table.rules).title
        name = Message("{title}: {kind} ({variant})", title=puzzle.title, kind=puzzle.kind, variant=variant)
        text = words(puzzle.title) if puzzle.grade == "classic" else str(puzzle.number)
        return Item(text, words(name), puzzle.key in self._preferences.now.puzzles_done, partial(self.begin, puzzle))

    def _finish(self, puzzle: Puzzle, unaided: bool) -> None:
        words, done, puzzles = self._table.words, self._preferences.now.puzzles_done, collection()
        if puzzle.key not in done:
            done = (*done, puzzle.key)
            self._preferences.change(puzzles_done=done)
        unsolved = [each for each in puzzles[puzzle.number :] + puzzles[: puzzle.number] if each.key not in done]
        outcome = Message("The contract is made.") if puzzle.goal.declaring else Message("The contract is beaten.")
        progress = Message("{done} of {all} done", done=len(puzzles) - len(unsolved), all=len(puzzles))
        panel = Panel(words(Message("Solved at the first try!") if unaided else Message("Solved!")), width=540)
        panel.body.addWidget(label(words(outcome), wrap=True))
        panel.body.addWidget(label(words(progress), "faded"))
        panel.add_button(words(Message("All puzzles")), self.show_list)
        panel.add_button(words(Message("Play again")), partial(self.begin, puzzle))
        panel.add_button(words(Message("Play a match")), self._services.matches.resume, main=not unsolved)
        if unsolved:
            panel.add_button(words(Message("Next puzzle")), partial(self.begin, unsolved[0]), main=True)
        self._table.show_panel(panel)
