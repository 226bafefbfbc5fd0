"""Computer players. Each decides from a seat's view, and from nothing else.

Importing this package is quick: a bot's own modules, and the solver, are loaded by `bot_named`.
"""

from prefgui.bots.advice import Advice, Bot
from prefgui.bots.registry import LEVELS, bot_named

__all__ = ["LEVELS", "Advice", "Bot", "bot_named"]
