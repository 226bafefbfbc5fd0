"""A match being played: its record so far, whose seats are whose, and undo."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from prefgui.bots.reputations import with_reputations
from prefgui.records import Player, Record
from prefgui.rules import Deal, Match, Move, Phase, Rules, Table, View, shuffled
from prefgui.rules.match import Settled

HIGHEST_NUMBER = 999_999_999


def random_number() -> int:
    return secrets.randbelow(HIGHEST_NUMBER) + 1


class Progress(NamedTuple):
    """What a player would miss if a record were lost. The computer's moves since a person's last are not part of it."""

    settled: tuple[Settled, ...]
    moves: tuple[Move, ...]  # of the unfinished deal, up to a person's last
    stopped: bool

    @property
    def begun(self) -> bool:
        return bool(self.settled or self.moves)


def progress(record: Record) -> Progress:
    deal, moves = record.match.deal, tuple[Move, ...]()
    if deal:
        table = deal.table
        choosers = (table.played_by(act.seat) if act.phase is Phase.PLAY else act.seat for act in table.history)
        own = (count for count, seat in enumerate(choosers, 1) if not record.players[seat].bot)
        moves = deal.moves[: max(own, default=0)]
    return Progress(record.match.settled, moves, record.stopped)


class Game:
    """There is always a deal on the table. A `practice` game counts for nothing, and ends with that deal."""

    def __init__(self, record: Record, practice: bool = False) -> None:
        self.record = record if record.number is not None else replace(record, number=random_number())
        self.practice = practice
        self.mover: Callable[[Table], int | None] = lambda table: table.decider  # whose decision undo takes it for
        self._undone: list[Record] = []
        self._first_move = len(self.deal.moves) if practice and record.match.latest else 0
        if record.match.latest is None:
            self.deal_next()

    @staticmethod
    def new(rules: Rules, players: tuple[Player, ...], number: int | None = None, last_lap_at: str = "") -> "Game":
        date = datetime.now().astimezone().isoformat(timespec="seconds")
        return Game(Record(Match.start(rules), players, number, date, last_lap_at=last_lap_at))

    @staticmethod
    def practising(deal: Deal, players: tuple[Player, ...]) -> "Game":
        """Play on from a position, with no match at stake."""
        return Game(Record(Match(deal.table.rules, deal.table.standing, deal=deal), players), practice=True)

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def deal(self) -> Deal:
        deal = self.match.latest
        assert deal is not None
        return deal

    def view(self, seat: int | None) -> View:
        """What a seat knows of the deal, and of the players."""
        return with_reputations(self.deal, self.record.players).view(seat)

    @property
    def deal_index(self) -> int:
        return len(self.match.settled) - self.deal.finished

    @property
    def over(self) -> bool:
        return self.record.over or (self.practice and self.deal.finished)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.match.rules.live_seats if not self.record.players[seat].bot)

    @property
    def at_stake(self) -> bool:
        """Whether this is an unfinished match in which a person has played."""
        return bool(self.people) and progress(self.record).begun and not self.over and not self.practice

    @property
    def seed(self) -> int:
        """The random seed for bots and hints in this position. It is the same each time the position comes up."""
        return ((self.record.number or 0) * 1009 + self.deal_index) * 211 + len(self.deal.table.history)

    def play(self, move: Move, hinted: bool = False) -> None:
        """`hinted` says that a hint has advised the move. Raises `IllegalMove`."""
        place = self.deal_index, len(self.deal.table.history)
        self._set(self.match.apply(move))
        if hinted:
            self.record = replace(self.record, hinted=self.record.hinted | {place})
        self._undone.clear()

    def play_out(self, moves: Iterable[Move]) -> None:
        """Finish the deal with moves that nobody chose, as after a claim. The review does not judge them."""
        played_out = (*self.record.played_out, (self.deal_index, len(self.deal.moves)))
        for move in moves:
            self.play(move)
        self.record = replace(self.record, played_out=played_out)

    def agree(self, totals: Sequence[int], six_in_a_row: bool | None = None) -> None:
        """End the deal with every seat's final tricks as agreed. Raises `ImpossibleTricks`."""
        self._set(self.match.agree(totals, six_in_a_row))
        self._undone.clear()

    def check_time(self, now: datetime) -> bool:
        """Begin the last lap of a timed match if its time has come. True if that happened just now."""
        if self.over or self.match.last_deal or not self.record.time_is_up(now):
            return False
        self._set(self.match.with_last_lap())
        self._undone.clear()
        return True

    def deal_next(self) -> None:
        match, dealer = self.match, self.match.next_dealer
        cards = shuffled(self.record.number or 0, len(match.settled) + 1, match.rules.players, dealer)
        self._set(match.dealt(dealer, cards))
        self._undone.clear()

    def stop(self) -> None:
        """End the match after the deal just finished."""
        self.record = replace(self.record, stopped=True)
        self._undone.clear()

    def _last_decision(self) -> Deal | None:
        """The latest position of this deal in which a person chose. An agreement counts; a forced move does not."""
        if not self.deal.has_cards:
            return None
        if self.deal.table.agreed and self.people:
            return self.deal.positions()[-1]
        chosen = min(self.record.chosen_moves(self.deal_index) + 1, len(self.deal.moves))
        earlier = reversed(self.deal.positions()[self._first_move : chosen])
        return next((at for at in earlier if self.mover(at.table) in self.people and len(at.legal_moves()) > 1), None)

    @property
    def can_undo(self) -> bool:
        return not self.record.stopped and self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Back to a person's last decision in this deal, which is then marked as assisted."""
        position, index = self._last_decision(), self.deal_index
        if position is None:
            return
        self._undone.append(self.record)
        self._set(replace(self.match.before(index), deal=position))
        played_out = tuple(each for each in self.record.played_out if each[0] != index)
        hinted = frozenset(each for each in self.record.hinted if each < (index, len(position.table.history)))
        assisted = self.record.assisted | {index}
        self.record = replace(self.record, assisted=assisted, played_out=played_out, hinted=hinted)

    def redo(self) -> None:
        if self._undone:
            self.record = replace(self._undone.pop(), assisted=self.record.assisted)

    def _set(self, match: Match) -> None:
        self.record = replace(self.record, match=match)
