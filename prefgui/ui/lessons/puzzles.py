"""The puzzles: their list, their order, and the progress through them."""

from collections.abc import Callable, Iterable
from functools import partial

from prefgui.coach.principles import Principle
from prefgui.coach.puzzles import GRADES, Puzzle, collection
from prefgui.game.game import Game
from prefgui.rules import Message, variant_of
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.linked_label import linked_label
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.task_tutor import seated
from prefgui.ui.lessons.progress_list import Item, ProgressList, Section
from prefgui.ui.lessons.puzzle_tutor import Attempt, PuzzleTutor
from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.prompt_box import Choice


class Puzzles:
    def __init__(self, services: LessonServices) -> None:
        self._services, self._table, self._preferences = services, services.controller.table, services.preferences
        self.runner = JobRunner(self._table, timeout=300_000)  # a solver that is not compiled takes its time

    def show_list(self) -> None:
        sections = []
        for grade, heading in GRADES.items():
            items = [self._item(puzzle) for puzzle in collection() if puzzle.grade == grade]
            sections.append(Section(heading, items, len(items)))
        self._lay(sections, Message("By theme"), self.show_themes)

    def show_themes(self) -> None:
        items = [self._theme_item(theme) for theme in Principle if any(each.theme is theme for each in collection())]
        section = Section(Message("Themes"), items, 2)
        self._lay([section], Message("By difficulty"), self.show_list)

    def begin(self, puzzle: Puzzle, by_theme: bool = False) -> None:
        """`by_theme` makes the next puzzle one of the same theme."""
        players = seated(self._preferences.now, self._preferences.language, puzzle.goal.seats[0], level="expert")
        tutor = PuzzleTutor(self._services.controller, self.runner, puzzle, partial(self._finish, puzzle, by_theme))
        self._services.matches.show_game(Game.practising(puzzle.deal, players), tutor, puzzle.title)

    def _lay(self, sections: list[Section], other: Message, show_other: Callable[[], None]) -> None:
        words = self._services.pack_selection.words
        ProgressList(Message("Puzzles"), sections, words, [Choice(words(other), show_other)]).lay_on(self._table)

    def _unsolved(self, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return [each for each in puzzles if each.key not in self._preferences.now.puzzles_done]

    def _item(self, puzzle: Puzzle) -> Item:
        words, variant = self._services.pack_selection.words, variant_of(puzzle.deal.table.rules).title
        name = Message("{title}: {kind} ({variant})", title=puzzle.title, kind=puzzle.kind, variant=variant)
        text = words(puzzle.title) if puzzle.grade == "classic" else str(puzzle.number)
        return Item(text, words(name), not self._unsolved([puzzle]), partial(self.begin, puzzle))

    def _theme_item(self, theme: Principle) -> Item:
        puzzles = [each for each in collection() if each.theme is theme]
        unsolved = self._unsolved(puzzles)
        text = f"{self._services.pack_selection.words(theme.title)} ({len(puzzles) - len(unsolved)}/{len(puzzles)})"
        return Item(text, text, not unsolved, partial(self.begin, (unsolved or puzzles)[0], by_theme=True))

    def _finish(self, puzzle: Puzzle, by_theme: bool, attempt: Attempt) -> None:
        words, puzzles = self._table.words, collection()
        if not attempt.hinted and self._unsolved([puzzle]):
            self._preferences.change(puzzles_done=(*self._preferences.now.puzzles_done, puzzle.key))
        others = self._unsolved(puzzles[puzzle.number :] + puzzles[: puzzle.number - 1])
        others.sort(key=lambda each: by_theme and each.theme is not puzzle.theme)
        said = [Message("The contract is made.") if puzzle.goal.declaring else Message("The contract is beaten.")]
        title = Message("Solved!") if attempt.erred else Message("Solved at the first try!")
        if attempt.hinted:
            title = Message("Done, with a hint")
            if self._unsolved([puzzle]):
                said.append(Message("It counts as solved when you manage it without one."))
        text = " ".join(map(words, [*said, Message("The principle behind it:")]))
        done = len(puzzles) - len(self._unsolved(puzzles))
        panel, explanation = Panel(words(title), width=540), linked_label(text, words, puzzle.theme)
        panel.body.addWidget(explanation)
        panel.body.addWidget(label(words(Message("{done} of {all} done", done=done, all=len(puzzles))), "faded"))
        panel.stops.append(explanation)
        panel.add_button(words(Message("All puzzles")), self.show_themes if by_theme else self.show_list)
        panel.add_button(words(Message("Play again")), partial(self.begin, puzzle, by_theme))
        panel.add_button(words(Message("Play a match")), self._services.matches.resume, main=not others)
        if others:
            panel.add_button(words(Message("Next puzzle")), partial(self.begin, others[0], by_theme), main=True)
        self._table.show_panel(panel)
