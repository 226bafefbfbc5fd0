"""When the coach's column is open."""

from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.move_chooser import MoveChooser
from prefgui.ui.table.view import TableView


class ColumnFolding:
    def __init__(self, table: TableView, chooser: MoveChooser, preferences: Preferences) -> None:
        self._table, self._chooser, self._preferences = table, chooser, preferences
        table.coach.fold_asked.connect(self.toggle)

    def follow(self, has_people: bool, in_lesson: bool) -> None:
        """A lesson cannot do without it, and a spectator has no use for it."""
        wanted = has_people and self._preferences.now.shows_coach
        self._table.want_column(wanted or in_lesson)
        self._table.coach.fold_button.setVisible(not in_lesson)

    def toggle(self) -> None:
        """Folding it also puts a hint away."""
        showing = self._table.card_scene.geometry.has_column
        if showing and self._chooser.view:
            self._table.coach.clear()
            self._chooser.offer()
        self._preferences.change(coach_folded=showing)
