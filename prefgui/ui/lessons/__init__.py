"""The welcome, the lessons and the puzzles, all at the real table."""

from prefgui.ui.lessons.launcher import LessonLauncher
from prefgui.ui.lessons.services import LessonServices

__all__ = ["LessonLauncher", "LessonServices"]
