# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""What can be said of a position between tricks without searching it. docs/solver.md gives the arguments.

A position is four patterns (see `suits`), sixteen bits each. With trumps, the trump suit is the lowest.
"""

import prefgui.solver.suits as suits

# Assigned one by one, which Cython turns into a copy to a C array.
LENGTH = suits.LENGTH
CASH = suits.CASH
SURE = suits.SURE
LOSERS = suits.LOSERS
DRAWN = suits.DRAWN
ON_LEAD = suits.ON_LEAD
OFF_LEAD = suits.OFF_LEAD
STOPS = suits.STOPS
GUARD = suits.GUARD
SAFE = suits.SAFE
EXITS = suits.EXITS


def followed(row: int, ruffers: int) -> int:
    """The rounds of a suit that all the `ruffers` follow."""
    rounds = LENGTH[row] if ruffers & 1 else 8
    rounds = min(rounds, LENGTH[row + 1] if ruffers & 2 else 8)
    return min(rounds, LENGTH[row + 2] if ruffers & 4 else 8)


def cash(row: int, seat: int, ruffers: int) -> int:
    """A hand's top tricks in a suit before any of the `ruffers` can ruff."""
    return min(CASH[row + seat], followed(row, ruffers))


class Bounds:
    """Tricks that a side is certain of. Each count holds under every play option."""

    trumps: int  # the trump suit's mask: 0xFF, or 0 without trumps
    must_trump: bool
    must_head: bool
    binding: bool

    def declarer_takes(self, position: int, left: int, leader: int, need: int) -> bool:
        """Is the declarer certain of `need` of the `left` tricks?"""
        row = (position & 0xFFFF if self.trumps else 0) * 4
        sure = SURE[row]
        if self.must_trump and not self.must_head:
            sure = OFF_LEAD[row >> 2] if leader else ON_LEAD[row >> 2]
        if sure >= need:
            return True
        rounds = max(LENGTH[row + 1], LENGTH[row + 2])
        ruffers = (LENGTH[row + 1] > 0) * 2 + (LENGTH[row + 2] > 0) * 4
        if leader and rounds:
            if not self.must_trump:
                return False  # a defender could discard first and ruff afterwards
            return (sure + self._cash(position, 0, ruffers) if sure else self._gets_in(position, left, ruffers)) >= need
        if sure > DRAWN[row >> 2] and sure + self._cash(position, 0, ruffers) >= need:
            return True
        if leader and not LENGTH[row]:
            return self._gets_in(position, left, 0) >= need
        drawn = CASH[row]
        need -= DRAWN[row >> 2]
        if self._cash(position, 0, (LENGTH[row + 1] > drawn) * 2 + (LENGTH[row + 2] > drawn) * 4) >= need:
            return True
        entries = LENGTH[row] - rounds - (leader != 0)
        return drawn >= rounds and entries > 0 and self._establish(position, entries) >= need

    def defenders_take(self, position: int, leader: int, need: int) -> bool:
        """Are the defenders certain of `need` tricks, which is no more than there are left?"""
        if not self.trumps:
            if self._losers(position, 0) + LOSERS[(position & 0xFFFF) * 4] >= need:
                return True
            return leader != 0 and self._run(position, leader, 0) >= need
        if self._losers(position, 0) >= need:
            return True
        row = (position & 0xFFFF) * 4
        for seat in range(1, 3):
            # Sure trumps and side losers add up until the declarer can throw a loser on one of these trumps.
            spare = max(LENGTH[row] - LENGTH[row + seat], -1) if self.must_trump else -1
            if SURE[row + seat] >= need:
                return True
            if spare + 2 + (leader == 0) >= need and SURE[row + seat] + self._losers(position, seat) >= need:
                return True
        ruffers = (LENGTH[row] > 0) + (LENGTH[row + 1] > 0) * 2 + (LENGTH[row + 2] > 0) * 4
        for seat in range(1, 3):
            gets_in = SURE[row + seat] and (CASH[row + seat] or not LENGTH[row + 3 - seat])
            if gets_in and self.must_trump and SURE[row + seat] + self._cash(position, seat, ruffers) >= need:
                return True
        if not leader:
            return False
        drawn = CASH[row + leader]
        draws = drawn >= max(LENGTH[row], LENGTH[row + 3 - leader])
        if draws and LENGTH[row + leader] + self._cash(position, leader, 0) >= need:
            return True
        return max(SURE[row + 1], SURE[row + 2]) + self._run(position, leader, ruffers) >= need

    def exits(self, position: int, leader: int, need: int) -> bool:
        """Is the declarer certain to lose `need` tricks, if that is the aim? Only one or two can be shown."""
        if need > 2 or self.trumps or self.must_head:
            return False
        discards, least, most = 0, 99, 0
        for shift in range(0, 64, 16):
            row = (position >> shift & 0xFFFF) * 2
            discards += EXITS[row]
            if EXITS[row]:
                used = EXITS[row] - EXITS[row + 1]
                least, most = min(least, used), max(most, used)
        if need == 1:
            return discards > (leader != 0)
        return discards - most > 3 if leader else discards - least > 2

    def ducks_all(self, position: int, leader: int) -> bool:
        """Is the declarer certain to lose every trick, if that is the aim?"""
        if not leader or self.trumps or self.must_head:
            return False
        return (
            SAFE[position & 0xFFFF]
            & SAFE[position >> 16 & 0xFFFF]
            & SAFE[position >> 32 & 0xFFFF]
            & SAFE[position >> 48]
        ) != 0

    def _cash(self, position: int, seat: int, ruffers: int) -> int:
        """A hand's top tricks outside trumps, while the `ruffers` (a bit for each seat) follow suit."""
        tricks = cash((position >> 16 & 0xFFFF) * 4, seat, ruffers) + cash((position >> 48) * 4, seat, ruffers)
        tricks += cash((position >> 32 & 0xFFFF) * 4, seat, ruffers)
        return tricks if self.trumps else tricks + CASH[(position & 0xFFFF) * 4 + seat]

    def _run(self, position: int, leader: int, ruffers: int) -> int:
        """The leading defender's top tricks outside trumps, then the partner's if there is a way across."""
        own = partners = across = 0
        for suit in range(self.trumps & 1, 4):
            row = (position >> suit * 16 & 0xFFFF) * 4
            own += cash(row, leader, ruffers)
            tricks = cash(row, 3 - leader, ruffers)
            partners += tricks
            across |= tricks * LENGTH[row + leader]
        return own + partners if across and not (self.binding and leader == 2) else own

    def _gets_in(self, position: int, left: int, ruffers: int) -> int:
        """The declarer's tricks if the defenders, on lead, run out of cards to play before the guards must go."""
        spare, guards, aces, tricks = left, 0, 0, 0
        for suit in range(4):
            row = (position >> suit * 16 & 0xFFFF) * 4
            rounds = max(LENGTH[row + 1], LENGTH[row + 2])
            if suit or not self.trumps:
                tricks += cash(row, 0, ruffers)
                guard = GUARD[row >> 2]
                if 0 < guard <= min(rounds, followed(row, ruffers)):
                    rounds = guard
                    guards += 1
                    aces += CASH[row] > 0
            spare -= rounds
        return max(1, min(tricks, aces + spare)) if guards and spare >= 0 else 0

    def _losers(self, position: int, seat: int) -> int:
        """The declarer's losers in the three side suits."""
        return (
            LOSERS[(position >> 16 & 0xFFFF) * 4 + seat]
            + LOSERS[(position >> 32 & 0xFFFF) * 4 + seat]
            + LOSERS[(position >> 48) * 4 + seat]
        )

    def _establish(self, position: int, entries: int) -> int:
        """The declarer's side tricks once trumps are drawn, with `entries` trumps to win the lead back."""
        tricks = 0
        for shift in range(16, 64, 16):
            side = position >> shift & 0xFFFF
            established = LENGTH[side * 4] - STOPS[side]
            if established > CASH[side * 4] and STOPS[side] <= entries:
                entries -= STOPS[side]
                tricks += established
            else:
                tricks += CASH[side * 4]
        return tricks
