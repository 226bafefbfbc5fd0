"""Whose practice it is."""

from typing import Any, NamedTuple

from prefgui.game.practice.entry_file import number, typed
from prefgui.records import Record


class Person(NamedTuple):
    """As in the statistics: known by name, and without one by the seat, unless the only person at the table."""

    name: str = ""
    seat: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "seat": self.seat}

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Person":
        seat = stored["seat"]
        return Person(typed(stored["name"], str), None if seat is None else typed(number(seat, 0), int))


def people_at(record: Record) -> dict[int, Person]:
    """By seat."""
    names = {seat: record.players[seat].name for seat in record.match.rules.live_seats if not record.players[seat].bot}
    return {seat: Person(name, None if name or len(names) == 1 else seat) for seat, name in names.items()}
