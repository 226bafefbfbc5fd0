"""Accuracy by skill, each with its trend and its drill, and a word on the weakest."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from prefgui.coach.phrases import percent
from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.figures import FEWEST_DECISIONS, Accuracy, Figures
from prefgui.rules import Message
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside, heading
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.ui.practice.trend_line import TrendLine
from prefgui.words import Words

_COVERS = {
    Skill.BIDDING: Message("Whether to bid, and what to declare"),
    Skill.DISCARDING: Message("Which two cards to lay away"),
    Skill.DECLARING: Message("Bringing a contract home"),
    Skill.DEFENDING: Message("Whether to defend, and how"),
    Skill.MISERE: Message("Avoiding tricks, and forcing them on others"),
}


def set_main(button: Button, main: bool) -> None:
    button.setProperty("kind", "main" if main else "")
    button.style().unpolish(button)
    button.style().polish(button)


class SkillRow:
    def __init__(self, skill: Skill, words: Words, drill: Callable[[Skill], None]) -> None:
        self._words, self._covers, self._rule = words, _COVERS[skill], controls.divider()
        self.name, self.detail = heading(words(skill.title)), aside("")
        self.share, self.trend = heading("", 1.45), TrendLine()
        self.share.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.share.setMinimumWidth(self.share.fontMetrics().horizontalAdvance("100 %"))
        self.button = controls.button(words, Message("Practise"), partial(drill, skill))
        self.button.setAccessibleName(words(Message("Practise: {skill}", skill=skill.title)))

    def lay_into(self, grid: QGridLayout) -> None:
        row, lines = grid.rowCount(), QVBoxLayout()
        lines.setSpacing(0)
        lines.addWidget(self.name, 0, Qt.AlignmentFlag.AlignBottom)
        lines.addWidget(self.detail)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._rule, row, 0, 1, 4)
        grid.addLayout(lines, row + 1, 0)
        for column, part in enumerate((self.trend, self.share, self.button), 1):
            grid.addWidget(part, row + 1, column)

    def set_visible(self, visible: bool) -> None:
        for part in (self._rule, self.name, self.detail, self.trend, self.share, self.button):
            part.setVisible(visible)

    def show(self, accuracy: Accuracy, lowest: float, weakest: bool) -> None:
        """Every trend is drawn from `lowest` up to 100%, so that they can be compared."""
        words, (right, total), details = self._words, accuracy.recent, []
        if total:
            details.append(Message("{right} of {all} right", right=right, all=total))
        if accuracy.drills.total:
            details.append(Message("drills: {right} of {all}", right=accuracy.drills.right, all=accuracy.drills.total))
        self.detail.setText(" · ".join(map(words, details or [self._covers])))
        note = Message("A percentage needs {n} decisions.", n=FEWEST_DECISIONS)
        if accuracy.known:
            low, high = map(percent, accuracy.interval)
            note = Message("With this many decisions, it may really be from {low}% to {high}%.", low=low, high=high)
        self.share.setText(words(_percentage(accuracy.recent.share)) if accuracy.known else "")
        self.share.setToolTip(tooltip(words(note)))
        shares = [run.share for run in accuracy.trend]
        over_time = " → ".join(words(_percentage(share)) for share in shares) if len(shares) > 1 else ""
        self.trend.show_values(shares, (lowest, 1), lowest, over_time)
        self.button.setAccessibleDescription(" ".join((self.share.text(), self.detail.text(), words(note), over_time)))
        set_main(self.button, weakest)


class SkillsBox(QWidget):
    def __init__(self, words: Words, drilled: Sequence[Skill], drill: Callable[[Skill], None]) -> None:
        """A skill that is not `drilled` under the match's rules is shown only to someone who has used it."""
        super().__init__()
        self._words, self.advice = words, label(wrap=True)
        self.rows = {skill: SkillRow(skill, words, drill) for skill in Skill}
        self._grid = grid = QGridLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(heading(words(Message("Decisions without a mistake")), 1.2))
        column.addWidget(self.advice)
        column.addLayout(grid, 1)
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(0, 3)
        for skill, row in self.rows.items():
            row.lay_into(grid)
            if skill not in drilled:
                row.set_visible(False)
                row.button.setEnabled(False)
                row.button.setToolTip(tooltip(words(Message("The rules of this match have no misère or raspasy."))))

    def show_figures(self, figures: Figures) -> None:
        lowest = min((run.share for each in figures.skills.values() for run in each.trend), default=1)
        for skill, row in self.rows.items():
            row.set_visible(row.button.isEnabled() or bool(figures.skills[skill].recent.total))
            row.show(figures.skills[skill], min(0.5, max(lowest - 0.1, 0)), skill is figures.weakest)
        self._grid.setColumnStretch(1, 2 if any(len(each.trend) > 1 for each in figures.skills.values()) else 0)
        self.advice.setText(self._words(_advice(figures)))


def _percentage(share: float) -> Message:
    return Message("{n}%", n=percent(share))


def _advice(figures: Figures) -> Message:
    if not figures.deals:
        return Message("Play a few deals, and the coach will show where you stand. The drills are open already.")
    if figures.weakest is None:
        if sum(each.known for each in figures.skills.values()) > 1:
            return Message("No skill shows a weakness so far.")
        return Message("After {n:# deal|# deals} it is too early to name a weakest skill.", n=figures.deals)
    if figures.weakest_is_certain:
        return Message("Your weakest skill: {skill}.", skill=figures.weakest.title)
    return Message("Lowest so far, though that may be chance: {skill}.", skill=figures.weakest.title)
