"""Where each of the 32 cards lies, from a view alone. A face-down spot has no card in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from prefgui.rules import Card, Phase, View
from prefgui.ui.table.sorting import Sorter


class Place(Enum):
    STOCK = auto()
    HAND = auto()
    TALON = auto()
    ASIDE = auto()  # the discard, or a talon that nobody took
    TRICK = auto()
    GATHERED = auto()
    PILE = auto()


class Moment(Enum):
    """A view at rest, or one of the moments that lead up to it."""

    STOCK = auto()
    DEALT = auto()  # still face down
    TALON = auto()  # about to be taken up
    FULL_TRICK = auto()
    GATHERED = auto()
    REST = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    place: Place
    seat: int | None
    index: int  # in the fan, or the order of play
    count: int  # of the fan; in a pile, the trick's number there
    card: Card | None = None
    row: int = 0  # for a face-up hand that lies a suit to a row
    rows: int = 1
    column: int = 0
    row_length: int = 1

    @property
    def buried(self) -> bool:
        """In the stock, where drawing every fourth card looks the same as drawing all."""
        return self.place is Place.STOCK and self.index % 4 != 3


def spots(view: View, moment: Moment, sorter: Sorter) -> list[Spot]:
    if moment is Moment.STOCK:
        return [Spot(Place.STOCK, view.table.dealer, index, 32) for index in range(32)]
    return [*_hands(view, moment, sorter), *_tricks(view, moment), *_talon(view, moment)]


def _hands(view: View, moment: Moment, sorter: Sorter) -> Iterator[Spot]:
    for seat, count in enumerate(view.counts):
        waiting = moment is Moment.TALON and seat == view.table.declarer
        if view.hands[seat] is None or moment is Moment.DEALT:
            yield from (Spot(Place.HAND, seat, index, count - 2 * waiting) for index in range(count - 2 * waiting))
            continue
        cards = [card for card in sorter.arranged(view, seat) if not waiting or card not in (view.talon or ())]
        suits = sorter.suit_order(view, seat)
        for index, card in enumerate(cards):
            row = [other for other in cards if other.suit is card.suit]
            place = suits.index(card.suit), len(suits), row.index(card), len(row)
            yield Spot(Place.HAND, seat, index, len(cards), card, *place)


def _tricks(view: View, moment: Moment) -> Iterator[Spot]:
    table = view.table
    lingering = moment in (Moment.FULL_TRICK, Moment.GATHERED)
    piled = [0] * table.rules.players
    for trick in table.tricks[:-1] if lingering else table.tricks:
        yield from (Spot(Place.PILE, trick.winner, index, piled[trick.winner]) for index in range(len(trick.plays)))
        piled[trick.winner] += 1
    for index, (seat, card) in enumerate(table.tricks[-1].plays if lingering else table.trick):
        if moment is Moment.GATHERED:
            yield Spot(Place.GATHERED, table.tricks[-1].winner, index, 0, card)
        else:
            yield Spot(Place.TRICK, seat, index, 0, card)


def _talon(view: View, moment: Moment) -> Iterator[Spot]:
    table = view.table
    if sum(view.counts) + len(table.played) == 30 and table.talon_taken:
        yield from (Spot(Place.ASIDE, None, index, 2) for index in range(2))
    if moment is Moment.TALON:
        yield from (Spot(Place.TALON, None, index, 2, view.talon[index] if view.talon else None) for index in range(2))
    elif not table.talon_taken:
        lingering = moment in (Moment.FULL_TRICK, Moment.GATHERED)
        left = 32 - sum(view.counts) - len(table.played) + lingering * len(table.trick)
        place = Place.ASIDE if table.phase is Phase.PLAY or any(table.won) else Place.TALON
        yield from (Spot(place, None, index, left) for index in range(left))
