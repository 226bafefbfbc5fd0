"""From a deal in play to the solver, and back."""

from collections.abc import Sequence
from typing import NamedTuple

from prefgui.rules import PACK, Card, Deal, Message, Phase, Refusal, Strain, Table
from prefgui.rules.cards import mask as mask  # part of the released module
from prefgui.solver.questions import Solver


class Unsolvable(Refusal):
    """A deal that is not being played between two sides."""


class Position(NamedTuple):
    """The first arguments of each of the solver's questions."""

    hands: Sequence[int]
    leader: int
    trick: Sequence[int]


def two_sided(table: Table) -> bool:
    """Whether the solver covers the play. In a raspasy of two hands, the first stands for the declarer of a misère."""
    return table.declarer is not None or len(table.playing) == 2


def seats(table: Table) -> tuple[int, ...]:
    """The seats whose cards are played, in the solver's order: the declarer first."""
    if table.declarer is None:
        return table.playing
    return table.declarer, *(seat for seat in table.defenders if seat in table.playing)


def solver_for(table: Table) -> Solver:
    """A solver for the table's contract and play options."""
    assert table.contract is not None
    return Solver(
        table.trump,
        misere=table.contract.misere or table.raspasy,
        must_trump=table.rules.must_trump,
        must_head=table.rules.must_head,
        binding=table.overtaking_barred,
    )


def position(deal: Deal) -> Position:
    """Raises `Unsolvable`."""
    table = deal.table
    if deal.finished:
        raise Unsolvable(Message("the deal is over"))
    if table.phase is not Phase.PLAY:
        raise Unsolvable(Message("the play of the cards has not begun"))
    if not two_sided(table):
        raise Unsolvable(Message("the deal has no declarer"))
    return position_of(deal, seats(table)[0])


def position_of(deal: Deal, seat: int) -> Position:
    """A deal in play, with one of the playing seats as the solver's declarer."""
    table, first = deal.table, deal.table.playing.index(seat)
    order = table.playing[first:] + table.playing[:first]
    leader = table.trick[0].seat if table.trick else table.turn
    hands = [mask(deal.cards.hands[seat]) for seat in order]
    return Position(hands, order.index(leader), [played.card for played in table.trick])


def made_or_not(table: Table) -> bool:
    """Whether the number of tricks does not settle the contract, so that only `made` answers for it."""
    return table.in_a_row or _uno(table)


def tricks(deal: Deal) -> int:
    """The declarer's final total if all ten tricks are played: as many as can be, or as few in a misère."""
    now = position(deal)
    return _taken(deal.table) + solver_for(deal.table).value(*now)


def tricks_by_card(deal: Deal) -> dict[Card, int]:
    """`tricks` after each legal card."""
    now = position(deal)
    values = solver_for(deal.table).values(*now)
    return {PACK[card]: _taken(deal.table) + value for card, value in values.items()}


def made(deal: Deal) -> bool:
    """Whether the contract is made against the best defence."""
    now, table = _in_a_contract(deal), deal.table
    solver, taken = solver_for(table), _taken(table)
    if table.in_a_row:
        return solver.six_in_a_row(*now, table.run)
    if _uno(table):
        return solver.uno(*now, taken)
    return solver.at_least(*now, table.target + table.exact - taken) != table.exact


def made_by_card(deal: Deal) -> dict[Card, bool]:
    """`made` after each legal card."""
    now, table = _in_a_contract(deal), deal.table
    solver, taken = solver_for(table), _taken(table)
    if table.in_a_row:
        answers = solver.cards_six_in_a_row(*now, table.run)
    elif _uno(table):
        answers = solver.cards_uno(*now, taken)
    else:
        enough = solver.cards_at_least(*now, table.target + table.exact - taken)
        answers = {card: answer != table.exact for card, answer in enough.items()}
    return {PACK[card]: answer for card, answer in answers.items()}


def _in_a_contract(deal: Deal) -> Position:
    now = position(deal)
    if deal.table.declarer is None:
        raise Unsolvable(Message("the deal has no declarer"))
    return now


def _uno(table: Table) -> bool:
    return table.contract is not None and table.contract.strain is Strain.UNO


def _taken(table: Table) -> int:
    return table.won[seats(table)[0]]
