"""From a pack's bare picture to the finished card, with indices, round corners, an edge and a shadow. Any thread."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from prefgui.places import RESOURCES
from prefgui.rules import Card
from prefgui.ui.packs.indices import BLACK, clear_corners, draw_indices, index_geometry
from prefgui.ui.packs.look import ASPECT, HEIGHT, PAPER, CardSide, Look, backs
from prefgui.ui.packs.pictures import drawing
from prefgui.ui.packs.sources import OwnPack, Pack

CORNER = 40 / HEIGHT
EDGE = QColor("#5c5444")
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def margin(height: float) -> int:
    """The logical pixels on every side of a card of this height, which hold its shadow."""
    return max(2, round(height / 40))


@dataclass(frozen=True)
class CardSize:
    height: int  # logical
    ratio: float = 1

    @property
    def card(self) -> QSize:
        return QSize(max(1, round(self.height * ASPECT * self.ratio)), max(1, round(self.height * self.ratio)))

    @property
    def margin(self) -> int:
        return round(margin(self.height) * self.ratio)


def render_card(pack: Pack, look: Look, side: CardSide, size: CardSize) -> QImage:
    if side is not None:
        return _with_edge_and_shadow(_face(pack, look, side, size.card), size)
    if look.back in backs():
        return _with_edge_and_shadow(drawing(RESOURCES / "backs" / f"{look.back}.svgz", size.card), size)
    return _with_edge_and_shadow(pack.back(size.card), size)


def render_placeholder(look: Look, german: bool, side: CardSide, size: CardSize) -> QImage:
    """A plain card that takes no time to draw."""
    image = _blank(size.card, QColor(PAPER))
    if side is None:
        inset = round(image.height() * 0.035)
        with QPainter(image) as painter:
            painter.fillRect(image.rect().adjusted(inset, inset, -inset, -inset), QColor("#8a4a48"))
    else:
        draw_indices(image, side, look, german)
    return _with_edge_and_shadow(image, size)


def _face(pack: Pack, look: Look, card: Card, size: QSize) -> QImage:
    if look.indices == "none" or (pack.has_indices and look.indices != "large"):
        return pack.face(card, size, look)
    geometry = index_geometry(look)
    inset = QPoint(*(round(side * (1 - geometry.picture) / 2) for side in (size.width(), size.height())))
    picture = pack.face(card, size - QSize(2 * inset.x(), 2 * inset.y()), look)
    own = isinstance(pack, OwnPack)
    paper = QColor(PAPER) if own else _paper_of(picture)
    image = _blank(size, paper)
    with QPainter(image) as painter:
        if own:
            _draw_rounded(
                painter, picture, inset, rim=max(2, picture.height() * 0.011)
            )  # without the drawing's outline
        else:  # outlined, since its paper may differ from the margin around it
            _draw_rounded(painter, picture, inset, rim=0, edge=QPen(QColor(BLACK), 3 * picture.height() / HEIGHT))
    clear_corners(image, geometry, paper, pack.frame(card))
    draw_indices(image, card, look, pack.german_suits)
    return image


def _paper_of(picture: QImage) -> QColor:
    """The colour of an imported card's margin, if an index can be read on it."""
    spots = [(x, y / 10) for x in (0.02, 0.04, 0.96, 0.98) for y in range(1, 10)]
    colours = [picture.pixelColor(int(x * picture.width()), int(y * picture.height())) for x, y in spots]
    usual = sorted(colours, key=QColor.lightness)[len(colours) * 3 // 4]
    return usual if usual.lightness() > 170 else QColor(PAPER)


def _blank(size: QSize, colour: QColor) -> QImage:
    image = QImage(size, _FORMAT)
    image.fill(colour)
    return image


def _draw_rounded(painter: QPainter, picture: QImage, place: QPoint, rim: float, edge: QPen | None = None) -> None:
    """The picture with round corners, less a rim."""
    radius = max(0, picture.height() * CORNER - rim)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(place)
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(picture))
    painter.drawRoundedRect(QRectF(picture.rect()).adjusted(rim, rim, -rim, -rim), radius, radius)


def _with_edge_and_shadow(picture: QImage, size: CardSize) -> QImage:
    image = _shadow(size).copy()
    edge = max(1, picture.height() // 250)
    with QPainter(image) as painter:
        _draw_rounded(painter, picture, QPoint(size.margin, size.margin), edge / 2, QPen(EDGE, edge))
    image.setDevicePixelRatio(size.ratio)
    return image


@lru_cache(maxsize=3)
def _shadow(size: CardSize) -> QImage:
    room, layers = size.margin, 6
    image = _blank(size.card + QSize(2 * room, 2 * room), QColor(0, 0, 0, 0))
    card = QRectF(room, room * 1.25, size.card.width(), size.card.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(layers):
            spread = room * 0.75 * (1 - layer / (layers - 1))
            radius = card.height() * CORNER + spread
            painter.setBrush(QColor(0, 0, 0, 7 + 5 * layer))
            painter.drawRoundedRect(card.adjusted(-spread, -spread, spread, spread), radius, radius)
    return image
