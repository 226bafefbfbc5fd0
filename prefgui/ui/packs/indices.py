"""The corner indices. Measures are in the drawings' units, 640 by 990."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QTransform

from prefgui.rules import Card
from prefgui.ui.packs.look import HEIGHT, WIDTH, Look
from prefgui.ui.packs.pictures import BLUE, GREEN, suit_sign

BLACK, RED = "#21160f", "#c4231f"
_GERMAN_INKS = (BLACK, GREEN, "#9a5d00", RED)  # always four: the signs have several colours each, and share them
_FRENCH_INKS = {False: (BLACK, BLACK, RED, RED), True: (GREEN, BLACK, BLUE, RED)}  # by whether four are asked for
_FAMILIES = ["Century Schoolbook", "C059", "Cambria", "Charter", "Noto Serif", "DejaVu Serif", "Times New Roman"]


@dataclass(frozen=True)
class IndexGeometry:
    picture: float  # the scale of the card's picture, about its centre
    tab: QPointF  # the inner corner of the bare paper
    letter: QRectF
    sign: QRectF


SMALL = IndexGeometry(1, QPointF(150, 262), QRectF(22, 34, 114, 98), QRectF(33, 150, 92, 92))
# The picture shrinks until the corner that it leaves bare for a small index lies under the large one.
LARGE = IndexGeometry(0.72, QPointF(197.6, 327.2), QRectF(22, 28, 166, 138), QRectF(39, 180, 132, 132))


def index_geometry(look: Look) -> IndexGeometry:
    return LARGE if look.indices == "large" else SMALL


def clear_corners(image: QImage, geometry: IndexGeometry, paper: QColor, frame: float | None) -> None:
    """Paint blank paper behind both indices, and redraw around them a frame that is `frame` from the edge."""
    x, y, bend = geometry.tab.x(), geometry.tab.y(), 22
    tab = QPainterPath()
    tab.addRoundedRect(QRectF(QPointF(-bend, -bend), geometry.tab), bend, bend)
    left, top = (side / 2 - (side / 2 - (frame or 0)) * geometry.picture for side in (WIDTH, HEIGHT))
    detour = QPainterPath(QPointF(x, top))
    detour.arcTo(QRectF(x - 2 * bend, y - 2 * bend, 2 * bend, 2 * bend), 0, -90)
    detour.lineTo(left, y)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for corner in _corners(image):
            painter.setTransform(_units(image) * corner)
            painter.fillPath(tab, paper)
            if frame is not None:
                painter.strokePath(detour, QPen(QColor(BLACK), 3 * geometry.picture))


def draw_indices(image: QImage, card: Card, look: Look, german: bool) -> None:
    geometry, units = index_geometry(look), _units(image)
    letter = units.map(_letter(look.index(card.rank, german), geometry.letter.width(), geometry.letter.height()))
    foot = units.map(QPointF(geometry.letter.center().x(), geometry.letter.bottom()))
    letter.translate(foot.x(), round(foot.y()))  # on a whole pixel, which keeps the serifs sharp
    more = 11 * german  # German signs are slimmer and have more in them
    place = units.mapRect(geometry.sign.adjusted(-more, -0.7 * more, more, 1.3 * more)).toRect()
    sign = suit_sign(card.suit, max(1, place.height()), german, look.four_colours)
    ink = QColor((_GERMAN_INKS if german else _FRENCH_INKS[look.four_colours])[card.suit])
    weight = QPen(ink, 0.025 * geometry.letter.height() * units.m22())  # hairlines would vanish on a small card
    weight.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for corner in _corners(image):
            painter.setTransform(corner)
            painter.fillPath(letter, ink)
            painter.strokePath(letter, weight)
            painter.drawImage(place.topLeft(), sign)


def _units(image: QImage) -> QTransform:
    return QTransform.fromScale(image.width() / WIDTH, image.height() / HEIGHT)


def _corners(image: QImage) -> tuple[QTransform, QTransform]:
    return QTransform(), QTransform(-1, 0, 0, -1, image.width(), image.height())


@lru_cache(maxsize=48)
def _letter(text: str, width: float, height: float) -> QPainterPath:
    """Centred, standing on the origin, as tall as a capital of `height`, and narrowed if it is too wide."""
    font = QFont(_FAMILIES)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setBold(True)
    font.setPixelSize(100)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, -7)
    capital, path = QPainterPath(), QPainterPath()
    capital.addText(0, 0, font, "K")
    path.addText(0, 0, font, text)
    bounds = path.boundingRect()
    if bounds.isEmpty() or capital.isEmpty():
        return path
    tall = height / capital.boundingRect().height()
    wide = min(tall * 0.94, width * (0.9 if len(text) == 1 else 1) / bounds.width())
    tail = max(0, bounds.bottom() * tall - 0.1 * height)  # a Q's must stay clear of the suit sign
    squat = tall * height / (height + tail)
    return QTransform(wide, 0, 0, squat, -bounds.center().x() * wide, -tail * squat / tall).map(path)
