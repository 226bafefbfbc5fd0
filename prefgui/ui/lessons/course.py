"""The lessons: their list, their order, and the progress through them."""

from functools import partial

from prefgui.coach.lessons import BASICS, COURSE
from prefgui.game.game import Game
from prefgui.rules import Message
from prefgui.ui.common.widgets import label
from prefgui.ui.lessons.lesson_tutor import LessonTutor
from prefgui.ui.lessons.progress_list import Item, ProgressList, Section
from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.lessons.task_tutor import seated
from prefgui.ui.table.panel import Panel


def _title(index: int) -> Message:
    return Message("Lesson {number}: {title}", number=index + 1, title=COURSE[index].title)


class Course:
    def __init__(self, services: LessonServices) -> None:
        self._services, self._table, self._preferences = services, services.controller.table, services.preferences

    def show_list(self) -> None:
        words, done = self._services.pack_selection.words, self._preferences.now.lessons_done
        items = [
            Item(f"{at + 1}. {words(lesson.title)}", words(_title(at)), lesson.key in done, partial(self.begin, at))
            for at, lesson in enumerate(COURSE)
        ]
        sections = (
            Section(Message("The Austrian game, step by step"), items[: len(BASICS)], 3),
            Section(Message("Other ways to play"), items[len(BASICS) :], 2),
        )
        ProgressList(Message("Lessons"), sections, words).lay_on(self._table)

    def begin(self, index: int, part: int = 0) -> None:
        scenes, matches = COURSE[index].scenes, self._services.matches
        last = part == len(scenes) - 1
        ended = partial(self._finish, index) if last else partial(self.begin, index, part + 1)
        tutor = LessonTutor(self._services.controller, matches.coach, scenes[part], last, ended)
        matches.show_game(
            Game.practising(scenes[part].start, seated(self._preferences.now, self._preferences.language)),
            tutor,
            _title(index),
        )

    def _finish(self, index: int) -> None:
        lesson, words, done = COURSE[index], self._table.words, self._preferences.now.lessons_done
        if lesson.key not in done:
            self._preferences.change(lessons_done=(*done, lesson.key))
        panel = Panel(words(Message("Lesson {number} of {all} done", number=index + 1, all=len(COURSE))), width=480)
        panel.body.addWidget(label(words(lesson.gist), wrap=True))
        panel.add_button(words(Message("All lessons")), self.show_list)
        ready = lesson in (BASICS[-1], COURSE[-1])
        if lesson in BASICS:
            panel.add_button(words(Message("Play a match")), self._services.matches.play, main=ready)
        else:  # where the rules can be chosen
            panel.add_button(words(Message("New match…")), self._services.new_match, main=ready)
        if lesson is not COURSE[-1]:
            panel.body.addWidget(label(words(Message("Next: {title}", title=COURSE[index + 1].title)), "faded"))
            panel.add_button(words(Message("Next lesson")), partial(self.begin, index + 1), main=not ready)
        self._table.show_panel(panel)
        self._table.announce(lesson.gist)
