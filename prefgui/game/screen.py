"""Who is at the screen, and so which view it may show."""

from dataclasses import replace

from prefgui.game.game import Game
from prefgui.rules import Card, Phase, Table, View


class Screen:
    """A lone person always has it. Several take turns. With none, a spectator sees every card."""

    def __init__(self, game: Game, open_cards: bool = False, open_table: bool = False) -> None:
        """`open_cards` shows everything, as in a puzzle; `open_table` shows all hands at a shared screen."""
        self._game, self._open_cards, self.open_table = game, open_cards or not game.people, open_table
        self.viewer: int | None = None if self.shared else next(iter(game.people), None)
        self.facing = next(iter(game.people), 0)  # the seat at the bottom
        self.both_hands = False  # against a misère, a person plays the open hand of a computer partner too

    def catcher_with_bot(self, table: Table) -> int | None:
        """The person who plays against a misère and sees the hand of their partner, a computer player."""
        people = self._game.people
        if table.phase is not Phase.PLAY or not (table.contract and table.contract.misere):
            return None
        for seat in set(table.defenders).intersection(people):
            partner = table.partner(seat)
            if self._game.record.players[partner].bot and table.faced(partner, seat):
                return seat
        return None

    def mover_at(self, table: Table) -> int | None:
        """Who chooses the move that is due."""
        catcher = self.catcher_with_bot(table) if self.both_hands and table.turn in table.defenders else None
        return table.decider if catcher is None else catcher

    @property
    def mover(self) -> int | None:
        return self.mover_at(self._game.deal.table)

    def view_of(self, seat: int | None) -> View:
        """What a seat knows, with the moves that it is to choose from."""
        deal, view = self._game.deal, self._game.view(seat)
        return replace(view, legal=tuple(deal.legal_moves())) if deal.table.decider != seat == self.mover else view

    @property
    def shared(self) -> bool:
        return len(self._game.people) > 1

    @property
    def secret(self) -> bool:
        """People at this screen keep their hands from each other."""
        return self.shared and not self.open_table

    @property
    def view(self) -> View:
        """For the table to draw."""
        deal = self._game.deal
        if self._open_cards:
            return deal.open_view(self.viewer)
        view = self.view_of(self.viewer)
        return replace(view, hands=deal.cards.hands) if self.shared and self.open_table else view

    @property
    def own_view(self) -> View:
        """For the viewer's choices and hints, which at an open table too rest on what that seat would know."""
        return self.view if self._open_cards else self.view_of(self.viewer)

    @property
    def awaited(self) -> int | None:
        """The person who must come to the screen before play goes on."""
        mover = self.mover
        return mover if mover in self._game.people and mover != self.viewer else None

    def hides_nothing_of(self, person: int) -> bool:
        """Whether everyone may watch this person's turn."""
        own, public = self._game.deal.view(person), self._game.deal.view(None)
        return not self.secret or (own.hands, own.talon, own.discard) == (public.hands, public.talon, public.discard)

    def leave(self) -> None:
        """Hide the private cards of a shared screen."""
        if self.shared:
            self.viewer = None


def publicly_forced(view: View) -> bool:
    """Whether everyone knows that the seat to move has no choice, so that skipping its turn tells nothing."""
    table = view.table
    if len(view.legal) != 1 or table.turn is None:
        return False
    if isinstance(view.legal[0], Card):
        return view.counts[table.turn] == 1 or table.faced(table.turn, None)
    depends_on_aces = table.rules.no_aces or table.rules.aces_are_announced
    return not (table.phase is Phase.LAST_WORD and depends_on_aces)
