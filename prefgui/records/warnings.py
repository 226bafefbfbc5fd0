"""Collecting what the reader guessed or left out."""

from prefgui.records.record import at_line
from prefgui.rules import Message

MOST_SHOWN = 20
_MOST_KEPT = 200


class WarningLog:
    """A record's warnings. Past a limit they are only counted."""

    def __init__(self) -> None:
        self._kept: list[tuple[int, Message]] = []
        self._likely_causes: list[tuple[int, Message]] = []
        self._count = 0

    @property
    def full(self) -> bool:
        return self._count >= _MOST_KEPT

    def add(self, line: int, warning: Message, *, may_cause_error: bool = False) -> None:
        """`may_cause_error` marks a line that was left out though it looks like a part of the match."""
        if not self.full:
            self._kept.append((line, warning))
            if may_cause_error:
                self._likely_causes.append((line, warning))
        self._count += 1

    def likely_cause(self, error_line: int) -> Message | None:
        """The nearest of the warnings that may explain an error."""
        if not self._likely_causes:
            return None
        return at_line(*min(self._likely_causes, key=lambda cause: abs(cause[0] - error_line)))

    def messages(self) -> tuple[Message, ...]:
        """The first ones in the order of the file, then a count of the rest."""
        shown = tuple(at_line(*each) for each in sorted(self._kept, key=lambda each: each[0])[:MOST_SHOWN])
        rest = self._count - len(shown)
        return (*shown, Message("and {n:# more warning|# more warnings}", n=rest)) if rest else shown
