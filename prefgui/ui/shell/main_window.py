"""The main window: it puts the table and its controllers together."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QEventLoop, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QVBoxLayout, QWidget

from prefgui.rules import Message, variant_of
from prefgui.ui.common import theme
from prefgui.ui.common.input_guard import InputGuard
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.shell.bar import Bar
from prefgui.ui.shell.latin_keys import LatinKeys
from prefgui.ui.shell.window_filters import WindowFilters
from prefgui.ui.table.surface import EmptyTable

if TYPE_CHECKING:
    from prefgui.ui.common.links import Link
    from prefgui.ui.lessons import LessonLauncher
    from prefgui.ui.practice import PracticeLauncher
    from prefgui.ui.settings.dialog import SettingsDialog
    from prefgui.ui.shell.commands import CommandTargets
    from prefgui.ui.sounds import Sounds

SMALLEST = 860, 440


class MainWindow(QMainWindow):
    def __init__(self, show_at_once: bool = False) -> None:
        """Nothing is dealt until `begin`. `show_at_once` puts the empty table up before the rest is built."""
        super().__init__()
        self.preferences = Preferences(self)
        settings = self.preferences.now
        theme.apply(settings.theme)
        self.settings_dialog: SettingsDialog | None = None
        self.sounds: Sounds | None = None
        self._window_filters = WindowFilters(self, (InputGuard(self), LatinKeys(self)))
        self.bar = Bar()
        empty_table = EmptyTable(settings.cloth, settings.welcomed and settings.shows_coach)
        self.setCentralWidget(centre := QWidget())
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.bar)
        column.addWidget(empty_table, 1)
        self.setMinimumSize(*SMALLEST)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode(errors="replace"))):
            room = self.screen().availableGeometry()
            self.resize(min(room.width() - 30, max(1280, round(room.width() * 0.7))), round(room.height() * 0.86))
        if show_at_once:
            self.show()
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._add_table_and_controllers()
        column.replaceWidget(empty_table, self.table)
        empty_table.hide()
        empty_table.deleteLater()
        self.table.show()
        column.activate()
        self._connect()
        self._retranslate()
        self._apply_settings()
        if self.preferences.file.trouble:
            self.report(self.preferences.file.trouble)
        self.matches.report_problems()

    def _add_table_and_controllers(self) -> None:
        """They are imported here, so that the empty table can be on the screen meanwhile."""
        from prefgui.game.match_store import MatchStore
        from prefgui.ui.controllers.agreements import AgreementController
        from prefgui.ui.controllers.between_deals import BetweenDeals
        from prefgui.ui.controllers.foregone import ForegoneFinisher
        from prefgui.ui.controllers.matches import MatchController
        from prefgui.ui.controllers.pack_selection import PackSelection
        from prefgui.ui.controllers.peeks import PeekController
        from prefgui.ui.controllers.table_controller import TableController
        from prefgui.ui.shell import commands
        from prefgui.ui.shell.menus import Menus
        from prefgui.ui.shell.qt_translator import QtTranslator
        from prefgui.ui.shell.record_files import RecordFiles
        from prefgui.ui.shell.tool_windows import ToolWindows
        from prefgui.ui.table.view import TableView

        store = MatchStore(self.preferences.now, self.preferences.language)
        self.pack_selection = PackSelection(self.preferences, store.game.match.rules, self)
        self.table = TableView(self.pack_selection.art, self)
        self._qt_translator, self._words_shown = QtTranslator(self), self.pack_selection.words
        headline = self.table.detach_headline()
        self.controller = TableController(self.table, self.preferences, store.game, lambda: self.pack_selection.words)
        self.matches = MatchController(self, self.controller, self.preferences, self.pack_selection, store)
        self.files = RecordFiles(self, self.controller, self.matches)
        self.between_deals = BetweenDeals(self, self.controller, self.matches)
        self.tool_windows = ToolWindows(
            self,
            self.controller,
            self.matches,
            self.files,
            self.pack_selection,
            self.preferences,
            lambda principle: self.lessons.play_principle(principle),
        )
        self.peeks = PeekController(self.controller)
        self.agreements = AgreementController(self.controller, self.preferences)
        self.foregone = ForegoneFinisher(self.controller, self.preferences)
        self.menus = Menus(self, commands.menus(self._command_targets()))
        self.bar.fill(headline, self.menus.actions, self.menus.root)

    def _connect(self) -> None:
        for source in (self.preferences, self.matches, self.files, self.controller.opponents):
            source.warned.connect(self.report)
        self.matches.save_asked.connect(self.files.save_match_as)
        self.matches.real_table_opened.connect(lambda record, then: self.tool_windows.keeper.open_record(record, then))
        self.files.diagram_pasted.connect(self.tool_windows.edit)
        self.files.refused.connect(lambda reason: self.report(reason, passing=True))
        self.pack_selection.art.failed.connect(
            lambda reason: self.report(self.pack_selection.words.sentence(reason), passing=True)
        )
        self.pack_selection.art.changed.connect(self._follow_language)
        self.preferences.changed.connect(self._apply_settings)
        self.controller.progressed.connect(self._follow_language)
        self.controller.progressed.connect(self._refresh_commands)
        self.table.column_changed.connect(self._refresh_commands)
        self.menus.actions["menu"].triggered.connect(self.bar.open_menu)
        self.table.card_scene.sounded.connect(lambda name: self.sounds.play(name) if self.sounds else None)
        self.between_deals.review_asked.connect(self.tool_windows.review)
        self.between_deals.mistake_asked.connect(lambda index, place: self.tool_windows.review(index, place=place))
        self.between_deals.sheet_asked.connect(self.tool_windows.score_sheet)
        self.controller.finished.connect(self.tool_windows.refresh_score_sheet)
        self.between_deals.new_match_asked.connect(lambda: self.show_settings(starting=True))

    def begin(self, file: Path | None = None) -> None:
        self.table.setFocus()
        if file or self.preferences.now.welcomed or self.matches.match.at_stake:
            self.matches.resume()
        else:
            self.lessons.welcome()
        if file:
            self.files.open(file)
        elif not self.matches.match.at_stake and self.matches.store.waiting():
            self.report(Message("You have a match waiting under “Unfinished matches”."), passing=True)

    def report(self, trouble: Message | str, passing: bool = False) -> None:
        text = trouble if isinstance(trouble, str) else self.table.words(trouble)
        self.table.notice.say(text, passing)
        self.table.announce(text)

    def open_link(self, link: "Link") -> None:
        self.tool_windows.open_link(link)

    def show_settings(self, starting: bool, tab: int | None = None) -> None:
        from prefgui.ui.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self, self.preferences, self.pack_selection.words, self.pack_selection.art, starting)
        dialog.tabs.setCurrentIndex(tab or 0)
        dialog.play_asked.connect(self.matches.new)
        dialog.finished.connect(lambda _: setattr(self, "settings_dialog", None))
        self.settings_dialog = dialog
        dialog.open()

    @cached_property
    def lessons(self) -> "LessonLauncher":
        from prefgui.ui.lessons import LessonLauncher, LessonServices

        new_match = partial(self.show_settings, starting=True)
        return LessonLauncher(
            LessonServices(self.controller, self.matches, self.preferences, self.pack_selection, new_match)
        )

    @cached_property
    def practice(self) -> "PracticeLauncher":
        from prefgui.ui.practice import PracticeLauncher

        return PracticeLauncher(
            self, self.controller, self.matches, self.preferences, lambda: self.pack_selection.words
        )

    def _command_targets(self) -> "CommandTargets":
        from prefgui.ui.shell.commands import CommandTargets

        return CommandTargets(
            self,
            self.preferences,
            self.controller,
            self.matches,
            self.between_deals,
            self.agreements,
            self.peeks,
            self.files,
            self.tool_windows,
            new_match=partial(self.show_settings, starting=True),
            show_settings=partial(self.show_settings, starting=False),
            show_lessons=lambda: self.lessons.show_lessons(),
            show_puzzles=lambda: self.lessons.show_puzzles(),
            show_practice=lambda: self.practice.show(),
        )

    def _apply_settings(self) -> None:
        theme.apply(self.preferences.now.theme)
        self.table.apply_settings(self.preferences.now)
        self._switch_sound(self.preferences.now.sound)
        self._follow_language()
        self._refresh_commands()

    def _switch_sound(self, on: bool) -> None:
        if on and self.sounds is None:
            from prefgui.ui.sounds import Sounds

            self.sounds = Sounds(self)
        elif self.sounds and not on:
            self.sounds.close()
            self.sounds = None

    def _follow_language(self) -> None:
        """The language, the suits or the variant may have changed."""
        before, now = self._words_shown, self.pack_selection.words
        if now == before:
            return
        self._words_shown = now
        self._retranslate()
        if now.language != before.language:
            self.tool_windows.close()
        self.tool_windows.follow_rules()
        if (now.language, now.german_suits) != (before.language, before.german_suits):
            self.controller.retranslate()
            self.tool_windows.refresh_score_sheet()
        if now.language != before.language:
            QTimer.singleShot(0, self, self._reopen_settings)

    def _reopen_settings(self) -> None:
        if dialog := self.settings_dialog:
            starting, tab = dialog.starting, dialog.tabs.currentIndex()
            dialog.reject()
            self.show_settings(starting, tab)

    def _retranslate(self) -> None:
        words = self.pack_selection.words
        self._qt_translator.set_language(words.language)
        self.menus.retranslate(words)
        self.bar.refresh()
        self.table.notice.close_button.setAccessibleName(words(Message("Close")))
        self.setWindowTitle(f"{words(variant_of(words.rules).title)} – prefgui")

    def _refresh_commands(self) -> None:
        self.menus.refresh()
        self.bar.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._window_filters.watch(self.windowHandle())
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.set_unit(max(0.92, min(self.width() / 1250, self.height() / 760)))
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange and self.bar.buttons:
            self._refresh_commands()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        file = next((url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()), None)
        if file:
            event.acceptProposedAction()
            self.files.open(Path(file))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self.tool_windows.may_quit() and self.matches.may_quit()):
            event.ignore()
            return
        self.preferences.change(geometry=self.saveGeometry().toBase64().toStdString())
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.controller.stop()
        if self.table.card_scene.view:
            self.table.card_scene.snap(self.table.card_scene.view)
        for runner in self.findChildren(JobRunner):
            runner.close()
        self._switch_sound(False)
        self.pack_selection.art.close()
        self._qt_translator.set_language("en")
        self.matches.store.close()
        self.tool_windows.close_keeper()
        super().closeEvent(event)
