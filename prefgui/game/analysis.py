"""What the review and the position editor ask of a worker. The coach and the solver are imported only there."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.bots import Advice
from prefgui.coach.findings import BestLine, MoveVerdict, SeatAnswer
from prefgui.rules import Card, Deal, Phase


class CardResult(NamedTuple):
    """What a card leads to, with all cards open and best play."""

    tricks: int | None  # the declarer's final total, where that settles the contract; in a raspasy, its player's fewest
    made: bool | None  # None in a raspasy


def overview(deal: Deal) -> Iterator[BestLine | SeatAnswer]:
    from prefgui.coach import review

    yield from review.overview(deal)


def verdict_on(deal: Deal, place: int) -> MoveVerdict:
    """`place` is an index into the deal's positions."""
    from prefgui.coach.verdicts import judge

    return judge(deal.positions()[place], place, deal.moves[place], 0)


def weigh(deal: Deal) -> Iterator[dict[Card, CardResult] | Advice]:
    """Each legal card's result, if the cards are being played; then the advice, from what the seat knows."""
    from prefgui.coach.hints import hint
    from prefgui.solver import deals, raspasy

    table = deal.table
    if table.raspasy and table.turn is not None:
        yield {card: CardResult(n, None) for card, n in raspasy.fewest_tricks_by_card(deal, table.turn).items()}
    elif table.phase is Phase.PLAY:
        tricks = {} if deals.made_or_not(table) else deals.tricks_by_card(deal)
        yield {card: CardResult(tricks.get(card), made) for card, made in deals.made_by_card(deal).items()}
    yield hint(deal.view(table.decider), 0)
