"""The one running figure for each seat that the table, the settlement and the score sheet all show."""

from fractions import Fraction
from typing import NamedTuple

from prefgui.rules import Match, Standing
from prefgui.rules.scoring import books
from prefgui.words import Words

Totals = tuple[Fraction, ...]  # by seat


def running_totals(match: Match, deals: int | None = None) -> Totals:
    """After the first `deals` deals, or all that are finished.

    In a game with a pot this is the sum of what the deals paid: stakes, refills and what is left in the pot
    count only in the final result. In any other game it is the result if the match ended there.
    """
    rules, settled = match.rules, match.settled[:deals]
    if rules.has_pot or not settled:
        paid = Standing.blank(rules.players).post(entry for each in settled for entry in each.entries)
        return tuple(map(Fraction, paid.units))
    return books.results(rules, settled[-1].standing)


def totals_by_deal(match: Match) -> list[Totals]:
    """The running totals at the start and after each deal, in one pass."""
    totals = [running_totals(match, 0)]
    for settled in match.settled:
        totals.append(tuple(total + change for total, change in zip(totals[-1], settled.changes, strict=True)))
    return totals


class PotReckoning(NamedTuple):
    """The three parts of each seat's final result in a game with a pot."""

    from_deals: Totals  # the running totals
    stakes: Totals  # paid into the pot at the start and at each refill, so negative or zero
    pot_share: Totals  # of what is left in the pot


def pot_reckoning(match: Match) -> PotReckoning:
    rules = match.rules
    staked = books.opening(rules).post(entry for settled in match.settled for entry in settled.refill)
    share = Fraction(match.standing.pot, rules.players)
    return PotReckoning(running_totals(match), tuple(map(Fraction, staked.units)), (share,) * rules.players)


def score_text(score: Fraction | int, words: Words) -> str:
    """A total or its change, with its sign. Thirds get one decimal; quarters, which two give exactly, get two."""
    return words.number(score, signed=True, places=2 if score.denominator == 4 else 1)
