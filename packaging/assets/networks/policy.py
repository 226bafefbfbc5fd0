"""Trains the policy network by self-play. `learner.pyx` has the inner loop."""

import importlib
import tempfile
from itertools import combinations
from pathlib import Path
from random import Random

import pyximport  # type: ignore[import-untyped]

from assets.networks import suit_values
from prefgui.bots.masks import WHOLE_PACK, cards_of
from prefgui.bots.playout import policy_network
from prefgui.bots.playout.constants import EXACT, LOSE, NO_DECLARER, NOBODY, OPEN_CONTRACT, OPEN_DEFENCE, WIN
from prefgui.bots.playout.state import PlayRules, PlayState
from prefgui.rules.cards import mask

DEALS, SEED, LEARNING_RATE = 200_000, 1, 0.12
NETWORKS, ROWS, WIDTH, STEPS_IN_ONE = policy_network.SHAPE
TABLES = [suit_values.tables(measure) for measure in range(suit_values.IN_MISERE + 1)]


def worth(hand: int, measure: int) -> float:
    clubs, spades, diamonds, hearts = TABLES[measure]
    return clubs[hand & 255] + spades[hand >> 8 & 255] + diamonds[hand >> 16 & 255] + hearts[hand >> 24]


def declarer_cards(rng: Random, measure: int, tries: int) -> list[int]:
    """The best ten of some random hands, and a talon after them."""
    hands, bits = list[int](), rng.getrandbits
    while len(hands) < tries:
        if (hand := bits(32) & (bits(32) | bits(32) & bits(32))).bit_count() == 10:
            hands.append(hand)
    best = max(hands, key=lambda hand: worth(hand, measure))
    return [*cards_of(best), *rng.sample(cards_of(WHOLE_PACK ^ best), 2)]


def raspasy(rng: Random, rules: PlayRules) -> PlayState:
    rules.goal, rules.turns_talon = NO_DECLARER, rng.random() < 0.75
    rules.dealer_plays = rules.turns_talon and rng.random() < 0.25
    while True:
        pack = rng.sample(range(32), 32)
        first, second, third, talon = (mask(pack[start : start + 10]) for start in range(0, 32, 10))
        if max(worth(hand, suit) for hand in (first, second, third) for suit in range(4)) < 5.5 + rng.random():
            break
    state = PlayState(rules)
    state.begin(first, second, third, talon, pack[30] if rules.turns_talon else NOBODY)
    return state


def ordinary_rules(rng: Random, rules: PlayRules, tricks: float) -> None:
    rules.must_trump = rng.random() < 0.87
    rules.target = 6 if rng.random() < 0.7 else max(6, min(10, round(tricks + rng.gauss(0, 0.5))))
    defence = rng.random()
    if defence < 0.55:
        rules.conventions, rules.quota = True, rng.choice((2, 2, 2, 0)) if rules.target == 6 else 1
        rules.binding = rng.random() < 0.05
    elif defence < 0.7:
        rules.home, rules.quota = rng.choice((1, 2)), 2
    else:
        rules.quota = {6: 4, 7: 2}.get(rules.target, 1)
        rules.visible = OPEN_DEFENCE if defence > 0.87 else 0


def practice_deal(rng: Random) -> PlayState:
    """A deal such as might be bid, under a mixture of the variants' rules."""
    rules, kind = PlayRules(), rng.random()
    if kind < 0.17:
        return raspasy(rng, rules)
    if kind < 0.31:
        rules.goal, rules.target = (LOSE, 0) if kind < 0.29 else (EXACT, 1)
        rules.visible = rng.choice((0, 0, 0, OPEN_DEFENCE, OPEN_DEFENCE, OPEN_CONTRACT))
        rules.stops = rules.goal == EXACT or rng.random() < 0.5
        measure, tries = suit_values.IN_MISERE, 25 if rules.goal == LOSE else 8
    elif kind < 0.39:
        measure, tries = suit_values.WITHOUT_TRUMPS, rng.choice((10, 30))
    else:
        measure, tries, rules.trumps = 0, rng.choice((5, 10, 16)), 0xFF
    cards = declarer_cards(rng, measure, tries)
    hand, aside = mask(cards[:10]), mask(cards[10:])
    if rng.random() < 0.8:
        rules.discarded, rules.shown = True, aside if rng.random() < 0.6 else 0
        twelve, pairs = hand | aside, (1 << one | 1 << other for one, other in combinations(cards, 2))
        aside = max(pairs, key=lambda pair: worth(twelve ^ pair, measure) + 0.25 * rng.random())
        hand = twelve ^ aside
    if rules.goal == WIN:
        ordinary_rules(rng, rules, worth(hand, measure))
    rules.must_head = not rules.visible and rng.random() < 0.12
    rules.leader = rng.choice([place for place in (0, 0, 0, 1, 2) if place != rules.home])
    rest = [card for card in range(32) if card not in cards]
    rng.shuffle(rest)
    state = PlayState(rules)
    state.begin(hand, mask(rest[:10]), mask(rest[10:]), aside, NOBODY)
    return state


def train_policy(folder: Path, deals: int = DEALS) -> None:
    """The rate of learning falls over the second half of the deals. The file is written only at the end."""
    with tempfile.TemporaryDirectory() as build:
        pyximport.install(build_dir=build, language_level=3)
        learner = importlib.import_module("assets.networks.learner")

    rng = Random(SEED)
    first_rows = (at // WIDTH % ROWS == 0 for at in range(NETWORKS * ROWS * WIDTH))
    learner.set_weights([rng.gauss(0, 0.15 if first else 0.06) for first in first_rows])
    network, player = policy_network.PolicyNetwork(rng.getrandbits(30)), policy_network.PolicyNetwork(0)
    for deal in range(1, deals + 1):
        learner.practise(practice_deal(rng), network, player, LEARNING_RATE * min(1.0, 2.05 - 2 * deal / deals))
        if deal % 10_000 == 0:
            print(f"policy: {deal} deals of {deals}", flush=True)
    (folder / policy_network.FILE.name).write_bytes(learner.weights(STEPS_IN_ONE))
