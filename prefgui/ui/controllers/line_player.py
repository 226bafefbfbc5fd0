"""Plays a line of cards on the table, to show where it leads. The game itself stays as it is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer

from prefgui.rules import Deal, Move
from prefgui.ui.controllers.table_controller import TableController

PAUSE = 450  # milliseconds between two cards, at the normal speed


class LinePlayer:
    """Its tutor calls `step` when the cards come to rest, and `stop` when interrupted."""

    def __init__(self, controller: TableController) -> None:
        self._controller, self._table = controller, controller.table
        self._rest: list[Deal] | None = None
        self._seat = 0
        self._narrate: Callable[[bool], None] = lambda _: None

    @property
    def playing(self) -> bool:
        """From `play` until `stop`, so also while the last position is shown."""
        return self._rest is not None

    def play(self, start: Deal, moves: Sequence[Move], seat: int, narrate: Callable[[bool], None]) -> None:
        """With every hand face up. `TableController.snap` brings the game back.

        Each card clears the coach's column, so `narrate` is called after it, with whether the line has ended.
        """
        self._controller.stop()
        self._rest, self._seat, self._narrate, deal = [], seat, narrate, start
        for move in moves:
            deal = deal.apply(move)
            self._rest.append(deal)
        self._table.present(start.open_view(seat))
        self._next(self._rest)
        self._controller.progressed.emit()

    def step(self) -> None:
        rest = self._rest
        QTimer.singleShot(round(PAUSE * self._table.card_scene.speed), self._table, lambda: self._next(rest))

    def stop(self) -> None:
        self._rest = None

    def _next(self, rest: list[Deal] | None) -> None:
        if rest is None or rest is not self._rest:
            return
        ended = not rest
        if rest:
            self._table.animate(rest.pop(0).open_view(self._seat))
        self._narrate(ended)
