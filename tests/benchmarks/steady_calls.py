"""Whether the expert's calls depend on the seed, and how long they take in CPU time.

The expert makes every call of fresh deals in each variant, and is asked each again with another seed. Two answers
*agree* if they are the same call, or differ by at most a twentieth of the swing in the mean of both seeds' values.

Run from the project's root: python -m tests.benchmarks.steady_calls [--help]
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict

from prefgui.bots.expert import expert
from prefgui.bots.swing import swing
from prefgui.rules import VARIANTS
from tests.benchmarks.book_calls import decisions, kind_of

TARGET, WITHIN = 0.97, 1 / 20
OTHER_SEED = 1_000_000


def gap(view, first, second):
    """Between the two advised calls, as a part of the swing."""
    both = [each.values for each in (first, second) if {first.move, second.move} <= {*each.values}]
    if first.move == second.move or not both:
        return float(first.move != second.move)
    return abs(statistics.mean(values[first.move] - values[second.move] for values in both)) / swing(view)


def report(name, rows):
    gaps, seconds = (sorted(column) for column in zip(*rows, strict=True))
    same, agreed = (sum(each <= most for each in gaps) / len(gaps) for most in (0, WITHIN))
    times = "".join(f"{seconds[int(share * (len(seconds) - 1))]:8.2f}" for share in (0.5, 0.95, 0.99, 1))
    print(f"{name:14}{len(rows):10}{same:8.1%}{agreed:8.1%}{times}")
    return agreed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=10, help="in each variant (default: %(default)s)")
    parser.add_argument("--first", type=int, default=7000, help="the first seed (default: %(default)s)")
    asked, kinds = parser.parse_args(), defaultdict(list)
    for variant in VARIANTS:
        for seed in range(asked.first, asked.first + asked.deals):
            for view, first in decisions(variant, seed):
                start = time.process_time()
                second = expert(view, seed + OTHER_SEED)
                kinds[kind_of(view)].append((gap(view, first, second), time.process_time() - start))
    print(f"{'':14}{'positions':>10}{'same':>8}{'agree':>8}{'median':>8}{'95%':>8}{'99%':>8}{'most':>8}")
    for kind, rows in kinds.items():
        report(kind, rows)
    met = report("all", [row for rows in kinds.values() for row in rows]) >= TARGET
    print("The target is met." if met else "The target was missed.")
    return not met


if __name__ == "__main__":
    sys.exit(main())
