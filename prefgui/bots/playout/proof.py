# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""Searches that go through every way the cards may lie, or may be played, rather than a sample."""

from collections.abc import Callable, Sequence

from prefgui.bots.playout.constants import LOSE, NO_DECLARER, ROW, WIN
from prefgui.bots.playout.state import PlayState, above, bit, lowest, size, suit_of

COMPILED: bool = not __file__.endswith((".py", ".pyc"))


class ProofTree:
    """The state at each depth of a search, and the cards that each place may hold there.

    `effort` is the number of cards that may still be tried.
    """

    def __init__(self, now: PlayState, may: Sequence[int], effort: int) -> None:
        self.states = [PlayState(now.rules) for _ in range(32)]
        self.states[0].copy_from(now)
        self.may = [0] * 128  # by depth * 4 + place
        for place in range(4):
            self.may[place] = may[place] | now.hands[place]
        self.effort = effort

    def at(self, depth: int) -> PlayState:
        return self.states[depth]

    def step(self, depth: int, card: int) -> PlayState:
        state, following = self.at(depth), self.at(depth + 1)
        following.copy_from(state)
        following.play(card)
        for place in range(4):
            self.may[depth * 4 + 4 + place] = self.may[depth * 4 + place] & ~bit(card) & ~following.trick
        self.may[depth * 4 + 4 + state.turn] &= ~following.lacks[state.turn]
        self.effort -= 1
        return following

    def holders(self, depth: int, card: int) -> int:
        """The places that may hold a card, a bit for each."""
        holders = 0
        for place in range(4):
            holders = holders * 2 + (self.may[depth * 4 + place] >> card & 1)
        return holders

    def distinct(self, depth: int, cards: int) -> int:
        """The cards worth trying: of neighbours in rank that may lie in the same places, only the lowest."""
        state = self.at(depth)
        live, kept = state.trick, cards
        for place in range(4):
            live |= self.may[depth * 4 + place]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            higher = live & above(card)
            if cards & higher & -higher and self.holders(depth, card) == self.holders(depth, lowest(higher)):
                kept ^= higher & -higher
        return kept

    def key(self, depth: int, rest: int) -> tuple[int, int, int, int, int]:
        """A cache key between tricks, which ignores the ranks that have gone and the order of the side suits."""
        trumps = self.at(depth).rules.trumps
        a, b, c, d = self.pattern(depth, 0), self.pattern(depth, 8), self.pattern(depth, 16), self.pattern(depth, 24)
        if trumps >> 8 & 1:
            a, b = b, a
        elif trumps >> 16 & 1:
            a, c = c, a
        elif trumps >> 24 & 1:
            a, d = d, a
        low, high = min(b, c, d), max(b, c, d)
        return a, low, b + c + d - low - high, high, rest

    def pattern(self, depth: int, shift: int) -> int:
        """The `holders` of each card left in a suit, as the hexadecimal digits of one number."""
        pattern = 0
        for card in range(shift, shift + 8):
            holders = self.holders(depth, card)
            if holders:
                pattern = pattern * 16 + holders
        return pattern

    def rivals(self, depth: int, place: int) -> int:
        """The cards that the other hands in play may hold."""
        home, rivals = self.at(depth).rules.home, 0
        for other in range(3):
            if other != place and other != home:
                rivals |= self.may[depth * 4 + other]
        return rivals

    def sure_trumps(self, depth: int, place: int) -> int:
        """Between tricks: the trumps of a known hand that are left when each higher one has beaten one of them."""
        own, rivals, trumps = self.may[depth * 4 + place], self.rivals(depth, place), self.at(depth).rules.trumps
        waiting = sure = 0
        for rank in range(8 if trumps else 0):
            card = lowest(trumps) + 7 - rank
            waiting += rivals >> card & 1
            if own >> card & 1:
                sure += waiting == 0
                waiting = max(waiting - 1, 0)
        return sure


