"""Practice: how long judging a deal and finding a drill take in CPU time, and how far their answers can be trusted.

Run from the project's root: python -m tests.benchmarks.practice [--help]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict

from prefgui.bots import bot_named
from prefgui.coach.practice.drills import drill
from prefgui.coach.practice.skills import skills_in
from prefgui.game import jobs
from prefgui.game.game import Game
from prefgui.game.practice import judging
from prefgui.game.practice.judged_deals import progress_file
from prefgui.game.practice.played_deal import PlayedDeal
from prefgui.records import Player
from prefgui.rules import preset

VARIANTS = "austrian", "serbian", "sochi"
SUMMARY_SECONDS, DRILL_SECONDS, AGREEMENT = 1.0, 3.0, 0.9  # two medians, and a share of the drills


def judge_matches(level, deals, times):
    """A person who plays at this level, against two club players."""
    for variant in VARIANTS:
        players = Player(level), Player("B", "club"), Player("C", "club")
        game = Game.new(preset(variant), players, 1)
        while not game.over and len(game.match.settled) < deals:
            if game.deal.finished:
                game.deal_next()
            while not game.deal.finished:
                view = game.deal.view(game.deal.table.decider)
                game.play(jobs.bot_move(players[view.seat].bot or level, view, game.seed))
            began, findings = time.process_time(), judging.judge_deal(PlayedDeal.of(game.record, game.deal_index))
            next(findings)
            times["To the settlement's summary"].append(time.process_time() - began)
            list(findings)
            times["With the expert's replay, and stored"].append(time.process_time() - began)
    counts = [count for each in progress_file().read() if each.person.name == level for count in each.counts.values()]
    right, total = map(sum, zip(*counts, strict=True))
    print(f"{level}: {right} of {total} decisions without a mistake, {right / total:.0%}")


def find_drills(each, times):
    """Returns how often the expert, with another seed, gives an answer that the drill counts as right."""
    agreed = Counter()
    for place, rules in enumerate(map(preset, VARIANTS)):
        for skill in skills_in(rules):
            for number in range(place * each, (place + 1) * each):
                began, question = time.process_time(), drill(rules, skill, number)
                times["Finding a drill"].append(time.process_time() - began)
                agreed[bool(question) and bot_named("expert")(question.view, 7).move in question.right] += 1
    print(f"A third sample agrees with {agreed[True]} of {agreed.total()} drills")
    return agreed[True] / agreed.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10, help="for each level and variant")
    parser.add_argument("--drills", type=int, default=4, help="for each skill and variant")
    options, times = parser.parse_args(), defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        os.environ["PREFGUI_HOME"] = home
        for level in ("beginner", "expert"):
            judge_matches(level, options.deals, times)
    agreement = find_drills(options.drills, times)
    for name, seconds in times.items():
        print(f"{name}: {len(seconds)}, median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    summary, _, drills = map(statistics.median, times.values())
    return summary > SUMMARY_SECONDS or drills > DRILL_SECONDS or agreement < AGREEMENT


if __name__ == "__main__":
    sys.exit(main())
