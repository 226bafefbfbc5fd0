"""The page of the keys. Those of the menus are read from the window, so they are the platform's own."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from prefgui.coach.rulebook.blocks import Block, Definitions, Heading, RulebookPage
from prefgui.rules import Message

_AT_THE_TABLE = (
    (("Tab",), Message("Go between your hand and the buttons.")),
    (("Left", "Right"), Message("Go along the cards or the calls.")),
    (("Home", "End"), Message("Go to the first or the last card.")),
    (("Up", "Down"), Message("Go up to the calls, or down to your hand.")),
    (("Return",), Message("Play or pick the card, make the call, or hurry the table on.")),
    (("Space",), Message("Hurry the table on, without playing a card.")),
    (("Shift+Left", "Shift+Right"), Message("Move a card within your hand.")),
    (("Esc",), Message("Close a note or a panel.")),
)
_IN_THE_BOOK = (
    ((QKeySequence.StandardKey.Find,), Message("Search the rules.")),
    (("Return", "Shift+Return"), Message("Go to the next or the previous find.")),
    (("Ctrl+PgDown", "Ctrl+PgUp"), Message("Turn the page.")),
)


def keys_page(window: QWidget | None) -> RulebookPage:
    blocks: list[Block] = [Heading(Message("At the table")), _terms(_AT_THE_TABLE)]
    if commands := [(_named(action.shortcut()), _as_is(_title(action))) for action in _commands(window)]:
        blocks += [Heading(Message("In the menus")), Definitions(tuple(commands))]
    blocks += [Heading(Message("In this book")), _terms(_IN_THE_BOOK)]
    return RulebookPage("keys", Message("Keys"), tuple(blocks))


def _commands(window: QWidget | None) -> list[QAction]:
    return [action for action in window.actions() if not action.shortcut().isEmpty()] if window else []


def _title(action: QAction) -> str:
    return action.iconText().rstrip("…")


def _terms(table: tuple[tuple[tuple[str | QKeySequence.StandardKey, ...], Message], ...]) -> Definitions:
    return Definitions(tuple((_named(*(QKeySequence(key) for key in keys)), meaning) for keys, meaning in table))


def _named(*keys: QKeySequence) -> Message:
    return _as_is(", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys))


def _as_is(text: str) -> Message:
    return Message("{text}", text=text)
