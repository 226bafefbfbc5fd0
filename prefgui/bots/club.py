"""The club player goes by the rules of thumb, unless a quick look at a few layouts shows something clearly better.

So the errors are a person's: a habit followed where it does not fit, a chance missed, or a rare layout overlooked.
"""

from dataclasses import replace
from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import beginner
from prefgui.bots.calls import choose_call
from prefgui.bots.calls.auction import declarable
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.expert import too_slow_to_solve
from prefgui.bots.play import choose_card
from prefgui.bots.play.prices import EndPrices
from prefgui.rules import Call, Phase, View

CALL_SAMPLES, CARD_SAMPLES = 12, 6
CLEAR_CALL, CLEAR_CARD = 0.3, 0.1  # what it takes to break a habit, as a share of what is at stake
ALERT = 0.4  # how often the better move is noticed


def club(view: View, seed: int, boldness: float = 0.0) -> Advice:
    table, habit, rng = view.table, beginner(view, seed, boldness), Random(seed)
    if too_slow_to_solve(view):
        return habit
    alert = rng.random() < ALERT
    assert view.seat is not None
    if table.phase is Phase.PLAY:
        look = choose_card(view, rng, CARD_SAMPLES)
        clearly = CLEAR_CARD * EndPrices.of(view).stake(table.plays_for(view.seat))
    else:
        look, model = choose_call(view, rng, CALL_SAMPLES, solve=False, boldness=boldness), model_of(table)
        seat = view.seat if view.seat in table.active else table.active[0]
        lowest = model.plans(seat, table.from_hand)[declarable(model, table.bid)[0]]
        clearly = CLEAR_CALL * lowest.tree.easy_gain * 2 ** max(table.doublings)
    rash = look.move in (Call.CONTRA, Call.RECONTRA)  # a few layouts are no ground for raising the stakes
    if habit.move not in look.values:  # a discard that the look has passed over
        return look if alert else _priced(habit, look, view, rng)
    noticed = alert and look.values[look.move] - look.values[habit.move] >= clearly
    return look if noticed and not rash else replace(look, move=habit.move, reason=habit.reason)


def _priced(habit: Advice, look: Advice, view: View, rng: Random) -> Advice:
    """`habit` with the values of `look` and one for its own discard, unless that is made before the talon is seen."""
    if not view.table.talon_taken:
        return habit
    own = choose_call(replace(view, legal=(habit.move,)), rng, CALL_SAMPLES, solve=False)
    return replace(habit, values={**look.values, **own.values}, chances={**look.chances, **own.chances})
