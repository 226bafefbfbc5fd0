"""The expert makes the move with the best expected payment under the table's own options."""

from random import Random

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import beginner
from prefgui.bots.calls import choose_call
from prefgui.bots.play import choose_card
from prefgui.rules import Phase, View
from prefgui.solver import COMPILED

CALL_SAMPLES, CARD_SAMPLES = 80, 128
CLOSE_CALL_EFFORT = 4  # times as many layouts, while the best calls are close
# An interpreted solver is quick enough only with so few cards in a hand, and so few layouts.
INTERPRETED_CARDS, INTERPRETED_SAMPLES = 4, 12


def too_slow_to_solve(view: View) -> bool:
    """Whether the rules of thumb have to choose this card, for want of a compiled solver."""
    return not COMPILED and view.table.phase is Phase.PLAY and len(view.hand) > INTERPRETED_CARDS


def expert(view: View, seed: int, boldness: float = 0.0) -> Advice:
    """`boldness`, from -1 to 1, tilts close calls towards caution or towards risk."""
    if too_slow_to_solve(view):
        return beginner(view, seed)
    if view.table.phase is Phase.PLAY:
        return choose_card(view, Random(seed), CARD_SAMPLES if COMPILED else INTERPRETED_SAMPLES)
    return choose_call(view, Random(seed), CALL_SAMPLES, COMPILED, effort=CLOSE_CALL_EFFORT, boldness=boldness)
