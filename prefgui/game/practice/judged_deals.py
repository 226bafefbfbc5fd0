"""What is kept of each deal that a person has played: their decisions by skill, their result and the expert's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.entry_file import EntryFile, number, typed
from prefgui.game.practice.people import Person


class RightOutOf(NamedTuple):
    right: int = 0
    total: int = 0

    @property
    def share(self) -> float:
        return self.right / self.total

    def plus(self, other: "RightOutOf") -> "RightOutOf":
        return RightOutOf(self.right + other.right, self.total + other.total)


@dataclass(frozen=True)
class JudgedDeal:
    person: Person
    deal: str  # a hash of the match's date, the deal's number and its cards
    began: float  # the match, in seconds since 1970
    index: int  # of the deal in its match
    variant: str
    counts: Mapping[Skill, RightOutOf]
    result: float
    expert: float | None  # the expert's result from the same seat; None against other people, or after a hint

    @property
    def key(self) -> object:
        return self.person, self.deal

    def to_json(self) -> dict[str, Any]:
        about = {"deal": self.deal, "began": self.began, "index": self.index, "variant": self.variant}
        counts = {skill.value: list(count) for skill, count in self.counts.items()}
        return {**self.person.to_json(), **about, "counts": counts, "result": self.result, "expert": self.expert}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        counts = {
            Skill(skill): RightOutOf(int(number(right, 0)), int(number(total, right)))
            for skill, (right, total) in typed(stored["counts"], dict).items()
        }
        return cls(
            Person.from_json(stored),
            typed(stored["deal"], str),
            number(stored["began"]),
            int(number(stored["index"], 0)),
            typed(stored["variant"], str),
            counts,
            number(stored["result"]),
            None if stored["expert"] is None else number(stored["expert"]),
        )


def progress_file() -> EntryFile[JudgedDeal]:
    return EntryFile("progress.json", JudgedDeal)
