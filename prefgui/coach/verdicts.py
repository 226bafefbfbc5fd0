"""One decision, judged twice: on what the seat could know, and with open cards."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.bots import bot_named
from prefgui.bots.advice import Advice
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.coach import costs, discards
from prefgui.coach.conventions import breach
from prefgui.coach.findings import Grade, MoveVerdict
from prefgui.coach.open_cards import card_scores
from prefgui.coach.phrases import join_sentences, move_phrase
from prefgui.coach.reasons import compare_moves
from prefgui.rules import Call, Card, Deal, Message, Move, View
from prefgui.solver import deals


class Hindsight(NamedTuple):
    """What open cards show of a move."""

    better: Move | None = None
    tricks: int = 0  # given away
    decisive: bool = False  # the contract hung on it
    solved: bool = False  # else it is only the expert's opinion


def judge(deal: Deal, place: int, move: Move, seed: int) -> MoveVerdict:
    """The verdict on a move made in `deal`, which is at index `place` among the positions."""
    seat = deal.table.decider
    assert seat is not None
    view, seed = deal.view(seat), 1000 * seed + 2 * place
    swing = costs.swing(view)
    hindsight = _hindsight(deal, move, seed, swing)
    knowable = hindsight.solved and hindsight.better is not None and _all_known(view)
    threshold = swing * (costs.SLIP if knowable or (hindsight.tricks and not hindsight.decisive) else costs.MISTAKE)
    advice = _advice(view, move, seed)
    cost = costs.cost(view, advice, move) or 0.0
    if threshold / 2 < cost < 4 * threshold:  # close: sample again, as the first sample flatters the move it chose
        second = _advice(view, move, seed + 1, advice.move).values
        cost = max(cost + second[advice.move] - second[move], 0) / 2
    custom = [broken] if isinstance(move, Card) and (broken := breach(view, move)) else []

    def verdict(grade: Grade, better: Move | None, *said: Message) -> MoveVerdict:
        return MoveVerdict(place, seat, move, grade, cost, hindsight.tricks, better, join_sentences([*said, *custom]))

    if cost > threshold:
        return verdict(
            Grade.MISTAKE, advice.move, *_mistake(view, advice, move, cost, seed), *_open_card_cost(hindsight)
        )
    if knowable:  # every card was known, so this is no bad luck
        return verdict(
            Grade.GOOD, None, Message("This cost next to nothing in the score."), *_open_card_cost(hindsight)
        )
    if hindsight.better is not None:
        said = Message(
            "Bad luck: this was reasonable on what could be known, but as the cards lay, {better} was better.",
            better=move_phrase(hindsight.better),
        )
        return verdict(Grade.BAD_LUCK, hindsight.better, said, *_open_card_cost(hindsight))
    if move == advice.move:
        return verdict(Grade.GOOD, None, Message("The expert would have done the same."))
    return verdict(Grade.GOOD, None, Message("A sound move: nothing else was clearly better."))


def _all_known(view: View) -> bool:
    knowledge = Knowledge.of(view)
    return knowledge.ways(knowledge.room) == 1


def _advice(view: View, move: Move, seed: int, *others: Move) -> Advice:
    """The expert's advice, with a value for these moves too."""
    return discards.with_every_discard(view, bot_named("expert")(view, seed), seed, [move, *others])


def _mistake(view: View, advice: Advice, move: Move, cost: float, seed: int) -> Iterator[Message]:
    yield Message(
        "A mistake: on what could be known, {better} would have scored about {cost} more on average.",
        better=move_phrase(advice.move),
        cost=costs.rounded(cost),
    )
    if points := compare_moves(view, advice.move, move, discards.planned_contract(view, advice.move, seed, "expert")):
        yield Message("The hint would have been: “{hint}”", hint=join_sentences(points))
    yield from costs.lost_chance(advice, move)


def _open_card_cost(hindsight: Hindsight) -> list[Message]:
    if hindsight.decisive:
        return [Message("With open cards, this card turned the contract.")]
    if hindsight.tricks:
        return [Message("With open cards, this card cost {n:# trick|# tricks}.", n=hindsight.tricks)]
    return [Message("With open cards, it did not change the declarer's result.")] if hindsight.solved else []


def _hindsight(deal: Deal, move: Move, seed: int, swing: float) -> Hindsight:
    table = deal.table
    if not isinstance(move, Card) or table.raspasy:  # the solver has no answer, so the expert is shown the cards
        view = deal.open_view(table.decider)
        advice = _advice(view, move, seed)
        costly = (costs.cost(view, advice, move) or 0) > costs.BAD_LUCK * swing
        doubling = advice.move in (Call.CONTRA, Call.RECONTRA)  # with open cards, nearly every deal has one
        return Hindsight(advice.move if costly and not doubling else None)
    scores = card_scores(deal)
    better = max(sorted(scores), key=scores.__getitem__)
    if scores[better] == scores[move]:
        return Hindsight(solved=True)
    if deals.made_or_not(table):
        return Hindsight(better, decisive=True, solved=True)
    made = deals.made_by_card(deal)
    return Hindsight(better, scores[better] - scores[move], made[better] != made[move], solved=True)
