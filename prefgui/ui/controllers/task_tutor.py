"""What lessons, puzzles and drills all do at the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from prefgui.game import roster
from prefgui.game.settings import Settings
from prefgui.records import Player
from prefgui.rules import Message, Move, View
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.controllers.tutor import Tutor
from prefgui.ui.table.prompt_box import Choice


def seated(
    settings: Settings, language: str, seat: int = 0, seats: int = 3, level: str = "beginner"
) -> tuple[Player, ...]:
    """The player at `seat`, with their usual neighbours."""
    rules = settings.rules if settings.next_rules.players >= seats else f"austrian players={seats}"
    usual = roster.seated(replace(settings, rules=rules, bots=("", "beginner", "beginner", "beginner")), language)
    names = [usual[(place - seat) % seats].name for place in range(seats)]
    return tuple(Player(name, "" if place == seat else level) for place, name in enumerate(names))


class TaskTutor(Tutor):
    """A tutor who sets a task, and keeps it in sight under an objection or a hint."""

    settles, sets_tasks = False, True

    def __init__(self, controller: TableController) -> None:
        self._controller, self._table = controller, controller.table

    def _say(self, *sentences: Message, task: Message | None = None, replies: Sequence[Choice] = ()) -> None:
        table, text = self._table, " ".join(map(self._table.words, sentences))
        if task:
            table.prompts.set_prompt(table.words(task))
        table.coach.say(text, replies)
        table.announce(text)

    def _object(self, view: View, objection: Message, task: Message) -> None:
        self._controller.chooser.ask(view)
        hint = Choice(self._table.words(Message("Hint")), partial(self.hint, view))
        self._say(objection, Message("Try again."), task=task, replies=[hint])

    def _point_out(self, move: Move, task: Message) -> None:
        self._say(Message("Try this: {move}.", move=move), task=task)
        self._table.mark([move])
        self._table.focus_if_by_keyboard()
