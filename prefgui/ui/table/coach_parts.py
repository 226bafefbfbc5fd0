"""What the coach's column shows besides text: a plan's cards, a chance, and cards to ask about."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QWidget

from prefgui.coach.plan import Expectation, PlanGroup
from prefgui.rules import Card, Message
from prefgui.ui.common import theme
from prefgui.ui.common.widgets import Button, label
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.panel import CardRow
from prefgui.words import Words

CARD_HEIGHT, ROW_WIDTH = 58, 200  # on the 1024 x 640 table
_FEW = 3  # cards
_GOOD = (Expectation.SURE, Expectation.SURE_NOW, Expectation.SURE_LATER, Expectation.SAFE, Expectation.USEFUL)


def section(heading: Message, words: Words) -> QLabel:
    return label(words(heading), "section", wrap=True)


def group_widget(group: PlanGroup, art: CardArt, words: Words) -> QWidget:
    """The cards, with their heading beside them if they are few, and otherwise above."""
    widget, few = QWidget(), len(group.cards) <= _FEW
    room = (ROW_WIDTH / (CARD_HEIGHT * ASPECT) - 1) / max(len(group.cards) - 1, 1)
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight if few else QBoxLayout.Direction.BottomToTop, widget)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(5 if few else 0)
    layout.addWidget(CardRow(art, words, group.cards, CARD_HEIGHT, min(room, 0.6 if few else 1.06)))
    layout.addWidget(_GroupHeading(group, words), 1)
    return widget


class _GroupHeading(QLabel):
    def __init__(self, group: PlanGroup, words: Words) -> None:
        super().__init__()
        self._expectation = group.expectation
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(words(group.heading))
        self.setWordWrap(True)
        self.setProperty("kind", "faded")
        self._colour()
        theme.on_change(self._colour)

    def _colour(self) -> None:
        colours = theme.colours()
        others = {Expectation.DANGEROUS: colours.bad, Expectation.POSSIBLE: colours.faded_ink}
        colour = colours.good if self._expectation in _GOOD else others.get(self._expectation, colours.ink)
        self.setStyleSheet(f"color: {colour}; font-weight: bold")


class ChanceBar(QWidget):
    def __init__(self, chance: float) -> None:
        super().__init__()
        self._chance = chance
        self.setFixedHeight(7)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = theme.colours(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in (colours.line, 1.0), (colours.good, self._chance):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(0, 0, share * self.width(), self.height()), radius, radius)


class CardOption(Button):
    """A button that shows a card."""

    def __init__(self, card: Card, action: Callable[[], object], art: CardArt, words: Words) -> None:
        super().__init__("", action, "flat")
        self.card = card
        self.setAccessibleName(words.of(card))
        picture = CardRow(art, words, (card,), CARD_HEIGHT)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        picture.setAccessibleName("")
        frame = QHBoxLayout(self)
        frame.setContentsMargins(2, 2, 2, 2)
        frame.setSizeConstraint(QHBoxLayout.SizeConstraint.SetFixedSize)
        frame.addWidget(picture)
