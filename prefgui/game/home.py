# TRANSITIONAL: the whole file
from prefgui.game.disk import cause
from prefgui.game.disk import write_atomically as write_whole

__all__ = ["cause", "write_whole"]
