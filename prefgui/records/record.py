"""A match with what is known about it."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from prefgui.rules import Match, Message, Refusal

FORMAT = 2  # the highest that is read
MOST_BYTES = 10_000_000
TOO_LARGE = Message("the file is larger than 10 MB, the limit for a record")


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    bot: str = ""  # the level; empty for a person
    temperament: str = ""  # a computer player's: "careful", "bold" or empty


@dataclass(frozen=True, slots=True)
class Record:
    match: Match
    players: tuple[Player, ...]
    number: int | None = None  # the seed from which the cards are dealt
    date: str = ""  # ISO 8601: when the match began
    stopped: bool = False  # the players ended it early
    assisted: frozenset[int] = frozenset()  # deals, counted from 0, in which a move was taken back
    played_out: tuple[tuple[int, int], ...] = ()  # a deal, and its moves before the rest were played automatically
    notes: tuple[tuple[str, str], ...] = ()  # header keys that we do not know
    warnings: tuple[Message, ...] = field(default=(), compare=False)  # what the reader guessed or left out
    real_table: bool = False  # the score of a table that plays with real cards
    last_lap_at: str = ""  # ISO 8601: when a timed match enters its last lap
    hinted: frozenset[tuple[int, int]] = frozenset()  # a deal and a move in it, both from 0, that followed a hint

    @staticmethod
    def of(match: Match) -> "Record":
        return Record(match, (Player(),) * match.rules.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def chosen_moves(self, index: int) -> int:
        """How many of a deal's moves the players chose themselves."""
        return dict(self.played_out).get(index, len(self.match.deals[index].moves))

    def hinted_moves(self, index: int) -> frozenset[int]:
        """Those of a deal's moves, counted from 0, that a hint had just advised."""
        return frozenset(place for deal, place in self.hinted if deal == index)

    def time_is_up(self, now: datetime) -> bool:
        """Whether this is a timed match whose time has come. A time without a zone is local."""
        return bool(self.last_lap_at) and now.timestamp() >= datetime.fromisoformat(self.last_lap_at).timestamp()

    @property
    def over(self) -> bool:
        return self.match.over or self.stopped


class BadRecord(Refusal):
    """A record that cannot be read, or that breaks a rule. The reason names the line."""

    def __init__(self, cause: Message, line: int = 0, names: tuple[str, ...] = ()) -> None:
        super().__init__(at_line(line, cause))
        self.cause, self.line, self.names = cause, line, names


@contextmanager
def errors_at(line: int, names: tuple[str, ...] = ()) -> Iterator[None]:
    """Turns a refusal into a `BadRecord` at this line, unless it is one already."""
    try:
        yield
    except BadRecord:
        raise
    except Refusal as refusal:
        raise BadRecord(refusal.reason, line, names) from refusal


def at_line(line: int, cause: Message) -> Message:
    """Line 0 stands for the whole file."""
    return Message("line {line}: {cause}", line=line, cause=cause) if line else cause


def tidy_name(name: str) -> str:
    """A name as a record can hold it: on one line, with no space around it."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in name).strip()
