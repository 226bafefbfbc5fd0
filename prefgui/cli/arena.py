"""`prefgui arena`: one bot against two of another, on duplicate deals."""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path

from tqdm import tqdm

from prefgui.bots.arena import ArenaGame, Duel, interval
from prefgui.bots.entrants import KNOWN_NAMES, TEMPERED, BotFault, load_entrant
from prefgui.bots.registry import REGISTRY
from prefgui.cli import COMMANDS
from prefgui.game import disk
from prefgui.records import Player, Record, write
from prefgui.records.notation import read_options, with_options
from prefgui.records.text import whole_number
from prefgui.rules import Refusal, preset
from prefgui.words import Words


def main(arguments: list[str]) -> int:
    asked = _parser().parse_args(arguments)
    try:
        rules = with_options(preset(asked.variant.lower()), read_options(asked.options))
        _load_bots(asked.challenger, asked.rival)
        duel = Duel(rules, asked.challenger, asked.rival, asked.seed)
        results = _play(duel, asked.deals, asked.jobs, asked.save)
    except Refusal as refusal:
        return _fail(Words()(refusal.reason), asked.json)
    except BotFault as fault:
        return _fail(str(fault), asked.json)
    except OSError as error:
        return _fail(f"{error.filename or 'the arena stopped'}: {error.strerror or error}", asked.json)
    mean, bounds = statistics.fmean(results), interval(results)
    if asked.json:
        rounded = bounds and [round(bound, 3) for bound in bounds]
        print(json.dumps({"deals": asked.deals, "mean": round(mean, 3), "ci95": rounded}))
    else:
        sure = f" (95% interval {bounds[0]:+.2f} to {bounds[1]:+.2f})" if bounds else ""
        played = f"{asked.deals} deal{'s' * (asked.deals > 1)} of {rules.variant}"
        rivals = duel.rival if rules.dummy else f"two of {duel.rival}"
        print(f"{duel.challenger} against {rivals}, {played}: {mean:+.2f} a game{sure}")
    return 0


def _parser() -> argparse.ArgumentParser:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser = argparse.ArgumentParser(prog="prefgui arena", description=COMMANDS["arena"].capitalize() + ".")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--variant", default="austrian", metavar="V", help="default: austrian")
    parser.add_argument("--options", default="", help='house rules, as in "invite=yes must_head=yes"')
    parser.add_argument(
        "--deals", type=_count, default=100, metavar="N", help="each is played from every seat (default: 100)"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="fixes the cards and the play (default: 1)")
    parser.add_argument("--jobs", type=_count, default=cores, metavar="N", help="processes (default: one a core)")
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each game's record there")
    bots = f"{KNOWN_NAMES}, or module:name for a bot of your own"
    parser.add_argument("challenger", type=_bot_name, metavar="A", help=f"the bot to measure: {bots}")
    parser.add_argument("rival", type=_bot_name, metavar="B", help="the bot in the other seats")
    return parser


def _count(text: str) -> int:
    if not (number := whole_number(text)):
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return number


def _bot_name(text: str) -> str:
    if text not in REGISTRY and text not in TEMPERED and ":" not in text:
        raise argparse.ArgumentTypeError(f"there is no bot “{text}”: give one of {KNOWN_NAMES}, or module:name")
    return text


def _load_bots(*names: str) -> None:
    """Fail before any deal if a bot cannot be loaded. A module is also looked for in the current folder."""
    if any(":" in name for name in names):
        sys.path.append(str(Path.cwd()))
    for name in names:
        load_entrant(name)


def _play(duel: Duel, deals: int, jobs: int, folder: Path | None) -> list[float]:
    """The challenger's mean result in each deal."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    results = []
    for number, games in enumerate(tqdm(duel.run(deals, jobs), total=deals, unit="deal", leave=False, disable=None), 1):
        results.append(statistics.fmean(game.result for game in games))
        if folder:
            for game in games:
                path = folder / f"deal-{number:0{len(str(deals))}}-seat-{game.seat + 1}.pref"
                disk.write_atomically(path, write(_record(duel, game)), flush=False)
    return results


def _record(duel: Duel, game: ArenaGame) -> Record:
    bots = [duel.challenger if seat == game.seat else duel.rival for seat in duel.rules.live_seats]
    players = [Player(f"{bot} {seat}", *TEMPERED.get(bot, (bot, ""))) for seat, bot in enumerate(bots, 1)]
    return Record(game.match, (*players, *[Player()] * duel.rules.dummy))


def _fail(error: str, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"error": error}))
    else:
        print(f"prefgui arena: {error}", file=sys.stderr)
    return 1
