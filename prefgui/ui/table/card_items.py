"""The cards on the cloth, and how they fly. They are stock pixmap items: a Python `paint` would be slow."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from prefgui.rules import Card
from prefgui.ui.packs import CardArt
from prefgui.ui.table.geometry import Pose
from prefgui.ui.table.spots import Place, Spot

FLYING = 200  # layers above every card at rest


@dataclass
class Flight:
    origin: Pose
    start: float  # on the motion's clock
    length: float
    easing: QEasingCurve
    raised: bool


class CardItem:
    """One of the 32 cards. It knows which card it is only while it is face up."""

    def __init__(self, scene: QGraphicsScene, art: CardArt) -> None:
        self._art = art
        self.graphic = QGraphicsPixmapItem()
        self.graphic.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.graphic.setVisible(False)
        scene.addItem(self.graphic)
        self.spot = Spot(Place.STOCK, None, 0, 0)
        self.pose = self.goal = Pose(0, 0, 100)
        self.showing: Card | None = None
        self.dim = False
        self.flight: Flight | None = None
        self._turning = self._travelling = False
        self._picture: tuple[Card | None, int, bool] | None = None
        self._size = (1.0, 1.0)
        self._drawn_as = (1.0, 0.0)  # the latest squeeze and detail

    def land(self) -> None:
        self.flight, self.showing, self._turning = None, self.spot.card, False
        self.put(self.goal)

    def launch(self, flight: Flight) -> None:
        self.flight, self._turning = flight, self.showing != self.spot.card
        origin, goal = flight.origin, self.goal
        shifts = math.dist(origin[:2], goal[:2]) < goal.height / 2 and abs(origin.angle - goal.angle) < 3
        self._travelling = self._turning or origin.height != goal.height or not shifts

    def fly(self, now: float) -> None:
        flight = self.flight
        if flight is None or now < flight.start:
            return
        if now >= flight.start + flight.length:
            self.land()
            return
        time = (now - flight.start) / flight.length
        part, origin, goal = flight.easing.valueForProgress(time), flight.origin, self.goal
        if time >= 0.5:
            self.showing = self.spot.card
        x, y, height, angle = (a + (b - a) * part for a, b in zip(origin[:4], goal[:4], strict=True))
        if not self._travelling:  # each card of a fan takes its new angle in one frame, and in a frame of its own
            angle = goal.angle if time > (self.spot.index + 0.5) / max(1, self.spot.count) * 0.85 else origin.angle
        pose = Pose(x, y, height, angle, goal.z + FLYING * flight.raised)
        self.put(
            pose, max(0.04, abs(math.cos(math.pi * time))) if self._turning else 1, max(origin.height, goal.height)
        )

    def put(self, pose: Pose, squeeze: float = 1, detail: float = 0) -> None:
        """`squeeze` narrows a card that is turning over; `detail` is the height to take the picture at."""
        self.pose, self._drawn_as = pose, (squeeze, detail)
        picture = self.showing, round(detail or pose.height), self.dim and self.showing is not None
        if picture != self._picture:
            self._load_picture(picture)
        width, height = self._size
        scale = (pose.height + 2 * CardArt.margin(round(pose.height))) / height
        scale = 1 if abs(scale - 1) < 0.004 else scale
        x, y = pose.x, pose.y
        self._set_quality(travelling=bool(detail) and self._travelling, turned=bool(pose.angle) or scale != 1)
        if not pose.angle and scale == squeeze == 1:
            ratio = self.graphic.pixmap().devicePixelRatio()
            x, y = (round((at - size / 2) * ratio) / ratio + size / 2 for at, size in ((x, width), (y, height)))
        self.graphic.setTransform(QTransform().translate(x, y).rotate(pose.angle).scale(scale * squeeze, scale))
        self.graphic.setZValue(pose.z)
        self.graphic.setVisible(True)

    def refresh(self) -> None:
        """A sharper picture may have come. A card in flight takes it too."""
        self._picture = None
        if self.graphic.isVisible():
            self.put(self.pose, *self._drawn_as)

    def _set_quality(self, travelling: bool, turned: bool) -> None:
        """Smoothing a turned picture is the slowest part of a frame. A card at rest does it once, into a cache that
        also serves while it only shifts; one that travels fast does without."""
        modes, caches = Qt.TransformationMode, QGraphicsPixmapItem.CacheMode
        self.graphic.setTransformationMode(modes.FastTransformation if travelling else modes.SmoothTransformation)
        cache = caches.DeviceCoordinateCache if turned and not travelling else caches.NoCache
        if cache is not self.graphic.cacheMode():
            self.graphic.setCacheMode(cache)

    def _load_picture(self, picture: tuple[Card | None, int, bool]) -> None:
        card, height, dim = self._picture = picture
        pixmap = self._art.back(height) if card is None else self._art.face(card, height, dim)
        if pixmap.cacheKey() != self.graphic.pixmap().cacheKey():
            size = pixmap.deviceIndependentSize()
            self._size = size.width(), size.height()
            self.graphic.setPixmap(pixmap)
            self.graphic.setOffset(-size.width() / 2, -size.height() / 2)


class Animator(QObject):
    """Moves the pieces that are in flight. Its timer runs only while there are any."""

    moved = Signal()
    landed = Signal()

    def __init__(self, items: list[CardItem], parent: QObject) -> None:
        super().__init__(parent)
        self._items = items
        self.now = 0.0
        self.manual_clock = False  # the clock moves only through `advance`: for exports and tests
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(self._watch.restart()))

    @property
    def flying(self) -> bool:
        return any(item.flight for item in self._items)

    def send(
        self, item: CardItem, length: float, easing: QEasingCurve.Type, delay: float = 0, raised: bool = False
    ) -> None:
        """Toward the piece's goal, turning it over if its spot shows the other side."""
        if length <= 0 or (item.pose[:4] == item.goal[:4] and item.showing == item.spot.card):
            item.land()
            return
        item.launch(Flight(item.pose, self.now + delay, length, QEasingCurve(easing), raised))
        if not self._timer.isActive() and not self.manual_clock:
            self._watch.start()
            self._timer.start()

    def advance(self, milliseconds: float) -> None:
        self.now += milliseconds
        for item in self._items:
            item.fly(self.now)
        self.moved.emit()
        if not self.flying:
            self._timer.stop()
            self.landed.emit()


def assign(items: list[CardItem], spots: list[Spot]) -> list[tuple[CardItem, Spot]]:
    """Which piece goes to which spot: the same card if it is known, else one from the same place, else any."""

    def together(item: CardItem, spot: Spot) -> bool:
        was = item.spot
        return (was.place, was.seat) == (spot.place, spot.seat) and (was.card is None or spot.card is None)

    def still(item: CardItem, spot: Spot) -> bool:
        same_trick = spot.place is not Place.PILE or item.spot.count == spot.count
        return together(item, spot) and item.spot.index == spot.index and same_trick

    tests: tuple[Callable[[CardItem, Spot], bool], ...] = (
        lambda item, spot: spot.card is not None and item.spot.card == spot.card,
        still,
        together,
        lambda item, spot: (item.spot.card is None) != (spot.card is None),
        lambda item, spot: True,
    )
    free, pairs = sorted(items, key=lambda item: -item.spot.index), []
    for test in tests:
        waiting = []
        for spot in spots:
            item = next((item for item in free if test(item, spot)), None)
            if item is None:
                waiting.append(spot)
            else:
                free.remove(item)
                pairs.append((item, spot))
        spots = waiting
    return pairs
