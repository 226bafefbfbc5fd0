"""Which real table the score keeper shows, and keeping it safe on disk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from prefgui.game.real_table import RealTable, RealTableStore
from prefgui.game.record_store import WaitingMatch
from prefgui.records import Record
from prefgui.rules import Message, Rules
from prefgui.ui.common import dialogs
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.pack_selection import PackSelection
from prefgui.ui.controllers.store_questions import StoreQuestions
from prefgui.ui.scoresheet.keeper.setup import RulesPageMaker, TableSetup
from prefgui.ui.scoresheet.keeper.window import KeeperWindow
from prefgui.words import Words


class ScoreKeeper(QObject):
    """It has a store of its own, so the match on the screen's table stays as it is."""

    def __init__(
        self, parent: QWidget, preferences: Preferences, pack_selection: PackSelection, make_rules_page: RulesPageMaker
    ) -> None:
        super().__init__(parent)
        self._parent, self._preferences, self._pack_selection = parent, preferences, pack_selection
        self._make_rules_page, self._language = make_rules_page, preferences.language
        self.store = RealTableStore()
        self.window: KeeperWindow | None = None
        self._looked_at: Record | None = None  # a finished record that is shown, and is not the store's
        self._given_up: Record | None = None  # the player has agreed to quit without saving it
        self._questions = StoreQuestions(self.store, self._front_window, self._words, self._save_as, self._report)
        preferences.changed.connect(self._follow_language)

    def show(self) -> None:
        """The table that was last scored, or if there is none the dialog that begins one."""
        if self.store.started:
            self._show(self.store.table)
        else:
            self.set_up()

    def set_up(self) -> None:
        """It starts from the last table's rules and names."""
        record, settings = self.store.record, self._preferences.now
        rules, names = (record.match.rules, record.names) if self.store.started else (settings.next_rules, ())
        setup = self._open_setup(rules, names, Message("Begin"))
        setup.chosen.connect(lambda rules, names: self._replace(RealTable.new(rules, names)))
        self._report()

    def open_record(self, record: Record, then: Callable[[], object] = lambda: None) -> None:
        """A finished one is only looked at, until it is changed. `then` is called once it is shown."""
        if record == self.store.record:
            self._show(self.store.table)
            then()
        elif record.over:
            self._show(RealTable(record))
            then()
        else:
            self._replace(RealTable(record), then)

    def resume(self, match: WaitingMatch) -> None:
        self._questions.switch(partial(self.store.resume, match), self.show)

    def may_quit(self, try_again: Callable[[], object]) -> bool:
        """If not, the player is being asked, and `try_again` is called when they agree."""

        def agreed() -> None:
            self._given_up = self.store.record
            try_again()

        return self.store.record is self._given_up or self._questions.may_quit(agreed)

    def close(self) -> None:
        """Free the autosave for another running copy."""
        self.store.close()

    def _words(self, rules: Rules | None = None) -> Words:
        """Unless the player has chosen a pack, the suits are those customary in the variant."""
        words, rules = self._pack_selection.words, rules or self.store.record.match.rules
        return Words(words.language, words.german_suits if self._preferences.now.pack else rules.german_suits, rules)

    def _front_window(self) -> QWidget:
        return self.window if self.window and self.window.isVisible() else self._parent

    def _open_setup(self, rules: Rules, names: tuple[str, ...], proceed: Message) -> TableSetup:
        parent, words = self._front_window(), self._words(rules)
        setup = TableSetup(parent, self._preferences, words, self._make_rules_page, rules, names, proceed)
        setup.open()
        return setup

    def _revise(self) -> None:
        window = self.window
        assert window is not None
        setup = self._open_setup(window.table.match.rules, window.table.record.names, Message("Reckon anew"))
        setup.chosen.connect(lambda rules, names: window.revise(rules, names, self._words(rules)))

    def _replace(self, table: RealTable, then: Callable[[], object] = lambda: None) -> None:
        def shown() -> None:
            self.show()
            then()

        self._questions.replace(partial(self.store.start, table), self.store.at_stake, shown)

    def _show(self, table: RealTable) -> None:
        words = self._words(table.match.rules)
        self._looked_at = None if table is self.store.table else table.record
        if self.window is None:
            self.window = KeeperWindow(self._parent, table, words)
            self.window.changed.connect(self._save)
            self.window.new_asked.connect(self.set_up)
            self.window.revision_asked.connect(self._revise)
            self.window.back_asked.connect(self.show)
            self.window.setWindowState(Qt.WindowState.WindowMaximized)
        elif table is not self.window.table:
            self.window.show_table(table, words)
        self.window.commands["back"].setVisible(self._looked_at is not None and self.store.at_stake)
        self.window.show()
        self.window.raise_()
        self.window.activateWindow()
        self.window.panel.setFocus()
        self._report()

    def _save(self) -> None:
        assert self.window is not None
        table = self.window.table
        if table is self.store.table:
            self.store.save()
            self._report()
        else:  # a finished record has been changed, so it becomes the current table, and the other waits
            start = partial(self.store.start, table, False, corrects=self._looked_at)
            self._questions.switch(start, lambda: self._show(table))

    def _save_as(self, then: Callable[[], object]) -> None:
        record = self.store.record

        def saved() -> None:
            self.store.exported(record)
            then()

        if self.window is None or not self.window.isVisible():
            self.show()
        assert self.window is not None
        self.window.saver.ask("pref", record, self._words(), saved)

    def _report(self) -> None:
        """A failing autosave stays in sight for as long as it lasts."""
        words, problems = self._words(), self.store.take_problems()
        if self.store.unsaved and self.store.failure and not problems:
            problems = [self.store.failure_report]
        if problems and self.window and self.window.isVisible():
            self.window.tell(" ".join(map(words, problems)), warning=True)
        elif problems:
            dialogs.inform(self._parent, words, Message("{cause}", cause=" ".join(map(words, problems))))

    def _follow_language(self) -> None:
        if self._language != self._preferences.language:
            self._language, old, self.window = self._preferences.language, self.window, None
            if old:
                if old.isVisible():
                    self._show(old.table)
                old.close()
                old.deleteLater()
