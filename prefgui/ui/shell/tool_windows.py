"""The windows that open beside the table. Each is imported when it is first asked for, so the table shows sooner."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from prefgui.coach.principles import Principle
from prefgui.game.real_table import is_real_table
from prefgui.records import Record
from prefgui.records.diagram import Diagram
from prefgui.rules import Deal
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.pack_selection import PackSelection
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.shell.record_files import RecordFiles
from prefgui.words import Words

if TYPE_CHECKING:
    from prefgui.ui.common.links import Link
    from prefgui.ui.rulebook import PrincipleBook, Rulebook
    from prefgui.ui.scoresheet import ScoreSheet
    from prefgui.ui.scoresheet.keeper import ScoreKeeper


class ToolWindows:
    def __init__(
        self,
        parent: QWidget,
        controller: TableController,
        matches: MatchController,
        files: RecordFiles,
        pack_selection: PackSelection,
        preferences: Preferences,
        play_principle: Callable[[Principle], None],
    ) -> None:
        self._parent, self._controller, self._matches, self._files = parent, controller, matches, files
        self._pack_selection, self._preferences = pack_selection, preferences
        self.sheet: ScoreSheet | None = None
        self._keeper: ScoreKeeper | None = None
        self._rulebook: Rulebook | None = None
        self._book: PrincipleBook | None = None
        self._play_principle = play_principle
        self.open: dict[type[QDialog], QDialog] = {}

    @property
    def _last_finished(self) -> int:
        return len(self._controller.game.match.settled) - 1

    @property
    def keeper(self) -> "ScoreKeeper":
        """Of a real table's score."""
        if self._keeper is None:
            from prefgui.ui.scoresheet.keeper import ScoreKeeper
            from prefgui.ui.settings.rules_page import RulesPage

            self._keeper = ScoreKeeper(self._parent, self._preferences, self._pack_selection, RulesPage)
        return self._keeper

    def may_quit(self) -> bool:
        """If not, the player is being asked about a real table's score that could not be saved."""
        return self._keeper is None or self._keeper.may_quit(self._parent.close)

    def close_keeper(self) -> None:
        if self._keeper:
            self._keeper.close()

    def score_sheet(self) -> None:
        if self.sheet is None:
            from prefgui.ui.scoresheet import ScoreSheet

            self.sheet = ScoreSheet(self._parent)
            self.sheet.review_asked.connect(self.review)
            self.sheet.replay_asked.connect(self._matches.play_again)
        self.sheet.show_record(self._controller.game.record, self._controller.table.words)
        self._bring_to_front(self.sheet)

    def refresh_score_sheet(self) -> None:
        if self.sheet and self.sheet.isVisible():
            if self._controller.game.practice:
                self.sheet.hide()
            else:
                self.sheet.show_record(self._controller.game.record, self._controller.table.words)

    def review(self, index: int | None = None, record: Record | None = None, place: int | None = None) -> None:
        """Of the last finished deal, unless another is named; at the move made from position `place`, if given."""
        from prefgui.ui.review import Review

        words = self._pack_selection.words if record else self._controller.table.words
        record = record or self._controller.game.record
        index = self._last_finished if index is None else index
        review = Review(self._parent, self._pack_selection.art, words, record, index, self._preferences.now)
        review.play_on_asked.connect(partial(self._play_on, review, record))
        review.gif_asked.connect(lambda index: self._export_gif(words, record, index))
        review.take_decisions(self._controller.judged.get(review.reviewed.deal, ()))
        self._show(review)
        if place is not None:
            review.show_move(place)

    def edit(self, diagram: Diagram | None = None) -> None:
        from prefgui.ui.editor import Editor

        words = self._pack_selection.words
        if isinstance(editor := self.open.get(Editor), Editor):  # it keeps what has been entered
            self._bring_to_front(editor)
        else:
            editor = Editor(self._parent, self._pack_selection.art, words, words.rules, self._preferences.now)
            editor.review_asked.connect(lambda record: self.review(len(record.match.settled) - 1, record))
            editor.play_asked.connect(self._matches.open_deal)
            editor.play_asked.connect(editor.hide)
            self._show(editor)
        if diagram:
            editor.take_diagram(diagram)

    def rulebook(self) -> "Rulebook":
        from prefgui.ui.rulebook import Rulebook

        if self._rulebook is None:
            self._rulebook = self.open[Rulebook] = Rulebook(
                self._parent, self._pack_selection.art, self._pack_selection.words
            )
        self._bring_to_front(self._rulebook)
        return self._rulebook

    def book(self) -> "PrincipleBook":
        from prefgui.ui.rulebook import PrincipleBook

        words, done = self._pack_selection.words, self._preferences.now.lessons_done
        if self._book is None:
            self._book = self.open[PrincipleBook] = PrincipleBook(self._parent, self._pack_selection.art, words, done)
            self._book.play_asked.connect(self._book.hide)
            self._book.play_asked.connect(self._parent.activateWindow)
            self._book.play_asked.connect(self._play_principle)
        self._book.follow(words, done)
        self._bring_to_front(self._book)
        return self._book

    def open_link(self, link: "Link") -> None:
        if isinstance(link, Principle):
            self.book().show_page(link.value)
        else:
            self.rulebook().show_term(link)

    def history(self) -> None:
        from prefgui.ui.history import History

        history = History(self._parent, self._pack_selection.words)
        history.record_chosen.connect(lambda path: self._files.open(path, self._review_first))
        self._show(history)

    def export_gif(self) -> None:
        """Of the last finished deal."""
        self._export_gif(self._controller.table.words, self._controller.game.record, self._last_finished)

    def _export_gif(self, words: Words, record: Record, index: int) -> None:
        from prefgui.ui.gif import choose_and_export

        choose_and_export(self._parent, self._pack_selection.art, words, record, index)

    def follow_rules(self) -> None:
        if self._rulebook:
            self._rulebook.show_rules(self._pack_selection.words)
        if self._book:
            self._book.follow(self._pack_selection.words, self._preferences.now.lessons_done)

    def close(self) -> None:
        for dialog in list(self.open.values()):
            dialog.close()
            dialog.deleteLater()
        self.open.clear()
        self._rulebook = self._book = None

    def _review_first(self, record: Record) -> None:
        if record.over and record.match.settled and not is_real_table(record):
            self.review(0)

    def _play_on(self, review: QDialog, record: Record, position: Deal) -> None:
        self._matches.practise(position, record)
        review.close()

    def _show(self, dialog: QDialog) -> None:
        """In place of any other of its kind."""
        kind = type(dialog)
        if kind in self.open:
            self.open[kind].close()
        self.open[kind] = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda _: self.open.pop(kind, None))
        self._bring_to_front(dialog)

    @staticmethod
    def _bring_to_front(dialog: QDialog) -> None:
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
