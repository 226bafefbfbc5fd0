"""Each player's total in figures large enough to read across a table, with the dealer marked."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from prefgui.game.totals import running_totals, score_text
from prefgui.records import Record
from prefgui.rules import Account, Book, Message
from prefgui.ui.common import style, theme
from prefgui.ui.common.painted_text import CENTRE, TextColours, draw_text
from prefgui.words import Words
from prefgui.words.scores import ACCOUNTS, POT


class Tile(NamedTuple):
    name: str
    total: str
    detail: str = ""
    badge: str = ""  # for the dealer, or at the end the winner


def tiles(record: Record, dealer: int, words: Words) -> list[Tile]:
    """One for each player, and one for the pot until it is shared out."""
    match, found = record.match, []
    rules, standing = match.rules, match.standing
    totals = match.results if record.over else running_totals(match)
    best = max(totals[seat] for seat in rules.live_seats)
    accounts = {
        Book.PULYA: {Account.PULYA: standing.pulya, Account.GORA: standing.gora},
        Book.BULE: {Account.BULE: standing.bule, **({Account.MARKS: standing.marks} if any(standing.marks) else {})},
    }.get(rules.book, {})
    for seat in rules.live_seats:
        detail = " · ".join(
            f"{words(ACCOUNTS[account])} {words.number(own[seat])}" for account, own in accounts.items()
        )
        marked = totals[seat] == best if record.over else seat == dealer
        badge = words(Message("Winner") if record.over else Message("Dealer")) if marked else ""
        found.append(Tile(words.name(seat), score_text(totals[seat], words), detail, badge))
    if rules.has_pot and not record.over:
        found.append(Tile(words(POT), words.number(standing.pot)))
    return found


class TotalsBoard(QWidget):
    """The tiles stand side by side in a wide board, and one above another in a tall one."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []

    def show_tiles(self, shown: list[Tile]) -> None:
        self.tiles = shown
        self.setAccessibleDescription("; ".join(", ".join(filter(None, tile)) for tile in shown))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(130, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        wide, gap, count = self.width() > self.height(), 6, max(1, len(self.tiles))
        step = ((self.width() if wide else self.height()) + gap) / count
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, tile in enumerate(self.tiles):
                across = QRectF(place * step, 0, step - gap, self.height())
                down = QRectF(0, place * step, self.width(), step - gap)
                self._paint_tile(painter, (across if wide else down).adjusted(1.5, 1.5, -1.5, -1.5), tile)

    def _paint_tile(self, painter: QPainter, box: QRectF, tile: Tile) -> None:
        colours, inks = theme.colours(), TextColours.of(self.palette())
        unit = min(box.height() / (6.9 if tile.detail else 5.9), box.width() / 8.2)
        painter.setPen(QPen(QColor(colours.accent if tile.badge else colours.line), 3 if tile.badge else 1))
        painter.setBrush(QColor(colours.field))
        painter.drawRoundedRect(box, 7, 7)
        top = box.center().y() - unit * (3.35 if tile.detail else 2.85)

        def line(height: float) -> QRectF:
            nonlocal top
            top += height * unit
            return QRectF(box.left() + 5, top - height * unit, box.width() - 10, height * unit)

        badge = line(1.15)
        if tile.badge:
            painter.setFont(font := style.font(unit * 0.8, bold=True))
            width = min(badge.width(), painter.fontMetrics().horizontalAdvance(tile.badge) + unit * 1.4)
            badge = QRectF(box.center().x() - width / 2, box.top(), width, badge.height())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent))
            painter.drawRoundedRect(badge, 4, 4)
            draw_text(painter, badge, tile.badge, font, QColor(colours.on_accent), CENTRE, shrink=True)
        draw_text(painter, line(1.5), tile.name, style.font(unit * 1.2, True, serif=True), inks.text, CENTRE, True)
        ink = inks.for_sign(tile.total) if tile.total[0] in "+−" else inks.text
        draw_text(painter, line(2.7), tile.total, style.font(unit * 2.3, bold=True), ink, CENTRE, shrink=True)
        draw_text(painter, line(1.15), tile.detail, style.font(unit * 0.88), inks.text, CENTRE, shrink=True)
