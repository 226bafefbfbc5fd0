"""The lessons and the book's positions: their list, their order, and the progress through them."""

from collections.abc import Callable
from functools import partial

from prefgui.coach.lessons.courses import COURSES, Course, course_for
from prefgui.coach.lessons.script import Lesson
from prefgui.coach.principles import Principle, book
from prefgui.game.game import Game
from prefgui.rules import Message
from prefgui.ui.common.linked_label import linked_label
from prefgui.ui.common.links import open_link
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.task_tutor import seated
from prefgui.ui.lessons.lesson_tutor import LessonTutor
from prefgui.ui.lessons.level_choice import ABOUT, LevelChoice
from prefgui.ui.lessons.progress_list import Item, ProgressList, Section
from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.prompt_box import Choice


def _title(course: Course, index: int) -> Message:
    return Message("Lesson {number}: {title}", number=index + 1, title=course.lessons[index].title)


class CourseController:
    def __init__(self, services: LessonServices) -> None:
        self._services, self._table, self._preferences = services, services.controller.table, services.preferences
        services.controller.progressed.connect(self._keep_trick)
        services.controller.progressed.connect(self._hide_untaught_words)

    @property
    def own(self) -> Course:
        """The course for the player's game."""
        return course_for(self._preferences.now.next_rules)

    def show_list(self, course: Course | None = None) -> None:
        course, words, done = (
            course or self.own,
            self._services.pack_selection.words,
            self._preferences.now.lessons_done,
        )
        items = [
            Item(
                f"{at + 1}. {words(lesson.title)}",
                words(_title(course, at)),
                lesson.key in done,
                partial(self.begin, course, at),
            )
            for at, lesson in enumerate(course.lessons)
        ]
        sections = (
            Section(course.heading, items[: len(course.basics)], 3),
            Section(Message("More to learn"), items[len(course.basics) :], 3),
        )
        others = [Choice(words(each.game), partial(self.show_list, each)) for each in COURSES if each is not course]
        ProgressList(Message("Lessons"), sections, words, others).lay_on(self._table)

    def begin(self, course: Course, index: int) -> None:
        self._play(course.lessons[index], _title(course, index), partial(self._lesson_done, course, index))

    def play_principle(self, principle: Principle) -> None:
        self._play(book.exercise(principle), principle.title, partial(self._principle_done, principle))

    def _play(self, lesson: Lesson, title: Message, done: Callable[[], None], part: int = 0) -> None:
        scene, last, matches = lesson.scenes[part], part == len(lesson.scenes) - 1, self._services.matches

        def ended(passed: bool) -> None:
            if not passed:
                self._failed(partial(self._play, lesson, title, done, part))
            elif not last:
                self._play(lesson, title, done, part + 1)
            else:
                if lesson.key not in (before := self._preferences.now.lessons_done):
                    self._preferences.change(lessons_done=(*before, lesson.key))
                done()

        tutor = LessonTutor(self._services.controller, matches.coach, scene, last, ended)
        players = seated(self._preferences.now, self._preferences.language)
        matches.show_game(Game.practising(scene.start, players), tutor, title)

    def _hide_untaught_words(self) -> None:
        """The notes on a deal speak of trumps and the declarer, which a course's first lesson has not come to."""
        first_lessons = [_title(course, 0) for course in COURSES]
        self._table.coach.show_sections(self._services.controller.title not in first_lessons)

    def _keep_trick(self) -> None:
        tutor = self._services.controller.tutor
        if isinstance(tutor, LessonTutor) and self._table.card_scene.busy:
            tutor.keep_trick()

    def _failed(self, again: Callable[[], None]) -> None:
        words = self._table.words
        advice = Message("The contract was there to be made. Count your winners, and take them all this time.")
        panel = self._panel(Message("Not this time"), advice)
        panel.add_button(words(Message("All lessons")), self.show_list)
        panel.add_button(words(Message("Once more")), again, main=True)
        self._show(panel)

    def _lesson_done(self, course: Course, index: int) -> None:
        lessons, words = course.lessons, self._table.words
        title = Message("Lesson {number} of {all} done", number=index + 1, all=len(lessons))
        panel = self._panel(title, lessons[index].gist)
        ready = index + 1 in (len(course.basics), len(lessons))
        if index + 1 < len(lessons):
            panel.body.addWidget(label(words(Message("Next: {title}", title=lessons[index + 1].title)), "faded"))
        if ready and not self._services.matches.match.at_stake:
            self._offer_levels(panel)
        panel.add_button(words(Message("All lessons")), partial(self.show_list, course))
        if course is self.own and index < len(course.basics):
            panel.add_button(words(Message("Play a match")), self._services.matches.play, main=ready)
        else:  # where the rules can be chosen
            panel.add_button(words(Message("New match…")), self._services.new_match, main=ready)
        if index + 1 < len(lessons):
            panel.add_button(words(Message("Next lesson")), partial(self.begin, course, index + 1), main=not ready)
        self._show(panel)

    def _offer_levels(self, panel: Panel) -> None:
        levels = LevelChoice(self._preferences, self._table.words)
        panel.body.addSpacing(8)
        panel.body.addWidget(levels)
        panel.body.addWidget(label(self._table.words(ABOUT["novice"]), "faded", wrap=True))
        panel.stops += levels.buttons.values()

    def _principle_done(self, principle: Principle) -> None:
        words, order = self._table.words, list(book.CHAPTERS)
        following = order[(order.index(principle) + 1) % len(order)]
        panel = self._panel(principle.title, book.CHAPTERS[principle].text)
        panel.body.addWidget(label(words(Message("Next: {title}", title=following.title)), "faded"))
        panel.add_button(words(Message("Once more")), partial(self.play_principle, principle))
        panel.add_button(words(Message("Play a match")), self._services.matches.play)
        panel.add_button(words(Message("Read on")), partial(open_link, self._table, following), main=True)
        self._show(panel)

    def _panel(self, title: Message, text: Message) -> Panel:
        words = self._table.words
        panel = Panel(words(title), width=480)
        panel.body.addWidget(linked_label(words(text), words))
        panel.setAccessibleDescription(words(text))
        return panel

    def _show(self, panel: Panel) -> None:
        self._table.show_panel(panel)
        self._table.announce(panel.accessibleDescription())
