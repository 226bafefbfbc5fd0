"""One decision, judged twice: on what the seat could know, and with open cards."""

from typing import NamedTuple

from prefgui.bots import bot_named
from prefgui.bots.advice import Advice
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.coach import costs, discards, hints
from prefgui.coach.conventions import breach
from prefgui.coach.findings import Grade, MoveVerdict, mistake_sentence
from prefgui.coach.open_cards import best_card, card_scores
from prefgui.coach.phrases import join_sentences, move_phrase
from prefgui.coach.principles import Principle
from prefgui.coach.repetition import unless_said
from prefgui.rules import Call, Card, Deal, Message, Move, View
from prefgui.solver import deals


class Hindsight(NamedTuple):
    """What open cards show of a move."""

    better: Move | None = None
    tricks: int = 0  # given away
    decisive: bool = False  # the contract hung on it
    solved: bool = False  # the solver has an answer


class Weighing(NamedTuple):
    """What a move cost on what the seat could know."""

    view: View
    seed: int
    advice: Advice
    cost: float
    threshold: float  # the cost above which the move is a mistake
    solved: Hindsight  # empty where the solver has no answer
    knowable: bool  # the seat knew every card, and another was better

    @property
    def mistake(self) -> bool:
        return self.cost > self.threshold


def weigh(deal: Deal, place: int, move: Move, seed: int) -> Weighing:
    """For a move made in `deal`, which is at index `place` among the positions."""
    view, seed = deal.view(deal.table.decider), 1000 * seed + 2 * place
    solved = _solved_hindsight(deal, move)
    knowable = solved.better is not None and _all_known(view)
    # In a raspasy the solver has both others play against the seat, which they seldom do, so it confirms no slip.
    slip = knowable or (solved.tricks and not solved.decisive and not deal.table.raspasy)
    threshold = costs.swing(view) * (costs.SLIP if slip else costs.MISTAKE)
    advice = hints.as_hinted(view, _advice(view, move, seed), seed)
    cost = costs.cost(view, advice, move) or 0.0
    if threshold / 2 < cost < 4 * threshold:  # close: sample again, as the first sample flatters the move it chose
        second = _advice(view, move, seed + 1, advice.move).values
        cost = max(cost + second[advice.move] - second[move], 0) / 2
    return Weighing(view, seed, advice, cost, threshold, solved, knowable)


def judge(deal: Deal, place: int, move: Move, seed: int) -> MoveVerdict:
    """The verdict on a move made in `deal`, which is at index `place` among the positions."""
    weighed = weigh(deal, place, move, seed)
    view, advice, cost, hindsight = weighed.view, weighed.advice, weighed.cost, weighed.solved
    open_cards = _open_card_cost(hindsight, deal.table.raspasy)
    custom = [broken] if isinstance(move, Card) and (broken := breach(view, move)) else []

    def verdict(grade: Grade, better: Move | None, *said: Message, principle: Principle | None = None) -> MoveVerdict:
        assert view.seat is not None
        text = join_sentences([*said, *custom])
        return MoveVerdict(place, view.seat, move, grade, cost, hindsight.tricks, better, text, principle)

    if weighed.mistake:
        made, advised = (hints.explain(view, advice, each, weighed.seed) for each in (move, advice.move))
        said = mistake_sentence(view.rules, advice.move, cost)
        hint = Message("The hint would have been: “{hint}”", hint=advised.reason)
        fault = unless_said(made.reason, advised.reason)
        principle = advised.principle or made.principle
        return verdict(Grade.MISTAKE, advice.move, said, *fault, hint, *open_cards, principle=principle)
    if weighed.knowable:  # every card was known, so this is no bad luck
        return verdict(Grade.GOOD, None, Message("This cost next to nothing in the score."), *open_cards)
    better = hindsight.better if hindsight.solved else _better_with_open_cards(deal, move, weighed)
    if better is not None:
        said = Message(
            "Bad luck: this was reasonable on what could be known, but as the cards lay, {better} was better.",
            better=move_phrase(better),
        )
        return verdict(Grade.BAD_LUCK, better, said, *open_cards)
    if move == advice.move:
        return verdict(Grade.GOOD, None, Message("The hint would have been the same."))
    return verdict(Grade.GOOD, None, Message("A sound move: nothing else was clearly better."))


def _all_known(view: View) -> bool:
    knowledge = Knowledge.of(view)
    return knowledge.ways(knowledge.room) == 1


def _advice(view: View, move: Move, seed: int, *others: Move) -> Advice:
    """The expert's advice, with a value for these moves too."""
    return discards.with_every_discard(view, bot_named("expert")(view, seed), seed, [move, *others])


def _open_card_cost(hindsight: Hindsight, raspasy: bool) -> list[Message]:
    if raspasy and hindsight.tricks:
        n = hindsight.tricks
        return [Message("With open cards, {n:# more trick|# more tricks} can be forced on you after this card.", n=n)]
    if raspasy and hindsight.solved:
        return [Message("With open cards, it did not change how many tricks can be forced on you.")]
    if hindsight.decisive:
        return [Message("With open cards, this card turned the contract.")]
    if hindsight.tricks:
        return [Message("With open cards, this card cost {n:# trick|# tricks}.", n=hindsight.tricks)]
    return [Message("With open cards, it did not change the declarer's result.")] if hindsight.solved else []


def _better_with_open_cards(deal: Deal, move: Move, weighed: Weighing) -> Move | None:
    """Where the solver has no answer, the expert is shown the cards."""
    view = deal.open_view(deal.table.decider)
    advice = _advice(view, move, weighed.seed)
    costly = (costs.cost(view, advice, move) or 0) > costs.BAD_LUCK * costs.swing(weighed.view)
    doubling = advice.move in (Call.CONTRA, Call.RECONTRA)  # with open cards, nearly every deal has one
    return advice.move if costly and not doubling else None


def _solved_hindsight(deal: Deal, move: Move) -> Hindsight:
    table = deal.table
    if not isinstance(move, Card):
        return Hindsight()
    scores = card_scores(deal)
    better = best_card(table, scores)
    if scores[better] == scores[move]:
        return Hindsight(solved=True)
    if table.raspasy:
        return Hindsight(better, scores[better] - scores[move], solved=True)
    if deals.made_or_not(table):
        return Hindsight(better, decisive=True, solved=True)
    made = deals.made_by_card(deal)
    return Hindsight(better, scores[better] - scores[move], made[better] != made[move], solved=True)
