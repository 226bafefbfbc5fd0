"""Open-card puzzles. `puzzle` reads the collection; `solving` plays one out with the solver."""

from prefgui.coach.puzzles.goal import PuzzleGoal
from prefgui.coach.puzzles.puzzle import GRADES, Puzzle, collection

__all__ = ["GRADES", "Puzzle", "PuzzleGoal", "collection"]
