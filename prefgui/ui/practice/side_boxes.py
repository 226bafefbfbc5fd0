"""The two boxes beside the skills: the exercises that wait, and the result against the expert's."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QVBoxLayout

from prefgui.game.practice.figures import FEWEST_DEALS, AgainstExpert, Figures
from prefgui.rules import VARIANTS, Message
from prefgui.ui.common import controls
from prefgui.ui.common.dates import date_text
from prefgui.ui.common.fields import aside, heading
from prefgui.ui.common.widgets import label
from prefgui.ui.practice.skills_box import set_main
from prefgui.ui.practice.trend_line import TrendLine
from prefgui.words import Words

FEWEST_FOR_A_LINE = 5  # deals


class _Box(QFrame):
    def __init__(self, words: Words, title: Message) -> None:
        super().__init__()
        self.setObjectName("box")
        self._words, self._column, self.text = words, QVBoxLayout(self), label(wrap=True)
        self._column.setContentsMargins(12, 8, 12, 10)
        self._column.setSpacing(4)
        top = heading(words(title), 1.1)
        top.setWordWrap(True)
        self._column.addWidget(top)


class ExercisesBox(_Box):
    def __init__(self, words: Words, begin: Callable[[], None]) -> None:
        super().__init__(words, Message("Your own mistakes"))
        self.button, self.learnt = controls.button(words, Message("Try them again"), begin), aside("")
        self._column.addWidget(self.text)
        row = controls.row(self.learnt, self.button)
        row.setStretch(0, 1)
        self._column.addLayout(row)

    def show_figures(self, figures: Figures) -> None:
        words = self._words
        if figures.due:
            text = Message("{n:# position waits|# positions wait} for a better move.", n=figures.due)
        elif figures.next_due:
            day = date_text(figures.next_due.isoformat(), words)
            text = Message("Nothing is due today. The next comes back on: {date}", date=day)
        else:
            text = Message("Each mistake from your matches comes back here, until you get it right.")
        self.text.setText(words(text))
        counts = Message("For later: {later} · Learnt: {learnt}", later=figures.later, learnt=figures.learnt)
        self.learnt.setText(words(counts) if figures.later or figures.learnt else "")
        self.button.setEnabled(bool(figures.due))
        self.button.setAccessibleDescription(self.text.text())
        set_main(self.button, bool(figures.due))


class ExpertBox(_Box):
    def __init__(self, words: Words) -> None:
        super().__init__(words, Message("Without the luck of the cards"))
        self.variants, self.trend, self.judgement = controls.combo(words(Message("Variant"))), TrendLine(), aside("")
        self._results: Sequence[AgainstExpert] = ()
        for part in (self.variants, self.text, self.judgement):
            self._column.addWidget(part)
        self._column.addWidget(self.trend, 1)
        self.variants.hide()
        self.variants.currentIndexChanged.connect(self._show_result)

    def show_figures(self, figures: Figures) -> None:
        self._results, chosen = figures.against_expert, self.variants.currentData()
        names = [each.variant for each in self._results]
        if names != [self.variants.itemData(place) for place in range(self.variants.count())]:
            with QSignalBlocker(self.variants):
                self.variants.clear()
                for name in names:
                    self.variants.addItem(self._words(VARIANTS[name].title), name)
                self.variants.setCurrentIndex(max(self.variants.findData(chosen), 0))
        self.variants.setVisible(len(names) > 1)
        self._show_result()

    def _show_result(self) -> None:
        words = self._words
        if not self._results:
            about = Message(
                "The expert replays each of your deals against the computer: from your seat, with your cards, "
                "against the same opponents. The two scores are compared here."
            )
            self.text.setText(words(about))
            self.judgement.clear()
            self.trend.show_values((), (0, 1), 0, "")
            return
        result = self._results[self.variants.currentIndex()]
        scores = Message(
            "In {n:# deal|# deals} you scored {own}. With your cards, against the same opponents, "
            "the expert scored {expert}.",
            n=result.deals,
            own=words.number(result.result, signed=True, places=1),
            expert=words.number(result.expert, signed=True, places=1),
        )
        self.text.setText(words(scores))
        self.judgement.setText(words(_judgement(result)))
        span = min(0, *result.running), max(0, *result.running)
        about = Message("How far you are ahead of the expert or behind, deal by deal")
        self.trend.show_values(
            result.running if result.deals >= FEWEST_FOR_A_LINE else (), span, 0, words(about), words(Message("Expert"))
        )


def _judgement(result: AgainstExpert) -> Message:
    if result.margin is None:
        return Message("It takes at least {n} deals to tell skill from chance.", n=FEWEST_DEALS)
    gap, margin = round(abs(result.gap), 1), round(result.margin, 1)
    if abs(result.gap) <= result.margin:
        return Message(
            "So far the difference may be chance: {gap} a deal, give or take {margin}.", gap=gap, margin=margin
        )
    if result.gap < 0:
        return Message("You are behind by {gap} a deal, give or take {margin}.", gap=gap, margin=margin)
    return Message("You are ahead by {gap} a deal, give or take {margin}.", gap=gap, margin=margin)