class ClaimProof(ProofTree):
    """Can the hands in the mask `players` see to it that the hands `counted` end with `total` tricks at least, or
    at most if tricks are unwanted?

    The other hands may play any card that some layout allows, and what it shows then binds them. So the claimant has
    one answer for all layouts that look alike, and nothing rests on a guess. Running out of effort proves nothing.
    """

    def __init__(
        self, now: PlayState, may: Sequence[int], room: Sequence[int], players: int, counted: int, total: int
    ) -> None:
        super().__init__(now, may, 0)
        self.players, self.counted, self.total = players, counted, total
        self.avoiding = now.rules.goal in (LOSE, NO_DECLARER)
        self.room = [0] * 4
        self.unknown = self.hidden = 0
        for place in range(4):
            self.room[place] = room[place]
            self.unknown |= (room[place] > 0) << place
            self.hidden |= may[place]
        self.proved: dict[tuple[int, int, int, int, int], bool] = {}

    def holds(self, effort: int) -> bool:
        """Is the claim proved as things stand, whoever is to play?"""
        self.effort = effort
        return self._holds(0)

    def _holds(self, depth: int) -> bool:
        state, taken = self.at(depth), 0
        for place in range(3):
            taken += state.won[place] * (self.counted >> place & 1)
        left = 0 if state.over else state.left
        need = taken + left - self.total if self.avoiding else self.total - taken
        if need <= 0 or need > left or self.effort <= 0:
            return need <= 0
        if state.count or state.led:
            return self._answered(depth)
        if self._evident(depth, need):
            return True
        progress = state.run * 16 + state.won[0] if state.rules.stops else 0
        key = self.key(depth, ((need * 16 + left) * 4 + state.turn) * 256 + progress)
        if key not in self.proved:
            holds = self._answered(depth)
            if not holds and self.effort <= 0:
                return False
            self.proved[key] = holds
        return self.proved[key]

    def _answered(self, depth: int) -> bool:
        """Whether the claim holds after some card of the claimant's, or after every card of another player's."""
        state = self.at(depth)
        turn = state.turn
        own, unknown = self.players >> turn & 1 != 0, self.unknown >> turn & 1
        cards = self.distinct(depth, self.may[depth * 4 + turn] if unknown else state.legal())
        self.room[turn] -= unknown
        holds = not own
        while cards and holds != own:
            card = self._promising(depth, cards)
            cards ^= bit(card)
            following = self.step(depth, card)
            if not unknown or self._possible(depth + 1, self.hidden & ~following.gone & ~following.trick):
                holds = self._holds(depth + 1)
        self.room[turn] += unknown
        return holds

    def _promising(self, depth: int, cards: int) -> int:
        """The card to try first."""
        state = self.at(depth)
        beating, trumps, rivals = state.beating(), state.rules.trumps, self.rivals(depth, state.turn)
        best, best_merit = 0, -99
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            rank, heads, trump = card & 7, beating >> card & 1, trumps >> card & 1
            if self.avoiding:
                merit = -rank if not state.led or heads else 8 + rank
            elif state.led:
                merit = 16 * heads + (rank if heads and not state.last() else -rank) - 8 * trump
            else:
                merit = rank + 8 * (rivals & above(card) == 0) + (16 if rivals & trumps else -16) * trump
            if merit > best_merit:
                best, best_merit = card, merit
        return best

    def _possible(self, depth: int, hidden: int) -> bool:
        """Whether the hidden cards can be shared out: each set of places needs room for those that only it may hold."""
        for places in range(16):
            if not places & ~self.unknown:
                elsewhere = space = 0
                for place in range(4):
                    if places >> place & 1:
                        space += self.room[place]
                    else:
                        elsewhere |= self.may[depth * 4 + place]
                if size(hidden & ~elsewhere) > space:
                    return False
        return True

    def _evident(self, depth: int, need: int) -> bool:
        """Between tricks: whether sure trumps, top cards or low cards prove the claim without a search."""
        state = self.at(depth)
        if self.avoiding:
            free = not state.rules.must_head and not self.counted >> state.turn & 1
            return free and size(self.counted) == 1 and self._ducks(depth, lowest(self.counted))
        if state.rules.stops and not (
            state.rules.goal == WIN and self.counted == 1 and self.total >= state.rules.target
        ):
            return False  # play might stop before the tricks are taken
        for place in range(3):
            if self.players >> place & 1 and self.sure_trumps(depth, place) >= need:
                return True
        return self.players >> state.turn & 1 != 0 and self._cashes(depth, state.turn) >= need

    def _ducks(self, depth: int, place: int) -> bool:
        """Whether a hand can lose every trick: in each suit, its nth lowest card is below the rivals' nth lowest."""
        for shift in range(0, 32, 8):
            own, rivals = self.may[depth * 4 + place] >> shift & 255, self.rivals(depth, place) >> shift & 255
            while own and rivals:
                if own & -own > rivals & -rivals:
                    return False
                own &= own - 1
                rivals &= rivals - 1
        return True

    def _cashes(self, depth: int, place: int) -> int:
        """Tricks from the top, if the trumps can be drawn first."""
        tricks = 0
        for shift in range(0, 32, 8):
            own, rivals = self.may[depth * 4 + place] & suit_of(shift), self.rivals(depth, place) & suit_of(shift)
            masters = own
            while masters and masters & -masters < rivals:
                masters &= masters - 1
            if size(masters) >= size(rivals):
                tricks += size(own)
            elif rivals & self.at(depth).rules.trumps:
                return 0
            else:
                tricks += size(masters)
        return tricks


class EndSearch(ProofTree):
    """Every end that any legal play can bring a deal to, with all cards known."""

    def __init__(self, now: PlayState, effort: int, accepts: Callable[[int], bool]) -> None:
        super().__init__(now, (0, 0, 0, 0), effort)
        self.accepts = accepts
        self.seen: set[tuple[int, int, int, int, int]] = set()

    def all_accepted(self, depth: int) -> bool:
        """Whether `accepts` is true of the end number of every end. False if the effort runs out."""
        state = self.at(depth)
        if state.over:
            return self.accepts(state.end_number())
        if not state.led:
            key = self.key(depth, (state.end_number() * 4 + state.turn) * 16 + state.run * (state.rules.goal == ROW))
            if key in self.seen:
                return True
            self.seen.add(key)
        cards = self.distinct(depth, state.legal())
        if not state.led and self._trumps_all(depth):
            cards &= -cards  # every play ends alike
        while cards:
            self.step(depth, lowest(cards))
            if self.effort <= 0 or not self.all_accepted(depth + 1):
                return False
            cards &= cards - 1
        return True

    def _trumps_all(self, depth: int) -> bool:
        """Whether one hand is sure to take all the rest with trumps."""
        state = self.at(depth)
        return max(self.sure_trumps(depth, 0), self.sure_trumps(depth, 1), self.sure_trumps(depth, 2)) == state.left
