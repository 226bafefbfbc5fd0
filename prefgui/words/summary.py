"""A table's rules in brief: the ladder of bids, and what typical deals pay."""

from prefgui.rules import Account, Message, Rules, Standing
from prefgui.rules.scoring.examples import Example, examples
from prefgui.words.rendering import Words
from prefgui.words.scores import ACCOUNTS, POT


def ladder(rules: Rules, words: Words) -> str:
    rungs = [words.of(rung) for rung in rules.ladder]
    if rules.bids_name_tricks:  # every level repeats the first
        special = [place for place, rung in enumerate(rules.ladder) if rung.contract.misere or rung.hand]
        kept = {*range(len(rules.strains) + 1), len(rungs) - 1, *(at + step for at in special for step in (-1, 0, 1))}
        rungs = [rung if at in kept else "…" for at, rung in enumerate(rungs) if at in kept or at - 1 in kept]
    return " < ".join(rungs)


def payments(rules: Rules, words: Words) -> list[list[str]]:
    """A row of headings, then a row for each example."""
    headings = [Message("Declarer"), Message("Defender"), Message("Defender"), *([POT] if rules.has_pot else [])]
    rows = [["", *map(words, headings)]]
    for example in examples(rules):
        change = Standing.blank(rules.players).post(example.entries)
        cells = [_cell(example, seat, change, words) for seat in range(3)]
        rows.append([words(example.title), *cells, *([words.number(change.pot, signed=True)] if rules.has_pot else [])])
    return rows


def _cell(example: Example, seat: int, change: Standing, words: Words) -> str:
    sums = {
        account: sum(entry.amount for entry in example.entries if (entry.account, entry.seat) == (account, seat))
        for account in Account
        if account is not Account.UNITS
    }
    written = [f"{words(ACCOUNTS[account])} {words.number(n, signed=True)}" for account, n in sums.items() if n]
    return ", ".join(written) or words.number(change.units[seat], signed=True)
