"""Completing the advice on a discard: the contract that it is for, and values for the discards not simulated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from prefgui.bots import bot_named
from prefgui.bots.advice import Advice
from prefgui.bots.book.call_facts import lowest_equivalent
from prefgui.bots.calls import choose_call
from prefgui.bots.calls.auction import declarable
from prefgui.bots.calls.declarer_calls import DISCARDS_TRIED
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.sampling import layouts
from prefgui.rules import Contract, Declare, Discard, Move, View
from prefgui.rules.cards import mask

SAMPLES = 12


def planned_contract(view: View, move: Move, seed: int, level: str) -> Contract | None:
    """The contract that would be advised after a discard, unless the widow is still to come."""
    if not isinstance(move, Discard) or not view.table.talon_taken:
        return None
    (any_layout, _), *_ = layouts(view, Random(seed), 1)
    declared = bot_named(level)(view.supposing(any_layout).apply(move).view(view.seat), seed).move
    return declared.contract if isinstance(declared, Declare) else None


def with_every_discard(view: View, advice: Advice, seed: int, wanted: Sequence[Move] = ()) -> Advice:
    """The advice with a value for every discard, or for those `wanted`.

    The added values are rough, so they are capped at that of the second-best discard that was simulated.
    """
    weighed = [move for move in advice.values if isinstance(move, Discard)]
    if not weighed:
        return advice
    best, *runners_up = sorted(weighed, key=advice.values.__getitem__, reverse=True)
    ceiling = advice.values[(runners_up or [best])[0]]
    kinds = {move: lowest_equivalent(view.hand, move) for move in wanted or view.legal if isinstance(move, Discard)}
    values = {lowest_equivalent(view.hand, move): advice.values[move] for move in weighed}
    rest = list({kind: move for move, kind in kinds.items() if kind not in values}.values())
    gaps = _gaps if view.table.talon_taken else _gaps_before_the_widow
    for move, gap in gaps(view, best, rest, seed):
        values[kinds[move]] = min(advice.values[best] - gap, ceiling)
    every: dict[Move, float] = {move: values[kind] for move, kind in kinds.items()}
    return replace(advice, values={**every, **advice.values})


def _gaps(view: View, best: Discard, rest: Sequence[Discard], seed: int) -> Iterator[tuple[Discard, float]]:
    """How far each discard falls below the best. The expert compares only a few at a time, so it gets batches."""
    for start in range(0, len(rest), DISCARDS_TRIED - 1):
        batch = rest[start : start + DISCARDS_TRIED - 1]
        rough = choose_call(replace(view, legal=(best, *batch)), Random(seed), SAMPLES, solve=False).values
        yield from ((move, rough[best] - rough[move]) for move in batch)


def _gaps_before_the_widow(
    view: View, best: Discard, rest: Sequence[Discard], seed: int
) -> Iterator[tuple[Discard, float]]:
    model, seat, widows = model_of(view.table), view.seat, layouts(view, Random(seed), SAMPLES)
    assert seat is not None

    def expected_worth(discard: Discard) -> float:
        eight, numbers = mask(view.hand) ^ mask(discard.cards), declarable(model, view.table.bid)
        return sum(
            weight * HandRater(model, seat, eight | mask(cards.talon)).best_contract(numbers, 0).worth
            for cards, weight in widows
        )

    best_worth = expected_worth(best)
    yield from ((move, best_worth - expected_worth(move)) for move in rest)
