"""What a seat can prove about the cards in the middle of the play."""

from collections.abc import Callable
from enum import Enum, auto

from prefgui.bots.masks import cards_of
from prefgui.bots.sampling.knowledge import Knowledge, seats_of
from prefgui.rules import Card, Hand, Message, Suit, View, hand_of, in_suit

UNO_ENDGAME = 3  # cards left; from then on, both sides want tricks in an uno that still lacks its trick


class Goal(Enum):
    TAKE = auto()  # tricks
    AVOID = auto()  # them: in misère, uno and raspasy
    CATCH = auto()  # a declarer who avoids them


class PlayFacts:
    """Seen from the hand whose card is due. Cards are listed highest first."""

    def __init__(self, view: View) -> None:
        table = view.table
        assert table.turn is not None
        self.view, self.table, self.trump, self.hand = view, table, table.trump, view.hand
        self.legal = hand_of(move for move in view.legal if isinstance(move, Card))
        self.declaring = table.turn == table.declarer
        self.defending = table.turn in table.defenders
        self.seat = table.turn
        self.others = others = [seat for seat in table.after(table.turn) if seat in table.playing]
        self.opponents = [seat for seat in others if not self.defending or seat == table.declarer]
        self.partner = next((seat for seat in others if seat not in self.opponents), None)
        self.to_play = [seat for seat in others if all(played.seat != seat for played in table.trick)]
        self.behind = [seat for seat in self.to_play if seat in self.opponents]  # opponents yet to play
        self.led = table.trick[0].card.suit if table.trick else None
        winning = table.winning
        self.best = winning.card if winning else None
        self.partner_winning = winning is not None and winning.seat == self.partner
        knowledge = Knowledge.of(view)
        places = zip(knowledge.seats, knowledge.known, knowledge.may, strict=False)
        self._could = {seat: cards_of(known | may) for seat, known, may in places if seat in table.playing}

    @property
    def goal(self) -> Goal:
        table = self.table
        if table.declarer is None:
            return Goal.AVOID
        if table.exact and not (table.won[table.declarer] < table.target and len(self.hand) <= UNO_ENDGAME):
            return Goal.AVOID if self.declaring else Goal.CATCH
        return Goal.TAKE

    @property
    def own_hands(self) -> dict[int, Hand]:
        """By seat, the hands whose cards this player chooses: an open whister has the passer's too."""
        chosen = (seat for seat in self.others if self.table.played_by(seat) == self.view.seat)
        return {seat: self.view.hands[seat] or () for seat in (self.seat, *chosen)}

    @property
    def own_cards(self) -> Hand:
        return hand_of(card for hand in self.own_hands.values() for card in hand)

    @property
    def partner_name(self) -> Message:
        """The subject of a sentence about the other defending hand."""
        return Message("the other hand") if self.partner in self.own_hands else Message("your partner")

    @property
    def trick_lost(self) -> bool:
        """Whether an opponent is certain to take this trick."""
        if self.best is None or self.partner_winning or any(map(self.heads, self.legal)):
            return False
        return self.unbeatable(self.best, [seat for seat in self.to_play if seat == self.partner])

    @property
    def takes_the_rest(self) -> bool:
        """Whether this hand has the lead, and nobody can beat any of its cards."""
        return not self.led and all(map(self.wins, self.hand))

    @property
    def sees_opponents(self) -> bool:
        """Whether their cards lie face up, or counting has left only one way in which they can lie."""
        return all(len(self._could[seat]) == self.view.counts[seat] for seat in self.opponents)

    @property
    def someone_went_home(self) -> bool:
        """Whether a whole hand lies out of play."""
        return len(self.others) == 1

    @property
    def a_trick_loses(self) -> bool:
        """Whether this is a declarer whose contract would fail by one more trick."""
        table = self.table
        return self.declaring and table.exact and table.won[self.seat] == table.target

    @property
    def is_caught(self) -> bool:
        """Whether such a declarer has to take this trick."""
        return self.a_trick_loses and self.led is not None and all(map(self.wins, self.legal))

    @property
    def opponents_places(self) -> list[int]:
        """Where the opponents' cards are in a layout."""
        return [seats_of(self.table).index(seat) for seat in self.opponents]

    def held(self, suit: Suit | None) -> Hand:
        return in_suit(self.hand, suit)

    def could_hold(self, seat: int, suit: Suit | None) -> Hand:
        return in_suit(self._could[seat], suit)

    def out(self, suit: Suit | None, seats: list[int] | None = None) -> Hand:
        """What the opponents, or these seats, may hold of a suit."""
        among = self.opponents if seats is None else seats
        return hand_of({card for seat in among for card in self.could_hold(seat, suit)})

    def higher(self, card: Card, seats: list[int] | None = None) -> Hand:
        return tuple(other for other in self.out(card.suit, seats) if other > card)

    def lower(self, card: Card, seats: list[int] | None = None) -> Hand:
        return tuple(other for other in self.out(card.suit, seats) if other < card)

    def below(self, card: Card) -> Hand:
        """This hand's own lower cards of the suit."""
        return tuple(other for other in self.held(card.suit) if other < card)

    def is_exit(self, card: Card) -> bool:
        """Whether any opponent who follows suit to the card has to go higher."""
        return bool(self.higher(card)) and not self.lower(card)

    def surely_out(self, suit: Suit) -> bool:
        """Whether the opponents hold every card of the suit that they may: none can lie aside."""
        hidden = sum(self.view.counts[seat] for seat in self.opponents if self.view.hands[seat] is None)
        return self.sees_opponents or (bool(self.out(suit)) and hidden == len(self.view.unseen))

    def lacks(self, seat: int, suit: Suit | None) -> bool:
        return not self.could_hold(seat, suit)

    def may_ruff(self, seat: int, suit: Suit) -> bool:
        follows = self.view.hands[seat] is not None and not self.lacks(seat, suit)
        return suit != self.trump and not follows and not self.lacks(seat, self.trump)

    def heads(self, card: Card) -> bool:
        """Whether the card would be winning the trick so far."""
        if self.best:
            return card.beats(self.best, self.trump)
        return self.led in (None, card.suit)

    def unbeatable(self, card: Card, seats: list[int] | None = None) -> bool:
        """Whether no opponent who has yet to play, or none of these seats, can beat the card if it heads the trick."""
        led, among = self.led or card.suit, self.behind if seats is None else seats
        if card.suit != led:
            return not self.higher(card, [seat for seat in among if self.may_ruff(seat, led)])
        return not self.higher(card, among) and not any(self.may_ruff(seat, led) for seat in among)

    def wins(self, card: Card) -> bool:
        """Whether the card is certain to take the trick. The partner, too, may be forced to beat it."""
        return self.heads(card) and self.unbeatable(card, self.to_play)

    def touching(self, card: Card, other: Card) -> bool:
        """Whether no card that can still matter lies between the two."""
        low, high = sorted((card, other))
        live = (
            *(each for cards in self._could.values() for each in cards),
            *(() if self.best is None else (self.best,)),
        )
        return card.suit == other.suit and all(each in self.hand for each in live if low < each < high)

    def lowest_of(self, card: Card, cards: Hand) -> bool:
        """Whether the card is the lowest of its suit among these, or equal to the lowest."""
        return card in cards and self.touching(card, min(in_suit(cards, card.suit)))

    def highest_of(self, card: Card, cards: Hand) -> bool:
        return card in cards and self.touching(card, max(in_suit(cards, card.suit)))

    def discards(self, card: Card) -> bool:
        """Whether the card neither follows suit nor trumps."""
        return self.led is not None and card.suit not in (self.led, self.trump)


# A function that gives one sentence about playing a card, or None if the sentence would be false. An argument
# called `kept` is the rank of a card of the same suit that the sentence advises keeping.
Remark = Callable[[PlayFacts, Card], Message | None]
