"""What the table is told about a game besides its view."""

from fractions import Fraction

from prefgui.game.game import Game
from prefgui.game.roster import portraits_of
from prefgui.game.settings import Settings
from prefgui.game.totals import running_totals
from prefgui.rules import Message, Settled
from prefgui.ui.table.context import DealContext, Payment


class ContextBuilder:
    """It remembers the totals, which in a long match take too long to add up at every move."""

    def __init__(self) -> None:
        self._settled: tuple[Settled, ...] | None = None
        self._totals: dict[int, tuple[Fraction, ...]] = {}  # by the number of deals

    def build(self, game: Game, title: Message | None, settings: Settings) -> DealContext:
        record, index, payment = game.record, game.deal_index, None
        portraits = portraits_of(record.players, settings)
        if game.practice:
            return DealContext(record.players, title=title or Message("Practice"), portraits=portraits)
        if game.deal.finished:
            settled = game.match.settled[index]
            payment = Payment(settled.entries, self._after(game, index + 1), settled.standing.pot)
        assisted = index in record.assisted
        return DealContext(record.players, index + 1, title, assisted, portraits, self._after(game, index), payment)

    def _after(self, game: Game, deals: int) -> tuple[Fraction, ...]:
        if game.match.settled is not self._settled or not self._settled:
            self._settled, self._totals = game.match.settled, {}
        if deals not in self._totals:
            self._totals[deals] = running_totals(game.match, deals)
        return self._totals[deals]
