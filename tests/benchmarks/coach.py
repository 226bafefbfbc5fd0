"""The coach in deals played by its own hints, in every variant: its speed in CPU time, and how well it explains.

Run from the project's root: python -m tests.benchmarks.coach [--help]
"""

import argparse
import itertools
import random
import re
import statistics
import sys
import time
from collections import Counter

from prefgui.bots.club import club
from prefgui.coach.hints import hint
from prefgui.coach.reasons.explain_card import MOST_WORDS
from prefgui.coach.review import MoveVerdict, review
from prefgui.rules import VARIANTS, Card, Phase, preset
from prefgui.words import Words
from tests.coach.positions_in_words import described
from tests.coach.sample_deals import decisions, played

HINT_SECONDS, REVIEW_SECONDS, CONCRETE, SHORT = 0.5, 5.0, 0.95, 0.9
RULES_OF_THUMB = "can best spare|with no good lead|when no card is safe|against a misère, keep"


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
    median, most = statistics.median(ordered), slow_end(ordered)
    return f"median {median:.2f} s, 95% within {most:.2f} s, slowest {ordered[-1]:.2f} s"


def slow_end(seconds):
    return sorted(seconds)[int(0.95 * len(seconds))]


def report_hints(hints):
    cards = [each for each in hints if isinstance(each[1].move, Card)]
    calls = [each for each in hints if not isinstance(each[1].move, Card)]
    shares = []
    for name, group in ("hints", hints), ("  of them cards, each with its plan", cards), ("  of them calls", calls):
        lengths = [len(Words(rules=view.rules)(advice.reason).split()) for view, advice, _ in group]
        shares.append(sum(length <= MOST_WORDS for length in lengths) / len(group))
        print(f"{len(group):5} {name}: {spread([seconds for *_, seconds in group])}")
        print(f"      {shares[-1]:.1%} within {MOST_WORDS} words, median {statistics.median(lengths)}")
    matter = [advice for _, advice, _ in cards if advice.explanation.rival]
    share = 1 - sum(bool(re.search(RULES_OF_THUMB, Words()(advice.reason))) for advice in matter) / len(matter)
    print(f"{len(matter):5} choices of a card that matter: {share:.1%} have a concrete reason")
    return slow_end([seconds for *_, seconds in hints]) < HINT_SECONDS and shares[0] >= SHORT and share >= CONCRETE


def print_hints(count, first, cards_only, deeper):
    """Two hints from each deal, with the variants in turn. The club player plays up to each position."""
    rng, variants, printed = random.Random(first), list(VARIANTS), 0
    for number in itertools.count(first):
        deal = played(preset(variants[number % len(variants)]), number, 0, lambda view: club(view, 0).move)
        choices = [position for position in decisions([deal]) if len(position.legal_moves()) > 1]
        cards = [each for each in choices if each.table.phase is Phase.PLAY]
        calls = [] if cards_only or rng.random() < 0.4 else [each for each in choices if each not in cards]
        chosen = rng.sample(calls, min(len(calls), 1))
        for position in chosen + rng.sample(cards, min(len(cards), 2 - len(chosen))):
            view, printed = position.view(position.table.decider), printed + 1
            print(f"Hint {printed}", *described(view, hint(view, number), deeper), sep="\n  ", end="\n\n", flush=True)
            if printed == count:
                return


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
    parser.add_argument("--print", type=int, metavar="N", help="only print N hints, each with its position")
    parser.add_argument("--cards", action="store_true", help="print only hints for cards")
    parser.add_argument("--why", action="store_true", help="print the deeper layers too")
    asked, hints = parser.parse_args(), []
    if asked.print:
        return print_hints(asked.print, asked.first, asked.cards, asked.why)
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
