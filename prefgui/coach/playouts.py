"""The rest of the deal, played out after a card in layouts that fit the seat's view, with every trick kept.

The expert's values say which card is best. These playouts say where the difference comes from.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property
from random import Random
from typing import NamedTuple

from prefgui.bots.masks import suit_mask
from prefgui.bots.play.natural_cards import from_run
from prefgui.bots.playout.policy_network import PolicyNetwork
from prefgui.bots.playout.state import PlayState
from prefgui.bots.sampling.knowledge import Knowledge, Layout
from prefgui.bots.sampling.sampler import CANDIDATES, likely, thinned
from prefgui.rules import PACK, Card, Suit, View
from prefgui.rules.cards import mask
from prefgui.solver import COMPILED

LAYOUTS = 80 if COMPILED else 4


class EndedTrick(NamedTuple):
    cards: tuple[Card, ...]  # those played from now on
    led: Suit
    winner: int
    best: Card

    @property
    def ruffed(self) -> bool:
        return self.best.suit != self.led


class Playout(NamedTuple):
    layout: Layout
    weight: float
    tricks: tuple[EndedTrick, ...]  # beginning with the present one
    end_number: int


class Trials:
    """The playouts of one card. Each figure is a mean over the playouts."""

    def __init__(self, playouts: list[Playout]) -> None:
        self.playouts = playouts

    @property
    def card(self) -> Card:
        return self.playouts[0].tricks[0].cards[0]

    def now(self, happens: Callable[[EndedTrick], bool]) -> float:
        """The chance that the present trick is of some kind."""
        return sum(playout.weight for playout in self.playouts if happens(playout.tricks[0]))

    def tricks(self, counts: Callable[[EndedTrick], bool]) -> float:
        """The number of tricks of some kind, the present one included."""
        return sum(playout.weight * sum(map(counts, playout.tricks)) for playout in self.playouts)

    def by_suit_led(self, counts: Callable[[EndedTrick], bool]) -> dict[Suit, float]:
        """`tricks` for each suit that may be led."""
        found = dict.fromkeys(Suit, 0.0)
        for playout in self.playouts:
            for trick in filter(counts, playout.tricks):
                found[trick.led] += playout.weight
        return found

    def at_least(self, tricks: int, cards: Collection[Card]) -> float:
        """The chance that these cards win so many tricks between them."""
        return self.chance(tricks, lambda trick: trick.best in cards)

    def chance(self, tricks: int, counts: Callable[[EndedTrick], bool]) -> float:
        """The chance of at least so many tricks of some kind."""
        return sum(each.weight for each in self.playouts if sum(map(counts, each.tricks)) >= tricks)

    def held(self, cards: Collection[Card], places: list[int]) -> float:
        """The chance that one of these cards lies in one of these places."""
        wanted = mask(cards)
        return sum(each.weight for each in self.playouts if any(each.layout[place] & wanted for place in places))

    def only_above(self, card: Card, places: list[int]) -> float:
        """The chance that one of these places has cards of this card's suit, and none of them lower."""
        suit, lower = suit_mask(card.suit), suit_mask(card.suit) & (1 << card) - 1
        return sum(
            each.weight
            for each in self.playouts
            if any(each.layout[place] & suit and not each.layout[place] & lower for place in places)
        )

    def length(self, place: int, suit: Suit) -> float:
        """How many cards of a suit lie in a place."""
        return sum(each.weight * (each.layout[place] & suit_mask(suit)).bit_count() for each in self.playouts)

    def wins(self, cards: Collection[Card]) -> float:
        return sum(self._by_card[0][card] for card in cards)

    def ruffs(self, cards: Collection[Card]) -> float:
        """The tricks that these cards win by ruffing."""
        return sum(self._by_card[1][card] for card in cards)

    def ruffed(self, cards: Collection[Card]) -> float:
        """The tricks in which one of these is the highest card of the suit led, and loses to a trump."""
        return sum(self._by_card[2][card] for card in cards)

    @cached_property
    def _by_card(self) -> tuple[dict[Card, float], ...]:
        wins, ruffs, ruffed = (defaultdict[Card, float](float) for _ in range(3))
        for playout in self.playouts:
            for trick in playout.tricks:
                wins[trick.best] += playout.weight
                if trick.ruffed:
                    ruffs[trick.best] += playout.weight
                    if following := [card for card in trick.cards if card.suit == trick.led]:
                        ruffed[max(following)] += playout.weight
        return wins, ruffs, ruffed


class TrialsByCard:
    """The trials of any legal card, all from the same layouts. Each player goes by what their own seat sees."""

    def __init__(self, view: View, seed: int) -> None:
        self.knowledge, self._seed = Knowledge.of(view), seed
        self._seats = (*self.knowledge.seats, view.table.dealer)  # a turned talon card can win for the dealer
        self._policy = PolicyNetwork(0)
        self._found: dict[Card, Trials] = {}

    def after(self, card: Card) -> Trials:
        if card not in self._found:
            self._found[card] = Trials([self._played(layout, weight, card) for layout, weight in self._layouts])
        return self._found[card]

    @cached_property
    def _layouts(self) -> list[tuple[Layout, float]]:
        rng = Random(self._seed)
        return thinned(likely(self.knowledge, rng, LAYOUTS * (CANDIDATES if self.knowledge.plays else 1)), rng, LAYOUTS)

    def _played(self, layout: Layout, weight: float, card: Card) -> Playout:
        state = PlayState(self.knowledge.now.rules)
        state.copy_from(self.knowledge.now)
        state.set_hands(*layout)
        tricks, cards = [], []
        while True:
            cards.append(card)
            if state.last():
                winner, best = (state.turn, card) if state.beating() >> card & 1 else (state.winner, PACK[state.best])
                led = PACK[state.led.bit_length() - 1].suit
                tricks.append(EndedTrick(tuple(cards), led, self._seats[winner], best))
                cards = []
            state.play(card)
            if state.over:
                return Playout(layout, weight, tuple(tricks), state.end_number())
            card = self._natural_card(state)

    def _natural_card(self, state: PlayState) -> Card:
        customary = state.customary()
        if not customary & customary - 1:
            return PACK[customary.bit_length() - 1]
        _, run = max((score, run) for run, score in self._policy.rated_runs(state) if run & customary)
        return from_run(state, run) if run & run - 1 else PACK[run.bit_length() - 1]
