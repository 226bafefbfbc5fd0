# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True, cpow=True
"""A small network that rates each card from what its player knows, and nothing more.

It judges how likely the cards played so far were for a guessed hand, and it plays guessed deals to their end as
players do who cannot see one another's cards. `packaging/assets/networks/policy.py` trains it by self-play. A change
to the features needs a new training.

The sizes of arrays and the bounds of loops are written as plain numbers, so that the C compiler can unroll them.
"""

import math

from prefgui.bots.playout.constants import ASIDE, EXACT, LOSE, NO_DECLARER, ROW, WIN
from prefgui.bots.playout.state import MinimalRandom, PlayState, above, below, bit, lowest, size, suit_of, suit_start
from prefgui.places import RESOURCES

E = math.e

# There is a network for each goal and hand, to lead and to follow. Each value of each feature has a row of weights.
# The rows of a card are added up, cut off at zero, and multiplied by the network's first row.
SHAPE = 20, 1024, 32, 64
NETWORKS, ROWS, WIDTH, STEPS_IN_ONE = SHAPE
FILE = RESOURCES / "bots" / "policy.bin"
# Cython fills a repeated literal in place. It would copy any other value through a temporary on the C stack.
WEIGHTS = [0.0] * 655360  # NETWORKS * ROWS * WIDTH
SIZE = [0] * 256  # the number of cards, by holding

# `PolicyNetwork.sums` has a row for each of up to ten choices, and then these.
POSITION_SUM = 10
SUIT_SUM = 11
ZEROS = 12
# The first of the three pairs of networks, one for each place, that serve a goal. Raspasy has one pair for all.
FOR_WINNING = 0
FOR_MISERE = 3
FOR_UNO = 6
FOR_RASPASY = 9


def _load() -> None:
    for at in range(256):
        SIZE[at] = size(at)
    steps = FILE.read_bytes()
    if len(steps) != NETWORKS * ROWS * WIDTH:
        raise ValueError(f"{FILE} is damaged: it has {len(steps)} bytes, not {NETWORKS * ROWS * WIDTH}")
    by_byte = [((byte ^ 128) - 128) / (1.0 * STEPS_IN_ONE) for byte in range(256)]  # the bytes are signed
    for at in range(len(steps)):
        WEIGHTS[at] = by_byte[steps[at]]


_load()


def _unsafe(own: int, rivals: int) -> int:
    """How many cards of a holding can be made to win, if the rivals lead their lowest."""
    caught = 0
    while own and rivals:
        caught += (own & -own) > (rivals & -rivals)
        own &= own - 1
        rivals &= rivals - 1
    return caught


