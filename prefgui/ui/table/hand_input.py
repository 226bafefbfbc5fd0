"""Reaching for cards, by pointer and by keyboard."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from prefgui.rules import Card, Message, Phase, Who
from prefgui.ui.common.widgets import discard
from prefgui.ui.table import animation
from prefgui.ui.table.card_items import FLYING, CardItem
from prefgui.ui.table.card_scene import CardScene
from prefgui.ui.table.spots import Moment, Place
from prefgui.words import Words


class CardButton(QPushButton):
    """Lies unseen over a card, because scene items are not in Qt's accessibility tree."""

    def __init__(self, parent: QWidget, card: Card) -> None:
        super().__init__(parent)
        self.card = card
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the hand is one stop for Tab, which the table provides
        self.setUpdatesEnabled(False)  # it is never painted


class HandInput(QObject):
    card_tried = Signal(object)
    pile_clicked = Signal()
    aside_clicked = Signal()

    def __init__(self, card_scene: CardScene, table: QWidget) -> None:
        super().__init__(table)
        self._card_scene, self._table = card_scene, table
        self.buttons: dict[Card, CardButton] = {}
        self._grip: tuple[Card, QPointF, QPointF] | None = None  # the card, where it was pressed, and where it lay
        self.pointer_on_hand = False

    # The pointer

    def card_at(self, point: QPointF) -> Card | None:
        item = self._card_scene.item_at(point)
        return item.spot.card if item and self._within_reach(item) else None

    def press(self, point: QPointF, card: Card | None) -> None:
        """`card` is what lay under the pointer before the press made the table skip ahead."""
        item = self._card_scene.item(card) if card else self._card_scene.item_at(point)
        if card and item:
            self._grip = card, point, QPointF(item.goal.x, item.goal.y)
        elif item and item.spot.place is Place.PILE:
            self.pile_clicked.emit()
        elif item and item.spot.place is Place.ASIDE:
            self.aside_clicked.emit()

    def move(self, point: QPointF) -> None:
        card_scene = self._card_scene
        if self._grip is None:
            self.hover(self.card_at(point))
            return
        card, pressed, lay = self._grip
        item = card_scene.item(card)
        if item and (card_scene.dragged or (point - pressed).manhattanLength() >= QApplication.startDragDistance()):
            card_scene.dragged, item.flight, centre = item, None, lay + point - pressed
            item.put(item.goal._replace(x=centre.x(), y=centre.y(), angle=0, z=2 * FLYING))

    def release(self, point: QPointF) -> None:
        card_scene, grip, self._grip = self._card_scene, self._grip, None
        dragged, card_scene.dragged = card_scene.dragged, None
        if grip is None or card_scene.view is None:
            return
        card = grip[0]
        if dragged is None:
            if (point - grip[1]).manhattanLength() < QApplication.startDragDistance():
                self.card_tried.emit(card)
            return
        home = card_scene.resting_pose(dragged)
        if dragged.spot.seat != card_scene.geometry.front:
            if abs(dragged.pose.x - home.x) + abs(dragged.pose.y - home.y) > home.height * 0.55:
                self.card_tried.emit(card)
        elif abs(dragged.pose.y - home.y) > home.height * 0.55:  # more of the card is out of the hand than in it
            if dragged.pose.y < card_scene.geometry.hand_top:
                self.card_tried.emit(card)
        else:
            others = (item for item in self._fan(dragged) if item is not dragged)
            self._reorder(dragged, sum(card_scene.resting_pose(item).x < dragged.pose.x for item in others))
        card_scene.settle(animation.PLAY)

    def hover(self, card: Card | None) -> None:
        self.pointer_on_hand = card is not None
        if card != self._card_scene.hovered:
            self._card_scene.hovered = card
            self._card_scene.settle()

    # The keyboard

    def lay_buttons(self, words: Words) -> None:
        """One over each face-up card of a hand, in the order in which they lie."""
        card_scene = self._card_scene
        items = sorted(
            (item for item in card_scene.items if item.spot.place is Place.HAND and item.spot.card),
            key=lambda item: (item.spot.seat != card_scene.geometry.front, item.spot.seat, item.spot.index),
        )
        earlier, self.buttons = self.buttons, {}
        for item in items:
            card = item.spot.card
            assert card is not None
            button = self.buttons[card] = earlier.pop(card) if card in earlier else self._new_button(card)
            button.setGeometry(card_scene.resting_pose(item).rect.toRect())
            button.setAccessibleName(words.of(card))
            button.setAccessibleDescription(", ".join(map(words, self._state(item))))
            if card_scene.moment is Moment.REST:
                button.raise_()
        if earlier and card_scene.hovered in earlier:
            card_scene.hovered = None
        for button in earlier.values():
            if button.hasFocus():
                self._table.setFocus()
            button.setAccessibleName("")
            button.setAccessibleDescription("")
            discard(button)

    def focus_first(self) -> bool:
        """On the hinted card, or the first that can be played."""
        card_scene = self._card_scene
        wanted = card_scene.hinted or card_scene.playable or self.buttons
        button = next((button for card, button in self.buttons.items() if card in wanted), None)
        if button:
            button.setFocus(Qt.FocusReason.TabFocusReason)
        return button is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, CardButton):
            return False
        if isinstance(event, QFocusEvent) and event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._card_scene.focused = watched.card if event.gotFocus() else None
            self._card_scene.settle()
        elif isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            self._key(watched.card, event)
            return True
        return False

    def _key(self, card: Card, event: QKeyEvent) -> None:
        key, item, cards = event.key(), self._card_scene.item(card), list(self.buttons)
        step = (key == Qt.Key.Key_Right) - (key == Qt.Key.Key_Left)
        picking = self._card_scene.view is not None and self._card_scene.view.table.phase is Phase.EXCHANGE
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or (key == Qt.Key.Key_Space and picking):
            if not event.isAutoRepeat():
                self._card_scene.skip()
                self.card_tried.emit(card)
        elif step and item and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._reorder(item, item.spot.index + step)
        elif step and card in cards:
            self.buttons[cards[(cards.index(card) + step) % len(cards)]].setFocus(Qt.FocusReason.TabFocusReason)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.buttons[cards[0 if key == Qt.Key.Key_Home else -1]].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._table.keyPressEvent(event)

    def _new_button(self, card: Card) -> CardButton:
        button = CardButton(self._table, card)
        button.clicked.connect(partial(self._pressed, card))
        button.installEventFilter(self)
        button.show()
        return button

    def _pressed(self, card: Card) -> None:
        self.card_tried.emit(card)

    def _state(self, item: CardItem) -> list[Message]:
        card_scene, (card, seat) = self._card_scene, (item.spot.card, item.spot.seat)
        states = (
            (seat is not None and seat != card_scene.geometry.front, Message("held by {who}", who=Who(seat or 0))),
            (item.dim, Message("cannot be played")),
            (card in card_scene.picked, Message("picked")),
            (card in card_scene.from_talon, Message("from the {talon}")),
            (card in card_scene.hinted, Message("the hint")),
        )
        return [message for holds, message in states if holds]

    def _within_reach(self, item: CardItem) -> bool:
        view, spot = self._card_scene.view, item.spot
        if view is None or spot.place is not Place.HAND or spot.card is None:
            return False
        return spot.seat == view.seat or (bool(view.legal) and spot.seat == view.table.turn)

    def _fan(self, item: CardItem) -> list[CardItem]:
        return [
            other
            for other in self._card_scene.items
            if (other.spot.place, other.spot.seat) == (Place.HAND, item.spot.seat)
        ]

    def _reorder(self, item: CardItem, index: int) -> None:
        card_scene, spot = self._card_scene, item.spot
        in_front = spot.seat == card_scene.geometry.front
        if card_scene.view and spot.card and spot.seat is not None and in_front and index != spot.index:
            card_scene.sorter.move(card_scene.view, spot.seat, spot.card, index)
            card_scene.resort()
