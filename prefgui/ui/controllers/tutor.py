"""The points at which a coach, a lesson or a puzzle can step into a game."""

from collections.abc import Callable

from prefgui.rules import Move, View


class Tutor:
    """The base class never steps in. A tutor is handed views only."""

    open_cards = False  # every hand lies face up
    sets_tasks = False  # a lesson or a puzzle: hints are always offered, and claims and skipping never
    settles = True  # a finished deal is followed by its settlement

    def at_rest(self, go_on: Callable[[], None]) -> None:
        """The cards have come to rest. Nothing happens, not even the settlement, until `go_on` is called."""
        go_on()

    def scripted_move(self) -> Move | None:
        """The move of a computer player, if it is not to think for itself."""
        return None

    def asked(self, view: View) -> None:
        """A person has been offered their choices."""

    def hint(self, view: View) -> None:
        """That person has asked for help."""

    def has_advised(self, view: View, move: Move) -> bool:
        """Whether that person has been shown this move as the hint."""
        return False

    def check_move(self, view: View, move: Move, play: Callable[[], None]) -> None:
        """That person has chosen a legal move. It is made only when `play` is called."""
        play()

    def interrupted(self) -> None:
        """The position has changed or been put away: drop any work on it."""
