"""Whatever is done to a record, it is read or gets a clear error. What is read can be saved."""

import re
from random import Random

import pytest

from prefgui.records import BadRecord, Player, Record, read, write
from prefgui.records.decoding import decoded
from prefgui.records.warnings import WarningLog
from prefgui.rules import VARIANTS
from prefgui.words import Words
from tests.rules.random_matches import random_play, random_rules

SCRAPS = [
    *"\n\r\0\t\x1a\x85\u2028\ufeff\u200b:,=#{}-0147²٣♥İß",
    *("deal 2", "deal:", "\nplayer 4: X\n", "\nhand 4:", "\nmoves: ", "\noptions: players=4", "\nnote: ", "9" * 5000),
    *("discard:", "bid:", "hand:1", "offer:0", "declare:raspasy", "declare:7N", "contra", "concede", "hold", "half"),
]


def damaged(rng, text):
    pieces = re.split(rng.choice([r"(\n)", r"(\s)", r"(\W)"]), text)
    for _ in range(rng.randint(1, 3)):
        here, there = rng.randrange(len(pieces)), rng.randrange(len(pieces))
        match rng.randrange(5):
            case 0:
                pieces[here] = ""
            case 1:
                pieces[here], pieces[there] = pieces[there], pieces[here]
            case 2:
                pieces[here] += pieces[there]
            case 3:
                pieces[here] = rng.choice(SCRAPS)
            case 4:
                pieces = pieces[: here + 1]
    data = bytearray("".join(pieces).encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))
    if data and rng.random() < 0.2:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def fuzz(rng, variant, rounds):
    rules = random_rules(rng, variant)
    *_, match = random_play(rng, rules, deals=2)
    text = write(Record(match, (Player("Zoë", "club"),) * rules.players, 5, "2026-03-01", notes=(("event", "x"),)))
    refused = 0
    for _ in range(rounds):
        try:
            record = read(decoded(damaged(rng, text), WarningLog()))
        except BadRecord as bad:
            error, refused = Words(rules=rules, names=bad.names)(bad.reason), refused + 1
            assert len(error.splitlines()) == 1 and 10 < len(error) < 700
        else:
            assert read(write(record)) == record
    return refused


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_damaged_record_gives_nothing_but_a_clear_error(variant):
    assert 0 < fuzz(Random(variant), variant, rounds=80) < 80


def test_noise_is_refused():
    rng = Random(1)
    for size in range(200):
        with pytest.raises(BadRecord):
            read(decoded(rng.randbytes(size), WarningLog()))
