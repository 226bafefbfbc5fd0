"""The table's colours and lettering. They are the same on light and dark desktops."""

import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QRadialGradient

from prefgui.rules import Message

GOLD, FOCUS, PAPER, INK, FADED_INK, CHALK, MUTED = (
    "#f2c94c",
    "#7fd0ff",
    "#faf4e3",
    "#2a1e14",
    "#6b5b49",
    "#fbf7ea",
    "#cfd6c8",
)
GLASS = QColor(8, 14, 10, 170)
CLOTHS = {
    "green": ("#14602f", Message("Green baize")),
    "blue": ("#1d4a6e", Message("Danube blue")),
    "wine": ("#64212c", Message("Wine red")),
    "slate": ("#3b4248", Message("Slate grey")),
}


def font(pixels: float, bold: bool = False) -> QFont:
    made = QFont()
    made.setPixelSize(max(9, round(pixels)))
    made.setBold(bold)
    return made


@cache
def _weave() -> QImage:
    size, noise = 96, random.Random(1).randbytes(96 * 96)
    return QImage(bytes(byte // 14 for byte in noise), size, size, size, QImage.Format.Format_Alpha8).copy()


def paint_cloth(painter: QPainter, area: QRectF, cloth: str) -> None:
    colour = QColor(CLOTHS.get(cloth, CLOTHS["green"])[0])
    light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.7)
    light.setColorAt(0, colour.lighter(122))
    light.setColorAt(0.6, colour)
    light.setColorAt(1, colour.darker(165))
    painter.fillRect(area, light)
    painter.fillRect(area, QBrush(_weave()))


def sheet(unit: float) -> str:
    """For the real widgets that lie on the table."""

    def px(size: float) -> str:
        return f"{round(size * unit)}px"

    return f"""
    #prompts {{ background: rgba(8, 14, 10, 225); border-radius: {px(10)}; }}
    #veil {{ background: rgba(0, 0, 0, 105); }}
    #panel {{ background: {PAPER}; border: 1px solid #5c5444; border-radius: {px(10)}; }}
    #notice {{ background: #ffe9a8; border: 1px solid #8a6d1a; border-radius: {px(8)}; }}
    QScrollArea, #page, #port {{ background: transparent; border: none; }}
    QLabel {{ color: {INK}; font-size: {px(14)}; background: transparent; }}
    QLabel[kind="title"] {{ font-size: {px(22)}; font-weight: bold; }}
    QLabel[kind="strong"] {{ font-weight: bold; }}
    QLabel[kind="faded"] {{ color: {FADED_INK}; font-size: {px(13)}; }}
    #prompts QLabel {{ color: {CHALK}; }}
    #prompts QLabel[kind="faded"] {{ color: {MUTED}; }}
    #prompts QLabel[kind="note"] {{ color: {INK}; background: #fff3c9; border-radius: {px(6)}; padding: {px(6)}; }}
    QPushButton {{
        color: {INK}; background: #f4ecd6; border: 2px solid #b9ab88; border-radius: {px(6)};
        font-size: {px(14)}; padding: {px(4)} {px(12)}; outline: none;
    }}
    QPushButton[compact="true"] {{ padding: {px(2)} {px(7)}; }}
    QPushButton:hover {{ background: #ffffff; }}
    QPushButton:pressed {{ background: #dccfa9; }}
    QPushButton[kind="main"] {{ background: {GOLD}; border-color: #a9831c; font-weight: bold; }}
    QPushButton[kind="main"]:hover {{ background: #ffdd70; }}
    QPushButton[hinted="true"] {{ background: {GOLD}; border: 2px dashed {INK}; }}
    QPushButton:focus {{ border: 2px solid #0a6fc2; background: #dff1ff; }}
    QPushButton[kind="main"]:focus, QPushButton[hinted="true"]:focus {{ background: {GOLD}; border-color: #0a6fc2; }}
    QScrollBar {{ background: #e9dfc4; width: {px(10)}; height: {px(10)}; border: none; }}
    QScrollBar::handle {{ background: #a3946f; border-radius: {px(5)}; min-height: {px(24)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QPushButton:disabled {{ color: #9a9178; background: #ece4cd; border-color: #ddd3b6; }}
    #prompts QPushButton:disabled {{ color: #7f8a80; background: rgba(255, 255, 255, 22); border-color: transparent; }}
    """
