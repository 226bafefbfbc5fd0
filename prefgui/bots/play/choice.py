"""Choosing a card by its expected payment over likely layouts."""

from random import Random
from typing import NamedTuple

from prefgui.bots.advice import Advice
from prefgui.bots.masks import cards_of
from prefgui.bots.play.forecast import forecasts, solver_trust
from prefgui.bots.play.natural_cards import cheaper, convention, from_run, naturalness, squandered, taking
from prefgui.bots.play.prices import DealEnd, EndOdds, EndPrices
from prefgui.bots.playout.constants import NO_DECLARER
from prefgui.bots.playout.policy_network import PolicyNetwork
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import Card, Message, Move, Phase, Refusal, View

FORCED_SAMPLES = 8  # at least, when all legal cards are equal and only the value and the chance are wanted
# These are shares of the stake. The first three decide between cards that pay about the same.
TRICK_WEIGHT, POLICY_WEIGHT, NATURALNESS_WEIGHT = 0.01, 0.01, 0.004
HIGHER_CARD_MARGIN = 0.03  # what a card must gain over a lower one that does the same to the trick
SQUANDER_MARGIN = 0.12  # the same for an ace or king that loses it
BREACH_MARGIN = 0.2  # what breaking a convention must gain


class Candidate(NamedTuple):
    """A run of equal cards."""

    run: int
    card: Card  # the one to play
    odds: EndOdds
    value: float
    chance: float
    merit: float  # the value as a share of the stake, with small preferences added


def choose_card(view: View, rng: Random, samples: int) -> Advice:
    """The card to play, with a value and a chance for each legal card. `samples` layouts are solved."""
    if view.table.phase is not Phase.PLAY or view.seat is None or not view.legal:
        raise Refusal(Message("there is no card to play now"))
    if samples < 1:
        raise ValueError(f"at least one sample is needed, not {samples}")
    knowledge, prices, seat = Knowledge.of(view), EndPrices.of(view), view.table.plays_for(view.seat)
    stake, customary = prices.stake(seat), knowledge.now.customary()
    candidates = _weighed(knowledge, prices, seat, stake, rng, samples)
    best = _choice(knowledge, candidates, stake)
    usual = _choice(knowledge, [other for other in candidates if other.run & customary], stake)
    reason = None
    if best is not usual:
        if _good_cause(best, usual, prices, view.table.partner(seat), stake):
            cause = Message("Here there is good cause not to: the defence as a whole gains by it.")
            reason = Message("{facts} {conclusion}", facts=convention(knowledge.now), conclusion=cause)
        else:
            best, reason = usual, convention(knowledge.now)
    by_card: dict[Move, Candidate] = {card: candidate for candidate in candidates for card in cards_of(candidate.run)}
    values = {card: by_card[card].value for card in view.legal}
    return Advice(best.card, reason, values, {card: by_card[card].chance for card in view.legal})


def _weighed(
    knowledge: Knowledge, prices: EndPrices, seat: int, stake: float, rng: Random, samples: int
) -> list[Candidate]:
    now, trust = knowledge.now, solver_trust(knowledge)
    rated_runs = PolicyNetwork(0).rated_runs(now)
    cards = [from_run(now, run) for run, _ in rated_runs]
    if len(cards) == 1:
        samples = min(samples, max(samples // 4, FORCED_SAMPLES))
    candidates = []
    for (run, score), card, forecast in zip(
        rated_runs, cards, forecasts(knowledge, bytes(cards), rng, samples), strict=True
    ):
        odds = forecast.blended(trust)
        value = prices.value(odds, seat)
        liking = (
            TRICK_WEIGHT * _tricks(knowledge, odds)
            + POLICY_WEIGHT * score
            + NATURALNESS_WEIGHT * naturalness(now, card, run)
        )
        chance = _chance(knowledge, prices.chance(forecast.played_out, seat), prices.chance(forecast.solved, seat))
        candidates.append(Candidate(run, card, odds, value, chance, value / stake + liking))
    return candidates


def _choice(knowledge: Knowledge, candidates: list[Candidate], stake: float) -> Candidate:
    """The one of most merit, or a more natural card that is as good for all that the trials can tell."""
    now, best = knowledge.now, max(candidates, key=lambda candidate: candidate.merit)
    margin = stake * (SQUANDER_MARGIN if squandered(now, best.card) else HIGHER_CARD_MARGIN)
    as_good = [
        other
        for other in candidates
        if _alike(other.odds, best.odds) or (cheaper(now, other.card, best.card) and best.value - other.value < margin)
    ]
    return max(as_good, key=lambda other: (naturalness(now, other.card, other.run), other.merit))


def _alike(first: EndOdds, second: EndOdds) -> bool:
    return all(abs(first.get(end, 0) - second.get(end, 0)) < 1e-9 for end in first.keys() | second.keys())


def _tricks(knowledge: Knowledge, odds: EndOdds) -> float:
    """The declarer's expected tricks (in raspasy, the mover's), negated if the mover wants them to be few."""
    now = knowledge.now
    counted = now.turn if now.rules.goal == NO_DECLARER else 0
    tricks = sum(chance * DealEnd.numbered(number)[1 + counted] for number, chance in odds.items())
    return tricks if (now.turn == counted) == taking(now) else -tricks


def _chance(knowledge: Knowledge, played_out: float, solved: float) -> float:
    trust = solver_trust(knowledge)
    return played_out * (1 - trust) + solved * trust


def _good_cause(breach: Candidate, usual: Candidate, prices: EndPrices, partner: int, stake: float) -> bool:
    """Whether breaking a convention gains much, both for the player and for the two defenders together."""
    own = breach.value - usual.value
    partners = prices.value(breach.odds, partner) - prices.value(usual.odds, partner)
    return min(own, own + partners) > BREACH_MARGIN * stake
