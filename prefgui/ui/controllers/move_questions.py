"""Asking the coach about a card or a call by pointing at it: a right click, the menu key, or the question mark."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from prefgui.rules import Card, Move, Phase, View
from prefgui.ui.table.hand_input import CardButton
from prefgui.ui.table.view import TableView


class MoveQuestions(QObject):
    def __init__(self, table: TableView, ask: Callable[[View, Move], None]) -> None:
        super().__init__(table)
        self._table, self._ask = table, ask
        self.view: View | None = None  # while questions are welcome
        shortcut = QShortcut(QKeySequence(Qt.Key.Key_Question), table)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.activated.connect(self._ask_about_focus)
        table.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QContextMenuEvent):
            return False
        if event.reason() is QContextMenuEvent.Reason.Keyboard:
            self._ask_about_focus()
        else:
            point = event.pos()
            self._ask_about(self._table.childAt(point), self._table.hand_input.card_at(QPointF(point)))
        return True

    def _ask_about_focus(self) -> None:
        focus = QApplication.focusWidget()
        self._ask_about(focus, focus.card if isinstance(focus, CardButton) else None)

    def _ask_about(self, widget: QWidget | None, card: Card | None) -> None:
        view, table = self.view, self._table
        if view is None or table.panels:
            return
        call = next((move for move in view.legal if widget and table.prompts.button(move) is widget), None)
        open_to_it = card in view.legal or (view.table.phase is Phase.EXCHANGE and card in view.hand)
        if move := call or (card if open_to_it else None):
            self._ask(view, move)
