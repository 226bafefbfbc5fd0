"""Whether the chances that the expert states come true, by level and for doubled games, against careful and bold play.

PYTHONPATH=packaging python -m tests.benchmarks.chances [--cases N]

Simulated players make the calls, so that rare games can be picked out cheaply. The expert takes over one seat, states
the chance of a call and makes it. That is compared with what the true cards give: playouts by players who see only
their own, blended with the solver as in the expert's play. `self_play` tests that blend against deals really played.
The declarer's temperament is known, as a computer player's is from its name plate, unless --strangers is given.
"""

import argparse
import math
import sys
from collections import defaultdict
from dataclasses import replace
from itertools import count, pairwise
from random import Random

from assets.networks.calls import dealt
from assets.networks.players import Character, SimulatedPlayer
from prefgui.bots.calls import choose_call
from prefgui.bots.calls.prices import succeeded
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.play.forecast import TRUST_CLOSED, TRUST_OPEN, playing_on
from prefgui.bots.play.prices import EndPrices
from prefgui.bots.registry import TEMPERAMENTS
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import Call, Declare, Phase, Table, preset, tricks_needed
from prefgui.rules.scoring import books

SEED = 9011  # not to be used for tuning
ERROR = 0.2  # the tricks by which a declarer misjudges its cards, besides its temperament
CALL_SAMPLES, PLAYOUT_SAMPLES = 12, 4
GAP = 0.05  # the target
GAMES = {  # the variants in which each is looked for
    "six": ("sochi", "austrian", "serbian"),
    "seven": ("sochi",),
    "eight": ("sochi",),
    "nine or ten": ("sochi",),
    "misère": ("balkan", "illustrated", "sochi"),
    "doubled": ("croatian", "danube"),
}


def game_of(table):
    if table.declarer is None or table.contract is None:
        return None
    if any(table.doublings):
        return "doubled"
    if table.contract.misere:
        return "misère"
    return list(GAMES)[min(table.target, 9) - 6] if table.contract.ordinary else None


def questions(deals, game):
    """Each position in which a chance is asked for, with the role and the call."""
    for before, after in pairwise(deals):
        table, move, legal = before.table, after.moves[-1], before.legal_moves()
        if game == "doubled":
            if move is Call.CONTRA and not any(table.doublings):
                yield before, "defender", move
            elif Call.RECONTRA in legal and sum(table.doublings) == 1:
                yield before, "declarer", Call.ACCEPT
        elif isinstance(move, Declare):
            yield before, "declarer", move
        elif table.phase is Phase.DEFENCE and not table.acts(Phase.DEFENCE) and table.contract.ordinary:
            yield from ((before, "defender", call) for call in (Call.WHIST, Call.PLAY) if call in legal)


def given_the_cards(deal, seat, players, rng):
    """How often `seat` makes its contract or quota with the true cards, and how often with open cards; or None if it
    has none in the end. The expert makes its remaining calls."""
    while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
        turn = deal.table.turn
        own = turn == seat and choose_call(deal.view(seat), rng, CALL_SAMPLES, solve=False).move
        deal = deal.apply(own or players[turn].call(deal))
    if deal.finished:
        verdict = succeeded(deal.outcome, seat)
        return None if verdict is None else (verdict, verdict)
    if seat != deal.table.declarer and tricks_needed(deal.table, seat) is None:
        return None
    view = deal.open_view(deal.table.decider)
    forecast, prices = playing_on(Knowledge.of(view), rng, PLAYOUT_SAMPLES, solve=True), EndPrices.of(view)
    trust = TRUST_OPEN if deal.table.open_defence or deal.table.contract.open else TRUST_CLOSED
    return prices.chance(forecast.blended(trust), seat), prices.chance(forecast.solved, seat)


def deals_of(game, temperament, known, rng):
    """Without end: the positions of a deal that comes to this game, its players, and its weight."""
    for number in count():
        rules = preset(GAMES[game][number % len(GAMES[game])])
        model = model_of(Table.laid(rules, 2, books.opening(rules)))
        deal, weight = dealt(model, rng)
        mixed = [SimulatedPlayer(model, seat, Character.any(rng), rng) for seat in range(3)]
        tempered = (Character(0, ERROR, rng.random()).known_as(temperament) for _ in range(3))
        alike = [SimulatedPlayer(model, seat, character, rng) for seat, character in enumerate(tempered)]
        deals = [deal]
        while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
            turn = deal.table.turn
            players = mixed if deal.table.contract and turn != deal.table.declarer else alike
            deals.append(deal := deal.apply(players[turn].call(deal)))
        if game_of(deal.table) == game:
            reputations = tuple(temperament if known and seat == deal.table.declarer else "" for seat in range(3))
            deals = [replace(each, table=replace(each.table, reputations=reputations)) for each in deals]
            yield deals, [(alike if seat == deal.table.declarer else mixed)[seat] for seat in range(3)], weight


def cases(game, temperament, known, rng):
    """Without end, for each deal: the role, the stated chance, the true one, that with open cards, and the weight."""
    for deals, players, weight in deals_of(game, temperament, known, rng):
        found = []
        for deal, role, move in questions(deals, game):
            seat = deal.table.turn
            chance = choose_call(deal.view(seat), rng, CALL_SAMPLES).chances.get(move)
            if chance is not None and (true := given_the_cards(deal.apply(move), seat, players, rng)):
                found.append((role, chance, *true, weight))
        yield found


def report(results):
    """Whether every gap is within the target."""
    within = True
    for (game, role, declarer), found in sorted(results.items(), key=lambda item: list(GAMES).index(item[0][0])):
        total = sum(case[-1] for case in found)
        stated, real, faced = (sum(case[at] * case[-1] for case in found) / total for at in range(3))
        errors = (weight * (true - chance - real + stated) for chance, true, _, weight in found)
        noise = 1.96 * math.hypot(*errors) / total
        print(
            f"{game}, the {role}'s chance, {declarer} declarer: {len(found)} times, "
            f"stated {100 * stated:.1f}, true {100 * real:.1f} ± {100 * noise:.1f}, open cards {100 * faced:.1f}"
        )
        within &= abs(stated - real) <= GAP
    print(flush=True)
    return within


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=150, help="deals of each game, for each kind of declarer")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--strangers", action="store_true", help="the declarer's temperament is not known")
    parser.add_argument("--seed", type=int, default=SEED)
    asked, results = parser.parse_args(), defaultdict(list)
    sources = {
        (game, declarer): cases(game, declarer, not asked.strangers, Random(f"{asked.seed} {game} {declarer}"))
        for game in asked.games
        for declarer in TEMPERAMENTS
    }
    for number in range(1, asked.cases + 1):
        for (game, declarer), source in sources.items():
            for role, *case in next(source):
                results[game, role, declarer].append(case)
        if number % 50 == 0 and number < asked.cases:
            report(results)
    return not report(results)


if __name__ == "__main__":
    sys.exit(main())
