"""What the review and the position editor ask of a worker. The coach and the solver are imported only there."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.bots import Advice
from prefgui.coach.findings import Finding
from prefgui.rules import Card, Deal, Phase


class CardResult(NamedTuple):
    """What a card leads to, with all cards open and best play."""

    tricks: int | None  # the declarer's final total, where that settles the contract
    made: bool


def review(deal: Deal, chosen: int) -> Iterator[Finding]:
    from prefgui.coach import review

    yield from review.review(deal, chosen=chosen)


def weigh(deal: Deal) -> Iterator[dict[Card, CardResult] | Advice]:
    """Each legal card's result, if a contract is being played; then the advice, from what the seat knows."""
    from prefgui.coach.hints import hint
    from prefgui.solver import deals

    table = deal.table
    if table.phase is Phase.PLAY and table.declarer is not None:
        tricks = {} if deals.made_or_not(table) else deals.tricks_by_card(deal)
        yield {card: CardResult(tricks.get(card), made) for card, made in deals.made_by_card(deal).items()}
    yield hint(deal.view(table.decider), 0)
