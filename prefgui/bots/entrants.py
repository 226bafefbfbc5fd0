"""The bots of an arena: those of the registry, a level with a temperament, and anyone's own, given as module:name."""

import traceback
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from prefgui.bots.advice import Advice, Bot
from prefgui.bots.registry import LEVELS, REGISTRY, TEMPERAMENTS, bot_named
from prefgui.rules import Deal, Move

TEMPERED = {f"{temperament}-{level}": (level, temperament) for level in LEVELS for temperament in TEMPERAMENTS}
KNOWN_NAMES = f"{', '.join(REGISTRY)}, a level with careful- or bold- before it"


class BotFault(Exception):
    """A bot cannot be loaded, has raised, or has not answered with a legal move. The text is for its programmer."""


@cache
def load_entrant(name: str) -> Bot:
    """The bot with a name of the registry or of `TEMPERED`, or at module:name. Raises `BotFault`."""
    if name in TEMPERED:
        return bot_named(*TEMPERED[name])
    path = REGISTRY[name].path if name in REGISTRY else name
    module, _, attribute = path.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise BotFault(f"there is no bot “{name}”: give one of {KNOWN_NAMES}, or module:name")
    try:
        bot: Bot = resolve_name(path)
    except (Exception, SystemExit) as error:
        raise BotFault(f"the bot “{name}” cannot be loaded: {_described(error)}") from error
    if isinstance(bot, type) or not callable(bot):
        raise BotFault(f"“{name}” is not a bot: name a function, or a callable object, that takes a view and a seed")
    return bot


def entrant_move(name: str, deal: Deal, seed: int) -> Move:
    """The move of a bot for the seat that decides. It is not asked if there is only one. Raises `BotFault`."""
    legal, seat = deal.legal_moves(), deal.table.decider
    if len(legal) == 1:
        return legal[0]
    bot, sees_all = load_entrant(name), name in REGISTRY and REGISTRY[name].sees_all
    try:
        advice = bot(deal.open_view(seat) if sees_all else deal.view(seat), seed)
    except (Exception, SystemExit) as error:  # a worker that exits would leave its pool waiting
        raise BotFault(f"the bot “{name}” raised {_described(error)}") from error
    if not isinstance(advice, Advice):
        raise BotFault(f"the bot “{name}” answered {advice!r}, not an Advice")
    if advice.move not in legal:
        raise BotFault(f"the bot “{name}” chose {advice.move!r}, which is not among the legal moves of its view")
    return legal[legal.index(advice.move)]  # the rules' own value, as a plain number equals a card


def _described(error: BaseException) -> str:
    """An error's kind and text, and the line that raised it unless that is in this module or in Python's importer."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    hidden = last.filename in (__file__, resolve_name.__code__.co_filename) or last.filename.startswith("<")
    return f"{type(error).__name__}: {error}" + ("" if hidden else f" ({Path(last.filename).name}, line {last.lineno})")
