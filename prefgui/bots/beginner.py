"""The beginner goes by the rules of thumb alone."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics import advise
from prefgui.rules import View


def beginner(view: View, seed: int) -> Advice:
    return advise(view)
