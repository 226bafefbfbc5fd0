"""A puzzle is a record that stops in the play: the side to move is to make the contract, or to beat it.

The header key `theme` names the principle that it turns on, and `goal` asks for more than one trick against a misère.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from prefgui.coach.principles import Principle
from prefgui.coach.puzzles.goal import PuzzleGoal
from prefgui.places import RESOURCES
from prefgui.records import load
from prefgui.rules import Deal, Message, Who

FOLDER = RESOURCES / "puzzles"
GRADES = {
    "easy": Message("Easy", context="puzzles"),
    "medium": Message("Medium", context="puzzles"),
    "hard": Message("Hard", context="puzzles"),
    "master": Message("Whole deals"),
    "classic": Message("Classic misères"),
}
CLASSICS = {
    "classic-de-gaulle": Message("De Gaulle"),
    "classic-lasker": Message("Lasker"),
    "classic-kovalevskaya": Message("Kovalevskaya"),
}


@dataclass(frozen=True)
class Puzzle:
    key: str  # its file's name, which begins with the grade
    number: int
    deal: Deal
    goal: PuzzleGoal
    theme: Principle

    @property
    def grade(self) -> str:
        return self.key.partition("-")[0]

    @property
    def title(self) -> Message:
        return CLASSICS.get(self.key) or Message("Puzzle {number}", number=self.number)

    @property
    def kind(self) -> Message:
        if self.deal.table.exact:
            return Message("Make a misère") if self.goal.declaring else Message("Catch a misère")
        return Message("Make the contract") if self.goal.declaring else Message("Beat the contract")

    @property
    def terms(self) -> list[Message]:
        """What the player must know before the first card."""
        table, terms = self.deal.table, [Message("All hands lie face up.")]
        if len(self.goal.seats) > 1:
            terms.append(Message("You play both defenders’ cards."))
        elif not self.goal.declaring:
            terms.append(Message("{who}, your partner, makes no mistakes.", who=Who(table.partner(self.goal.seats[0]))))
        if table.rules.must_head:
            terms.append(Message("At this table everyone must head the trick if they can."))
        if table.trump and not table.rules.must_trump:
            terms.append(Message("At this table nobody has to trump."))
        return terms


def _read(path: Path, number: int) -> Puzzle:
    record = load(path)
    assert record.match.deal is not None
    deal, notes = record.match.deal, dict(record.notes)
    return Puzzle(path.stem, number, deal, PuzzleGoal.of(deal, int(notes.get("goal", 0))), Principle(notes["theme"]))


@cache
def collection() -> tuple[Puzzle, ...]:
    """Every puzzle, the easiest first."""
    made = [path for grade in GRADES for path in sorted(FOLDER.glob(f"{grade}-[0-9]*.pref"))]
    paths = [*made, *(FOLDER / f"{key}.pref" for key in CLASSICS)]
    return tuple(_read(path, number) for number, path in enumerate(paths, 1))
