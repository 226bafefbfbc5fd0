"""The expert against that of release 1.0.0 (commit 8b335a6), on duplicate deals. docs/opponents.md has the figures.

python -m tests.benchmarks.against_release CHECKOUT [--deals N] [--answers FILE] [--results FILE]

Both experts get the same seed in a position and are asked once in it, so a deal in which they agree counts exactly 0.
The variants are added up in swings: what one trick is worth that turns a middling contract.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

from prefgui.bots.arena import Duel, interval
from prefgui.bots.swing import swing
from prefgui.records.notation import read_moves, spell_cards, spell_move
from prefgui.rules import Match, preset, shuffled
from tests.benchmarks.strength import seed_for

SEED = 9007  # not to be used for tuning
VARIANTS = "austrian", "serbian", "sochi"


class Journal(dict):
    """A dictionary of strings that is also kept in a file, if one is given, so that a later run can go on from it."""

    def __init__(self, path):
        self._path = path
        super().__init__(map(json.loads, path.read_text().splitlines()) if path and path.exists() else ())

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps([key, value]), file=file)


class ReleasedExpert:
    def __init__(self, checkout, answers):
        command = [sys.executable, "-B", "-c", Path(__file__).with_name("released_expert.py").read_text()]
        self.process = subprocess.Popen(command, cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._answers = answers

    def move(self, deal, seed):
        rules, dealt = deal.table.rules, deal.as_dealt
        cards = [spell_cards(hand) for hand in (*dealt.hands, deal.cards.talon)]
        moves = [spell_move(move, rules) for move in deal.moves]
        question = json.dumps([rules.variant, deal.table.dealer, cards, moves, seed])
        if question not in self._answers:
            print(question, file=self.process.stdin, flush=True)
            self._answers[question] = self.process.stdout.readline().strip() or sys.exit("the released expert stopped")
        return next(read_moves(self._answers[question], rules))


@dataclass(frozen=True)
class ReleaseDuel(Duel):
    released: ReleasedExpert

    def _move(self, bot, deal, number):
        if bot == self.challenger or len(deal.legal_moves()) == 1:
            return super()._move(self.challenger, deal, number)
        return self.released.move(deal, Random(f"{self.seed} {number} {len(deal.table.history)}").getrandbits(48))


def usual_swing(variant):
    return swing(Match.start(preset(variant)).dealt(2, shuffled(0, 0, 3, 2)).deal.view(0))


def report(results):
    """Whether the expert is ahead over all variants together, and behind in none."""
    means, margins, behind = [], [], False
    for variant, gains in results.items():
        low, high = interval(gains)
        print(f"{variant}: {(low + high) / 2:+.2f} ± {(high - low) / 2:.2f} a game, {len(gains)} deals")
        means.append((low + high) / 2 / usual_swing(variant))
        margins.append((high - low) / 2 / usual_swing(variant))
        behind |= high < 0
    mean, margin = statistics.fmean(means), math.hypot(*margins) / len(margins)
    print(f"together: {100 * mean:+.2f} ± {100 * margin:.2f} hundredths of a swing", flush=True)
    return mean > margin and not behind


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, help="a compiled checkout of 8b335a6")
    parser.add_argument("--deals", type=int, default=400, help="of each variant")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--answers", type=Path, help="keeps the released expert's moves, which never change")
    parser.add_argument("--results", type=Path, help="keeps the results: use a new file after changing the expert")
    asked = parser.parse_args()
    released, games = ReleasedExpert(asked.checkout, Journal(asked.answers)), Journal(asked.results)
    results = {variant: [] for variant in VARIANTS}
    with released.process:
        for number in range(1, asked.deals + 1):
            for variant, gains in results.items():
                if (key := f"{variant} {asked.seed} {number}") not in games:
                    duel = ReleaseDuel(preset(variant), "expert", "released", seed_for(variant, asked.seed), released)
                    games[key] = [game.result for game in duel.games(number)]
                gains.append(statistics.fmean(games[key]))
            if number % 50 == 0 and number < asked.deals:
                report(results)
    return not report(results)


if __name__ == "__main__":
    sys.exit(main())
