"""The table's colours and lettering. The cloth and the wood are the same in the light and the dark theme."""

import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QRadialGradient

from prefgui.rules import Message
from prefgui.ui.common.theme import SERIF, Colours

GOLD, BRASS, FOCUS = "#f2c94c", "#d9b35c", "#7fd0ff"
PAPER, INK, FADED_INK = "#faf4e3", "#2a1e14", "#6b5b49"
CHALK, MUTED, ON_WOOD = "#fbf7ea", "#cfd6c8", "#cdbd9f"  # text on the cloth, and on the bar
WOOD, BAR, PLATE = "#40281a", "#1c130d", "#12211a"
GLASS = QColor(8, 14, 10, 170)
CLOTHS = {
    "green": ("#14602f", Message("Green baize")),
    "blue": ("#1d4a6e", Message("Danube blue")),
    "wine": ("#64212c", Message("Wine red")),
    "slate": ("#3b4248", Message("Slate grey")),
}


def font(pixels: float, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont()
    if serif:
        made.setFamilies(SERIF)
    made.setPixelSize(max(9, round(pixels)))
    made.setBold(bold)
    return made


@cache
def _weave() -> QImage:
    size, noise = 96, random.Random(1).randbytes(96 * 96)
    return QImage(bytes(byte // 14 for byte in noise), size, size, size, QImage.Format.Format_Alpha8).copy()


def cloth_colour(cloth: str) -> QColor:
    return QColor(CLOTHS.get(cloth, CLOTHS["green"])[0])


def paint_cloth(painter: QPainter, area: QRectF, cloth: str) -> None:
    colour = cloth_colour(cloth)
    light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.7)
    light.setColorAt(0, colour.lighter(122))
    light.setColorAt(0.6, colour)
    light.setColorAt(1, colour.darker(165))
    painter.fillRect(area, light)
    painter.fillRect(area, QBrush(_weave()))


def sheet(unit: float, paper: Colours) -> str:
    """For the real widgets that lie on the table. Panels and the coach's column are in the theme's colours."""

    def px(size: float) -> str:
        return f"{round(size * unit)}px"

    serif = ", ".join(f'"{family}"' for family in SERIF)
    return f"""
    #shade {{ background: rgba(0, 0, 0, 105); }}
    #panel, #column {{ background: {paper.paper}; border: 1px solid {paper.border}; border-radius: {px(12)}; }}
    QScrollArea, #page, #port {{ background: transparent; border: none; }}
    QLabel {{ color: {paper.ink}; font-size: {px(14)}; background: transparent; }}
    QLabel[kind="title"] {{ font-family: {serif}; font-size: {px(22)}; font-weight: bold; }}
    QLabel[kind="heading"] {{ font-family: {serif}; font-size: {px(17)}; font-weight: bold; }}
    QLabel[kind="section"] {{
        color: {paper.accent}; font-size: {px(13)}; font-weight: bold; padding-top: {px(8)}; qproperty-indent: 0;
    }}
    QLabel[kind="strong"] {{ font-weight: bold; }}
    QLabel[kind="faded"] {{ color: {paper.faded_ink}; font-size: {px(13)}; }}
    QLabel[kind="note"] {{ font-size: {px(15)}; }}
    QPushButton {{
        color: {paper.ink}; background: {paper.button}; border: 2px solid {paper.line}; border-radius: {px(7)};
        font-size: {px(14)}; padding: {px(4)} {px(12)}; outline: none;
    }}
    QPushButton[compact="true"] {{ padding: {px(2)} {px(7)}; }}
    QPushButton[tight="true"] {{ font-size: {px(13)}; padding: {px(2)} {px(2)}; }}
    QPushButton:hover {{ background: {paper.button_hover}; border-color: {paper.border}; }}
    QPushButton:pressed {{ background: {paper.tint}; }}
    QPushButton[kind="main"] {{
        color: {paper.on_accent}; background: {paper.accent}; border-color: {paper.accent}; font-weight: bold;
    }}
    QPushButton[kind="main"]:hover {{ border-color: {paper.ink}; }}
    QPushButton[kind="flat"] {{
        color: {paper.faded_ink}; background: none; border-color: transparent; font-size: {px(18)}; padding: 0 {px(6)};
    }}
    QPushButton[kind="flat"]:hover {{ background: {paper.tint}; }}
    QPushButton[done="true"] {{ color: {paper.good}; border-color: {paper.good}; }}
    QPushButton:focus, QPushButton[kind="main"]:focus {{ border-color: {paper.focus}; }}
    QPushButton:disabled {{ color: {paper.disabled_ink}; }}
    QScrollBar {{ background: {paper.tint}; width: {px(8)}; height: {px(8)}; border: none; margin: 0; }}
    QScrollBar::handle {{ background: {paper.border}; border-radius: {px(3)}; min-height: {px(24)}; margin: 0; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    #notice {{ background: #ffe9a8; border: 1px solid #8a6d1a; border-radius: {px(8)}; }}
    #notice QLabel {{ color: {INK}; }}
    #prompts {{ background: {PLATE}; border: 1px solid #33463b; border-radius: {px(12)}; }}
    #prompts QLabel {{ color: {CHALK}; }}
    #prompts QLabel[kind="faded"] {{ color: {MUTED}; }}
    #prompts QLabel[kind="refusal"] {{ color: {GOLD}; font-weight: bold; qproperty-alignment: AlignCenter; }}
    #prompts QPushButton, #notice QPushButton {{ color: {INK}; background: #f4ecd6; border-color: #f4ecd6; }}
    #prompts QPushButton:hover {{ background: #ffffff; border-color: {BRASS}; }}
    #prompts QPushButton[kind="main"] {{ background: {BRASS}; border-color: {BRASS}; }}
    #prompts QPushButton[hinted="true"] {{ background: {GOLD}; border: 2px dashed {INK}; }}
    #prompts QPushButton:pressed {{ background: {GOLD}; border-color: #ffffff; }}
    #prompts QPushButton:focus, #notice QPushButton:focus {{ background: #dff1ff; border: 2px solid #2f9bf0; }}
    #prompts QPushButton[hinted="true"]:focus {{ background: {GOLD}; }}
    #prompts QPushButton:disabled {{ color: #3d473f; background: #7f8c80; border-color: #7f8c80; }}
    QPushButton[kind="look"] {{
        color: {INK}; background: {BRASS}; border: 2px solid {PAPER}; border-radius: {px(14)};
        font-size: {px(16)}; font-weight: bold; padding: {px(8)} {px(22)};
    }}
    QPushButton[kind="look"]:focus {{ border-color: #2f9bf0; }}
    """
