"""Looking again at what has been seen: the last trick, the calls, one's own discard."""

from collections.abc import Callable

from prefgui.rules import View
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.table import peek_panels
from prefgui.ui.table.panel import Panel


class PeekController:
    def __init__(self, controller: TableController) -> None:
        self._controller, self._table = controller, controller.table
        self._table.hand_input.pile_clicked.connect(self.last_trick)
        self._table.hand_input.aside_clicked.connect(self.talon)

    @property
    def view(self) -> View:
        return self._controller.screen.view

    def last_trick(self) -> None:
        if self.view.table.tricks:
            self._toggle(lambda: peek_panels.last_trick(self.view, self._table.art, self._table.words))

    def auction(self) -> None:
        self._toggle(lambda: peek_panels.auction(self.view, self._table.words))

    def talon(self) -> None:
        if self.view.talon or self.view.discard:
            self._toggle(lambda: peek_panels.talon_and_discard(self.view, self._table.art, self._table.words))

    def describe(self) -> None:
        """For a screen reader: the contract, the seats and the trick."""
        table = self._table
        parts = [table.labels.headline, *(plate for plate in table.labels.plates if plate.isVisible())]
        table.announce(*(f"{part.accessibleName()}." for part in parts), table.accessibleDescription())

    def _toggle(self, make: Callable[[], Panel]) -> None:
        """Asking for the same thing again puts it away."""
        table, panel = self._table, make()
        showing = [other for other in table.panels if other.passing]
        table.close_panels(*showing)
        if all(other.accessibleName() != panel.accessibleName() for other in showing):
            table.show_panel(panel)
