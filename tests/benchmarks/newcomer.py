"""How often a simulated newcomer wins a match against two of a level. docs/opponents.md has the figures.

The newcomer makes the beginner's calls, and plays a quarter of the cards at random. The benchmark fails unless the
newcomer wins between 40% and 60% of the Austrian matches against novices.

python -m tests.benchmarks.newcomer [--levels novice beginner] [--variants austrian] [--matches N]
"""

import argparse
import math
import sys
from random import Random

from prefgui.bots import LEVELS, Advice, bot_named
from prefgui.rules import Match, Phase, preset, shuffled

SEED = 9004  # not to be used for tuning
AT_RANDOM = 0.25
MOST_DEALS = 30  # a match that lasts longer is ended there


def newcomer(view, seed):
    rng = Random(seed)
    if view.table.phase is Phase.PLAY and rng.random() < AT_RANDOM:
        return Advice(rng.choice(view.legal))
    return bot_named("beginner")(view, seed)


def played(rules, bots, rng):
    match, number = Match.start(rules), rng.getrandbits(30)
    while not match.over and len(match.settled) < MOST_DEALS:
        dealer = match.next_dealer
        match = match.dealt(dealer, shuffled(number, len(match.settled) + 1, rules.players, dealer))
        while deal := match.deal:
            legal, seat = deal.legal_moves(), deal.table.decider
            match = match.apply(legal[0] if len(legal) == 1 else bots[seat](deal.view(seat), rng.getrandbits(48)).move)
    return match


def share_won(variant, level, matches, seed):
    """The newcomer takes each seat in turn. A shared first place is a part of a win."""
    won = deals = 0
    for index in range(matches):
        seat = index % 3
        bots = [newcomer if each == seat else bot_named(level) for each in range(3)]
        match = played(preset(variant), bots, Random(f"{seed} {variant} {index}"))
        best = max(match.results)
        won += (match.results[seat] == best) / match.results.count(best)
        deals += len(match.settled)
    share = won / matches
    margin = 1.96 * math.sqrt(share * (1 - share) / matches)
    print(
        f"{variant}, {level}: {share:.0%} ± {margin:.0%} of {matches} matches, of {deals / matches:.0f} deals",
        flush=True,
    )
    return share


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=["novice", "beginner"])
    parser.add_argument("--variants", nargs="+", default=["austrian"])
    parser.add_argument("--matches", type=int, default=600)
    parser.add_argument("--seed", type=int, default=SEED)
    asked, failed = parser.parse_args(), False
    for variant in asked.variants:
        for level in asked.levels:
            share = share_won(variant, level, asked.matches, asked.seed)
            failed |= (variant, level) == ("austrian", "novice") and not 0.4 <= share <= 0.6
    return failed


if __name__ == "__main__":
    sys.exit(main())
