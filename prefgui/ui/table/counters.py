"""The counters in the pot and in each purse, and those that fly when a deal is paid."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from prefgui.rules import Account, Entry
from prefgui.ui.table.card_items import FLYING
from prefgui.ui.table.geometry import TableGeometry

_COLOURS = "#f3ead2", "#c0392f", "#2f5ea8"
_RADIUS, _THICKNESS = 10.5, 2.6
_PURSE, _DISH = (64, 48), (136, 84)  # the sizes of their pictures
_STACK, _MOST_IN_POT, _MOST_FLYING = 7, 36, 7
_FLIGHT = 0.55  # of the whole payment's time


class Holdings(NamedTuple):
    """In counters, each of which stands for several units."""

    purses: tuple[int, ...] = ()
    pot: int | None = None  # None: the game has no pot


def holdings(totals: Sequence[float], pot: int | None, stake: int) -> Holdings:
    """Everyone sits down with nine counters, worth one stake."""

    def counters(units: float, most: int) -> int:
        return min(most, max(0, math.ceil(units * 9 / stake)))

    purses = tuple(counters(stake + total, 3 * _STACK) for total in totals)
    return Holdings(purses, None if pot is None else counters(pot, _MOST_IN_POT))


def _counter(painter: QPainter, centre: QPointF, colour: str) -> None:
    face, across, along = QColor(colour), _RADIUS, _RADIUS * 0.62
    painter.setPen(QPen(face.darker(210), 0.5))
    painter.setBrush(face.darker(140))
    painter.drawEllipse(centre + QPointF(0, _THICKNESS), across, along)
    painter.setBrush(face)
    painter.drawEllipse(centre, across, along)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(face.darker(125) if face.lightness() > 200 else face.lighter(150), 0.8))
    for ring in (0.68, 0.26):
        painter.drawEllipse(centre, across * ring, along * ring)


def _shadow(painter: QPainter, centre: QPointF, across: float, along: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 36))
    for spread in (2.5, 1, 0):
        painter.drawEllipse(centre, across + spread, along + spread)


def _paint_purse(painter: QPainter, count: int) -> None:
    heights = (
        [len(range(stack, count, 3)) for stack in range(3)] if count > 9 else [min(count, 5), max(0, count - 5), 0]
    )
    for stack, x, y in ((2, 1, 1), (0, -12, 8), (1, 11, 11)):
        if heights[stack]:
            _shadow(painter, QPointF(x + 1, y + _THICKNESS + 1), _RADIUS, _RADIUS * 0.62)
        for level in range(heights[stack]):
            _counter(painter, QPointF(x + 0.5 * (level % 2), y - level * _THICKNESS), _COLOURS[stack])


def _paint_pot(painter: QPainter, count: int) -> None:
    _shadow(painter, QPointF(2, 5), 60, 32)
    rim, bowl = QLinearGradient(-50, -34, 50, 34), QRadialGradient(QPointF(6, 10), 58)
    rim.setStops([(0, QColor("#f7e3a4")), (0.45, QColor("#c79a3e")), (0.7, QColor("#e9cb7c")), (1, QColor("#8a6420"))])
    bowl.setStops([(0, QColor("#c69c48")), (0.7, QColor("#8f6a26")), (1, QColor("#5b4014"))])
    painter.setPen(QPen(QColor("#4d3610"), 0.8))
    painter.setBrush(rim)
    painter.drawEllipse(QPointF(), 62, 35)
    painter.setBrush(bowl)
    painter.drawEllipse(QPointF(), 54, 29)
    dice = random.Random(5)
    heap = []
    for place in range(count):  # outward in a spiral, then a second layer
        layer, turn = divmod(place, 20)
        distance, angle = math.sqrt((turn + 0.4) / 20) * (1 - 0.3 * layer), 2.4 * place
        centre = QPointF(39 * distance * math.cos(angle), 17 * distance * math.sin(angle) - 4 * layer)
        heap.append((layer, centre, dice.choice(_COLOURS)))
    for _, centre, colour in sorted(heap, key=lambda each: (each[0], each[1].y())):
        _counter(painter, centre, colour)


def _blank(size: tuple[float, float], scale: float, ratio: float) -> tuple[QPixmap, QPainter]:
    """With the painter's origin in the centre."""
    pixmap = QPixmap(math.ceil(size[0] * scale * ratio), math.ceil(size[1] * scale * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    painter.translate(size[0] / 2, size[1] / 2)
    return pixmap, painter


def _centre_on(item: QGraphicsPixmapItem, point: QPointF) -> None:
    area = QRectF(QPointF(), item.pixmap().deviceIndependentSize())
    item.setPos((point - area.center()).toPoint())


class Counters(QObject):
    def __init__(self, scene: QGraphicsScene, parent: QObject) -> None:
        super().__init__(parent)
        self._scene, self._geometry, self._ratio = scene, TableGeometry(1, 1), 1.0
        self._heaps = {owner: scene.addPixmap(QPixmap()) for owner in (None, 0, 1, 2, 3)}  # None is the pot
        self._drawn: dict[int | None, object] = {}
        self.shown = Holdings()
        self.flying: list[tuple[QGraphicsPixmapItem, QPointF, QPointF, float]] = []  # from, to, and when it starts
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self.move)
        self._clock.finished.connect(self.land)
        self._easing = QEasingCurve(QEasingCurve.Type.InOutCubic)

    def show(self, held: Holdings, geometry: TableGeometry, ratio: float) -> None:
        self.shown, self._geometry, self._ratio = held, geometry, ratio
        counts: dict[int | None, int | None] = {None: held.pot, **dict(enumerate(held.purses))}
        for owner, item in self._heaps.items():
            count, scale = counts.get(owner), geometry.pot_scale if owner is None else geometry.label_unit
            item.setVisible(count is not None)
            if count is None:
                continue
            if self._drawn.get(owner) != (count, scale, ratio):
                self._drawn[owner] = count, scale, ratio
                pixmap, painter = _blank(_DISH if owner is None else _PURSE, scale, ratio)
                with painter:
                    (_paint_pot if owner is None else _paint_purse)(painter, count)
                item.setPixmap(pixmap)
            _centre_on(item, self._place(owner))

    def pay(self, entries: Sequence[Entry], milliseconds: int) -> None:
        """Fly a few counters for each entry, more for a greater sum."""
        self.land()
        trips = []
        for entry in entries:
            if entry.account is Account.UNITS and entry.amount:
                ends = self._place(entry.other), self._place(entry.seat)
                count = min(_MOST_FLYING, math.ceil(math.sqrt(abs(int(entry.amount))) * 1.5))
                trips += [ends if entry.amount > 0 else ends[::-1]] * count
        for number, (start, end) in enumerate(trips):
            pixmap, painter = _blank((26, 22), self._geometry.label_unit * 1.15, self._ratio)
            with painter:
                _counter(painter, QPointF(), _COLOURS[number % 3])
            item = self._scene.addPixmap(pixmap)
            item.setZValue(FLYING)
            item.hide()
            self.flying.append((item, start, end, (1 - _FLIGHT) * number / len(trips)))
        self._clock.setDuration(milliseconds)
        self._clock.start()

    def move(self, progress: float) -> None:
        for item, start, end, delay in self.flying:
            time = (progress - delay) / _FLIGHT
            item.setVisible(0 < time < 1)
            if item.isVisible():
                part = self._easing.valueForProgress(time)
                arch = QPointF(0, -30 * self._geometry.scale * math.sin(math.pi * part))
                _centre_on(item, start + (end - start) * part + arch)

    def land(self) -> None:
        self._clock.stop()
        for item, *_ in self.flying:
            self._scene.removeItem(item)
        self.flying = []

    def _place(self, owner: int | None) -> QPointF:
        return self._geometry.pot.center() if owner is None else self._geometry.purse(owner)
