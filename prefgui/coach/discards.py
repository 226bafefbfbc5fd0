"""What the expert leaves unsaid of a discard: its contract, and the value of those passed over at a glance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.calls import choose_call
from prefgui.bots.calls.auction import reach
from prefgui.bots.calls.declaring import DISCARDS_TRIED
from prefgui.bots.calls.plans import Holder
from prefgui.bots.calls.setting import setting_of
from prefgui.bots.levels import advise
from prefgui.bots.sampling import layouts
from prefgui.rules import Card, Contract, Declare, Discard, Hand, Move, View, hand_of
from prefgui.rules.cards import mask

SAMPLES = 12


def plan(view: View, move: Move, seed: int, level: str) -> Contract | None:
    """The contract that would be advised after a discard, unless the widow is still to come."""
    if not isinstance(move, Discard) or not view.table.talon_taken:
        return None
    (any_layout, _), *_ = layouts(view, Random(seed), 1)
    declared = advise(level, view.supposing(any_layout).apply(move).view(view.seat), seed).move
    return declared.contract if isinstance(declared, Declare) else None


def with_every_discard(view: View, advice: Advice, seed: int, wanted: Sequence[Move] = ()) -> Advice:
    """With a value for every discard, or for those `wanted`: a rough one, and never above the runner-up's."""
    weighed = [move for move in advice.values if isinstance(move, Discard)]
    if not weighed:
        return advice
    best, *runners_up = sorted(weighed, key=advice.values.__getitem__, reverse=True)
    ceiling = advice.values[(runners_up or [best])[0]]
    kinds = {move: _kind(view.hand, move) for move in wanted or view.legal if isinstance(move, Discard)}
    values = {_kind(view.hand, move): advice.values[move] for move in weighed}
    rest = list({kind: move for move, kind in kinds.items() if kind not in values}.values())
    gaps = _gaps if view.table.talon_taken else _gaps_before_the_widow
    for move, gap in gaps(view, best, rest, seed):
        values[kinds[move]] = min(advice.values[best] - gap, ceiling)
    every: dict[Move, float] = {move: values[kind] for move, kind in kinds.items()}
    return replace(advice, values={**every, **advice.values})


def _gaps(view: View, best: Discard, rest: Sequence[Discard], seed: int) -> Iterator[tuple[Discard, float]]:
    """The expert weighs only a few discards at a time, so they are put to it in batches."""
    for start in range(0, len(rest), DISCARDS_TRIED - 1):
        batch = rest[start : start + DISCARDS_TRIED - 1]
        rough = choose_call(replace(view, legal=(best, *batch)), Random(seed), SAMPLES, solve=False).values
        yield from ((move, rough[best] - rough[move]) for move in batch)


def _gaps_before_the_widow(
    view: View, best: Discard, rest: Sequence[Discard], seed: int
) -> Iterator[tuple[Discard, float]]:
    setting, seat, widows = setting_of(view.table), view.seat, layouts(view, Random(seed), SAMPLES)
    assert seat is not None

    def promise(discard: Discard) -> float:
        eight, numbers = mask(view.hand) ^ mask(discard.cards), reach(setting, view.table.bid)
        return sum(
            weight * Holder(setting, seat, eight | mask(cards.talon)).plan(numbers, 0).worth for cards, weight in widows
        )

    yardstick = promise(best)
    yield from ((move, yardstick - promise(move)) for move in rest)


def _kind(hand: Hand, discard: Discard) -> Hand:
    """Discards that differ only within a sequence are of one kind."""

    def foot(card: Card) -> Card:
        below = [other for other in hand if other.suit == card.suit and other == card - 1]
        return foot(below[0]) if below else card

    return hand_of(map(foot, discard.cards))
