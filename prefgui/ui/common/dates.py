"""Dates in the player's language."""

from PySide6.QtCore import QDateTime, QLocale, Qt

from prefgui.words import Words

_PATTERNS = {"de": "d. MMM yyyy", "hu": "yyyy. MMM d.", **dict.fromkeys(("hr", "sr", "sr_Cyrl"), "d. MMM yyyy.")}


def date_text(date: str, words: Words) -> str:
    """A record's date in the player's language; unchanged if it is not ISO 8601."""
    moment = QDateTime.fromString(date, Qt.DateFormat.ISODate)
    locale = QLocale({"sr": "sr_Latn"}.get(words.language, words.language))
    pattern = _PATTERNS.get(words.language, "d MMM yyyy")
    return locale.toString(moment.date(), pattern) if moment.isValid() else date
