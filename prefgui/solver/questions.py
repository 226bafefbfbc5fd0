# cython: language_level=3, annotation_typing=False, cdivision=True
"""The questions that can be put to the search, in ordinary bit masks."""

from collections.abc import Sequence

import prefgui.solver.suits as suits
from prefgui.solver.search import GOALS, Search

# Assigned one by one, which Cython turns into a copy to a C array.
SIZE = suits.SIZE
DIGITS = suits.DIGITS

COMPILED: bool = not __file__.endswith((".py", ".pyc"))

WIN, LOSE, ROW, EXACT = GOALS


def size(cards: int) -> int:
    """The number of cards in a mask."""
    return SIZE[cards & 255] + SIZE[cards >> 8 & 255] + SIZE[cards >> 16 & 255] + SIZE[cards >> 24 & 255]


class Solver(Search):
    """Exact play with all cards known: the declarer against the defenders together.

    A card is suit * 8 + rank (clubs, spades, diamonds, hearts; 0 is the seven, 7 the ace), and a hand is a mask of
    cards. Each question takes a position: two or three `hands` in playing order, the declarer's first; the hand that
    led, or is to lead, the current trick; and the cards already in that `trick`, which are in no hand. Tricks are
    counted from there on, the current one included. An impossible position raises `ValueError`.

    A solver is cheap to make and to keep. Use one in one thread at a time.

    >>> Solver(trump=3).value([1 << 31 | 1 << 0, 1 << 24 | 1 << 7], 0)
    1
    """

    def __init__(
        self,
        trump: int | None = None,
        *,
        misere: bool = False,
        must_trump: bool = True,
        must_head: bool = False,
        binding: bool = False,
    ) -> None:
        if trump not in (None, 0, 1, 2, 3):
            raise ValueError(f"trump must be a suit from 0 to 3, or None, not {trump!r}")
        super().__init__(trump is not None, must_trump, must_head, binding)
        self.first_suit = trump or 0
        self.misere = misere
        self.numbers = [0] * 32  # each card's number in the search
        self.owned = [0] * 3

    def value(self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), guess: int | None = None) -> int:
        """The declarer's further tricks. A good `guess` makes it quicker, and any guess gives the same answer."""
        self._set(hands, leader, trick, LOSE if self.misere else WIN)
        return self._converted(self._score(self.legal, self._estimate() if guess is None else self._converted(guess)))

    def values(
        self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), guess: int | None = None
    ) -> dict[int, int]:
        """The declarer's further tricks after each legal card, lowest card first."""
        self._set(hands, leader, trick, LOSE if self.misere else WIN)
        best = score = self._score(self.legal, self._estimate() if guess is None else self._converted(guess))
        step = -1 if self.seat == 0 else 1
        values = {}
        for card in range(32):
            cards = self._only(card)
            if cards:
                if not self._repeats(card):
                    score = best
                    while self._test(cards, score + (step > 0)) == (step > 0):
                        score += step
                values[card] = self._converted(score)
        return values

    def at_least(self, hands: Sequence[int], leader: int, trick: Sequence[int], tricks: int) -> bool:
        """Is `value` at least `tricks`? Cheaper than finding the value."""
        self._set(hands, leader, trick, LOSE if self.misere else WIN)
        if self.misere:
            return not self._test(self.legal, self.left - tricks + 1)
        return self._test(self.legal, tricks)

    def cards_at_least(self, hands: Sequence[int], leader: int, trick: Sequence[int], tricks: int) -> dict[int, bool]:
        """`at_least` after each legal card."""
        self._set(hands, leader, trick, LOSE if self.misere else WIN)
        return self._test_each(self.left - tricks + 1 if self.misere else tricks, not self.misere)

    def uno(self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), taken: int = 0) -> bool:
        """Does a declarer who has `taken` tricks so far end with exactly one?"""
        self._set(hands, leader, trick, EXACT)
        return self._test(self.legal, 1 - max(taken, 0))

    def cards_uno(
        self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), taken: int = 0
    ) -> dict[int, bool]:
        """`uno` after each legal card."""
        self._set(hands, leader, trick, EXACT)
        return self._test_each(1 - max(taken, 0), True)

    def six_in_a_row(self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), run: int = 0) -> bool:
        """Does a declarer who has won the last `run` tricks get six in a row?"""
        self._set(hands, leader, trick, ROW)
        return self._test(self.legal, 6 - max(run, 0))

    def cards_six_in_a_row(
        self, hands: Sequence[int], leader: int, trick: Sequence[int] = (), run: int = 0
    ) -> dict[int, bool]:
        """`six_in_a_row` after each legal card."""
        self._set(hands, leader, trick, ROW)
        return self._test_each(6 - max(run, 0), True)

    def _set(self, hands: Sequence[int], leader: int, trick: Sequence[int], goal: int) -> None:
        """Check a position, and convert it to the search's numbering of the cards."""
        players, self.count = len(hands), len(trick)
        if not (2 <= players <= 3 and 0 <= leader < players and self.count < players):
            raise ValueError("a position needs two or three hands, one of them the leader, and an unfinished trick")
        self.aim(goal, players)
        self._gather(hands, leader, trick)
        self._renumber()
        self.spread(self.position, self.left)
        self.leader = self.winner = leader
        self.led = self.best = self.trick = 0
        bit = 1
        for at in range(self.count):
            card = self.numbers[trick[at]]
            self.trick |= bit << card
            if not at:
                self.led = card
            if not at or self.beating(self.best) >> card & 1:
                self.best, self.winner = card, (leader + at) % players
        self.seat = (leader + self.count) % players
        self.legal = self.hands[self.left * 4 + self.seat]
        if self.count:
            self.legal = self.allowed(self.left, self.seat, self.led, self.best, self.winner, self.count == 2)

    def _gather(self, hands: Sequence[int], leader: int, trick: Sequence[int]) -> None:
        """Check the hands and note them as they were before the trick."""
        self.owned[2] = seen = 0
        bit = 1
        for at in range(self.players):
            seat = (leader + at) % self.players
            if not 0 <= hands[seat] <= 0xFFFFFFFF or (at < self.count and not 0 <= trick[at] < 32):
                raise ValueError("cards are numbered from 0 to 31")
            hand = hands[seat]
            card = trick[at] if at < self.count else -1
            played = bit << card if card >= 0 else 0
            if hand & played or seen & (hand | played):
                raise ValueError("a card is in two places")
            hand |= played
            seen |= hand
            self.owned[seat] = hand
            if not at:
                self.left = size(hand)
            if size(hand) != self.left or self.left > 10:
                raise ValueError("the hands must have started the trick with equally many cards, ten at most")

    def _renumber(self) -> None:
        """Put the trump suit first and push each suit's cards up to the ace."""
        self.position = 0
        for suit in range(4):
            base = (suit + self.first_suit & 3) * 8
            pattern, rank = 0, 7
            for card in range(base + 7, base - 1, -1):
                digit = (self.owned[0] >> card & 1) + (self.owned[1] >> card & 1) * 2 + (self.owned[2] >> card & 1) * 3
                self.numbers[card] = suit * 8 + rank if digit else -1
                if digit:
                    pattern += digit * DIGITS[1 << rank]
                    rank -= 1
            self.position |= pattern << suit * 16

    def _only(self, card: int) -> int:
        """A card as a mask of the search, or 0 if it may not be played."""
        bit = 1
        return self.legal & bit << self.numbers[card] if self.numbers[card] >= 0 else 0

    def _repeats(self, card: int) -> bool:
        """Is a legal card the equal of the legal card below it?"""
        number = self.numbers[card]
        return number & 7 != 0 and self.legal >> number - 1 & 1 != 0

    def _converted(self, tricks: int) -> int:
        """Convert between tricks won and the declarer's score, which in a misère is the tricks lost."""
        return self.left - tricks if self.misere else tricks

    def _estimate(self) -> int:
        """A first guess at the score."""
        if self.misere:
            return self.left  # asking too much is refuted cheaply, so step down from the top
        low = high = 0
        while low < self.left and self.declarer_takes(self.position, self.left, self.leader, low + 1):
            low += 1
        while high < self.left and not self.defenders_take(self.position, self.leader, self.left - high):
            high += 1
        return (low + high + 1) // 2

    def _test(self, cards: int, need: int) -> bool:
        """Does the declarer reach the goal if the player to move chooses among `cards`?"""
        if need > self.left or (need < 0 and self.goal == EXACT):
            return False
        if not self.left or (need <= 0 and self.goal != EXACT):
            return True
        if not self.count:
            return self.lead(self.position, self.left, need, self.seat, cards)
        if self.count + 1 < self.players:
            return self.second(self.position, self.left, need, self.seat, self.led, cards)
        return self.last(self.position, self.left, need, self.seat, self.trick, self.led, self.best, self.winner, cards)

    def _test_each(self, need: int, sense: bool) -> dict[int, bool]:
        """For each legal card, is `_test` equal to `sense`?"""
        answers = {}
        reached = False
        for card in range(32):
            cards = self._only(card)
            if cards:
                if not self._repeats(card):
                    reached = self._test(cards, need)
                answers[card] = reached == sense
        return answers

    def _score(self, cards: int, guess: int) -> int:
        """The highest `need` that is reached, found by stepping from a guess."""
        score = max(min(guess, self.left), 0)
        if self._test(cards, score):
            while self._test(cards, score + 1):
                score += 1
            return score
        score -= 1
        while not self._test(cards, score):
            score -= 1
        return score
