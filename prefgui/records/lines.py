"""From a record's text to its header and deals, each a list of numbered `key: value` lines."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from prefgui.records.record import MOST_BYTES, TOO_LARGE, BadRecord
from prefgui.records.text import excerpt, in_latin, normalised
from prefgui.records.warnings import WarningLog
from prefgui.rules import Message
from prefgui.rules.options import MOST_DEALS

HEADER_KEYS = re.compile(
    r"format|variant|options|number|date|stopped|real table|last lap at|last deal"
    r"|(player|bot|temperament) [0-9]+"
)
DEAL_KEYS = re.compile(r"dealer|talon|moves|assisted|claimed|hinted|hand [0-9]+")
# Known only in format 2, or in a deal without hands: in any other deal the first release left them out.
CARDLESS_KEYS = re.compile(r"declarer|contract|tricks|aces|pair|quick tricks|offers|bete|in a row")
AGREEMENT_KEYS = re.compile(r"agreed|in a row")
NOTATION_KEYS = re.compile(r"variant|options|dealer|talon|moves|hand [0-9]+")  # their values are not free text

# These bound the work on any file. A match of 1,000 deals, written a move to a line, stays well inside them.
MOST_FOREIGN_LINES = 10_000  # titles and unknown keys; later ones are skipped unread
MOST_LINES = 100_000
LONGEST_NOTATION = 10_000  # characters in one line's value
MOST_NOTATION = 1_500_000  # and in all of them
LONGEST_TEXT = 1_000  # a name, or any other value of a known key

_KNOWN_KEY = re.compile(f"{HEADER_KEYS.pattern}|{DEAL_KEYS.pattern}")
_DEAL = re.compile(r"deal ?[:#]? ?([0-9]{1,9}) ?(\.|:.*)?")
_ENDS_IN_A_CALL = re.compile(r"\b(bid|hand|offer|discard|declare|look)$", re.IGNORECASE)
_LOST_COLON = re.compile(r"(options|player|bot) ?([0-9] |\w+ ?=)")
_LONGEST_KEY = 80
_WIDE_COLON = "："

_BLANK = r"[\t\x0b\x0c\x1c- \x85\xa0\u1680\u2000-\u200b\u200e\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]"
_QUOTE = _BLANK.replace("[", "[>", 1)
_KEY_AHEAD = (
    rf"(?=[A-Za-z]{{3}})(?=(?i:deal{_BLANK}*+[:#]?{_BLANK}*+[0-9]|(?:format|variant|options|number|date"
    rf"|stopped|dealer|talon|moves|assisted|claimed|hinted|agreed|{CARDLESS_KEYS.pattern}"
    rf"|(?:player|bot|temperament|hand){_BLANK}*+[0-9]++){_BLANK}*+[:：]))"
)
_VARIANT = r"(?i:variant)" + _BLANK + "*+"


class KeyLine(NamedTuple):
    number: int
    key: str  # normalised: "hand 1"
    value: str  # as typed
    typed: str  # the start of the whole line, for quoting


@dataclass
class RecordSection:
    number: int  # of the line where it begins
    lines: list[KeyLine] = field(default_factory=list)


def sections(text: str, log: WarningLog) -> list[RecordSection]:
    """The header, then the deals."""
    if len(text) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    before, zero, _ = text.partition("\0")
    if zero and "variant" in before[:LONGEST_NOTATION].lower():
        raise BadRecord(Message("the file is damaged: it has a zero byte here"), before.count("\n") + 1)
    if zero:
        raise BadRecord(Message("this is not a text file"))
    return _SectionSplitter(f"\n{text}", log).split()


class _SectionSplitter:
    """Finds lines by regular expressions, so that millions of blank or foreign ones cost no Python loop."""

    def __init__(self, text: str, log: WarningLog) -> None:
        """Every line of `text` follows a line feed."""
        self._text, self._log = text, log
        self._sections = [RecordSection(1)]
        self._begun = False  # whether the title, if any, is over
        self._foreign_lines = self._notation_length = 0
        # Quotation marks and full-width colons are read as meant throughout only where the variant's line has them.
        # Elsewhere such a line was always left out, and reading it would change a stored match's score.
        unusual = ">" in text or _WIDE_COLON in text
        unusual = unusual and not re.search(rf"\n{_BLANK}*+{_VARIANT}:", text)
        self._wide_colons = unusual and _WIDE_COLON in text
        self._quoted = unusual and bool(re.search(rf"\n{_BLANK}*+>{_QUOTE}*+{_VARIANT}[:：]", text))

    def split(self) -> list[RecordSection]:
        margin = _QUOTE if self._quoted else _BLANK
        filled_line = re.compile(rf"\n(?!\n)({margin}*+)(?!#|```)([^\n]+)")
        known_line = re.compile(rf"\n(?!\n)({margin}*+){_KEY_AHEAD}([^\n]+)")
        position = number = 0
        for _ in range(MOST_LINES):
            skipping = self._foreign_lines >= MOST_FOREIGN_LINES and not self._after_moves
            found = (known_line if skipping else filled_line).search(self._text, position)
            if not found:
                return self._sections
            number += self._text.count("\n", position, found.start() + 1)
            position = found.end()
            self._take(number, found[2].rstrip(), outside_quote=self._quoted and ">" not in found[1])
        raise BadRecord(Message("there is more here than a record of 1,000 deals can hold"), number)

    @property
    def _after_moves(self) -> bool:
        lines = self._sections[-1].lines
        return bool(lines) and lines[-1].key == "moves"

    def _take(self, number: int, line: str, outside_quote: bool) -> None:
        typed_key, colon, value = self._parts(line)
        key = _key(typed_key[:_LONGEST_KEY])
        self._begun = self._begun or (bool(colon) and key in ("format", "variant"))
        if deal := self._deal_number(key if colon else in_latin(key), line):
            if self._begun:
                _check_deal_number(int(deal), len(self._sections), number)
                self._sections.append(RecordSection(number))
            else:
                self._count_foreign(number)
        elif outside_quote and self._begun and not (colon and _KNOWN_KEY.fullmatch(key)):
            self._log.add(number, Message("“{text}” is not in the quoted record, and was left out", text=excerpt(line)))
            self._count_foreign(number)
        elif self._after_moves and (not colon or (value[:1].strip() and _ENDS_IN_A_CALL.search(typed_key[-10:]))):
            self._add(number, "moves", line, line)  # wrapped, as by a mail program
        elif colon:
            self._add(number, key, value.strip(), line)
        elif self._begun:
            raise BadRecord(Message("“{text}” is not of the form “key: value”", text=excerpt(line)), number)
        else:
            if _LOST_COLON.match(key) or _KNOWN_KEY.fullmatch(key.partition(":")[0].strip()):
                warning = Message("“{text}” was taken for a title: a key ends in a plain “:”", text=excerpt(line))
                self._log.add(number, warning, may_cause_error=True)
            self._count_foreign(number)

    def _parts(self, line: str) -> tuple[str, str, str]:
        """The key, the colon and the value."""
        parts = line.partition(":")
        if _WIDE_COLON in parts[0] and (self._wide_colons or self._after_moves or (self._begun and not parts[1])):
            wide = line.partition(_WIDE_COLON)
            if self._wide_colons or not self._after_moves or _KNOWN_KEY.fullmatch(_key(wide[0][:_LONGEST_KEY])):
                return wide
        return parts

    @staticmethod
    def _deal_number(key: str, line: str) -> str:
        found = key.startswith("deal") and _DEAL.fullmatch(in_latin(normalised(line[:200])))
        return found[1] if found else ""

    def _add(self, number: int, key: str, value: str, line: str) -> None:
        if NOTATION_KEYS.fullmatch(key):
            value = self._bounded_notation(number, value)
        elif len(self._sections) > 1 and (key == "agreed" or CARDLESS_KEYS.fullmatch(key)):
            value = value[:LONGEST_TEXT]
        elif not _KNOWN_KEY.fullmatch(key):
            self._count_foreign(number)
        elif len(value) > LONGEST_TEXT:
            value = value[:LONGEST_TEXT]
            self._log.add(
                number, Message("“{text}” was cut to {n:# character|# characters}", text=excerpt(line), n=LONGEST_TEXT)
            )
        self._sections[-1].lines.append(KeyLine(number, key, value, line[:80]))

    def _bounded_notation(self, number: int, value: str) -> str:
        if len(value) > LONGEST_TEXT:
            value = " ".join(value.split(maxsplit=LONGEST_NOTATION))
        self._notation_length += len(value)
        if len(value) > LONGEST_NOTATION:
            raise BadRecord(Message("“{text}” is longer than any line of a record", text=excerpt(value)), number)
        if self._notation_length > MOST_NOTATION:
            raise BadRecord(Message("there is more here than a record of 1,000 deals can hold"), number)
        return value

    def _count_foreign(self, number: int) -> None:
        self._foreign_lines += 1
        if self._foreign_lines == MOST_FOREIGN_LINES:
            warning = Message("10,000 lines so far are no part of the match: further such lines were left out")
            self._log.add(number, warning)


@lru_cache(maxsize=256)
def _key(typed: str) -> str:
    """Normalised, with a space before a seat's number."""
    return re.sub(r"(?<=[a-z])(?=[0-9]+$)", " ", normalised(typed))


def _check_deal_number(got: int, expected: int, line: int) -> None:
    if expected > MOST_DEALS:
        raise BadRecord(Message("a record holds at most 1,000 deals"), line)
    if got != expected:
        raise BadRecord(Message("deal {expected} should come here, not deal {got}", expected=expected, got=got), line)
