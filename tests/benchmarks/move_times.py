"""The CPU time of each choice that a level makes in a match of every variant, and the memory that it takes.

python -m tests.benchmarks.move_times [--level expert] [--deals N]

Each match has a fresh process, as at the table, so the first moves pay for loading and for empty caches.
"""

import argparse
import multiprocessing
import statistics
import sys
import time

import psutil

from prefgui.bots import bot_named
from prefgui.rules import VARIANTS, Match, Phase, preset, shuffled

SEED = 9001
MEDIAN, NEARLY_ALL, MEGABYTES = 0.1, 1.0, 100  # the targets, the first two in seconds


def timed_match(variant, level, deals):
    """The seconds of each call and of each card, the seconds to import the bots, and megabytes at the end."""
    began = time.process_time()
    bot = bot_named(level)
    loading, calls, cards = time.process_time() - began, [], []
    match, seed = Match.start(preset(variant).changed(deals=deals)), SEED + list(VARIANTS).index(variant)
    while not match.over:
        match = match.dealt(match.next_dealer, shuffled(seed, len(match.settled), 3, match.next_dealer))
        while match.deal:
            view = match.deal.view(match.deal.table.decider)
            move = view.legal[0]
            if len(view.legal) > 1:
                began = time.process_time()
                move = bot(view, len(calls) + len(cards)).move
                (cards if view.table.phase is Phase.PLAY else calls).append(time.process_time() - began)
            match = match.apply(move)
    return calls, cards, loading, psutil.Process().memory_info().rss / 1e6


def report(name, seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    print(f"{len(seconds)} {name}: median {cuts[49]:.3f} s, 99th percentile {cuts[98]:.3f}, most {max(seconds):.3f}")
    return cuts[49] < MEDIAN and cuts[98] < NEARLY_ALL


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--deals", type=int, default=8, help="of each variant")
    asked = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        matches = pool.starmap(timed_match, [(variant, asked.level, asked.deals) for variant in VARIANTS], chunksize=1)
    calls, cards, loading, memory = zip(*matches, strict=True)
    calls, cards = ([seconds for match in part for seconds in match] for part in (calls, cards))
    report("calls", calls)
    report("cards", cards)
    in_time = report("choices", calls + cards)
    print(f"importing the bots: {statistics.median(loading):.2f} s; the process: at most {max(memory):.0f} MB")
    return not in_time or max(memory) > MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
