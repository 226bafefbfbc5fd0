"""The lines that lead from the running totals to the final results, for the score sheet and the final ranking."""

from prefgui.game.totals import Totals, pot_reckoning
from prefgui.rules import Match, Message

TOTAL = Message("Total")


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
