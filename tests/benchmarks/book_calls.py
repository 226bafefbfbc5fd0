"""How often a player who follows only the book's rules for calls agrees with the hints.

The hints make every call of fresh deals in each variant. A decision is *clear* if the hint is ahead of every other
choice by more than a slip (0.03 of the swing); the bids for tricks with the talon are one choice, and so are those
from the hand. The book *agrees* if its move is within a slip of the hint.

Run from the project's root: python -m tests.benchmarks.book_calls [--help]
"""

import argparse
import sys
from collections import Counter, defaultdict

from prefgui.bots import bot_named
from prefgui.bots.book.call_rules import by_the_book
from prefgui.coach.close_calls import is_clear, is_close
from prefgui.coach.discards import with_every_discard
from prefgui.rules import VARIANTS, Match, Phase, preset, shuffled

TARGET = 0.85


def kind_of(view):
    table = view.table
    if table.phase.bidding:
        return "auction"
    if view.seat != table.declarer:
        return "defence"
    return {Phase.EXCHANGE: "discard", Phase.DECLARATION: "declaration"}.get(table.phase, "last word")


def decisions(variant, seed):
    """Each call of a deal in which there is a choice, with the hint for it."""
    rules = preset(variant)
    dealer, cards_seed = seed % rules.players, seed * 100 + list(VARIANTS).index(variant)
    deal = Match.start(rules).dealt(dealer, shuffled(cards_seed, 0, rules.players, dealer)).deal
    while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
        view = deal.view(deal.table.decider)
        move = view.legal[0]
        if len(view.legal) > 1:
            advice = bot_named("expert")(view, seed)
            move = advice.move
            yield view, advice
        deal = deal.apply(move)


def judged(view, advice, seed):
    move = by_the_book(view).move
    valued = advice if move in advice.values else with_every_discard(view, advice, seed, [move])
    clear, agreed = is_clear(view, advice), is_close(view, valued, move)
    return Counter({"all": 1, "all agreed": int(agreed), "clear": int(clear), "clear agreed": int(clear and agreed)})


def report(name, counts):
    clear = f"{counts['clear agreed'] / counts['clear']:.1%}" if counts["clear"] else "-"
    print(f"{name:18}{counts['all']:10}{counts['all agreed'] / counts['all']:8.1%}{counts['clear']:8}{clear:>8}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20, help="in each variant (default: %(default)s)")
    parser.add_argument("--first", type=int, default=6000, help="the first seed (default: %(default)s)")
    asked, kinds, variants = parser.parse_args(), defaultdict(Counter), defaultdict(Counter)
    for variant in VARIANTS:
        for seed in range(asked.first, asked.first + asked.deals):
            for view, advice in decisions(variant, seed):
                counts = judged(view, advice, seed)
                kinds[kind_of(view)] += counts
                variants[variant] += counts
    total = sum(kinds.values(), Counter())
    print(f"{'':18}{'decisions':>10}{'agreed':>8}{'clear':>8}{'agreed':>8}")
    for name, counts in (*variants.items(), *kinds.items(), ("all", total)):
        report(name, counts)
    met = total["clear agreed"] >= TARGET * total["clear"]
    print("The target is met." if met else "The target was missed.")
    return not met


if __name__ == "__main__":
    sys.exit(main())
