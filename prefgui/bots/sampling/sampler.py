"""Draws layouts that fit all that a seat has seen, each as often as it is likely."""

from collections import Counter
from random import Random

from prefgui.bots.playout.constants import ASIDE, NOBODY
from prefgui.bots.playout.policy_network import PolicyNetwork
from prefgui.bots.playout.state import PlayState
from prefgui.bots.sampling.clues import clues, measure_of
from prefgui.bots.sampling.knowledge import Knowledge, Layout
from prefgui.bots.sampling.layout_walk import LayoutWalk
from prefgui.bots.sampling.suit_values import appeal
from prefgui.rules import Cards, Strain, View
from prefgui.rules.cards import mask

Weighted = list[tuple[Layout, float]]

CANDIDATES = 8  # layouts judged by the play so far, for each that is kept
SETTLING, STRIDE = 60, 2  # rounds of the walk before the first layout, and between two
KEENNESS = 6.0  # a discard that keeps one trick more is e**KEENNESS times as likely
VAGUE_KEENNESS = 2.0  # likewise before an unseen talon, and in uno, where the count says less
ODD_DISCARDS = 0.02  # the share of discards that are made at random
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


def walk_for(knowledge: Knowledge, start: Layout, seed: int) -> LayoutWalk:
    view, table = knowledge.view, knowledge.view.table
    trump = NOBODY if table.trump is None else table.trump
    walk = LayoutWalk(seed, start, knowledge.may, knowledge.played, mask(view.talon or ()), trump)
    for clue in clues(knowledge):
        walk.add_clue(*clue)
    if table.talon_taken and knowledge.room[ASIDE] and table.contract:
        vague = table.rules.discard_first or table.contract.strain is Strain.UNO
        walk.expect_discard(appeal(measure_of(table.contract), VAGUE_KEENNESS if vague else KEENNESS), ODD_DISCARDS)
    return walk


def play_likelihoods(knowledge: Knowledge, candidates: list[Layout]) -> list[float]:
    """For each layout, the chance that the hidden hands would have been played as they were."""
    hidden = [place for place, seat in enumerate(knowledge.seats) if knowledge.view.hands[seat] is None]
    judged, plays = mask(hidden), bytes(knowledge.plays)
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
    walk.walk(SETTLING)
    visits = Counter(walk.walk(STRIDE) for _ in range(count))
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
