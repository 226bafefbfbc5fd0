"""Choosing a call by its expected payment."""

from collections.abc import Mapping
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.calls.auction import weigh_bids
from prefgui.bots.calls.declarer_calls import weigh_declarer_calls
from prefgui.bots.calls.defender_calls import PHASES, weigh_defence_calls
from prefgui.bots.calls.stated_chances import stated
from prefgui.bots.heuristics import advise as rule_of_thumb
from prefgui.bots.sampling import layouts
from prefgui.rules import Call, Message, Move, View
from prefgui.solver import COMPILED

SOUND = 0.88  # a hand with this chance of making a contract is bid, even if passing pays more
RARELY_TRIED = 0.01  # no chance is stated for a move that so seldom leads to a contract or quota


def choose_call(view: View, rng: Random, samples: int, solve: bool = COMPILED) -> Advice:
    """The call with the best expected payment under the table's own options, tried in `samples` layouts.

    With `solve`, the calls after the auction are put to the solver; without, fitted networks judge them all.
    """
    phase = view.table.phase
    if phase.bidding:
        guessed = layouts(view, rng, 2 * samples)
        results = weigh_bids(view, guessed, solve and len(guessed) == 1)
    else:
        weigh = weigh_defence_calls if phase in PHASES else weigh_declarer_calls
        results = weigh(view, layouts(view, rng, samples), solve)
    values = {move: result.gain for move, result in results.items()}
    chances = {
        move: stated(view, min(result.made / result.tried, 1))
        for move, result in results.items()
        if result.tried > RARELY_TRIED
    }
    best = max(values, key=lambda move: round(values[move], 9))
    if best is Call.PASS and (sound := _sound_bid(view, values, chances)):
        reason = Message("This hand is a sound game, so bid it rather than lie in wait for a player who has to bid.")
        return Advice(sound, reason, values, chances)
    return Advice(best, _reason(view, best, values[best]), values, chances)


def _sound_bid(view: View, values: Mapping[Move, float], chances: Mapping[Move, float]) -> Move | None:
    """A bid to make although passing pays more, or None.

    Where passing forces the talon on somebody, it can pay more than a good hand. That would spoil the game,
    with rearhand the victim of nearly every deal, so a sound hand is bid.
    """
    bids: list[Move] = [move for move in values if move is not Call.PASS]
    if not (view.rules.rearhand_may_be_forced and bids and view.table.bid is None):
        return None
    bid = max(bids, key=values.__getitem__)
    return bid if values[bid] > 0 and chances.get(bid, 0) >= SOUND else None


def _reason(view: View, move: Move, value: float) -> Message | None:
    """The rule of thumb's reason if it makes the same move, since that is easier to learn from; else the figure."""
    simple = rule_of_thumb(view)
    if simple.move == move:
        return simple.reason
    return Message(
        "Tried against many ways that the unseen cards may lie, “{move}” pays you best: {value:+} on average.",
        move=move,
        value=round(value, 1),
    )
