"""`*` and `?` in file names, which the shells of Windows leave to the program."""

import glob
import os


def is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not os.path.lexists(name)


def expanded(arguments: list[str]) -> list[str]:
    """Each pattern gives way to the names that match it, in order. One that matches nothing stays."""
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if argument.startswith("-") or not is_pattern(argument):
        return []
    return sorted(glob.glob(argument.replace("[", "[[]")))  # noqa: PTH207 - to Windows a bracket is a letter
