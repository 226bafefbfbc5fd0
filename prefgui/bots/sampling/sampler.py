"""Draws layouts that fit all that a seat has seen, each as often as it is likely."""

from collections import Counter
from random import Random

from prefgui.bots.playout.constants import ASIDE, NOBODY
from prefgui.bots.playout.policy_network import PolicyNetwork
from prefgui.bots.playout.state import PlayState
from prefgui.bots.sampling.call_model import call_model
from prefgui.bots.sampling.clues import clues
from prefgui.bots.sampling.knowledge import Knowledge, Layout
from prefgui.bots.sampling.layout_walk import LayoutWalk
from prefgui.rules import Cards, View
from prefgui.rules.cards import mask
from prefgui.solver import COMPILED

Weighted = list[tuple[Layout, float]]

CANDIDATES = 8  # layouts judged by the play so far, for each that is kept
# After a telling call few steps of the walk succeed, so it goes a long way between two layouts. In the play it need
# not, as only one candidate in several is kept. All these are in rounds, which are too slow when interpreted.
SETTLING = (0.3, 10), (0.6, 10), (1.0, 40)  # before the first layout: how far the clues are heeded, and for how long
WHOLE_WALK = 2400 if COMPILED else 0
SHORTEST_STRIDE, LONGEST_STRIDE = 2, 30
TEMPERATURE = 0.08  # in tricks: by about how much the other players are taken to err
SLIPS = 0.12  # the share of their cards that are played at random


def any_layout(knowledge: Knowledge, rng: Random) -> Layout:
    """One of the layouts that fit, each with the same chance."""
    places, room = list(knowledge.known), knowledge.room
    number = rng.randrange(knowledge.ways(room))
    for card in reversed(knowledge.rising):
        for place, rest in knowledge.homes(room):
            if number < knowledge.ways(rest):
                places[place] |= 1 << card
                room = rest
                break
            number -= knowledge.ways(rest)
    return places[0], places[1], places[2], places[3]


def _hidden_places(knowledge: Knowledge) -> list[int]:
    return [place for place, seat in enumerate(knowledge.seats) if knowledge.view.hands[seat] is None]


def walk_for(knowledge: Knowledge, start: Layout, seed: int) -> LayoutWalk:
    view, model = knowledge.view, call_model()
    walk = LayoutWalk(seed, start, knowledge.may, knowledge.played, mask(view.talon or ()), model.holdings)
    for clue in clues(view.table, _hidden_places(knowledge), view.talon is not None):
        model.tell(walk, clue)
    return walk


def play_likelihoods(knowledge: Knowledge, candidates: list[Layout]) -> list[float]:
    """For each layout, the chance that the hidden hands would have been played as they were."""
    judged, plays = mask(_hidden_places(knowledge)), bytes(knowledge.plays)
    policy, state = PolicyNetwork(0), PlayState(knowledge.now.rules)
    first, second, third, aside = knowledge.played
    turned = knowledge.turned[0] if knowledge.turned else NOBODY
    chances = []
    for layout in candidates:
        state.begin(layout[0] | first, layout[1] | second, layout[2] | third, layout[ASIDE] | aside, turned)
        chances.append(policy.likelihood(state, plays, judged, TEMPERATURE, SLIPS))
    return chances


def likely(knowledge: Knowledge, rng: Random, count: int) -> Weighted:
    """Up to `count` different layouts: drawn by the calls, and weighted by the play. The weights sum to 1."""
    start = any_layout(knowledge, rng)
    if knowledge.ways(knowledge.room) == 1:
        return [(start, 1.0)]
    walk = walk_for(knowledge, start, rng.getrandbits(30))
    for heed, rounds in SETTLING:
        walk.walk(rounds, heed)
    stride = SHORTEST_STRIDE if knowledge.plays else min(max(WHOLE_WALK // count, SHORTEST_STRIDE), LONGEST_STRIDE)
    visits = Counter(walk.walk(stride) for _ in range(count))
    chances = play_likelihoods(knowledge, list(visits)) if knowledge.plays else [1.0] * len(visits)
    weights = [chance * times for chance, times in zip(chances, visits.values(), strict=True)]
    total = sum(weights)
    return [(layout, weight / total) for layout, weight in zip(visits, weights, strict=True)]


def thinned(weighted: Weighted, rng: Random, count: int) -> Weighted:
    """At most `count` of the layouts, without bias: the heaviest stay as they are, and the rest draw lots by weight
    for the places that are left (Fearnhead and Clifford's resampling)."""
    if len(weighted) <= count:
        return weighted
    heavy, rest = 0, 1.0
    weights = sorted((weight for _, weight in weighted), reverse=True)
    while heavy < count - 1 and weights[heavy] * (count - heavy) >= rest:
        rest -= weights[heavy]
        heavy += 1
    share = sum(weights[heavy:]) / (count - heavy)
    kept, luck = [], rng.random() * share
    for layout, weight in weighted:
        if weight >= share:
            kept.append((layout, weight))
        elif (luck := luck - weight) < 0:
            kept.append((layout, share))
            luck += share
    return kept[:count]


def layouts(view: View, rng: Random, count: int) -> list[tuple[Cards, float]]:
    """Up to `count` ways that the cards may lie now, with weights that sum to 1."""
    if count < 1:
        raise ValueError(f"at least one layout must be asked for, not {count}")
    knowledge = Knowledge.of(view)
    drawn = thinned(likely(knowledge, rng, count * CANDIDATES if knowledge.plays else count), rng, count)
    return [(knowledge.cards(layout, rng.random()), weight) for layout, weight in drawn]
