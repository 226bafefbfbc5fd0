"""What the book holds on one principle, and the phrases that its positions share."""

from dataclasses import dataclass

from prefgui.coach.lessons.script import AskMove, LessonScene
from prefgui.rules import Message, Move


@dataclass(frozen=True)
class Chapter:
    text: Message
    position: LessonScene


def need(tricks: int) -> Message:
    return Message("You are the declarer, and need {n:# more trick|# more tricks}. What do you lead?", n=tricks)


def costs_a_trick(move: Move) -> Message:
    return Message("The {card} would cost you a trick.", card=move)


def play_on(right: str) -> AskMove:
    return AskMove(Message("Good. Now play on."), right, otherwise=costs_a_trick)
