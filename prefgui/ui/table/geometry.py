"""The table's geometry at a given size. Measures are for 1024 x 640, and scale with `unit`."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from prefgui.ui.packs import ASPECT
from prefgui.ui.table.spots import Place, Spot

LIFT = 0.12  # of a card's height
ARC = 1.1  # degrees a card


class Side(Enum):
    BOTTOM = auto()
    LEFT = auto()
    TOP = auto()
    RIGHT = auto()


_TOWARD = {Side.BOTTOM: (0, 0.3), Side.LEFT: (-0.4, -0.1), Side.TOP: (0, -0.3), Side.RIGHT: (0.4, -0.16)}
_TILT = {Side.BOTTOM: 1.5, Side.LEFT: -6.0, Side.TOP: -2.0, Side.RIGHT: 5.0}


class Pose(NamedTuple):
    """A card's centre, height, angle and layer."""

    x: float
    y: float
    height: float
    angle: float = 0
    z: float = 0

    @property
    def rect(self) -> QRectF:
        width = self.height * ASPECT
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)

    def covers(self, point: QPointF) -> bool:
        local = complex(point.x() - self.x, point.y() - self.y) * 1j ** (-self.angle / 90)
        return abs(local.real) <= self.height * ASPECT / 2 and abs(local.imag) <= self.height / 2


