"""Time and memory of `prefgui replay --json` on the worst files that fit under the size limit.

    python -m tests.benchmarks.records [NAME...]

Each file is answered by a process of its own, start-up included. It exits with 1 past 2 s of processor time, which
other programs disturb less than the clock, or past 500 MB. Unix only.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from prefgui.records import Record, write
from prefgui.records.record import MOST_BYTES
from prefgui.rules import Call, Match, Phase, preset, shuffled
from tests.records.sample import CLEAN

MOST_SECONDS, MOST_MEGABYTES = 2, 500
HEADER = "variant: austrian\n"


def filled(piece, before=HEADER, after="", encoding="utf-8"):
    piece, before, after = (
        part if isinstance(part, bytes) else part.encode(encoding) for part in (piece, before, after)
    )
    return before + piece * ((MOST_BYTES - len(before) - len(after)) // len(piece)) + after


@cache
def thousand_deals(variant, **options):
    """Every deal is played to the last trick that the rules allow."""
    rng, match = random.Random(1), Match.start(preset(variant).changed(deals=1000, **options))
    while not match.over:
        dealer = match.next_dealer
        match = match.dealt(dealer, shuffled(1, len(match.settled) + 1, match.rules.players, dealer))
        while match.deal:
            table, moves = match.deal.table, match.deal.legal_moves()
            if table.phase is Phase.AUCTION:
                bids = [move for move in moves if move is not Call.PASS]
                moves = [Call.PASS] if table.history and Call.PASS in moves else bids[:1]
            wanted = [move for move in moves if move in (Call.PLAY, Call.WHIST, Call.START, Call.ACCEPT)]
            match = match.apply(rng.choice(wanted or [move for move in moves if move is not Call.CONCEDE]))
    return write(Record.of(match))


def move_a_line(text):
    lines = (line.replace(" ", "\nmoves: ") if line.startswith("moves") else line for line in text.splitlines())
    return "\n".join(lines)


FILES = {
    "blank lines": lambda: filled("\n"),
    "blank lines, CR": lambda: filled("\r"),
    "blank lines and a quote": lambda: filled("\n", "> variant：austrian"),
    "lines of spaces": lambda: filled(" \n"),
    "comments": lambda: filled("#\n"),
    "titles": lambda: filled("d\n", "", CLEAN),
    "titles like deals": lambda: filled("deal 1\n", "", CLEAN),
    "empty keys": lambda: filled(":\n"),
    "notes": lambda: filled("a:b\n"),
    "slips in a deal": lambda: filled("move: AH\n", CLEAN),
    "misplaced dates": lambda: filled("date:\n", CLEAN),
    "empty moves lines": lambda: filled("moves:\n", CLEAN),
    "wrapped commas": lambda: filled(",\n", CLEAN),
    "long wrapped commas": lambda: filled(",\u200b" * 400 + "\n", CLEAN),
    "options lines": lambda: filled("options: invite=yes\n"),
    "a line of moves": lambda: filled("AH ", CLEAN + "moves: "),
    "lines of moves": lambda: filled("moves: AH\n", CLEAN),
    "a line of spaces": lambda: filled(" ", CLEAN + "moves: pass", "discard"),
    "a line of accents": lambda: filled("\u0301\u0316", CLEAN + "moves: a"),
    "a huge key": lambda: filled("bid ", CLEAN, ":x"),
    "a huge name": lambda: filled("\ufdfa", HEADER + "player 1: "),
    "a huge note": lambda: filled("ж\x01", HEADER + "event: "),
    "a huge variant": lambda: filled("\ufdfa", "variant: "),
    "Windows-1251": lambda: filled("# Иван\n", encoding="cp1251"),
    "stray bytes": lambda: filled("😀".encode() * 128 + bytes(range(128, 256)), HEADER + "# "),
    "UTF-16": lambda: filled("x\n", "", HEADER, encoding="utf-16-le"),
    "noise": lambda: random.Random(1).randbytes(MOST_BYTES).replace(b"\0", b" "),
    "RTF": lambda: ("{\\rtf1 " + "x\\par " * 49_000 + "}").encode(),
    "huge RTF": lambda: filled("{", "{\\rtf1"),
    "1,000 deals, Austrian": lambda: thousand_deals("austrian").encode(),
    "1,000 deals, Serbian": lambda: thousand_deals("serbian", bule=500).encode(),
    "1,000 deals, a move a line, padded": lambda: filled("a:\n", move_a_line(thousand_deals("austrian")) + "\n"),
}


def measure(file):
    """The answer, and the processor seconds, seconds by the clock and megabytes that it took."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "prefgui", "replay", "--json", file], stdout=subprocess.PIPE) as child:
        output = child.stdout.read()
        usage = os.wait4(child.pid, 0)[2]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return json.loads(output), usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes


def main(names):
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "worst.pref")
        for name in names or FILES:
            file.write_bytes(FILES[name]())
            answer, seconds, elapsed, megabytes = measure(file)
            missed |= seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES
            said = answer.get("error") or f"{len(answer['deals'])} deals, {len(answer['warnings'])} warnings"
            print(
                f"{name:36}{seconds:5.2f} s ({elapsed:5.2f} by the clock){megabytes:5.0f} MB  {said[:60]}", flush=True
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
