"""Lines whose key the reader does not know: which are kept as notes, and what the others probably meant."""

import re

from prefgui.records import notation
from prefgui.records.lines import CARDLESS_KEYS, DEAL_KEYS, HEADER_KEYS, KeyLine, RecordSection
from prefgui.records.record import tidy_name
from prefgui.records.text import closest, cyrillic_letter, excerpt, in_latin, normalised
from prefgui.records.warnings import WarningLog
from prefgui.rules import Message
from prefgui.rules.options import OPTIONS

MOST_NOTES = 1_000
MOST_NOTE_TEXT = 100_000  # characters in all of them

_NOTE_KEY = re.compile(r"(?!deal\b)\w[\w .-]*")
_HEADER_WORDS = ("format", "variant", "options", "number", "date", "stopped", "player", "bot", "temperament")
_DEAL_WORDS = ("dealer", "talon", "moves", "assisted", "claimed", "hinted", "hand", "agreed")
_WITH_SEAT = ("player", "bot", "temperament", "hand")
_SYNONYMS = {
    **dict.fromkeys(("trick", "tricks", "auction", "bid", "bids", "bidding", "play", "discard", "declare"), "moves"),
    **dict.fromkeys(("rules", "house rules", "settings"), "options"),
    **dict.fromkeys(("widow", "prikup", "kitty"), "talon"),
    **dict.fromkeys(("names", "seat"), "player"),
    **dict.fromkeys(("computer", "level"), "bot"),
    "seed": "number",
    "stop": "stopped",
    "claim": "claimed",
}


def header_notes(header: RecordSection, log: WarningLog) -> tuple[tuple[str, str], ...]:
    """The header's unknown keys that can be written back as they came. Warns of slips, and of lines not kept."""
    notes: list[tuple[str, str]] = []
    room = MOST_NOTE_TEXT
    title_ends = next((line.number for line in header.lines if line.key in ("format", "variant")), 0)
    for index, line in enumerate(line for line in header.lines if not _is_known(line.key)):
        if index >= MOST_NOTES or len(line.value) > room:
            log.add(line.number, Message("“{text}” was left out: the header is too long", text=excerpt(line.typed)))
            continue
        room -= len(line.value)
        value = tidy_name(line.value)
        kept = bool(value and _NOTE_KEY.fullmatch(line.key))
        if kept:
            notes.append((line.key, value))
        if slip := _slip(line, in_header=True):
            log.add(line.number, slip, may_cause_error=True)
        elif not kept and line.number > title_ends:
            log.add(line.number, _left_out(line))
    return tuple(notes)


def warn_of_unknown_keys(deal: RecordSection, known: re.Pattern[str], log: WarningLog) -> None:
    """A deal keeps no notes, so each gets a warning."""
    for line in deal.lines:
        if line.key in ("date", "number"):
            log.add(line.number, _belongs_in_header(line, f"{line.key}:"))
        elif known.fullmatch(line.key) or HEADER_KEYS.fullmatch(line.key):
            continue
        elif known.fullmatch("contract"):
            log.add(line.number, _slip_without_cards(line), may_cause_error=True)
        elif line.key == "agreed":
            warning = Message("“{text}” has no effect: it needs “format: 2” in the header", text=excerpt(line.typed))
            log.add(line.number, warning, may_cause_error=True)
        else:
            slip = None if log.full else _slip(line, in_header=False)
            log.add(line.number, slip or _left_out(line), may_cause_error=slip is not None)


def _slip_without_cards(line: KeyLine) -> Message:
    meant = (
        "tricks" if line.key == "agreed" else closest(line.key, ("moves", "talon", *CARDLESS_KEYS.pattern.split("|")))
    )
    if meant is None:
        return _left_out(line)
    return Message("“{text}” has no effect: did you mean “{meant}”?", text=excerpt(line.typed), meant=f"{meant}:")


def _is_known(key: str) -> bool:
    return bool(DEAL_KEYS.fullmatch(key) or HEADER_KEYS.fullmatch(key))


def _left_out(line: KeyLine) -> Message:
    return Message("“{text}” has no known key, and was left out: a comment begins with “#”", text=excerpt(line.typed))


def _belongs_in_header(line: KeyLine, meant: str) -> Message:
    return Message(
        "“{text}” has no effect in a deal: write “{meant}” above “deal 1”", text=excerpt(line.typed), meant=meant
    )


def _slip(line: KeyLine, in_header: bool) -> Message | None:
    """A warning that says what was probably meant, if there is a likely meaning."""
    text = excerpt(line.typed)
    if line.key.startswith(">"):
        return Message("“{text}” is quoted as in a mail, and has no effect: remove the “>”", text=text)
    if ":" in line.key and _is_known(line.key.partition(":")[0].strip()):
        return Message("“{text}” has a full-width colon, and has no effect: type a plain “:”", text=text)
    if _is_known(in_latin(line.key)):
        return Message(
            "“{text}” has the Cyrillic letter “{letter}”, and has no effect: type “{meant}” in Latin letters",
            text=text,
            letter=cyrillic_letter(line.typed),
            meant=f"{in_latin(line.key)}:",
        )
    meant = _meant(line, in_header)
    if meant is None:
        return None
    if not in_header and meant.startswith(_HEADER_WORDS):
        return _belongs_in_header(line, meant)
    return Message("“{text}” has no effect: did you mean “{meant}”?", text=text, meant=meant)


def _meant(line: KeyLine, in_header: bool) -> str | None:
    """How the line should probably begin."""
    word = " ".join(re.findall(r"[^\W\d]+", re.sub(r"\(.*", "", line.key)))
    seat = re.search(r"(?<![0-9])[1-4](?![0-9])", line.key)
    value = normalised(line.value[:200])
    option = re.sub(r"[ -]", "_", word)
    if option in OPTIONS and (word != "players" or value.isdigit()) and re.fullmatch(r"[\w-]+", value):
        return f"options: {option}={excerpt(value)}"
    if word == "deal":
        return "deal 1" if in_header else "dealer:"
    key = _SYNONYMS.get(word) or closest(word, _HEADER_WORDS + _DEAL_WORDS)
    if not key and value.partition("=")[0].strip() in OPTIONS:
        key = "options"
    elif not key and not in_header and notation.looks_like_moves(value):
        key = "moves"
    elif not key and in_header and seat and " " not in word:
        key = "player"
    elif not key and (near := closest(option, OPTIONS)) and re.fullmatch(r"yes|no|[0-9]{1,5}", value):
        return f"options: {near}={value}"
    if key in _WITH_SEAT:
        return f"{key} {seat[0] if seat else 1}:"
    return f"{key}:" if key else None
