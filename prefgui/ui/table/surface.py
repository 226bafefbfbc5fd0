"""The wooden table with its cloth, and the canvas on which the cards are drawn over it."""

import random
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from prefgui.ui.common import style
from prefgui.ui.table.geometry import TableGeometry

_GRAIN = 320, 160  # pixels of the tile


@cache
def _wood() -> QImage:
    """A tile that repeats without a seam."""
    (width, height), dice = _GRAIN, random.Random(3)
    tile = QImage(width, height, QImage.Format.Format_RGB32)
    tile.fill(QColor(style.WOOD))
    with QPainter(tile) as painter:
        for _ in range(260):
            x, y, length = dice.randrange(width), dice.randrange(height), dice.randrange(60, width)
            painter.setPen(QColor(*dice.choice(((20, 9, 3), (20, 9, 3), (132, 84, 46))), dice.randrange(18, 60)))
            painter.drawLines([QLineF(start, y, start + length, y) for start in (x, x - width)])
    return tile


def _outline(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def paint_table(painter: QPainter, geometry: TableGeometry, cloth: str, flat: bool) -> None:
    """`flat` leaves out the shading, which would come out in bands in a picture of 256 colours."""
    scale, whole = geometry.scale, QRectF(0, 0, geometry.width, geometry.height)
    rim, radius = round(10 * scale), 40 * scale
    felt = geometry.cloth.adjusted(rim, rim, -rim, 2 * radius)  # the near edge is out of sight
    if flat:
        painter.fillRect(felt, style.cloth_colour(cloth))
    else:
        style.paint_cloth(painter, felt.intersected(whole), cloth)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if not flat:
        for width in (26, 16, 8):  # the rim's shadow
            painter.strokePath(_outline(felt, radius), QPen(QColor(0, 0, 0, 26), width * scale))
    wood = _outline(felt, radius)
    wood.addRect(whole.adjusted(0, 0, 0, 3 * radius))
    painter.fillPath(wood, QColor(style.WOOD) if flat else _wood())
    painter.strokePath(_outline(felt, radius), QPen(QColor(16, 8, 3), 2.2 * scale))
    lit = felt.adjusted(-2 * scale, -2 * scale, 2 * scale, 0)
    painter.strokePath(_outline(lit, radius + 2 * scale), QPen(QColor(196, 140, 84, 90), max(1.0, scale)))
    inlay = QColor(style.BRASS)
    inlay.setAlpha(46)
    painter.setPen(QPen(inlay, max(1.0, 1.2 * scale)))
    for ring in (1.0, 1.04):
        painter.drawEllipse(QPointF(geometry.middle), 186 * scale * ring, 112 * scale * (1 + (ring - 1) * 1.66))
    painter.fillRect(geometry.header, QColor(style.BAR))


class EmptyTable(QWidget):
    """What the window shows while the rest of the program loads."""

    def __init__(self, cloth: str, has_column: bool) -> None:
        super().__init__()
        self._cloth, self._has_column = cloth, has_column
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        geometry = TableGeometry(self.width(), self.height(), has_column=self._has_column)
        with QPainter(self) as painter:
            paint_table(painter, geometry, self._cloth, flat=False)


class Canvas(QGraphicsView):
    """It takes no input. Widgets must be its siblings, not its children: screen readers do not look inside it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.flat = False
        self._geometry, self._cloth = TableGeometry(1, 1), ""

    def follow(self, geometry: TableGeometry, cloth: str) -> None:
        before = self._geometry
        if (geometry.width, geometry.cloth, geometry.middle, cloth) == (
            before.width,
            before.cloth,
            before.middle,
            self._cloth,
        ):
            return
        self._geometry, self._cloth = geometry, cloth
        self.setSceneRect(0, 0, geometry.width, geometry.height)
        self.resize(geometry.width, geometry.height)
        self.resetCachedContent()
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_table(painter, self._geometry, self._cloth, self.flat)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        pass
