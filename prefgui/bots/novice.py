"""The novice knows the rules of thumb, and departs from them as learners do.

Which habits show in a deal, and how far the hand is misjudged, is drawn from the novice's own cards and not from the
seed. So a novice who overrates a hand goes on overrating it, and one who forgets the trumps forgets them to the end.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import optimism
from prefgui.bots.heuristics import advise, bad_habits
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.rules import Call, Card, Discard, Phase, Rank, Suit, View, in_suit
from prefgui.rules.cards import mask

# Each habit of play, with the share of the deals in which the novice has it. The first that applies is followed.
HABITS: dict[Callable[[CardTracker], Card | None], float] = {
    bad_habits.always_play_low: 0.6,
    bad_habits.cash_aces_first: 0.7,
    bad_habits.leave_trumps_out: 0.6,
    bad_habits.lead_the_highest_card: 0.5,
    bad_habits.win_with_the_highest: 0.5,
    bad_habits.save_the_honours: 0.3,
    bad_habits.throw_the_lowest: 0.6,
}
FORGETFUL = 0.7  # the share of the deals in which only the last trick is remembered
LOWEST_DISCARD = 0.6  # and in which the two lowest side cards are laid away
# In tricks: what a picture card beyond the usual number is overrated by, and a card of the long suit underrated.
PICTURE, LENGTH = 0.2, 0.3
USUAL_PICTURES, USUAL_LENGTH = 3.75, 4
MISJUDGED = 0.6  # the standard deviation of the rest of the error
KEEN_TO_DEFEND = 0.6  # tricks that a defender hopes for without holding them


def novice(view: View, seed: int, boldness: float = 0.0) -> Advice:
    rng = Random(_own_cards(view))
    return _choose_card(view, rng) if view.table.phase is Phase.PLAY else _choose_call(view, rng, boldness)


def _own_cards(view: View) -> int:
    """As a mask: the hand, with the cards that it has played."""
    return mask([*view.hand, *(card for seat, card in view.table.played if seat == view.table.turn)])


def _choose_call(view: View, rng: Random, boldness: float) -> Advice:
    table = view.table
    pictures = sum(Rank.JACK <= card.rank <= Rank.KING for card in view.hand)
    longest = max(len(in_suit(view.hand, suit)) for suit in Suit)
    error = PICTURE * (pictures - USUAL_PICTURES) - LENGTH * (longest - USUAL_LENGTH) + rng.gauss(0, MISJUDGED)
    defending = table.declarer not in (None, view.seat)
    advice = advise(view, error + KEEN_TO_DEFEND * defending + optimism(view, boldness))
    if advice.move in (Call.CONTRA, Call.RECONTRA):  # a learner does not double on a hope
        return advise(view)
    if isinstance(advice.move, Discard) and rng.random() < LOWEST_DISCARD:
        return Advice(bad_habits.lay_away_the_lowest(view, advice.move))
    return advice


def _choose_card(view: View, rng: Random) -> Advice:
    if rng.random() < FORGETFUL:
        view = replace(view, table=replace(view.table, tricks=view.table.tricks[-1:]))
    tracker = CardTracker(view)
    for habit, share in HABITS.items():
        if rng.random() < share and (card := habit(tracker)) is not None:
            return Advice(card)
    return Advice(advise(view).move)  # its reason might speak of a card that has gone
