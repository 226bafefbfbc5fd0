"""The expert's move with its reason, and the warning before a blunder. Both see only the seat's view.

The window asks for the warning itself, so the solver is imported only when a hint is worked out.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from prefgui.bots import Advice, bot_named
from prefgui.coach import costs
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import join_sentences
from prefgui.coach.plan import Plan
from prefgui.rules import Card, Message, Move, Refusal, View


@dataclass(frozen=True)
class Hint(Advice):
    objections: Mapping[Move, Message] = field(default_factory=dict)  # what speaks against each worse move
    explanation: Explanation | None = None  # of the advised move; `reason` is its first layer
    plan: Plan | None = None  # in the play of the cards


def hint(view: View, seed: int, level: str = "expert") -> Advice:
    """Raises `Refusal` if the seat has nothing to decide."""
    if not view.legal:
        raise Refusal(Message("there is nothing to decide"))
    return explained(view, bot_named(level)(view, seed), seed, level)


def explained(view: View, advice: Advice, seed: int, level: str) -> Advice:
    """A level's advice with the coach's reason, a value for every move, and in the play the plan for the hand."""
    from prefgui.coach import discards
    from prefgui.coach.natural_card import natural_choice

    if isinstance(advice.move, Card):
        choice = natural_choice(view, advice, seed)
        advice = choice.advice
        said = choice.explain(choice.card) if advice.values else explain(view, advice, advice.move)
        objections = choice.objections() if advice.values else {}
        return Hint(advice.move, said.reason, advice.values, advice.chances, objections, said, choice.plan)
    if not advice.values:  # a rule of thumb is its own reason
        return advice
    said = explain(view, advice, advice.move, seed, level)
    values = discards.with_every_discard(view, advice, seed).values
    return Hint(advice.move, said.reason, values, advice.chances, explanation=said)


def as_hinted(view: View, advice: Advice, seed: int) -> Advice:
    """A level's advice with the move that the hint would give: of cards about as good, the easiest to learn from."""
    from prefgui.coach.natural_card import natural_choice

    return natural_choice(view, advice, seed).advice if isinstance(advice.move, Card) else advice


def explain(view: View, advice: Advice, move: Move, seed: int = 0, level: str = "expert") -> Explanation:
    """Why the advised move, or why not another legal one. `advice` is a level's answer to this view."""
    from prefgui.coach.reasons.explain_call import explain_call
    from prefgui.coach.reasons.explain_card import CardChoice

    if move not in view.legal:
        raise Refusal(Message("that move is not open to you now"))
    if isinstance(advice, Hint) and advice.explanation and move == advice.move:
        return advice.explanation
    if not advice.values:
        rule = advice.reason or Message("This is the usual move here.")
        return Explanation(move, rule, rival=None if move == advice.move else advice.move)
    if isinstance(move, Card):
        return CardChoice(view, advice, seed).explain(move)
    return explain_call(view, advice, move, seed, level)


def blunder(view: View, advice: Advice, move: Move) -> Message | None:
    """A warning if `move` is clearly worse than the advice. It does not name the better move."""
    cost = costs.cost(view, advice, move)
    if not cost or cost < costs.BLUNDER * costs.swing(view):
        return None
    said = [
        Message(
            "There is a clearly better move: on average this one lowers your score by about {cost}.",
            cost=costs.amount(view.rules, costs.rounded(cost)),
        )
    ]
    if isinstance(advice, Hint) and move in advice.objections:
        said.append(advice.objections[move])
    return join_sentences([*said, *costs.lost_chance(advice, move)])