@dataclass(frozen=True)
class TableGeometry:
    width: int
    height: int
    players: int = 3
    facing: int = 0  # the seat at the bottom
    clockwise: bool = True

    @cached_property
    def unit(self) -> float:
        return max(0.5, min(self.width / 1024, self.height / 640))

    @cached_property
    def own_height(self) -> int:
        return max(110, round(164 * self.unit))

    @cached_property
    def open_height(self) -> int:
        """Of a trick's cards, the talon, and other hands that lie face up."""
        return round(122 * self.unit)

    @cached_property
    def back_height(self) -> int:
        return round(98 * self.unit)

    @cached_property
    def pile_height(self) -> int:
        return round(58 * self.unit)

    @property
    def hand_top(self) -> float:
        return self.height - self.own_height - 22 * self.unit

    @cached_property
    def middle(self) -> QPointF:
        top = (134 if self.players == 4 else 118) * self.unit
        return QPointF(self.width / 2, (top + self.hand_top - 52 * self.unit) / 2)

    @property
    def console_floor(self) -> float:
        return self.hand_top - LIFT * self.own_height - 3 * self.unit

    def side(self, seat: int) -> Side:
        sides = (
            [Side.BOTTOM, Side.LEFT, Side.TOP, Side.RIGHT]
            if self.players == 4
            else [Side.BOTTOM, Side.LEFT, Side.RIGHT]
        )
        return sides[(seat - self.facing) * (1 if self.clockwise else -1) % self.players]

    @cached_property
    def _inset(self) -> float:
        """In a wide window the seats keep near the middle."""
        return 12 * self.unit + max(0.0, self.width - 1024 * self.unit) * 0.25

    def _hand_centre(self, side: Side) -> QPointF:
        unit = self.unit
        if side is Side.BOTTOM:
            return QPointF(self.width / 2, self.hand_top + self.own_height / 2)
        if side is Side.TOP:
            return QPointF(self.width / 2, 69 * unit)
        x = self._inset + 166 * unit
        y = self.middle.y() - 100 * unit if self.players == 4 else 73 * unit
        return QPointF(x if side is Side.LEFT else self.width - x, y)

    def plate(self, seat: int) -> QRectF:
        side, unit = self.side(seat), self.unit
        width, height, hand = 226 * unit, 52 * unit, self._hand_centre(side)
        if side is Side.BOTTOM:
            return QRectF(self._inset, self.console_floor - height, width, height)
        if side is Side.TOP:
            return QRectF(hand.x() + 176 * unit, 8 * unit, width, height)
        x = self._inset if side is Side.LEFT else self.width - self._inset - width
        return QRectF(x, hand.y() + 66 * unit, width, height)

    def bubble(self, seat: int) -> QRectF:
        """The room for a seat's speech bubble: above its plate at the bottom, else below."""
        plate, height = self.plate(seat), 42 * self.unit
        top = plate.top() - height - 2 if self.side(seat) is Side.BOTTOM else plate.bottom() + 2
        return QRectF(plate.left(), top, plate.width(), height)

    @property
    def contract_label(self) -> QRectF:
        width, unit = 300 * self.unit, self.unit
        return QRectF(self._inset if self.players == 4 else (self.width - width) / 2, 10 * unit, width, 92 * unit)

    @property
    def memory(self) -> QRectF:
        width, height = 168 * self.unit, 112 * self.unit
        return QRectF(self.width - width - 10 * self.unit, self.height - height - 14 * self.unit, width, height)

    def pose(self, spot: Spot, closed: bool = False) -> Pose:
        """`closed` squares up the hand of a defender who has gone home."""
        unit, middle, index = self.unit, self.middle, spot.index
        side = None if spot.seat is None else self.side(spot.seat)
        match spot.place:
            case Place.HAND if side:
                return self._in_hand(spot, side, closed)
            case Place.PILE if spot.seat is not None:
                return self._in_pile(spot, spot.seat)
            case Place.TALON:
                shift = (index - (spot.count - 1) / 2) * (88 if spot.card else 46) * unit
                y = (199 if self.players == 4 else 178) * unit + max(0.0, self.height - 640 * unit) / 2
                angle = 0.0 if spot.card else index * 9 - 4
                return Pose(
                    middle.x() + shift, y, self.open_height if spot.card else self.back_height, angle, 20 + index
                )
            case Place.ASIDE:
                x = self.width - self._inset - (44 - 14 * index) * unit
                y = 46 * unit if self.players == 4 else self.console_floor - 30 * unit
                return Pose(x, y, self.pile_height, index * 14 - 8, index)
        dx, dy = _TOWARD[side] if side else _TOWARD[Side.TOP]
        if spot.place is Place.STOCK:
            x, y = middle.x() + dx * 300 * unit, middle.y() + dy * 300 * unit
            return Pose(x - index * 0.12 * unit, y - index * 0.2 * unit, self.back_height, 0, 100 + index)
        size = self.open_height
        angle = index * 2.0 - 2 if spot.place is Place.GATHERED else _TILT[side or Side.TOP]
        return Pose(middle.x() + dx * size * 1.2, middle.y() + dy * size * 1.2, size, angle, 60 + index)

    def _in_hand(self, spot: Spot, side: Side, closed: bool) -> Pose:
        centre, offset = self._hand_centre(side), spot.index - (spot.count - 1) / 2
        step: float
        arc: float
        if side is Side.BOTTOM:
            size, step, arc = self.own_height, self.own_height * ASPECT * 0.55, ARC if spot.count <= 10 else 0.6 * ARC
        elif spot.card:
            size, arc = self.open_height, 0.0
            step = min(size * ASPECT * 0.5, (330 * self.unit - size * ASPECT) / max(1, spot.count - 1))
        else:
            size, step, arc = self.back_height, (2 if closed else 17) * self.unit, 0.3 if closed else 2.0
        drop = step * math.radians(arc) * offset * offset / 2
        return Pose(centre.x() + offset * step, centre.y() + drop, size, offset * arc, 30 + spot.index)

    def _in_pile(self, spot: Spot, seat: int) -> Pose:
        plate, unit, side, number = self.plate(seat), self.unit, self.side(seat), spot.count
        along = (20 + 21 * number) * unit
        x, y = plate.left() + along, plate.bottom() + 36 * unit
        if side is Side.RIGHT:
            x = plate.right() - along
        angle = (7 if number % 2 else -5) + 2 * spot.index
        return Pose(x + spot.index * 0.7, y + number % 2 * 5 * unit, self.pile_height, angle, number + spot.index / 10)
