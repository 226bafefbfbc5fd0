"""How the deal is likely to end after each card.

There are two opinions on each guessed layout. The solver is exact, but all its players see every card: it fears
defences that nobody could find, and puts off guesses that it believes it will get right. In the playouts each player
goes by their own cards alone, guesses when they must and looks after their own tricks, but sometimes goes wrong.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from prefgui.bots.masks import ACES
from prefgui.bots.play.prices import FOUR_ACES, DealEnd, EndOdds
from prefgui.bots.playout.constants import EXACT, LOSE, NO_DECLARER, ROW
from prefgui.bots.playout.policy_network import PolicyNetwork
from prefgui.bots.playout.state import PlayState
from prefgui.bots.sampling.knowledge import Knowledge, Layout
from prefgui.bots.sampling.sampler import CANDIDATES, likely, thinned
from prefgui.rules import TRICKS
from prefgui.solver import deals

PLAYOUTS = 3  # for each layout that is solved
RASPASY_PLAYOUTS = 6  # for each sample, as nothing is solved
MOST_REPEATS = 40  # of one layout
TEMPERATURE = 0.03  # in tricks: by about how much the players of a playout err
# How far the solver is believed against the playouts: with closed hands, and when the hands are seen.
TRUST_CLOSED, TRUST_OPEN = 0.45, 0.85


class CardForecast(NamedTuple):
    """The odds of each end of the deal after one card, by the playouts and by the solver."""

    played_out: EndOdds
    solved: EndOdds  # the same as `played_out` in a raspasy of three hands

    def blended(self, trust: float) -> EndOdds:
        """Both opinions as one, of which `trust` is the solver's share."""
        blend = {number: chance * (1 - trust) for number, chance in self.played_out.items()}
        for number, chance in self.solved.items():
            blend[number] = blend.get(number, 0.0) + chance * trust
        return blend


def solver_trust(knowledge: Knowledge) -> float:
    return TRUST_OPEN if knowledge.now.rules.visible or not knowledge.hidden else TRUST_CLOSED


class OpenCards:
    """The solver's answers in the present position."""

    def __init__(self, knowledge: Knowledge) -> None:
        now, table = knowledge.now, knowledge.view.table
        self._rules, self._won, self._run = now.rules, now.won, now.run
        self._solver = deals.solver_for(table)
        self._places = [place for place in range(3) if place != now.rules.home]
        self._leader = (self._places.index(now.turn) - now.count) % len(self._places)
        self._trick = [played.card for played in table.trick]

    def totals(self, layout: Layout) -> dict[int, int]:
        """The declarer's tricks after each card. Where only success counts: the target, or a trick off it."""
        solver, target, taken, goal = self._solver, self._rules.target, self._won[0], self._rules.goal
        position = [layout[place] for place in self._places], self._leader, self._trick
        if goal in (ROW, EXACT):
            made = (
                solver.cards_uno(*position, taken) if goal == EXACT else solver.cards_six_in_a_row(*position, self._run)
            )
            return {card: target if makes else target - 1 for card, makes in made.items()}
        if self._rules.stops and goal == LOSE:
            return {card: int(caught) for card, caught in solver.cards_at_least(*position, 1).items()}
        least = target - 1 if self._rules.stops else 0
        return {card: max(taken + tricks, least) for card, tricks in solver.values(*position).items()}

    def shared_out(self, total: int, playout: DealEnd) -> Iterator[tuple[DealEnd, float]]:
        """The ends in which the declarer takes `total` tricks, each with its chance.

        The solver does not say which defender takes what, so they share their tricks as they did in `playout`.
        """
        rules, rest = self._rules, TRICKS - total
        made = total == rules.target if rules.goal in (LOSE, EXACT) else total >= rules.target
        if rules.home > 0 or rules.goal in (LOSE, ROW, EXACT):
            yield (DealEnd(made, total, 0, rest) if rules.home == 1 else DealEnd(made, total, rest, 0)), 1.0
            return
        second, third = playout.second - self._won[1], playout.third - self._won[2]
        to_come = rest - self._won[1] - self._won[2]
        if to_come < second + third:
            share = second * to_come / (second + third)
        else:
            share = second + (to_come - second - third) * (second + 0.5) / (second + third + 1)
        whole, part = divmod(self._won[1] + share, 1)
        yield DealEnd(made, total, int(whole), rest - int(whole)), 1 - part
        if part:
            yield DealEnd(made, total, int(whole) + 1, rest - int(whole) - 1), part


