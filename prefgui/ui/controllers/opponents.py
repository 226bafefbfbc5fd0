"""The computer players' turns. One that fails, dies or hangs is stood in for, so the table never waits for ever."""

from PySide6.QtCore import QObject, QTimer, Signal

from prefgui.game import jobs
from prefgui.records import Player
from prefgui.rules import Message, Move, View, Who
from prefgui.ui.common.job_runner import JobRunner

FALLBACK_LEVEL = "beginner"


class Opponents(QObject):
    """A bot thinks while the cards still move; its move comes once they rest and its turn has been seen."""

    moved = Signal(object)
    warned = Signal(object)  # a Message

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runner = JobRunner(self, timeout=20_000)
        self._view: View | None = None
        self._move: Move | None = None
        self._due = False
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._time_is_up)

    def think(self, player: Player, view: View, seed: int, scripted: Move | None = None) -> None:
        self.cancel()
        self._view = view
        if scripted is not None or len(view.legal) == 1:
            self._move = view.legal[0] if scripted is None else scripted
        else:
            self._ask(view, player, seed, last_try=False)

    @property
    def thinking(self) -> bool:
        return self._view is not None

    def move_in(self, milliseconds: int) -> None:
        self._pace.start(milliseconds)

    def hurry(self) -> None:
        if self._pace.isActive():
            self._pace.start(0)

    def hold(self) -> None:
        self._pace.stop()
        self._due = False

    def cancel(self) -> None:
        self.hold()
        self.runner.cancel()
        self._view = self._move = None

    def _ask(self, view: View, player: Player, seed: int, last_try: bool) -> None:
        def failed(_: object = None) -> None:
            if last_try:
                self.warned.emit(
                    Message("{who} could not think, and made the first legal move.", who=Who(view.seat or 0))
                )
                self._decided(view.legal[0])
            else:
                self._ask(view, Player(bot=FALLBACK_LEVEL), seed, last_try=True)

        def done(move: Move) -> None:
            if move in view.legal:
                self._decided(move)
            else:
                failed()

        self.runner.run(jobs.bot_move, player.bot, view, seed, player.temperament, done=done, failed=failed)

    def _decided(self, move: Move) -> None:
        self._move = move
        self._deliver()

    def _time_is_up(self) -> None:
        self._due = True
        self._deliver()

    def _deliver(self) -> None:
        if self._due and (move := self._move) is not None:
            self.cancel()
            self.moved.emit(move)
