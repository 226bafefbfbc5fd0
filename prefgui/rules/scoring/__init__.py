"""Scoring a deal. Each family is a function from an `Outcome` to entries, each with its reason."""

from fractions import Fraction

from prefgui.rules.ledger import Entry, Standing
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring import american, austrian, balkan, books, danube, old_vienna, prefa, russian, serbian
from prefgui.rules.traits import Scoring

_FAMILIES = {
    Scoring.AUSTRIAN: austrian.entries,
    Scoring.OLD_VIENNA: old_vienna.entries,
    Scoring.BALKAN: balkan.entries,
    Scoring.DANUBE: danube.entries,
    Scoring.AMERICAN: american.entries,
    Scoring.SERBIAN: serbian.entries,
    Scoring.RUSSIAN: russian.entries,
    Scoring.PREFA: prefa.entries,
}


def score(outcome: Outcome) -> tuple[Entry, ...]:
    """Who gets what, and why."""
    entries = _FAMILIES[outcome.rules.scoring](outcome)
    return tuple(entry for entry in entries if entry.amount and entry.other != entry.seat)


def net_gains(outcome: Outcome) -> tuple[Fraction, ...]:
    """What an outcome adds to each seat's result, with the pot's change shared equally. They sum to zero."""
    return books.results(outcome.rules, Standing.blank(outcome.rules.players).post(score(outcome)))
