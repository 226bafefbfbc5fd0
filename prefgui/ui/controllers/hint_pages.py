"""The pages of a hint in the coach's column: the move, why, and why not another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from prefgui.bots.advice import Advice
from prefgui.coach.explanation import Explanation
from prefgui.coach.hints import Hint
from prefgui.coach.plan import Plan
from prefgui.rules import Card, Discard, Message, Move, Phase, View
from prefgui.ui.common.linked_label import linked_label
from prefgui.ui.common.widgets import Button, label
from prefgui.ui.controllers.chance_words import chance_sentence, has_goal, odds
from prefgui.ui.table.coach_parts import CardOption, ChanceBar, group_widget, section
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.view import TableView
from prefgui.words.calls import spoken

_CARDS_IN_A_ROW = 4


def plan_widgets(plan: Plan, table: TableView) -> list[QWidget]:
    words = table.words
    parts = [section(Message("Your plan"), words), linked_label(words(plan.aim), words)]
    danger = [linked_label(words(plan.danger), words)] if plan.danger else []
    return [*parts, *(group_widget(group, table.art, words) for group in plan.groups), *danger]


class HintPages:
    def __init__(
        self,
        table: TableView,
        view: View,
        advice: Advice,
        ask_about: Callable[[Move], None],
        demonstrate: Callable[[Card], None],
    ) -> None:
        """`ask_about` has a move explained, and `demonstrate` shows what goes wrong with a card."""
        self._table, self._view, self._advice = table, view, advice
        self._ask_about, self._demonstrate = ask_about, demonstrate
        self._explanation = advice.explanation if isinstance(advice, Hint) else None

    def show_hint(self) -> None:
        advice, words = self._advice, self._table.words
        reason = words(advice.reason or Message("This is the coach’s choice."))
        explained = self._explanation is not None and bool(advice.values)
        note = (
            reason if explained else words(Message("{move!c}. {reason}", move=self._spoken(advice.move), reason=reason))
        )
        plan = advice.plan if isinstance(advice, Hint) else None
        details = [*self._chance(self._explanation), *(plan_widgets(plan, self._table) if plan else [])]
        why = [Choice(words(Message("Why?")), partial(self._ask_about, advice.move))] if explained else []
        self._say(note, [*why, *self._why_not()], details)

    def show_explanation(self, said: Explanation) -> None:
        words, advised = self._table.words, said.move == self._advice.move
        details: list[QWidget] = []
        applied = None if said.principle is said.departure else said.principle
        for heading, principle in (Message("The principle"), applied), (Message("It departs from"), said.departure):
            if principle:
                details += [section(heading, words), linked_label("", words, principle)]
        other = Message("The alternative") if advised else Message("The better move")
        for heading, text in (
            (Message("The count"), said.count),
            (Message("The odds"), said.odds),
            (other, said.comparison),
        ):
            if text:
                details += [section(heading, words), linked_label(words(text), words)]
        wrong = said.rival if advised else None if said.close else said.move
        replies = [Choice(words(Message("Back")), self.show_hint), *self._why_not()]
        if isinstance(wrong, Card) and self._advice.values and not self._table.look_input.holding:
            replies.insert(0, Choice(words(Message("Show what goes wrong")), partial(self._demonstrate, wrong)))
        self._say(words(said.reason), replies, details, also=(said.count, said.odds, said.comparison))

    def move_with(self, card: Card) -> Move | None:
        """The move that a question about this card means: to play it, or to lay it away with the best second card."""
        picked, values = self._table.card_scene.picked, self._advice.values
        if self._view.table.phase is not Phase.EXCHANGE:
            return card if card in self._view.legal else None
        if len(picked) == 2 and card in picked:
            return Discard.of(*picked)
        discards = [move for move in self._view.legal if isinstance(move, Discard) and card in move.cards]
        return max(discards, key=lambda move: (move == self._advice.move, values.get(move, -1e9)), default=None)

    def _why_not(self) -> list[Choice]:
        choosing = len(self._view.legal) > 1 and self._advice.values
        return [Choice(self._table.words(Message("Why not…?")), self._show_choices)] if choosing else []

    def _show_choices(self) -> None:
        table, words, options = self._table, self._table.words, QWidget()
        grid = QGridLayout(options)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        cards = [card for card in table.hand_input.buttons if card in self._view.hand and self.move_with(card)]
        for place, card in enumerate(cards):
            button = CardOption(card, partial(self._ask_about_card, card), table.art, words)
            grid.addWidget(button, *divmod(place, _CARDS_IN_A_ROW))
        calls = [move for move in self._view.legal if not isinstance(move, Card | Discard)]
        for row, move in enumerate((move for move in calls if move != self._advice.move), grid.rowCount()):
            text = words(Message("{move!c}", move=self._spoken(move)))
            grid.addWidget(Button(text, partial(self._ask_about, move)), row, 0, 1, _CARDS_IN_A_ROW)
        tip = label(words(Message("You can also right-click a card or a call, or press ? on it.")), "faded", wrap=True)
        replies = [Choice(words(Message("Back")), self.show_hint), Choice(words(Message("All moves")), self._compare)]
        self._say(words(Message("Which would you ask about?")), replies, [options, tip])

    def _ask_about_card(self, card: Card) -> None:
        if move := self.move_with(card):
            self._ask_about(move)

    def _chance(self, said: Explanation | None) -> list[QWidget]:
        if said is None or said.chance is None or not has_goal(self._view, said.move):
            return []
        text = self._table.words(chance_sentence(self._view, said.move, said.chance))
        return [ChanceBar(said.chance), label(text, "faded", wrap=True)]

    def _spoken(self, move: Move) -> Message:
        return spoken(move, self._view.rules, self._view.table.history)

    def _say(
        self, note: str, replies: list[Choice], details: list[QWidget], also: tuple[Message | None, ...] = ()
    ) -> None:
        table = self._table
        within = table.by_keyboard and any(button.hasFocus() for button in table.coach.buttons)
        table.coach.say(note, replies, details, paired=True)
        table.announce(note, *(each for each in also if each))
        if within and table.coach.buttons:
            table.coach.buttons[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _compare(self) -> None:
        advice, words, grid = self._advice, self._table.words, QGridLayout()
        panel = Panel(words(Message("What each move is worth")), passing=True)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        chances = {move: chance for move, chance in advice.chances.items() if has_goal(self._view, move)}
        if (said := self._explanation) and said.chance is not None and said.move in chances:
            chances[said.move] = said.chance
        rows = [("", words(Message("Expected gain")), words(Message("Chance")) if chances else "", "faded")]
        for move in sorted(advice.values, key=lambda move: (-advice.values[move], move != advice.move)):
            chance = words(odds(move, chances[move])) if move in chances else ""
            value = words.number(advice.values[move], signed=True, places=1)
            rows.append((words(Message("{move!c}", move=move)), value, chance, "strong" if move == advice.move else ""))
        for row, (*cells, kind) in enumerate(rows):
            for column, cell in enumerate(cells):
                align = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(label(cell, kind), row, column, align)
        panel.body.addLayout(grid)
        panel.add_button(words(Message("Close")), panel.dismissed.emit, main=True)
        self._table.show_panel(panel)
