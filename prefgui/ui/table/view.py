"""The table as a widget: it passes the pointer and the keys to what is on it, and guides the keyboard's focus."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from prefgui.rules import Phase
from prefgui.ui.common.widgets import Button
from prefgui.ui.packs import CardArt
from prefgui.ui.table.display import TableDisplay
from prefgui.ui.table.hand_input import CardButton

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TableView(TableDisplay):
    hurried = Signal()  # a click or key asks to end a pause

    def __init__(self, art: CardArt, parent: QWidget | None = None) -> None:
        super().__init__(art, parent)
        self.by_keyboard = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._stack.changed.connect(self.focus_if_by_keyboard)

    @property
    def buttons(self) -> list[Button]:
        """Those that answer what is being asked, outside any panel."""
        look = [self.look_input.button] if self.look_input.waiting else []
        return [*look, *self.coach.buttons, *self.prompts.buttons]

    def guide_focus(self) -> None:
        """Take the keyboard to what is being asked."""
        hinted = next((button for button in self.prompts.buttons if button.property("hinted")), None)
        urged = (button for button in self.buttons if button.property("kind") in ("main", "look"))
        button = hinted or next((each for each in urged if each not in self.prompts.buttons), None)
        if self.panels:
            self.panels[-1].take_focus()
        elif button is None and (self.card_scene.playable is not None or not self.buttons):
            if self.card_scene.view and self.card_scene.view.seat is not None:
                self.hand_input.focus_first()
        else:
            button = button or (self.prompts.first_button() if self.prompts.buttons else self.buttons[0])
            button.setFocus(Qt.FocusReason.TabFocusReason)

    def focus_if_by_keyboard(self) -> None:
        """While a hand is held, nothing has the focus until an arrow is pressed: letting go must not choose."""
        if self.by_keyboard and not self.look_input.holding:
            self.guide_focus()

    def target_at(self, point: QPointF) -> object:
        """For the `InputGuard`. The same card is another target after a move, a skip, or being picked."""
        view, card = self.card_scene.view, self.hand_input.card_at(point)
        if self.look_input.covers(point):
            return self.look_input.button
        if self.panels and self.panels[-1].passing:
            return self.panels[-1]
        if view is None or card is None:
            return None
        picked = view.table.phase is Phase.EXCHANGE and card in self.card_scene.picked
        return card, len(view.table.history), self.card_scene.busy, picked

    def target_of_space(self) -> object:
        return self.look_input.button if self.look_input.waiting else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton or self.look_input.holding:
            return
        self.by_keyboard, was_busy, point = False, self.card_scene.busy, event.position()
        self.setFocus()
        if self.panels and self.panels[-1].passing:
            self.close_panels(self.panels[-1])
        elif self.look_input.covers(point):
            self.look_input.press(point)
        else:
            card = self.hand_input.card_at(point)
            self._hurry()
            if card or not was_busy:
                self.hand_input.press(point, card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        card_scene = self.card_scene
        if self.look_input.holding:
            self.look_input.move(event.position())
            return
        self.hand_input.move(event.position())
        trump = card_scene.view.table.trump if card_scene.view else None
        if not self.hand_input.pointer_on_hand and card_scene.sorter.trump != trump:
            card_scene.sorter.trump = trump
            card_scene.resort()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            (self.look_input if self.look_input.holding else self.hand_input).release(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self.hand_input.hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focus = event.key(), QApplication.focusWidget()
        if key == Qt.Key.Key_Escape and self.panels and self.panels[-1].passing:
            self.close_panels(self.panels[-1])
        elif key == Qt.Key.Key_Escape and self.notice.isVisible():
            self.notice.dismiss()
        elif key == Qt.Key.Key_Space and self.look_input.waiting and not self.panels:
            if not event.isAutoRepeat():
                self.by_keyboard = True
                self.look_input.press(None)
        elif key == Qt.Key.Key_Space:  # it only ever skips, so one tap too many costs nothing
            self._hurry()
        elif key in _ENTER and not event.isAutoRepeat():
            self.by_keyboard = True
            self._hurry()
            self.guide_focus()
        elif key in _ARROWS:
            self.by_keyboard = True
            self._arrow(Qt.Key(key), focus)
        else:
            event.ignore()

    def _arrow(self, key: Qt.Key, focus: QWidget | None) -> None:
        replies, on_card = self.coach.buttons, isinstance(focus, CardButton)
        if self.hasFocus():
            self.guide_focus()
        elif isinstance(focus, Button) and focus in replies and len(replies) > 1:
            step = 1 if key in (Qt.Key.Key_Right, Qt.Key.Key_Down) else -1
            replies[(replies.index(focus) + step) % len(replies)].setFocus(Qt.FocusReason.TabFocusReason)
        elif on_card and key == Qt.Key.Key_Up and self.buttons:
            button = self.prompts.first_button() if self.prompts.buttons else self.buttons[0]
            button.setFocus(Qt.FocusReason.TabFocusReason)
        elif key == Qt.Key.Key_Down and not on_card:
            self.hand_input.focus_first()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the buttons on the table, with the hand as one stop."""
        self.by_keyboard, focus = True, QApplication.focusWidget()
        on_table = [*self.buttons, *self.coach.links]
        stops: list[QWidget | None] = [*(self.panels[-1].stops if self.panels else on_table), *self.notice.stops]
        if self.hand_input.buttons and not self.panels:
            stops += [None, *self.possible_cards.stops]
        here = None if isinstance(focus, CardButton) else focus
        if here not in stops:
            self.guide_focus()
        elif stop := stops[(stops.index(here) + (1 if forward else -1)) % len(stops)]:
            stop.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.hand_input.focus_first()
        return True

    def _hurry(self) -> None:
        if self.card_scene.busy:
            self.card_scene.skip()
        else:
            self.hurried.emit()
