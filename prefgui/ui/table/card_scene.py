"""The cards on the table: it snaps them to a view, or runs the steps of an animation that lead to it."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from prefgui.game.settings import WAIT_FOR_CLICK
from prefgui.rules import Card, Phase, Role, View
from prefgui.ui.packs import CardArt
from prefgui.ui.table import animation
from prefgui.ui.table.animation import AnimationStep, Ease
from prefgui.ui.table.card_items import Animator, CardItem, assign
from prefgui.ui.table.card_marks import CardMark, CardMarks
from prefgui.ui.table.geometry import LIFT, Pose, TableGeometry
from prefgui.ui.table.sorting import Sorter
from prefgui.ui.table.spots import Moment, Place, spots


class CardScene(QObject):
    arranged = Signal()  # the cards have new spots
    at_rest = Signal()
    sounded = Signal(str)
    paying = Signal(int)  # for so many milliseconds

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
        self._marks = CardMarks(scene)
        self.animator.landed.connect(self._step_landed)
        self.animator.moved.connect(self._update_marks)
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

    def follow_geometry(self) -> None:
        """Cards at rest jump to their new places; flying ones make for them."""
        if self.view is None:
            return
        for item in self.items:
            self._aim(item)
            if item.flight is None:
                item.land()
        self._update_marks()

    def resort(self, length: int = animation.PLAY) -> None:
        if self.view and not self.busy:
            self._arrange(AnimationStep(Moment.REST, length, Ease.OutQuad))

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
        self._update_marks()

    def item(self, card: Card) -> CardItem | None:
        return next((item for item in self.items if item.spot.card == card), None)

    def resting_pose(self, item: CardItem) -> Pose:
        assert self.view is not None
        seat, table = item.spot.seat, self.view.table
        closed = seat is not None and (table.roles[seat] is Role.HOME or seat == table.rules.dummy_seat)
        return self.geometry.pose(item.spot, closed)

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
            direction = 1 if seat == self.geometry.front else 0.5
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
            closes_fan = not travels and spot.place is Place.HAND and item.spot.card == spot.card and not step.dealing
            height = item.goal.height
            item.spot = spot
            self._aim(item)
            closes_fan = closes_fan and height == item.goal.height
            length = min(step.length, animation.CLOSE_FAN) if closes_fan else step.length
            delay = (animation.RIPPLE * spot.index if closes_fan else animation.delay(step, spot, table)) * self.speed
            easing = Ease.OutQuad if closes_fan else step.easing
            self.animator.send(item, length * self.speed, easing, delay, travels and spot.place is not Place.HAND)
        self._update_marks()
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
            linger = round(step.linger * self.speed)
            self._hold.start(self.trick_pause * step.pause + linger)
            if step.paying and linger:
                self.paying.emit(linger)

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

    @property
    def from_talon(self) -> Collection[Card]:
        """The two cards that have just joined a hand of twelve."""
        view = self.view
        picking = view is not None and view.table.phase is Phase.EXCHANGE and view.table.talon_taken
        return view.talon or () if view and picking and self.moment is Moment.REST else ()

    def _update_marks(self) -> None:
        marks = [(card, CardMark.CHOSEN) for card in self.picked]
        marks += [(card, CardMark.HINTED) for card in self.hinted if card not in self.picked]
        marks += [] if self.focused is None else [(self.focused, CardMark.FOCUSED)]
        if self.view and self.moment is Moment.FULL_TRICK and not self.animator.flying:
            trick = self.view.table.tricks[-1]
            marks.append((next(card for seat, card in trick.plays if seat == trick.winner), CardMark.CHOSEN))
        marks += [(card, CardMark.FROM_TALON) for card in self.from_talon]
        self._marks.show([(item.pose, mark) for card, mark in marks if (item := self.item(card))])
        # The scene notes what to repaint only later, and a paint that came first would leave ghosts behind.
        QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
