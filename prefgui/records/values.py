"""The values of the keys that do not affect the play. A bad one gets a warning, never an error."""

import re
from datetime import datetime

from prefgui.records.lines import KeyLine
from prefgui.records.record import tidy_name
from prefgui.records.text import closest, excerpt, in_latin, normalised, whole_number
from prefgui.records.warnings import WarningLog
from prefgui.rules import Match, Message

BOT_LEVELS = ("novice", "beginner", "club", "expert")
TEMPERAMENTS = ("careful", "bold")
ARENA_BOTS = ("random", "plain", "all-seeing")  # in the records that the arena saves, as is "module:name"
_OWN_BOT = re.compile(r"[\w.]+:[\w.]+")
_MEANS_YES = ("true", "1", "y", "on", "ja", "igen", "da", "да")
_MEANS_NO = ("", "no", "false", "0", "n", "off")


def _did_you_mean(line: KeyLine, value: str) -> Message:
    return Message(
        "“{text}” has no effect: did you mean “{meant}”?", text=excerpt(line.typed), meant=f"{line.key}: {value}"
    )


def free_text(line: KeyLine | None) -> str:
    return tidy_name(line.value) if line else ""


def is_yes(line: KeyLine | None, log: WarningLog) -> bool:
    value = normalised(line.value) if line else ""
    if line and value != "yes" and value not in _MEANS_NO:
        if value in _MEANS_YES or closest(in_latin(value), ["yes"]):
            log.add(line.number, _did_you_mean(line, "yes"))
        else:
            log.add(line.number, Message("“{text}” has no effect: write “yes” or “no”", text=excerpt(line.typed)))
    return value == "yes"


def number(line: KeyLine | None, log: WarningLog) -> int | None:
    value = normalised(free_text(line))
    if line and value and whole_number(value) is None:
        digits = re.sub(r"[ ,.'_#]", "", value)
        if whole_number(digits) is not None:
            log.add(line.number, _did_you_mean(line, digits))
        else:
            warning = Message(
                "“{text}” has no effect: write a whole number of up to 18 digits", text=excerpt(line.typed)
            )
            log.add(line.number, warning)
    return whole_number(value)


def date(line: KeyLine | None, log: WarningLog) -> str:
    """As typed, whatever it is."""
    value = free_text(line)
    if line and value:
        try:
            datetime.fromisoformat(value)
        except ValueError:
            warning = Message("“{text}” is not read as a date: write it as in 2026-03-31", text=excerpt(line.typed))
            log.add(line.number, warning)
    return value


def moment(line: KeyLine | None, log: WarningLog) -> str:
    """A date with its time; "" if it is none."""
    value = free_text(line)
    if line and value:
        try:
            datetime.fromisoformat(value).timestamp()
        except (ValueError, OverflowError, OSError):
            warning = Message("“{text}” has no effect: write it as in 2026-03-31 22:30", text=excerpt(line.typed))
            log.add(line.number, warning)
            return ""
    return value


def bot(line: KeyLine | None, log: WarningLog) -> str:
    """An unknown one is kept, so that the seat stays a computer's."""
    value = normalised(free_text(line))
    if line and value and value not in BOT_LEVELS + ARENA_BOTS and not _OWN_BOT.fullmatch(value):
        text = excerpt(line.typed)
        if meant := closest(in_latin(value), BOT_LEVELS):
            warning = Message("“{text}” names no computer player: did you mean “{meant}”?", text=text, meant=meant)
        else:
            warning = Message(
                "“{text}” names no computer player: write {levels}, or leave the line out for a person",
                text=text,
                levels=" / ".join(BOT_LEVELS),
            )
        log.add(line.number, warning)
    return value


def temperament(line: KeyLine | None, level: str, log: WarningLog) -> str:
    """Of the seat that a computer player of this level has."""
    value = normalised(free_text(line))
    if line is None or not value or (level and value in TEMPERAMENTS):
        return value
    text = excerpt(line.typed)
    if not level:
        log.add(line.number, Message("“{text}” has no effect: a person plays that seat", text=text))
    elif meant := closest(in_latin(value), TEMPERAMENTS):
        log.add(line.number, _did_you_mean(line, meant))
    else:
        log.add(line.number, Message("“{text}” has no effect: write “careful” or “bold”", text=text))
    return ""


def hinted_moves(line: KeyLine | None, match: Match, log: WarningLog) -> set[int]:
    """Those of the match's latest deal, counted from 0."""
    if line is None or match.latest is None:
        return set()
    moves = len(match.latest.table.history)
    numbers = [whole_number(word) or 0 for word in normalised(free_text(line)).replace(",", " ").split()]
    if not all(0 < each <= moves for each in numbers):
        warning = Message("“{text}” names a move that this deal does not have", text=excerpt(line.typed))
        log.add(line.number, warning)
    return {each - 1 for each in numbers if 0 < each <= moves}


def moves_before_claim(line: KeyLine | None, match: Match, log: WarningLog) -> int | None:
    """For the match's latest deal."""
    count = number(line, log)
    if line is None or count is None:
        return None
    if match.deal is not None:
        log.add(line.number, Message("“{text}” has no effect: the deal is not finished", text=excerpt(line.typed)))
        return None
    moves = len(match.settled[-1].deal.moves)
    if not 0 < count <= moves:
        warning = Message(
            "“{text}” has no effect: write a number from 1 to {moves}", text=excerpt(line.typed), moves=moves
        )
        log.add(line.number, warning)
    return count or None
