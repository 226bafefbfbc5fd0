"""Deals of a real table, entered at random."""

from random import Random

from prefgui.game.deal_entry import DealEntry, Subject
from prefgui.game.real_table import RealTable
from prefgui.game.settings import rules_from_text
from prefgui.rules import Call

NAMES = ("Vera", "Boris", "Gleb", "Dina")


def likely_answer(question, rng):
    """Mostly a low game that is defended and nearly made."""
    answers, table = question.answers, question.table
    if rng.random() < 0.15:
        return rng.choice(answers[:14])
    if question.subject is Subject.DECLARER:
        return rng.choice(table.bidders)
    if question.subject is Subject.TRICKS:
        counts = [count for count in answers if count is not Call.CONCEDE]
        wanted = table.target + rng.choice((-1, 0, 0, 1)) if question.seat == table.declarer else rng.choice((1, 2, 3))
        return min(counts, key=lambda count: abs(count - wanted))
    return rng.choice(answers[: {Subject.GAME: 8, Subject.DEFENCE: 3}.get(question.subject, 1)])


def completed(entry, rng, choose=likely_answer):
    while entry.question:
        entry = entry.answer(choose(entry.question, rng))
    return entry


def next_deal(match, rng):
    return completed(DealEntry(match, match.next_dealer), rng).deal


def evening(rules_text, deals, seed=0):
    """With so many deals, or fewer if the match ends."""
    rules, rng = rules_from_text(rules_text), Random(seed)
    table = RealTable.new(rules, NAMES[: len(rules.live_seats)])
    while len(table.match.settled) < deals and not table.record.over:
        table.enter(next_deal(table.match, rng))
    return table
