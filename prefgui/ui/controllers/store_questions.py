"""What the player is asked before a store's current match is put away, or the program quits."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMessageBox, QWidget

from prefgui.game.record_store import RecordStore, UnsavedPlay
from prefgui.rules import Message
from prefgui.ui.common import dialogs
from prefgui.ui.common.widgets import literal
from prefgui.words import Words

Action = Callable[[], object]
_Answer = tuple[Message, Action]  # a button's text, and what it does


class StoreQuestions:
    def __init__(
        self,
        store: RecordStore,
        parent: Callable[[], QWidget],
        words: Callable[[], Words],
        save_as: Callable[[Action], object],
        report_problems: Action,
    ) -> None:
        """`save_as` is given what to call once the match has been saved to a file of the player's choice."""
        self._store, self._parent, self._words = store, parent, words
        self._save_as, self._report_problems = save_as, report_problems

    def replace(self, start: Callable[[bool, bool], None], at_stake: bool, then: Action) -> None:
        """`start` is told whether to abandon the current match, and whether it may discard unsaved play."""
        keep, abandon = (partial(self.switch, partial(start, choice), then) for choice in (False, True))
        if not at_stake:
            abandon()
            return
        question = Message(
            "Your match is not finished. If you keep it, it waits under “Unfinished matches”. "
            "If you abandon it, its finished deals go into the history."
        )
        self._ask(question, (Message("Keep it for later"), keep), (Message("Abandon it"), abandon))

    def switch(self, change: Callable[[bool], None], then: Action, discard: bool = False) -> None:
        """`change` makes another match the current one, and is told whether it may discard unsaved play."""
        try:
            change(discard)
        except UnsavedPlay:
            self._report_problems()
            self._ask_to_save(Message("Go on without saving"), lambda: self.switch(change, then, discard=True))
        else:
            then()

    def may_quit(self, quit_anyway: Action) -> bool:
        """If not, the player is being asked, and `quit_anyway` is called when they agree."""
        if self._store.unsaved:
            self._store.save()
        if unsaved := self._store.unsaved:
            self._ask_to_save(Message("Quit without saving"), quit_anyway)
        return not unsaved

    def _ask_to_save(self, without_saving: Message, go_on: Action) -> None:
        question = Message(
            "Your match could not be saved: {cause}. Its latest play will be lost unless you save it somewhere else.",
            cause=self._store.failure,
        )
        self._ask(question, (Message("Save as…"), lambda: self._save_as(go_on)), (without_saving, go_on))

    def _ask(self, question: Message, safe: _Answer, drastic: _Answer) -> None:
        """A third button, which is the default, goes back to the match."""
        words = self._words()
        box = dialogs.confirm(self._parent(), words, question, *safe, Message("Continue playing"))
        button = box.addButton(literal(words(drastic[0])), QMessageBox.ButtonRole.DestructiveRole)
        box.finished.connect(lambda _: drastic[1]() if box.clickedButton() is button else None)
