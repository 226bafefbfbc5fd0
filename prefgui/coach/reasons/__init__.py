"""Why a move is advised, in sentences that are each computed from the seat's view."""

from prefgui.bots.advice import Advice
from prefgui.coach.reasons.calls import hand_facts, why_call
from prefgui.coach.reasons.cards import distinguishing_remarks, objection, why_card
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.coach.reasons.simulation import MoveRanking, chance_of_card
from prefgui.rules import Card, Contract, Message, Move, Phase, View


def sentences(view: View, advice: Advice, plan: Contract | None = None) -> list[Message]:
    """The reason for advice that has values. `plan` is the contract that a discard is meant for."""
    ranking = MoveRanking.of(view, advice)
    if view.table.phase is not Phase.PLAY:
        return why_call(view, advice, ranking, plan)
    return [*why_card(view, advice, ranking), *chance_of_card(view, advice)]


def objections(view: View, advice: Advice) -> dict[Move, Message]:
    """What speaks against each card that did worse, and not against the advised one."""
    if not isinstance(advice.move, Card):
        return {}
    now, worse = PlayFacts(view), MoveRanking.of(view, advice).worse
    return {
        rival: said for rival in worse if isinstance(rival, Card) and (said := objection(now, advice.move, [rival]))
    }


def compare_moves(view: View, better: Move, worse: Move, plan: Contract | None) -> list[Message]:
    """What speaks for one move against another, without the simulation. There may be nothing."""
    if isinstance(better, Card) and isinstance(worse, Card):
        return distinguishing_remarks(PlayFacts(view), better, [worse])
    return hand_facts(view, better, [worse], plan)
