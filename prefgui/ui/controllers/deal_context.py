"""What the table is told about a game besides its view."""

from dataclasses import replace
from datetime import datetime
from fractions import Fraction

from prefgui.game.game import Game
from prefgui.game.roster import portraits_of
from prefgui.game.settings import Settings
from prefgui.game.totals import running_totals
from prefgui.rules import Message, Settled
from prefgui.rules.table import put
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
            if len(game.people) == 1 and "" in settings.bots:  # their own portrait, at whichever seat
                own = put(settings.portraits, game.people[0], settings.portraits[settings.bots.index("")])
                portraits = portraits_of(record.players, replace(settings, portraits=own))
            return DealContext(record.players, title=title or Message("Practice"), portraits=portraits)
        if game.deal.finished:
            settled = game.match.settled[index]
            payment = Payment(settled.entries, self._after(game, index + 1), settled.standing.pot)
        assisted = index in record.assisted
        totals, last_deal = self._after(game, index), game.match.last_deal
        at = f"{datetime.fromisoformat(record.last_lap_at):%H:%M}" if record.last_lap_at and not last_deal else ""
        return DealContext(record.players, index + 1, title, assisted, portraits, totals, payment, at, last_deal)

    def _after(self, game: Game, deals: int) -> tuple[Fraction, ...]:
        if game.match.settled is not self._settled or not self._settled:
            self._settled, self._totals = game.match.settled, {}
        if deals not in self._totals:
            self._totals[deals] = running_totals(game.match, deals)
        return self._totals[deals]
