"""Defending against a misère or an uno: find the declarer's weak suit, and keep low cards to lead under it."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.bots.heuristics.holdings import RANKS, below, cached, danger
from prefgui.bots.masks import holding
from prefgui.rules import Card, Message, Suit
from prefgui.rules.cards import SUITS


def _without(held: int, rank: int) -> int:
    return held & ~(1 << rank) if rank >= 0 else held


@cached
def _caught(declarer: int, first: int, second: int) -> bool:
    """Whether the defenders, leading this suit as they like, can make the declarer win in it."""
    return any(_caught_by(declarer, first, second, rank) for rank in RANKS[first][:2]) or any(
        _caught_by(declarer, second, first, rank) for rank in RANKS[second][:2]
    )


def _caught_by(declarer: int, leader: int, partner: int, led: int) -> bool:
    """Whether the declarer can be made to win in this suit after this lead, ducking as high as possible."""
    if not declarer:
        return False
    for added in RANKS[partner] or (-1,):
        under = [rank for rank in RANKS[declarer] if rank < max(led, added)]
        if not under or _caught(_without(declarer, under[-1]), _without(leader, led), _without(partner, added)):
            return True
    return False


class _MisereGuess:
    """A guess at the declarer's cards. With the partner's hidden, the declarer is given the lowest that are out."""

    def __init__(self, tracker: CardTracker) -> None:
        partner, declarer = tracker.partner, tracker.foes[0]
        assert partner is not None
        self.open = tracker.sees(partner)
        self.own = [tracker.held(suit) for suit in SUITS]
        self.partner = [holding(tracker.could[partner], suit) if self.open else 0 for suit in SUITS]
        self.declarer = [tracker.out(suit) for suit in SUITS]
        if self.open:
            everything = list(self.declarer)
            for _ in range(sum(map(int.bit_count, self.declarer)) - tracker.view.counts[declarer]):
                self._lay_away()
            if not any(danger(self.declarer[s], self.own[s] | self.partner[s]) for s in SUITS):
                self.declarer = everything

    def _lay_away(self) -> None:
        def relief(suit: Suit) -> tuple[float, int]:
            held, out = self.declarer[suit], self.own[suit] | self.partner[suit]
            return danger(held, out) - danger(_without(held, held.bit_length() - 1), out), held

        suit = max((suit for suit in SUITS if self.declarer[suit]), key=relief)
        self.declarer[suit] = _without(self.declarer[suit], self.declarer[suit].bit_length() - 1)

    def weak(self, suit: Suit) -> bool:
        return danger(self.declarer[suit], self.own[suit] | self.partner[suit]) > 0

    def prospects(self, suit: Suit, own: int) -> float:
        """How good the chances in a suit are with this holding."""
        if not self.open:
            return 0.0
        if _caught(self.declarer[suit], own, self.partner[suit]):
            return 2.0
        return float(danger(self.declarer[suit], own | self.partner[suit]) > 0)


def _unblock(tracker: CardTracker, guess: _MisereGuess, cards: list[Card]) -> Card:
    """The card whose loss most helps to catch the declarer: a high one, best from the declarer's weak suit."""

    def merit(card: Card) -> tuple[float, float, int]:
        suit, own = card.suit, guess.own[card.suit]
        change = guess.prospects(suit, _without(own, card.rank)) - guess.prospects(suit, own)
        blocking = guess.open and guess.weak(suit) and below(guess.declarer[suit], card.rank) > 0
        return change, blocking if guess.open else below(tracker.out(suit), card.rank), card.rank

    return max(cards, key=merit)


def _lead_open(tracker: CardTracker, guess: _MisereGuess) -> Advice | None:
    for card in tracker.legal:
        suit = card.suit
        if _caught_by(guess.declarer[suit], guess.own[suit], guess.partner[suit], card.rank):
            why = Message(
                "The declarer looks weak in {suit}. Lead the {card} and try to force a trick on them.",
                suit=suit,
                card=card,
            )
            return Advice(card, why)
    followed = [suit for suit in tracker.suits if guess.declarer[suit]]
    if safe := [suit for suit in followed if not guess.weak(suit)]:
        over = any(_caught(guess.declarer[s], guess.own[s], guess.partner[s]) for s in SUITS)
        entries = [s for s in safe if guess.partner[s].bit_length() > tracker.cards(s)[0].rank]
        if over and entries:
            card = tracker.cards(entries[0])[0]
            return Advice(card, Message("Lead the {card} to put the other defending hand on lead.", card=card))
        suit = min(safe, key=lambda suit: guess.partner[suit].bit_count() - guess.own[suit].bit_count())
        card = tracker.cards(suit)[-1]
        why = Message("Lead the {card} first, to use up the declarer's safe {suit}.", card=card, suit=suit)
        return Advice(card, why)
    return None


def _lead(tracker: CardTracker, guess: _MisereGuess) -> Advice:
    if guess.open and (found := _lead_open(tracker, guess)):
        return found

    def merit(suit: Suit) -> float:
        lowest, out = tracker.cards(suit)[0], guess.declarer[suit]
        if not out:
            return -10 - lowest.rank
        return -below(out, lowest.rank) - 0.4 * len(tracker.cards(suit)) + 3 * tracker.has_any(tracker.foes[0], suit)

    card = tracker.cards(max(tracker.suits, key=merit))[0]
    if not tracker.out(card.suit):
        return Advice(card, Message("The declarer cannot follow any suit of yours, so lead the {card}.", card=card))
    return Advice(card, Message("Lead low, the {card}: the declarer must get under it or risk the trick.", card=card))


def _follow(tracker: CardTracker, guess: _MisereGuess, led: Suit) -> Advice:
    cards, best, declarer = tracker.legal, tracker.best, tracker.foes[0]
    assert best is not None
    under = [card for card in cards if not card.beats(best.card, None)]
    if best.seat == declarer and under and cards[0].suit == led:
        partner = tracker.partner
        rescued = partner in tracker.behind and guess.partner[led] and not below(guess.partner[led], best.card.rank)
        if not rescued:
            why = Message("Stay under the declarer's {best} with the {card}.", best=best.card, card=under[-1])
            return Advice(under[-1], why)
    if cards[0].suit == led and declarer in tracker.behind and guess.declarer[led]:
        theirs = guess.declarer[led]
        if not guess.open or guess.weak(led):
            room = below(theirs, max(best.card, cards[0]).rank)
            card = [card for card in cards if below(theirs, card.rank) <= room][-1]
            why = Message("The declarer plays after you. Keep the trick low with the {card}.", card=card)
            return Advice(card, why)
    card = _unblock(tracker, guess, cards)
    return Advice(card, Message("Get rid of the {card}, and keep the cards that can catch the declarer.", card=card))


def catch_declarer(tracker: CardTracker) -> Advice:
    trick, guess = tracker.table.trick, _MisereGuess(tracker)
    return _follow(tracker, guess, trick[0].card.suit) if trick else _lead(tracker, guess)
