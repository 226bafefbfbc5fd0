"""The totals of tricks that play could count up to, for deals that end by agreement or have no cards.

Only the count matters, never the cards, so the answer gives no hidden card away.
"""

from collections.abc import Sequence
from functools import lru_cache

from prefgui.rules.contracts import TRICKS
from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.message import Message, Refusal, Who
from prefgui.rules.outcome import Outcome
from prefgui.rules.table import Phase, Table, put

TrickTotals = tuple[int, ...]  # by seat, a sitting dealer and the dummy included
TALON_TRICKS = 2  # in raspasy, those that a sitting dealer's talon can take


class ImpossibleTricks(Refusal):
    """Totals that play could not count up to."""


def possible_totals(table: Table) -> tuple[TrickTotals, ...]:
    """Every way in which the tricks can stand when play ends, in rising order. Empty unless the deal is in play."""
    return tuple(sorted(_endings(table))) if table.phase is Phase.PLAY else ()


def parties_to_agreement(table: Table) -> tuple[int, ...]:
    """The seats that must consent to end a deal in play: all who choose cards in it."""
    return tuple(sorted({table.played_by(seat) for seat in table.playing}))


def six_in_a_row_choices(table: Table, totals: Sequence[int]) -> tuple[bool, ...]:
    """In the slam of six tricks running, whether these totals make it: True, False or either. Otherwise empty."""
    runs = _endings(table).get(tuple(totals), ()) if table.in_a_row else ()
    return tuple(made for made in (True, False) if made in {run == table.target for run in runs})


def ended_with(table: Table, totals: Sequence[int], six_in_a_row: bool | None = None) -> Table:
    """The table as if play had run to these totals. Raises `ImpossibleTricks`.

    Where the totals leave a slam of six tricks running open and `six_in_a_row` does not say, it is made.
    """
    if table.phase is not Phase.PLAY:
        raise ImpossibleTricks(Message("the cards are not being played"))
    if tuple(totals) not in _endings(table):
        raise ImpossibleTricks(_objection(table, totals))
    run = None
    if choices := six_in_a_row_choices(table, totals):
        if six_in_a_row is not None and six_in_a_row not in choices:
            raise ImpossibleTricks(Message("these tricks do not fit what is said of the six in a row"))
        run = table.target if (choices[0] if six_in_a_row is None else six_in_a_row) else 0
    return replace(table, won=tuple(totals), stated_run=run, turn=None, ending=Ending.PLAYED, phase=Phase.FINISHED)


def _endings(table: Table) -> dict[TrickTotals, set[int]]:
    """The final totals, each with the declarer's possible last runs of tricks where those matter."""
    rules, roles = (
        table.rules,
        tuple(role if seat not in table.playing else None for seat, role in enumerate(table.roles)),
    )
    blank = Table.laid(rules, table.dealer, table.standing.blank(rules.players))
    start = replace(
        blank, declarer=table.declarer, contract=table.contract, from_hand=table.from_hand, roles=roles, won=table.won,
        stated_run=table.run if table.in_a_row else 0,
    )  # fmt: skip
    return _counted_out(start)


@lru_cache(maxsize=512)
def _counted_out(start: Table) -> dict[TrickTotals, set[int]]:
    """`start` holds only what the count depends on, so that deal after deal finds its answer in the cache."""
    outcome, endings = Outcome.of(start), dict[TrickTotals, set[int]]()
    states = {(start.won, start.run)}
    while states:
        following = set()
        for won, run in states:
            if sum(won) == TRICKS or (start.stops_when_lost and outcome.played(won, run).play_is_over):
                endings.setdefault(won, set()).add(run)
                continue
            for seat in _may_win(start, sum(won)):
                longer = run + 1 if start.in_a_row and seat == start.declarer else 0
                following.add((put(won, seat, won[seat] + 1), longer))
        states = following
    return endings


def _may_win(table: Table, tricks_done: int) -> tuple[int, ...]:
    talon_plays = table.raspasy and table.rules.raspasy_turns_talon and table.dealer not in table.active
    return (*table.playing, table.dealer) if talon_plays and tricks_done < TALON_TRICKS else table.playing


def _objection(table: Table, totals: Sequence[int]) -> Message:
    seats = table.rules.players
    if len(totals) != seats:
        return Message("give the tricks of all {seats} seats, in their order", seats=seats)
    for seat, (total, taken) in enumerate(zip(totals, table.won, strict=True)):
        if total < taken:
            return Message("{who} has already taken {n:# trick|# tricks}", who=Who(seat), n=taken)
        if seat not in table.playing and total > (most := max(won[seat] for won in _endings(table))):
            if most:
                return Message("the talon can take no more than {n:# trick|# tricks} here", n=most)
            return Message("{who} plays no cards, so takes no trick", who=Who(seat))
    if sum(totals) <= TRICKS and table.stops_when_lost:
        return Message("play stops as soon as the contract is decided, so it cannot end with these tricks")
    return Message("the tricks add up to {total}, not to ten", total=sum(totals))
