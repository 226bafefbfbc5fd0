"""For those who catch a misère: the cards that the declarer may hold, two of which can be marked as the discard."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from prefgui.rules import Card, Hand, Message, Phase, View
from prefgui.rules.voids import ruled_out
from prefgui.ui.common import style
from prefgui.ui.common.widgets import discard, tooltip
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.geometry import Side, TableGeometry
from prefgui.ui.table.sorting import in_suit_order
from prefgui.words import Words

_CAPTION = 18  # its height, in label units
_ROW_STEP = 0.34  # the least, as a part of a card's height


def possible_cards(view: View) -> Hand:
    """The declarer's hand and discard together, while a misère is played against open cards; else nothing."""
    table = view.table
    if table.phase is not Phase.PLAY or table.declarer is None or not (table.contract and table.contract.misere):
        return ()
    hidden = [seat for seat in table.active if view.hands[seat] is None]
    return in_suit_order(view.unseen) if hidden == [table.declarer] else ()


class PossibleCard(QAbstractButton):
    def __init__(self, parent: "PossibleCards", art: CardArt, card: Card) -> None:
        super().__init__(parent)
        self._art, self.card, self._all = art, card, parent
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # together they are one stop for Tab, which the table provides

    def paintEvent(self, event: QPaintEvent) -> None:
        height, body = self.height(), QRectF(self.rect())
        face, edge, corner = self._art.face(self.card, height), CardArt.margin(height), height * 0.06
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(body.adjusted(-edge, -edge, edge, edge), face, face.rect())
            painter.setPen(QPen(QColor(style.FOCUS), 4) if self.hasFocus() else QPen(QColor(style.FADED_INK), 1))
            painter.setBrush(QColor(12, 26, 18, 140 if self.isChecked() else 0))
            painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
            if self.isChecked():
                painter.setPen(QPen(QColor(style.GOLD), 2))
                painter.drawLine(2, round(height * 0.3), round(height * 0.3), 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = (event.key() == Qt.Key.Key_Right) - (event.key() == Qt.Key.Key_Left)
        if step:
            cards = list(self._all.buttons.values())
            cards[(cards.index(self) + step) % len(cards)].setFocus(Qt.FocusReason.TabFocusReason)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class PossibleCards(QWidget):
    """A card that the play has shown to be in the discard is marked for good."""

    def __init__(self, table: QWidget, art: CardArt) -> None:
        super().__init__(table)
        self._art, self._table, self._caption, self._unit = art, table, "", 1.0
        self._align = Qt.AlignmentFlag.AlignLeft
        self.buttons: dict[Card, PossibleCard] = {}
        self._supposed: list[Card] = []
        self._known: list[Card] = []
        art.changed.connect(self.update)
        self.hide()

    @property
    def marked(self) -> list[Card]:
        return list(dict.fromkeys([*self._known, *self._supposed]))[:2]

    @property
    def stops(self) -> list[QWidget]:
        buttons: list[QWidget] = [*self.buttons.values()]
        return [button for button in buttons if button.hasFocus()] or buttons[:1]

    def present(self, view: View, geometry: TableGeometry, words: Words) -> None:
        table, cards = view.table, possible_cards(view)
        if not (table.phase is Phase.PLAY and table.contract and table.contract.misere):
            self._supposed = []
        seat = _free_seat(view, geometry) if cards else None
        self._keep_only(() if seat is None else cards)
        self.setVisible(seat is not None)
        if seat is None or table.declarer is None:
            return
        lacking, played = ruled_out(table)[table.declarer], {each.card for each in table.played}
        self._known = [card for card in cards if lacking >> card & 1]
        self._supposed = [card for card in self._supposed if card not in played]
        self._caption = words(Message("Declarer’s hand and discard"))
        self.setAccessibleName(words(Message("The declarer’s possible cards")))
        for card, button in self.buttons.items():
            how = words(Message("Certainly laid away") if card in self._known else Message("Mark as laid away"))
            button.setAccessibleName(words.of(card))
            button.setAccessibleDescription(how)
            button.setToolTip(tooltip(how))
        self._lay_out(geometry, seat, below_strip=bool(table.won[seat]) or table.rules.has_pot)
        self._show_marks()

    def _keep_only(self, cards: Hand) -> None:
        earlier, self.buttons = self.buttons, {}
        for card in cards:
            self.buttons[card] = earlier.pop(card) if card in earlier else self._new_button(card)
        for button in earlier.values():
            if button.hasFocus():
                self._table.setFocus()
            button.setAccessibleName("")
            discard(button)

    def _new_button(self, card: Card) -> PossibleCard:
        button = PossibleCard(self, self._art, card)
        button.clicked.connect(partial(self._toggle, card))
        button.show()
        return button

    def _toggle(self, card: Card) -> None:
        """A third mark replaces the oldest."""
        others = [each for each in self._supposed if each != card]
        self._supposed = others if card in self.marked else [card, *others][:2]
        self._show_marks()

    def _show_marks(self) -> None:
        for card, button in self.buttons.items():
            button.setChecked(card in self.marked)

    def _lay_out(self, geometry: TableGeometry, seat: int, below_strip: bool) -> None:
        """Under the seat's plate: a suit to a row, or two where there is little room."""
        strip, self._unit = geometry.strip(seat), geometry.label_unit
        top, caption = strip.bottom() if below_strip else strip.top(), _CAPTION * self._unit
        floor = geometry.strip(geometry.facing) if geometry.shared else geometry.plate(geometry.facing)
        room = min(floor.top(), geometry.hand_top) - top - caption - 4
        suits = list(dict.fromkeys(card.suit for card in self.buttons))
        roomy = geometry.open_height * (1 + _ROW_STEP * (len(suits) - 1)) <= room
        size, abreast = (geometry.open_height, 1) if roomy else (geometry.back_height, 2)
        rows = [suits[at : at + abreast] for at in range(0, len(suits), abreast)]
        width, down = (
            round(size * ASPECT),
            max(size * _ROW_STEP, min(size * 0.68, (room - size) / max(1, len(rows) - 1))),
        )
        from_right = geometry.side(seat) is Side.RIGHT
        self._align = Qt.AlignmentFlag.AlignRight if from_right else Qt.AlignmentFlag.AlignLeft
        for row, in_row in enumerate(rows):
            cards = [card for card in self.buttons if card.suit in in_row]
            gap = width * 0.6  # between two suits
            free = strip.width() - width - gap * (len(in_row) - 1)
            step = min(width * 0.52, free / max(1, len(cards) - 1))
            left = free - step * (len(cards) - 1) if from_right else 0
            for column, card in enumerate(cards):
                x = left + column * step + gap * in_row.index(card.suit)
                self.buttons[card].setGeometry(round(x), round(caption + row * down), width, size)
                self.buttons[card].raise_()
        self.setGeometry(QRectF(strip.left(), top, strip.width(), caption + size + down * (len(rows) - 1) + 1).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(style.font(12 * self._unit))
            painter.setPen(QColor(style.MUTED))
            text = painter.fontMetrics().elidedText(self._caption, Qt.TextElideMode.ElideRight, self.width())
            line = QRect(0, 0, self.width(), round(_CAPTION * self._unit))
            painter.drawText(line, self._align | Qt.AlignmentFlag.AlignVCenter, text)


def _free_seat(view: View, geometry: TableGeometry) -> int | None:
    """A seat at the side with room under its plate: the declarer's, if that is one."""
    table = view.table
    seats = (seat for seat in (table.declarer, table.dealer, geometry.front) if seat is not None)
    at_the_side = (seat for seat in seats if geometry.side(seat) in (Side.LEFT, Side.RIGHT))
    return next((seat for seat in at_the_side if seat not in geometry.open_seats), None)
