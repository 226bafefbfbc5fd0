"""Why a move is advised, in sentences that are each computed from the seat's view."""

from prefgui.bots.advice import Advice
from prefgui.coach.call_rules import by_the_book
from prefgui.coach.reasons.cards import objection
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.coach.reasons.simulation import MoveRanking
from prefgui.rules import Card, Contract, Message, Move, View


def objections(view: View, advice: Advice) -> dict[Move, Message]:
    """What speaks against each card that did worse, and not against the advised one."""
    if not isinstance(advice.move, Card):
        return {}
    now, worse = PlayFacts(view), MoveRanking.of(view, advice).worse
    return {rival: said for rival in worse if isinstance(rival, Card) and (said := objection(now, advice.move, rival))}


def compare_moves(view: View, better: Move, worse: Move, plan: Contract | None) -> list[Message]:
    """What speaks for one move against another, without the simulation. There may be nothing."""
    if isinstance(better, Card) and isinstance(worse, Card):
        return [said] if (said := objection(PlayFacts(view), better, worse)) else []
    ruling = by_the_book(view)
    return [ruling.rule.text] if ruling.move == better else []
