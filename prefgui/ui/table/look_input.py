"""At a shared screen a turn is one gesture: press to look at the hand, slide to a card or call, release to make it."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from prefgui.ui.common.input_guard import HANDOVER, PAUSE_PROPERTY
from prefgui.ui.common.widgets import Button, literal
from prefgui.ui.table.card_scene import CardScene
from prefgui.ui.table.hand_input import HandInput
from prefgui.ui.table.prompt_box import PromptBox

_SLIDE = 0.2  # of a card's height: a pointer that has moved less has only trembled


class LookInput(QObject):
    """By keyboard: hold Space, choose with the arrows, and let go. Enter shows the hand for the whole turn."""

    looked = Signal()
    released = Signal(bool)  # whether that chose something

    def __init__(self, table: QWidget, card_scene: CardScene, hand_input: HandInput, prompts: PromptBox) -> None:
        super().__init__(table)
        self._table, self._card_scene, self._hand_input, self._prompts = table, card_scene, hand_input, prompts
        self.button = Button("", self.looked.emit, "look")
        self.button.setParent(table)
        self.button.setProperty(PAUSE_PROPERTY, HANDOVER)
        self.button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # the table keeps the pointer
        self.button.hide()
        self.holding = self._by_holding = False
        self._pressed_at: QPointF | None = None  # None while a key is held
        self._slid = False
        self.button.installEventFilter(self)

    @property
    def waiting(self) -> bool:
        return not self.button.isHidden()

    def offer(self, text: str, name: str, by_holding: bool) -> None:
        """Lay the button on the face-down hand. `name` is for screen readers."""
        self._by_holding = by_holding
        self.button.setText(literal(text))
        self.button.setAccessibleName(name)
        self.button.show()
        self.fit()

    def withdraw(self) -> None:
        if self.button.hasFocus():
            self._table.setFocus()
        self.button.setAccessibleName("")
        self.button.hide()

    def fit(self) -> None:
        self.button.ensurePolished()
        self.button.adjustSize()
        self.button.move(self._card_scene.geometry.hand_area.center().toPoint() - self.button.rect().center())

    def covers(self, point: QPointF) -> bool:
        return self.waiting and self._card_scene.geometry.hand_area.contains(point)

    def press(self, point: QPointF | None) -> None:
        if self._by_holding:
            self.holding, self._pressed_at, self._slid = True, point, False
            if application := QApplication.instance():
                application.installEventFilter(self)
        self.looked.emit()

    def move(self, point: QPointF) -> None:
        if self._pressed_at is None:
            return
        distance = (point - self._pressed_at).manhattanLength()
        self._slid = self._slid or distance > _SLIDE * self._card_scene.geometry.own_height
        target = self._target(point) if self._slid else None
        self._hand_input.hover(self._hand_input.card_at(point) if self._slid else None)
        for button in self._prompts.buttons:
            button.setDown(button is target)

    def release(self, point: QPointF) -> None:
        if self._pressed_at is not None:
            self.move(point)
            self._finish(self._target(point) if self._slid else None)

    def cancel(self) -> None:
        self.holding, self._pressed_at = False, None
        if application := QApplication.instance():
            application.removeEventFilter(self)

    def _target(self, point: QPointF) -> QAbstractButton | None:
        inside = (point - QPointF(self._prompts.pos())).toPoint()
        call = next((button for button in self._prompts.buttons if button.geometry().contains(inside)), None)
        card = self._hand_input.card_at(point)
        return call or (None if card is None else self._hand_input.buttons.get(card))

    def _finish(self, target: QWidget | None) -> None:
        """`holding` is still true while the choice is made."""
        playable = (self._hand_input.buttons.get(card) for card in self._card_scene.playable or ())
        chosen = target is not None and target in (*self._prompts.buttons, *playable)
        if chosen and isinstance(target, QAbstractButton):
            target.click()
        self.cancel()
        self.released.emit(chosen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Of the button always, and of the whole application while the hand is held."""
        if self.holding and event.type() is QEvent.Type.WindowDeactivate and watched is self._table.window():
            self._finish(None)
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWidget):
            return False
        pressed, key = event.type() is QEvent.Type.KeyPress, event.key()
        if not self.holding:
            if watched is self.button and pressed and key == Qt.Key.Key_Space:
                self.press(None)
                return True
        elif key == Qt.Key.Key_Escape and pressed:
            self._finish(None)
            return True
        elif key == Qt.Key.Key_Space:
            if event.type() is QEvent.Type.KeyRelease and not event.isAutoRepeat() and self._pressed_at is None:
                self._finish(QApplication.focusWidget())
            return True
        return False
