# TRANSITIONAL: the whole file
from prefgui.coach.costs import rounded

__all__ = ["rounded"]
