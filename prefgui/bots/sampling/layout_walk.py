# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True, cpow=True
# cython: initializedcheck=False
"""A random walk over the layouts that fit a view, which visits each as often as the calls make it likely."""

import math
from collections.abc import Sequence

from prefgui.bots.playout.constants import ASIDE
from prefgui.bots.playout.state import MinimalRandom, bit

E = math.e

# A clue speaks of one of the three hands before its first card was played, or else of the declarer's cards:
SUBJECTS = 3, 4
AS_DEALT, WITH_TALON = SUBJECTS
SHAPE = 16, 128  # the call model's units, and the steps of its weights in one. Whole numbers add up alike everywhere.
UNITS, STEPS_IN_ONE = SHAPE
MOST_CLUES = 8
REST = 0.05  # the share of steps that do nothing, so that the walk never merely alternates between two layouts


class LayoutWalk:
    """The Metropolis method. A step passes two or three hidden cards round, if their new places may hold them."""

    def __init__(
        self,
        seed: int,
        start: Sequence[int],
        may: Sequence[int],
        played: Sequence[int],
        talon: int,
        holdings: Sequence[int],
    ) -> None:
        """`holdings` is a buffer of C ints: the tables of the call model."""
        self.random = MinimalRandom(seed)
        self.talon, self.holdings = talon, holdings
        self.places, self.may, self.played = [0] * 4, [0] * 4, [0] * 4
        for place in range(4):
            self.places[place], self.may[place], self.played[place] = start[place], may[place], played[place]
        self.loose = 0
        self.cards = [0] * 32  # those that may lie in more than one place
        self.homes = [0] * 32  # and where each is now
        self._find_loose_cards()
        self.clues = 0
        self.subjects, self.tables, self.weights = [0] * 8, [0] * 32, [0] * 256  # by clue: 1, 4 and 2 * UNITS
        self.judged, self.fits = [0] * 8, [0] * 8  # by clue, the hand that was judged last and how well it fitted

    def _find_loose_cards(self) -> None:
        for card in range(32):
            options = 0
            for place in range(4):
                options += self.may[place] >> card & 1
                if self.places[place] >> card & 1:
                    self.homes[self.loose] = place
            if options > 1:
                self.cards[self.loose] = card
                self.loose += 1

    def add_clue(self, subject: int, tables: Sequence[int], weights: Sequence[int]) -> None:
        """`tables`: where each suit's table starts in `holdings`. `weights`: the units' biases, then their outputs."""
        if self.clues == MOST_CLUES:
            raise ValueError("there are too many clues")
        self.subjects[self.clues] = subject
        for at in range(4):
            self.tables[4 * self.clues + at] = tables[at]
        for at in range(32):
            self.weights[32 * self.clues + at] = weights[at]
        self.clues += 1

    def _fit(self, clue: int, hand: int) -> int:
        clubs = self.tables[4 * clue] + 16 * (hand & 255)
        spades = self.tables[4 * clue + 1] + 16 * (hand >> 8 & 255)
        diamonds = self.tables[4 * clue + 2] + 16 * (hand >> 16 & 255)
        hearts = self.tables[4 * clue + 3] + 16 * (hand >> 24)
        fit, own = 0, 32 * clue
        for unit in range(16):
            total = self.weights[own + unit] + self.holdings[clubs + unit] + self.holdings[spades + unit]
            total += self.holdings[diamonds + unit] + self.holdings[hearts + unit]
            fit += max(total, 0) * self.weights[own + 16 + unit]
        return fit

    def log_likelihood(self) -> float:
        """Of the calls and the discard with the present layout, but for a constant."""
        twelve, total = self.places[0] | self.played[0] | self.places[ASIDE], 0.0
        for clue in range(self.clues):
            subject = self.subjects[clue]
            if subject < AS_DEALT:
                hand = self.places[subject] | self.played[subject]
            else:
                hand = twelve if subject == WITH_TALON else twelve & ~self.talon
            if hand != self.judged[clue]:
                self.judged[clue], self.fits[clue] = hand, self._fit(clue, hand)
            total += self.fits[clue]
        return total / (STEPS_IN_ONE * STEPS_IN_ONE)

    def _swap(self, one: int, other: int) -> None:
        both = bit(self.cards[one]) | bit(self.cards[other])
        self.places[self.homes[one]] ^= both
        self.places[self.homes[other]] ^= both
        self.homes[one], self.homes[other] = self.homes[other], self.homes[one]

    def _any(self) -> int:
        return int(self.random.fraction() * self.loose)

    def _allowed(self, at: int) -> bool:
        return self.may[self.homes[at]] >> self.cards[at] & 1 != 0

    def walk(self, rounds: int, heed: float = 1.0) -> tuple[int, int, int, int]:
        """The layout after `rounds` steps for each loose card. With less `heed` the clues count for less."""
        present = self.log_likelihood()
        for _ in range(rounds * self.loose):
            one, other, third = self._any(), self._any(), self._any()
            if self.homes[one] == self.homes[other] or self.random.fraction() < REST:
                continue
            if (
                self.homes[third] == self.homes[one]
                or self.homes[third] == self.homes[other]
                or self.random.fraction() < 0.5
            ):
                third = other
            self._swap(one, other)
            self._swap(other, third)
            if self._allowed(one) and self._allowed(other) and self._allowed(third):
                proposed = self.log_likelihood()
                if proposed >= present or E ** (heed * (proposed - present)) > self.random.fraction():
                    present = proposed
                    continue
            self._swap(other, third)
            self._swap(one, other)
        return self.places[0], self.places[1], self.places[2], self.places[3]
