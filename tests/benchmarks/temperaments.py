"""How a temperament changes a level's calls, and what that costs. docs/opponents.md has the figures.

Each deal is played with the temperament in each seat in turn, against two of the same level without one. The cost is
against the same seat without a temperament. Only calls differ, so the cards are played only where one did.

python -m tests.benchmarks.temperaments [--levels expert] [--variants austrian sochi] [--deals N]
"""

import argparse
import statistics
from collections import Counter, defaultdict
from random import Random

from prefgui.bots import LEVELS, bot_named
from prefgui.bots.arena import interval
from prefgui.bots.registry import TEMPERAMENTS
from prefgui.rules import Bid, Call, Match, Phase, preset, shuffled
from tests.benchmarks.strength import seed_for

SEED = 9005  # not to be used for tuning
GOES_IN, STAYS_OUT = {Call.PLAY, Call.WHIST, Call.INVITE, Call.CONTRA}, {Call.HOME, Call.PASS, Call.HALF}


class DuplicateDeal:
    """A level is asked once in each position, however many of the games reach it."""

    def __init__(self, variant, level, seed, number):
        self.level, self.seed, self.known = level, f"{seed} {number}", {}
        start = Match.start(preset(variant).changed(deals=1))
        self.start = start.dealt(start.next_dealer, shuffled(seed, number, 3, start.next_dealer))

    def advice(self, deal, temperament):
        if (key := (temperament, deal.moves)) not in self.known:
            seed = Random(f"{self.seed} {len(deal.moves)}").getrandbits(48)
            self.known[key] = bot_named(self.level, temperament)(deal.view(deal.table.decider), seed)
        return self.known[key]

    def calls(self, seat, temperament):
        """The match at its first card, and what the level itself reckons that the temperament has cost."""
        match, reckoned = self.start, 0.0
        while (deal := match.deal) and deal.table.phase is not Phase.PLAY:
            move, *others = deal.legal_moves()
            if others:
                usual = self.advice(deal, "")
                move = self.advice(deal, temperament if deal.table.decider == seat else "").move
                reckoned += (
                    usual.values[move] - usual.values[usual.move] if {move, usual.move} <= {*usual.values} else 0
                )
            match = match.apply(move)
        return match, reckoned

    def result(self, match, seat):
        while deal := match.deal:
            first, *others = deal.legal_moves()
            match = match.apply(self.advice(deal, "").move if others else first)
        return float(match.results[seat])


def habits(table, seat):
    """Whether the seat bid, and its first answer if it was asked to defend."""
    bid = any(act.seat == seat and isinstance(act.move, Bid) for act in table.acts(Phase.AUCTION))
    answer = next((act.move for act in table.acts(Phase.DEFENCE) if act.seat == seat), None)
    return Counter(games=1, bid=int(bid), asked=int(answer in GOES_IN | STAYS_OUT), defended=int(answer in GOES_IN))


def measure(variant, level, deals, seed):
    counts, gains, reckoned = defaultdict(Counter), defaultdict(list), Counter()
    for number in range(1, deals + 1):
        duplicate = DuplicateDeal(variant, level, seed_for(variant, seed), number)
        usual, _ = duplicate.calls(None, "")
        for temperament in ("", *TEMPERAMENTS):
            gain = 0
            for seat in range(3):
                match, own_reckoning = duplicate.calls(seat, temperament)
                counts[temperament] += habits(match.latest.table, seat)
                reckoned[temperament] += own_reckoning
                if match.latest.moves != usual.latest.moves:
                    gain += duplicate.result(match, seat) - duplicate.result(usual, seat)
            gains[temperament].append(gain / 3)
    for temperament, count in counts.items():
        mean, (_, high) = statistics.fmean(gains[temperament]), interval(gains[temperament])
        print(
            f"{variant} {level} {temperament or 'neither'}: bids {count['bid'] / count['games']:.1%}, "
            f"defends {count['defended'] / max(count['asked'], 1):.1%}, {mean:+.2f} ± {high - mean:.2f} a game "
            f"({reckoned[temperament] / count['games']:+.2f} by its own values), {deals} deals",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--variants", nargs="+", default=["austrian", "serbian", "sochi"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    for level in asked.levels:
        for variant in asked.variants:
            measure(variant, level, asked.deals, asked.seed)


if __name__ == "__main__":
    main()
