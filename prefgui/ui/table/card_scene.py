"""The cards' side of the table: snaps to a view, or plays the beats that lead to it."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from prefgui.game.settings import WAIT_FOR_CLICK
from prefgui.rules import Card, Phase, Role, View
from prefgui.ui.common import style
from prefgui.ui.packs import CardArt
from prefgui.ui.table import animation
from prefgui.ui.table.animation import AnimationStep, Ease
from prefgui.ui.table.card_items import Animator, CardItem, assign
from prefgui.ui.table.geometry import LIFT, Pose, TableGeometry
from prefgui.ui.table.sorting import Sorter
from prefgui.ui.table.spots import Moment, Place, spots


class CardScene(QObject):
    arranged = Signal()  # the cards have new spots
    at_rest = Signal()
    sounded = Signal(str)

    def __init__(self, scene: QGraphicsScene, art: CardArt, parent: QObject) -> None:
        super().__init__(parent)
        self._scene = scene
        self.items = [CardItem(scene, art) for _ in range(32)]
        self.animator = Animator(self.items, self)
        self.sorter = Sorter()
        self.geometry = TableGeometry(1024, 640)
        self.view: View | None = None
        self.moment = Moment.REST
        self.speed, self.trick_pause = 1.0, 900

        self.playable: Collection[Card] | None = None  # the others in that hand are dimmed
        self.picked: Collection[Card] = ()
        self.hinted: Collection[Card] = ()
        self.hovered: Card | None = None
        self.focused: Card | None = None
        self.dragged: CardItem | None = None

        self._steps: list[AnimationStep] = []  # the first is under way
        self._holding = False
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._next_step)
        self._rings = [scene.addPath(QPainterPath()) for _ in range(6)]
        self.animator.landed.connect(self._step_landed)
        self.animator.moved.connect(self._follow_with_rings)
        art.changed.connect(self._refresh)

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    @property
    def awaiting_click(self) -> bool:
        return self._holding and not self._hold.isActive()

    def snap(self, view: View) -> None:
        """Cancel whatever is under way, silently."""
        self._steps, self._holding, self.view = [], False, view
        self._hold.stop()
        self._arrange(AnimationStep(Moment.REST, 0))

    def run_steps(self, view: View, steps: Sequence[AnimationStep]) -> None:
        """`at_rest` follows, never before this returns."""
        self._hold.stop()
        self.view, self._steps = view, list(steps)
        self._begin_step()

    def skip(self) -> None:
        if self.view and self.busy:
            self.snap(self.view)
            self.at_rest.emit()

    def resize(self, geometry: TableGeometry) -> None:
        """Cards at rest jump to their new places; flying ones make for them."""
        self.geometry = geometry
        if self.view is None:
            return
        for item in self.items:
            self._aim(item)
            if item.flight is None:
                item.land()
        self._follow_with_rings()

    def resort(self) -> None:
        if self.view and not self.busy:
            self._arrange(AnimationStep(Moment.REST, animation.CLOSE_FAN, Ease.OutQuad))

    def settle(self, length: int = animation.HOVER) -> None:
        """Follow a change in what is playable, picked, hovered or focused, and take back a dropped card."""
        if self.view is None:
            return
        for item in self.items:
            before = item.goal, item.dim
            self._aim(item)
            if item is self.dragged or (item.flight and (self.busy or before[0] == item.goal)):
                continue
            if item.dim != before[1]:
                item.put(item.pose)
            if item.pose != item.goal:
                self.animator.send(item, length * self.speed, Ease.OutCubic)
        self._follow_with_rings()

    def item(self, card: Card) -> CardItem | None:
        return next((item for item in self.items if item.spot.card == card), None)

    def resting_pose(self, item: CardItem) -> Pose:
        assert self.view is not None
        seat = item.spot.seat
        return self.geometry.pose(item.spot, closed=seat is not None and self.view.table.roles[seat] is Role.HOME)

    def item_at(self, point: QPointF) -> CardItem | None:
        """By resting places, so that a lifted card cannot flicker; the strip that it rises into counts too."""
        if self.view is None:
            return None
        items = sorted(self.items, key=lambda item: -item.goal.z)
        resting = (item for item in items if self.resting_pose(item).covers(point))
        return next(resting, None) or next((item for item in items if item.goal.covers(point)), None)

    def _aim(self, item: CardItem) -> None:
        assert self.view is not None
        pose, (card, seat), table = self.resting_pose(item), (item.spot.card, item.spot.seat), self.view.table
        in_hand = item.spot.place is Place.HAND and card is not None and seat is not None
        barred = self.playable is not None and seat == table.turn and card not in self.playable
        item.dim = in_hand and (barred or (seat is not None and table.roles[seat] is Role.HOME))
        pointed_at = card == self.focused or (
            card == self.hovered and self.playable is not None and card in self.playable
        )
        hinted = card in self.hinted and table.phase is not Phase.EXCHANGE  # there, a raised card is a picked one
        if in_hand and (pointed_at or hinted or card in self.picked):
            direction = 1 if seat == self.geometry.facing else 0.5
            pose = pose._replace(y=pose.y - LIFT * pose.height * direction)
        item.goal = pose

    def _arrange(self, step: AnimationStep) -> None:
        assert self.view is not None
        self.moment, table, self.dragged = step.moment, self.view.table, None
        wanted = spots(self.view, step.moment, self.sorter)
        if step.moment is Moment.DEALT:
            wanted.sort(key=lambda spot: animation.packet(spot, table))
        for item, spot in assign(self.items, wanted):
            travels = (item.spot.place, item.spot.seat) != (spot.place, spot.seat)
            closes_fan = not travels and spot.place is Place.HAND and item.spot.card == spot.card
            item.spot = spot
            self._aim(item)
            length = min(step.length, animation.CLOSE_FAN) if closes_fan else step.length
            delay = animation.delay(step, spot, table) * self.speed
            easing = Ease.OutQuad if closes_fan else step.easing
            self.animator.send(item, length * self.speed, easing, delay, travels and spot.place is not Place.HAND)
        self._follow_with_rings()
        self.arranged.emit()

    def _begin_step(self) -> None:
        self._holding = False
        self._arrange(self._steps[0])
        if self._steps[0].sound and (self.speed or self._steps[0].sound != "deal"):
            self.sounded.emit(self._steps[0].sound)
        if not self.animator.flying:
            self._step_landed()

    def _step_landed(self) -> None:
        if not self._steps or self._holding:
            return
        step, self._holding = self._steps[0], True
        if step.pause and self.trick_pause == WAIT_FOR_CLICK:
            self.arranged.emit()
        else:
            look = self.trick_pause * (2 if step.moment is Moment.TALON else 1)
            self._hold.start(look if step.pause else round(step.linger * self.speed))

    def _next_step(self) -> None:
        self._steps.pop(0)
        self._holding = False
        if self._steps:
            self._begin_step()
        else:
            self.at_rest.emit()

    def _refresh(self) -> None:
        for item in self.items:
            item.refresh()

    def _follow_with_rings(self) -> None:
        """A solid ring marks the trick's winner, a picked card and the keyboard's; a dashed one the hint."""
        marks: list[tuple[Card | None, str, bool]] = [(card, style.GOLD, False) for card in self.picked]
        marks += [(card, style.GOLD, True) for card in self.hinted if card not in self.picked]
        marks.append((self.focused, style.FOCUS, False))
        if self.view and self.moment is Moment.FULL_TRICK and not self.animator.flying:
            trick = self.view.table.tricks[-1]
            marks.append((next(card for seat, card in trick.plays if seat == trick.winner), style.GOLD, False))
        marked = [(item, colour, dashed) for card, colour, dashed in marks if card and (item := self.item(card))]
        for ring, mark in zip(self._rings, marked, strict=False):
            self._ring(ring, *mark)
        for ring in self._rings[len(marked) :]:
            ring.setVisible(False)
        # The scene notes what to repaint only later, and a paint that came first would leave ghosts behind.
        QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)

    def _ring(self, ring: QGraphicsPathItem, item: CardItem, colour: str, dashed: bool) -> None:
        pose, thickness, path = item.pose, 4 * self.geometry.unit, QPainterPath()
        outline = Pose(0, 0, pose.height).rect.adjusted(-thickness / 2, -thickness / 2, thickness / 2, thickness / 2)
        path.addRoundedRect(outline, pose.height * 0.05, pose.height * 0.05)
        ring.setPath(path)
        ring.setPen(QPen(QColor(colour), thickness, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        ring.setTransform(QTransform().translate(pose.x, pose.y).rotate(pose.angle))
        ring.setZValue(pose.z + 0.5)
        ring.setVisible(True)