class PolicyNetwork:
    """Rates the legal cards of a `PlayState`. It keeps its working arrays, so use one in one thread at a time."""

    def __init__(self, seed: int) -> None:
        self.random = MinimalRandom(seed)
        self.choices = 0
        self.runs = [0] * 10  # the legal cards, equals together
        self.scores = [0.0] * 10  # in about tricks
        self.odds = [0.0] * 10
        self.rows = [0] * 400  # the rows that each choice used, for training; by choice * 40, the most features of one
        self.sums = [0.0] * 416  # 13 rows of WIDTH
        self.products = [0.0] * 32
        self.noted = [0] * 40  # the row of each feature noted so far
        self.features = self.row = self.first_row = 0
        self.own = self.next = self.other = 0  # the mover's cards, and those that the two others may hold

    def group(self, state: PlayState) -> int:
        """Put the legal cards into runs of equals, and count the runs."""
        self.own = state.hands[state.turn]
        self.next, self.other = state.may_hold((state.turn + 1) % 3), state.may_hold((state.turn + 2) % 3)
        between = self.next | self.other | state.trick
        cards, self.choices = state.legal(), 0
        while cards:
            card = lowest(cards)
            higher = between & above(card)
            run = cards & suit_of(card) & (higher & -higher) - 1
            self.runs[self.choices] = run
            self.choices += 1
            cards ^= run
        return self.choices

    def rate(self, state: PlayState) -> None:
        """Score the runs that `group` has found."""
        goal, following = state.rules.goal, state.led != 0
        network = state.turn + (FOR_MISERE if goal == LOSE else FOR_UNO if goal == EXACT else FOR_WINNING)
        if goal == NO_DECLARER:
            network = FOR_RASPASY
        self.first_row = (network * 2 + following) * ROWS
        self.features, self.row = 0, self.first_row + 1
        self._note_position(state)
        self._add(POSITION_SUM, ZEROS, 0)
        in_position, after_position, shift = self.features, self.row, -1
        in_suit = after_suit = 0
        customary = state.customary()
        for choice in range(self.choices):
            card = lowest(self.runs[choice])
            if suit_start(card) != shift:
                shift, self.features, self.row = suit_start(card), in_position, after_position
                self._note_suit(state, shift)
                self._add(SUIT_SUM, POSITION_SUM, in_position)
                in_suit, after_suit = self.features, self.row
            self.features, self.row = in_suit, after_suit
            self._note_card(state, card, self.runs[choice], customary)
            self._add(choice, SUIT_SUM, in_suit)
            self.scores[choice] = self._score(choice * 32, self.first_row * 32)
            for feature in range(self.features):
                self.rows[choice * 40 + feature] = self.noted[feature]

    def _score(self, sums: int, weights: int) -> float:
        """The output for one row of sums. It has three loops so that the C compiler can use vector instructions."""
        zero = score = 0.0
        for unit in range(32):
            self.products[unit] = max(self.sums[sums + unit], zero) * WEIGHTS[weights + unit]
        for unit in range(8):
            self.products[unit] += self.products[unit + 8] + (self.products[unit + 16] + self.products[unit + 24])
        for unit in range(8):
            score += self.products[unit]
        return score

    def _note(self, value: int, values: int) -> None:
        """Note the next feature, which has one of so many `values`."""
        self.noted[self.features] = self.row + value
        self.features += 1
        self.row += values

    def _add(self, into: int, onto: int, first: int) -> None:
        """Add the rows noted from `first` on to an earlier sum."""
        for unit in range(32):
            self.sums[into * 32 + unit] = self.sums[onto * 32 + unit]
        for feature in range(first, self.features):
            row = self.noted[feature] * 32
            for unit in range(32):
                self.sums[into * 32 + unit] += WEIGHTS[row + unit]

    def _note_position(self, state: PlayState) -> None:
        turn, trumps, rivals = state.turn, state.rules.trumps, self.next | self.other
        self._note(state.left - 1, 10)
        winner = 0 if state.winner < 0 or state.winner == ASIDE else (state.winner - turn + 3) % 3
        self._note((winner * 2 + state.last()) * 2 + (state.led & trumps != 0), 12)
        style = (state.rules.must_head * 2 + state.rules.must_trump) * 2 + (state.rules.home >= 0)
        self._note(style * 2 + (state.rules.visible != 0), 16)
        if state.rules.goal == NO_DECLARER:
            self._note(
                min(state.won[turn], 2) * 4 + (state.won[(turn + 1) % 3] > 0) * 2 + (state.won[(turn + 2) % 3] > 0), 36
            )
            self._note(turn * 4 + (min(10 - state.left, 3) if state.rules.turns_talon else 3), 16)
        else:
            need = state.rules.target - (state.run if state.rules.goal == ROW else state.won[0])
            self._note(max(min(need + 1, 5), 0) * 6 + max(min(state.left - need + 1, 5), 0), 36)
            if turn and state.rules.conventions:
                short = max(min(state.rules.quota - state.won[turn], 2), 0)
                self._note(short * 3 + max(min(state.rules.quota - state.won[3 - turn], 2), 0), 16)
            else:
                self._note(9 + max(min(state.rules.quota - state.won[1] - state.won[2], 4), 0), 16)
        masters = unsafe = exits = 0
        for shift in range(0, 32, 8):
            own, rival = self.own >> shift & 255, rivals >> shift & 255
            if own and not trumps >> shift & 1:
                masters += own > rival
                unsafe += _unsafe(own, rival) > 0
                exits += (own & -own) < (rival & -rival)
        if state.rules.goal == WIN or state.rules.goal == ROW:
            self._note(masters, 25)
        else:
            self._note(unsafe * 5 + exits, 25)
        self._note(min(size(self.own & trumps), 5) * 6 + min(size(rivals & trumps), 5) if trumps else 36, 37)
        top = self.own & trumps > rivals & trumps
        self._note(((self.next & trumps != 0) * 2 + (self.other & trumps != 0)) * 2 + top, 8)

    def _note_suit(self, state: PlayState, shift: int) -> None:
        own, after, before = self.own >> shift & 255, self.next >> shift & 255, self.other >> shift & 255
        rivals, trumps = after | before, state.rules.trumps
        trump = trumps >> shift & 1
        self._note((trump * 5 + min(SIZE[own], 5) - 1) * 7 + min(SIZE[rivals], 6), 70)
        taking = state.rules.goal == WIN or state.rules.goal == ROW
        pattern = 1  # who has the five cards at the end of the suit that matters
        for step in range(8):
            rank = 7 - step if taking else step
            if pattern < 32 and (own | rivals) >> rank & 1:
                pattern = pattern * 2 + (own >> rank & 1)
        self._note(trump * 64 + pattern if taking else (_unsafe(own, rivals) > 0) * 64 + pattern, 128)
        self._note((trump * 5 + min(SIZE[after], 4)) * 5 + min(SIZE[before], 4), 50)
        opener = 3
        for step in range(3):
            if state.opened[(state.turn + step) % 3] >> shift & 1:
                opener = step
        self._note(
            ((trump * 2 + (state.led >> shift & 1)) * 4 + opener) * 2 + (state.rules.shown >> shift & 255 != 0), 32
        )
        if taking:
            ruffs = (not after and self.next & trumps != 0) * 2 + (not before and self.other & trumps != 0)
            self._note(ruffs * 4 + (after > own) * 2 + (before > own), 36)
        else:
            caught = min(_unsafe(after, own | before & ~after), 2) * 3 + min(_unsafe(before, own | after & ~before), 2)
            self._note(caught * 4 + min(_unsafe(own, rivals), 3), 36)

    def _note_card(self, state: PlayState, card: int, run: int, customary: int) -> None:
        shift, trumps = suit_start(card), state.rules.trumps
        higher, lower = (above(card) & ~run) >> shift, below(card) >> shift
        own, after, before = self.own >> shift & 255, self.next >> shift & 255, self.other >> shift & 255
        rivals, trump = after | before, trumps >> card & 1
        self._note((trump * 5 + min(SIZE[rivals & higher], 4)) * 5 + min(SIZE[rivals & lower], 4), 50)
        self._note(
            (min(SIZE[own & higher], 2) * 4 + min(SIZE[own & lower], 3)) * 3 + min(SIZE[run >> shift], 3) - 1, 36
        )
        against_next = min(SIZE[after & higher], 2) * 3 + min(SIZE[after & lower], 2)
        self._note(against_next * 9 + min(SIZE[before & higher], 2) * 3 + min(SIZE[before & lower], 2), 81)
        beating = state.beating()
        heads = beating >> card & 1
        alike = (self.own & (beating if heads else ~beating)) >> shift & 255
        winner = 0 if state.winner < 0 or state.winner == ASIDE else (state.winner - state.turn + 3) % 3
        situation = ((heads * 3 + winner) * 2 + state.last()) * 2 + (state.led >> card & 1)
        self._note((situation * 2 + (alike & lower != 0)) * 2 + (alike & higher != 0), 96)
        if state.led and not state.last():  # what the hand still to play may do to the trick
            threat = above(card) if heads else beating
            follows = min(size(self.next & state.led), 3)
            self._note(1 + (follows * 3 + min(size(self.next & state.led & threat), 2)) * 2 + heads, 25)
        else:
            self._note(0, 25)
        self._note((card & 7) * 2 + (run & customary == 0), 16)

    def soften(self, temperature: float) -> None:
        """Turn the scores into the odds of a player who errs by about `temperature` tricks."""
        best, total = self.scores[0], 0.0
        for choice in range(1, self.choices):
            best = max(best, self.scores[choice])
        for choice in range(self.choices):
            self.odds[choice] = E ** ((self.scores[choice] - best) / temperature)
            total += self.odds[choice]
        for choice in range(self.choices):
            self.odds[choice] /= total

    def pick(self, state: PlayState, temperature: float) -> int:
        """A legal card, drawn by the odds of `soften`."""
        luck, choice = self.random.fraction(), 0
        if self.group(state) > 1:
            self.rate(state)
            self.soften(temperature)
            while choice < self.choices - 1 and luck > self.odds[choice]:
                luck -= self.odds[choice]
                choice += 1
        return lowest(self.runs[choice])

    def finish(self, state: PlayState, temperature: float) -> None:
        """Play the deal to its end."""
        while not state.over:
            state.play(self.pick(state, temperature))

    def rated_runs(self, state: PlayState) -> list[tuple[int, float]]:
        """Each run of equal legal cards, with its score."""
        self.group(state)
        self.rate(state)
        return [(self.runs[choice], self.scores[choice]) for choice in range(self.choices)]

    def likelihood(self, state: PlayState, plays: bytes, judged: int, temperature: float, slips: float) -> float:
        """The chance that the hands in the mask `judged` play as in `plays`, if a share of `slips` is at random."""
        chance = 1.0
        for card in plays:
            if judged >> state.turn & 1:
                if self.group(state) > 1:
                    self.rate(state)
                    self.soften(temperature)
                else:
                    self.odds[0] = 1.0
                for choice in range(self.choices):
                    if self.runs[choice] & bit(card):
                        chance *= (self.odds[choice] * (1 - slips) + slips / self.choices) / size(self.runs[choice])
            state.play(card)
        return chance

    def end_numbers(
        self, state: PlayState, scratch: PlayState, cards: bytes, seed: int, temperature: float
    ) -> list[int]:
        """The end number of one playout after each of `cards`. All use the same random numbers, to compare fairly."""
        end_numbers = []
        for card in cards:
            self.random.start(seed)
            scratch.copy_from(state)
            scratch.play(card)
            self.finish(scratch, temperature)
            end_numbers.append(scratch.end_number())
        return end_numbers
