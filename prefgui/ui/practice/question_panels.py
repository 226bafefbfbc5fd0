"""The panels that go with a question: the tricks played before it, and the answer's explanation in full."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from prefgui.coach.explanation import Explanation
from prefgui.game.practice.tasks import Feedback, Task
from prefgui.rules import Message, View, Who
from prefgui.ui.common.linked_label import linked_label
from prefgui.ui.common.widgets import label
from prefgui.ui.packs import CardArt
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.words import Words
from prefgui.words.calls import spoken

TRICKS_IN_A_ROW = 5


def tricks(view: View, art: CardArt, words: Words) -> Panel:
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


def explanation(task: Task, feedback: Feedback, words: Words) -> Panel:
    panel, table = Panel(words(Message("Why?")), passing=True, width=620), task.question.deal.table
    best, chosen = feedback.best, feedback.chosen
    sections: list[tuple[Explanation, Sequence[Message | None]]] = [
        (best, (best.reason, best.count, best.odds, None if chosen else best.comparison))
    ]
    if chosen:
        sections.append((chosen, (chosen.reason, None if chosen.odds == best.odds else chosen.odds, chosen.comparison)))
    for each, parts in sections:
        panel.body.addWidget(
            label(words(Message("{move!c}", move=spoken(each.move, table.rules, table.history))), "section")
        )
        text = linked_label(
            " ".join(words(part) for part in parts if part), words, best.principle if each is best else None
        )
        panel.body.addWidget(text)
        if text.links:
            panel.stops.append(text)
    panel.add_button(words(Message("Close")), panel.dismissed.emit, main=True)
    return panel
