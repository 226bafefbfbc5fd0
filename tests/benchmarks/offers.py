"""The CPU time that a bot takes to answer an offer, and to look for one of its own, once a trick in every variant.

python -m tests.benchmarks.offers [--deals N]
"""

import argparse
import sys
import time

from prefgui.bots import bot_named, offers
from prefgui.rules import VARIANTS, Match, Phase, preset, shuffled
from prefgui.rules.totals import possible_totals
from tests.benchmarks.move_times import SEED, report


def views(deals):
    """The leader's view of each trick between beginners."""
    for place, variant in enumerate(VARIANTS):
        for number in range(deals):
            deal = Match.start(preset(variant)).dealt(2, shuffled(SEED + place, number, 3, 2)).deal
            while not deal.finished:
                view = deal.view(deal.table.decider)
                if deal.table.phase is Phase.PLAY and not deal.table.trick:
                    yield view
                deal = deal.apply(bot_named("beginner")(view, 0).move)


def seconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=3, help="of each variant")
    positions = list(views(parser.parse_args().deals))
    answers = [seconds(offers.first_accepted, possible_totals(view.table), [view], 1) for view in positions]
    own = [seconds(offers.own_offer, view, 1) for view in positions]
    return not all([report("answers", answers), report("own offers", own)])


if __name__ == "__main__":
    sys.exit(main())
