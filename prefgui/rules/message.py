"""Messages as values: an English template and typed arguments, turned into text only when shown, by `prefgui.words`.

The template is also the message's id in the translations, so it must be a literal string. docs/translating.md has the
whole language; the fields that English needs are:

    {card} {suit} {rank} {contract} {move}   in the player's suits: "Ober of bells"; a tuple is listed with "and"
    {card!c}                                 with a capital first letter
    {suit:one} {card:acc}                    another form: "heart"; translations name their cases so
    {talon}                                  needs no argument: "talon", or "widow" in America
    {n:# trick|# tricks}                     by number; # is the number
    {who:You take|# takes}                   by whether that seat is the listener; # is the name
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Who:
    """A seat, as an argument of a message."""

    seat: int


@dataclass(frozen=True, slots=True, init=False)
class Message:
    text: str
    context: str
    arguments: tuple[tuple[str, object], ...]

    def __init__(self, text: str, /, context: str = "", **arguments: object) -> None:
        """`context` tells apart templates that are the same in English only."""
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "context", context)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    def with_arguments(self, change: Callable[[object], object]) -> "Message":
        return type(self)(self.text, self.context, **{name: change(value) for name, value in self.arguments})


class Refusal(ValueError):
    """Something that cannot be done, with the reason for the player."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason
