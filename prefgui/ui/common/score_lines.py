"""Wording of the score that the score sheet and the panels on the table share."""

from dataclasses import replace
from fractions import Fraction

from prefgui.game.totals import Totals, pot_reckoning
from prefgui.rules import Book, Match, Message
from prefgui.words import Words

TOTAL = Message("Total")
LONGEST_NAME = 14  # letters: an entry has two names and an account on one line


def with_short_names(words: Words) -> Words:
    names = (name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…" for name in words.names)
    return replace(words, names=tuple(names))


def result_lines(match: Match) -> list[tuple[Message, Totals]]:
    """Headings, each with an amount for every seat, that add up to the results. Empty if those are plain sums."""
    rules = match.rules
    if rules.has_pot:
        parts = pot_reckoning(match)
        return [
            (Message("From the deals"), parts.from_deals),
            *([(Message("Paid into the pot"), parts.stakes)] if any(parts.stakes) else []),
            (Message("Share of the pot"), parts.pot_share),
        ]
    if rules.book is Book.POT:
        return []
    written = tuple(Fraction(match.standing.net_against(seat)) for seat in range(rules.players))
    points = tuple(result - net for result, net in zip(match.results, written, strict=True))
    if rules.book is Book.PULYA:
        return [(Message("From pulya and gora"), points), (Message("From whists"), written)]
    return [(Message("From bule"), points), (Message("From supe"), written)]
