"""The solver against a search that tries every card, compiled and interpreted."""

import functools
import importlib
import importlib.machinery
import itertools
import os
import random
import sys
from unittest import mock

import pytest

import prefgui.solver

OPTIONS = list(itertools.product([2, 3], [False, True], [False, True], [False, True]))
ROUNDS = int(os.environ.get("PREFGUI_SOLVER_ROUNDS", "1"))  # raise it for a soak test


@functools.cache
def from_source():
    """The package loaded from its .py files, as without Cython or a compiler."""
    folder = prefgui.solver.__path__[0]
    finder = importlib.machinery.FileFinder(folder, (importlib.machinery.SourceFileLoader, [".py"]))
    with (
        mock.patch.dict(sys.modules, {"cython": None, "Cython": None}),
        mock.patch.dict(sys.path_importer_cache, {folder: finder}),
        mock.patch.object(prefgui, "solver"),
    ):
        del prefgui.solver
        for name in [name for name in sys.modules if name.startswith("prefgui.solver")]:
            del sys.modules[name]
        return importlib.import_module("prefgui.solver")


@pytest.fixture(params=["compiled", "interpreted"])
def solver(request):
    if request.param == "interpreted":
        assert not from_source().COMPILED
        return from_source().Solver
    if not prefgui.solver.COMPILED:
        pytest.skip("the solver is not compiled")
    return prefgui.solver.Solver


