"""The one running figure for each seat that the table, the settlement and the score sheet all show."""

from fractions import Fraction

from prefgui.rules import Match
from prefgui.rules.scoring import books


def running_totals(match: Match, deals: int | None = None) -> tuple[Fraction, ...]:
    """After the first `deals` deals, or all that are finished.

    In a game with a pot this is the sum of what the deals paid: stakes, refills and what is left in the pot
    count only in the final result. In any other game it is the result if the match ended there.
    """
    rules, settled = match.rules, match.settled[:deals]
    if rules.has_pot or not settled:
        return tuple(sum((each.changes[seat] for each in settled), Fraction()) for seat in range(rules.players))
    return tuple(books.results(rules, settled[-1].standing))
