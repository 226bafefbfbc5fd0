"""What really holds in a position, from all the cards and the rules alone. It shares no code with the coach."""

import re
from functools import cache

from prefgui.rules import PACK, Card


def of_suit(cards, suit):
    return sorted((card for card in cards if card.suit == suit), reverse=True)


class Truth:
    def __init__(self, deal):
        table = deal.table
        self.deal, self.table, self.seat, self.trump = deal, table, table.turn, table.trump
        self.hands, self.legal = deal.cards.hands, list(deal.legal_moves())
        self.hand, self.view = self.hands[self.seat], deal.view(table.decider)
        self.others = others = [seat for seat in table.playing if seat != self.seat]
        self.partner = next((seat for seat in others if table.declarer not in (None, seat, self.seat)), None)
        self.opponents = [seat for seat in others if seat != self.partner]
        self.to_play = [seat for seat in others if seat not in dict(table.trick)]
        self.behind = [seat for seat in self.to_play if seat != self.partner]
        self.led = table.trick[0].card.suit if table.trick else None
        self.winner, self.best = table.winning or (None, None)

    def own(self, suit):
        return of_suit(self.hand, suit)

    def theirs(self, suit, seats=None):
        """What the opponents, or these seats, really hold."""
        return of_suit(
            [card for seat in (self.opponents if seats is None else seats) for card in self.hands[seat]], suit
        )

    def above(self, card, seats=None):
        return [other for other in self.theirs(card.suit, seats) if other > card]

    def possible(self, suit, seats=None):
        """What they hold if their cards are faced, or else any unseen card of a suit that they have not renounced."""
        seen = {card for _, card in self.table.played}.union(self.view.discard or (), *filter(None, self.view.hands))
        tricks = [*(trick.plays for trick in self.table.tricks), self.table.trick]
        cards = set()
        for seat in self.opponents if seats is None else seats:
            if self.view.hands[seat] is not None:
                cards.update(self.hands[seat])
            elif not any(
                by == seat and card.suit != suit == plays[0].card.suit for plays in tricks for by, card in plays
            ):
                taken = self.view.talon if self.table.talon_taken and seat != self.table.declarer else None
                cards.update(set(PACK) - seen - set(taken or ()))
        return of_suit(cards, suit)

    def heads(self, card):
        """Whether the card is winning the trick once it is played."""
        after, done = self.deal.apply(card).table, len(self.table.tricks)
        return self.seat == (after.tricks[done].winner if len(after.tricks) > done else (after.winning or [None])[0])

    def endings(self, card):
        """Every way that the trick can end after the card."""
        done, deals, tricks = len(self.table.tricks), [self.deal.apply(card)], []
        while deals:
            deal = deals.pop()
            if len(deal.table.tricks) > done:
                tricks.append(deal.table.tricks[done])
            else:
                deals += map(deal.apply, deal.legal_moves())
        return tricks

    def winners(self, card):
        """The seats that can take the trick after this card."""
        return {trick.winner for trick in self.endings(card)}

    def takers(self, card):
        """The opponents' cards that can take the trick after this one."""
        return {dict(trick.plays)[trick.winner] for trick in self.endings(card) if trick.winner in self.opponents}

    def equals(self, card, other):
        """Whether no card of another playing hand, nor the best of the trick, lies between the two."""
        live = [*self.theirs(card.suit, self.others), *[self.best] * (self.best is not None)]
        return card.suit == other.suit and not any(min(card, other) < each < max(card, other) for each in live)

    def lowest(self, card, cards=None):
        return self.equals(card, of_suit(self.legal if cards is None else cards, card.suit)[-1])

    def discards(self, card):
        return self.led is not None and card.suit not in (self.led, self.trump)


_WINS = (
    r"to win the trick|[Ww]in the trick (with|as)|it wins|nobody can beat|in play can beat it"
    r"|you keep the lead|takes it now|trick is yours"
    r"|you take this trick|Take the trick"
)
_LOSES = r"give up the lead|not yours|stays under|still goes under|cannot beat the|while it cannot win"


def check_the_fate_of_the_trick(true, card, text):
    """Whatever sentence promises that the card wins or loses the trick, it does so after all legal replies."""
    text = text.replace("even if it wins", "")
    if re.search(_WINS, text) and "wasted" not in text:
        assert true.winners(card) == {true.seat}, text
    if re.search(_LOSES, text):
        assert true.seat not in true.winners(card), text


def check_the_hands_out_of_play(text):
    """A player who has gone home may hold any unseen card, so a claim that nobody has one must leave that hand out."""
    assert "in play" in text or not re.search(
        r"(?i)(nobody|no opponent|no other \w+) (else )?has|defence has no", text
    ), text


def in_suit_of(card, rank):
    return Card.of(rank, card.suit)


@cache
def can_be_forced(own, out):
    """Whether some order of leads from `out` makes the holding win, however it ducks. Both are tuples of one suit."""
    return bool(own) and any(
        all(can_be_forced(_without(own, duck), _without(out, lead)) for duck in own if duck < lead) for lead in out
    )


def _without(cards, card):
    return tuple(other for other in cards if other != card)
