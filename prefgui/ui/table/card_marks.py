"""Rings around cards, and tabs on the two that came from the talon."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView

from prefgui.ui.common import style
from prefgui.ui.table.geometry import Pose


class Ring(Enum):
    CHOSEN = style.GOLD, Qt.PenStyle.SolidLine  # picked, or the trick's winner
    HINTED = style.GOLD, Qt.PenStyle.DashLine
    FOCUSED = style.FOCUS, Qt.PenStyle.SolidLine


def _follow(mark: QGraphicsItem, pose: Pose, layer: float) -> None:
    mark.setTransform(QTransform().translate(pose.x, pose.y).rotate(pose.angle))
    mark.setZValue(pose.z + layer)
    mark.setVisible(True)


class CardMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._rings = [scene.addPath(QPainterPath()) for _ in range(6)]
        self._tabs = [scene.addPath(QPainterPath(), QPen(QColor(style.INK)), QColor(style.BRASS)) for _ in range(2)]
        self._views: list[QGraphicsView] = scene.views()

    def show(self, rings: Sequence[tuple[Pose, Ring]], tabs: Sequence[Pose], scale: float) -> None:
        for view in self._views:  # it would slow the cards down, and they do not need it
            view.setRenderHint(QPainter.RenderHint.Antialiasing, bool(rings or tabs))
        for mark, (pose, ring) in zip(self._rings, rings, strict=False):
            (colour, line), edge, path = ring.value, 2 * scale, QPainterPath()
            outline = Pose(0, 0, pose.height).rect.adjusted(-edge, -edge, edge, edge)
            path.addRoundedRect(outline, pose.height * 0.05, pose.height * 0.05)
            mark.setPath(path)
            mark.setPen(QPen(QColor(colour), 2 * edge, line))
            _follow(mark, pose, 0.5)
        for mark, pose in zip(self._tabs, tabs, strict=False):
            card, size, path = Pose(0, 0, pose.height).rect, pose.height * 0.075, QPainterPath()
            path.addRoundedRect(QRectF(card.left() + size * 0.7, card.top() - size, 3 * size, 2 * size), 4, 4)
            mark.setPath(path)
            _follow(mark, pose, -0.5)
        for mark in (*self._rings[len(rings) :], *self._tabs[len(tabs) :]):
            mark.setVisible(False)