class BruteForce:
    """The rules of play, and plain minimax over them."""

    def __init__(self, trump, must_trump, must_head, binding):
        self.trump, self.must_trump, self.must_head, self.binding = trump, must_trump, must_head, binding
        self.between_tricks = functools.cache(self.search)

    def best(self, trick):
        return max(trick, key=lambda card: (card // 8 == self.trump, card // 8 == trick[0] // 8, card))

    def legal(self, hands, leader, trick):
        seat = (leader + len(trick)) % len(hands)
        cards = [card for card in range(32) if hands[seat] >> card & 1]
        if not trick:
            return cards
        trumps = [card for card in cards if card // 8 == self.trump and self.must_trump]
        cards = [card for card in cards if card // 8 == trick[0] // 8] or trumps or cards
        if self.must_head:
            cards = [card for card in cards if self.best((*trick, card)) == card] or cards
        if self.binding and len(trick) == 2 and seat and (leader + trick.index(self.best(trick))) % 3:
            cards = [card for card in cards if self.best((*trick, card)) != card] or cards
        return cards

    def play(self, hands, leader, trick, card):
        hands, trick = tuple(hand & ~(1 << card) for hand in hands), (*trick, card)
        if len(trick) < len(hands):
            return hands, leader, trick
        return hands, (leader + trick.index(self.best(trick))) % len(hands), ()

    def cards(self, goal, count, *position):
        """The final count after each legal card: the declarer's tricks, or in six in a row the run."""
        results = {}
        for card in self.legal(*position):
            hands, leader, trick = self.play(*position, card)
            if trick:
                results[card] = self.search(goal, count, hands, leader, trick)
            else:
                after = 0 if goal == "row" and leader and count < 6 else count + (leader == 0)
                results[card] = self.between_tricks(goal, after, hands, leader, trick)
        return results

    def search(self, goal, count, hands, leader, trick):
        if not any(hands):
            return {"uno": count == 1, "row": count >= 6}.get(goal, count)
        declarer = (leader + len(trick)) % len(hands) == 0
        return (max if declarer != (goal == "misere") else min)(self.cards(goal, count, hands, leader, trick).values())


def random_position(rng, brute, players, size):
    pack = range(32)
    if rng.random() < 0.5:  # fewer suits make longer ones
        pack = rng.sample([card for card in pack if card // 8 != 1], 24)
    cards = rng.sample(pack, size * players)
    position = (
        tuple(sum(1 << card for card in cards[seat::players]) for seat in range(players)),
        rng.randrange(players),
        (),
    )
    for _ in range(rng.randrange(players)):
        position = brute.play(*position, rng.choice(brute.legal(*position)))
    return position


@functools.cache
def cases(goal, players, must_trump, must_head, binding):
    rng = random.Random(f"{goal} {players} {must_trump} {must_head} {binding}")
    found = []
    for size in ([1, 2, 3, 3, 4, 4] + [7 - players] * 2 + [8 - players] * (goal == "tricks")) * ROUNDS:
        trump = rng.choice([None, 0, 1, 2, 3] if goal == "tricks" else [None, None, None, 2])
        brute = BruteForce(trump, must_trump, must_head, binding)
        position = random_position(rng, brute, players, size)
        so_far = {"uno": rng.choice([0, 0, 1, 1, 2]), "row": rng.randint(max(5 - size, 0), 6)}.get(goal, 0)
        options = {"trump": trump, "must_trump": must_trump, "must_head": must_head, "binding": binding}
        cards = brute.cards(goal, so_far, *position)
        found.append((options, position, so_far, brute.search(goal, so_far, *position), cards))
    return found


@pytest.mark.parametrize("goal", ["tricks", "misere"])
@pytest.mark.parametrize("table", OPTIONS, ids=str)
def test_tricks_agree_with_brute_force(solver, goal, table):
    for options, position, _, value, cards in cases(goal, *table):
        asked = solver(misere=goal == "misere", **options)
        assert asked.value(*position) == value
        assert asked.values(*position) == cards
        for tricks in range(-1, 8):
            assert asked.value(*position, guess=tricks) == value
            assert asked.at_least(*position, tricks) == (value >= tricks)
            assert asked.cards_at_least(*position, tricks) == {card: after >= tricks for card, after in cards.items()}


@pytest.mark.parametrize("table", OPTIONS, ids=str)
def test_uno_agrees_with_brute_force(solver, table):
    for options, position, taken, made, cards in cases("uno", *table):
        assert solver(**options).uno(*position, taken) == made
        assert solver(**options).cards_uno(*position, taken) == cards


@pytest.mark.parametrize("table", OPTIONS, ids=str)
def test_six_in_a_row_agrees_with_brute_force(solver, table):
    for options, position, run, made, cards in cases("row", *table):
        assert solver(**options).six_in_a_row(*position, run) == made
        assert solver(**options).cards_six_in_a_row(*position, run) == cards


@pytest.mark.parametrize(
    ("trump", "must_trump", "must_head", "misere", "position"),
    [
        (3, True, False, False, ((2214658176, 4358147, 311427076), 0, (21,))),  # thrown in to lead trumps
        (2, False, False, False, ((273809417, 579076112, 65762), 1, (31, 27))),  # an overruff is declined
        (None, True, True, True, ((1114181, 262320), 1, (24,))),  # heading spoils a safe misère
    ],
)
def test_endings_that_tempt_a_false_bound(solver, trump, must_trump, must_head, misere, position):
    expected = BruteForce(trump, must_trump, must_head, False).cards("misere" if misere else "tricks", 0, *position)
    assert solver(trump, misere=misere, must_trump=must_trump, must_head=must_head).values(*position) == expected


def test_no_cards_left(solver):
    assert solver().value([0, 0, 0], 0) == 0
    assert solver().values([0, 0], 1) == {}
    assert [solver().uno([0, 0, 0], 0, (), taken) for taken in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (([1], 0), "two or three hands"),
        (([1, 2], 2), "the leader"),
        (([0, 0], 0, (1, 2)), "unfinished trick"),
        (([1, 1], 0), "two places"),
        (([0, 2], 0, (1,)), "two places"),
        (([1, 6], 0), "equally many"),
        (([0x7FF, 0x7FF << 11], 0), "ten at most"),
        (([1, 1 << 32], 0), "0 to 31"),
        (([0, 1], 0, (32,)), "0 to 31"),
    ],
)
def test_impossible_positions_are_refused(solver, position, cause):
    with pytest.raises(ValueError, match=cause):
        solver().value(*position)


def test_unknown_trump_is_refused(solver):
    with pytest.raises(ValueError, match="trump must be"):
        solver(4)


@pytest.mark.skipif(not os.environ.get("CI"), reason="a compiler is optional outside CI")
def test_compiled_in_ci():
    assert prefgui.solver.COMPILED
