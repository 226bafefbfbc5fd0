"""What a move costs, measured against what is at stake, so that "clearly worse" means the same at every table."""

from prefgui.bots.advice import Advice
from prefgui.bots.swing import paying_seat as paying_seat
from prefgui.bots.swing import swing as swing
from prefgui.coach.phrases import percent
from prefgui.rules import (
    Bid,
    Book,
    Call,
    Card,
    Discard,
    Message,
    Move,
    Rank,
    Rules,
    Suit,
    View,
    in_suit,
)

# Thresholds, as fractions of the swing.
# One sampled layout in a hundred that turns the contract moves a value by 0.01 of it.
EQUAL = 0.01
SLIP = 0.03  # enough for a mistake where open cards confirm a lost trick, and the contract did not hang on it
MISTAKE = 0.12
BLUNDER = 0.2
BAD_LUCK = 0.4  # of a call, with open cards
WORTH_SAYING = 10  # per cent of a chance


def cost(view: View, advice: Advice, move: Move) -> float | None:
    """What a move is expected to lose against the advised one, if both have values. Passing up a bluff costs 0."""
    if move not in advice.values or advice.move not in advice.values:
        return None
    if move is Call.PASS and _bluffs(view, advice):
        return 0.0
    return max(advice.values[advice.move] - advice.values[move], 0.0)


def _bluffs(view: View, advice: Advice) -> bool:
    """A bid that would more likely fail than not, or one for tricks with neither a four-card suit nor two aces."""
    if not isinstance(advice.move, Bid):
        return False
    longest = max(len(in_suit(view.hand, suit)) for suit in Suit)
    bare = longest < 4 and sum(card.rank is Rank.ACE for card in view.hand) < 2
    return advice.chances.get(advice.move, 1) < 0.5 or (bare and advice.move.contract.ordinary)


def lost_chance(advice: Advice, move: Move) -> list[Message]:
    """How a card or a discard lowers the chance of the contract or quota, if that is worth saying."""
    if not isinstance(move, Card | Discard) or move not in advice.chances or advice.move not in advice.chances:
        return []
    before, after = percent(advice.chances[advice.move]), percent(advice.chances[move])
    if before - after < WORTH_SAYING:
        return []
    return [Message("The chance of success falls from about {before}% to {after}%.", before=before, after=after)]


def amount(rules: Rules, n: float) -> Message:
    """A sum won or lost, with its unit. A second sum in the same sentence goes without."""
    if rules.book is Book.POT:
        return Message("{n:# unit|# units}", context="won or lost", n=n)
    return Message("{n:# point|# points}", context="won or lost", n=n)


def rounded(n: float) -> float:
    """An amount rounded for a sentence: never to 0, and no finer than the sampling warrants."""
    return round(n, 0 if n >= 10 else 1 if n >= 0.1 else 2) or 0.01
