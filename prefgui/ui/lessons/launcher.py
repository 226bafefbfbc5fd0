"""Opens the welcome, the lessons and the puzzles. The last two are imported on first use, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING

from prefgui.game.countries import COUNTRIES, country_of, variant_for
from prefgui.game.settings import Settings
from prefgui.ui.lessons.level_choice import LevelChoice
from prefgui.ui.lessons.services import LessonServices
from prefgui.ui.lessons.welcome import Welcome

if TYPE_CHECKING:
    from prefgui.coach.principles import Principle
    from prefgui.ui.lessons.course import CourseController
    from prefgui.ui.lessons.puzzles import Puzzles


class LessonLauncher:
    def __init__(self, services: LessonServices) -> None:
        self._services = services
        self._welcome: Welcome | None = None
        self._offered = Settings.rules  # any other rules in the settings are the player's own choice
        services.preferences.changed.connect(self._follow_settings)

    @cached_property
    def course(self) -> "CourseController":
        from prefgui.ui.lessons.course import CourseController

        return CourseController(self._services)

    @cached_property
    def puzzles(self) -> "Puzzles":
        from prefgui.ui.lessons.puzzles import Puzzles

        return Puzzles(self._services)

    def welcome(self) -> None:
        """It offers the language's own variant, unless the player has chosen rules already."""
        preferences, table = self._services.preferences, self._services.controller.table
        self._welcome = None
        untouched, self._offered = preferences.now.rules == self._offered, variant_for(preferences.language)
        if untouched:
            preferences.change(rules=self._offered)
        words = self._services.pack_selection.words
        levels = LevelChoice(preferences, words)
        self._welcome = Welcome(table.art, words, self._teach, self._play, self._choose_country, levels)
        self._show_variant(self._welcome)
        table.show_panel(self._welcome)

    def show_lessons(self) -> None:
        self._pause_spectating()
        self.course.show_list()

    def show_puzzles(self) -> None:
        self._pause_spectating()
        self.puzzles.show_list()

    def play_principle(self, principle: "Principle") -> None:
        self.course.play_principle(principle)

    def _pause_spectating(self) -> None:
        controller = self._services.controller
        if not controller.game.people and controller.table.card_scene.view:
            controller.pause(True)

    def _teach(self) -> None:
        """Whoever asks to be taught meets novices first, unless they have chosen their opponents."""
        preferences = self._services.preferences
        if preferences.now.bots == Settings.bots and not (self._welcome and self._welcome.levels.touched):
            preferences.change(bots=preferences.now.bots_at("novice"))
        self._services.matches.play()  # so that the match which waits is the one that was chosen here
        self.course.begin(self.course.own, 0)
        preferences.change(welcomed=True)

    def _play(self) -> None:
        self._services.matches.play()
        self._services.preferences.change(welcomed=True)

    def _choose_country(self, country: str) -> None:
        preferences = self._services.preferences
        variant = self._offered if country == country_of(self._offered) else COUNTRIES[country].variants[0]
        preferences.change(rules=preferences.now.house_rules.get(variant, variant))
        if self._welcome:
            self._show_variant(self._welcome)  # also when nothing changed: the click has unchecked the button
            self._services.controller.table.announce(self._welcome.accessibleDescription())

    def _show_variant(self, welcome: Welcome) -> None:
        rules = self._services.preferences.now.next_rules
        self._services.pack_selection.follow_rules(rules)
        welcome.show_variant(rules.variant)

    def _follow_settings(self) -> None:
        table, welcome = self._services.controller.table, self._welcome
        if welcome is None or welcome not in table.panels:
            return
        if welcome.language == self._services.preferences.language:
            self._show_variant(welcome)
        else:
            table.close_panels(welcome)
            self.welcome()
