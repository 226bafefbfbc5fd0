"""Where everything lies on a table of a given size.

Cards are measured for a cloth of 900 x 600 and grow with `scale`. Text and widgets grow with `unit`, and name plates
with `label_unit`; those two stop shrinking sooner, so that they stay legible in a small window.
"""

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
PLATE = 232, 64  # in label units
STRIP = 40  # the height of the strip beside a plate, for its speech bubble, won tricks and purse
SMALLEST_UNIT = 0.86


class Side(Enum):
    BOTTOM = auto()
    LEFT = auto()
    TOP = auto()
    RIGHT = auto()


_TOWARD = {Side.BOTTOM: (0, 0.26), Side.LEFT: (-0.44, -0.08), Side.TOP: (0, -0.26), Side.RIGHT: (0.44, -0.14)}
_TILT = {Side.BOTTOM: 1.5, Side.LEFT: -6.0, Side.TOP: -2.0, Side.RIGHT: 5.0}
_HAND_LAYER, _FRONT_LAYER, _TRICK_LAYER, _STOCK_LAYER = 20, 70, 90, 100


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
    front: int | None = 0  # whose hand is the large fan
    shared: bool = False  # several people take turns at the fan
    open_seats: frozenset[int] = frozenset()  # other hands that lie face up
    playing: bool = False  # the calls are over, so open hands may use the room of the speech bubbles
    has_header: bool = False  # the headline is on the table, not in the window's bar
    has_column: bool = False  # the coach's

    # Sizes

    @cached_property
    def unit(self) -> float:
        return max(SMALLEST_UNIT, min(self.width / 1024, self.height / 640))

    @cached_property
    def cloth(self) -> QRectF:
        """With its wooden rim."""
        top, column = round(44 * self.unit) * self.has_header, round(262 * self.unit) * self.has_column
        return QRectF(0, top, self.width - column, self.height - top)

    @cached_property
    def scale(self) -> float:
        return max(0.4, min(self.cloth.width() / 900, self.cloth.height() / 600))

    @cached_property
    def label_unit(self) -> float:
        room = min(self.cloth.width() / (780 if self.players == 4 else 660), self.cloth.height() / 490)
        return min(max(self.scale * 1.04, SMALLEST_UNIT), room)

    @cached_property
    def own_height(self) -> int:
        return round(168 * self.scale)

    @cached_property
    def trick_height(self) -> int:
        return round(126 * self.scale)

    @cached_property
    def open_height(self) -> int:
        """Of the talon, and of other hands that lie face up."""
        return round(96 * self.scale)

    @cached_property
    def back_height(self) -> int:
        return round(78 * self.scale)

    @cached_property
    def pile_height(self) -> int:
        return round(36 * self.label_unit)

    @property
    def card_heights(self) -> tuple[int, ...]:
        return self.own_height, self.trick_height, self.open_height, self.back_height, self.pile_height

    # Places

    @property
    def header(self) -> QRectF:
        return QRectF(0, 0, self.width, self.cloth.top())

    @property
    def column(self) -> QRectF:
        edge = round(10 * self.scale)
        return QRectF(self.cloth.topRight(), QPointF(self.width, self.height)).adjusted(0, edge, -edge, -edge)

    @cached_property
    def hand_top(self) -> float:
        """The foot of the large fan runs off the table's edge."""
        return self.height - self.own_height * 0.92

    @property
    def hand_area(self) -> QRectF:
        width = self.own_height * ASPECT * 6.3
        return QRectF(self.middle.x() - width / 2, self.hand_top, width, self.height - self.hand_top)

    @cached_property
    def prompt_floor(self) -> float:
        return self.hand_top - LIFT * self.own_height - 3 * self.scale

    @cached_property
    def middle(self) -> QPointF:
        """Of the trick."""
        top = self.cloth.top() + (204 if self.players == 4 else 128) * self.scale
        return QPointF(self.cloth.center().x(), (top + self.prompt_floor - 34 * self.label_unit) / 2)

    @cached_property
    def _inset(self) -> float:
        """In a wide window the seats keep away from the edges."""
        return 22 * self.scale + max(0.0, self.cloth.width() - 1200 * self.scale) * 0.3

    @cached_property
    def _corners_are_free(self) -> bool:
        return self._inset + (PLATE[0] + 6) * self.label_unit < self.hand_area.left()

    @cached_property
    def _corner_floor(self) -> float:
        return self.height - 18 * self.scale if self._corners_are_free else self.prompt_floor

    def side(self, seat: int) -> Side:
        sides = list(Side) if self.players == 4 else [Side.BOTTOM, Side.LEFT, Side.RIGHT]
        return sides[(seat - self.facing) * (1 if self.clockwise else -1) % self.players]

    def plate(self, seat: int) -> QRectF:
        """Face-down cards show above it, so it lies higher when its hand is open."""
        side, (width, height) = self.side(seat), (each * self.label_unit for each in PLATE)
        x = {Side.RIGHT: self.cloth.right() - self._inset - width, Side.TOP: self.middle.x() - width / 2}
        y = self.cloth.top() + (20 if seat in self.open_seats else 72) * self.scale
        if side is Side.BOTTOM:
            y = self._corner_floor - height
        return QRectF(x.get(side, self._inset), y, width, height)

    def strip(self, seat: int) -> QRectF:
        """Below the plate, but above the one at the bottom."""
        plate, height = self.plate(seat), STRIP * self.label_unit
        top = plate.bottom()
        if self.side(seat) is Side.BOTTOM:
            top = plate.top() - height - 52 * self.scale * self.shared
        return QRectF(plate.left(), top, plate.width(), height)

    def bubble(self, seat: int) -> QRectF:
        """The strip, or next to it where open cards fill it."""
        strip = self.strip(seat)
        if not self._rows_fill_strip(seat):
            return strip
        inward = strip.width() * 0.8 * (1 if self.side(seat) is Side.LEFT else -1)
        return strip.translated(inward, 0)

    def purse(self, seat: int) -> QPointF:
        strip = self.strip(seat)
        if self._rows_fill_strip(seat) and self.players == 3:
            return QPointF(self._along(strip, seat, PLATE[0] + 32), self.plate(seat).center().y() - 8 * self.label_unit)
        return QPointF(self._along(strip, seat, 204), strip.center().y())

    def _rows_fill_strip(self, seat: int) -> bool:
        return self.playing and seat in self.open_seats and self.side(seat) in (Side.LEFT, Side.RIGHT)

    def _along(self, area: QRectF, seat: int, distance: float) -> float:
        """So many label units from the edge where the seat's portrait is."""
        distance *= self.label_unit
        return area.right() - distance if self.side(seat) is Side.RIGHT else area.left() + distance

    @cached_property
    def pot_scale(self) -> float:
        """With four seats the pot lies in the corner beside the large fan."""
        return self.scale * (0.72 if self.players == 4 and not self._corners_are_free else 1)

    @cached_property
    def pot(self) -> QRectF:
        width, height = 128 * self.pot_scale, 74 * self.pot_scale
        if self.players == 4:
            bottom = self.height - 30 * self.label_unit
            return QRectF(self.cloth.right() - self._inset - width, bottom - height, width, height)
        return QRectF(self.middle.x() - width / 2, self.cloth.top() + 26 * self.scale, width, height)

    @property
    def talon(self) -> QPointF:
        return QPointF(self.middle.x(), self.middle.y() - (54 if self.players == 4 else 66) * self.scale)

    def shown_talon(self, has_pot: bool) -> QRectF:
        """Where the pot would be, if that place is free. With four seats the middle is too full."""
        width, height = 150 * self.label_unit, self.open_height + 22 * self.label_unit
        if self.players == 4:
            return QRectF(self.memory.right() - width * 0.85, self.memory.top() + 8 * self.scale, width, height)
        top = self.talon.y() - self.open_height / 2 if has_pot else self.cloth.top() + 26 * self.scale
        return QRectF(self.middle.x() - width / 2, top, width, height)

    @cached_property
    def aside(self) -> QPointF:
        """Of the discard, or a talon that nobody took."""
        floor = self.pot.top() if self.players == 4 else self.height
        return QPointF(self.cloth.right() - self._inset - 44 * self.scale, floor - 80 * self.scale)

    @property
    def memory(self) -> QRectF:
        width, height = 168 * self.label_unit, 112 * self.label_unit
        top = self.cloth.top() + 76 * self.scale + (PLATE[1] + STRIP) * self.label_unit
        return QRectF(self.cloth.right() - self._inset - width, top, width, height)

    @property
    def banner(self) -> QRectF:
        """Below the trick."""
        width, height = 240 * self.label_unit, 32 * self.label_unit
        top = min(self.middle.y() + 0.86 * self.trick_height, self.prompt_floor - height)
        return QRectF(self.middle.x() - width / 2, top, width, height)

    # Cards

    def pose(self, spot: Spot, closed: bool = False) -> Pose:
        """`closed` squares up a hand that nobody holds: the dummy's, or that of a defender who has gone home."""
        scale, middle, index = self.scale, self.middle, spot.index
        offset = index - (spot.count - 1) / 2
        match spot.place:
            case Place.HAND if spot.seat == self.front:
                return self._in_front(spot)
            case Place.HAND if spot.seat is not None:
                return self._in_rows(spot, spot.seat) if spot.card else self._held(spot, spot.seat, closed)
            case Place.PILE if spot.seat is not None:
                return self._in_pile(spot, spot.seat)
            case Place.TALON:
                shift, angle = (68 * offset, 0.0) if spot.card else (36 * offset, index * 9 - 4)
                return Pose(self.talon.x() + shift * scale, self.talon.y(), self.open_height, angle, 10 + index)
            case Place.ASIDE:
                shift, angle = (40 * offset, 0.0) if spot.card else (16 * offset, index * 14 - 8)
                height = self.open_height if spot.card else self.back_height
                return Pose(self.aside.x() + shift * scale, self.aside.y(), height, angle, index)
        side = Side.TOP if spot.seat is None else self.side(spot.seat)
        dx, dy = _TOWARD[side]
        if spot.place is Place.STOCK:
            x, y = middle.x() + (dx * 260 - index * 0.12) * scale, middle.y() + (dy * 260 - index * 0.2) * scale
            return Pose(x, y, self.open_height, 0, _STOCK_LAYER + index)
        size = self.trick_height
        dx *= 1.45 if self.players == 4 else 1  # clear of the corner of the card from the top
        angle = index * 2.0 - 2 if spot.place is Place.GATHERED else _TILT[side]
        return Pose(middle.x() + dx * size * 1.15, middle.y() + dy * size * 1.15, size, angle, _TRICK_LAYER + index)

    def _in_front(self, spot: Spot) -> Pose:
        size, offset = self.own_height, spot.index - (spot.count - 1) / 2
        step, arc = (size * ASPECT * 0.54, ARC) if spot.count <= 10 else (size * ASPECT * 0.455, 0.6 * ARC)
        drop = step * math.radians(arc) * offset * offset / 2
        x, y = self.middle.x() + offset * step, self.hand_top + size / 2 + drop
        return Pose(x, y, size, offset * arc, _FRONT_LAYER + spot.index)

    def _held(self, spot: Spot, seat: int, closed: bool) -> Pose:
        """Face down, fanned out behind the name plate."""
        plate, offset = self.plate(seat), spot.index - (spot.count - 1) / 2
        step, arc = (1.5, 0.4) if closed else (10.5, 3.2 if spot.count <= 10 else 2.6)
        drop = step * math.radians(arc) * offset * offset / 2
        x = self._along(plate, seat, 142) + offset * step * self.scale
        y = plate.top() + (drop - 12 + 14 * closed) * self.scale
        return Pose(x, y, self.back_height, offset * arc, _HAND_LAYER + spot.index)

    def _in_rows(self, spot: Spot, seat: int) -> Pose:
        """Face up, a suit to a row. At the top and the bottom there is no room for that, and they lie in one line."""
        side, strip, size = self.side(seat), self.strip(seat), self.open_height
        width, layer = size * ASPECT, _HAND_LAYER + 10 * spot.row + spot.column
        if side in (Side.TOP, Side.BOTTOM):
            step, gap = width * 0.36, width * 0.14
            along = spot.index * step + spot.row * gap
            if side is Side.BOTTOM:
                return Pose(strip.left() + width / 2 + along, strip.top() - size / 2, size, 0, layer)
            length = (spot.count - 1) * step + (spot.rows - 1) * gap
            return Pose(self.middle.x() - length / 2 + along, strip.bottom() + size * 0.46, size, 0, layer)
        step = min(width * 0.52, (strip.width() - width) / max(1, spot.row_length - 1))
        left = strip.left() if side is Side.LEFT else strip.right() - width - step * (spot.row_length - 1)
        top = strip.top() + 8 * self.scale if self.playing else strip.bottom()
        below = self.plate(self.facing) if self.playing and not self.shared else self.strip(self.facing)
        room = below.top() - top - size - 4 * self.scale
        down = max(size * 0.3, min(size * 0.68, room / max(1, spot.rows - 1)))
        return Pose(left + width / 2 + spot.column * step, top + size / 2 + spot.row * down, size, 0, layer)

    def _in_pile(self, spot: Spot, seat: int) -> Pose:
        strip, number = self.strip(seat), spot.count
        x, angle = self._along(strip, seat, 160 - 14.5 * number), (8 if number % 2 else -6) + 2 * spot.index
        if self._rows_fill_strip(seat):
            x = self._along(strip, seat, (PLATE[0] + 18 if self.players == 3 else 150) + 3.5 * number)
        return Pose(x, strip.center().y(), self.pile_height, angle, number + spot.index / 10)
