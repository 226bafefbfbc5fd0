"""What the settlement and the final ranking share: their text styles, the banner and the portraits."""

import math
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLayout, QWidget

from prefgui.ui.common import theme
from prefgui.ui.common.painted_text import blend
from prefgui.ui.common.widgets import label
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.portraits import DISMAYED, PLEASED, portrait

GAIN, LOSS, VICTORY = "gain", "loss", "victory"  # tones; the neutral one is ""
GOLD = "#d4a62a"
SMALLEST_SCALE = 0.86  # keeps the text at 12 pixels on a small table
_PORTRAIT_STEP = 32  # portraits are rendered at multiples of this size, so that a resize seldom renders them again


def tone_of(amount: Fraction | int) -> str:
    return GAIN if amount > 0 else LOSS if amount < 0 else ""


def mood_of(amount: Fraction | int) -> str:
    return PLEASED if amount > 0 else DISMAYED if amount < 0 else ""


def toned_label(text: str, kind: str = "", tone: str = "", align: Qt.AlignmentFlag | None = None) -> QLabel:
    made = label(text, kind)
    made.setProperty("tone", tone)
    if align:
        made.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
    return made


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("divider")
    line.setFixedHeight(1)
    return line


class PortraitBadge(QWidget):
    """A round portrait, `size` pixels wide at scale 1, in a coloured ring or a laurel wreath."""

    def __init__(self, name: str, size: float, mood: str = "", ring: str = "", wreath: bool = False) -> None:
        super().__init__()
        self.name, self.mood, self.wreath = name, mood, wreath
        self._size, self._ring = size, ring
        self.set_scale(1)

    def set_scale(self, scale: float) -> None:
        side = round(self._size * scale) if self.name else 0
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.width() * (0.13 if self.wreath else 0.04)
        face = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        pixels = math.ceil(face.width() / _PORTRAIT_STEP) * _PORTRAIT_STEP
        picture = portrait(self.name, pixels, self.devicePixelRatioF(), self.mood)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(face, picture, picture.rect())
            painter.setPen(QPen(QColor(self._ring or GOLD), self.width() * (0.06 if self._ring else 0.025)))
            painter.drawEllipse(face)
            if self.wreath:
                _paint_wreath(painter, face.center(), face.width() * 0.56)


def _paint_wreath(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Two branches that rise from the bottom, with their leaves in pairs."""
    length = radius * 0.33
    leaf = QPainterPath()
    leaf.quadTo(length * 0.45, -length * 0.42, length, 0)
    leaf.quadTo(length * 0.45, length * 0.42, 0, 0)
    painter.setPen(QPen(QColor(GOLD).darker(175), radius * 0.016))
    for side in (1, -1):
        for degrees in range(129, 0, -16):
            for tilt, shade in ((-36, 100), (14, 84)):
                painter.save()
                painter.translate(centre)
                painter.scale(side, 1)
                painter.rotate(-degrees)
                painter.translate(0, radius * 0.97)
                painter.rotate(-tilt * 0.9)
                painter.setBrush(QColor(GOLD).darker(shade))
                painter.drawPath(leaf)
                painter.restore()


class ScorePanel(Panel):
    """A wide panel whose title is replaced by a banner in the colour of a tone."""

    WIDTH = 880  # at scale 1

    def __init__(self, name: str, tone: str) -> None:
        """`name` is what a screen reader announces."""
        super().__init__(name)
        self.title.clear()
        self.title.hide()
        self.tone = tone
        self._banner = QFrame()
        self._banner.setObjectName("banner")
        self.banner_row = QHBoxLayout(self._banner)
        self.body.addWidget(self._banner)
        self._spacings: list[tuple[QLayout, float]] = []
        self._geometry: TableGeometry | None = None
        self.space(self.body, 12)
        self.space(self.banner_row, 14)
        theme.on_change(self._refit)

    def space(self, layout: QLayout, spacing: float) -> None:
        """Give a layout a spacing that follows the panel's scale."""
        self._spacings.append((layout, spacing))

    def scale_parts(self, scale: float, geometry: TableGeometry) -> None:
        """Size the parts that the style sheet does not."""
        for badge in self.findChildren(PortraitBadge):
            badge.set_scale(scale)
        for layout, spacing in self._spacings:
            layout.setSpacing(round(spacing * scale))
        self.banner_row.setContentsMargins(*(round(margin * scale) for margin in (10, 6, 16, 6)))
        self._banner.setMinimumWidth(round(min(self.WIDTH * scale, geometry.width - 80 * scale)))

    def fit(self, geometry: TableGeometry) -> None:
        self._geometry, scale = geometry, max(geometry.unit, SMALLEST_SCALE)
        sheet = _style_sheet(scale, self.tone)
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.scale_parts(scale, geometry)
        super().fit(geometry)

    def _refit(self) -> None:
        if self._geometry:
            self.fit(self._geometry)


def _style_sheet(scale: float, tone: str) -> str:
    colours, serif = theme.colours(), ", ".join(f'"{family}"' for family in theme.SERIF)
    paper = QColor(colours.paper)
    tint = QColor({GAIN: "#2f9e5a", LOSS: "#c8402f", VICTORY: GOLD}.get(tone, "#5f7f9e"))
    strong, weak = (blend(paper, tint, share * (1.6 if tone == VICTORY else 1)).name() for share in (0.27, 0.08))

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    #banner {{
        background: qlineargradient(x1: 0, y1: 0, x2: 1, y2: 0, stop: 0 {strong}, stop: 0.7 {weak});
        border-radius: {px(9)};
    }}
    #summary {{ background: {colours.tint}; border-radius: {px(9)}; }}
    #divider {{ background: {colours.line}; }}
    QLabel {{ color: {colours.ink}; font-size: {px(14)}; }}
    QLabel[kind="strong"] {{ font-weight: bold; }}
    QLabel[kind="faded"], QLabel[kind="section"] {{ color: {colours.faded_ink}; font-size: {px(13)}; }}
    QLabel[kind="section"] {{ font-weight: bold; padding: 0; }}
    QLabel[kind="amount"] {{ font-size: {px(19)}; font-weight: bold; }}
    QLabel[kind="verdict"] {{ font-family: {serif}; font-size: {px(27)}; font-weight: bold; }}
    QLabel[tone="{GAIN}"] {{ color: {colours.good}; }}
    QLabel[tone="{LOSS}"] {{ color: {colours.bad}; }}
    """
