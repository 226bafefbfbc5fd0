"""Open-card puzzles. `puzzle` reads the collection; `solving` plays one out with the solver."""

from prefgui.coach.puzzles.goal import PuzzleGoal
from prefgui.coach.puzzles.puzzle import GRADES, Puzzle, collection

Goal = PuzzleGoal  # TRANSITIONAL
__all__ = ["GRADES", "Goal", "Puzzle", "PuzzleGoal", "collection"]
