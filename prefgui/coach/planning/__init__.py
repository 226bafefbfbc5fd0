"""Working out the plan for a hand, from the seat's view alone."""

from prefgui.coach.plan import Plan
from prefgui.coach.planning import avoiding, catching, taking
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.play_facts import Goal, PlayFacts


def plan_for(now: PlayFacts, trials: Trials) -> Plan:
    """The plan of the seat whose card is due. `trials` are those of the card which it is advised to play."""
    planner = {Goal.TAKE: taking.plan, Goal.AVOID: avoiding.plan, Goal.CATCH: catching.plan}[now.goal]
    return planner(now, trials)
