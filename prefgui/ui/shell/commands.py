"""Everything that the menus offer, and when."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from prefgui import __version__
from prefgui.game.real_table import is_real_table
from prefgui.rules import Message
from prefgui.ui.common import dialogs
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.agreements import AgreementController
from prefgui.ui.controllers.between_deals import BetweenDeals
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.peeks import PeekController
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.shell.menus import Command
from prefgui.ui.shell.record_files import RecordFiles
from prefgui.ui.shell.tool_windows import ToolWindows

Key, Role = QKeySequence.StandardKey, QAction.MenuRole

ABOUT = Message(
    "prefgui {version}\n\nPréférence in fifteen variants. It works offline, and plays for no money. "
    "Free software under the MIT licence, made with Qt.",
    version=__version__,
)


@dataclass(frozen=True)
class CommandTargets:
    """What the commands act on."""

    window: QWidget
    preferences: Preferences
    controller: TableController
    matches: MatchController
    between_deals: BetweenDeals
    agreements: AgreementController
    peeks: PeekController
    files: RecordFiles
    tool_windows: ToolWindows
    new_match: Callable[[], None]
    show_settings: Callable[[], None]
    show_lessons: Callable[[], None]
    show_puzzles: Callable[[], None]
    show_practice: Callable[[], None]


def menus(targets: CommandTargets) -> dict[Message, Sequence[Command | None]]:
    window, controller, matches, files = targets.window, targets.controller, targets.matches, targets.files
    peeks, agreements, tool_windows = targets.peeks, targets.agreements, targets.tool_windows

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_unfinished() -> None:
        from prefgui.ui.shell.unfinished_matches import UnfinishedMatches

        keeper = tool_windows.keeper
        dialog = UnfinishedMatches(window, controller.table.words, matches.store.waiting() + keeper.store.unfinished())
        matches.report_problems()
        dialog.chosen.connect(
            lambda match: (keeper.resume if is_real_table(match.record) else matches.resume_waiting)(match)
        )
        dialog.open()

    def can_end() -> bool:
        return controller.game.deal.finished and not controller.game.over

    def scored() -> bool:
        return controller.table.card_scene.view is not None and not controller.game.practice

    def any_finished() -> bool:
        return bool(controller.game.match.settled)

    return {
        Message("&Match"): (
            Command("new", Message("New match…"), targets.new_match, (Key.New,)),
            Command("keeper", Message("Score of a real table…"), lambda: tool_windows.keeper.show(), ("Ctrl+K",)),
            Command("open", Message("Open…"), files.choose_and_open, (Key.Open,)),
            Command("unfinished", Message("Unfinished matches…"), show_unfinished, ("Ctrl+Shift+O",)),
            Command("save", Message("Save as…"), files.save_as, (Key.SaveAs, Key.Save, "Ctrl+Shift+S")),
            Command("history", Message("History and statistics"), tool_windows.history, ("Ctrl+Shift+H",)),
            None,
            Command("number", Message("Match number"), files.show_number),
            Command("end", Message("End the match"), targets.between_deals.end_match, enabled=can_end),
            Command(
                "back",
                Message("Back to the match"),
                matches.resume,
                ("Ctrl+B",),
                shown=lambda: matches.showing_other_game,
            ),
            None,
            Command(
                "settings",
                Message("Settings…"),
                targets.show_settings,
                (Key.Preferences, "Ctrl+,"),
                role=Role.PreferencesRole,
            ),
            Command("quit", Message("Quit"), window.close, (Key.Quit, "Ctrl+Q"), role=Role.QuitRole),
        ),
        Message("&Deal"): (
            Command("undo", Message("Undo"), controller.ask_to_undo, (Key.Undo,), lambda: controller.game.can_undo),
            Command("redo", Message("Redo"), controller.redo, (Key.Redo,), lambda: controller.game.can_redo),
            Command(
                "hint",
                Message("Hint"),
                controller.hint,
                ("H",),
                lambda: controller.asking,
                shown=lambda: targets.preferences.now.coach != "off" or controller.tutor.sets_tasks,
            ),
            Command("claim", Message("Offer a result…"), agreements.ask, ("C",), lambda: agreements.possible),
            Command(
                "pause",
                Message("Pause"),
                lambda: controller.pause(not controller.paused),
                ("P",),
                shown=lambda: not controller.game.people,
                checked=lambda: controller.paused,
            ),
            Command(
                "skip",
                Message("Skip to the result"),
                controller.skip_to_result,
                ("E",),
                shown=lambda: controller.only_bots_play,
            ),
            None,
            Command("copy", Message("Copy the deal as text"), files.copy, (Key.Copy,)),
            Command("diagram", Message("Copy as a diagram"), files.copy_diagram, ("Ctrl+Shift+C",)),
            Command("paste", Message("Paste a deal"), files.paste, (Key.Paste,)),
            Command("gif", Message("Export the last deal as a GIF…"), tool_windows.export_gif, enabled=any_finished),
        ),
        Message("&View"): (
            Command("last_trick", Message("Last trick"), peeks.last_trick, ("L",), lambda: peeks.view.table.tricks),
            Command("auction", Message("Auction"), peeks.auction, ("A",), lambda: peeks.view.table.history),
            Command(
                "discard",
                Message("{talon!c} and discard"),
                peeks.talon,
                ("D",),
                lambda: peeks.view.talon or peeks.view.discard,
            ),
            Command("sheet", Message("Score sheet"), tool_windows.score_sheet, ("S",), scored),
            Command("describe", Message("Read the table aloud"), peeks.describe, ("T",)),
            None,
            Command(
                "coach",
                Message("The coach’s column"),
                controller.column.toggle,
                ("K",),
                lambda: not controller.tutor.sets_tasks,
                shown=lambda: targets.preferences.now.coach != "off" and controller.game.people,
                checked=lambda: controller.table.card_scene.geometry.has_column,
            ),
            Command(
                "sound",
                Message("Sound"),
                lambda: targets.preferences.change(sound=not targets.preferences.now.sound),
                ("M",),
                checked=lambda: targets.preferences.now.sound,
            ),
            Command(
                "full_screen",
                Message("Full screen"),
                toggle_full_screen,
                (Key.FullScreen, "F11"),
                checked=window.isFullScreen,
            ),
        ),
        Message("&Learn"): (
            Command("lessons", Message("Lessons"), targets.show_lessons, ("Ctrl+L",)),
            Command("book", Message("The book of principles"), tool_windows.book, ("F2",)),
            Command("puzzles", Message("Puzzles"), targets.show_puzzles, ("Ctrl+U",)),
            Command("practice", Message("Practice and progress"), targets.show_practice, ("Ctrl+G",)),
            None,
            Command("review", Message("Review the last deal"), tool_windows.review, ("R",), any_finished),
            Command("editor", Message("Enter a deal…"), tool_windows.edit, ("Ctrl+E",)),
        ),
        Message("&Help"): (
            Command("rulebook", Message("Rulebook"), tool_windows.rulebook, ("F1", Key.HelpContents)),
            Command(
                "about",
                Message("About prefgui"),
                lambda: dialogs.inform(window, controller.table.words, ABOUT),
                role=Role.AboutRole,
            ),
        ),
    }
