"""What the table asks of a worker. The bots are imported there, when first needed, so the window starts sooner."""

import importlib
from typing import NamedTuple

from prefgui.bots import LEVELS, Advice, Bot, bot_named
from prefgui.coach.explanation import Explanation, Refutation
from prefgui.rules import Message, Move, View


class CheckedHint(NamedTuple):
    advice: Advice
    warnings: dict[Move, Message]  # for the blunders


def prepare() -> None:
    """Import the bots and the coach ahead of the first move."""
    for module in ("hints", "reasons.explain_card"):
        importlib.import_module(f"prefgui.coach.{module}")


def bot_for(level: str, temperament: str = "") -> Bot:
    """A record may name any level. One that is not known plays as the club player."""
    return bot_named(level if level in LEVELS else "club", temperament)


def bot_move(level: str, view: View, seed: int, temperament: str = "") -> Move:
    return bot_for(level, temperament)(view, seed).move


def hint(view: View, seed: int) -> Advice:
    from prefgui.coach import hints

    return hints.hint(view, seed)


def explanation(view: View, advice: Advice, move: Move, seed: int) -> Explanation:
    from prefgui.coach.hints import explain

    return explain(view, advice, move, seed)


def refutation(view: View, advice: Advice, move: Move, seed: int) -> Refutation | None:
    from prefgui.coach.refutation import refutation

    return refutation(view, advice, move, seed)


def checked_hint(view: View, seed: int) -> CheckedHint:
    """The hint, and a warning for each legal move that would be a blunder."""
    from prefgui.coach.hints import blunder

    advice = hint(view, seed)
    return CheckedHint(advice, {move: warning for move in view.legal if (warning := blunder(view, advice, move))})
