"""Which call is the real alternative to the advised one, and whether the choice between them is close."""

from prefgui.bots.advice import Advice
from prefgui.bots.book.call_facts import choice_of
from prefgui.bots.calls.natural import CallPreference
from prefgui.coach import costs
from prefgui.rules import Move, View


def nearest_rival(view: View, advice: Advice) -> Move | None:
    """The best sound move that is another choice than the advised one."""
    advised, unsound = choice_of(view, advice.move), CallPreference(view).unsound
    others = [move for move in advice.values if choice_of(view, move) != advised and not unsound(move)]
    return max(others, key=lambda move: (advice.values[move], move in advice.chances), default=None)


def is_close(view: View, advice: Advice, move: Move) -> bool:
    """Whether a move loses too little against the advised one to be called a mistake."""
    return advice.values[advice.move] - advice.values[move] <= costs.SLIP * costs.swing(view)


def is_clear(view: View, advice: Advice) -> bool:
    rival = nearest_rival(view, advice)
    return rival is not None and not is_close(view, advice, rival)
