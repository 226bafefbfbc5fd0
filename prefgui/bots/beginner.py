"""The beginner goes by the rules of thumb alone."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics import advise
from prefgui.rules import View

BOLD_TRICKS = 0.2  # what a bold player adds to the count of a hand, and a careful one takes off


def beginner(view: View, seed: int, boldness: float = 0.0) -> Advice:
    return advise(view, BOLD_TRICKS * boldness)
