"""Rings around cards, and tabs on the two that came from the talon.

They are pixmaps: paths would need the whole canvas antialiased, which makes every turned card slow to draw.
"""

import math
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from prefgui.ui.common import style
from prefgui.ui.table.geometry import Pose

_MOST = 8


class CardMark(Enum):
    CHOSEN = style.GOLD, Qt.PenStyle.SolidLine  # picked, or the trick's winner
    HINTED = style.GOLD, Qt.PenStyle.DashLine
    FOCUSED = style.FOCUS, Qt.PenStyle.SolidLine
    FROM_TALON = style.BRASS, Qt.PenStyle.NoPen  # a tab behind the card's top edge


@lru_cache(maxsize=6)
def _picture(mark: CardMark, height: int, ratio: float) -> tuple[QImage, QPointF]:
    """And where its corner lies from the card's centre."""
    (colour, line), card = mark.value, Pose(0, 0, height).rect
    edge, tab = max(1.5, height * 0.013), height * 0.075
    shape = card.adjusted(-edge, -edge, edge, edge)
    if mark is CardMark.FROM_TALON:
        shape = QRectF(card.left() + tab * 0.7, card.top() - tab, 3 * tab, 2 * tab)
    area = shape.adjusted(-2 * edge, -2 * edge, 2 * edge, 2 * edge)
    size = math.ceil(area.width() * ratio), math.ceil(area.height() * ratio)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        painter.setBrush(QColor(colour) if mark is CardMark.FROM_TALON else Qt.BrushStyle.NoBrush)
        under = QPen(QColor(style.INK), 1 if mark is CardMark.FROM_TALON else 2 * edge + 1.5)
        for pen in (under, QPen(QColor(colour), 2 * edge, line)):
            painter.setPen(pen)
            painter.drawRoundedRect(shape, height * 0.045, height * 0.045)
    return image, area.topLeft()


class CardMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items = [scene.addPixmap(QPixmap()) for _ in range(_MOST)]
        self._showing = False
        self._drawn: list[object] = [None] * _MOST
        for item in self._items:
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def show(self, marks: Sequence[tuple[Pose, CardMark]]) -> None:
        if not marks and not self._showing:
            return
        self._showing = bool(marks)
        ratio = self._scene.views()[0].devicePixelRatioF()
        for place, (item, (pose, mark)) in enumerate(zip(self._items, marks, strict=False)):
            wanted = mark, round(pose.height), ratio
            if wanted != self._drawn[place]:
                self._drawn[place] = wanted
                image, corner = _picture(*wanted)
                item.setPixmap(QPixmap.fromImage(image))
                item.setOffset(corner)
            item.setTransform(QTransform().translate(pose.x, pose.y).rotate(pose.angle))
            item.setZValue(pose.z + (-0.5 if mark is CardMark.FROM_TALON else 0.5))
            item.setVisible(True)
        for item in self._items[len(marks) :]:
            item.setVisible(False)
