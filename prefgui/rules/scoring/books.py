"""Keeping the score over a match: the pot, the bule or the pulya."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from prefgui.rules.contracts import TRICKS
from prefgui.rules.ledger import Account, Entry, Standing
from prefgui.rules.message import Message
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring.common import pays_pot
from prefgui.rules.scoring.russian import WHISTS_A_POINT
from prefgui.rules.traits import Book


def opening(rules: Rules) -> Standing:
    """The standing before the first deal."""
    standing = Standing.blank(rules.players)
    if rules.book is Book.BULE:
        return replace(standing, bule=(rules.bule,) * rules.players)
    return standing.post(_stakes(rules, standing))


def _staked(rules: Rules) -> bool:
    return rules.has_pot and rules.unit != "pot"


def refill(rules: Rules, standing: Standing) -> tuple[Entry, ...]:
    """The new stakes after a deal, if any."""
    return _stakes(rules, standing) if rules.pot_is_refilled else ()


def _stakes(rules: Rules, standing: Standing) -> tuple[Entry, ...]:
    """As many as make an empty pot positive."""
    if not _staked(rules) or standing.pot > 0:
        return ()
    rounds = -standing.pot // (rules.stake * rules.players) + 1
    return tuple(pays_pot(seat, rounds * rules.stake, Message("New stake")) for seat in range(rules.players))


def standing_after(outcome: Outcome, entries: Sequence[Entry]) -> Standing:
    """The standing after a finished deal."""
    standing = outcome.standing.post(entries)
    refa = any(entry.account is Account.MARKS and entry.amount > 0 for entry in entries)
    series = 0 if outcome.made else standing.series + outcome.raspasy
    return replace(standing, refas=standing.refas + refa, series=series)


def ends_match(rules: Rules, standing: Standing) -> bool:
    """Whether the score itself ends the match."""
    if rules.book is Book.BULE:
        return sum(standing.bule) <= 0
    if rules.book is Book.PULYA:
        return sum(standing.pulya) >= rules.pulya * len(rules.live_seats)
    if not rules.pot_is_refilled:
        return standing.pot < TRICKS
    return rules.deals == 0 and standing.pot <= 0


def debts(rules: Rules, standing: Standing) -> Sequence[int]:
    """On a sheet, the points that count against each seat."""
    if rules.book is Book.BULE:
        return standing.bule
    return [gora - rules.sheet_weight * pulya for gora, pulya in zip(standing.gora, standing.pulya, strict=True)]


def results(rules: Rules, standing: Standing) -> tuple[Fraction, ...]:
    """Each seat's result if the match ended here. They sum to zero."""
    if rules.book is Book.POT:
        return tuple(units + Fraction(standing.pot, rules.players) for units in standing.units)
    owed = debts(rules, standing)
    mean = Fraction(sum(owed), len(rules.live_seats))
    return tuple(
        Fraction() if seat == rules.dummy_seat else WHISTS_A_POINT * (mean - own) + standing.net_against(seat)
        for seat, own in enumerate(owed)
    )
