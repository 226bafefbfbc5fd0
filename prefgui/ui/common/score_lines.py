"""Wording of the score that the score sheet and the panels on the table share."""

from dataclasses import replace

from prefgui.game.totals import Totals, pot_reckoning
from prefgui.rules import Match, Message
from prefgui.words import Words

TOTAL = Message("Total")
LONGEST_NAME = 14  # letters: an entry has two names and an account on one line


def with_short_names(words: Words) -> Words:
    names = (name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…" for name in words.names)
    return replace(words, names=tuple(names))


def pot_lines(match: Match) -> list[tuple[Message, Totals]]:
    """A heading and an amount for each seat. The lines add up to the results; a game without a pot has none."""
    if not match.rules.has_pot:
        return []
    parts = pot_reckoning(match)
    return [
        (Message("From the deals"), parts.from_deals),
        *([(Message("Paid into the pot"), parts.stakes)] if any(parts.stakes) else []),
        (Message("Share of the pot"), parts.pot_share),
    ]
