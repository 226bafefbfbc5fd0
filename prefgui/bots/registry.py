"""Every bot that comes with the game, by name. Each is imported when it is first asked for."""

from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from prefgui.bots.advice import Bot
from prefgui.rules import Message, Refusal


class Registration(NamedTuple):
    path: str  # module:name
    title: Message | None = None  # of a level that a player can choose; the others are the arena's yardsticks
    sees_all: bool = False  # the arena shows it every card


class Temperament(NamedTuple):
    boldness: float  # which every level takes as a keyword: it tilts the close calls, and never a card
    manner: Message


REGISTRY = {
    "novice": Registration("prefgui.bots.novice:novice", Message("Novice")),
    "beginner": Registration("prefgui.bots.beginner:beginner", Message("Beginner")),
    "club": Registration("prefgui.bots.club:club", Message("Club player")),
    "expert": Registration("prefgui.bots.expert:expert", Message("Expert")),
    "random": Registration("prefgui.bots.yardsticks:at_random"),
    "plain": Registration("prefgui.bots.yardsticks:plain"),
    "all-seeing": Registration("prefgui.bots.expert:expert", sees_all=True),
}
LEVELS: dict[str, Message] = {name: entry.title for name, entry in REGISTRY.items() if entry.title}
TEMPERAMENTS = {
    "careful": Temperament(-1.0, Message("plays carefully")),
    "bold": Temperament(1.0, Message("plays boldly")),
}


def bot_named(level: str, temperament: str = "") -> Bot:
    """The bot of one of `LEVELS`, with one of `TEMPERAMENTS` or with none. Raises `Refusal`.

    A record names its players' levels, so this never takes a module's name: only the arena does.
    """
    if level not in LEVELS:
        raise Refusal(Message("there is no level “{name}”: the levels are {known}", name=level, known=tuple(LEVELS)))
    if temperament and temperament not in TEMPERAMENTS:
        raise Refusal(Message("there is no temperament “{name}”", name=temperament))
    bot = resolve_name(REGISTRY[level].path)
    tempered: Bot = partial(bot, boldness=TEMPERAMENTS[temperament].boldness) if temperament else bot
    return tempered
