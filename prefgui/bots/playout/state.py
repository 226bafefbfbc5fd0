# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""The play of the cards on bit masks, quick enough to run a deal to its end thousands of times.

Hands go by place (see `constants`), and sets of cards are masks (see `masks`). A rule about which cards may be played
belongs in `PlayState.allowed`, and what it gives away in `PlayState._ruled_out`.
"""

from prefgui.bots.masks import ACES, KINGS, WHOLE_PACK
from prefgui.bots.playout.constants import ASIDE, END_BASE, EXACT, LOSE, NOBODY, ROW, WIN

ROW_LENGTH = 6


def size(cards: int) -> int:
    """The number of cards in a mask. It adds up the bits in pairs, fours and eights, so as to compile to plain C."""
    cards -= cards >> 1 & 0x55555555
    cards = (cards & 0x33333333) + (cards >> 2 & 0x33333333)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 255


def bit(card: int) -> int:
    """A card as a mask."""
    one = 1  # a variable, so that the compiled shift is 64 bits wide
    return one << card


def lowest(cards: int) -> int:
    """The lowest card of a mask."""
    return size((cards & -cards) - 1)


def suit_start(card: int) -> int:
    """The seven of a card's suit, which is also how far that suit is shifted in a mask."""
    return card & ~7


def suit_of(card: int) -> int:
    """The mask of a card's whole suit."""
    return bit(suit_start(card)) * 0xFF


def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(card) & -bit(card + 1)


