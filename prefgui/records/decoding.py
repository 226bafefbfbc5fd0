"""From a file to its text."""

import codecs
import os
import re
import sys
from pathlib import Path

from prefgui.records.record import MOST_BYTES, TOO_LARGE, BadRecord
from prefgui.records.text import excerpt
from prefgui.records.warnings import WarningLog
from prefgui.rules import Message

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN, _CENTRAL = "windows-1252", "windows-1250"
_WINDOWS_ENCODINGS = (_WESTERN, _CENTRAL, "windows-1251")
_OTHER_ENCODINGS = ("koi8-r", "ibm866")
_SAMPLE_BYTES = 20_000
_IBM866_SYLLABLE = re.compile(rb"[\xe0-\xef][\xa0-\xaf]{2}")  # such as "рий", which is well-formed UTF-8 by chance

# A name is too short for statistics to tell Windows-1250 from 1252, so spelling overrules them. Both patterns are
# for text read as 1252. The first finds what Gergő, Szűcs, Perić, Đuro, Čačić and Łukasz turn into.
_MISREAD_CENTRAL = re.compile(r"õ(?![eE])|[sz]û|iæ\b|IÆ\b|\bÐ|\bÈ(?!v)\w|£[a-z]|[a-z][³¹]")
_COMMON_WESTERN = re.compile(r"[\x00-\x7f\xa0àáâãäåæçèéêëìíîïñòóôõöøùúûüýßþœšž–—‘’“”„…]*", re.IGNORECASE)

# The RTF library takes seconds over long files, links and long font tables.
_LONGEST_RTF, _LONGEST_FONT_TABLE = 300_000, 2_000


def file_text(path: Path, log: WarningLog) -> str:
    try:
        with open(path, "rb", opener=_open_without_waiting) as file:
            if path.stat().st_size > MOST_BYTES:
                raise BadRecord(TOO_LARGE)
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(Message("it cannot be read: {cause}", cause=error.strerror or str(error))) from error
    if len(data) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    if not data:
        raise BadRecord(Message("the file is empty"))
    return decoded(data, log)


def _open_without_waiting(path: str, flags: int) -> int:
    """A pipe that nobody writes to reads as empty."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def decoded(data: bytes, log: WarningLog) -> str:
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
        if (damage := text.find("\ufffd")) >= 0:
            _warn_of_damage(text, damage, encoding, log)
        return text
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    if data.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(data):
        return _utf8_with_stray_bytes(data, log)
    return _in_legacy_encoding(data, log)


def _wide_encoding(data: bytes) -> str:
    """UTF-16 or UTF-32, or ""."""
    encoding = next((encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)), "")
    if not encoding and data.count(0) > len(data) // 4:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return encoding


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether it has at least as many well-formed letters beyond ASCII as faults."""
    well_formed = len(data.decode("utf-8", errors="ignore"))
    faults = len(data.decode("utf-8", errors="replace")) - well_formed
    letters = well_formed - len(data.decode("ascii", errors="ignore"))
    return letters > faults or (letters == faults and not _IBM866_SYLLABLE.search(data))


def _utf8_with_stray_bytes(data: bytes, log: WarningLog) -> str:
    """The stray bytes are read as Windows-1252, from which they were most likely pasted."""
    text, first = data.decode("utf-8-sig", errors="surrogateescape"), len(data)
    for byte in range(0x80, 0x100):
        escape = bytes([byte]).decode("ascii", errors="surrogateescape")
        if byte in data and (position := text.find(escape)) >= 0:
            first = min(first, position)
            text = text.replace(escape, bytes([byte]).decode(_WESTERN, errors="replace"))
    _warn_of_damage(text, first, "utf-8", log)
    return text


def _warn_of_damage(text: str, position: int, encoding: str, log: WarningLog) -> None:
    line, word = _word_at(text, position)
    warning = Message(
        "“{text}” holds a byte that is not {encoding}, and may be misread", text=word, encoding=encoding.upper()
    )
    log.add(line, warning)


def _in_legacy_encoding(data: bytes, log: WarningLog) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    assert first is not None
    sample = data[max(0, first.start() - 100) : first.start() + _SAMPLE_BYTES]
    encoding = _likeliest_encoding(sample)
    text = data.decode(encoding, errors="replace")
    other = _CENTRAL if encoding == _WESTERN else _WESTERN
    readings = zip(sample.decode(encoding, errors="replace"), sample.decode(other, errors="replace"), strict=True)
    doubt = next((index for index, (ours, theirs) in enumerate(readings) if ours != theirs), None)
    if doubt is not None:
        line, word = _word_at(text, max(0, first.start() - 100) + doubt)
        warning = Message(
            "the file's encoding was guessed to be {encoding}: if “{text}” is wrong, save the file as UTF-8",
            encoding=encoding.capitalize() if encoding in _WINDOWS_ENCODINGS else encoding.upper(),
            text=word,
        )
        log.add(line, warning)
    return text


def _likeliest_encoding(sample: bytes) -> str:
    import chardet  # most files never need it

    if b"mis\xe8re" in sample.lower():
        return _WESTERN  # the only one that can write the contract's name
    sample, hard_spaces = re.subn(rb"(?<=[ -~\n])\xa0(?![\xa1-\xff])|(?<=[!-~])\xa0", b" ", sample)
    words = b" ".join(word for word in sample.split() if not word.isascii())  # keys and cards would drown the names
    candidates = _WINDOWS_ENCODINGS if hard_spaces else _WINDOWS_ENCODINGS + _OTHER_ENCODINGS
    found = (chardet.detect(words, include_encodings=candidates)["encoding"] or "").lower() if words else ""
    if found in candidates and found not in (_WESTERN, _CENTRAL):
        return found
    as_western = words.decode(_WESTERN, errors="replace")
    if _MISREAD_CENTRAL.search(as_western):
        return _CENTRAL
    return _CENTRAL if found == _CENTRAL and not _COMMON_WESTERN.fullmatch(as_western) else _WESTERN


def _word_at(text: str, position: int) -> tuple[int, str]:
    """Its line's number, and the word."""
    before = re.split(r"\s", text[max(0, position - 20) : position])[-1]
    after = re.split(r"\s", text[position + 1 : position + 40])[0]
    line = (text.count("\n", 0, position) or text.count("\r", 0, position)) + 1
    return line, excerpt(before + text[position] + after)


def without_rtf(text: str) -> str:
    """The plain text of what TextEdit or WordPad saved as rich text. Other text is left as it is."""
    if not text.startswith("{\\rtf"):
        return text
    from striprtf.striprtf import font_table_group, rtf_to_text

    refusal = BadRecord(
        Message("this is rich text (RTF), beginning “{text}”: save it as plain text", text=excerpt(text[:20]))
    )
    if len(text) > _LONGEST_RTF or "\\field" in text.lower():
        raise refusal
    fonts = font_table_group(text).rstrip("} \r\n")  # type: ignore[no-untyped-call]
    if len(fonts) > _LONGEST_FONT_TABLE or ("\\fcharset" in fonts and not fonts.endswith(";")):
        raise refusal
    try:
        plain: str = rtf_to_text(text, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise refusal from error
    return plain.encode("utf-16", errors="surrogatepass").decode("utf-16", errors="replace")  # joins RTF's pairs
