"""Three experts at a table: how they bid, and whether the chances that they state come true.

python -m tests.benchmarks.self_play [--variants austrian sochi] [--deals N] [--save DIR]
"""

import argparse
import math
import multiprocessing
import os
import statistics
from collections import defaultdict
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from random import Random

from prefgui.bots import bot_named
from prefgui.bots.calls.prices import succeeded
from prefgui.records import Record, write
from prefgui.rules import Call, Card, Declare, Ending, Match, Outcome, preset, shuffled
from tests.benchmarks.strength import VARIANTS, seed_for

SEED = 9005  # not to be used for tuning
BANDS = (0, 0.5, 0.7, 0.85, 0.95, 1.01)
BID, DECLARATION, FIRST_CARD = (
    "contract, at the last bid",
    "contract, at the declaration",
    "contract, at the first card",
)
QUOTA = "quota, on joining the defence"


def played(task):
    """A finished match of one deal, and the chances stated in it, by occasion and seat."""
    variant, seed, number = task
    match = Match.start(preset(variant).changed(deals=1))
    match = match.dealt(2, shuffled(seed_for(variant, seed), number, 3, 2))
    rng, stated = Random(f"{seed} {number}"), {}
    while match.deal:
        view = match.deal.view(match.deal.table.decider)
        move, occasion = view.legal[0], occasion_of(view)
        if len(view.legal) > 1 or occasion in (DECLARATION, FIRST_CARD):
            advice = bot_named("expert")(view, rng.getrandbits(48))
            move = advice.move
            if occasion and move in advice.chances and move not in (Call.PASS, Call.HOME, Call.HALF):
                stated[occasion, view.seat] = advice.chances[move]
        match = match.apply(move)
    return match, stated


def occasion_of(view):
    table = view.table
    if table.phase.bidding:
        return BID
    if view.seat != table.declarer:
        return QUOTA if Call.PLAY in view.legal or Call.WHIST in view.legal else None
    if any(isinstance(move, Declare) for move in view.legal):
        return DECLARATION
    return FIRST_CARD if isinstance(view.legal[0], Card) and not table.tricks else None


def outcomes(table, stated):
    """Each occasion with the chance stated and whether it came true, if it was put to the test."""
    for (occasion, seat), chance in stated.items():
        if table.declarer is not None and (occasion == QUOTA) != (seat == table.declarer):
            verdict = succeeded(Outcome.of(table), seat)
            if verdict is not None:
                yield occasion, chance, verdict


def all_passed(table):
    calls = [act.move for act in table.history if act.phase.bidding]
    return table.declarer is None or (table.rules.all_pass == "dealer" and calls[:2] == [Call.PASS] * 2)


def bidding(tables):
    def share(test, some):
        return f"{sum(map(test, some)) / len(some):.0%} of {len(some)}" if some else "none"

    declared = [table for table in tables if table.declarer is not None and table.ending is not Ending.THROWN_IN]
    free, forced = ([table for table in declared if all_passed(table) == wanted] for wanted in (False, True))
    made, from_hand = attrgetter("made"), attrgetter("from_hand")
    return (
        f"passed out {share(all_passed, tables)}; made {share(made, free)} bid freely and "
        f"{share(made, forced)} forced; from the hand {share(from_hand, declared)}"
    )


def calibration(pairs):
    for low, high in pairwise(BANDS):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            stated, real = (100 * statistics.fmean(part) for part in zip(*band, strict=True))
            noise = 196 * math.sqrt(sum(chance * (1 - chance) for chance, _ in band)) / len(band)
            yield (
                f"{low:.0%} to {min(high, 1):.0%}: {len(band)} times, stated {stated:.1f}, happened {real:.1f} "
                f"(luck alone explains ± {noise:.1f})"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--variants", nargs="+", default=VARIANTS)
    parser.add_argument("--deals", type=int, default=1200, help="of each variant")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--save", type=Path, help="a folder for the records")
    asked, chances = parser.parse_args(), defaultdict(list)
    if asked.save:
        asked.save.mkdir(parents=True, exist_ok=True)
    with multiprocessing.get_context("spawn").Pool(asked.jobs) as pool:
        for variant in asked.variants:
            tasks, tables = [(variant, asked.seed, number) for number in range(asked.deals)], []
            for number, (match, stated) in enumerate(pool.imap(played, tasks)):
                tables.append(match.latest.table)
                for occasion, *pair in outcomes(tables[-1], stated):
                    chances[occasion].append(pair)
                if asked.save:
                    (asked.save / f"{variant}-{asked.seed}-{number}.pref").write_text(write(Record.of(match)), "utf-8")
            print(f"{variant}: {bidding(tables)}", flush=True)
    for occasion in BID, DECLARATION, FIRST_CARD, QUOTA:
        print(f"Chance of making the {occasion}:", *calibration(chances[occasion]), sep="\n  ")


if __name__ == "__main__":
    main()
