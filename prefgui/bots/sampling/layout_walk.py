# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True, cpow=True
"""A random walk over the layouts that fit a view, which visits each as often as the calls make it likely."""

import math
from collections.abc import Sequence

import prefgui.bots.sampling.suit_values as suit_values
from prefgui.bots.playout.constants import ASIDE
from prefgui.bots.playout.state import MinimalRandom, bit
from prefgui.bots.sampling.suit_values import BEST_SUIT, DEFENDING, IN_MISERE, PREFERRED, WITHOUT_TRUMPS

# Assigned one by one, which Cython turns into a copy to a C array.
TRUMP = suit_values.TRUMP
SIDE = suit_values.SIDE
SANS = suit_values.SANS
MISERE = suit_values.MISERE
DEFENDING_TRUMP = suit_values.DEFENDING_TRUMP
DEFENDING_SIDE = suit_values.DEFENDING_SIDE
DEFENDING_SANS = suit_values.DEFENDING_SANS
AS_TRUMPS = suit_values.AS_TRUMPS

E = math.e

# A clue speaks of one of the three hands before its first card was played, or else of the declarer's cards:
SUBJECTS = 3, 4
AS_DEALT, WITH_TALON = SUBJECTS
MOST_CLUES = 32
DISCARDS = 66  # the pairs among twelve cards
REST = 0.05  # the share of steps that do nothing, so that the walk never merely alternates between two layouts


class LayoutWalk:
    """The Metropolis method. A step passes two or three hidden cards round, if their new places may hold them."""

    def __init__(
        self, seed: int, start: Sequence[int], may: Sequence[int], played: Sequence[int], talon: int, trump: int
    ) -> None:
        self.random = MinimalRandom(seed)
        self.talon, self.trump = talon, trump
        self.places, self.may, self.played = [0] * 4, [0] * 4, [0] * 4
        for place in range(4):
            self.places[place], self.may[place], self.played[place] = start[place], may[place], played[place]
        self.loose = 0
        self.cards = [0] * 32  # those that may lie in more than one place
        self.homes = [0] * 32  # and where each is now
        for card in range(32):
            options = 0
            for place in range(4):
                options += self.may[place] >> card & 1
                if self.places[place] >> card & 1:
                    self.homes[self.loose] = place
            if options > 1:
                self.cards[self.loose] = card
                self.loose += 1
        self.clues = 0
        self.subjects, self.measures, self.rivals = [0] * 32, [0] * 32, [0] * 32
        self.bars, self.slopes, self.doubts = [0.0] * 32, [0.0] * 32, [0.0] * 32
        self.appeals = [0.0] * 3072  # 4 suits * 256 holdings * 3
        self.odd_discards = 1.0

    def add_clue(self, subject: int, measure: int, bar: float, slope: float, doubt: float, rivals: int) -> None:
        """See `clues.Clue`."""
        at = self.clues
        if at == MOST_CLUES:
            raise ValueError("there are too many clues")
        self.subjects[at], self.measures[at], self.rivals[at] = subject, measure, rivals
        self.bars[at], self.slopes[at], self.doubts[at] = bar, slope, doubt
        self.clues += 1

    def expect_discard(self, appeals: list[float], odd_discards: float) -> None:
        """The discard follows `suit_values.appeal`, but for a share that is made at random."""
        self.appeals = appeals
        self.odd_discards = odd_discards

    def worth(self, hand: int, measure: int, rivals: int) -> float:
        """A hand's tricks by one of the measures of `suit_values`. `rivals` has a bit for each suit to compare."""
        total = best = 0.0
        for suit in range(4):
            holding = hand >> suit * 8 & 255
            if measure < WITHOUT_TRUMPS:
                total += TRUMP[holding] if suit == measure else SIDE[holding]
            elif measure == IN_MISERE:
                total += MISERE[holding]
            elif measure == WITHOUT_TRUMPS:
                total += SANS[holding]
            elif measure == DEFENDING and self.trump < 0:
                total += DEFENDING_SANS[holding]
            elif measure == DEFENDING:
                total += DEFENDING_TRUMP[holding] if suit == self.trump else DEFENDING_SIDE[holding]
            elif measure == BEST_SUIT:
                total += SIDE[holding]
                if rivals >> suit & 1:
                    best = max(best, TRUMP[holding] - SIDE[holding])
            elif suit == measure - PREFERRED:
                total += AS_TRUMPS[holding]
            elif rivals >> suit & 1:
                best = min(best, -AS_TRUMPS[holding])
        return total + best

    def _discard_chance(self, kept: int, twelve: int) -> float:
        chosen, none, one, two = 1.0, 1.0, 0.0, 0.0  # the last three: all ways to lay so many cards away
        for suit in range(4):
            chosen *= self.appeals[(suit * 256 + (kept >> suit * 8 & 255)) * 3]
            at = (suit * 256 + (twelve >> suit * 8 & 255)) * 3
            two = two * self.appeals[at] + one * self.appeals[at + 1] + none * self.appeals[at + 2]
            one = one * self.appeals[at] + none * self.appeals[at + 1]
            none *= self.appeals[at]
        return (1 - self.odd_discards) * chosen / two + self.odd_discards / DISCARDS

    def likelihood(self) -> float:
        """The chance that the calls and the discard would have been made with the present layout."""
        kept = self.places[0] | self.played[0]
        twelve = kept | self.places[ASIDE]
        chance = self._discard_chance(kept, twelve) if self.odd_discards < 1 else 1.0
        for at in range(self.clues):
            subject = self.subjects[at]
            if subject < AS_DEALT:
                hand = self.places[subject] | self.played[subject]
            else:
                hand = twelve if subject == WITH_TALON else twelve & ~self.talon
            against = E ** (self.slopes[at] * (self.bars[at] - self.worth(hand, self.measures[at], self.rivals[at])))
            chance *= self.doubts[at] + (1 - self.doubts[at]) / (1 + against)
        return chance

    def _swap(self, one: int, other: int) -> None:
        both = bit(self.cards[one]) | bit(self.cards[other])
        self.places[self.homes[one]] ^= both
        self.places[self.homes[other]] ^= both
        self.homes[one], self.homes[other] = self.homes[other], self.homes[one]

    def _any(self) -> int:
        return int(self.random.fraction() * self.loose)

    def _fits(self, at: int) -> bool:
        return self.may[self.homes[at]] >> self.cards[at] & 1 != 0

    def walk(self, rounds: int) -> tuple[int, int, int, int]:
        """The layout after `rounds` steps for each loose card."""
        chance = self.likelihood()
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
            if self._fits(one) and self._fits(other) and self._fits(third):
                proposed = self.likelihood()
                if proposed > chance * self.random.fraction():
                    chance = proposed
                    continue
            self._swap(other, third)
            self._swap(one, other)
        return self.places[0], self.places[1], self.places[2], self.places[3]
