# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""The yes-or-no search: can the declarer reach a goal?

A position is four patterns (see `suits`), and changes only when a trick is complete. Cards are numbered
suit * 8 + rank within those patterns, so cards with nothing left between them are neighbours.
"""

import prefgui.solver.suits as suits
from prefgui.solver.bounds import Bounds

# Assigned one by one, which Cython turns into a copy to a C array.
HOLDING = suits.HOLDING
WITHOUT = suits.WITHOUT
KIND = suits.KIND
KINDS = suits.KINDS

# Goals. `need` counts tricks to win, tricks to lose, further tricks in a row, and exact tricks.
GOALS = 0, 1, 2, 3
WIN, LOSE, ROW, EXACT = GOALS
ROW_LENGTH = 6
UNKNOWN = -1

# What has been proved, for all solvers of this process: 56 bits of position, then the highest `need` known to
# succeed and the lowest known to fail, four bits each. The rules and the leader are added to the slot's number, so
# one position under two sets of rules never meets itself and nothing has to be cleared.
PROVED = [0] * (1 << 16)
SCATTER = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, for multiplicative hashing

# How often a kind of card has been the right one lately, by situation. It orders the moves and changes no answer.
TOP_MERIT = 32767
MERIT = [TOP_MERIT] * (1 << 18)
# A situation has a bit for each hand with trumps, or is IN_MISERE. Each has 16 rows of MERIT for following.
IN_MISERE = 8
LEADING = (IN_MISERE + 1) * 16  # the first of the rows for leading

# The number of a lone bit, by its de Bruijn product.
BIT_NUMBER = sorted(range(32), key=lambda number: (0x077CB531 << number) >> 27 & 31)


def lowest(cards: int) -> int:
    """The number of the lowest card in a mask."""
    return BIT_NUMBER[(cards & -cards) * 0x077CB531 >> 27 & 31]


def cell(position: int, card: int) -> int:
    """Where a card stands in the tables of `suits`."""
    return (position >> (card >> 3) * 16 & 0xFFFF) * 8 + (card & 7)


def bit(card: int) -> int:
    """A card as a mask."""
    mask = 1  # a variable, so that the compiled shift is 64 bits wide
    return mask << card


def suit_of(card: int) -> int:
    """The mask of a card's suit."""
    return 0xFF * bit(card & 24)


def one_lower(cards: int) -> int:
    """The card below each of these in its suit. The constant leaves out the aces, where a seven would wrap to."""
    return cards >> 1 & 0x7F7F7F7F


def distinct(cards: int) -> int:
    """The highest card of each run of equals."""
    return cards & ~one_lower(cards)


def without(position: int, cards: int) -> int:
    """The position once some cards have gone. The lowest goes first, so that the others keep their numbers."""
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        at = cell(position, card)
        position ^= (at >> 3 ^ WITHOUT[at]) << (card >> 3) * 16
    return position


