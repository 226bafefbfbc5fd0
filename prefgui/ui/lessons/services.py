"""What lessons and puzzles need from the rest of the window."""

from collections.abc import Callable
from dataclasses import dataclass

from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.pack_selection import PackSelection
from prefgui.ui.controllers.table_controller import TableController


@dataclass(frozen=True)
class LessonServices:
    controller: TableController
    matches: MatchController
    preferences: Preferences
    pack_selection: PackSelection
    new_match: Callable[[], None]  # opens the dialog in which the rules are chosen