def below(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_of(card) & bit(card) - 1


class MinimalRandom:
    """Park and Miller's minimal standard generator, which gives the same numbers compiled and interpreted."""

    def __init__(self, seed: int) -> None:
        self.start(seed)

    def start(self, seed: int) -> None:
        self.state = seed % 2147483646 + 1

    def fraction(self) -> float:
        """The next number, between 0 and 1."""
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647.0


class PlayRules:
    """All that stays the same while the cards are played."""

    def __init__(self) -> None:
        self.goal = WIN
        self.target = 6
        self.trumps = 0
        self.must_trump = True
        self.must_head = False
        self.binding = False  # a defender who plays last may not overtake the partner
        self.conventions = False  # each defender plays on their own account
        self.stops = False  # as soon as the contract is lost
        self.home = NOBODY  # the place of a defender whose cards stay out of play
        self.leader = 0
        self.quota = 0  # of each defender on their own account, else of the two together
        self.visible = 0  # whose cards each player sees: 0, OPEN_DEFENCE or OPEN_CONTRACT
        self.shown = 0  # a talon that all have seen go to the declarer
        self.discarded = False  # so the declarer knows the cards set aside
        self.turns_talon = False
        self.dealer_plays = False  # a turned card can win, for a dealer who sits out


class PlayState:
    """A deal in play, with what each card has shown about its player's hand."""

    def __init__(self, rules: PlayRules) -> None:
        self.rules = rules
        self.hands = [0] * 4
        self.lacks = [0] * 3  # the cards that a hand is known not to hold
        self.opened = [0] * 3  # the suits that a hand was first to lead
        self.won = [0] * 4
        self.turn = self.count = 0  # the hand to play, and how many have played to the trick
        self.trick = self.led = 0  # masks: the cards in the trick, and the suit to follow
        self.best = self.winner = NOBODY
        self.begin(0, 0, 0, 0, NOBODY)

    def begin(self, first: int, second: int, third: int, aside: int, turned: int) -> None:
        """Start from the first lead. Of a talon that is turned, `turned` is the first card."""
        self.hands[0], self.hands[1], self.hands[2], self.hands[ASIDE] = first, second, third, aside
        for place in range(3):
            self.lacks[place] = self.rules.shown if place else 0
            self.opened[place] = self.won[place] = 0
        self.won[ASIDE] = self.gone = self.run = 0
        self.left = 10
        self.over = False
        self._open_trick(self.rules.leader, turned)

    def copy_from(self, other: "PlayState") -> None:
        for place in range(3):
            self.hands[place], self.won[place] = other.hands[place], other.won[place]
            self.lacks[place], self.opened[place] = other.lacks[place], other.opened[place]
        self.hands[ASIDE], self.won[ASIDE] = other.hands[ASIDE], other.won[ASIDE]
        self.gone, self.run, self.left, self.over = other.gone, other.run, other.left, other.over
        self.turn, self.count, self.trick = other.turn, other.count, other.trick
        self.led, self.best, self.winner = other.led, other.best, other.winner

    def set_hands(self, first: int, second: int, third: int, aside: int) -> None:
        """Replace the cards still held, and keep the play so far."""
        self.hands[0], self.hands[1], self.hands[2], self.hands[ASIDE] = first, second, third, aside

    def _open_trick(self, leader: int, turned: int) -> None:
        self.turn = leader
        self.count = self.trick = self.led = 0
        self.best = self.winner = NOBODY
        if turned != NOBODY:
            self.hands[ASIDE] &= ~bit(turned)
            self.trick, self.led = bit(turned), suit_of(turned)
            if self.rules.dealer_plays:
                self.best, self.winner = turned, ASIDE

    def beating(self) -> int:
        """The cards that would head the trick."""
        if self.best == NOBODY:
            return self.led if self.led else WHOLE_PACK
        return above(self.best) if bit(self.best) & self.rules.trumps else above(self.best) | self.rules.trumps

    def last(self) -> bool:
        """Does the next card end the trick?"""
        return self.count == (2 if self.rules.home == NOBODY else 1)

    def _behind_partner(self) -> bool:
        return self.count == 2 and self.turn != 0 and self.winner != 0

    def allowed(self, hand: int) -> int:
        """The cards of `hand` that the player to move might play."""
        if not self.led:
            return hand
        cards, beating = hand & self.led, self.beating()
        if not cards and self.rules.must_trump:
            cards = hand & self.rules.trumps
        if not cards:
            cards = hand
        if self.rules.must_head and cards & beating:
            cards &= beating
        if self.rules.binding and self._behind_partner() and cards & ~beating:
            cards &= ~beating
        return cards

    def legal(self) -> int:
        return self.allowed(self.hands[self.turn])

    def customary(self) -> int:
        """The legal cards that keep the defenders' three conventions."""
        cards = self.legal()
        if not self.rules.conventions or self.turn == 0:
            return cards
        if self.count:
            under = cards & ~self.beating()
            return under if under and self._behind_partner() else cards
        kept = cards & (ACES | KINGS) if self.turn == 2 else 0
        for card in range(32):
            if cards >> card & 1 and not cards & (below(card) if self.turn == 2 else above(card)):
                kept |= bit(card)
        return kept

    def _ruled_out(self, card: int) -> int:
        """The cards that would have forbidden this one, had its player held them."""
        played, beating, trumps = bit(card), self.beating(), self.rules.trumps
        denied, rivals = 0, self.led
        if not played & self.led:
            denied, rivals = self.led, trumps
            if not self.rules.must_trump:
                rivals = WHOLE_PACK
            elif not played & trumps:
                denied, rivals = self.led | trumps, WHOLE_PACK
        if self.rules.must_head:
            return denied if played & beating else denied | (rivals & beating)
        if self.rules.binding and self._behind_partner() and played & beating:
            return denied | (rivals & ~beating)
        return denied

    def after(self, place: int) -> int:
        """The next hand that is played."""
        place = (place + 1) % 3
        return (place + 1) % 3 if place == self.rules.home else place

    def play(self, card: int) -> None:
        turn = self.turn
        if self.led:
            self.lacks[turn] |= self._ruled_out(card)
        elif not suit_of(card) & (self.opened[0] | self.opened[1] | self.opened[2]):
            self.opened[turn] |= suit_of(card)
        if self.beating() >> card & 1:
            self.best, self.winner = card, turn
        if not self.led:
            self.led = suit_of(card)
        self.hands[turn] &= ~bit(card)
        self.trick |= bit(card)
        if self.last():
            self._close_trick()
        else:
            self.count += 1
            self.turn = self.after(turn)

    def _close_trick(self) -> None:
        winner = self.winner
        self.won[winner] += 1
        self.run = self.run + 1 if winner == 0 else 0
        self.gone |= self.trick
        self.left -= 1
        self.over = (
            not self.left or (self.rules.stops and self.lost()) or (self.rules.goal == ROW and self.run == ROW_LENGTH)
        )
        if self.rules.turns_talon and self.left >= 8:  # forehand also leads after each of the two turned cards
            self._open_trick(0, lowest(self.hands[ASIDE]) if self.hands[ASIDE] else NOBODY)
        else:
            self._open_trick(winner, NOBODY)

    def lost(self) -> bool:
        """The contract can no longer be made."""
        if (self.rules.goal == LOSE or self.rules.goal == EXACT) and self.won[0] > self.rules.target:
            return True
        return (self.run if self.rules.goal == ROW else self.won[0]) + self.left < self.rules.target

    def end_number(self) -> int:
        """The finished deal as one integer: see `constants.END_BASE`."""
        made = 0 if self.lost() else 1
        return ((made * END_BASE + self.won[0]) * END_BASE + self.won[1]) * END_BASE + self.won[2]

    def sees(self, owner: int) -> bool:
        """Whether the player to move sees the cards of `owner`. A declarer makes the first lead without seeing any."""
        return self.rules.visible >> 3 * self.turn + owner & 1 != 0 and (
            self.turn != 0 or self.left < 10 or self.count > 0
        )

    def may_hold(self, owner: int) -> int:
        """The cards that another hand may hold, for all that the player to move knows."""
        viewer = self.turn
        if owner == self.rules.home:
            return 0
        if self.sees(owner):
            return self.hands[owner]
        seen = self.hands[viewer] | self.gone | self.trick | self.lacks[owner]
        third = 3 - viewer - owner
        if self.sees(third):
            seen |= self.hands[third]
        if viewer == 0 and self.rules.discarded:
            seen |= self.hands[ASIDE]
        return WHOLE_PACK & ~seen
