"""What a player who counts the cards knows in the middle of the play."""

from prefgui.bots.heuristics.holdings import above, cards_in
from prefgui.bots.masks import ACES, WHOLE_PACK, holding, suit_mask
from prefgui.rules import Card, Suit, View
from prefgui.rules.cards import SUITS, mask
from prefgui.rules.voids import ruled_out

USUAL_TRUMPS = 4.9  # in a declarer's hand
LEAST_TRUMP_SHARE, MOST_TRUMP_SHARE = 0.55, 0.9  # the chance that the declarer has an unseen trump
NOT_LAID_AWAY = 0.97  # the same if the partner cannot have it
SIDE_SUIT_SHARE = 0.8  # the factor on a declarer's chance of holding a card of a side suit
LONGER_OF_TWO, LONGER_THAN_MEAN = 0.7, 0.3  # cards added to the mean length, against two opponents and against one


def beating(card: Card, trump: Suit | None) -> int:
    """The cards that take a trick which this one is winning."""
    higher = suit_mask(card.suit) >> card + 1 << card + 1
    return higher if trump is None or card.suit == trump else higher | suit_mask(trump)


class CardTracker:
    """The counts and chances of the hand whose card is due. Sets of cards are masks."""

    def __init__(self, view: View) -> None:
        table = view.table
        assert table.turn is not None
        self.view, self.table, self.seat, self.trump = view, table, table.turn, table.trump
        self.hand = mask(view.hand)
        self.legal = sorted((move for move in view.legal if isinstance(move, Card)), key=lambda card: (card.rank, card))
        playing = table.playing
        self.others = tuple(seat for seat in table.after(self.seat) if seat in playing)
        self.behind = tuple(seat for seat in self.others if all(played.seat != seat for played in table.trick))
        self.defending = table.declarer not in (None, self.seat)
        self.foes = tuple(seat for seat in self.others if not self.defending or seat == table.declarer)
        self.partner = next((seat for seat in self.others if seat not in self.foes), None)
        self.best = table.winning
        self._unseen = mask(view.unseen)
        denied = ruled_out(table)
        talon = mask(view.talon) if view.talon and table.talon_taken and not view.discard else 0
        declarers = talon | (ACES if table.aces else 0)
        self.could: dict[int, int] = {}  # the cards that each other player may hold
        for seat in self.others:
            shown = view.hands[seat]
            barred = denied[seat] | (0 if seat == table.declarer else declarers)
            self.could[seat] = self._unseen & ~barred if shown is None else mask(shown)
        self._against = self.could[self.foes[0]] | self.could[self.foes[-1]]
        self.suits = [suit for suit in SUITS if holding(self.hand, suit)]

    def cards(self, suit: Suit) -> list[Card]:
        """Lowest first."""
        return cards_in(self.hand, suit)

    def held(self, suit: Suit) -> int:
        return holding(self.hand, suit)

    def out(self, suit: Suit) -> int:
        """What the opponents may hold of a suit."""
        return holding(self._against, suit)

    def higher(self, card: Card) -> int:
        """How many better cards of its suit the opponents may hold."""
        return above(self.out(card.suit), card.rank)

    def sees(self, seat: int) -> bool:
        return self.view.hands[seat] is not None

    def share(self, seat: int, suit: Suit) -> float:
        """The chance that a card of this suit which the seat may hold is really there."""
        if self.sees(seat):
            return 1.0
        counts, declarer = self.view.counts, self.table.declarer
        if suit == self.trump and self.defending and (theirs := holding(self.could[self.foes[0]], suit).bit_count()):
            if self.partner is not None and (self.sees(self.partner) or not holding(self.could[self.partner], suit)):
                return NOT_LAID_AWAY
            gone = sum(played.seat == declarer and played.card.suit == suit for played in self.table.played)
            declarers = min(max((USUAL_TRUMPS - gone) / theirs, LEAST_TRUMP_SHARE), MOST_TRUMP_SHARE)
            return declarers if seat == declarer else 1 - declarers
        void = sum(counts[s] for s in self.others if not self.sees(s) and not holding(self.could[s], suit))
        places = self._unseen.bit_count() - void
        room = counts[seat] / places if places > 0 else 0.0
        return min(room * (SIDE_SUIT_SHARE if seat == declarer and self.trump and suit != self.trump else 1), 1.0)

    def length(self, seat: int, suit: Suit) -> float:
        return holding(self.could[seat], suit).bit_count() * self.share(seat, suit)

    def longest(self, suit: Suit) -> int:
        """The likely length of the opponent who has most of a suit."""
        lengths = [self.length(seat, suit) for seat in self.foes]
        if all(map(self.sees, self.foes)):
            return round(max(lengths))
        return min(
            round(max(lengths) + (LONGER_OF_TWO if len(lengths) > 1 else LONGER_THAN_MEAN)), self.out(suit).bit_count()
        )

    def has_any(self, seat: int, suit: Suit, among: int = WHOLE_PACK) -> float:
        """The chance that a seat holds a card of this suit from the mask `among`."""
        count = holding(self.could[seat] & among, suit).bit_count()
        return 1 - (1 - self.share(seat, suit)) ** count if count else 0.0

    def ruffs(self, seat: int, led: Suit, among: int = WHOLE_PACK) -> float:
        """The chance that a seat can trump this suit."""
        if self.trump is None or led == self.trump:
            return 0.0
        return (1 - self.has_any(seat, led)) * self.has_any(seat, self.trump, among)

    def tops(self, seat: int, card: Card, led: Suit) -> float:
        """The chance that a seat can beat this card in a trick of that suit."""
        better = beating(card, self.trump)
        return self.has_any(seat, led, better) + self.ruffs(seat, led, better)

    def risk(self, card: Card, led: Suit) -> float:
        """The chance that an opponent who has yet to play can beat this card."""
        safe = 1.0
        for seat in self.behind:
            if seat in self.foes:
                safe *= 1 - self.tops(seat, card, led)
        return 1 - safe

    def trumps_out(self) -> int:
        return 0 if self.trump is None else self.out(self.trump)
