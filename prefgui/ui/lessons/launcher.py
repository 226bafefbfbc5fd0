"""Opens the welcome, the lessons and the puzzles. The last two are imported on first use, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING

from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.lessons.welcome import Welcome

if TYPE_CHECKING:
    from prefgui.ui.lessons.course import Course
    from prefgui.ui.lessons.puzzles import Puzzles


class LessonLauncher:
    def __init__(self, services: LessonServices) -> None:
        self._services = services
        self._welcome: Welcome | None = None
        services.preferences.changed.connect(self._retranslate)

    @cached_property
    def course(self) -> "Course":
        from prefgui.ui.lessons.course import Course

        return Course(self._services)

    @cached_property
    def puzzles(self) -> "Puzzles":
        from prefgui.ui.lessons.puzzles import Puzzles

        return Puzzles(self._services)

    def welcome(self) -> None:
        table = self._services.controller.table
        self._welcome = Welcome(table.art, self._services.pack_selection.words, self._teach, self._play)
        table.show_panel(self._welcome)

    def show_lessons(self) -> None:
        self._pause_spectating()
        self.course.show_list()

    def show_puzzles(self) -> None:
        self._pause_spectating()
        self.puzzles.show_list()

    def _pause_spectating(self) -> None:
        controller = self._services.controller
        if not controller.game.people and controller.table.card_scene.view:
            controller.pause(True)

    def _teach(self) -> None:
        self.course.begin(0)
        self._services.preferences.change(welcomed=True)

    def _play(self) -> None:
        self._services.matches.play()
        self._services.preferences.change(welcomed=True)

    def _retranslate(self) -> None:
        table, welcome = self._services.controller.table, self._welcome
        if welcome and welcome in table.panels and welcome.language != self._services.preferences.language:
            table.close_panels(welcome)
            self.welcome()
