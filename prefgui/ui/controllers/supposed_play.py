"""Playing out a supposed layout on the table, a trick at a time. The game itself is not touched."""

from collections.abc import Callable
from dataclasses import replace

from prefgui.coach.explanation import PlayedLine, Refutation
from prefgui.rules import Card, Message, View, Who
from prefgui.ui.common.linked_label import linked_label
from prefgui.ui.table.animation import PLAY, AnimationStep, Ease
from prefgui.ui.table.prompt_box import Choice
from prefgui.ui.table.spots import Moment
from prefgui.ui.table.view import TableView

_KEEPING = (AnimationStep(Moment.FULL_TRICK, PLAY),)
GATHERING = (
    AnimationStep(Moment.GATHERED, 150, Ease.InOutCubic, sound="gather"),
    AnimationStep(Moment.REST, 300, Ease.InOutCubic),
)


class SupposedPlay:
    def __init__(self, table: TableView, refutation: Refutation, seat: int | None, leave: Callable[[], None]) -> None:
        self._table, self._refutation, self._seat, self._leave = table, refutation, seat, leave
        self._line, self._deal = refutation.wrong, refutation.start
        self._played = 0  # of the line's cards
        self._tricks_wanted = 0  # of the deal

    def begin(self, line: PlayedLine) -> None:
        table = self._table
        self._line, self._deal, self._played = line, self._refutation.start, 0
        self._tricks_wanted = len(self._deal.table.tricks)
        table.present(self._view)
        table.coach.supposed_frame.mark(table.words(Message("Supposed cards, not the real ones")))
        table.mark(line.cards[:1])
        self._say()

    def cards_at_rest(self) -> None:
        """A finished trick stays on the cloth until the next is asked for."""
        scene = self._table.card_scene
        kept = scene.moment is Moment.FULL_TRICK
        if self._trick_is_over and self._played and not kept:  # the cards' flight was skipped
            scene.run_steps(self._view, _KEEPING)
        elif self._trick_is_over:
            self._say()
        elif kept:
            scene.run_steps(self._view, GATHERING)
        else:
            self._play_card()

    @property
    def _trick_is_over(self) -> bool:
        return self._deal.finished or len(self._deal.table.tricks) >= self._tricks_wanted

    def _play_card(self) -> None:
        self._deal = self._deal.apply(self._line.cards[self._played])
        self._played += 1
        self._table.animate(self._view)
        if self._trick_is_over:
            self._table.card_scene.run_steps(self._view, _KEEPING)
        self._say(quietly=True)

    @property
    def _view(self) -> View:
        """Nothing in it can be chosen."""
        return replace(self._deal.open_view(self._seat), legal=())

    def _next_trick(self) -> None:
        scene = self._table.card_scene
        if scene.busy:
            scene.skip()
        else:
            self._tricks_wanted += 1
            self.cards_at_rest()

    def _say(self, quietly: bool = False) -> None:
        table, words, refutation = self._table, self._table.words, self._refutation
        other = refutation.right if self._line is refutation.wrong else refutation.wrong
        over = self._deal.finished
        replies = [
            *([] if over else [Choice(words(Message("Next trick")), self._next_trick, main=True)]),
            Choice(words(Message("Try the other card")), lambda: self.begin(other)),
            Choice(words(Message("Back to the game")), self._leave, main=over),
        ]
        note = words(self._latest(self._line.cards[0]))
        outcomes = [
            linked_label(words(line.outcome), words, kind="strong" if line is self._line else "faded")
            for line in (refutation.wrong, refutation.right)
        ]
        table.coach.say(note, replies, outcomes)
        table.focus_if_by_keyboard()
        if not quietly:
            table.announce(note, *([self._line.outcome] if over or not self._played else []))

    def _latest(self, first: Card) -> Message:
        tricks = self._deal.table.tricks
        if len(tricks) == len(self._refutation.start.table.tricks):
            return Message(
                "Suppose the cards lie like this, which fits all that you have seen, and you play the {card}.",
                card=first,
            )
        card = next(card for seat, card in tricks[-1].plays if seat == tricks[-1].winner)
        return Message(
            "Trick {n}: {who:you win|# wins} it with the {card}.", n=len(tricks), who=Who(tricks[-1].winner), card=card
        )
