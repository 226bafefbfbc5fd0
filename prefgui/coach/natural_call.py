"""Of calls that are worth about the same, the hint advises the one that the book teaches."""

from dataclasses import replace

from prefgui.bots.advice import Advice
from prefgui.coach.call_rules import DISCARD, BookCall, aces, by_the_book, follows_the_book
from prefgui.coach.close_calls import is_close
from prefgui.rules import Discard, View


def wastes_an_ace(call: BookCall) -> bool:
    """The count rates an ace no higher than a fourth small card, so the rule for discards may let it go."""
    return call.rule is DISCARD and isinstance(call.move, Discard) and aces(tuple(call.move.cards)) > 0


def with_natural_call(view: View, advice: Advice) -> Advice:
    """The advice with the book's call as its move, if that call was weighed and loses no more than a slip."""
    close = [move for move in advice.values if is_close(view, advice, move)]
    if len(close) < 2:
        return advice
    taught = by_the_book(view)
    if isinstance(taught.move, Discard):  # the rule often allows several
        sound = [move for move in close if not wastes_an_ace(taught._replace(move=move))]
        natural = [move for move in sound if follows_the_book(view, move)] or sound
    else:
        natural = [move for move in close if move == taught.move]
    if not natural or advice.move in natural:
        return advice
    return replace(advice, move=max(natural, key=advice.values.__getitem__), reason=None)
