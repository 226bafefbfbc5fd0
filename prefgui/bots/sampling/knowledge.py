"""What a view proves about where the cards lie."""

from dataclasses import dataclass
from functools import cached_property

from prefgui.bots.masks import ACES, WHOLE_PACK, cards_of, suit_mask
from prefgui.bots.playout.constants import (
    ASIDE,
    EXACT,
    LOSE,
    NO_DECLARER,
    NOBODY,
    OPEN_CONTRACT,
    OPEN_DEFENCE,
    ROW,
    WIN,
)
from prefgui.bots.playout.state import PlayRules, PlayState
from prefgui.rules import Card, Cards, Hand, Strain, Table, View
from prefgui.rules.cards import mask
from prefgui.rules.facts import DealFacts
from prefgui.rules.quotas import quota
from prefgui.rules.stages.play import first_leader
from prefgui.rules.table import put

Layout = tuple[int, int, int, int]  # a mask of the cards now in each place


def seats_of(table: DealFacts) -> tuple[int, int, int]:
    """The seat of each place: the declarer, or else whoever leads, and then the others in playing order."""
    first = table.bidders[0] if table.declarer is None else table.declarer
    return first, *table.after(first)


def _goal(table: Table) -> int:
    if table.contract is None or table.raspasy:
        return NO_DECLARER
    if table.contract.misere:
        return LOSE
    if table.contract.strain is Strain.UNO:
        return EXACT
    return ROW if table.in_a_row else WIN


def _play_rules(view: View) -> PlayRules:
    table, rules, seats, play = view.table, view.rules, seats_of(view.table), PlayRules()
    play.goal = _goal(table)
    play.trumps = 0 if table.trump is None else suit_mask(table.trump)
    play.must_trump, play.must_head = rules.must_trump, rules.must_head
    play.discarded = table.talon_taken
    play.shown = _seen(view.talon) if table.talon_taken and rules.talon_shown else 0
    play.home = next((place for place in (1, 2) if seats[place] not in table.playing), NOBODY)
    if table.raspasy:
        play.turns_talon = rules.raspasy_turns_talon
        play.dealer_plays = table.dealer not in table.active
    if table.declarer is None or table.contract is None:
        return play
    play.target = table.target
    play.binding, play.conventions = table.overtaking_barred, table.own_accounts
    play.stops = table.stops_when_lost
    play.leader = seats.index(first_leader(table))
    play.quota = max(quota(table, seat) or 0 for seat in (*table.defenders, *table.whisters))
    if table.contract.open:
        play.visible = OPEN_CONTRACT
    elif table.open_defence:
        play.visible = OPEN_DEFENCE
    return play


def _seen(cards: Hand | None) -> int:
    """The mask of a view's cards, or 0 if they are hidden."""
    return mask(cards or ())


@dataclass(frozen=True)
class Knowledge:
    """Any way to share out `hidden` that gives each place `room` cards from those it `may` hold fits the view."""

    view: View
    seats: tuple[int, int, int]
    known: Layout  # the cards that the view shows
    room: tuple[int, ...]  # by place, how many hidden cards it holds
    may: tuple[int, ...]  # by place, which of them it may hold
    hidden: int
    played: tuple[int, int, int, int]  # by place; for ASIDE, the turned talon cards
    plays: tuple[Card, ...]  # by the players, in order
    turned: tuple[Card, ...]
    now: PlayState  # played up to the present, with only the known cards in its hands

    @staticmethod
    def of(view: View) -> "Knowledge":
        table, seats = view.table, seats_of(view.table)
        history = table.played
        turned = tuple(card for seat, card in history if seat not in seats)
        plays = tuple(card for seat, card in history if seat in seats)
        first, second, third = (mask(card for player, card in history if player == seat) for seat in seats)
        aside = _seen(view.discard if table.talon_taken else view.talon) & ~mask(turned)
        known = (_seen(view.hands[seats[0]]), _seen(view.hands[seats[1]]), _seen(view.hands[seats[2]]), aside)
        hidden = WHOLE_PACK & ~sum(known) & ~mask(card for _, card in history)

        now = PlayState(_play_rules(view))
        now.begin(0, 0, 0, mask(turned), turned[0] if turned else NOBODY)
        for card in plays:
            now.play(card)
        now.set_hands(*known)

        room = [view.counts[seat] - known[place].bit_count() for place, seat in enumerate(seats)]
        room.append(hidden.bit_count() - sum(room))
        may = [hidden & ~lacks for lacks in (*now.lacks, 0)]
        if table.no_aces:
            may[0] &= ~ACES
            may[ASIDE] &= ~ACES
        if table.aces:
            may[1:] = (cards & ~ACES for cards in may[1:])
        if table.talon_taken and table.rules.discard_first:
            may[ASIDE] &= ~_seen(view.talon)
        may = [cards if space else 0 for cards, space in zip(may, room, strict=True)]
        played = (first, second, third, mask(turned))
        return Knowledge(view, seats, known, tuple(room), tuple(may), hidden, played, plays, turned, now)

    def cards(self, layout: Layout, pick: float = 0.0) -> Cards:
        """A layout in the rules' terms. `pick`, from 0 to 1, chooses which of the declarer's cards were the talon."""
        view, table = self.view, self.view.table
        hands: list[Hand] = [()] * len(view.hands)
        for seat, hand in zip(self.seats, layout, strict=False):
            hands[seat] = cards_of(hand)
        aside = cards_of(layout[ASIDE])
        if not table.talon_taken:
            return Cards(tuple(hands), view.talon or self.turned + (aside if pick < 0.5 else aside[::-1]))
        if view.talon:
            return Cards(tuple(hands), view.talon, aside)
        held = list(cards_of(layout[0] | self.played[0] | (0 if table.rules.discard_first else layout[ASIDE])))
        first, second = divmod(int(pick * len(held) * (len(held) - 1)), len(held) - 1)
        return Cards(tuple(hands), (held.pop(first), held.pop(second)), aside)

    @cached_property
    def _counted(self) -> dict[tuple[int, ...], int]:
        return {(0, 0, 0, 0): 1}

    def ways(self, room: tuple[int, ...]) -> int:
        """The number of ways to fill `room` with as many of the lowest hidden cards."""
        if room not in self._counted:
            self._counted[room] = sum(self.ways(rest) for _, rest in self.homes(room))
        return self._counted[room]

    @cached_property
    def rising(self) -> Hand:
        """The hidden cards, lowest first."""
        return cards_of(self.hidden)[::-1]

    def homes(self, room: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Each place for the highest of the cards that `ways` shares out, and the room that is then left."""
        card = self.rising[sum(room) - 1]
        return [
            (place, put(room, place, room[place] - 1))
            for place in range(4)
            if room[place] and self.may[place] >> card & 1
        ]