class Search(Bounds):
    """Depth-first search with a table of proved positions, bounds, and moves ordered by their record."""

    def __init__(self, trumps: bool, must_trump: bool, must_head: bool, binding: bool) -> None:
        self.trumps = 0xFF if trumps else 0
        self.must_trump = must_trump and trumps
        self.must_head = must_head
        self.binding = binding
        self.players = 3
        self.goal = WIN
        self.rules = self.slots = 0
        self.nodes = 0
        self.hands = [0] * 44  # by tricks left * 4 + seat
        self.situations = [0] * 11  # by tricks left
        self.moves = [0] * 440  # by (tricks left * 4 + cards on the table) * 10
        self.outcomes = [0] * 352  # the position after a trick, by tricks left * 32 + its last card

    def aim(self, goal: int, players: int) -> None:
        """Set the goal and the number of hands for the searches that follow."""
        self.goal = goal
        self.players = players
        self.slots = 0x3FFF if goal == WIN else 0xFFFF  # a small search gains more from staying in the cache
        rules = ((goal * 2 + players - 2) * 2 + (self.trumps & 1)) * 2 + self.must_trump
        self.rules = ((rules * 2 + self.must_head) * 2 + self.binding) * 8

    def spread(self, position: int, left: int) -> None:
        """Note the hands of a position, for the trick that is played from it."""
        situation = 0
        for seat in range(3):
            hand = (
                HOLDING[(position & 0xFFFF) * 4 + seat]
                | HOLDING[(position >> 16 & 0xFFFF) * 4 + seat] << 8
                | HOLDING[(position >> 32 & 0xFFFF) * 4 + seat] << 16
            )
            top_suit = HOLDING[(position >> 48) * 4 + seat]
            hand |= top_suit << 24
            self.hands[left * 4 + seat] = hand
            situation = situation * 2 + (hand & self.trumps != 0)
        self.situations[left] = IN_MISERE if self.goal == LOSE else situation

    def beating(self, best: int) -> int:
        """The cards that beat the best card of a trick."""
        higher = suit_of(best) >> best + 1 << best + 1
        return higher if best < 8 else higher | self.trumps

    def allowed(self, left: int, seat: int, led: int, best: int, winner: int, last: bool) -> int:
        """The cards that a seat may play to a trick that was opened with the card `led`."""
        hand = self.hands[left * 4 + seat]
        cards = hand & suit_of(led)
        cards = cards or (hand & self.trumps if self.must_trump else 0)
        cards = cards or hand
        if self.must_head:
            cards = cards & self.beating(best) or cards
        if self.binding and last and seat and winner:
            cards = cards & ~self.beating(best) or cards
        return cards

    def lead(self, position: int, left: int, need: int, seat: int, cards: int) -> bool:
        """Does the declarer reach the goal when `seat` leads the best of `cards`?"""
        wants = seat == 0
        follower = seat + 1 if seat + 1 < self.players else 0
        first = left * 40
        end = self._list(position, distinct(cards), LEADING + self.situations[left] * 2, self.trumps, first)
        for at in range(first, end):
            card = self._pick(at, end)
            cards = self.allowed(left, follower, card, card, seat, False)
            if self.players == 2:
                reached = self.last(position, left, need, follower, bit(card), card, card, seat, cards)
            else:
                reached = self.second(position, left, need, follower, card, cards)
            if reached == wants:
                self._reward(first, at)
                return wants
        return not wants

    def second(self, position: int, left: int, need: int, seat: int, led: int, cards: int) -> bool:
        """Does the declarer reach the goal when `seat` plays the best of `cards`, second of three?"""
        wants = seat == 0
        follower = seat + 1 if seat < 2 else 0
        beating = self.beating(led)
        first = left * 40 + 10
        situation = self.situations[left] * 16 + (0 if cards & suit_of(led) else 2)
        end = self._list(position, distinct(cards), situation, beating, first)
        for at in range(first, end):
            card = self._pick(at, end)
            best = card if beating >> card & 1 else led
            winner = seat if beating >> card & 1 else 3 - seat - follower
            cards = self.allowed(left, follower, led, best, winner, True)
            if self.last(position, left, need, follower, bit(led) | bit(card), led, best, winner, cards) == wants:
                self._reward(first, at)
                return wants
        return not wants

    def last(
        self, position: int, left: int, need: int, seat: int, trick: int, led: int, best: int, winner: int, cards: int
    ) -> bool:
        """Does the declarer reach the goal when `seat` completes the `trick`? Lookups come before searches."""
        wants = seat == 0
        beating = self.beating(best)
        need_if_won, need_if_not = self._need(need, seat), self._need(need, winner)
        if self.goal != EXACT:
            if cards & beating and (need_if_won <= 0 if wants else need_if_won >= left):
                return wants
            if cards & ~beating and (need_if_not <= 0 if wants else need_if_not >= left):
                return wants

        beaten = trick ^ bit(best)  # it no longer parts its neighbours
        cards &= distinct(cards | beaten & one_lower(cards))
        unsettled = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            wins = beating >> card & 1
            outcome = without(position, trick | bit(card))
            known = self._known(outcome, left - 1, seat if wins else winner, need_if_won if wins else need_if_not)
            if known == wants:
                return wants
            self.outcomes[left * 32 + card] = outcome
            unsettled |= bit(card) if known == UNKNOWN else 0

        first = left * 40 + 20
        situation = self.situations[left] * 16 + (12 if winner == 0 else 8) + (0 if unsettled & suit_of(led) else 2)
        end = self._list(position, unsettled, situation, beating, first)
        for at in range(first, end):
            card = self._pick(at, end)
            wins = beating >> card & 1
            outcome = self.outcomes[left * 32 + card]
            if self._search(outcome, left - 1, seat if wins else winner, need_if_won if wins else need_if_not) == wants:
                self._reward(first, at)
                return wants
        return not wants

    def _need(self, need: int, winner: int) -> int:
        """What is still needed after a trick."""
        if self.goal == ROW and winner:
            return ROW_LENGTH
        return need - ((winner == 0) != (self.goal == LOSE))

    def _known(self, position: int, left: int, leader: int, need: int) -> int:
        """Between tricks: 1 or 0 if it is plain or already proved whether the goal is reached, else UNKNOWN."""
        if need > left:
            return 0
        if self.goal == EXACT:
            if need < 0 or not left:
                return need == 0
            if not need and self.ducks_all(position, leader):
                return 1
        elif need <= 0:
            return 1
        elif self.goal == WIN:
            if self.defenders_take(position, leader, left - need + 1):
                return 0
            if self.declarer_takes(position, left, leader, need):
                return 1
        elif self.goal == LOSE and (self.exits(position, leader, need) or self.ducks_all(position, leader)):
            return 1
        key = self._key(position)
        entry = PROVED[self._slot(key, leader, need)]
        limits = entry & 255 if entry >> 8 == key else 15
        wanted = 1 if self.goal == EXACT else need
        return 1 if wanted <= limits >> 4 else 0 if wanted >= limits & 15 else UNKNOWN

    def _search(self, position: int, left: int, leader: int, need: int) -> bool:
        """Between tricks: find out whether the goal is reached, and remember it."""
        self.nodes += 1
        self.spread(position, left)
        reached = self.lead(position, left, need, leader, self.hands[left * 4 + leader])
        key = self._key(position)
        slot = self._slot(key, leader, need)
        entry = PROVED[slot]
        limits = entry & 255 if entry >> 8 == key else 15
        wanted = 1 if self.goal == EXACT else need
        PROVED[slot] = key << 8 | (wanted << 4 | limits & 15 if reached else limits & 0xF0 | wanted)
        return reached

    def _key(self, position: int) -> int:
        """A position in 56 bits, the same for any order of the suits that are not trumps."""
        a, b, c, d = position & 0xFFFF, position >> 16 & 0xFFFF, position >> 32 & 0xFFFF, position >> 48
        b, c = min(b, c), max(b, c)
        c, d = min(c, d), max(c, d)
        b, c = min(b, c), max(b, c)
        if not self.trumps:
            a, b = min(a, b), max(a, b)
            b, c = min(b, c), max(b, c)
            c, d = min(c, d), max(c, d)
        return a | b << 14 | c << 28 | d << 42

    def _slot(self, key: int, leader: int, need: int) -> int:
        """A position's index in PROVED. In uno, one `need` says nothing about another, so each has its own slot."""
        return (key * SCATTER >> 47) + self.rules + leader + (need * 4 if self.goal == EXACT else 0) & self.slots

    def _list(self, position: int, cards: int, situation: int, marked: int, end: int) -> int:
        """Add cards to `moves`, each as its merit, its place in MERIT and its number. Returns the list's new end."""
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            record = (situation + (marked >> card & 1)) * KINDS + KIND[cell(position, card)]
            merit = MERIT[record]
            self.moves[end] = (merit << 18 | record) << 5 | card
            end += 1
        return end

    def _pick(self, at: int, end: int) -> int:
        """Bring the most promising of the moves left to the front, and return its card."""
        best = self.moves[at]
        for other in range(at + 1, end):
            move = self.moves[other]
            self.moves[other] = min(move, best)
            best = max(move, best)
        self.moves[at] = best
        return best & 31

    def _reward(self, first: int, good: int) -> None:
        """Raise the merit of the move that worked, and lower that of the moves tried before it."""
        record = self.moves[good] >> 5 & 0x3FFFF
        MERIT[record] += TOP_MERIT - MERIT[record] >> 5
        for at in range(first, good):
            record = self.moves[at] >> 5 & 0x3FFFF
            MERIT[record] -= MERIT[record] >> 5
