"""The animation's last picture: how the deal ended, in a panel short enough never to scroll."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from prefgui.rules import Message, Settled
from prefgui.ui.common.widgets import label
from prefgui.ui.table.panel import Panel
from prefgui.words import Words, status
from prefgui.words.scores import headline


def result_panel(settled: Settled, words: Words) -> Panel:
    table, grid = settled.deal.table, QGridLayout()
    panel = Panel(words(headline(table)), width=520)
    grid.setHorizontalSpacing(24)
    grid.setVerticalSpacing(8)
    grid.setColumnStretch(1, 1)
    for seat, gain in enumerate(settled.changes):
        counted = any(table.won) and seat in table.playing
        tricks = words(Message("{n:# trick|# tricks}", n=table.won[seat])) if counted else ""
        grid.addWidget(label(words.name(seat), "strong"), seat, 0)
        grid.addWidget(label(words(status.role(table, seat))), seat, 1)
        grid.addWidget(label(tricks), seat, 2, Qt.AlignmentFlag.AlignRight)
        if seat in table.rules.live_seats:
            grid.addWidget(label(words.number(gain, True, 1), "title"), seat, 3, Qt.AlignmentFlag.AlignRight)
    panel.body.addLayout(grid)
    return panel
