"""TRANSITIONAL: use `prefgui.bots.bot_named` and `prefgui.bots.LEVELS`."""

from prefgui.bots.advice import Advice
from prefgui.bots.registry import LEVELS as LEVELS
from prefgui.bots.registry import bot_named
from prefgui.rules import View


def advise(level: str, view: View, seed: int) -> Advice:
    return bot_named(level)(view, seed)
