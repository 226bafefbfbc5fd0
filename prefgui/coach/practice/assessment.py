"""How one seat played a finished deal, and what the expert makes of the same cards."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from prefgui.bots import Bot
from prefgui.coach import costs
from prefgui.coach.practice.skills import Skill, skill_of
from prefgui.rules import Deal, Match, Move


class Decision(NamedTuple):
    place: int  # an index into the deal's positions
    skill: Skill
    move: Move
    cost: float  # of a mistake, in the units of the results; else 0
    better: Move | None = None  # than a mistake

    @property
    def mistake(self) -> bool:
        return self.cost > 0


def decisions(deal: Deal, seat: int, chosen: int, hinted: Container[int] = ()) -> Iterator[Decision]:
    """The seat's decisions among the first `chosen` moves, judged as the review judges them.

    A choice in which no move would have been a mistake is left out, since it shows no skill; so is one at a
    `hinted` position.
    """
    from prefgui.coach.verdicts import weigh  # it needs the solver, and the window needs `Decision`

    for place, (position, move) in enumerate(zip(deal.positions(), deal.moves[:chosen], strict=False)):
        if position.table.decider != seat or len(position.legal_moves()) < 2 or place in hinted:
            continue
        weighed = weigh(position, place, move, 0)
        view, advice = weighed.view, weighed.advice
        worst = max((costs.cost(view, advice, other) or 0 for other in advice.values), default=0)
        if weighed.mistake or worst > costs.MISTAKE * costs.swing(view):
            cost, better = (weighed.cost, advice.move) if weighed.mistake else (0, None)
            yield Decision(place, skill_of(position.table), move, cost, better)


def replayed(start: Deal, bots: Sequence[Bot], first_seed: int) -> tuple[Fraction, ...]:
    """What the deal brings each seat when these bots play it. Each move has the seed after that of the move before."""
    match = replace(Match.start(start.table.rules), standing=start.table.standing, deal=start)
    while deal := match.deal:
        seat = deal.table.decider
        assert seat is not None
        view, seed = deal.view(seat), first_seed + len(deal.table.history)
        match = match.apply(view.legal[0] if len(view.legal) == 1 else bots[seat](view, seed).move)
    return match.settled[-1].changes