def forecasts(knowledge: Knowledge, cards: bytes, rng: Random, samples: int) -> list[CardForecast]:
    """A forecast for each of `cards`, all from the same layouts."""
    now, solvable = knowledge.now, deals.two_sided(knowledge.view.table)
    playouts = samples * (PLAYOUTS if solvable else RASPASY_PLAYOUTS)
    guesses = thinned(likely(knowledge, rng, samples * CANDIDATES if knowledge.plays else playouts), rng, playouts)
    policy, guessed, scratch = PolicyNetwork(0), PlayState(now.rules), PlayState(now.rules)
    guessed.copy_from(now)

    played_out: list[dict[int, float]] = [defaultdict(float) for _ in cards]
    end_numbers: dict[Layout, list[list[int]]] = {}
    for layout, weight in guesses:
        guessed.set_hands(*layout)
        repeats, bonus = max(1, min(round(weight * playouts), MOST_REPEATS)), _bonus(knowledge, layout)
        end_numbers[layout] = [
            policy.end_numbers(guessed, scratch, cards, rng.getrandbits(30), TEMPERATURE) for _ in range(repeats)
        ]
        for playout in end_numbers[layout]:
            for odds, number in zip(played_out, playout, strict=True):
                odds[number + bonus] += weight / repeats
    if not solvable:
        return [CardForecast(odds, odds) for odds in played_out]

    open_cards = OpenCards(knowledge)
    pairs: list[dict[tuple[int, int, int], float]] = [defaultdict(float) for _ in cards]
    for layout, weight in thinned(guesses, rng, samples):
        totals, bonus = open_cards.totals(layout), _bonus(knowledge, layout)
        for playout in end_numbers[layout]:
            for paired, card, number in zip(pairs, cards, playout, strict=True):
                paired[totals[card], number, bonus] += weight / len(end_numbers[layout])
    solved: list[dict[int, float]] = [defaultdict(float) for _ in cards]
    for odds, paired in zip(solved, pairs, strict=True):
        for (total, number, bonus), weight in paired.items():
            for end, share in open_cards.shared_out(total, DealEnd.numbered(number)):
                odds[end.number + bonus] += weight * share
    return [CardForecast(*opinions) for opinions in zip(played_out, solved, strict=True)]


def playing_on(knowledge: Knowledge, rng: Random, samples: int, solve: bool) -> CardForecast:
    """The forecast as things stand, whoever is to play. Without `solve` both opinions are that of the playouts."""
    now, playouts = knowledge.now, samples * PLAYOUTS
    guesses = thinned(likely(knowledge, rng, samples * CANDIDATES if knowledge.plays else playouts), rng, samples)
    policy, guessed, scratch = PolicyNetwork(0), PlayState(now.rules), PlayState(now.rules)
    guessed.copy_from(now)
    open_cards = OpenCards(knowledge) if solve and deals.two_sided(knowledge.view.table) else None
    best = max if (now.turn == 0) != (now.rules.goal in (LOSE, NO_DECLARER)) else min
    played_out: dict[int, float] = defaultdict(float)
    solved: dict[int, float] = defaultdict(float)
    for layout, weight in guesses:
        guessed.set_hands(*layout)
        run, _ = max(policy.rated_runs(guessed), key=lambda rated: rated[1])
        card, bonus = bytes([run.bit_length() - 1]), _bonus(knowledge, layout)
        total = best(open_cards.totals(layout).values()) if open_cards else 0
        repeats = max(1, round(weight * playouts))
        for _ in range(repeats):
            (number,) = policy.end_numbers(guessed, scratch, card, rng.getrandbits(30), TEMPERATURE)
            played_out[number + bonus] += weight / repeats
            for end, share in open_cards.shared_out(total, DealEnd.numbered(number)) if open_cards else ():
                solved[end.number + bonus] += share * weight / repeats
    return CardForecast(played_out, solved or played_out)


def _bonus(knowledge: Knowledge, layout: Layout) -> int:
    """What to add to an end number in this layout."""
    return FOUR_ACES if knowledge.view.rules.four_aces and (layout[0] | knowledge.played[0]) & ACES == ACES else 0
