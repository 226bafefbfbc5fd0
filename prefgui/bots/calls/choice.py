"""Choosing a call by its expected payment, and among those that pay about the same, the natural one."""

from collections.abc import Mapping
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.calls.auction import weigh_bids
from prefgui.bots.calls.declarer_calls import weigh_declarer_calls
from prefgui.bots.calls.defender_calls import PHASES, weigh_defence_calls
from prefgui.bots.calls.elimination import CallSearch, Effort
from prefgui.bots.calls.natural import CallPreference
from prefgui.bots.calls.prices import Expectation
from prefgui.bots.heuristics import advise as rule_of_thumb
from prefgui.rules import Message, Move, Table, View
from prefgui.solver import COMPILED

RARELY_TRIED = 0.01  # no chance is stated for a move that so seldom leads to a contract or quota
HIGH_GAME = 8  # tricks
HIGH_STAKES_EFFORT = 2  # times the effort


def choose_call(
    view: View, rng: Random, samples: int, solve: bool = COMPILED, *, effort: int = 1, boldness: float = 0.0
) -> Advice:
    """The natural call among those with about the best expected payment under the table's own options.

    It is tried in about `samples` layouts, twice as many in the auction, and `effort` times that if the choice is
    close. With `solve`, the calls after the auction are put to the solver; without, fitted networks judge them all.
    `boldness`, from -1 to 1, tilts the choice but not the values.
    """
    preference, table = CallPreference(view, boldness), view.table
    results = _weighed(view, CallSearch(view, rng, _effort(table, samples, effort), preference), solve)
    values = {move: result.gain for move, result in results.items()}
    chances = {
        move: min(result.made / result.tried, 1) for move, result in results.items() if result.tried > RARELY_TRIED
    }
    best = max(values, key=lambda move: round(values[move] - preference.handicap(move), 9))
    return Advice(best, _reason(view, best, values[best]), values, chances)


def _effort(table: Table, samples: int, times: int) -> Effort:
    usual = 2 * samples if table.phase.bidding else samples
    if times > 1 and _stakes_are_high(table):
        return Effort(HIGH_STAKES_EFFORT * usual, usual, HIGH_STAKES_EFFORT * times * usual)
    return Effort(usual // 2, usual, times * usual)


def _stakes_are_high(table: Table) -> bool:
    contract = table.contract
    return contract is not None and (any(table.doublings) or contract.level >= HIGH_GAME or not contract.ordinary)


def _weighed(view: View, search: CallSearch, solve: bool) -> Mapping[Move, Expectation]:
    if view.table.phase.bidding:
        return weigh_bids(view, search, solve and search.all_known)
    if view.table.phase in PHASES:
        return search.compare_in_batches(lambda layouts: weigh_defence_calls(view, layouts, solve))
    return weigh_declarer_calls(view, search, solve)


def _reason(view: View, move: Move, value: float) -> Message | None:
    """The rule of thumb's reason if it makes the same move, since that is easier to learn from; else the figure."""
    simple = rule_of_thumb(view)
    if simple.move == move:
        return simple.reason
    return Message(
        "Tried against many ways that the unseen cards may lie, “{move}” is a sound choice: {value:+} on average.",
        move=move,
        value=round(value, 1),
    )
