"""How a house rule is declared. The dialog, the record and the rulebook all derive from these declarations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import Generic, TypeVar, cast

from prefgui.rules.message import Message

Value = bool | int | str
_Rules = TypeVar("_Rules")


class Family(Flag):
    """Variants that take the same options."""

    AUSTRIAN = auto()
    ILLUSTRATED = auto()
    OLD_VIENNA = auto()
    BALKAN = auto()
    DANUBE = auto()
    AMERICAN = auto()
    SERBIAN = auto()
    RUSSIAN = auto()
    ROSTOV = auto()
    PREFA = auto()


@dataclass(frozen=True)
class NumberRange:
    """Whole numbers from `low` to `high`, and also 0 where `zero` gives it a meaning."""

    low: int
    high: int
    zero: Message | None = None

    def __contains__(self, value: object) -> bool:
        return type(value) is int and (self.low <= value <= self.high or (value == 0 and self.zero is not None))


Choices = Mapping[str, Message] | Mapping[int, Message]
YES_OR_NO: Mapping[int, Message] = {True: Message("Yes"), False: Message("No")}


@dataclass(frozen=True)
class OptionSpec(Generic[_Rules]):
    """One option: its wording, the families that it fits, its values, and how it depends on other options."""

    label: Message
    help: Message
    fits: Family
    values: Choices | NumberRange = field(default_factory=lambda: YES_OR_NO)
    narrow: Mapping[Family, tuple[Value, ...] | NumberRange] = field(
        default_factory=dict
    )  # fewer values in some families
    idle: Callable[[_Rules], bool] | None = None  # true when another option leaves this one without effect
    clash: Callable[[_Rules], Message | None] | None = None  # why it contradicts another option, if it does
    common: bool = False  # often changed, so the settings show it first
    help_in: Mapping[Family, Message] = field(default_factory=dict)  # where the option works otherwise

    def worded_for(self, family: Family) -> "OptionSpec[_Rules]":
        return replace(self, help=self.help_in[family]) if family in self.help_in else self

    def allowed(self, family: Family) -> tuple[Value, ...] | NumberRange:
        for families, values in self.narrow.items():
            if family in families:
                return values
        return self.values if isinstance(self.values, NumberRange) else tuple(self.values)

    def in_words(self, value: Value) -> Message:
        if isinstance(self.values, NumberRange):
            return self.values.zero if value == 0 and self.values.zero else Message("{number}", number=value)
        return cast(Mapping[Value, Message], self.values)[value]
