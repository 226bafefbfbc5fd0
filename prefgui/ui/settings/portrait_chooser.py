"""A seat's portrait as a button, and the pop-up in which another is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from prefgui.bots.registry import TEMPERAMENTS
from prefgui.game.roster import PORTRAITS, TEMPERAMENT_OF
from prefgui.rules import Message
from prefgui.ui.common import theme
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.ui.table.portraits import portrait
from prefgui.words import Words

TITLES = {
    "lady": Message("Lady", context="portrait"),
    "grandmother": Message("Grandmother", context="portrait"),
    "teacher": Message("Schoolmistress", context="portrait"),
    "artist": Message("Artist", context="portrait of a woman"),
    "farmer": Message("Farmer", context="portrait of a woman"),
    "girl": Message("Girl", context="portrait"),
    "professor": Message("Professor", context="portrait"),
    "officer": Message("Officer", context="portrait"),
    "merchant": Message("Merchant", context="portrait"),
    "student": Message("Student", context="portrait"),
    "grandfather": Message("Grandfather", context="portrait"),
    "boy": Message("Boy", context="portrait"),
}
COLUMNS = 6
CAPTION = 104  # its width, in pixels
RING = 6  # the room around the picture, in pixels


def manner_of(portrait: str) -> Message:
    """How a computer player with this portrait plays."""
    temperament = TEMPERAMENT_OF.get(portrait)
    return TEMPERAMENTS[temperament].manner if temperament else Message("plays evenly")


def described(portrait: str, words: Words, for_bot: bool) -> str:
    title = words(TITLES[portrait])
    return f"{title}, {words(manner_of(portrait))}" if for_bot else title


class PortraitButton(Button):
    def __init__(self, action: Callable[[], object], side: int) -> None:
        super().__init__("", action)
        self.portrait, self.marked = "", False
        self.setAutoDefault(False)
        self.setFixedSize(side, side)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def present(self, name: str, title: str) -> None:
        self.portrait = name
        self.setAccessibleName(title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, disc = theme.colours(), QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(disc.topLeft(), portrait(self.portrait, disc.width(), self.devicePixelRatioF()))
            lit = self.marked or self.underMouse()
            painter.setPen(QPen(QColor(colours.accent if lit else colours.border), 4 if lit else 2))
            painter.drawEllipse(disc)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours.focus), 2))
                painter.drawEllipse(disc.adjusted(-4.5, -4.5, 4.5, 4.5))


class PortraitChooser(QDialog):
    chosen = Signal(str)

    def __init__(self, button: PortraitButton, words: Words, for_bot: bool) -> None:
        """It appears below `button`, or as near to that as the screen allows. A bot's shows the temperaments."""
        super().__init__(button.window(), Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(words(Message("Choose a portrait")))
        self.buttons = {name: PortraitButton(partial(self._choose, name), 84) for name in PORTRAITS}
        grid = QGridLayout(self)
        grid.setSpacing(2)
        for place, (name, each) in enumerate(self.buttons.items()):
            each.present(name, described(name, words, for_bot))
            each.setToolTip(tooltip(each.accessibleName()))
            each.marked = name == button.portrait
            each.installEventFilter(self)
            row, column = divmod(place, COLUMNS)
            grid.addWidget(each, 2 * row, column, Qt.AlignmentFlag.AlignHCenter)
            if for_bot:
                caption = label(words(manner_of(name)), "aside", wrap=True)
                caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                caption.setFixedWidth(CAPTION)
                grid.addWidget(caption, 2 * row + 1, column)
        self.buttons[button.portrait].setFocus()
        self._place_below(button)

    def _place_below(self, button: QWidget) -> None:
        size, room = self.sizeHint(), button.screen().availableGeometry()
        wanted = button.mapToGlobal(QPoint((button.width() - size.width()) // 2, button.height()))
        self.move(
            max(room.left(), min(wanted.x(), room.right() - size.width())),
            max(room.top(), min(wanted.y(), room.bottom() - size.height())),
        )

    def _choose(self, name: str) -> None:
        self.accept()
        self.chosen.emit(name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down go to the other row; a button would treat them as Left and Right."""
        pressed = isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and event.key()
        if isinstance(watched, PortraitButton) and pressed in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.buttons[PORTRAITS[(PORTRAITS.index(watched.portrait) + COLUMNS) % len(PORTRAITS)]].setFocus()
            return True
        return False
