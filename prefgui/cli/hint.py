"""`prefgui hint`: advice for the seat to move, from what that seat knows."""

from dataclasses import replace
from functools import partial

from prefgui.bots import LEVELS
from prefgui.bots.reputations import with_reputations
from prefgui.cli.per_file import FileReport, file_parser, report_each_file
from prefgui.coach.hints import Hint, hint
from prefgui.records import Record
from prefgui.records.notation import spell_move
from prefgui.rules import Message, Refusal
from prefgui.words import Words


def main(arguments: list[str]) -> int:
    options = file_parser("hint")
    levels = [level for level in LEVELS if level != "novice"]  # which errs on purpose
    options.add_argument("--level", choices=levels, default=levels[-1], help="whose advice (default: %(default)s)")
    options.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same advice")
    parsed = options.parse_args(arguments)
    return report_each_file(parsed, partial(_hint, level=parsed.level, seed=parsed.seed))


def _hint(record: Record, words: Words, level: str, seed: int) -> FileReport:
    deal = record.match.deal
    if deal is None or deal.table.decider is None:
        raise Refusal(Message("no deal is in play"))
    seat, rules = deal.table.decider, record.match.rules
    view = with_reputations(deal, record.players).view(seat)
    advice = hint(view, seed, level)
    to_the_seat = replace(words, listener=seat)
    reason = to_the_seat(advice.reason) if advice.reason else ""
    plan = to_the_seat(advice.plan.text) if isinstance(advice, Hint) and advice.plan else ""
    lines = [f"{words.name(seat)}: {spell_move(advice.move, rules)}", f"  {reason}"]
    if plan:
        lines.append(f"  Plan: {plan}")
    moves = []
    if advice.values:
        lines.append(f"  {'':<20}{'value':>8}{'chance' if advice.chances else '':>8}".rstrip())
    for move in sorted(view.legal, key=lambda move: (move != advice.move, -advice.values.get(move, -float("inf")))):
        facts: dict[str, object] = {"move": spell_move(move, rules)}
        if move in advice.values:
            facts["value"] = round(advice.values[move], 2)
            lines.append(f"  {facts['move']:<20}{words.number(advice.values[move], signed=True):>8}")
        if move in advice.values and move in advice.chances:
            facts["chance"] = round(advice.chances[move], 3)
            lines[-1] += f"{advice.chances[move]:>8.0%}"
        moves.append(facts)
    return FileReport({"move": spell_move(advice.move, rules), "reason": reason, "plan": plan, "moves": moves}, lines)
