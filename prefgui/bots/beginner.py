"""The beginner goes by the rules of thumb alone."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics import advise
from prefgui.rules import View

# The tricks that a bold player adds to the count of a hand, and a careful one takes off. A defender has fewer to count.
BOLD_DECLARER, BOLD_DEFENDER = 0.2, 0.1


def beginner(view: View, seed: int, boldness: float = 0.0) -> Advice:
    return advise(view, optimism(view, boldness))


def optimism(view: View, boldness: float) -> float:
    return boldness * (BOLD_DECLARER if view.table.declarer in (None, view.seat) else BOLD_DEFENDER)
