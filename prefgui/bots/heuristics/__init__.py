"""The rules of thumb: the beginner level, and a reason in plain words for every move. No search, no chance."""

from prefgui.bots.heuristics.choice import advise
from prefgui.bots.heuristics.strength import hand_strength

__all__ = ["advise", "hand_strength"]
