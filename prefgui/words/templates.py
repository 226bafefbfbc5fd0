"""Taking a template apart. docs/translating.md describes the language."""

import re
from functools import cache
from string import Formatter
from typing import NamedTuple

AS_ASKED = "*"  # the form in which the whole message was asked for
GENDER = "gender"  # the form that holds a noun's gender

_LABELLED = re.compile(r"(\w+)=(.*)", re.DOTALL)


class Field(NamedTuple):
    name: str
    conversion: str
    form: str = ""
    choices: tuple[str, ...] = ()
    genders: tuple[str, ...] = ()  # of the choices, if they go by gender


@cache
def forms(template: str) -> dict[str, str]:
    """A template's grammatical forms by name; the plain form's name is empty.

    A template that is just one field has all the forms of what fills it.
    """
    if re.fullmatch(r"{\w+(!\w)?}", template):
        return {"": f"{template[:-1]}:{AS_ASKED}}}"}
    plain, *parts = _split(template)
    found, name = {"": plain}, ""
    for part in parts:
        if labelled := _LABELLED.fullmatch(part):
            name = labelled[1]
            found[name] = labelled[2]
        else:
            found[name] += f"|{part}"
    return found


@cache
def pieces(text: str) -> tuple[str | Field, ...]:
    """The literal text and the fields of one form or choice. Raises `ValueError` if the braces do not match."""
    found: list[str | Field] = []
    for literal, name, spec, conversion in Formatter().parse(text):
        found.append(literal)
        if name is not None:
            found.append(_field(name, conversion or "", spec or ""))
    return tuple(found)


def _field(name: str, conversion: str, spec: str) -> Field:
    choices = _split(spec)
    if len(choices) == 1:
        return Field(name, conversion, spec)
    labelled = [found for choice in choices if (found := _LABELLED.fullmatch(choice))]
    if len(labelled) < len(choices):
        return Field(name, conversion, choices=tuple(choices))
    return Field(name, conversion, "", tuple(each[2] for each in labelled), tuple(each[1] for each in labelled))


def _split(text: str) -> list[str]:
    """The text split at the bars that are outside all braces."""
    parts, depth, start = [], 0, 0
    for sign in re.finditer(r"[{}|]", text):
        depth += (sign[0] == "{") - (sign[0] == "}")
        if sign[0] == "|" and depth == 0:
            parts.append(text[start : sign.start()])
            start = sign.end()
    return [*parts, text[start:]]
