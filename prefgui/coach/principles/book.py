"""The chapters in reading order."""

from prefgui.coach.lessons.script import Lesson
from prefgui.coach.principles import avoiding, calling, declaring, defending
from prefgui.coach.principles.names import Principle
from prefgui.rules import Message

PARTS = {
    Message("Before the play"): calling.CHAPTERS,
    Message("Taking tricks"): declaring.CHAPTERS,
    Message("Defending together"): defending.CHAPTERS,
    Message("Avoiding tricks"): avoiding.CHAPTERS,
}
CHAPTERS = {principle: chapter for part in PARTS.values() for principle, chapter in part.items()}


def exercise(principle: Principle) -> Lesson:
    """The principle's position, as a lesson to be taken at the table."""
    chapter = CHAPTERS[principle]
    return Lesson(f"book:{principle.value}", principle.title, chapter.text, (chapter.position,))
