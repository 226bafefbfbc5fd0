"""The curtain between the turns of people who share a screen."""

from collections.abc import Callable, Iterable

from prefgui.rules import Message, Phase, Table, View, Who
from prefgui.ui.common.widgets import label
from prefgui.ui.table.panel import Panel
from prefgui.words import Words, status


def _talon_shown_after(table: Table) -> int:
    """The last move before the exchange."""
    exchange = (place for place, act in enumerate(table.history) if act.phase is Phase.EXCHANGE)
    return next(exchange, len(table.history)) - 1


class Curtain(Panel):
    def __init__(
        self, person: int, view: View, missed: Iterable[int], words: Words, lift: Callable[[], object]
    ) -> None:
        """It tells only what is public: `view` is an onlooker's, and `missed` are places in its history."""
        super().__init__(words(Message("{who}, it is your turn", who=Who(person))), width=400)
        self.body.addWidget(label(words(Message("Everyone else: please look away.")), wrap=True))
        table, lines = view.table, list[str]()
        for place in missed:
            lines += map(words, status.narration(table, place))
            if view.talon and table.talon_taken and place == _talon_shown_after(table):
                lines.append(words(status.talon_shown(view.talon)))
        if lines:
            self.body.addWidget(label(words(Message("Meanwhile")), "strong"))
            self.body.addWidget(label("\n".join(lines), "faded", wrap=True))
        self.add_button(words(Message("Show my cards")), lift, main=True)
