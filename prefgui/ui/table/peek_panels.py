"""What a player may ask to see again. All of it comes from that player's view."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from prefgui.rules import Card, Hand, Message, View, Who
from prefgui.ui.common.widgets import label
from prefgui.ui.packs import CardArt
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.words import Words
from prefgui.words.calls import heard


def _peek(title: Message, words: Words) -> Panel:
    panel = Panel(words(title), passing=True, width=320)
    panel.add_button(words(Message("Close")), panel.dismissed.emit, main=True)
    return panel


def _add_cards(panel: Panel, groups: Iterable[tuple[str, Hand]], art: CardArt, words: Words) -> None:
    grid = QGridLayout()
    for column, (heading, cards) in enumerate(groups):
        grid.addWidget(CardRow(art, words, cards, 122, 1.05), 0, column, Qt.AlignmentFlag.AlignCenter)
        caption = label(heading, wrap=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        grid.addWidget(caption, 1, column)
    panel.body.addLayout(grid)


def last_trick(view: View, art: CardArt, words: Words) -> Panel:
    trick = view.table.tricks[-1]
    panel = _peek(Message("Last trick"), words)
    groups = (
        (words(Message("{talon!c}")) if seat is None else words.name(seat), (card,)) for seat, card in trick.plays
    )
    _add_cards(panel, groups, art, words)
    panel.body.addWidget(label(words(Message("{who:You|#} took it.", who=Who(trick.winner))), "strong", wrap=True))
    return panel


def auction(view: View, words: Words) -> Panel:
    """Every call of the deal, in a column for each seat."""
    table, panel, grid = view.table, _peek(Message("Auction and calls"), words), QGridLayout()
    grid.setHorizontalSpacing(24)
    dealer_spoke = table.dealer not in table.active and any(act.seat == table.dealer for act in table.history)
    speakers = (*table.bidders, *[table.dealer] * dealer_spoke)
    for column, seat in enumerate(speakers):
        grid.addWidget(label(words.name(seat), "strong"), 0, column)
    row, last_column = 0, len(speakers)
    for place, act in enumerate(table.history):
        if not isinstance(act.move, Card):
            column = speakers.index(act.seat)
            row, last_column = row + (column <= last_column), column
            call = label(words(heard(table, place)))
            call.setAccessibleName(f"{words.name(act.seat)}: {call.text()}")
            grid.addWidget(call, row, column)
    panel.body.addLayout(grid)
    return panel


def talon_and_discard(view: View, art: CardArt, words: Words) -> Panel:
    panel = _peek(Message("{talon!c} and discard"), words)
    groups = ((Message("{talon!c}"), view.talon), (Message("Laid away"), view.discard))
    _add_cards(panel, ((words(heading), cards) for heading, cards in groups if cards), art, words)
    return panel
