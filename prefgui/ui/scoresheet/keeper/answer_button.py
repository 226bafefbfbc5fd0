"""A large button for one answer. Its text shrinks to fit, so that no name or language widens the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from prefgui.ui.common import style, theme
from prefgui.ui.common.painted_text import CENTRE, LEFT, draw_text
from prefgui.ui.common.widgets import Button
from prefgui.ui.packs.pictures import suit_sign
from prefgui.ui.scoresheet.keeper.wording import AnswerLabel

_FACE = theme.LIGHT  # in both themes, since black suit signs need a light ground


class AnswerButton(Button):
    def __init__(self, label: AnswerLabel, keys: str, german_suits: bool, action: Callable[[], object]) -> None:
        super().__init__(label.full_text, action)
        self.label, self.keys, self._german_suits = label, keys, german_suits
        self.marked = False  # as the former answer, or as one that the keys typed so far can lead to
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(40, round(self.fontMetrics().height() * 3.1))

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box, base = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1), self.fontInfo().pixelSize()
        face = _FACE.field if not colours.dark else _FACE.button
        face = style.GOLD if self.isDown() or self.marked else "#ffffff" if self.underMouse() else face
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.28)
            strong = self.hasFocus() or (self.underMouse() and self.isEnabled())
            edge = colours.focus if self.hasFocus() else colours.accent if strong else colours.border
            painter.setPen(QPen(QColor(edge), 2.5 if strong else 1))
            painter.setBrush(QColor(face))
            painter.drawRoundedRect(box, base * 0.45, base * 0.45)
            if self.keys != self.label.text and not (self.label.note and box.width() < 5 * base):
                corner = QRectF(box.left() + base * 0.3, box.top() + 1, box.width(), base * 0.95)
                draw_text(
                    painter, corner, self.keys.replace("-", "−"), style.font(base * 0.68), QColor(_FACE.faded_ink), LEFT
                )
            self._paint_label(painter, box.adjusted(3, 1, -3, -1), base)

    def _paint_label(self, painter: QPainter, area: QRectF, base: float) -> None:
        label = self.label
        if label.note:
            height = min(base * 1.15, area.height() * 0.42)
            below = QRectF(area.left(), area.center().y() + height * 0.2, area.width(), height)
            draw_text(painter, below, label.note, style.font(height * 0.75), QColor(_FACE.faded_ink), CENTRE, True)
            area = QRectF(area.left(), below.top() - height * 1.35, area.width(), height * 1.4)
        size = min(base * (1.55 if label.text.isdigit() else 1.15), area.height() * (0.8 if label.note else 0.62))
        sign = size * 1.05 if label.suit is not None else 0
        font = style.font(size, bold=True)
        width = min(QFontMetricsF(font).horizontalAdvance(label.text) + 4, area.width() - sign)
        text = QRectF(area.center().x() - (width + sign) / 2, area.top(), width, area.height())
        draw_text(painter, text, label.text, font, QColor(_FACE.ink), CENTRE, shrink=True)
        if label.suit is not None:
            picture = suit_sign(label.suit, round(sign * self.devicePixelRatioF()), self._german_suits, False)
            painter.drawImage(QRectF(text.right(), area.center().y() - sign / 2, sign, sign), picture)
