"""A finished deal with all that judging it needs, small enough to send to a worker."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime

from prefgui.bots.reputations import with_reputations
from prefgui.game.game import Game
from prefgui.game.practice.people import Person, people_at
from prefgui.records import Player, Record
from prefgui.records.notation import spell_cards
from prefgui.rules import Deal, Match, Settled


@dataclass(frozen=True)
class PlayedDeal:
    settled: Settled
    index: int
    chosen: int  # the moves that the players chose themselves
    players: tuple[Player, ...]
    seated: dict[int, Person]  # the people of the match
    date: str  # of the match
    first_seed: int  # that the computer players had at its first move
    counts: bool  # towards progress
    hinted: frozenset[int] = frozenset()  # the moves that followed a hint

    @staticmethod
    def of(record: Record, index: int) -> "PlayedDeal":
        """A deal in which a move was taken back does not count."""
        match, settled = record.match, record.match.settled[index]
        up_to_it = Match(match.rules, settled.standing, match.settled[: index + 1])
        seed = Game(replace(record, match=up_to_it, number=record.number or 0)).seed - len(settled.deal.table.history)
        counts, chosen, hinted = index not in record.assisted, record.chosen_moves(index), record.hinted_moves(index)
        return PlayedDeal(settled, index, chosen, record.players, people_at(record), record.date, seed, counts, hinted)

    @property
    def as_known(self) -> Deal:
        return with_reputations(self.settled.deal, self.players)

    def hints_followed(self, seat: int) -> int:
        positions = self.settled.deal.positions() if self.hinted else []
        return sum(positions[place].table.decider == seat for place in self.hinted)

    @property
    def people(self) -> dict[int, Person]:
        """Those who made a move, by seat. In a deal without cards there is nobody to judge."""
        deal = self.settled.deal
        moved = {act.seat for act in deal.table.history if deal.has_cards}
        return {seat: person for seat, person in self.seated.items() if seat in moved}

    @property
    def key(self) -> str:
        """The moves are no part of it, so only the first time that these cards are played counts."""
        cards = self.settled.deal.as_dealt
        piles = [spell_cards(pile) for pile in (*cards.hands, cards.talon)]
        return hashlib.sha256(ascii((self.date, self.index, piles)).encode()).hexdigest()[:16]

    @property
    def began(self) -> float:
        """A match without a date counts as the oldest."""
        try:
            return datetime.fromisoformat(self.date).timestamp()
        except (ValueError, OverflowError, OSError):
            return 0
