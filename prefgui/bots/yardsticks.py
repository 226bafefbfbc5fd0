"""Players to measure the levels by. They are for the arena only."""

from collections import Counter
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import beginner
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.sampler import any_layout
from prefgui.rules import Card, Phase, View
from prefgui.solver import deals

PLAIN_SAMPLES = 120


def at_random(view: View, seed: int) -> Advice:
    return Advice(Random(seed).choice(view.legal))


def plain(view: View, seed: int) -> Advice:
    """The beginner's calls and raspasy; else the card with the most open-card tricks over unweighted samples."""
    table = view.table
    if table.phase is not Phase.PLAY or table.raspasy:
        return beginner(view, seed)
    knowledge, totals, rng = Knowledge.of(view), Counter[Card](), Random(seed)
    for _ in range(PLAIN_SAMPLES):
        deal = view.supposing(knowledge.cards(any_layout(knowledge, rng)))
        totals.update(deals.made_by_card(deal) if deals.made_or_not(table) else deals.tricks_by_card(deal))
    fewer_is_better = table.contract is not None and table.contract.misere
    sign = 1 if (table.turn == table.declarer) != fewer_is_better else -1
    return Advice(max(sorted(totals), key=lambda card: (sign * totals[card], -card.rank)))
