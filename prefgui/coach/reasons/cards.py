"""The remarks that apply to a position, and an objection to a card that needs no playouts."""

from collections.abc import Sequence

from prefgui.coach.reasons import avoiding, catching, following, leading
from prefgui.coach.reasons.play_facts import Goal, PlayFacts, Remark
from prefgui.rules import Card, Message


def remarks(now: PlayFacts) -> tuple[Sequence[Remark], Sequence[Remark]]:
    """The remarks that can speak for a card in this position, and those against, the most important first."""
    kind = {Goal.TAKE: following if now.led else leading, Goal.AVOID: avoiding, Goal.CATCH: catching}[now.goal]
    return kind.FOR, kind.AGAINST


def objection(now: PlayFacts, card: Card, rival: Card) -> Message | None:
    """A remark against the rival that is false of the advised card."""
    for remark in remarks(now)[1]:
        text = remark(now, rival)
        whole_suit = text and "card" not in dict(text.arguments) and rival.suit == card.suit
        if text and not whole_suit and not remark(now, card):
            return text
    return None
