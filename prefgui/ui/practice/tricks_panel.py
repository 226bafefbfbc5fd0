"""The tricks that were played before a question."""

from PySide6.QtWidgets import QGridLayout

from prefgui.rules import Message, View, Who
from prefgui.ui.common.widgets import label
from prefgui.ui.packs import CardArt
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.words import Words

TRICKS_IN_A_ROW = 5


def tricks_panel(view: View, art: CardArt, words: Words) -> Panel:
    panel, grid = Panel(words(Message("The tricks so far")), passing=True), QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(2)
    for place, trick in enumerate(view.table.tricks):
        row, column = divmod(place, TRICKS_IN_A_ROW)
        leader = trick.plays[0].seat
        led = Message("{talon!c}") if leader is None else Message("{who:You|#} led.", who=Who(leader))
        grid.addWidget(label(f"{place + 1}. {words(led)}", "faded", wrap=True), 3 * row, column)
        grid.addWidget(CardRow(art, words, [card for _, card in trick.plays], 92), 3 * row + 1, column)
        took = words(Message("{who:You|#} took it.", who=Who(trick.winner)))
        grid.addWidget(label(took, wrap=True), 3 * row + 2, column)
    grid.setColumnStretch(TRICKS_IN_A_ROW, 1)
    panel.body.addLayout(grid)
    panel.add_button(words(Message("Close")), panel.dismissed.emit, main=True)
    return panel
