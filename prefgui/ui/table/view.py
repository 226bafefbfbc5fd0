"""The table as a widget. It shows views and reports what the player reaches for; it holds no rule."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget

from prefgui.game.settings import Settings
from prefgui.rules import Card, Discard, Message, Move, View
from prefgui.ui.common import style
from prefgui.ui.common.widgets import discard
from prefgui.ui.packs import CardArt
from prefgui.ui.table import animation
from prefgui.ui.table.card_scene import CardScene
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.hand_input import CardButton, HandInput
from prefgui.ui.table.label_presenter import DealContext, LabelPresenter
from prefgui.ui.table.panel import Notice, Panel
from prefgui.ui.table.prompt_box import PromptBox
from prefgui.words import Words, status

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TableView(QGraphicsView):
    hurried = Signal()  # a click or key asks to get on with it
    announced = Signal(str)

    def __init__(self, art: CardArt, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)

        self.art, self.words, self.context = art, Words(), DealContext()
        self.facing, self.by_keyboard = 0, False
        self._cloth, self._styled_for = "green", 0.0
        self.card_scene = CardScene(scene, art, self)
        self.labels = LabelPresenter(self, art)
        self.hand_input = HandInput(self.card_scene, self)
        self.prompts = PromptBox(self, art)
        self._veil = QFrame(self)
        self._veil.setObjectName("veil")
        self._veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._veil.hide()
        self.panels: list[Panel] = []  # the last lies on top
        self.notice = Notice(self)
        self._resized = QTimer(self, singleShot=True, interval=150)
        self._resized.timeout.connect(self._restyle)
        self.card_scene.arranged.connect(self.update_labels)
        self.card_scene.at_rest.connect(self.update_labels)
        art.changed.connect(self._pack_changed)
        self._look = art.look
        self._restyle()

    # Showing

    def apply_settings(self, settings: Settings) -> None:
        """The settings that apply at once."""
        card_scene, self._cloth = self.card_scene, settings.cloth
        card_scene.speed = animation.SPEEDS.get(settings.speed, animation.SPEEDS["normal"])[0]
        card_scene.trick_pause = settings.trick_pause
        self.labels.show_cards_out, self.labels.show_voids = settings.show_cards_out, settings.show_voids
        if card_scene.sorter.sorting != settings.sorting:
            card_scene.sorter.sorting = settings.sorting
            card_scene.sorter.forget()
            card_scene.resort()
        self.resetCachedContent()
        self.viewport().update()
        self.update_labels()

    def present(self, view: View, facing: int | None = None) -> None:
        """Snap to a view, with `facing` at the bottom."""
        self._prepare(view, facing)
        self.card_scene.snap(view)

    def deal(self, view: View, facing: int | None = None) -> None:
        """Deal the cards of a new deal; `card_scene.at_rest` follows."""
        self.card_scene.sorter.forget()
        self._prepare(view, facing)
        self.card_scene.run_steps(view, animation.DEALING)

    def animate(self, view: View) -> None:
        """On to the view after one more move; `card_scene.at_rest` follows."""
        before = self.card_scene.view or view
        self._prepare(view, None)
        self.card_scene.run_steps(view, animation.steps(before, view))
        shown = [status.talon_shown(view.talon)] if view.talon and not before.talon and view.table.talon_taken else []
        self.announce(*status.narration(view.table, len(view.table.history) - 1), *shown)

    def offer(self, playable: Collection[Card] | None, picked: Collection[Card] = ()) -> None:
        """Let the player reach for these cards, and dim the others of that hand."""
        self.card_scene.playable, self.card_scene.picked = playable, picked
        self.card_scene.settle()
        self.hand_input.lay_buttons(self.words)

    def mark(self, moves: Sequence[Move]) -> None:
        """Point out moves: a hint."""
        cards = [move for move in moves if isinstance(move, Card)]
        self.card_scene.hinted = cards + [card for move in moves if isinstance(move, Discard) for card in move.cards]
        self.prompts.mark(moves)
        self.offer(self.card_scene.playable, self.card_scene.picked)

    def announce(self, *messages: Message | str) -> None:
        text = " ".join(part if isinstance(part, str) else self.words(part) for part in messages)
        self.announced.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def update_labels(self) -> None:
        card_scene, view = self.card_scene, self.card_scene.view
        if view is None:
            return
        moving = None if card_scene.busy else view.table.turn
        fade = 0 if card_scene.animator.manual_clock or not card_scene.busy else round(150 * card_scene.speed)
        self.labels.present(view, self.context, card_scene.geometry, self.words, moving, fade)
        self.hand_input.lay_buttons(self.words)
        self.setAccessibleName(self.words(Message("Card table")))
        self.setAccessibleDescription(self.words(status.on_the_table(view.table)))
        if card_scene.awaiting_click:
            self.prompts.ask(self.words(Message("Click or press Space to go on.")))

    def show_panel(self, panel: Panel) -> None:
        """Put a panel on the table, over any other."""
        self.panels.append(panel)
        panel.setParent(self)
        panel.dismissed.connect(lambda: self.close_panels(panel))
        self._show_top_panel()
        self.announce(panel.accessibleName())

    def close_panels(self, *panels: Panel) -> None:
        for panel in panels:
            if panel in self.panels:
                self.panels.remove(panel)
                if panel.isAncestorOf(QApplication.focusWidget() or self):
                    self.setFocus()
                discard(panel)
        self._show_top_panel()

    def guide_focus(self) -> None:
        """Take the keyboard to what is being asked."""
        if self.panels:
            self.panels[-1].take_focus()
        elif self.card_scene.playable is not None or not self.prompts.buttons:
            if self.card_scene.view and self.card_scene.view.seat is not None:
                self.hand_input.focus_first()
        else:
            buttons = self.prompts.buttons
            hinted = (button for button in buttons if button.property("hinted"))
            next(hinted, self.prompts.first_button()).setFocus(Qt.FocusReason.TabFocusReason)

    def _show_top_panel(self) -> None:
        for panel in self.panels:
            panel.setVisible(panel is self.panels[-1])
        self._veil.setVisible(any(not panel.passing for panel in self.panels))
        if self.panels:
            self._veil.raise_()
            self.panels[-1].fit(self.card_scene.geometry)
            self.panels[-1].raise_()
            self.notice.raise_()
        if self.by_keyboard:
            self.guide_focus()

    def _prepare(self, view: View, facing: int | None) -> None:
        card_scene = self.card_scene
        self.facing = self.facing if facing is None else facing
        card_scene.playable, card_scene.picked, card_scene.hinted, card_scene.hovered = None, (), (), None
        if not self.hand_input.pointer_on_hand:
            card_scene.sorter.trump = view.table.trump
        self.prompts.clear()
        card_scene.geometry = self.geometry_for(view)

    def geometry_for(self, view: View | None) -> TableGeometry:
        players, clockwise = (view.rules.players, view.rules.clockwise) if view else (3, True)
        return TableGeometry(self.width(), self.height(), players, self.facing, clockwise)

    def _pack_changed(self) -> None:
        if self._look != self.art.look:
            self._look = self.art.look
            self.update_labels()
            self.prompts.fit(self.card_scene.geometry)

    def _restyle(self) -> None:
        geometry = self.card_scene.geometry
        if abs(geometry.unit - self._styled_for) > 0.02:
            self._styled_for = geometry.unit
            self.setStyleSheet(style.sheet(geometry.unit))
        self.art.set_ratio(self.devicePixelRatioF())
        self.art.prepare((geometry.own_height, geometry.open_height, geometry.back_height, geometry.pile_height))
        self._fit()

    def _fit(self) -> None:
        self._veil.setGeometry(self.rect())
        self.prompts.fit(self.card_scene.geometry)
        self.notice.fit(self.card_scene.geometry)
        if self.panels:
            self.panels[-1].fit(self.card_scene.geometry)

    # Qt's side

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        style.paint_cloth(painter, self.sceneRect(), self._cloth)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(0, 0, self.width(), self.height())
        super().resizeEvent(event)
        self.resetCachedContent()
        self.card_scene.resize(self.geometry_for(self.card_scene.view))
        self.update_labels()
        if event.oldSize().isValid():
            self._fit()
            self._resized.start()
        else:
            self._restyle()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._resized.start()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        pass

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        self.by_keyboard, was_busy = False, self.card_scene.busy
        self.setFocus()
        if self.panels and self.panels[-1].passing:
            self.close_panels(self.panels[-1])
            return
        card = self.hand_input.card_at(event.position())
        self._hurry()
        if card or not was_busy:
            self.hand_input.press(event.position(), card)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not play whatever card has slid under the pointer."""
        if not self.card_scene.busy:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.hand_input.release(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self.hand_input.hover(None)

    def _point(self, point: QPointF) -> None:
        card_scene = self.card_scene
        self.hand_input.move(point)
        if (
            card_scene.view
            and not self.hand_input.pointer_on_hand
            and card_scene.sorter.trump != card_scene.view.table.trump
        ):
            card_scene.sorter.trump = card_scene.view.table.trump
            card_scene.resort()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, on_card = event.key(), isinstance(QApplication.focusWidget(), CardButton)
        if key == Qt.Key.Key_Escape and self.panels and self.panels[-1].passing:
            self.close_panels(self.panels[-1])
        elif key == Qt.Key.Key_Escape and self.notice.isVisible():
            self.notice.dismiss()
        elif key == Qt.Key.Key_Space:  # it only ever skips, so one tap too many costs nothing
            self._hurry()
        elif key in _ENTER and not event.isAutoRepeat():
            self.by_keyboard = True
            self._hurry()
            self.guide_focus()
        elif key in _ARROWS:
            self.by_keyboard = True
            if self.hasFocus():
                self.guide_focus()
            elif on_card and key == Qt.Key.Key_Up and self.prompts.buttons:
                self.prompts.first_button().setFocus(Qt.FocusReason.TabFocusReason)
            elif key == Qt.Key.Key_Down and not on_card:
                self.hand_input.focus_first()
        else:
            event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the buttons on the table, with the hand as one stop."""
        self.by_keyboard, focus = True, QApplication.focusWidget()
        stops: list[QWidget | None] = [
            *(self.panels[-1].stops if self.panels else self.prompts.buttons),
            *self.notice.stops,
        ]
        if self.hand_input.buttons and not self.panels:
            stops.append(None)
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
