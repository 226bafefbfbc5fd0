"""A person's mistakes as exercises that return at growing intervals, and their score in the drills."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Self

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.entry_file import EntryFile, number, typed
from prefgui.game.practice.people import Person

INTERVALS = (1, 3)  # days until an exercise returns after the first and the second right answer; the third ends it
TO_LEARN = len(INTERVALS) + 1


@dataclass(frozen=True)
class Exercise:
    person: Person
    record: str  # of one deal, up to and with the mistaken move
    due: date
    streak: int = 0  # right answers in a row
    misses: int = 0

    @property
    def key(self) -> object:
        return self.person, self.record

    @property
    def learnt(self) -> bool:
        return self.streak >= TO_LEARN

    def is_due(self, today: date) -> bool:
        """One that is further off than any interval was dated by a wrong clock, and is due too."""
        return not self.learnt and not 0 < (self.due - today).days <= max(INTERVALS)

    def answered(self, right: bool, today: date) -> "Exercise":
        """A wrong answer starts it afresh. A right one counts only when it is due, so only once a day."""
        if not right:
            return replace(self, due=today, streak=0, misses=self.misses + 1)
        if not self.is_due(today):
            return self
        wait = INTERVALS[min(self.streak, len(INTERVALS) - 1)]
        return replace(self, due=today + timedelta(wait), streak=self.streak + 1)

    def to_json(self) -> dict[str, Any]:
        state = {"due": self.due.isoformat(), "streak": self.streak, "misses": self.misses}
        return {**self.person.to_json(), **state, "record": self.record}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        counts = (int(number(stored[name], 0)) for name in ("streak", "misses"))
        return cls(Person.from_json(stored), typed(stored["record"], str), date.fromisoformat(stored["due"]), *counts)


@dataclass(frozen=True)
class DrillScore:
    person: Person
    skill: Skill
    right: int = 0
    asked: int = 0

    @property
    def key(self) -> object:
        return self.person, self.skill

    def to_json(self) -> dict[str, Any]:
        return {**self.person.to_json(), "skill": self.skill.value, "right": self.right, "asked": self.asked}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        right = int(number(stored["right"], 0))
        return cls(Person.from_json(stored), Skill(stored["skill"]), right, int(number(stored["asked"], right)))


def exercise_file() -> EntryFile[Exercise]:
    return EntryFile("exercises.json", Exercise)


def drill_file() -> EntryFile[DrillScore]:
    return EntryFile("drills.json", DrillScore)


def due(exercises: Iterable[Exercise], person: Person, today: date) -> list[Exercise]:
    """Those under way come first, then the latest mistakes."""
    ready = [each for each in exercises if each.person == person and each.is_due(today)][::-1]
    return sorted(ready, key=lambda each: not (each.streak or each.misses))
