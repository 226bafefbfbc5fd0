"""Which call is the real alternative to the advised one, and whether the choice between them is close."""

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.rules import Bid, Call, Card, Discard, Hand, Move, Offer, View, hand_of


def choice_of(view: View, move: Move) -> object:
    """The same for moves that a player thinks of as one choice, such as all bids for tricks with the talon."""
    rung = view.table.bid if move is Call.HOLD else move
    if isinstance(rung, Bid):
        return rung.hand, None if rung.contract.ordinary else rung.contract
    if isinstance(move, Discard):
        return lowest_equivalent(view.hand, move)
    return Offer if isinstance(move, Offer) else move


def nearest_rival(view: View, advice: Advice) -> Move | None:
    """The best move that is another choice than the advised one."""
    advised = choice_of(view, advice.move)
    others = [move for move in advice.values if choice_of(view, move) != advised]
    return max(others, key=lambda move: (advice.values[move], move in advice.chances), default=None)


def is_close(view: View, advice: Advice, move: Move) -> bool:
    """Whether a move loses too little against the advised one to be called a mistake."""
    return advice.values[advice.move] - advice.values[move] <= costs.SLIP * costs.swing(view)


def is_clear(view: View, advice: Advice) -> bool:
    rival = nearest_rival(view, advice)
    return rival is not None and not is_close(view, advice, rival)


def lowest_equivalent(hand: Hand, discard: Discard) -> Hand:
    """The discard with each card replaced by the lowest of its sequence in the hand, which is just as good."""

    def lowest_in_sequence(card: Card) -> Card:
        below = [other for other in hand if other.suit == card.suit and other == card - 1]
        return lowest_in_sequence(below[0]) if below else card

    return hand_of(map(lowest_in_sequence, discard.cards))
