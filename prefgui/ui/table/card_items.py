"""The cards on the cloth, and how they fly. They are stock pixmap items: a Python `paint` would be slow."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from prefgui.rules import Card
from prefgui.ui.packs import CardArt
from prefgui.ui.table.geometry import Pose
from prefgui.ui.table.spots import Place, Spot

FLYING = 200  # layers above every card at rest
UNNOTICED_NEAR, UNNOTICED_FAR = 3, 16  # degrees by which a card may jump as it sets out on a short or a long flight
SHARP_ENOUGH = 0.8  # a picture of this part of a flying card's height will do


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
        self.graphic = scene.addPixmap(QPixmap())  # one made in Python would look for overrides at every call
        self.graphic.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.graphic.setVisible(False)
        self.spot = Spot(Place.STOCK, None, 0, 0)
        self.pose = self.goal = Pose(0, 0, 100)
        self.showing: Card | None = None
        self.dim = False
        self.flight: Flight | None = None
        self._turning = self._rotating = False
        self._picture: tuple[Card | None, int, bool] | None = None
        self._upright = QPixmap()
        self._shown: tuple[int, float, float] | None = None  # which picture the item has, at what angle and scale
        self._shown_size = QSizeF()
        self._for_landing: dict[tuple[int, float, float], QPixmap] = {}  # turned ahead, keyed like `_shown`
        self._drawn_as = (1.0, 0.0)  # the latest squeeze and detail

    def land(self) -> None:
        self.flight, self.showing, self._turning = None, self.spot.card, False
        self.put(self.goal)
        self._for_landing = {}

    def launch(self, flight: Flight) -> None:
        self.flight, self._turning = flight, self.showing != self.spot.card
        origin, goal = flight.origin, self.goal
        unnoticed = UNNOTICED_FAR if math.dist(origin[:2], goal[:2]) > goal.height else UNNOTICED_NEAR
        self._rotating = abs(origin.angle - goal.angle) >= unnoticed or goal.height < SHARP_ENOUGH * origin.height
        self._prepare_landing()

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
        pose = Pose(x, y, height, angle if self._rotating else goal.angle, goal.z + FLYING * flight.raised)
        squeeze = max(0.04, abs(math.cos(math.pi * time))) if self._turning else 1
        self.put(pose, squeeze, max(origin.height, goal.height) if self._rotating else goal.height)

    def put(self, pose: Pose, squeeze: float = 1, detail: float = 0) -> None:
        """`squeeze` narrows a card that is turning over; `detail` is the height to take the picture at, in flight.

        Rotating a picture is the slowest part of a frame, and Qt's item caches do not keep a rotated one. So a card
        shows a picture that was rotated beforehand. Only one that visibly rotates in flight goes unsmoothed.
        """
        self.pose, self._drawn_as = pose, (squeeze, detail)
        height = detail or pose.height
        wanted = self.showing, round(height), self.dim and self.showing is not None
        if wanted != self._picture:
            self._picture, self._upright = wanted, self._picture_of(*wanted)
        scale, zoom, angle = _scale(self._upright, height), pose.height / height, 0.0
        if detail and self._rotating:
            size, zoom, angle = self._show(0, 1), zoom * scale, pose.angle
        else:
            size = self._show(pose.angle, scale)
        if angle or zoom != 1 or squeeze != 1:
            place = QTransform().translate(pose.x, pose.y).rotate(angle).scale(zoom * squeeze, zoom)
            place.translate(-size.width() / 2, -size.height() / 2)
        else:
            corner, ratio = (pose.x - size.width() / 2, pose.y - size.height() / 2), self._upright.devicePixelRatio()
            place = QTransform.fromTranslate(*(round(at * ratio) / ratio for at in corner))  # on whole device pixels
        self.graphic.setTransform(place)
        self.graphic.setZValue(pose.z)
        self.graphic.setVisible(not self.spot.buried)

    def refresh(self) -> None:
        """A sharper picture may have come. A card in flight takes it too."""
        self._picture = None
        if self.flight:
            self._prepare_landing()
        if self.graphic.isVisible():
            self.put(self.pose, *self._drawn_as)

    def _prepare_landing(self) -> None:
        upright = self._picture_of(self.spot.card, round(self.goal.height), self.dim)
        key = _, angle, scale = upright.cacheKey(), self.goal.angle, _scale(upright, self.goal.height)
        if key not in self._for_landing:
            self._for_landing = {key: self.graphic.pixmap() if key == self._shown else _turned(upright, angle, scale)}

    def _picture_of(self, card: Card | None, height: int, dim: bool) -> QPixmap:
        return self._art.back(height) if card is None else self._art.face(card, height, dim)

    def _show(self, angle: float, scale: float) -> QSizeF:
        """Give the item the card's picture, turned and scaled. Returns the size of that."""
        wanted = self._upright.cacheKey(), angle, scale
        if wanted != self._shown:
            pixmap = self._for_landing.get(wanted) or _turned(self._upright, angle, scale)
            self._shown, self._shown_size = wanted, pixmap.deviceIndependentSize()
            self.graphic.setPixmap(pixmap)
        return self._shown_size


def _scale(upright: QPixmap, height: float) -> float:
    """By how much a card's picture must grow for the card to be so high."""
    scale = (height + 2 * CardArt.margin(round(height))) / upright.deviceIndependentSize().height()
    return 1 if abs(scale - 1) < 0.004 else scale


def _turned(upright: QPixmap, angle: float, scale: float) -> QPixmap:
    if not angle and scale == 1:
        return upright
    ratio = upright.devicePixelRatio()
    source = QRectF(QPointF(), upright.deviceIndependentSize())
    turn = QTransform().rotate(angle).scale(scale, scale)
    area = turn.mapRect(source)
    turned = QPixmap(math.ceil(area.width() * ratio), math.ceil(area.height() * ratio))
    turned.setDevicePixelRatio(ratio)
    turned.fill(Qt.GlobalColor.transparent)
    with QPainter(turned) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setTransform(turn * QTransform.fromTranslate(-area.left(), -area.top()))
        painter.drawPixmap(0, 0, upright)
    return turned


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
            if item.flight:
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
