"""The coach in deals played by its own hints, in every variant: its speed in CPU time, and how well it explains.

Run from the project's root: python -m tests.benchmarks.coach [--help]
"""

import argparse
import statistics
import sys
import time
from collections import Counter

from prefgui.coach.hints import hint
from prefgui.coach.reasons.simulation import MoveRanking
from prefgui.coach.review import MoveVerdict, review
from prefgui.rules import VARIANTS, Card, preset
from tests.coach.sample_deals import played, sentences

HINT_SECONDS, REVIEW_SECONDS, CONCRETE = 0.5, 5.0, 0.85


def hinted(rules, number, hints):
    """A deal played by the hints. Each is noted with its view and its time."""

    def choose(view):
        if len(view.legal) == 1:
            return view.legal[0]
        start = time.process_time()
        advice = hint(view, number)
        hints.append((view, advice, time.process_time() - start))
        return advice.move

    return played(rules, number, 0, choose)


def spread(seconds):
    ordered = sorted(seconds)
    median, most = statistics.median(ordered), ordered[int(0.95 * len(ordered))]
    return f"median {median:.2f} s, 95% within {most:.2f} s, slowest {ordered[-1]:.2f} s"


def report_hints(hints):
    cards = [each for each in hints if isinstance(each[1].move, Card)]
    calls = [each for each in hints if not isinstance(each[1].move, Card)]
    for name, group in ("hints", hints), ("  of them cards", cards), ("  of them calls", calls):
        print(f"{len(group):5} {name}: {spread([seconds for *_, seconds in group])}")
    matter = [advice for view, advice, _ in cards if MoveRanking.of(view, advice).worse]
    bare = sum(sentences(advice.reason)[0].text.startswith("In the simulation") for advice in matter)
    share = 1 - bare / len(matter)
    print(f"{len(matter):5} choices of a card that matter: {share:.1%} have a concrete reason")
    return statistics.median(seconds for *_, seconds in hints) < HINT_SECONDS and share >= CONCRETE


def report_reviews(deals, players):
    seconds, grades = [], Counter()
    for deal in deals:
        start = time.process_time()
        grades.update(found.grade for found in review(deal, seed=7) if isinstance(found, MoveVerdict))
        seconds.append(time.process_time() - start)
    print(f"{len(deals):5} reviews of deals played by {players}: {spread(seconds)}")
    shares = ", ".join(f"{grade.name.lower()} {count / grades.total():.1%}" for grade, count in grades.most_common())
    print(f"{grades.total():5} verdicts: {shares}")
    return max(seconds) < REVIEW_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=8, help="in each variant (default: %(default)s)")
    parser.add_argument("--reviews", type=int, default=3, help="how many of those are reviewed (default: %(default)s)")
    parser.add_argument("--first", type=int, default=100, help="the number of the first deal (default: %(default)s)")
    asked, hints = parser.parse_args(), []
    numbers = range(asked.first, asked.first + asked.deals)
    deals = [hinted(preset(variant), number, hints) for number in numbers for variant in VARIANTS]
    met = report_hints(hints)
    if asked.reviews:
        met &= report_reviews(deals[: asked.reviews * len(VARIANTS)], "the hints")
        careless = [played(preset(name), number, 0.15) for number in numbers[: asked.reviews] for name in VARIANTS]
        met &= report_reviews(careless, "rules of thumb, 15% at random")
    print("All targets met." if met else "A target was missed.")
    return not met


if __name__ == "__main__":
    sys.exit(main())
