"""The book: the principles of good play, each with a position to play."""

from prefgui.coach.principles.names import Principle

__all__ = ["Principle"]
