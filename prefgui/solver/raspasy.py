"""A raspasy with all cards known: the fewest tricks that one seat can hold itself to against the others together.

That is a misère of the seat, except in the tricks that the talon's cards lead. Those are searched by the rules
themselves, which know who owns a turned card and who leads next.
"""

from prefgui.rules import PACK, Card, Deal, Message, Phase, Table
from prefgui.solver.deals import Unsolvable, position_of, solver_for


def counted_seats(table: Table) -> tuple[int, ...]:
    """The seats that can take a trick: those that play, and a dealer who sits out and owns the turned cards."""
    owns_talon = table.rules.raspasy_turns_talon and table.dealer not in table.active
    return tuple(sorted((*table.playing, table.dealer) if owns_talon else table.playing))


def fewest_tricks(deal: Deal, seat: int) -> int:
    """The seat's final total if it plays for as few tricks as can be, and the others for as many as it can be given.

    Raises `Unsolvable`.
    """
    _check(deal, seat)
    return _fewest(deal, seat)


def fewest_tricks_by_card(deal: Deal, seat: int) -> dict[Card, int]:
    """`fewest_tricks` after each legal card, whoever's turn it is."""
    _check(deal, seat)
    table = deal.table
    if _talon_leads(deal) or seat not in table.playing:
        return {card: _fewest(deal.apply(card), seat) for card in _legal_cards(deal)}
    values = solver_for(table).values(*position_of(deal, seat))
    return {PACK[card]: table.won[seat] + value for card, value in values.items()}


def _check(deal: Deal, seat: int) -> None:
    table = deal.table
    if deal.finished:
        raise Unsolvable(Message("the deal is over"))
    if table.phase is not Phase.PLAY or not table.raspasy:
        raise Unsolvable(Message("no raspasy is being played"))
    if seat not in range(table.rules.players):
        raise ValueError(f"seats are numbered from 0 to {table.rules.players - 1}, not {seat!r}")


def _fewest(deal: Deal, seat: int) -> int:
    table = deal.table
    most = table.won[seat]
    if _talon_leads(deal):
        while not _holds_to(deal, seat, most):
            most += 1
    elif seat in table.playing and not deal.finished:
        most += solver_for(table).value(*position_of(deal, seat))
    return most


def _holds_to(deal: Deal, seat: int, most: int) -> bool:
    """Whether the seat can end with `most` tricks or fewer."""
    table = deal.table
    spare = most - table.won[seat]
    if spare < 0:
        return False
    if _talon_leads(deal):
        own = table.turn == seat
        cards = sorted(_legal_cards(deal), key=lambda card: card.rank, reverse=own)  # the likeliest to work first
        return (any if own else all)(_holds_to(deal.apply(card), seat, most) for card in cards)
    return seat not in table.playing or not solver_for(table).at_least(*position_of(deal, seat), spare + 1)


def _talon_leads(deal: Deal) -> bool:
    return deal.table.rules.raspasy_turns_talon and len(deal.table.tricks) < len(deal.cards.talon)


def _legal_cards(deal: Deal) -> list[Card]:
    return sorted(move for move in deal.legal_moves() if isinstance(move, Card))
